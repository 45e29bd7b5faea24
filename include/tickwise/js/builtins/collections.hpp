#pragma once

#include <tickwise/js/machine/frames.hpp>

// Map, Set, WeakMap and WeakSet, and their iterators. A `Kind` is a sum of `collection_kind`s.

namespace tickwise::javascript::library {

enum cursor_part : int { gives_keys, gives_values, gives_entries };

constexpr value wrong_receiver(machine& m) {
  return throw_misuse(m, "Method called on an incompatible value");
}

constexpr bool is_collection(machine& m, value v, int sort) {
  if (m.is(v, object_kind::collection) && m.objects.items[v.ref].b == sort) return true;
  wrong_receiver(m);
  return false;
}

constexpr table& table_of(machine& m, value collection) {
  return m.tables.items[m.objects.items[collection.ref].a];
}

/// The one value that stands for all that are the same key (SameValueZero).
constexpr value entry_key(machine& m, value v) {
  if (v.is == kind::string) return {kind::string, m.interned(v)};
  if (v.is == kind::unknown)
    return has_identity(m, v) ? identity_as_key(m, v) : refuse_unknown(m, v, "a collection's key");
  return v.is >= kind::real && v == number_value(-0.0) ? integer(0) : v;
}

constexpr void report_entry(machine& m, value collection, value name, access_mode mode) {
  // The watch for effects must hear of the collection itself.
  if (name.is == kind::object && m.hears_reads) m.touch(name.ref, parts::as_entry, mode);
  if (name.is == kind::object && mode == access_mode::read) return;
  m.touch(collection.ref,
          name.is == kind::string                     ? m.strings.entries[name.ref].as_key
          : name.is == kind::integer && name.ref >= 0 ? static_cast<key>(name.ref)
          : name.is == kind::object                   ? parts::object_entries
                                                      : parts::other_entries,
          name.is == kind::object ? access_mode::add : mode);
}

/// Where the entry is, or none.
constexpr int find_entry(machine& m, value collection, value name) {
  if (m.hears_reads) report_entry(m, collection, name, access_mode::read);
  return table_of(m, collection).find(name);
}

/// Nothing can list a weak collection's keys. The order of any other's depends on that of the insertions.
constexpr void report_change(machine& m, value collection, value name, access_mode to_keys) {
  report_entry(m, collection, name, access_mode::write);
  if (to_keys != access_mode::read && (m.objects[collection.ref].b & is_weak) == 0) {
    m.touch(collection.ref, parts::count, access_mode::add);
    m.touch(collection.ref, parts::key_set, to_keys == access_mode::write ? access_mode::insert : to_keys);
  }
}

constexpr void put_entry(machine& m, value collection, value given, value held) {
  const value name = entry_key(m, given);
  if (m.failing) return;
  table& all = table_of(m, collection);
  const int at = all.find(name);
  const bool is_map = (m.objects.items[collection.ref].b & is_set) == 0;
  if (m.hears_writes) report_change(m, collection, name, at == none ? access_mode::write : access_mode::read);
  if (at != none) return static_cast<void>(all.entries.items[at].held = is_map ? held : name);
  const long long before = all.bytes();
  all.add(name, is_map ? held : name);
  m.table_bytes += all.bytes() - before;
}

constexpr void remove_entry(machine& m, value collection, int at) {
  table& all = table_of(m, collection);
  if (m.hears_writes) report_change(m, collection, all.entries.items[at].name, access_mode::add);
  all.remove(at);
}

/// `%new_collection(prototype, kind)`.
constexpr value new_collection(machine& m, const arguments& args) {
  m.table_bytes += table{}.bytes();
  return m.new_object(object_kind::collection, args[0].is == kind::object ? args[0].ref : usual_prototype,
                      m.tables.add({}), args[1].ref);
}

/// The `Kind` of a collection , or undefined.
constexpr value kind_of_collection(machine& m, const arguments& args) {
  return m.is(args[0], object_kind::collection) ? integer(m.objects[args[0].ref].b) : value{};
}

template <int Kind>
constexpr value collection_get(machine& m, const arguments& args) {
  const int at = is_collection(m, args.self, Kind) ? find_entry(m, args.self, entry_key(m, args[0])) : none;
  return at == none ? value{} : table_of(m, args.self).entries.items[at].held;
}

template <int Kind>
constexpr value collection_has(machine& m, const arguments& args) {
  return boolean(is_collection(m, args.self, Kind) &&
                 find_entry(m, args.self, entry_key(m, args[0])) != none);
}

/// `set` or `add`.
template <int Kind>
constexpr value collection_put(machine& m, const arguments& args) {
  if (!is_collection(m, args.self, Kind)) return {};
  if ((Kind & is_weak) != 0 && args[0].is != kind::object)
    invoke(m, intrinsic(m, "check_weak_key"), {}, args[0], integer(Kind));
  if (m.failing) return {};
  put_entry(m, args.self, args[0], args[1]);
  return args.self;
}

template <int Kind>
constexpr value collection_delete(machine& m, const arguments& args) {
  const int at = is_collection(m, args.self, Kind) ? find_entry(m, args.self, entry_key(m, args[0])) : none;
  if (at != none && !m.failing) remove_entry(m, args.self, at);
  return boolean(at != none);
}

template <int Kind>
constexpr value collection_size(machine& m, const arguments& args) {
  if (!is_collection(m, args.self, Kind)) return {};
  m.touch(args.self.ref, parts::count);
  return integer(table_of(m, args.self).count);
}

template <int Kind>
constexpr value collection_clear(machine& m, const arguments& args) {
  if (!is_collection(m, args.self, Kind)) return {};
  m.touch(args.self.ref, parts::key_set, access_mode::write);
  while (table_of(m, args.self).count > 0 && m.goes_on())
    remove_entry(m, args.self, table_of(m, args.self).seek(0));
  return {};
}

/// A cursor's third field is its `cursor_part` times two, plus one over a Set.
constexpr value new_cursor(machine& m, value collection, int sort, int part) {
  if (!is_collection(m, collection, sort)) return {};
  const value prototype =
      builtin_object(m, sort == is_set ? "SetIterator.prototype" : "MapIterator.prototype");
  return m.new_object(object_kind::cursor, prototype.ref, collection.ref, 0, 2 * part + sort);
}

template <int Kind, int Part>
constexpr value collection_iterator(machine& m, const arguments& args) {
  return new_cursor(m, args.self, Kind, Part);
}

constexpr value cursor_next(machine& m, const arguments& args) {
  if (!m.is(args.self, object_kind::cursor)) return wrong_receiver(m);
  const object it = m.objects.items[args.self.ref];
  m.touch(args.self.ref, parts::progress, access_mode::write);
  if (it.a == none) return iterator_result(m, {}, true);
  const value collection{kind::object, it.a};
  m.touch(it.a, parts::key_set);
  const table& all = table_of(m, collection);
  const int from = it.b, at = all.seek(from);
  if (at == all.entries.size) return m.objects.items[args.self.ref].a = none, iterator_result(m, {}, true);
  table::entry found = all.entries.items[at];
  if (m.hears_reads && it.c / 2 != gives_keys) report_entry(m, collection, found.name, access_mode::read);
  m.objects.items[args.self.ref].b = found.order + 1;
  m.charge(price::word * (found.order - from < at ? found.order - from : at));
  found.name = from_key(m, found.name);
  if (it.c % 2 == is_set) found.held = found.name;
  if (it.c / 2 != gives_entries)
    return iterator_result(m, it.c / 2 == gives_keys ? found.name : found.held, false);
  const value pair = m.new_array();
  m.append(pair, found.name), m.append(pair, found.held);
  return iterator_result(m, pair, false);
}

/// `%copy_cursor(value)`: an iterator that gives what this one has left, with that third field in the slot
/// `%part`. Undefined for anything else.
constexpr value copy_cursor(machine& m, const arguments& args) {
  if (!m.is(args[0], object_kind::cursor)) return {};
  m.touch(args[0].ref, parts::progress);
  const object it = m.objects[args[0].ref];
  const value copy = m.new_object(it.is, it.prototype, it.a, it.b, it.c);
  set_slot(m, copy, "part", integer(it.c));
  return copy;
}

}  // namespace tickwise::javascript::library
