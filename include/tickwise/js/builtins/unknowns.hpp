#pragma once

#include <tickwise/js/machine/unknown.hpp>

// Where values that the model cannot know come from.

namespace tickwise::javascript {

constexpr value read_clock(machine& m, int origin) {
  settle_work(m);
  m.loop.observe();
  return time_value(m, origin == date_origin ? m.loop.clock.read_for_program() : m.loop.clock.read_finely(),
                    origin);
}
constexpr value date_now(machine& m, const arguments& /*unused*/) { return read_clock(m, date_origin); }
constexpr value performance_now(machine& m, const arguments& /*unused*/) {
  return read_clock(m, performance_origin);
}

/// process.hrtime([earlier]).
constexpr value high_resolution_time(machine& m, const arguments& args) {
  const value reading = read_clock(m, performance_origin);
  unknown time = m.unknowns[reading.ref];
  if (args[0].is != kind::undefined) {
    const value earlier = get(m, args[0], key{0});
    if (!is_unknown(m, earlier, unknown_kind::time_part) || m.unknowns[earlier.ref].b >= 0)
      return m.refuse_unsupported("process.hrtime of anything but an earlier reading");
    time.b = m.unknowns[earlier.ref].a;
  }
  const value pair = m.new_array();
  m.append(pair, new_unknown(m, {unknown_kind::time_part, time.a, time.b, 1, 1e-3, 0}));
  m.append(pair, new_unknown(m, {unknown_kind::time_part, time.a, time.b, 0, 1e6, 0}));
  return pair;
}

constexpr value math_random(machine& m, const arguments& /*unused*/) {
  return new_unknown(m, {unknown_kind::chance, (++m.draws_made, m.draws.add({0, 1})), 0, 0, 1, 0});
}

constexpr value unknown_ceiling(machine& m, value v) {
  const value down = unknown_floor(m, linear(m, v, -1, 0));
  return down.is == kind::unknown ? linear(m, down, -1, 0) : number_value(0 - number_of(down));
}

/// `%round_unknown(value, 'floor' | 'round' | 'ceil' | 'trunc')`.
constexpr value round_unknown(machine& m, const arguments& args) {
  const text_view how = m.view(args[1]);
  if (how == "ceil") return unknown_ceiling(m, args[0]);
  if (how == "round") return unknown_floor(m, linear(m, args[0], 1, 0.5));
  const value rounds_up = how == "trunc" ? is_negative(m, args[0], false) : boolean(false);
  if (rounds_up.is == kind::unknown) return unknown_of(m, unknown_kind::number);
  return rounds_up.ref != 0 ? unknown_ceiling(m, args[0]) : unknown_floor(m, linear(m, args[0], 1, 0));
}

constexpr value is_unknown_value(machine& /*unused*/, const arguments& args) {
  return boolean(args[0].is == kind::unknown);
}
constexpr value make_unknown_data(machine& m, const arguments& /*unused*/) {
  return unknown_of(m, unknown_kind::data);
}
constexpr value make_unknown_number(machine& m, const arguments& /*unused*/) {
  return unknown_of(m, unknown_kind::number);
}
constexpr value make_unknown_text(machine& m, const arguments& args) {
  return args[0].is == kind::undefined ? unknown_text(m) : unknown_text(m, to_shown(m, args[0]));
}

/// `%random_id()` is a new one. `%random_id(x, radix)` is that of the digits of Math.random()'s own result,
/// and for any other number plain unknown text.
constexpr value random_id(machine& m, const arguments& args) {
  int id = ++m.serials;
  if (args.count > 0) {
    const unknown x = m.unknowns[args[0].ref];
    if (x.is != unknown_kind::chance || x.scale != 1 || x.offset != 0 || x.is_whole != 0 ||
        args[1].is != kind::integer)
      return unknown_text(m);
    int& known = m.draws[x.a].id;
    id = known = known == 0 ? id : known;
  }
  return with_identity(m, unknown_text(m), text{} << id_mark << id << '/' << args[1].ref << id_mark);
}

/// `%recast_unknown(value)` turns unknown text into its characters, and those into the text again.
constexpr value recast_unknown(machine& m, const arguments& args) {
  const bool is_text = is_textual(m, args[0]);
  const value made = is_text ? unknown_of(m, unknown_kind::data) : unknown_text(m);
  if (args[0].is == kind::unknown &&
      (!is_text || (has_identity(m, args[0]) && to_shown(m, args[0]) == m.string(unknown_marker))))
    m.unknowns[made.ref].b = m.unknowns[args[0].ref].b;
  return made;
}

/// `%part_of_unknown(text, from, to)`. A part of a lone id is an id too, if it keeps enough of the digits.
constexpr value part_of_unknown(machine& m, const arguments& args) {
  constexpr int first_digit = 2, fewest_digits = 4, usual_length = 12;
  const value from = args[1], to = args[2].is == kind::undefined ? integer(__INT_MAX__) : args[2];
  if (!has_identity(m, args[0]) || from.is != kind::integer || to.is != kind::integer || from.ref < 0)
    return unknown_text(m);
  const text whole = text{} << identity_text(m, args[0]);
  int marks = 0;
  for (const char each : whole.chars) marks += each == id_mark || each == ':' ? 1 : 0;
  const int digits =
      (to.ref < usual_length ? to.ref : usual_length) - (from.ref > first_digit ? from.ref : first_digit);
  if (marks != 2 || whole.chars[0] != id_mark || whole.chars[whole.chars.size - 1] != id_mark ||
      digits < fewest_digits)
    return unknown_text(m);
  return with_identity(
      m, unknown_text(m),
      text{} << text_view{whole.data(), whole.chars.size - 1} << ':' << from.ref << '-' << to.ref << id_mark);
}

}  // namespace tickwise::javascript
