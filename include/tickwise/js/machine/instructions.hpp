#pragma once

#include <tickwise/js/machine/operators.hpp>
#include <tickwise/js/machine/strides.hpp>

// The instructions for the stack, variables, control and operators. syntax/bytecode.hpp gives their operands.

namespace tickwise::javascript::instructions {

constexpr void push(machine& m, int is, int ref) { *m.top++ = {static_cast<value_kind>(is), ref}; }
constexpr void pop(machine& m, int count, int /*unused*/) { m.top -= count; }
constexpr void pick(machine& m, int depth, int /*unused*/) {
  m.top[0] = m.top[-1 - depth];
  ++m.top;
}
constexpr void strip(machine& m, int count, int /*unused*/) {
  m.top -= count;
  m.top[-1] = m.top[count - 1];
}

constexpr void bury(machine& m, int depth, int /*unused*/) {
  const value moved = m.top[-1];
  for (int i = 1; i <= depth; ++i) m.top[-i] = m.top[-i - 1];
  m.top[-1 - depth] = moved;
}

constexpr void lift(machine& m, int depth, int /*unused*/) {
  const value moved = m.top[-1 - depth];
  for (int i = depth; i > 0; --i) m.top[-i - 1] = m.top[-i];
  m.top[-1] = moved;
}

[[gnu::noinline]] constexpr void throw_uninitialized(machine& m, int name) {
  const text_view spelled = m.strings[name];
  text message;
  if (spelled == "this")
    message
        << "Must call super constructor in derived class before accessing 'this' or returning from derived constructor";
  else if (!follows(m, rules::names_dead_zone))
    message << spelled << " is not defined";
  else
    message << "Cannot access '" << spelled << "' before initialization";
  throw_error(m, "ReferenceError", message);
}

constexpr void load(machine& m, int place, int name) {
  *m.top++ = variable(m, place, name, false);
  if (m.top[-1].is == kind::empty) throw_uninitialized(m, name);
}

constexpr void load_import(machine& m, int place, int name) {
  const value held = m.shared.file_operations->read_link(m, variable(m, place, name, false), name);
  *m.top++ = held;
}

constexpr void store(machine& m, int place, int name) {
  value& cell = variable(m, place, name, true);
  if (cell.is == kind::empty)
    throw_uninitialized(m, name);
  else
    cell = m.top[-1];
}

constexpr void initialize(machine& m, int place, int name) { variable(m, place, name, true) = *--m.top; }

constexpr void initialize_this(machine& m, int place, int name) {
  if (variable(m, place, name, false).is != kind::empty) {
    throw_error(m, "ReferenceError", "Super constructor may only be called once");
    return;
  }
  initialize(m, place, name);
}

/// What a busy-wait stores depends on how often it went round.
constexpr void forget_spun_value(machine& m) {
  const value stored = m.top[-1];
  const bool is_reading = is_unknown(m, stored, unknown_kind::time) || stored.is == kind::object;
  if (m.spinning != none && !is_reading)
    m.top[-1] = unknown_of(m, is_number(stored) ? unknown_kind::number : unknown_kind::data);
}

constexpr void store_spun(machine& m, int place, int name) {
  forget_spun_value(m);
  store(m, place, name);
}

/// The constant is the program's even in a frame of the library, as in the setter of a page's global.
constexpr void store_constant(machine& m, int place, int name) {
  if (variable(m, place, name, false).is == kind::empty)
    throw_uninitialized(m, name);
  else if (!m.failing)
    m.throw_value(engine_error(m, "TypeError", "Assignment to constant variable.", true));
}

constexpr void throw_undeclared(machine& m, int name) {
  throw_error(m, "ReferenceError", text{} << m.strings[name] << " is not defined");
}

constexpr value holder_of_global(machine& m, key name) {
  const int scope = m.shared.global_scope == none ? none : builtin_object(m, m.shared.global_scope);
  return scope != none && own_property(m, scope, name).held.is != kind::empty ? value{kind::object, scope}
                                                                              : global_object(m);
}

constexpr void load_global(machine& m, int under_typeof, int name) {
  const key sought = m.strings.entries.items[name].as_key;
  const value global = holder_of_global(m, sought);
  value found = find_inherited(m, global.ref, sought).held;
  if (found.is == kind::accessor) found = javascript::get(m, global, sought);
  if (found.is == kind::empty && !m.failing && m.loop.host.family == engine::host_family::node &&
      !m.shared.is_module && (!m.shared.has_files || m.place() / place_columns <= m.shared.entry_lines))
    found = find_inherited(m, builtin_object(m, "%commonjs").ref, sought).held;
  if (found.is == kind::empty && under_typeof == 0) throw_undeclared(m, name);
  *m.top++ = found.is == kind::empty ? value{} : found;
}

constexpr void store_global(machine& m, int strict, int name) {
  const key sought = m.strings.entries.items[name].as_key;
  const value global = holder_of_global(m, sought);
  if (strict != 0) {
    load_global(m, 0, name);
    --m.top;
  }
  forget_spun_value(m);
  javascript::set(m, global, sought, m.top[-1], global, strict != 0);
}

constexpr void load_library(machine& m, int is_intrinsic, int name) {
  const int owner = is_intrinsic > 0 ? m.shared.intrinsics() : m.objects[global_object(m).ref].builtin;
  const int id = find_member(m, owner, m.strings.entries.items[name].as_key);
  if (id < 0 && is_intrinsic != none)
    m.refuse(text{} << "a built-in needs " << (is_intrinsic > 0 ? "%" : "") << m.strings[name]
                    << ", which tickwise lacks on this host");
  const value found = id < 0 ? value{} : member_value(m, id);
  *m.top++ = found;
}

constexpr void argument(machine& m, int index, int with_rest) {
  const frame& now = m.frames.back();
  if (with_rest == 0) {
    *m.top++ = index < now.count ? m.stack.items[now.base + 2 + index] : value{};
    return;
  }
  *m.top++ = m.new_array();
  for (int i = index; i < now.count; ++i) m.append(m.top[-1], m.stack.items[now.base + 2 + i]);
}

constexpr void enter_scope(machine& m, int layout, int /*unused*/) {
  javascript::enter_scope(m, m.shared.code.layouts.items[layout]);
}

constexpr void leave_scope(machine& m, int /*unused*/, int /*unused*/) {
  if (m.scope >= m.pinned) m.cells.size = m.scope;
  m.scope = m.cells.items[m.scope].ref;
}

constexpr void renew_scope(machine& m, int /*unused*/, int /*unused*/) {
  if (m.scope >= m.pinned) return;
  const int copy = m.cells.size;
  const int count = m.variable_count(m.scope);
  for (int i = 0; i < first_variable + count; ++i) m.cells.push(m.cells.items[m.scope + i]);
  // A closure may have written to the variables that are copied.
  for (int i = 0; m.hears_reads && i < count; ++i)
    m.report({kind::scope, m.scope}, static_cast<key>(i) + first_variable, access_mode::read,
             m.strings.intern("a loop's variable"));
  m.cells.items[copy + 1] = {static_cast<value_kind>(m.event), m.serials++};
  m.charge(price::item * (m.cells.size - copy));
  m.scope = copy;
}

/// Replaces an array on the stack with its elements, and returns how many.
constexpr int spread(machine& m) {
  const value list = *--m.top;
  const int count = m.length_of(list);
  constexpr int most_arguments = 65'535;  // they go on V8's stack, which overflows at about twice as many
  if (count > most_arguments) m.refuse_unsupported("a call with more than 65,535 arguments");
  if (!m.goes_on(16LL * count)) return 0;
  m.reserve_stack(count);
  for (int i = 0; i < count; ++i)
    *m.top++ = m.element(list, i).is == kind::empty ? value{} : m.element(list, i);
  return count;
}

constexpr void call(machine& m, int count, int span) {
  if (m.spinning != none) check_spun_call(m, m.top[count == none ? -3 : -2 - count]);
  if (count == none) count = spread(m);
  if (!m.failing) begin_call(m, count, {}, span);
}

constexpr void construct(machine& m, int count, int span) {
  if (m.spinning != none) check_spun_call(m, m.top[count == none ? -3 : -2 - count]);
  if (count == none) count = spread(m);
  if (m.failing) return;
  const value new_target = m.top[-1 - count];
  m.top[-1 - count] = {};
  begin_call(m, count, new_target.is == kind::undefined ? null : new_target, span);
}

constexpr void finish(machine& m, int /*unused*/, int /*unused*/) {
  if (m.frames.items[m.frames.size - 1].is == frame_kind::call)
    pop_frame(m, m.top[-1]);
  else
    finish_frame(m, m.top[-1]);
}

constexpr void throw_value(machine& m, int how, int /*unused*/) {
  const int earlier_site = m.thrown_site;
  const bool first_wins = static_cast<throw_kind>(how) == throw_kind::after_closing &&
                          (m.top[-4].is != kind::returning || m.top[-1].is == kind::empty);
  m.throw_value(m.top[first_wins ? -4 : -1]);
  if (static_cast<throw_kind>(how) != throw_kind::fresh) m.thrown_site = earlier_site;
}

constexpr void suspend(machine& m, int state, int /*unused*/) {
  javascript::suspend(m, static_cast<coroutine_state>(state), *--m.top);
}

constexpr void jump(machine& m, int target, int /*unused*/) { m.address = target; }

constexpr void repeat(machine& m, int target, int is_own) {
  m.address = target, ++m.work.operations, m.work.rounds += is_own;
}

constexpr void jump_if(machine& m, int target, int truth) {
  const value test = *--m.top;
  const bool holds = test.is == kind::boolean ? test.ref != 0 : to_boolean(m, test);
  if (holds == (truth != 0) && !m.failing) m.address = target;
}

constexpr bool is_missing(machine& m, value v, value_kind up_to) {
  if (is_unknown(m, v, unknown_kind::data)) {
    refuse_unknown(m, v, "a branch");
    return false;
  }
  return v.is <= up_to;
}

constexpr void jump_or_pop(machine& m, int target, int test) {
  const auto how = static_cast<shortcut>(test);
  const bool jumps =
      how <= shortcut::truthy
          ? to_boolean(m, m.top[-1]) == (how == shortcut::truthy)
          : !is_missing(m, m.top[-1], how == shortcut::not_nullish ? kind::null : kind::undefined);
  if (jumps)
    m.address = target;
  else
    --m.top;
}

constexpr void skip_chain(machine& m, int target, int count) {
  if (is_missing(m, m.top[-count], kind::null)) {
    m.top -= count;
    *m.top++ = {};
    m.address = target;
  }
}

constexpr void try_begin(machine& m, int target, int is) {
  *m.top++ = {kind::scope, m.scope};
  *m.top++ = {static_cast<value_kind>(is), target};
}
constexpr void run_finally(machine& m, int target, int /*unused*/) {
  *m.top++ = {kind::address, m.address};
  m.address = target;
}
constexpr void end_finally(machine& m, int /*unused*/, int /*unused*/) { m.address = (--m.top)->ref; }

constexpr void unary(machine& m, token_kind sign, int /*unused*/) {
  if (sign == tok::increment && m.top[-1].is == kind::integer && m.top[-1].ref < 0x7ffffffe) {
    ++m.top[-1].ref;
    return;
  }
  m.charge(price::character);
  const value result = unary_operation(m, sign, m.top[-1]);
  m.top[-1] = result;
}

/// For one that takes no shortcut.
inline constexpr int steps_of_an_operator = 80;

[[gnu::noinline]] constexpr value slow_binary(machine& m, token_kind sign, int test, value left,
                                              value right) {
  m.charge(price::item);
  if (test != 0) {
    m.charge(price::entry);
    left = to_primitive(m, left, "number");
    right = to_primitive(m, right, "number");
    if (const value outcome = stride(m, sign, test, left, right); outcome.is == kind::boolean) return outcome;
  }
  if (left.is == kind::integer && right.is == kind::integer && sign > tok::power &&
      sign <= tok::shift_unsigned)
    return bitwise(sign, static_cast<unsigned>(left.ref), static_cast<unsigned>(right.ref));
  if (sign == tok::in && plain_element(m, right, left) != nullptr && !m.hears_reads) return boolean(true);
  if ((sign == tok::identical || sign == tok::not_identical) && left.is < kind::unknown &&
      right.is < kind::unknown)
    return boolean(is_strictly_equal(m, left, right) == (sign == tok::identical));
  return m.charge(steps_of_an_operator), binary_operation(m, sign, left, right);
}

/// Which of `<  >  <=  >=  ==  !=  ===  !==` hold, from the lowest bit up.
enum holds : int { when_less = 0b10100101, when_greater = 0b10101010, when_equal = 0b01011100 };

/// Small integers take no call. A marked loop leaves that path only while a stride is worth taking.
constexpr void binary(machine& m, token_kind sign, int test) {
  constexpr long long not_small = 1LL << 31;
  const value right = *--m.top, left = m.top[-1];
  const long long x = left.ref, y = right.ref;

  if (left.is == kind::integer && right.is == kind::integer &&
      (test == 0 || (m.spinning == none &&
                     y - x < (test == only_counts ? fewest_empty_rounds : fewest_computing_rounds)))) {
    if (const int bit = sign - tok::less; bit >= 0 && sign < tok::plus) {
      m.top[-1] = {kind::boolean, (x < y ? when_less : x > y ? when_greater : when_equal) >> bit & 1};
      return;
    }
    const long long exact = sign == tok::plus        ? x + y
                            : sign == tok::minus     ? x - y
                            : x <= 0 || y <= 0       ? not_small
                            : sign == tok::times     ? x * y
                            : sign == tok::remainder ? x % y
                                                     : not_small;
    if (exact > -not_small && exact < not_small) {
      m.top[-1].ref = static_cast<int>(exact);
      return;
    }
  }
  const value result = slow_binary(m, sign, test, left, right);
  m.top[-1] = result;
}

constexpr void refuse(machine& m, int /*unused*/, int what) { m.refuse_unsupported(m.strings[what]); }

}  // namespace tickwise::javascript::instructions
