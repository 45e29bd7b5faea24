#pragma once

#include <tickwise/js/machine/frames.hpp>

// The instructions of `for...of`, spread and destructuring. An iteration is two values: an iterator and its
// `next`, or a plain array and an index. The second is `empty` once the iterator needs no closing.

namespace tickwise::javascript::instructions {

constexpr bool iterates_plainly(machine& m, value v) {
  if (m.hears_reads && v.is == kind::object) m.touch(v.ref, parts::shape);
  if (!m.is(v, object_kind::array) || m.objects.items[v.ref].prototype != usual_prototype ||
      m.find_property(v.ref, keys::iterator) != none)
    return false;
  return m.find_property(usual_prototype_of(m, object_kind::array), keys::iterator) == none;
}

constexpr void iterate(machine& m, int sort, int span) {
  const value iterable = m.top[-1];
  const auto how = static_cast<iteration>(sort);
  if (how == iteration::usual ? iterates_plainly(m, iterable)
                              : how == iteration::of_library && m.is(iterable, object_kind::array)) {
    *m.top++ = integer(0);
    return;
  }
  value method{};
  if (how == iteration::awaited)
    method = intrinsic(m, "async_iterator");
  else if (!is_nullish(iterable))
    method = javascript::get(m, iterable, keys::iterator);
  if (!m.is_callable(method)) return throw_about_operand(m, iterable, span, " is not iterable");
  const value iterator = invoke(m, method, iterable);
  if (iterator.is != kind::object) {
    throw_type_error(m, "Result of the Symbol.iterator method is not an object");
    return;
  }
  const value next = javascript::get(m, iterator, keys::next);
  m.top[-1] = iterator;
  *m.top++ = next.is == kind::object ? next : value{};
}

constexpr void end_of_iteration(machine& m, int target) {
  if (target == 0)
    *m.top++ = {};
  else
    m.address = target;
}

constexpr void step(machine& m, int /*unused*/, int others) {
  value& next = m.top[-1 - others];
  const value iterator = m.top[-2 - others];

  if (next.is != kind::integer && next.is != kind::empty) {
    // A throw from `next` itself does not close the iterator.
    const value method = next;
    next = others == 0 ? next : empty;
    *m.top++ = method;
    *m.top++ = method;
    *m.top++ = iterator;
    return begin_call(m, 0);
  }
  const int target = m.shared.code.instructions.items[m.address++].a;
  if (next.is == kind::empty || next.ref >= m.length_of(iterator)) {
    next = empty;
    return end_of_iteration(m, target);
  }
  const value item = m.element(iterator, next.ref++);
  const value found =
      item.is == kind::empty ? javascript::get(m, iterator, static_cast<key>(next.ref) - 1) : item;
  *m.top++ = found;
}

constexpr void unpack_step(machine& m, int target, int others) {
  const value result = m.top[-1], method = m.top[-2];
  m.top -= 2;
  if (result.is != kind::object) {
    throw_type_error(m, text{} << "Iterator result " << brief_text(m, result) << " is not an object");
    return;
  }
  if (to_boolean(m, javascript::get(m, result, keys::done))) return end_of_iteration(m, target);
  const value item = javascript::get(m, result, keys::value);
  if (m.failing) return;
  m.top[-1 - others] = method;
  *m.top++ = item;
}

/// Only so many at once that the interpreter can look up in between.
constexpr void append_elements(machine& m, int above_array, int others) {
  constexpr int most = 1024;
  value& next = m.top[-1 - others];
  if (next.is != kind::integer) return;
  const value target = m.top[-1 - above_array];
  const object &from = m.objects.items[m.top[-2 - others].ref], &to = m.objects.items[target.ref];
  const int left = from.b - next.ref, count = left < most ? left : most;
  if (count <= 0 || m.cells.items[from.a + next.ref].is == kind::empty) return;
  m.touch_elements(m.top[-2 - others].ref, next.ref, next.ref + count);
  if (to.b + count > to.c) m.reserve_elements(target, to.b + (left > to.b ? left : to.b) + 2);
  const value* const source = m.cells.items + from.a + next.ref;
  value* const end = m.cells.items + to.a + to.b;
  int taken = 0;  // a hole is left to `step`
  for (; taken < count && source[taken].is != kind::empty; ++taken) end[taken] = source[taken];
  m.objects.items[target.ref].b += taken, next.ref += taken, m.count_items(taken);
}

constexpr void close_iterator(machine& m, int lacks_return, int /*unused*/) {
  const bool is_open = m.top[-1].is != kind::integer && m.top[-1].is != kind::empty;
  const value method = is_open ? javascript::get(m, m.top[-2], "return") : value{};
  if (is_nullish(method)) {
    --m.top;
    m.address = lacks_return;
    return;
  }
  m.top[-1] = m.top[-2];
  m.top[-2] = method;
  begin_call(m, 0);
}

}  // namespace tickwise::javascript::instructions
