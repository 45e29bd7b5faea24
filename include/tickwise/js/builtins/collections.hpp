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

inline constexpr member map_statics[] = {
    {"()", "function (entries = null) { return %new_collection('Map', new.target, entries, true); }"},
    {"groupBy", R"js(function (items, keyOf) {
  const groups = new Map();
  let i = 0;
  for (const item of items) {
    const key = keyOf(item, i++);
    %table_set(groups.%table, key, %push(%table_get(groups.%table, key) ?? [], item));
  }
  return groups;
})js"}};

inline constexpr member map_methods[] = {
    {"get", "function (key) { return %table_get(%table(this, 'Map'), key); }"},
    {"set", "function (key, value) { %table_set(%table(this, 'Map'), key, value); return this; }"},
    {"has", "function (key) { return %table_position(%table(this, 'Map').index, key) >= 0; }"},
    {"delete", "function (key) { return %table_delete(%table(this, 'Map'), key); }"},
    {"clear", "function () { %table_clear(%table(this, 'Map')); }"},
    getter("size", "function () { return %table(this, 'Map').size; }"),
    {"forEach",
     "function (f, self = undefined) { %table_each(%table(this, 'Map'), %callable(f), self, this); }"},
    {"keys", "function () { return %table_iterator(%table(this, 'Map'), 'keys'); }"},
    {"values", "function () { return %table_iterator(%table(this, 'Map'), 'values'); }"},
    {"entries", "function () { return %table_iterator(%table(this, 'Map'), 'entries'); }"},
    {"@@iterator", "%builtin('Map.prototype').entries"},
    {"@@toStringTag", "'Map'"}};

inline constexpr member set_statics[] = {
    {"()", "function (items = null) { return %new_collection('Set', new.target, items, false); }"}};

inline constexpr member set_methods[] = {
    {"add", "function (item) { %table_set(%table(this, 'Set'), item, item === 0 ? 0 : item); return this; }"},
    {"has", "function (item) { return %table_position(%table(this, 'Set').index, item) >= 0; }"},
    {"delete", "function (item) { return %table_delete(%table(this, 'Set'), item); }"},
    {"clear", "function () { %table_clear(%table(this, 'Set')); }"},
    getter("size", "function () { return %table(this, 'Set').size; }"),
    {"forEach",
     "function (f, self = undefined) { %table_each(%table(this, 'Set'), %callable(f), self, this); }"},
    {"values", "function () { return %table_iterator(%table(this, 'Set'), 'values'); }"},
    {"entries", "function () { return %table_iterator(%table(this, 'Set'), 'entries'); }"},
    {"keys", "%builtin('Set.prototype').values"},
    {"@@iterator", "%builtin('Set.prototype').values"},
    {"@@toStringTag", "'Set'"}};

inline constexpr member weak_map_statics[] = {
    {"()", "function (entries = null) { return %new_collection('WeakMap', new.target, entries, true); }"}};

inline constexpr member weak_map_methods[] = {
    {"get", "function (key) { return %table_get(%table(this, 'WeakMap'), key); }"},
    {"set",
     R"js(function (key, value) {
  %table_set(%table(this, 'WeakMap'), %weak_key(key, 'as weak map key'), value);
  return this;
})js"},
    {"has", "function (key) { return %table_position(%table(this, 'WeakMap').index, key) >= 0; }"},
    {"delete", "function (key) { return %table_delete(%table(this, 'WeakMap'), key); }"},
    {"@@toStringTag", "'WeakMap'"}};

inline constexpr member weak_set_statics[] = {
    {"()", "function (items = null) { return %new_collection('WeakSet', new.target, items, false); }"}};

inline constexpr member weak_set_methods[] = {
    {"add",
     "function (item) { %table_set(%table(this, 'WeakSet'), %weak_key(item, 'in weak set')); return this; }"},
    {"has", "function (item) { return %table_position(%table(this, 'WeakSet').index, item) >= 0; }"},
    {"delete", "function (item) { return %table_delete(%table(this, 'WeakSet'), item); }"},
    {"@@toStringTag", "'WeakSet'"}};

inline constexpr member map_iterator_methods[] = {
    {"next", "function () { return %table_next(this.%cursor); }"}, {"@@toStringTag", "'Map Iterator'"}};
inline constexpr member set_iterator_methods[] = {
    {"next", "function () { return %table_next(this.%cursor); }"}, {"@@toStringTag", "'Set Iterator'"}};

inline constexpr member collection_helpers[] = {
    {"table_position", table_position},
    {"gone", "{}"},
    {"new_collection", R"js(function (kind, target, items, hasPairs) {
  if (!target) throw %engine_error('TypeError', `Constructor ${kind} requires 'new'`);
  const made = { __proto__: target.prototype, %table: { kind, keys: [], values: [], index: {}, size: 0 } };
  if (items !== null) %fill_collection(made, hasPairs ? made.set : made.add, items, hasPairs);
  return made;
})js"},
    {"fill_collection", R"js(function (made, add, items, hasPairs) {
  for (const item of items)
    if (!hasPairs) %call(add, made, item);
    else if (%is_object(item)) %call(add, made, item[0], item[1]);
    else throw %engine_error('TypeError', `Iterator value ${%brief(item)} is not an entry object`);
})js"},
    {"table",
     "function (owner, kind) { return owner.%table?.kind === kind ? owner.%table : %wrong_receiver(); }"},
    {"weak_key", R"js(function (key, use) {
  if (%is_object(key)) return key;
  if (%is_unknown(key) || typeof key === 'symbol') %refuse('this key in a weak collection');
  throw %engine_error('TypeError', `Invalid value used ${use}`);
})js"},
    {"table_get", R"js(function (table, key) {
  const at = %table_position(table.index, key);
  if (at >= 0) return table.values[at];
})js"},
    {"table_set", R"js(function (table, key, value) {
  const at = %table_position(table.index, key);
  if (at >= 0) return table.values[at] = value;
  %table_position(table.index, key, table.keys.length);
  %push(table.keys, key === 0 ? 0 : key);
  %push(table.values, value);
  table.size++;
})js"},
    {"table_delete", R"js(function (table, key) {
  const at = %table_position(table.index, key);
  if (!(at >= 0)) return false;
  %table_position(table.index, key, -1);
  table.keys[at] = table.values[at] = %gone;
  table.size--;
  return true;
})js"},
    {"table_clear",
     "function (table) { for (let i = 0; table.size; i++) %table_delete(table, table.keys[i]); }"},
    {"table_each", R"js(function ({ keys, values }, f, self, owner) {
  for (let i = 0; i < keys.length; i++) if (keys[i] !== %gone) %call(f, self, values[i], keys[i], owner);
})js"},
    {"table_iterator", R"js(function (table, part) {
  return { __proto__: %builtin(table.kind + 'Iterator.prototype'), %cursor: { table, part, at: 0 } };
})js"},
    {"table_next", R"js(function (cursor) {
  const { table, part } = cursor;
  while (cursor.at < table.keys.length) {
    const at = cursor.at++, key = table.keys[at];
    if (key !== %gone)
      return %iterator_result(part === 'entries' ? [key, table.values[at]] : table[part][at], false);
  }
  cursor.at = Infinity;
  return %iterator_result(undefined, true);
})js"}};

}  // namespace tickwise::javascript::library
