#pragma once

#include <tickwise/search/checkpoints.hpp>
#include <tickwise/search/property.hpp>

namespace tickwise::engine {

/// Every order of a program on a host: a depth-first search that runs the program once for each leaf.
template <class Guest, class Checkpoints = checkpoints<Guest>>
class search {
 public:
  static constexpr bool has_checkpoints = !__is_same(Checkpoints, no_checkpoints);

  answer found;
  trail choices;
  Checkpoints saved;  // they are not frozen: one replay brings them back

  constexpr search(typename Guest::program& code, const profile& host,
                   search_mode mode = search_mode::reduced)
      : code_(code), host_(host) {
    choices.mode = mode;
    choices.traits = mode == search_mode::reduced ? 0 : ~0U;
    found.refusal = host.fault == nullptr ? code.refusal_on(host)
                                          : problem{problem_kind::bad_input, code.texts.intern(host.fault)};
    done_ = !found.complete();
  }
  search(const search&) = delete;
  search& operator=(const search&) = delete;
  constexpr ~search() { delete current_; }

  constexpr long long steps() const { return choices.steps; }
  constexpr bool done() const { return done_; }

  /// Pauses at its first chance once its steps reach `pause`. If they pass `stop` before that, the search
  /// ends as over the limit.
  constexpr void advance(long long pause = unbounded, long long stop = unbounded) {
    if (host_.limits.steps < stop) stop = host_.limits.steps;
    while (!done_ && choices.steps < pause) {
      if (is_exhausted_) return conclude();
      if (current_ == nullptr) start_run();
      current_->loop.step_limit = run_limit_ < stop ? run_limit_ : stop;
      current_->loop.pause_at = pause;
      current_->seen = &seen_;
      bool runs_on = true;
      while (runs_on && choices.steps < pause) {
        choices.last_chance_to_pause = choices.steps;
        if constexpr (has_checkpoints) saved.offer(*current_, choices);
        runs_on = current_->step();
      }
      if (!runs_on) end_run();
    }
  }

  /// Whether that `stop`, and no limit of the host's, ended the search.
  constexpr bool was_stopped_by(long long stop) const {
    return found.refusal.kind == problem_kind::over_limit && choices.steps > stop &&
           choices.steps <= host_.limits.steps;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    bool is_running = current_ != nullptr;
    field(found, choices, seen_, by_outcome_, run_limit_, is_exhausted_, is_refuted_, done_, is_running);
    if (is_running && current_ == nullptr) current_ = new run<Guest>(code_, host_, choices);
    if (is_running) field(*current_);
  }

 private:
  constexpr void start_run() {
    found.traits = choices.traits;
    run_limit_ = choices.steps + host_.limits.run_steps;
    ++found.runs;
    choices.steps += 700;
    // The searches that the reduced one is tested against take no shortcut at all.
    if constexpr (has_checkpoints)
      if (choices.mode == search_mode::reduced) current_ = saved.resume(choices);
    if (current_ == nullptr) current_ = new run<Guest>(code_, host_, choices);
  }

  constexpr void end_run() {
    event_loop& loop = current_->loop;
    if (choices.traits != found.traits) {
      found.orders = {};
      by_outcome_ = {};
      seen_ = {};
      choices.forks.size = 0;
      choices.place = {};
    } else if (loop.state == run_state::refused) {
      found.refusal = loop.refusal;
      if (found.refusal.limit == limit_kind::steps) name_limit_on_steps(found.refusal);
      found.unfinished = loop.result;
      done_ = true;
    } else {
      current_->review_forks();
      if (loop.state == run_state::finished && !loop.clock.impossible) record(loop);
      is_exhausted_ = is_refuted_ || !choices.advance();
    }
    delete current_;
    current_ = nullptr;
  }

  // The loop knows only the nearest of these.
  constexpr void name_limit_on_steps(problem& refusal) {
    const search_limits& limits = host_.limits;
    text message;
    message << "the search was cut short at the limit of ";
    if (choices.steps > limits.steps) {
      message << limits.steps << " steps";
      if (limits.steps == limits.compile_steps) refusal.limit = limit_kind::compile_steps;
    } else if (choices.steps > run_limit_) {
      message << limits.run_steps << " steps in one run";
      refusal.limit =
          limits.run_steps == limits.compile_steps / 2 ? limit_kind::compile_steps : limit_kind::run_steps;
    } else {
      message << "one constant evaluation, in steps of work that cannot pause";
      refusal.limit = limit_kind::no_limit;
    }
    refusal.message = code_.texts.intern(message);
  }

  constexpr void conclude() {
    done_ = true;
    // Every predicate would hold of no orders at all.
    if (found.orders.size == 0)
      found.refusal = {problem_kind::unsupported,
                       code_.texts.intern("no run of the program fits the stall budget")};
    if (!is_refuted_) sort_by_stall();
  }

  constexpr void record(event_loop& loop) {
    if constexpr (requires { current_->guest.describe_end(); }) current_->guest.describe_end();
    is_refuted_ = host_.sought != nullptr && !host_.sought->holds(loop.result, code_.texts);
    hasher hash;
    hash_outcome(loop.result, hash);
    choices.steps += 60 + 6 * loop.result.lines.size + 2 * choices.forks.size;
    int& index = by_outcome_[hash.code];
    if (index == none) index = found.orders.push({static_cast<outcome&&>(loop.result), unbounded, {}});
    if (found_order& order = found.orders.items[index]; loop.clock.stall() < order.stall) {
      order.stall = loop.clock.stall();
      order.witness.size = 0;
      for (int i = 0; i < choices.forks.size; ++i) order.witness.push(choices.forks.items[i].taken);
    }
    for (const int assumption : loop.assumptions) {
      bool is_known = false;
      for (const int known : found.assumptions) is_known |= known == assumption;
      if (!is_known) found.assumptions.push(assumption);
    }
    if (found.orders.size > host_.limits.orders) {
      text message;
      message << "the search was cut short at the limit of " << host_.limits.orders << " orders";
      found.refusal = {problem_kind::over_limit, code_.texts.intern(message), 0, 0, limit_kind::orders};
      done_ = true;
    }
    current_->drop_unobservable_forks();
  }

  // A stable pass for each distinct stall, of which there are few.
  constexpr void sort_by_stall() {
    if (found.orders.size < 2) return;
    vector<found_order> sorted;
    sorted.reserve(found.orders.size);
    choices.steps += 30LL * found.orders.size;
    for (long long stall = 0, next = 0; next != unbounded; stall = next) {
      next = unbounded;
      choices.steps += 5LL * found.orders.size;
      for (found_order& order : found.orders) {
        if (order.stall == stall) sorted.push(static_cast<found_order&&>(order));
        if (order.stall > stall && order.stall < next) next = order.stall;
      }
    }
    found.orders = static_cast<vector<found_order>&&>(sorted);
  }

  typename Guest::program& code_;
  const profile& host_;
  run<Guest>* current_ = nullptr;
  index_map seen_;
  index_map by_outcome_;
  long long run_limit_ = 0;
  bool is_exhausted_ = false;
  bool is_refuted_ = false;
  bool done_ = false;
};

/// The whole search in one go.
template <class Guest>
constexpr answer find_orders(typename Guest::program& code, const profile& host,
                             search_mode mode = search_mode::reduced) {
  search<Guest> all(code, host, mode);
  all.advance();
  return static_cast<answer&&>(all.found);
}

}  // namespace tickwise::engine
