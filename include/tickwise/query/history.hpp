#pragma once

#include <tickwise/query/chain_link.hpp>
#include <tickwise/query/compare.hpp>
#include <tickwise/search/replay.hpp>

// The callbacks that lead to a failure, from a replay of its run.

namespace tickwise::engine {

template <class Program>
struct program_with_history : Program {
  vector<text> callbacks;  // each with the lines that it printed
  text stuck;
  int failing_error = none;  // nothing after it is of interest
};

/// `Guest`, which writes down what it runs.
template <class Guest>
class historian final : public Guest, run_watcher {
 public:
  using program = program_with_history<typename Guest::program>;

  constexpr historian(program& code, event_loop& events) : Guest(code, events), code_(code) {
    events.watcher = this;
  }
  historian(const historian&) = delete;
  historian& operator=(const historian&) = delete;
  constexpr ~historian() {
    if constexpr (is_typed) {
      int count = 0;
      typename Guest::words{*this}.for_each_waiting([&](const text& call) {
        if (++count <= most_stuck) code_.stuck << "\nstuck: " << call;
      });
      if (count > most_stuck) code_.stuck << "\nand " << count - most_stuck << " more";
    }
  }

 private:
  static constexpr bool is_typed = requires { typename Guest::words; };
  static constexpr int most_stuck = 4, widest = 60;

  constexpr void note(happening what, const callback& work) override {
    event_loop& events = Guest::loop;
    if (code_.failing_error != none && events.result.errors.size > code_.failing_error) return;
    if (what == happening::callback_starts) {
      events.cost.steps += price::look_up;
      if (text named = name(work); named.size() > 0) code_.callbacks.push(static_cast<text&&>(named));
    } else if (what == happening::printed && code_.callbacks.size > 0) {
      text& current = code_.callbacks.back();
      const text_view line = events.texts[events.result.lines.back()];
      if (current.chars.size + line.length < widest) current << " [" << line << ']';
    }
  }

  constexpr text name(const callback& work) const {
    if (work.kind == callback_kind::script) return text{} << "the script";
    if constexpr (is_typed) {
      Guest::loop.cost.steps += price::word * code_.code.size;
      return typename Guest::words{*this}.name(work);
    } else {
      if (work.site <= 0 || (work.kind != callback_kind::guest && work.kind != callback_kind::reaction))
        return {};
      return text{} << (Guest::loop.in_job ? "a job" : "a callback") << " from "
                    << code_.name_of_line(work.site);
    }
  }

  program& code_;
};

/// The last callbacks before the order's first failure that is not `allowed`, one on each line.
template <class Guest>
constexpr text history_of(const typename Guest::program& compiled, const profile& rules,
                          const order_range& all, int index, const auto& allowed) {
  constexpr int most_shown = 14;
  const order_view order = all[index];
  const int failure = unnamed_failure(order, allowed);
  program_with_history<typename Guest::program> code{compiled, {}, {}};
  if (failure != none && !order.label(failure).is_ending()) code.failing_error = failure - order.size();

  profile host = rules;
  if (__builtin_is_constant_evaluated()) {
    host = in_the_compiler(rules);
    host.limits.steps = steps_before_pause - 2 * code.steps_to_build;
  }
  vector<int> witness;
  for (int i = 0; i < order.choice_count(); ++i) witness.push(order.choice(i));
  text out;
  if (!replay<historian<Guest>>(code, host, witness, all.traits()).has_ended)
    return out << "\nthe run is too long to list its callbacks here";

  if (failure == none) out << code.stuck;
  out << "\nits callbacks, in order:";
  const int first = code.callbacks.size > most_shown ? code.callbacks.size - most_shown : 0;
  if (first > 0) out << " (" << first << " earlier ones)";
  for (int i = first; i < code.callbacks.size; ++i) out << '\n' << i + 1 << ". " << code.callbacks[i];
  return out;
}

}  // namespace tickwise::engine
