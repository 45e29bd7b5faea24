#pragma once

#include <tickwise/js/builtins/reflection.hpp>

// Map, Set, WeakMap and WeakSet. Each keeps a `%table` of keys and values in insertion order. A deleted entry
// stays as `%gone`, so that iterators keep their places.

namespace tickwise::javascript::library {

/// `(index, key)` reads the position that an index holds for a key, and `(index, key, position)` writes it.
constexpr value table_position(machine& m, const arguments& args) {
  const value wanted = args[1];
  if (wanted.is == kind::unknown) return refuse_unknown(m, wanted, "a collection's key");
  engine::hasher identity;
  identity.add(identity_of(wanted == number_value(-0.0) ? integer(0) : wanted));
  m.charge(60);
  if (args.count > 2) define(m, args[0], identity.code | string_keys, args[2]);
  return own_value(m, args[0], identity.code | string_keys);
}

}  // namespace tickwise::javascript::library
