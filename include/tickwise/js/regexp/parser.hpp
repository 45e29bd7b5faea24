#pragma once

#include <tickwise/js/number/parse.hpp>
#include <tickwise/js/regexp/pattern.hpp>
#include <tickwise/js/regexp/property_names.hpp>
#include <tickwise/js/syntax/code_points.hpp>
#include <tickwise/js/syntax/string_table.hpp>

// https://tc39.es/ecma262/#sec-patterns, with the additions of Annex B.

namespace tickwise::javascript::regexp {

inline constexpr int last_code_point = 0x10ffff, without_bound = __INT_MAX__;

// Sorted, and each ends with a range that is past the last character.
inline constexpr code_range end_of_class{last_code_point + 1, last_code_point + 1};
inline constexpr code_range digits[] = {{'0', '9'}, end_of_class};
inline constexpr code_range word_characters[] = {
    {'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}, end_of_class};
inline constexpr code_range line_ends[] = {{'\n', '\n'}, {'\r', '\r'}, {0x2028, 0x2029}, end_of_class};
inline constexpr code_range spaces[] = {{'\t', '\r'},     {' ', ' '},       {0xa0, 0xa0},
                                        {0x1680, 0x1680}, {0x2000, 0x200a}, {0x2028, 0x2029},
                                        {0x202f, 0x202f}, {0x205f, 0x205f}, {0x3000, 0x3000},
                                        {0xfeff, 0xfeff}, end_of_class};

/// What is wrong with a pattern. The worst counts.
enum class finding : int {
  nothing,
  lacking,   // it is valid, but tickwise cannot match it
  doubtful,  // nor can tickwise tell whether it is valid
  faulty,
};

inline constexpr long long steps_per_byte = 150, steps_of_a_property_name = 3'000;

/// Adds one pattern to the table.
class parser {
 public:
  finding found = finding::nothing;

  constexpr parser(string_table& strings, pattern_table& table, long long& steps, text_view source)
      : strings_(strings), all_(table), steps_(steps), at_(source.chars), end_(source.end()) {
    steps += steps_per_byte * source.length;
  }

  /// Returns its index, or none.
  constexpr int run(text_view letters) {
    for (const char letter : letters) {
      int bit = 0;
      while (flag_letters[bit] != '\0' && flag_letters[bit] != letter) ++bit;
      if (flag_letters[bit] == '\0' || (made_.flags >> bit & 1) != 0) return fail();
      made_.flags |= 1 << bit;
    }
    if ((made_.flags & unicode_sets) != 0 && (made_.flags & unicode) != 0) return fail();
    if ((made_.flags & unicode_sets) != 0) made_.flags |= unicode;
    if ((made_.flags & has_indices) != 0) lack();
    list_groups();
    capture(none);
    write({action::accept});
    made_.groups = all_.groups.size - made_.first_group;
    if (at_ != end_) fail();
    return found != finding::nothing ? none : all_.patterns.push(made_);
  }

 private:
  static constexpr int deepest = 60;  // the compilers allow 512 calls

  /// Both end the reading, and what follows from that is no further finding.
  constexpr int stop(finding why) { return found = failed_ ? found : why, failed_ = true, at_ = end_, none; }
  constexpr int fail() { return stop(finding::faulty); }
  constexpr int give_up() { return stop(finding::doubtful); }
  constexpr int lack() { return found = found == finding::nothing ? finding::lacking : found, none; }

  /// What an escape means depends on all the groups, even later ones.
  constexpr void list_groups() {
    const char* const start = at_;
    int classes = 0;
    bool has_alternatives = false, repeats_name = false;
    for (names_.push(none); at_ != end_;) {
      const char next = *at_++;
      classes += next == '[' && (classes == 0 || has_sets()) ? 1 : next == ']' && classes > 0 ? -1 : 0;
      has_alternatives |= next == '|';
      if (next == '\\' && at_ != end_) ++at_;
      if (next != '(' || classes > 0) continue;
      if (!accept('?')) {
        names_.push(none);
      } else if (peek() == '<' && peek(1) != '=' && peek(1) != '!') {
        const int name = read_name();
        repeats_name |= group_named(name) != none;
        names_.push(name), made_.has_names = 1;
      }
    }
    if (repeats_name) has_alternatives ? give_up() : fail();
    if (!failed_) at_ = start;
  }
  constexpr char peek(int ahead = 0) const { return end_ - at_ > ahead ? at_[ahead] : '\0'; }
  constexpr bool accept(char wanted) { return peek() == wanted && (++at_, true); }
  static constexpr bool is_among(int code, const char* list) {
    while (*list != '\0' && *list != code) ++list;
    return *list != '\0';
  }
  constexpr bool has_sets() const { return (made_.flags & unicode_sets) != 0; }
  constexpr int here() const { return all_.steps.size; }
  constexpr int write(step next) { return next.is_backward = is_backward_, all_.steps.push(next); }

  constexpr void capture(int name) {
    const int first = made_.registers;
    made_.registers += 3;
    all_.groups.push({first, name});
    write({action::mark, first + 2});
    alternatives();
    write({action::capture, first});
  }

  constexpr void alternatives() {
    if (++depth_ > deepest) give_up();
    for (int ends = none;;) {
      const int fork = write({action::jump, here() + 1});
      sequence();
      if (!accept('|')) {
        for (int next = 0; ends != none; ends = next) next = all_.steps[ends].a, all_.steps[ends].a = here();
        return static_cast<void>(--depth_);
      }
      ends = write({action::jump, ends});
      all_.steps[fork] = {action::fork, here()};
    }
  }

  /// Behind the place, the terms are matched from the last to the first, so each jumps to the one before it.
  constexpr void sequence() {
    const int entry = is_backward_ != 0 ? write({action::jump, here() + 2}) : none;
    const int exit = is_backward_ != 0 ? write({action::jump}) : none;
    for (int before = exit; at_ != end_ && *at_ != '|' && *at_ != ')';) {
      const int start = here();
      term();
      if (is_backward_ != 0) write({action::jump, before}), all_.steps[entry].a = before = start;
    }
    if (is_backward_ != 0) all_.steps[exit].a = here();
  }

  constexpr void term() {
    const int start = here(), first_register = made_.registers;
    step repeat{action::round};
    if (read_quantifier(repeat)) return static_cast<void>(fail());
    if (*at_ == '^' || *at_ == '$')
      return static_cast<void>(write({*at_++ == '^' ? action::line_start : action::line_end}));
    if (*at_ == '\\' && peek(1) == 'B') made_.flags |= has_non_boundary;
    if (*at_ == '\\' && (peek(1) == 'b' || peek(1) == 'B'))
      return write({action::boundary, peek(1) == 'b' ? 1 : 0}), static_cast<void>(at_ += 2);
    const bool is_reference = *at_ == '\\' && at_reference();
    const bool is_character = *at_ != '(' && !is_reference, is_unicode = (made_.flags & unicode) != 0;
    if (is_unicode && (*at_ == '{' || *at_ == '}' || *at_ == ']')) fail();
    write(is_character ? step{action::characters, read_set(), 1, 1} : step{action::jump, start + 1});
    if (!is_character) is_reference ? reference() : parenthesized();
    if (!read_quantifier(repeat)) return;
    if (!is_character && all_.steps[start + 1].is == action::look &&
        (is_unicode || all_.steps[start + 1].is_backward != 0))
      fail();
    if (is_character) {
      step& one = all_.steps[start];
      one.b = repeat.b, one.c = repeat.c, one.is_lazy = repeat.is_lazy;
      return;
    }
    // RepeatMatcher. Its head follows the body, which had to be written before the quantifier was known.
    repeat.a = made_.registers, made_.registers += 2;
    write({action::next_round, repeat.a, repeat.b});
    const int head = write({action::forget, repeat.a, repeat.a + 1});
    all_.steps[start].a = head;
    write(repeat), write({action::mark, repeat.a + 1}), write({action::forget, first_register, repeat.a});
    write({action::jump, start + 1});
  }

  /// None if there is no digit.
  constexpr int read_count() {
    long long count = none;
    for (; peek() >= '0' && peek() <= '9'; ++at_)
      count = count == none ? *at_ - '0' : count > without_bound ? count : 10 * count + *at_ - '0';
    return count > without_bound ? without_bound : static_cast<int>(count);
  }

  /// Any brace that starts none is an ordinary character.
  constexpr bool read_quantifier(step& repeat) {
    const char* const from = at_;
    if (accept('{')) {
      repeat.c = repeat.b = read_count();
      if (accept(',')) repeat.c = peek() == '}' ? without_bound : read_count();
      if (repeat.b == none || !accept('}')) return at_ = from, false;
      if (repeat.c < repeat.b) fail();
    } else if (accept('*') || accept('+') || accept('?')) {
      repeat.b = *from == '+' ? 1 : 0, repeat.c = *from == '?' ? 1 : without_bound;
    } else {
      return false;
    }
    return repeat.is_lazy = accept('?') ? 1 : 0, true;
  }

  /// From the `<` on. Returns its string.
  constexpr int read_name() {
    const char* const from = accept('<') ? at_ : end_;
    while (number::digit_value(peek()) < 36 || peek() == '_' || peek() == '$') ++at_;
    if ((peek() & 0x80) != 0 || peek() == '\\') return give_up();
    if (at_ <= from || number::digit_value(*from) < 10 || !accept('>')) return fail();
    return strings_.intern({from, static_cast<int>(at_ - 1 - from)});
  }

  constexpr int group_named(int name) {
    int index = names_.size - 1;
    for (; index >= 0 && names_[index] != name; --index) ++steps_;
    return index;
  }

  /// At a backslash.
  constexpr bool at_reference() {
    if (peek(1) == 'k') return made_.has_names != 0;
    if (peek(1) < '1' || peek(1) > '9') return false;
    const char* const from = at_++;
    const int index = read_count();
    return at_ = from, index < names_.size;
  }

  constexpr void reference() {
    ++at_;
    const int index = accept('k') ? group_named(read_name()) : read_count();
    if (index == none) fail();
    write({action::reference, index});
  }

  /// `(?ims-ims:...)`, after its question mark.
  constexpr void modifiers() {
    int seen = 0;
    for (bool has_dash = false; !failed_ && !accept(':');) {
      const int bit = accept('i') ? 1 : accept('m') ? 2 : accept('s') ? 4 : 0;
      if (bit == 0 ? has_dash || !accept('-') : (seen & bit) != 0) fail();
      seen |= bit, has_dash |= bit == 0;
    }
    seen == 0 ? fail() : lack();
    alternatives();
  }

  constexpr void parenthesized() {
    ++at_;
    if (!accept('?')) {
      capture(none);
    } else if (accept(':')) {
      alternatives();
    } else if (peek() == '<' && peek(1) != '=' && peek(1) != '!') {
      capture(read_name());
    } else if (peek() != '<' && peek() != '=' && peek() != '!') {
      modifiers();
    } else {
      const int outer = is_backward_;
      is_backward_ = accept('<') ? 1 : 0;
      const int look = write({action::look, 0, peek() == '!' ? 1 : 0});
      if (!accept('=') && !accept('!')) fail();
      alternatives();
      const int last = write({action::accept});
      all_.steps[look].a = last + 1, is_backward_ = outer;
    }
    if (!accept(')')) fail();
  }

  constexpr void add_range(int low, int high) {
    const auto bits = [&](int base) {
      const int from = low < base ? 0 : low - base, to = high - base > 63 ? 63 : high - base;
      return from > to ? 0 : ~0ULL << from & ~0ULL >> (63 - to);
    };
    set_.low_ascii |= bits(0), set_.high_ascii |= bits(64);
    if (high >= 128) all_.ranges.push({low, high});
  }

  /// A few rare letters are, but for their case, common ones. The first three are only with the flag u.
  constexpr void add_characters(int low, int high) {
    add_range(low, high);
    if (high < 0x17f || (made_.flags & ignores_case) == 0) return;
    constexpr code_range twins[] = {{0x17f, 's'},    {0x212a, 'k'},   {0x212b, 0xe5},  {0x1c80, 0x432},
                                    {0x1c81, 0x434}, {0x1c82, 0x43e}, {0x1c83, 0x441}, {0x1c84, 0x442},
                                    {0x1c85, 0x442}, {0x1c86, 0x44a}};
    for (const code_range& each : twins)
      if (each.low >= low && each.low <= high && ((made_.flags & unicode) != 0 || &each > twins + 2))
        add_range(each.high, each.high);
  }

  constexpr void add_class(const code_range* each, bool is_negated) {
    for (int low = 0; low <= last_code_point; low = each++->high + 1)
      is_negated ? add_range(low, each->low - 1)
                 : add_range(each->low, each->low > last_code_point ? none : each->high);
  }

  /// So many digits, or for none those up to a brace. If they are not there it gives none, and does not move.
  constexpr int read_hexadecimal(int count) {
    const char* const from = at_;
    int code = 0;
    for (; count > 0 || (count < 0 && !accept('}')); --count) {
      if (number::digit_value(peek()) >= 16 || code > last_code_point) return at_ = from, none;
      code = 16 * code + number::digit_value(*at_++);
    }
    return code > last_code_point ? none : code;
  }

  /// After `\u`, with the flag u.
  constexpr int read_code_point() {
    const int code = read_hexadecimal(peek(1) != '}' && accept('{') ? none : 4);
    if (code == none) return fail();
    if (!is_surrogate(code)) return code;
    const char* const from = at_;
    const int low =
        code < 0xdc00 && at_[-1] != '}' && accept('\\') && accept('u') ? read_hexadecimal(4) : none;
    if (low >= 0xdc00 && low < 0xe000) return 0x10000 + ((code - 0xd800) << 10) + low - 0xdc00;
    return at_ = from, lack(), code;
  }

  /// After `\p`.
  constexpr int read_property(bool is_negated) {
    const char* const from = accept('{') ? at_ : end_;
    while (number::digit_value(peek()) < 36 || peek() == '_' || peek() == '=') ++at_;
    if (at_ <= from || !accept('}')) return fail();
    steps_ += steps_of_a_property_name;
    const text_view name{from, static_cast<int>(at_ - 1 - from)};
    if (has_sets() && is_listed(name, properties_of_strings))
      return has_strings_ = true, is_negated ? fail() : lack();
    const int validity = validity_of_property(name);
    return validity > 0 ? lack() : validity == 0 ? give_up() : fail();
  }

  /// An escape that only means something without the flag u, after its first character.
  constexpr int read_legacy_escape(int code) {
    if (code == 'c') return --at_, '\\';
    if (code == 'k' && made_.has_names != 0) return fail();
    if (code < '0' || code > '7') return code;
    code -= '0';
    for (int more = code < 4 ? 2 : 1; more > 0 && number::digit_value(peek()) < 8; --more)
      code = 8 * code + *at_++ - '0';
    return code;
  }

  /// One character's code, or none for a class, which it adds to the set.
  constexpr int read_character() {
    const bool is_escaped = accept('\\'), is_unicode = (made_.flags & unicode) != 0;
    if (at_ == end_) return fail();
    const int code = is_unicode ? next_code_point(at_) : next_unit(at_), small = code | ('a' - 'A');
    if (!is_escaped) return code;
    if (small == 'd' || small == 'w' || small == 's')
      return add_class(small == 'd' ? digits : small == 'w' ? word_characters : spaces, code != small), none;
    for (int control = '\b'; control <= '\r'; ++control)
      if (code == "btnvfr"[control - '\b']) return control;
    const int next = number::digit_value(peek());
    if (code == '0' && next >= 10) return 0;
    if (code == 'c' &&
        ((next >= 10 && next < 36) || (is_in_class_ && !is_unicode && (next < 10 || peek() == '_'))))
      return *at_++ % 32;
    if (code == 'u' && is_unicode) return read_code_point();
    if (const int given = code == 'x' || code == 'u' ? read_hexadecimal(code == 'x' ? 2 : 4) : none;
        given != none)
      return given;
    if (!is_unicode) return read_legacy_escape(code);
    if (small == 'p') return read_property(code != small);
    const char* const in_class = !is_in_class_ ? "" : has_sets() ? "&-!#%,:;<=>@`~" : "-";
    return is_among(code, "^$\\.*+?()[]{}|/") || is_among(code, in_class) ? code : fail();
  }

  constexpr void read_class_item() {
    const int low = read_character();
    const bool is_range = peek(1) != ']' && accept('-');
    const int high = is_range ? read_character() : low;
    if (is_range && (low == none || high == none) && (made_.flags & unicode) == 0) {
      add_range(low, low), add_range(high, high), add_range('-', '-');
    } else {
      is_range && (low == none || high < low) ? static_cast<void>(fail()) : add_characters(low, high);
    }
  }

  /// One character of a class with the flag v, or none for a set.
  constexpr int read_operand() {
    has_strings_ = false;
    if (accept('[')) return read_set_expression(accept('^'), true), none;
    if (peek() == '\\' && peek(1) == 'q' && peek(2) == '{') {
      bool has_strings = false;
      for (at_ += 2; !failed_ && !accept('}');) {
        int length = 0;
        for (++at_; !failed_ && peek() != '|' && peek() != '}'; ++length)
          if (peek() == '[' || (peek() == '\\' && peek(1) == 'q') || read_operand() == none) fail();
        has_strings |= length != 1;
      }
      return has_strings_ = has_strings, lack();
    }
    if (is_among(peek(), "()]{}/-|") || (peek() == peek(1) && is_among(peek(), "&!#$%*+,.:;<=>?@^`~")))
      return fail();
    return read_character();
  }

  /// ClassSetExpression. Only a plain union can be matched.
  constexpr void read_set_expression(bool is_negated, bool is_nested) {
    if (++depth_ > deepest) give_up();
    if (is_negated && is_nested) lack();
    bool has_strings = false;
    char sign = 0;  // of its operator
    for (int count = 0; !failed_ && !accept(']'); ++count) {
      const bool is_operator = count > 0 && peek() == peek(1) && is_among(peek(), "&-");
      if (count == 1 && is_operator) sign = peek(), lack();
      if (sign != 0 && (!is_operator || peek() != sign || peek(2) == '&')) fail();
      if (sign != 0 && !failed_) at_ += 2;
      const int low = read_operand();
      const bool is_range = sign == 0 && peek(1) != '-' && accept('-');
      const int high = is_range ? read_operand() : low;
      if (is_range && (low == none || high < low)) fail();
      add_characters(low, high);
      has_strings = sign == 0 ? has_strings || has_strings_ : has_strings && (sign == '-' || has_strings_);
      count += is_range ? 1 : 0;
    }
    if (is_negated && has_strings) fail();
    has_strings_ = has_strings, --depth_;
  }

  /// A character, a class or a dot. Returns the set's index.
  constexpr int read_set() {
    set_ = {0, 0, all_.ranges.size, 0, 0};
    if (accept('.')) {
      add_class((made_.flags & dot_all) != 0 ? &end_of_class : line_ends, true);
    } else if (accept('[')) {
      set_.is_negated = accept('^') ? 1 : 0;
      is_in_class_ = true;
      if (has_sets()) read_set_expression(set_.is_negated != 0, false);
      while (!has_sets() && !failed_ && !accept(']')) read_class_item();
      is_in_class_ = false;
    } else {
      const int code = read_character();
      add_characters(code, code);
    }
    constexpr unsigned long long capitals = 0x7fffffe;
    if (const auto letters = (set_.high_ascii | set_.high_ascii >> 32) & capitals;
        (made_.flags & ignores_case) != 0)
      set_.high_ascii |= letters | letters << 32;
    if (set_.is_negated != 0) set_.low_ascii = ~set_.low_ascii, set_.high_ascii = ~set_.high_ascii;
    set_.end_range = all_.ranges.size;
    return all_.sets.push(set_);
  }

  string_table& strings_;
  pattern_table& all_;
  long long& steps_;
  vector<int> names_;  // of all groups
  const char *at_, *end_;
  pattern made_{all_.steps.size, 0, all_.groups.size, 0, 0, 0};
  character_set set_{};
  int is_backward_ = 0, depth_ = 0;
  bool is_in_class_ = false, failed_ = false;
  bool has_strings_ = false;  // the operand of a class that was read last
};

}  // namespace tickwise::javascript::regexp
