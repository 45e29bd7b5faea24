#pragma once

#include <tickwise/search/search.hpp>

#include "access_recorder.hpp"
#include "drawn_chances.hpp"
#include "wait_places.hpp"
#include "watched_guest.hpp"

namespace tickwise::tools {

/// Each call compiles afresh: a program caches what it has looked up under one host's rules.
class javascript_replayer final : public replayer {
 public:
  javascript_replayer(report::source program, const engine::search_limits& limits, chances fixed)
      : program_(std::move(program)), limits_(limits), fixed_(std::move(fixed)) {}

  report::findings search(const engine::profile& host) const override {
    probed_program code{program_, limits_, host, fixed_};
    report::findings found =
        report::collect(engine::find_orders<javascript::guest>(code, host), code.texts, host);
    found.lines = program_.lines;
    return found;
  }

  output_search search_for(const engine::profile& host, const wanted_output& wanted) const override {
    output_search result;
    probed_program code{program_, limits_, host, fixed_};
    output_watch watch{code, wanted, result};
    engine::search<watched_guest, engine::no_checkpoints> all(code, host);
    watch.choices = &all.choices;
    all.advance();
    result.steps = all.steps();
    // To the search it is a fault if no run comes to its end. Here it is an answer.
    if (all.found.runs > 0 && all.found.orders.size() == 0 && !watch.has_refused_run) all.found.refusal = {};
    report::findings ended = report::collect(all.found, code.texts, host);
    ended.lines = program_.lines;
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
    whole_run once{*this, host, taken};
    while (once.run.step()) continue;
    rerun result{{}, {once.choices.forks.begin(), once.choices.forks.end()}, once.run.cost.steps};
    const engine::event_loop& loop = once.run.loop;
    if (loop.state != engine::run_state::finished || loop.clock.impossible) return result;
    result.order = report::to_order({loop.result, loop.clock.stall(), {}}, once.code.texts);

    return result;
  }

  engine::recording trace(const engine::profile& host, const route& taken) const override {
    probed_program code{program_, limits_, host, fixed_};
    engine::recorder<javascript::guest> replay(code, host, witness_of(taken), taken.traits);
    code.recorder = &replay;
    return replay.record();
  }

  chances chances_of(const engine::profile& host, const route& taken) const override {
    whole_run once{*this, host, taken};
    while (once.run.step()) continue;
    chances found = fixed_;
    for (int i = 0; i < once.run.guest.draws.size; ++i) found.push_back(chance_behind(once.run.guest, i));
    return found;
  }

  access_log accesses(const engine::profile& host, const route& taken) const override {
    whole_run once{*this, host, taken};
    access_recorder recorder{once.run.guest};
    for (bool runs_on = true; runs_on; recorder.end_callback()) runs_on = once.run.step();
    access_log log = recorder.finish();
    log.lines = program_.lines;
    return log;
  }

  std::vector<wait_place> wait_places() const override { return place_finder{program_, limits_}.places(); }

 private:
  /// A replay that collects garbage only if it must, so that what it has made keeps its number.
  struct whole_run {
    probed_program code;
    engine::trail choices;
    engine::run<javascript::guest> run;

    whole_run(const javascript_replayer& owner, const engine::profile& host, const route& taken)
        : code(owner.program_, owner.limits_, host, owner.fixed_),
          choices(witness_of(taken), taken.traits),
          run(code, host, choices) {
      run.guest.next_collection = host.limits.memory_bytes / 2;
    }
  };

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
  chances fixed_;
};

}  // namespace tickwise::tools
