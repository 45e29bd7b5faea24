#pragma once

#include <tickwise/search/search.hpp>

#include "wait_places.hpp"
#include "watched_guest.hpp"

namespace tickwise::tools {

/// Each call compiles afresh: a program caches what it has looked up under one host's rules.
class javascript_replayer final : public replayer {
 public:
  javascript_replayer(report::source program, const engine::search_limits& limits)
      : program_(std::move(program)), limits_(limits) {}

  report::findings search(const engine::profile& host) const override {
    probed_program code{program_, limits_};
    return report::collect(engine::find_orders<javascript::guest>(code, host), code.texts, host);
  }

  output_search search_for(const engine::profile& host, const wanted_output& wanted) const override {
    output_search result;
    probed_program code{program_, limits_};
    output_watch watch{code, wanted, result};
    engine::search<watched_guest, engine::no_checkpoints> all(code, host);
    all.advance();
    result.steps = all.steps();
    // To the search it is a fault if no run comes to its end. Here it is an answer.
    if (all.found.runs > 0 && all.found.orders.size == 0 && !watch.has_refused_run) all.found.refusal = {};
    const report::findings ended = report::collect(all.found, code.texts, host);
    result.found = ended;
    result.found.orders.clear();
    result.found.witnesses.clear();
    result.found.assumptions.clear();
    for (const int each : watch.assumed)
      result.found.assumptions.push_back(report::text_of(code.texts, each));
    for (std::size_t i = 0; i < ended.orders.size(); ++i) {
      if (!fits(ended.orders[i], wanted, result)) continue;
      result.found.orders.push_back(ended.orders[i]);
      result.found.witnesses.push_back(ended.witnesses[i]);
    }
    return result;
  }

  rerun follow(const engine::profile& host, const route& taken) const override {
    probed_program code{program_, limits_};
    const engine::replayed once =
        engine::replay<javascript::guest>(code, host, witness_of(taken), taken.traits);
    rerun result{{}, {once.forks.begin(), once.forks.end()}};
    if (once.has_ended) result.order = report::to_order(once.order, code.texts);
    return result;
  }

  engine::recording trace(const engine::profile& host, const route& taken) const override {
    probed_program code{program_, limits_};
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

  /// A run may end before its watch has seen its last lines.
  static bool fits(const report::order& ended, const wanted_output& wanted, output_search& result) {
    output_matcher matcher{wanted, result};
    const auto take = [&](const std::string& line) { return matcher.take(line, ended.stall); };
    return std::ranges::all_of(ended.output, take) && matcher.end(ended.stall);
  }

  report::source program_;
  engine::search_limits limits_;
};

}  // namespace tickwise::tools
