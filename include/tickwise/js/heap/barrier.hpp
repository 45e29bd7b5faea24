#pragma once

#include <tickwise/js/heap/object.hpp>
#include <tickwise/loop/driver.hpp>

// What the heap tells of each read and write. They all pass `heap::report`, before they take effect.

namespace tickwise::javascript {

/// Besides adding an integer with the result unused, `add` is lengthening an array by assigning past its end,
/// and gaining or losing an index.
using access_mode = engine::access_kind;

/// The parts of an object that are no property. An array's length is `keys::length`.
namespace parts {

inline constexpr key base = 4ULL << 32;
inline constexpr key key_set = base;       // its keys, or a collection's, and their order
inline constexpr key shape = base + 1;     // its prototype, and whether it is extensible
inline constexpr key progress = base + 2;  // of a generator, an iterator or a pair of resolving functions
inline constexpr key as_entry = base + 3;  // what collections hold under this object
/// A collection's entries under anything but an index, a string or an object.
inline constexpr key other_entries = base + 4;
/// Its entries under objects. Each is told apart by `as_entry`, so this one is only ever added to.
inline constexpr key object_entries = base + 5;
/// The arrivals at a join.
inline constexpr key inputs = base + 6;
/// How many entries a collection has.
inline constexpr key count = base + 7;

}  // namespace parts

struct access {
  stamp holder;  // the object or the scope
  key name;      // a property, an element, a collection's entry, one of the `parts`, or a variable's cell
  int variable;  // a variable's name in the string table, or none for a part of an object
  access_mode mode;
};

/// The same as the search knows it.
constexpr engine::place place_of(stamp holder, key name) {
  return {(holder.maker == always_there ? 1LL << 32 : 0) | static_cast<unsigned>(holder.serial), name};
}
constexpr stamp holder_of(engine::place where) {
  return {where.holder >> 32 != 0 ? always_there : 0, static_cast<int>(where.holder)};
}

/// Hears of every access to what the heap's current `event` has not made. It must leave the heap alone.
struct access_listener {
  constexpr virtual void note(const access& made) = 0;

 protected:
  constexpr ~access_listener() = default;
};

/// While one is set, the heap keeps a journal of the older objects and scopes that are written to.
struct effect_watch {
  int first_own = none;  // the serial from which on writes are no effects
  int first_entry = 0;   // in the journal
};

struct journal_entry {
  value holder;
  hash_code before;
};

}  // namespace tickwise::javascript
