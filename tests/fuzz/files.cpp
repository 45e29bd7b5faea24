// Takes any bytes for the files of a project, in the form of tests/js/modules/projects. The sanitizers judge
// the run; the only other fault is a stripper that moves a line.
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <string_view>
#include <tickwise/js_files.hpp>
#include <vector>

#include "limits.hpp"

using namespace tickwise;
using namespace javascript::modules;

namespace {

using fuzzing::limits;

text_view view_of(std::string_view whole) { return {whole.data(), static_cast<int>(whole.size())}; }

int line_feeds_in(text_view whole) {
  int count = 0;
  for (const char c : whole) count += c == '\n' ? 1 : 0;
  return count;
}

void run(const std::vector<constant_file>& all) {
  const int count = static_cast<int>(all.size());
  const engine::text joined_text = long_text_of(all.data(), count);
  const constant_files files{all.data(), count, joined_text, true};
  javascript::program code =
      blank_program(javascript::standard_realm, files, is_entry_a_module(files, format::by_syntax));
  compile_entry(code, limits);
  engine::profile host = node<24>::profile;
  host.limits = limits;
  engine::find_orders<javascript::guest>(code, host);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  std::string_view rest{reinterpret_cast<const char*>(bytes), size};
  std::deque<engine::text> kept;
  std::vector<constant_file> all;
  while (!rest.empty()) {
    std::string_view part = rest.substr(0, rest.find("\n--- ")), name = "main.ts";
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    if (part.starts_with("--- ")) {
      name = part.substr(4, part.find('\n') - 4);
      part.remove_prefix(4 + name.size());
    }
    constant_file file{kept.emplace_back(join({}, view_of(name))), view_of(part), view_of(part), {}, 0};
    if (is_typescript(file.path)) {
      const typescript::stripped made = typescript::strip_types(file.written, 200);
      file.javascript = kept.emplace_back(made.javascript), file.problem = made.problem;
      if (line_feeds_in(file.javascript) != line_feeds_in(file.written)) std::abort();
    }
    file.lines = line_ends_in(file.javascript);
    all.push_back(file);
  }
  if (!all.empty()) run(all);
  return 0;
}
