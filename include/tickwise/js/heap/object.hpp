#pragma once

#include <tickwise/js/syntax/bytecode.hpp>

// The records of a heap. They refer to each other by index, so a heap is copied and frozen as plain vectors.

namespace tickwise::javascript {

/// Each kind says what it keeps in an object's fields a, b and c.
enum class object_kind : int {
  ordinary,
  array,      // its first cell, its length and its capacity
  arguments,  // the same
  coroutine,  // the same, for its saved stack
  error,
  promise,     // its record
  wrapper,     // of a primitive: its kind and its ref
  collection,  // its table, and its `collection_kind`
  cursor,      // over a collection: that object or none at the end, the next entry's order, and what it gives
  join,        // of a `Promise.all`: how many inputs it waits for, the array of results, and what gets that
  closure,     // its code, its scope and its home object; this kind and those below can be called
  native,      // its member
  resolver,    // its promise's record, then for `resolve` none and whether it is spent, for `reject` its
               // `resolve`
};

/// A coroutine's first elements. Its operands follow.
enum coroutine_field : int { its_state, its_address, its_scope, its_function, its_promise, its_operands };

enum collection_kind : int { is_set = 1, is_weak = 2 };

enum object_flag : int {
  not_extensible = 1,
  sealed_elements = 2,
  frozen_elements = 4,
  never_constructs = 8,
  is_proxy = 16,  // this and the next have internal methods in library source: see `ask_exotic`
  is_typed_array = 32,
  odd_elements = 64,  // an element with attributes of its own is a hole, and a property besides
  fixed_length = 128,
  furnished = 256,      // a function has been given its `length`, `name` and `prototype`
  altered = 512,        // since it was made; kept up to date for built-ins and functions
  one_property = 1024,  // the bits from here up count its properties
};

/// The prototype that is usual for an object's kind, which need not have been made yet.
inline constexpr int usual_prototype = -2;
/// That of a proxy, which has to be asked.
inline constexpr int trapped_prototype = -3;

/// When an object or a scope was made.
struct stamp {
  int maker;   // the heap's `event` at the time, or `always_there`
  int serial;  // it counts up, and is never reused. A built-in object's is negative, and the same in every
               // run
};

/// The maker of what the host provides, although a run makes it only when the program reaches it.
inline constexpr int always_there = -1;
/// Further ones count down. The numbers above it have other meanings in a fingerprint.
inline constexpr int first_builtin_serial = -3;

struct object {
  object_kind is;
  int prototype;
  int newest_property;
  int flags;
  int builtin;  // whose tables hold more of its properties
  int a, b, c;
  stamp made;
};

enum attribute : int {
  writable = 1,
  enumerable = 2,
  configurable = 4,
  not_enumerable = 5,
  all_attributes = 7,
  as_given = 8,      // made on first use and unchanged since, so the state is the same without it
  intercepted = 16,  // no property, but the exotic object that has to be asked about it
};

struct property {
  key name;
  value held;  // `empty` once it is deleted
  int attributes;
  int older;
};

constexpr bool has_elements(const object& holder) {
  return holder.is == object_kind::array || holder.is == object_kind::arguments;
}

/// A value as one word. For all but long strings it is equal where `Object.is` holds.
constexpr long long identity_of(value v) {
  return static_cast<long long>(static_cast<hash_code>(v.is) << 32 | static_cast<unsigned>(v.ref));
}

}  // namespace tickwise::javascript
