#pragma once

#include <tickwise/report/expectations.hpp>
#include <utility>

#include "analysis/files.hpp"
#include "analysis/hosts.hpp"

namespace tickwise::tools {

enum exit_status : int { answered, expectation_failed, no_answer };

struct options {
  std::vector<std::string> files;  // one, unless it `checks`
  bool checks = false;
  int samples = 0;
  std::vector<std::string> hosts;
  bool names_hosts = true;
  std::vector<user_action> actions;
  settings chosen;
  module_choice format = module_choice::as_node_decides;
  bool as_json = false;
  bool lists_all = false;
  std::optional<std::string> expected_file;
  std::vector<std::pair<std::string, std::string>> precedences;
  report::named_failures failures;
  bool explains = false;
  std::size_t order = 0;    // the one to explain, from 1
  std::size_t witness = 0;  // the one to force
  bool forces_failure = false;
  std::optional<std::string> page_file;
  std::optional<std::string> observed_file;
  std::string emitted;  // "cpp" or "link", in place of the report
  std::string header_url;
  std::vector<std::string> variables;  // each is NAME=VALUE
  bool shares_data = false;
  std::optional<std::string> junit_file;

  bool writes_witness() const { return witness > 0 || forces_failure; }
  bool has_expectations() const { return expected_file || !precedences.empty(); }
};

/// False if it has printed the help or the version instead. Throws an input_error.
bool parse_options(int count, const char* const* arguments, options& given);

/// One of the `files`, in its surroundings. Throws an input_error.
report::source open_program(const std::string& file, const options& given);

/// The hosts that were named, or else those of the default ones that suit the program.
host_choice hosts_for(const report::source& program, const options& given);

/// Which options help with the limit that a refusal is about, as words to append to it. Empty if none does.
std::string remedy_for(const report::refusal& refused, const options& given);

}  // namespace tickwise::tools
