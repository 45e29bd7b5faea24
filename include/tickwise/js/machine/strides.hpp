#pragma once

#include <tickwise/js/machine/frames.hpp>
#include <tickwise/js/machine/operators.hpp>

// The loops that syntax/idle_loops.hpp has marked. Each function stands in for the loop's comparison, and
// gives undefined where the ordinary one must be made. A loop that stores anything goes round once more, with
// `spinning` set, which makes what it stores unknown.

namespace tickwise::javascript {

inline constexpr int fewest_empty_rounds = 100, fewest_computing_rounds = 10'000'000;

/// Moves the counter to where its loop ends.
constexpr value skip_counting(machine& m, token_kind sign, bool computes, value counter, value limit) {
  if (counter.is != kind::integer || !is_number(limit) || !is_moderate(number_of(limit)) ||
      number_of(limit) - counter.ref < (computes ? fewest_computing_rounds : fewest_empty_rounds))
    return {};
  const instruction& read = m.shared.code.instructions[m.address - 3];
  if (read.code != op::load) return {};
  const double last =
      sign == tok::less ? number::ceiling(number_of(limit)) : number::floor(number_of(limit)) + 1;
  const long long rounds = static_cast<long long>(last) - counter.ref;
  count_work(m, rounds, computes ? computing_round : empty_round);
  m.work.skipped_rounds += rounds < fewest_noticed_rounds ? rounds : fewest_noticed_rounds;
  if (computes) m.spinning = m.address;
  variable(m, read.a, read.b, true) = number_value(computes ? last - 1 : last);
  return boolean(computes);
}

/// Moves the clock to where a busy-wait ends.
constexpr value spin(machine& m, token_kind sign, int test, value left, value right) {
  const bool is_less_than = sign == tok::less || sign == tok::at_most;
  const bool ends_when = (test & ends_when_true) != 0;
  if ((left.is != kind::unknown && !is_number(left)) || (right.is != kind::unknown && !is_number(right)) ||
      (is_number(left) && is_number(right)))
    return {};
  // The comparison holds if `gap` is negative.
  const value gap = is_less_than ? unknown_difference(m, left, right) : unknown_difference(m, right, left);
  if (!is_unknown(m, gap, unknown_kind::time)) return {};
  if (!end_spin(m, m.unknowns[gap.ref], sign >= tok::at_most, ends_when)) return {};
  if (m.loop.clock.impossible) return boolean(ends_when);
  if ((test & goes_round_again) == 0) return boolean(ends_when);
  m.spinning = m.address;
  return boolean(!ends_when);
}

/// A marked loop goes by the names of what it calls, and a program can put any built-in under those. Its own
/// functions are checked when they are entered.
constexpr void check_spun_call(machine& m, value callee) {
  if (!is_library_function(m, callee) || m.shared.code.instructions[m.address - 1].place == 0) return;
  if (!is_pure_builtin(m.view(original_name(m, callee.ref)))) refuse_spun_effects(m);
}

constexpr value stride(machine& m, token_kind sign, int test, value left, value right) {
  if (m.spinning == m.address) {
    m.spinning = none;
    return value{};
  }
  if ((test & only_counts) == 0) return spin(m, sign, test, left, right);
  return skip_counting(m, sign, (test & goes_round_again) != 0, left, right);
}

}  // namespace tickwise::javascript
