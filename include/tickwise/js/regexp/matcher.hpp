#pragma once

#include <tickwise/js/machine/letter_case.hpp>
#include <tickwise/js/machine/strings.hpp>
#include <tickwise/js/regexp/parser.hpp>

// https://tc39.es/ecma262/#sec-pattern-semantics, with a stack of what is left to try in place of
// continuations.

namespace tickwise::javascript::regexp {

/// Runs one pattern on one text. Nothing may make a string meanwhile.
class matcher {
 public:
  vector<int> registers;

  constexpr matcher(machine& state, const pattern& wanted, text_view whole)
      : m(state), pattern_(wanted), text_(whole) {
    registers.resize(wanted.registers, none);
  }

  /// Whether it matches at an offset or, unless it `stays`, after it. The groups are then in the registers.
  constexpr bool search(int from, bool stays) {
    while (!match(pattern_.first_step, from)) {
      if (stays || from == text_.length || m.failing) return false;
      read(from, false);
    }
    return !m.failing;
  }

 private:
  /// A step to go back to, or for a negative one a register's value to restore.
  struct retreat {
    int step, at;
    int count;  // of the characters that a repeat has taken, or none
  };

  /// The character after or before a place, which moves past it. None at the edge.
  constexpr int read(int& at, bool is_backward) const {
    if (at == (is_backward ? 0 : text_.length)) return none;
    if (const char byte = text_.chars[at - (is_backward ? 1 : 0)]; (byte & 0x80) == 0)
      return at += is_backward ? -1 : 1, byte;
    const bool is_unicode = (pattern_.flags & unicode) != 0;
    const char* start = is_backward ? previous_unit(text_.chars + at) : text_.chars + at;
    if (is_backward && is_unicode && (*start & 0xc0) == 0x80) start -= 2;
    const char* end = start;
    const int code = is_unicode && (*start & 0xc0) != 0x80 ? next_code_point(end) : next_unit(end);
    return at = static_cast<int>((is_backward ? start : end) - text_.chars), m.steps += price::character,
           code;
  }

  constexpr bool is_in_ranges(const character_set& set, int code) const {
    int i = set.first_range;
    while (i < set.end_range && (code < all_.ranges.items[i].low || code > all_.ranges.items[i].high)) ++i;
    return m.steps += price::word * (i - set.first_range), i < set.end_range;
  }

  /// Moves past one character, if it is in the step's set.
  constexpr bool take(const step& it, int& at) {
    const character_set& set = all_.sets.items[it.a];
    int after = at;
    const int code = (m.steps += price::item, read(after, it.is_backward != 0));
    const bool is_in = code < 128
                           ? code >= 0 && ((code < 64 ? set.low_ascii : set.high_ascii) >> code % 64 & 1) != 0
                           : (set.is_negated == 0) ==
                                 (is_in_ranges(set, code) || ((pattern_.flags & ignores_case) != 0 &&
                                                              (is_in_ranges(set, in_case(m, code, false)) ||
                                                               is_in_ranges(set, in_case(m, code, true)))));
    return is_in && (at = after, true);
  }

  /// A repeat of one set needs only one retreat, however many characters it takes.
  constexpr bool take_many(const step& it, int address, int& at) {
    int count = 0;
    for (const int wanted = it.is_lazy != 0 ? it.b : it.c; count < wanted && take(it, at);)
      if (++count % between_checks == 0 && !m.goes_on()) return false;
    if (count >= it.b && (it.is_lazy != 0 ? count < it.c : count > it.b)) stack_.push({address, at, count});
    return count >= it.b;
  }

  constexpr void assign(int index, int held) {
    stack_.push({~index, registers.items[index], none}), registers.items[index] = held;
  }

  constexpr bool is_word(int at, bool is_backward) const {
    const int code = read(at, is_backward);
    return code == '_' || (code >= 0 && code < 128 && number::digit_value(static_cast<char>(code)) < 36);
  }

  constexpr bool is_line_edge(int at, bool is_backward) const {
    const int code = read(at, is_backward);
    return code == none ||
           ((pattern_.flags & multiline) != 0 && (code == '\n' || code == '\r' || code / 2 == 0x2028 / 2));
  }

  constexpr bool take_reference(const step& it, int& at) {
    const int* const bounds = registers.items + all_.groups[pattern_.first_group + it.a].first_register;
    const bool is_backward = it.is_backward != 0;
    for (int from = bounds[is_backward ? 1 : 0]; is_backward ? from > bounds[0] : from < bounds[1];) {
      const int wanted = read(from, is_backward), code = read(at, is_backward);
      if (!m.goes_on() || code == none) return false;
      if (code != wanted &&
          ((pattern_.flags & ignores_case) == 0 || in_case(m, code, true) != in_case(m, wanted, true)))
        return false;
    }
    return true;
  }

  /// What has matched is not tried again in another way, but its groups must still be undone later.
  constexpr bool look(const step& it, int address, int at) {
    int kept = stack_.size;
    const bool has_matched = match(address, at);
    for (int i = kept; i < stack_.size; ++i, m.steps += price::word)
      if (stack_.items[i].step < 0) stack_.items[kept++] = stack_.items[i];
    stack_.size = kept;
    return has_matched == (it.b == 0);
  }

  /// A count is one less than the rounds so far, so that forgetting it starts a loop.
  constexpr bool repeat(const step& it, int& address, int at) {
    constexpr int head_size = 3;
    const int rounds = registers.items[it.a] + 1, exit = address + head_size;
    if (it.is == action::next_round)
      return (rounds < it.b || at != registers.items[it.a + 1]) && (assign(it.a, rounds), ++address, true);
    if (rounds >= it.b && rounds < it.c) stack_.push({it.is_lazy != 0 ? address : exit, at, none});
    if (rounds >= it.c || (rounds >= it.b && it.is_lazy != 0)) address = exit;
    return true;
  }

  /// False if it fails. `address` is that of the next step.
  constexpr bool run(const step& it, int& address, int& at) {
    if (it.is == action::characters) return take_many(it, address - 1, at);
    if (it.is == action::jump) return address = it.a, true;
    if (it.is == action::mark) return assign(it.a, at), true;
    if (it.is == action::fork) return stack_.push({it.a, at, none}), true;
    if (it.is == action::capture)
      return assign(it.a + it.is_backward, registers.items[it.a + 2]), assign(it.a + 1 - it.is_backward, at),
             true;
    if (it.is == action::round || it.is == action::next_round) return repeat(it, address, at);
    if (it.is == action::line_start || it.is == action::line_end)
      return is_line_edge(at, it.is == action::line_start);
    if (it.is == action::boundary) return (is_word(at, true) != is_word(at, false)) == (it.a != 0);
    if (it.is == action::reference) return take_reference(it, at);
    if (it.is == action::look) return look(it, address, at) && (address = it.a, true);
    for (int index = it.a; index < it.b; ++index) assign(index, none);
    return true;
  }

  /// Goes back to the newest thing that is left to try above `floor`.
  constexpr bool retreat_to(int floor, int& address, int& at) {
    while (stack_.size > floor) {
      const retreat last = stack_.items[--stack_.size];
      if (last.step < 0) {
        registers.items[~last.step] = last.at;
        continue;
      }
      address = last.step, at = last.at, m.steps += price::character;
      if (last.count == none) return true;
      const step& it = all_.steps.items[address++];
      if (it.is_lazy != 0 ? !take(it, at) : read(at, it.is_backward == 0) == none) continue;
      const int count = last.count + (it.is_lazy != 0 ? 1 : -1);
      if (it.is_lazy != 0 ? count < it.c : count > it.b) stack_.items[stack_.size++] = {last.step, at, count};
      return true;
    }
    return false;
  }

  constexpr bool match(int address, int at) {
    for (const int floor = stack_.size; all_.steps.items[address].is != action::accept;
         m.steps += price::character) {
      if (++done_ % between_checks == 0) m.goes_on(12LL * stack_.capacity + 1);
      const step& it = all_.steps.items[address++];
      if (m.failing || (!run(it, address, at) && !retreat_to(floor, address, at)))
        return m.steps += price::character, false;
    }
    return true;
  }

  static constexpr int between_checks = 64;

  machine& m;
  const pattern_table& all_ = m.shared.code.patterns;
  const pattern& pattern_;
  text_view text_;
  vector<retreat> stack_;
  long long done_ = 0;
};

}  // namespace tickwise::javascript::regexp
