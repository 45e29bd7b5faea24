#pragma once

#include <tickwise/search/search.hpp>

#include "pursuer.hpp"
#include "wait_places.hpp"

namespace tickwise::tools {

/// Each experiment compiles afresh: a program caches what it has looked up under one host's rules.
class javascript_laboratory final : public laboratory {
 public:
  javascript_laboratory(report::source program, const engine::search_limits& limits)
      : program_(std::move(program)), limits_(limits) {}

  report::findings search(const engine::profile& host) const override {
    experiment code{program_, limits_};
    return report::collect(engine::find_orders<javascript::guest>(code, host), code.texts, host);
  }

  pursued pursue(const engine::profile& host, const pursuit& wanted) const override {
    pursued result;
    experiment code{program_, limits_};
    code.wanted = &wanted;
    code.result = &result;
    engine::search<pursuer, engine::no_checkpoints> all(code, host);
    all.advance();
    result.steps = all.choices.steps;
    // To the search it is a fault if no run comes to its end. Here it is an answer.
    if (all.found.runs > 0 && all.found.orders.size == 0 && !code.has_refused_run) all.found.refusal = {};
    const report::findings ended = report::collect(all.found, code.texts, host);
    result.found = ended;
    result.found.orders.clear();
    result.found.witnesses.clear();
    for (std::size_t i = 0; i < ended.orders.size(); ++i) {
      if (strays(ended.orders[i], wanted.lines, result)) continue;
      result.found.orders.push_back(ended.orders[i]);
      result.found.witnesses.push_back(ended.witnesses[i]);
    }
    return result;
  }

  rerun follow(const engine::profile& host, const route& taken) const override {
    experiment code{program_, limits_};
    engine::trail choices;
    choices.follow(witness_of(taken));
    choices.traits = taken.traits;
    engine::run<javascript::guest> once(code, host, choices);
    engine::index_map seen;
    while (once.step(seen).kind != engine::callback_kind::nothing) continue;
    rerun result;
    if (once.loop.state == engine::run_state::finished && !once.loop.clock.impossible)
      result.order = report::to_order({once.loop.result, once.loop.clock.stall(), {}}, code.texts);
    result.forks.assign(choices.forks.begin(), choices.forks.end());
    return result;
  }

  engine::recording trace(const engine::profile& host, const route& taken) const override {
    experiment code{program_, limits_};
    engine::recorder<javascript::guest> replay(code, host, witness_of(taken), taken.traits);
    code.recorder = &replay;
    return replay.record();
  }

  std::vector<wait_place> wait_places() const override { return place_finder{program_, limits_}.places(); }

 private:
  static engine::vector<int> witness_of(const route& taken) {
    engine::vector<int> witness;
    witness.append(taken.choices.data(), static_cast<int>(taken.choices.size()));
    return witness;
  }

  /// For a run that ended before its watcher could stop it.
  static bool strays(const report::order& ended, const std::vector<std::string>& lines, pursued& result) {
    const auto [printed, wanted] = std::ranges::mismatch(ended.output, lines, can_be);
    if (printed == ended.output.end() && wanted == lines.end()) return false;
    straying& stray = result.stray_at(static_cast<std::size_t>(wanted - lines.begin()), ended.stall);
    if (printed == ended.output.end()) {
      stray.can_end = true;
    } else {
      stray.lines.insert(*printed);
    }
    return true;
  }

  report::source program_;
  engine::search_limits limits_;
};

}  // namespace tickwise::tools
