#pragma once

#include <tickwise/js/syntax/token.hpp>

// A loop that only watches the clock, or only computes, is there to pass time. Going round it would exhaust
// any limit on steps, so the compiler marks its one comparison and the machine takes it in a single stride.
// Marking goes by the names of what the loop calls. The machine then goes round once more, and checks each
// function that those names really stand for.

namespace tickwise::javascript {

constexpr bool is_pure_name(text_view name) {
  constexpr const char* pure[] = {"now",  "Date",  "getTime", "valueOf", "Number", "random",
                                  "sqrt", "floor", "round",   "sin",     "pow"};
  for (const char* each : pure)
    if (name == each) return true;
  return false;
}

constexpr bool is_pure_builtin(text_view name) {
  return is_pure_name(name) || name == "performance_now" || name == "hrtime";
}

constexpr bool is_host_object(text_view name) {
  constexpr const char* objects[] = {"Math", "performance", "process", "global", "globalThis", "window"};
  for (const char* each : objects)
    if (name == each) return true;
  return false;
}

/// Whether the instruction at `read` pushes a variable that is about to be called or constructed.
constexpr bool is_called_variable(const instruction* read) {
  return (read->code == op::load || read->code == op::load_import) &&
         (read[1].code == op::pick || (read[1].code == op::push && read[1].a == 0));
}

/// For a function of the program's own that a marked loop calls.
constexpr bool has_no_effects(const bytecode& code, const function_code& function) {
  const instruction& over = code.instructions[function.entry - 1];  // what jumps over its code
  const int end = over.code == op::jump ? over.a : over.b;
  bool has_branched = false;
  for (int at = function.entry; at < end; ++at) {
    const instruction& each = code.instructions[at];
    const op is = each.code;
    if (is == op::store || is == op::store_spun || is == op::store_global || is == op::suspend ||
        (is >= op::set && is <= op::delete_keyed) || (is == op::get_keyed && each.a != 0))
      return false;
    // Only the calls that the last round makes are checked, and another round might take the other branch.
    has_branched |= is == op::jump_if || is == op::jump_or_pop;
    if (has_branched && is_called_variable(&each)) return false;
    if (is != op::load_global && (is != op::get || each.a == 0)) continue;
    const text_view name = code.strings[each.b];
    if (!is_pure_builtin(name) && !is_host_object(name)) return false;
  }
  return true;
}

/// Looks at the loop that has just been written, from the instruction `start` on.
class idle_loop_finder {
 public:
  constexpr idle_loop_finder(bytecode& target, int start) : code_(target), start_(start) {}

  constexpr void mark() {
    if (end_ - start_ > longest_loop) return;
    for (int i = start_; i < end_; ++i)
      if (!is_harmless(i)) return;
    if (test_ == none || unmatched_calls_ != 0 || sign(test_) < tok::less || sign(test_) > tok::at_least)
      return;
    // The branch leaves the loop, or skips a `break` or a `return`.
    const instruction& branch = all_[test_ + 1];
    const bool leaves = branch.a >= end_;
    if (exits_ != (leaves ? 0 : 1)) return;
    if (exits_ == 1 && all_[branch.a - 1].code != op::jump && all_[branch.a - 1].code != op::finish) return;
    if (reads_clock_)
      all_[test_].b = ((branch.b != 0) == leaves ? ends_when_true : ends_when_false) | goes_round_again;
    else if (leaves && counts_up())
      all_[test_].b = only_counts | (stores_ > 1 || computes_ ? goes_round_again : 0);
    else
      return;
    for (int i = start_; i < end_; ++i)
      if (all_[i].code == op::store && (reads_clock_ || all_[i].b != all_[start_].b))
        all_[i].code = op::store_spun;
  }

 private:
  static constexpr int longest_loop = 48;  // in instructions

  constexpr token_kind sign(int address) const { return all_[address].a; }

  /// Also notes what the instruction tells of the loop.
  constexpr bool is_harmless(int address) {
    const instruction& each = all_[address];
    const op is = each.code;
    if (is == op::jump_if) {
      if (test_ != none || address == start_) return false;
      test_ = address - 1;
      return all_[test_].code == op::binary;
    }
    if (is == op::get && each.a != 0) return matches_call(code_.strings[each.b]);
    if (address + 1 < end_ && is_called_variable(&each)) matches_call(code_.strings[each.b]);
    if (is == op::call || is == op::construct) ++unmatched_calls_;
    if (is == op::store) ++stores_;
    if (is == op::finish || (is == op::jump && (each.a < start_ || each.a >= end_))) ++exits_;
    computes_ |=
        test_ != none && (is == op::binary || is == op::call || is == op::construct || is == op::get);
    return is <= op::initialize || (is >= op::enter_scope && is <= op::get) ||
           (is >= op::call && is <= op::finish) || is == op::jump || is == op::repeat || is == op::unary ||
           is == op::binary;
  }

  /// Accounts for the call that will follow, if the name is that of a pure function.
  constexpr bool matches_call(text_view name) {
    if (!is_pure_name(name)) return false;
    reads_clock_ |= name == "now" || name == "Date";
    --unmatched_calls_;
    return true;
  }

  /// `counter < limit`, where the limit stays as it is and the counter is incremented once.
  constexpr bool counts_up() const {
    const instruction &counter = all_[start_], &limit = all_[start_ + 1];
    if (test_ != start_ + 2 || counter.code != op::load ||
        (sign(test_) != tok::less && sign(test_) != tok::at_most))
      return false;
    int increments = 0;
    for (int i = test_; i < end_; ++i) {
      if (all_[i].code != op::store && all_[i].code != op::initialize) continue;
      if (limit.code == op::load && all_[i].b == limit.b) return false;
      if (all_[i].b != counter.b) continue;
      if (all_[i - 1].code != op::unary || sign(i - 1) != tok::increment || all_[i - 2].code != op::load ||
          all_[i - 2].b != counter.b)
        return false;
      ++increments;
    }
    return increments == 1;
  }

  bytecode& code_;
  instruction* all_ = code_.instructions.items;
  int start_;
  int end_ = code_.instructions.size;
  int test_ = none;  // the address of the comparison
  int unmatched_calls_ = 0, stores_ = 0, exits_ = 0;
  bool reads_clock_ = false, computes_ = false;
};

}  // namespace tickwise::javascript
