#include "explorer.hpp"

#include <zlib.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cstring>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "analysis/input_error.hpp"

namespace tickwise::tools {
namespace {

/// The site states no limit. Many web servers take no longer a request line than this.
constexpr std::size_t longest_link = 8000;

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                bytes.size(), Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc{};
  packed.resize(size);
  return packed;
}

std::string base64_url(const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using encoder =
      iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
  std::string digits(encoder{bytes.begin()}, encoder{bytes.end()});
  std::ranges::replace(digits, '+', '-');
  std::ranges::replace(digits, '/', '_');
  return digits.append((4 - digits.size() % 4) % 4, '=');
}

/// One editor, with a pane for the compiler's messages and, if there is a `main`, one for its output.
nlohmann::json client_state(const std::string& source) {
  using nlohmann::json;
  const json boost{{"id", "boost"}, {"version", "184"}};
  const json compiler{{"id", "g162"}, {"options", "-std=c++20"}, {"libs", json::array({boost})}};
  const json executor{{"compiler", compiler}, {"arguments", ""}, {"stdin", ""}};
  json shows_messages = compiler;
  shows_messages["specialoutputs"] = json::array({"compilerOutput"});
  const bool can_run = std::regex_search(source, std::regex{R"(\b(int|auto)\s{1,9}main ?\()"});
  const json session{{"id", 1},
                     {"language", "c++"},
                     {"source", source},
                     {"compilers", json::array({shows_messages})},
                     {"executors", can_run ? json::array({executor}) : json::array()}};
  return {{"sessions", json::array({session})}};
}

}  // namespace

bool is_header_address(const std::string& address) {
  const auto is_allowed = [](char each) { return each > ' ' && each < 0x7f && !std::strchr("<>\"\\", each); };
  return (address.starts_with("https://") || address.starts_with("http://")) && !address.ends_with("/") &&
         std::ranges::all_of(address, is_allowed);
}

std::string default_header_address() { return TICKWISE_HEADER_URL; }

bool is_cpp_file(const std::string& name) {
  return std::set<std::string>{".cpp", ".cc", ".cxx"}.contains(std::filesystem::path{name}.extension());
}

std::string without_library_includes(const std::string& name, const std::string& code) {
  const std::regex directive{
      R"(^[ \t]{0,80}#[ \t]{0,80}include[ \t]{0,80}[<"]tickwise[/-]?([\w/.]{1,80})[>"])"};
  const std::set<std::string> carried{"checks.hpp", "js_checks.hpp",    "tickwise.hpp",
                                      "js.hpp",     "js_text.hpp",      "js_files.hpp",
                                      "ts.hpp",     "report/print.hpp", ".hpp"};
  std::istringstream lines{code};
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    std::smatch header;
    if (!std::regex_search(line, header, directive)) {
      kept += line + '\n';
    } else if (!carried.contains(header[1])) {
      throw input_error{name, "the single header does not have <tickwise/" + header[1].str() + ">",
                        engine::problem_kind::unsupported};
    }
  }
  return kept;
}

bool includes_files(const std::string& code) {
  return code.find("tickwise/js_files.hpp") != std::string::npos ||
         code.find("tickwise/ts.hpp") != std::string::npos;
}

std::string file_to_paste(const std::string& code, bool has_files) {
  return starter_opening + code + starter_closing + (has_files ? starter_files : "");
}

std::string explorer_link(const std::string& code, const std::string& header_address) {
  constexpr bool only_ascii = true;
  const std::string state =
      client_state("#include <" + header_address + ">\n" + code).dump(-1, ' ', only_ascii);
  std::string link = "https://godbolt.org/clientstate/" + base64_url(deflated(state));
  if (link.size() > longest_link)
    throw input_error{"",
                      "the link would have " + std::to_string(link.size()) + " characters, and more than " +
                          std::to_string(longest_link) + " may not open; name fewer hosts, or use --emit cpp",
                      engine::problem_kind::over_limit};
  return link + '\n';
}

}  // namespace tickwise::tools
