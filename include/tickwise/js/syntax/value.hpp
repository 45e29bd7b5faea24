#pragma once

#include <tickwise/js/number/arithmetic.hpp>
#include <tickwise/js/syntax/string_table.hpp>

namespace tickwise::javascript {

/// Plain numbers, because Clang takes longer over each comparison of enumerations than over a whole
/// statement.
// clang-format off
using value_kind = unsigned;

namespace kind {
inline constexpr value_kind
  undefined = 0,
  null = 1,
  boolean = 2,
  integer = 3,  // every number that fits an int, except -0
  string = 4,   // an id in the string table, or among the heap's long strings
  symbol = 5,   // the string id of its description is in `machine::symbols`
  bigint = 6,   // the lasting string of its decimal digits
  object = 7,
  unknown = 8,  // what the model cannot know: an index in `machine::unknowns`
  // Programs never see the rest.
  timer_handle = 9,  // this and the next two: the id of an `engine::handle`
  task_handle = 10,
  request_handle = 11,
  private_name = 12,  // `#name`, made like a symbol
  slot = 13,          // `object.%name` in library source
  empty = 14,         // a hole, a deleted property or a variable in its dead zone
  accessor = 15,      // two cells, the getter and the setter
  alias = 16,         // a browser's global property that is a script's variable: its index in `bytecode::globals`.
  // In `arguments`, the cell of the parameter that an element stands for
  returning = 17,     // thrown to end a generator: two cells, the first of which is its result
  wording = 18,       // the message of an engine's error, before it is read: V8's string, or none
  continuation = 19,  // a coroutine, as the handler of the promise that it awaits
  scope = 20,
  promise_record = 21,  // this and the next two are only met by a walk of the heap
  reaction = 22,
  adoption = 23,
  address = 24,  // in the bytecode
  handler = 25,  // the address that catches a throw, with its scope just below it on the stack
  cleanup = 26,  // a handler that a generator's `return` passes through as well
  real = 27;     // this and all above it: the upper half of a double, offset so that the kinds above are NaNs
}  // namespace kind
// clang-format on

/// Any JavaScript value; `value{}` is undefined. Equal fields mean the same value, as for `Object.is`, but
/// equal long strings may have different ids.
struct value {
  value_kind is;
  int ref;

  friend constexpr bool operator==(value a, value b) { return a.is == b.is && a.ref == b.ref; }
};

inline constexpr unsigned real_offset = 0x70000;
inline constexpr value undefined{}, null{kind::null, 0}, empty{kind::empty, 0};
inline constexpr value not_a_number{value_kind{0x7ff80000 + real_offset}, 0};

constexpr value boolean(bool truth) { return {kind::boolean, truth ? 1 : 0}; }
constexpr value integer(int whole) { return {kind::integer, whole}; }
constexpr value object_value(int id) { return id == none ? null : value{kind::object, id}; }

constexpr value number_value(double x) {
  if (number::is_nan(x)) return not_a_number;
  const auto bits = __builtin_bit_cast(unsigned long long, x);
  if (x > -0x1p31 && x < 0x1p31 && static_cast<int>(x) == x && bits != 1ULL << 63)
    return integer(static_cast<int>(x));
  return {value_kind{static_cast<unsigned>(bits >> 32) + real_offset}, static_cast<int>(bits)};
}

constexpr bool is_number(value v) { return v.is == kind::integer || v.is >= kind::real; }
constexpr bool is_nullish(value v) { return v.is <= kind::null; }

/// `v` must be a number.
constexpr double number_of(value v) {
  if (v.is == kind::integer) return v.ref;
  const unsigned long long upper = static_cast<unsigned>(v.is) - real_offset;
  return __builtin_bit_cast(double, upper << 32 | static_cast<unsigned>(v.ref));
}

}  // namespace tickwise::javascript
