#include "answers.hpp"

#include <memory>
#include <tickwise/js/realm.hpp>
#include <tickwise/search/freezing_pace.hpp>
#include <tickwise/search/search.hpp>

namespace testing {

using namespace tickwise;

std::string answer::summary() const {
  std::string all;
  for (const ending& order : orders) {
    all += &order == &*orders.begin() ? "" : " | ";
    for (const std::string& line : order.lines) all += (&line == order.lines.data() ? "" : ", ") + line;
  }
  return refusal.empty() ? all : refusal;
}

namespace {

answer spell(const engine::answer& found, const javascript::program& code) {
  const auto text_of = [&](int id) { return std::string(code.texts[id].begin(), code.texts[id].end()); };
  if (const engine::problem& why = found.refusal; !found.complete())
    return {{}, std::to_string(why.line) + ":" + std::to_string(why.column) + ": " + text_of(why.message)};
  answer result{{}, {}, found.runs};
  for (const engine::found_order& order : found.orders.all()) {
    ending each{{}, order.result.exit_code};
    for (const int line : order.result.lines) each.lines.push_back(text_of(line));
    result.orders.insert(each);
  }
  return result;
}

}  // namespace

answer answer_for(const std::string& source, const engine::profile& host, bool is_module,
                  engine::search_mode mode) {
  // With no terminator after it, the sanitizer sees any read past the end.
  const std::vector<char> bytes(source.begin(), source.end());
  const engine::text_view text{bytes.empty() ? "" : bytes.data(), static_cast<int>(bytes.size())};
  javascript::program code = javascript::compile_program(text, is_module, host.limits);
  return spell(engine::find_orders<javascript::guest>(code, host, mode), code);
}

answer answer_with_collections(const std::string& source, const engine::profile& host, bool is_module) {
  javascript::program code =
      javascript::compile_program({source.data(), static_cast<int>(source.size())}, is_module, host.limits);
  code.collects_after = 0;
  return spell(engine::find_orders<javascript::guest>(code, host), code);
}

answer answer_with_pauses(const std::string& source, const engine::profile& host, bool is_module) {
  const engine::text_view text{source.data(), static_cast<int>(source.size())};
  const auto frozen = std::make_unique<engine::frozen_state>();
  for (bool is_first = true;; is_first = false) {
    javascript::program code{javascript::standard_realm, text, is_module};
    engine::thawing_pace steps(*frozen, *frozen);
    if (is_first)
      code.compile(host.limits);
    else
      steps.thaw(code);
    engine::search<javascript::guest> link(code, host);
    if (!is_first) steps.thaw(link);
    steps.pause = link.steps() + 1;
    link.advance(steps);
    if (link.done()) return spell(link.found, code);
    steps.freeze(code, link);
  }
}

}  // namespace testing
