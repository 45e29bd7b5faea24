#pragma once

#include <tickwise/js/syntax/value.hpp>

namespace tickwise::javascript {

/// Each kind says what it keeps in an object's fields a, b and c.
enum class object_kind : int {
  ordinary,
  array,      // its first cell, its length and its capacity
  arguments,  // the same
  coroutine,  // the same, for its saved stack
  error,
  promise,   // its record
  wrapper,   // of a primitive: its kind and its ref
  closure,   // its code, its scope and its home object; this kind and those below can be called
  native,    // its member
  resolver,  // its promise's record, the cell of its "already resolved" flag, and whether it rejects
};

enum object_flag : int {
  not_extensible = 1,
  sealed_elements = 2,
  frozen_elements = 4,
  furnished = 8,            // a function has been given its `length`, `name` and `prototype`
  mirrors_parameters = 16,  // a sloppy function's `arguments`
  one_property = 32,        // the bits from here up count its properties
};

/// The prototype that is usual for an object's kind, which need not have been made yet.
inline constexpr int usual_prototype = -2;

struct object {
  object_kind is;
  int prototype;
  int newest_property;
  int flags;
  int builtin;  // whose tables hold more of its properties
  int a, b, c;
};

enum attribute : int {
  writable = 1,
  enumerable = 2,
  configurable = 4,
  not_enumerable = 5,
  all_attributes = 7
};

struct property {
  key name;
  value held;  // `empty` once it is deleted
  int attributes;
  int older;
};

/// A run's objects and variables. Nothing is collected, except scopes that no closure can have seen.
class heap {
 public:
  vector<object> objects;
  vector<property> properties;
  vector<value> cells;  // scopes and elements
  vector<int> symbols;  // their descriptions
  int pinned = 0;       // the cells below this stay

  constexpr value new_object(object_kind is = object_kind::ordinary, int prototype = usual_prototype,
                             int a = 0, int b = 0, int c = 0) {
    if (objects.size == objects.capacity) objects.reserve(objects.size * 2 + 24);
    objects.items[objects.size] = {is, prototype, none, 0, none, a, b, c};
    return value{kind::object, objects.size++};
  }

  constexpr bool is(value v, object_kind sort) const {
    return v.is == kind::object && objects.items[v.ref].is == sort;
  }
  constexpr bool is_callable(value v) const {
    return v.is == kind::object && objects.items[v.ref].is >= object_kind::closure;
  }

  /// Lasting cells that hold `first` and `second`.
  constexpr int new_pair(value first, value second) {
    cells.push(first);
    pinned = cells.push(second) + 1;
    return pinned - 2;
  }

  /// The property that an object has already been given, or none.
  constexpr int find_property(int owner, key name) {
    if (objects.items[owner].flags >= many_properties) return by_name_[name + scatter(owner)];
    int at = objects.items[owner].newest_property;
    while (at != none && properties.items[at].name != name) at = properties.items[at].older;
    return at;
  }

  /// The object must not have the property.
  constexpr int add_property(int owner, key name, value held, int attributes = all_attributes) {
    object& holder = objects.items[owner];
    if (properties.size == properties.capacity) properties.reserve(properties.size * 2 + 16);
    properties.items[properties.size] = {name, held, attributes, holder.newest_property};
    holder.newest_property = properties.size++;
    if (holder.flags >= many_properties) {
      by_name_[name + scatter(owner)] = holder.newest_property;
    } else {
      holder.flags += one_property;
      if (holder.flags >= many_properties) index_properties(owner);
    }
    return holder.newest_property;
  }

  // Arrays. A hole is `empty`.

  constexpr value new_array() { return new_object(object_kind::array); }
  constexpr int length_of(value array) const { return objects.items[array.ref].b; }
  /// The reference lasts until anything is allocated.
  constexpr value& element(value array, int index) { return cells.items[objects.items[array.ref].a + index]; }

  constexpr void reserve_elements(value array, int capacity) {
    object& holder = objects.items[array.ref];
    if (capacity <= holder.c) return;
    if (cells.size + capacity > cells.capacity) cells.reserve(2 * cells.size + capacity + 48);
    for (int i = 0; i < capacity; ++i)
      cells.items[cells.size + i] = i < holder.b ? cells.items[holder.a + i] : empty;
    holder.a = cells.size;
    holder.c = capacity;
    pinned = cells.size += capacity;
  }

  constexpr void append(value array, value item) {
    object& holder = objects.items[array.ref];
    if (holder.b == holder.c) reserve_elements(array, holder.c * 2 + 2);
    cells.items[holder.a + holder.b++] = item;
  }

  constexpr long long bytes() const {
    return 32LL * objects.size + 56LL * properties.size + 8LL * cells.size;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(objects, properties, cells, symbols, pinned, by_name_);
  }

 private:
  static constexpr int many_properties = 24 * one_property;
  static constexpr hash_code scatter(int owner) {
    return static_cast<hash_code>(owner) * 0x9e3779b97f4a7c15ULL;
  }

  constexpr void index_properties(int owner) {
    for (int at = objects[owner].newest_property; at != none; at = properties[at].older)
      if (int& known = by_name_[properties[at].name + scatter(owner)]; known == none) known = at;
  }

  engine::index_map by_name_;
};

}  // namespace tickwise::javascript
