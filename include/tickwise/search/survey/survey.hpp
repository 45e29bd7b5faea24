#pragma once

#include <tickwise/search/survey/bounds.hpp>
#include <tickwise/search/survey/close_up.hpp>
#include <tickwise/search/survey/surveyor.hpp>
#include <tickwise/search/tree.hpp>

namespace tickwise::engine {

/// Finds every outcome that a program might have, in far fewer runs than there are. It can list more than the
/// host can do, but never less. `Run` is a `surveyor` or a `close_up`.
template <class Run>
class survey {
 public:
  survey_knowledge<typename Run::guest_type> known;
  run_tree<Run> tree;
  possible_outcomes<typename Run::guest_type> outcomes;
  vector<int> assumptions;
  problem out_of_steps;
  int runs = 0, restarts = 0;

  constexpr bool is_complete() const { return is_complete_; }
  constexpr bool goes_on() const { return !is_complete_ && !known.is_hopeless; }

  /// Works on one run.
  constexpr void advance(auto& code, const profile& host, meter& cost, is_pace auto& steps,
                         long long step_limit) {
    if (!tree.is_in_a_run) ++runs;
    tree.with_run(
        code, host, cost, steps,
        [&](Run& run) {
          if (tree.go_on(run, steps, step_limit)) end_run(run, code.texts);
        },
        known);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(known, tree, outcomes, assumptions, runs, restarts, is_complete_);
  }

 private:
  constexpr void end_run(const Run& ended, const text_pool& texts) {
    const auto& loop = ended.loop;
    if (loop.refusal.limit == limit_kind::steps) out_of_steps = loop.refusal;
    if (known.has_learnt) return start_over();
    if (loop.state == run_state::finished && !loop.clock.impossible) {
      // Only a real run can tell whether one that breaks the property is possible.
      if (loop.host.sought != nullptr)
        known.is_hopeless |= !loop.host.sought->holds(loop.result, texts);
      else
        outcomes.add(loop.result, ended.least_stall());
    }
    known.is_hopeless |= loop.state == run_state::refused || outcomes.size() > loop.host.limits.orders;
    add_missing(assumptions, loop.assumptions);
    is_complete_ = !known.is_hopeless && !tree.choices.advance();
    known.turn_at(tree.choices.forks.size - 1);
  }

  constexpr void start_over() {
    ++restarts;
    known.start_over();
    tree.choices.start_over();
    outcomes = {};
  }

  bool is_complete_ = false;
};

}  // namespace tickwise::engine
