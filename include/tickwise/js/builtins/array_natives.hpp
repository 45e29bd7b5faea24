#pragma once

#include <tickwise/js/machine/native.hpp>

// The array operations that nearly every program uses, or that would be quadratic in JavaScript.

namespace tickwise::javascript::library {

/// An array that may grow and shrink in place.
constexpr bool is_open_array(machine& m, value v) {
  if (m.hears_reads && v.is == kind::object) m.touch(v.ref, parts::shape);
  return m.is(v, object_kind::array) &&
         (m.objects.items[v.ref].flags & (not_extensible | odd_elements | fixed_length)) == 0;
}

/// IsArray, which sees through a proxy.
constexpr bool counts_as_array(machine& m, value v) {
  if (v.is != kind::object || (m.objects.items[v.ref].flags & is_proxy) == 0)
    return m.is(v, object_kind::array);
  return ask_exotic(m, v.ref, "isArray") == boolean(true);
}

/// LengthOfArrayLike.
constexpr int length_of_list(machine& m, value list) {
  if (m.is(list, object_kind::array)) return m.length_of(list);
  const double length = to_integer(m, get(m, list, keys::length));
  if (length > 0x7fffffff) m.refuse_unsupported("an array-like object of 2 ** 31 items or more");
  return length < 0 || m.failing ? 0 : static_cast<int>(length);
}

/// The receiver of a method, as an object.
constexpr value receiver_list(machine& m, value self) {
  if (is_nullish(self)) throw_misuse(m, "Array.prototype method called on null or undefined");
  return to_object(m, self);
}

constexpr value this_list(machine& m, const arguments& args) { return receiver_list(m, args[0]); }
constexpr value list_length(machine& m, const arguments& args) { return integer(length_of_list(m, args[0])); }

constexpr value list_push(machine& m, const arguments& args) {
  m.append(args[0], args[1]);
  return args[0];
}

constexpr value array_push(machine& m, const arguments& args) {
  // The prototype may have a setter for the new index.
  if (is_open_array(m, args.self) &&
      is_open_array(m, {kind::object, usual_prototype_of(m, object_kind::array)})) {
    for (int i = 0; i < args.count; ++i) m.append(args.self, args[i]);

    return integer(m.length_of(args.self));
  }
  const value list = receiver_list(m, args.self);
  int length = length_of_list(m, list);
  for (int i = 0; i < args.count && !m.failing; ++i) set(m, list, static_cast<key>(length++), args[i]);
  if (!m.failing) set(m, list, keys::length, integer(length));
  return integer(length);
}

/// A `shift` moves every element. Further ones in the same event move none that it has not written already.
constexpr void report_taking(machine& m, value array, bool is_first) {
  const object& it = m.objects[array.ref];
  const stamp shift{m.event, it.made.serial};
  const bool is_repeated = shift.maker == m.last_shift.maker && shift.serial == m.last_shift.serial;
  m.report_resize(array, is_first && !is_repeated ? 0 : it.b - 1, it.b);
  if (is_first && m.hears_reads) m.last_shift = shift;
}

/// `shift` or `pop`.
template <bool First>
constexpr value array_take(machine& m, const arguments& args) {
  // Holes would move as what they inherit.
  const bool may_inherit =
      First && (m.objects[usual_prototype_of(m, object_kind::array)].b != 0 ||
                (m.objects[usual_prototype_of(m, object_kind::ordinary)].flags & altered) != 0);
  if (!may_inherit && is_open_array(m, args.self)) {
    object& array = m.objects.items[args.self.ref];
    if (m.length_of(args.self) == 0) return {};
    if (const value taken = m.cells.items[First ? array.a : array.a + array.b - 1]; taken.is != kind::empty) {
      if (m.hears_writes) report_taking(m, args.self, First);
      --array.b;
      if (First) {
        // The array now starts one cell later, so that nothing has to move.
        ++array.a;
        --array.c;
      }
      return taken;
    }
  }
  return invoke(m, intrinsic(m, "take"), {}, args.self, boolean(First));
}

/// ArraySpeciesCreate. The length only matters to a subclass: the caller sets an ordinary array's.
constexpr value array_like(machine& m, const arguments& args) {
  if (m.is(args[0], object_kind::array) ? m.is_bare(args[0].ref) : !counts_as_array(m, args[0]))
    return m.new_array();
  return invoke(m, intrinsic(m, "species_array"), {}, args[0], args[1]);
}

/// An object's text. An array that is being joined already counts as empty, as in every engine.
constexpr value nested_text(machine& m, value list, value item) {
  const value under_way = intrinsic(m, "joining");
  if (m.failing) return {};
  const int count = m.length_of(under_way);
  m.append(under_way, list);
  bool is_cycle = false;
  for (int i = 0; i <= count; ++i) is_cycle = is_cycle || m.element(under_way, i) == item;
  const value result = is_cycle ? m.string("") : to_text(m, item);
  resize_array(m, under_way, count);
  return result;
}

constexpr value join_items(machine& m, value list, value separator) {
  const int length = length_of_list(m, list);
  separator = separator.is == kind::undefined ? m.string(",") : to_string(m, separator);
  text out;
  bool is_known = true;
  for (int i = 0; i < length && m.goes_on(2LL * out.chars.size); ++i) {
    if (i > 0) append_string(out, m.view(separator));
    value item = get(m, list, static_cast<key>(i));
    if (item.is == kind::object) item = nested_text(m, list, item);
    is_known = is_known && item.is != kind::unknown;
    if (!is_nullish(item)) append_string(out, m.view(to_shown(m, item)));
  }
  m.count_items(length);
  return is_known ? m.string(out) : unknown_text(m, m.string(out));
}

constexpr value array_join(machine& m, const arguments& args) {
  return join_items(m, receiver_list(m, args.self), args[0]);
}
constexpr value list_join(machine& m, const arguments& args) { return join_items(m, args[0], args[1]); }

constexpr value is_array(machine& m, const arguments& args) {
  if (is_unknown(m, args[0], unknown_kind::data)) return args[0];
  return boolean(counts_as_array(m, args[0]));
}

}  // namespace tickwise::javascript::library
