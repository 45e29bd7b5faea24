#include "hosts.hpp"

#include <regex>
#include <tickwise/js/names/lookup.hpp>
#include <tickwise/report/expectations.hpp>

namespace tickwise::tools {
namespace {

/// What one run misses on a host that the other has, with its line, or nothing.
std::string want_of(const report::source& program, const std::string& host, const std::string& other,
                    const settings& chosen) {
  const engine::no_failure<report::labels> passes = report::named_failures{}.allowed();
  const engine::sought property{passes};
  progress unwatched;
  const report::findings found = analyse(program, host, briefly(chosen), unwatched, {&property, 1});
  const auto want_in = [&](const std::string& message, int line) -> std::string {
    static const std::regex missing{R"(ReferenceError: (\w+) is not defined|.*the module '([\w:/]+)')"};
    std::smatch parts;
    if (!std::regex_match(message, parts, missing)) return "";
    const std::string name = parts[1].matched ? parts[1] : parts[2];
    const auto other_has = [&](const char* owner) {
      return javascript::host_has(rules_of(other, chosen), owner, view_of(name)) ==
             javascript::presence::present;
    };
    const bool is_of_commonjs =
        name == "require" || name == "module" || name == "exports" || name.starts_with("__");
    const bool is_there = other_has(parts[1].matched ? "globalThis" : "modules") ||
                          (is_of_commonjs && !program.is_module && other.starts_with("node"));
    return is_there ? "`" + name + "` for " + program.lines(line) : "";
  };
  constexpr std::size_t longest_message = 200;
  if (found.refused && found.refused->message.size() < longest_message)
    return want_in(found.refused->message, found.refused->line);
  for (const report::order& run : found.orders)
    if (!run.errors.empty() && run.errors.front().message.size() < longest_message)
      return want_in(run.errors.front().message, run.errors.front().line);
  return "";
}

}  // namespace

host_choice choose_hosts(const report::source& program, const settings& chosen, bool wants_one) {
  const std::vector<std::string> all = default_hosts(), nodes{all.begin(), all.end() - 1},
                                 browser{all.back()};
  if (program.is_page) return {browser, {}, ""};
  const std::string of_node = want_of(program, nodes.front(), browser.front(), chosen);
  const std::string of_browser =
      wants_one && of_node.empty() ? "" : want_of(program, browser.front(), nodes.front(), chosen);
  if (of_node.empty() == of_browser.empty()) return {all, {}, ""};
  if (of_node.empty())
    return {nodes, browser,
            "Left out: browsers, which have no " + of_browser + ". --host browser shows that."};
  return {browser, nodes, "Left out: Node, which has no " + of_node + ". --host node shows that."};
}

}  // namespace tickwise::tools
