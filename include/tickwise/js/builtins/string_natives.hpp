#pragma once

#include <tickwise/js/machine/letter_case.hpp>
#include <tickwise/js/machine/native.hpp>

// What the methods of String are built from. The `%` helpers trust their arguments' types.

namespace tickwise::javascript::library {

constexpr value string_constructor(machine& m, const arguments& args) {
  if (args.new_target.is != kind::undefined) {
    const value string = args.count == 0 ? m.string("") : to_string(m, args[0]);
    return new_wrapper(m, string, prototype_for(m, args.new_target, "String.prototype"));
  }
  if (args[0].is == kind::symbol) return m.string(primitive_text(m, args[0]));
  return args.count == 0 ? m.string("") : to_text(m, args[0]);
}

/// `(index, length, fallback)`: the index held between 0 and the length, or the fallback for undefined.
template <bool CountsFromEnd>
constexpr value bounded_index(machine& m, const arguments& args) {
  if (args[0].is == kind::undefined) return args[2];
  double index = to_integer(m, args[0]);
  if (CountsFromEnd && index < 0) index += args[1].ref;

  if (index < 0) return integer(0);
  return index > args[1].ref ? args[1] : number_value(index);
}

constexpr value string_slice(machine& m, const arguments& args) {
  const int length = unit_count(m, args[0]);
  const int end = args.count > 2 && args[2].ref < length ? args[2].ref : length;
  return args[1].ref < end ? substring(m, args[0], args[1].ref, end) : m.string("");
}

constexpr value string_unit(machine& m, const arguments& args) {
  const bool is_inside =
      args[1].is == kind::integer && args[1].ref >= 0 && args[1].ref < unit_count(m, args[0]);

  return is_inside ? integer(unit_at(m, args[0], args[1].ref)) : not_a_number;
}

constexpr value string_is_ascii(machine& m, const arguments& args) { return boolean(is_ascii(m, args[0])); }

constexpr value string_character(machine& m, const arguments& args) {
  text out;
  append_code_point(out, args[0].ref);
  return m.string(out);
}

/// The places that a search passes between two checks of the limits.
inline constexpr int between_checks = 1024;

/// The offset of a text within another, from an offset on, or none.
constexpr int find_bytes(machine& m, text_view whole, text_view part, int from) {
  for (; from + part.length <= whole.length && ((from + 1) % between_checks != 0 || m.goes_on()); ++from) {
    int matched = 0;
    while (matched < part.length && whole.chars[from + matched] == part.chars[matched]) ++matched;
    m.charge(price::word * (matched + 2));
    if (matched == part.length) return from;
  }
  return none;
}

/// Whether a text goes on with these units, which may be halves of its characters.
constexpr bool has_units_at(machine& m, text_view whole, const char* at, text_view part) {
  bool matches = true;
  for (const char* wanted = part.chars; matches && wanted != part.end(); m.charge(price::character))
    matches = at != whole.end() && next_unit(at) == next_unit(wanted);
  return matches;
}

/// As `find_bytes`, for a part that may match half of a character.
constexpr int find_units(machine& m, text_view whole, text_view part, int from) {
  for (const char* start = whole.chars + from; start != whole.end() && m.goes_on(); next_unit(start))
    if (has_units_at(m, whole, start, part)) return static_cast<int>(start - whole.chars);
  return none;
}

/// `(string, part, from)`.
constexpr value string_find(machine& m, const arguments& args) {
  const int from = args[2].ref;
  if (from > unit_count(m, args[0])) return integer(-1);
  const text_view whole = m.view(args[0]), part = m.view(args[1]);
  if (part.length == 0) return integer(from);
  const bool may_split = part.length >= 3 && (*part.chars == '\xed' || part.chars[part.length - 3] == '\xed');
  const int start = offset_of(m, args[0], from);
  const int found = may_split ? find_units(m, whole, part, start) : find_bytes(m, whole, part, start);
  m.count_items(((found == none ? whole.length : found) - start) / bytes_per_item);
  if (found == none || is_ascii(m, args[0])) return integer(found);
  return m.charge(price::item * (found - start)),
         integer(from + units_between(whole.chars + start, whole.chars + found));
}

/// The same backwards: the last match that starts no later than `from`, which must be within the string.
constexpr value string_find_last(machine& m, const arguments& args) {
  const text_view whole = m.view(args[0]), part = m.view(args[1]);
  int index = args[2].ref;
  if (part.length == 0) return integer(index);
  const char *at = whole.chars + offset_of(m, args[0], index), *const end = whole.end();
  for (; index >= 0 && (index % between_checks != 0 || m.goes_on());
       at = index-- > 0 ? previous_unit(at) : at)
    if (m.steps += price::item; at != end && (*at == *part.chars || *part.chars == '\xed') &&
                                (!m.goes_on() || has_units_at(m, whole, at, part)))
      break;
  return m.count_items((args[2].ref - index) / bytes_per_item), integer(index);
}

constexpr value string_repeat(machine& m, const arguments& args) {
  const text_view once = m.view(args[0]);
  const long long size = 1LL * once.length * args[1].ref;
  text out;
  if (size <= 0 || !m.goes_on(2 * size)) return m.string(out);
  if (*once.chars == '\xed') {  // its end may pair with its start
    for (int i = 0; i < args[1].ref && m.goes_on(); ++i) append_string(out, once);
    return m.string(out);
  }
  out.chars.reserve(static_cast<int>(size));
  for (out << once; out.chars.size < size;)
    out.chars.append(out.chars.items,
                     static_cast<int>(2LL * out.chars.size < size ? out.chars.size : size - out.chars.size));
  return m.count_items(size / bytes_per_item), m.string(out);
}

/// The receiver of a method as a string, or as unknown text.
constexpr value receiver_text(machine& m, value self) {
  if (is_nullish(self)) throw_misuse(m, "String.prototype method called on null or undefined");
  return to_text(m, self);
}

constexpr value this_string(machine& m, const arguments& args) {
  return to_string(m, receiver_text(m, args[0]));
}

constexpr value string_unit_at(machine& m, const arguments& args) {
  const value string = args.self.is == kind::string ? args.self : to_string(m, receiver_text(m, args.self));
  const double index = args[0].is == kind::integer ? args[0].ref : to_integer(m, args[0]);
  return index >= 0 && index < unit_count(m, string) ? integer(unit_at(m, string, static_cast<int>(index)))
                                                     : not_a_number;
}

/// `(string, index)` gives the code point that starts there as a string, or undefined at the end.
constexpr value string_character_at(machine& m, const arguments& args) {
  if (args[0].is != kind::string || args[1].ref >= unit_count(m, args[0])) return {};
  const int from = offset_of(m, args[0], args[1].ref);
  const char *const chars = m.view(args[0]).chars, *at = chars + from;
  next_code_point(at);
  return part_of(m, args[0], from, static_cast<int>(at - chars));
}

template <bool Start, bool End>
constexpr value string_trim(machine& m, const arguments& args) {
  const value string = receiver_text(m, args.self);
  if (string.is == kind::unknown) return unknown_text(m);
  const text_view rest = Start ? trim_start(m.scan(string)) : m.scan(string);
  int kept = End ? 0 : rest.length;
  for (int at = kept; at < rest.length;) {
    const int space = space_length(rest.chars + at, rest.length - at);
    if (space == 0)
      kept = ++at;
    else
      at += space;
  }
  return m.string(text{} << text_view{rest.chars, kept});
}

template <bool ToUpper>
constexpr value string_change_case(machine& m, const arguments& args) {
  const value string = receiver_text(m, args.self);
  if (string.is == kind::unknown) return unknown_text(m);

  text out;
  const text_view whole = m.scan(string, is_ascii(m, string) ? price::word : price::character);
  for (const char* at = whole.chars; at != whole.end();)
    if ((*at & 0x80) != 0)
      append_code_point(out, in_case(m, next_code_point(at), ToUpper));
    else
      out.chars.push(static_cast<char>(
          *at >= (ToUpper ? 'a' : 'A') && *at <= (ToUpper ? 'z' : 'Z') ? *at ^ ('a' - 'A') : *at)),
          ++at;
  m.count_items(whole.length / bytes_per_item);
  return m.string(out);
}

}  // namespace tickwise::javascript::library
