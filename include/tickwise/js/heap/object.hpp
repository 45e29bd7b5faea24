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

using object_flag = int;
inline constexpr object_flag not_extensible = 1;
inline constexpr object_flag sealed_elements = 2;
inline constexpr object_flag frozen_elements = 4;
inline constexpr object_flag never_constructs = 8;
/// This and the next have internal methods in library source: see `ask_exotic`.
inline constexpr object_flag is_proxy = 16;
inline constexpr object_flag is_typed_array = 32;
/// An element with attributes of its own is a hole, and a property besides.
inline constexpr object_flag odd_elements = 64;
inline constexpr object_flag fixed_length = 128;
/// A function has been given its `length`, `name` and `prototype`.
inline constexpr object_flag furnished = 256;
/// Since it was made; kept up to date for built-ins and functions.
inline constexpr object_flag altered = 512;
/// The bits from here up count its properties.
inline constexpr object_flag one_property = 1024;

/// The prototype that is usual for an object's kind, which need not have been made yet.
inline constexpr int usual_prototype = -2;
/// That of a proxy, which has to be asked.
inline constexpr int trapped_prototype = -3;
/// That of a built-in object, until it is first asked for.
inline constexpr int unmade_prototype = -4;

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

using attribute = int;
inline constexpr attribute writable = 1;
inline constexpr attribute enumerable = 2;
inline constexpr attribute configurable = 4;
inline constexpr attribute not_enumerable = 5;
inline constexpr attribute all_attributes = 7;
/// Made on first use and unchanged since, so the state is the same without it.
inline constexpr attribute as_given = 8;
/// No property, but the exotic object that has to be asked about it.
inline constexpr attribute intercepted = 16;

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
