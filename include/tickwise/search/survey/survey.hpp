#pragma once

#include <tickwise/search/survey/surveyor.hpp>
#include <tickwise/search/tree.hpp>

namespace tickwise::engine {

/// Finds every outcome that a program might have, and for each the least stall that it might take. It knows
/// the host only by loop/unordered.hpp, and time only by windows, or if it is not timed not at all. So it can
/// list more than the host can do, but in far fewer runs than the host's phases need.
template <is_guest Guest>
class survey {
 public:
  survey_knowledge<> known;
  run_tree<surveyor<Guest>> tree;
  vector<int> assumptions;
  problem out_of_steps;
  int runs = 0;

  constexpr bool is_complete() const { return is_complete_; }
  constexpr bool goes_on() const { return !is_complete_ && !known.is_hopeless; }

  /// Works on one run.
  constexpr void advance(typename Guest::program& code, const profile& host, long long pause,
                         long long stop) {
    if (tree.current == nullptr) {
      ++runs;
      tree.start(code, host, known);
    }
    if (!tree.go_on(pause, stop)) return;
    end_run(*tree.current, code.texts);
    tree.drop_run();
  }

  /// `unbounded` if the survey has not met such an outcome.
  constexpr millis least_stall_of(const outcome& result) const {
    hasher hash;
    hash_outcome(result, hash);
    const int index = by_key_.find(hash.code);
    return index == none ? unbounded : outcomes_[index].least_stall;
  }

  /// Whether these orders of real runs are all that there are, each with its least stall.
  constexpr bool confirms(const vector<found_order>& orders, const index_map& by_outcome) const {
    // A real run that the survey has not foreseen shows that the program can tell the two apart.
    if (!is_complete_ || orders.size != outcomes_.size) return false;
    for (const possible_outcome& each : outcomes_) {
      const int index = by_outcome.find(each.key);
      if (index == none || orders[index].stall > each.least_stall) return false;
    }
    return true;
  }

  constexpr void list_fields(auto& field, auto& code, const profile& host) {
    field(known, assumptions, runs, outcomes_, by_key_, is_complete_);
    tree.list_fields(field, code, host, known);
  }

 private:
  struct possible_outcome {
    hash_code key;
    millis least_stall;
  };

  constexpr void end_run(const surveyor<Guest>& ended, const text_pool& texts) {
    const event_loop& loop = ended.loop;
    if (loop.refusal.limit == limit_kind::steps) out_of_steps = loop.refusal;
    if (known.has_learnt) return start_over();
    if (loop.state == run_state::finished) record(ended, texts);
    known.is_hopeless |= loop.state == run_state::refused || outcomes_.size > loop.host.limits.orders;
    add_missing(assumptions, loop.assumptions);
    is_complete_ = !known.is_hopeless && !tree.choices.advance();
    known.turn_at(tree.choices.forks.size - 1);
  }

  constexpr void record(const surveyor<Guest>& ended, const text_pool& texts) {
    const event_loop& loop = ended.loop;
    // Only a real run can tell whether this one is possible.
    if (loop.host.sought != nullptr) {
      known.is_hopeless |= !loop.host.sought->holds(loop.result, texts);
      return;
    }
    hasher hash;
    hash_outcome(loop.result, hash);
    int& index = by_key_[hash.code];
    if (index == none) index = outcomes_.push({hash.code, unbounded});
    outcomes_[index].least_stall = smaller(outcomes_[index].least_stall, ended.least_stall);
  }

  constexpr void start_over() {
    known.start_over();
    tree.choices.start_over();
    outcomes_.size = 0;
    by_key_ = {};
  }

  vector<possible_outcome> outcomes_;
  index_map by_key_;
  bool is_complete_ = false;
};

}  // namespace tickwise::engine
