#pragma once

#include <tickwise/js/heap/barrier.hpp>
#include <tickwise/js/heap/long_strings.hpp>
#include <tickwise/js/heap/table.hpp>

namespace tickwise::javascript {

/// What a copy of a heap takes.
struct heap_contents {
  engine::pool<object> objects;
  vector<property> properties;
  engine::index_map by_name;  // the properties of objects that have many
  vector<value> cells;        // scopes, elements and pairs
  engine::pool<table> tables;
  long_strings long_texts;
  vector<int> symbols;  // their descriptions
  int pinned = 0;       // the cells below this stay
  long long table_bytes = 0;
  int event = 0;  // whoever listens numbers the running event, from 0 up
  int serials = 0;

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(objects, properties, by_name, cells, tables, long_texts, symbols, pinned, table_bytes, event,
          serials);
  }
};

/// A run's objects, variables and strings. Objects keep their ids for life; collector.hpp moves cells and
/// properties, but only between instructions. A scope that no closure can have seen is freed when it is left.
///
/// Whatever reads or writes for the program goes through the functions here, or calls `touch` itself.
/// Allocating charges its own steps.
class heap : public heap_contents {
 public:
  string_table& strings;
  long long& steps;
  int string_owner = strings.new_owner();
  unit_offsets offsets{};
  bool hears_reads = false, hears_writes = false;
  vector<journal_entry> journal;

  constexpr heap(string_table& interned, long long& spent)
      : heap_contents{}, strings(interned), steps(spent) {}

  // The barrier. A copy of a heap has no listener.

  /// Null ends the listening. Returns the listener that it replaces.
  constexpr access_listener* listen(access_listener* listener) {
    access_listener* const replaced = listener_;
    listener_ = listener;
    hears_reads = listener != nullptr;
    hears_writes = hears_reads || watch_.first_own != none;
    return replaced;
  }

  /// Returns the watch that it replaces.
  constexpr effect_watch watch(effect_watch next) {
    const effect_watch replaced = watch_;
    watch_ = next;
    hears_writes = hears_reads || watch_.first_own != none;
    return replaced;
  }

  constexpr void touch(int id, key name, access_mode mode = access_mode::read) {
    if (mode == access_mode::read ? hears_reads : hears_writes) report({kind::object, id}, name, mode);
  }

  /// For an object or a scope, if `hears_reads` or `hears_writes`. Hot code tests those itself.
  [[gnu::noinline]] constexpr void report(value holder, key name, access_mode mode, int variable = none) {
    const stamp made =
        holder.is == kind::object ? objects.items[holder.ref].made : stamp_of_scope(holder.ref);
    steps += price::item;
    if (mode != access_mode::read && watch_.first_own != none &&
        (made.serial < watch_.first_own || made.maker == always_there))
      add_to_journal(holder);
    if (listener_ == nullptr || made.maker == event) return;
    // A listener may spell the key long after the program has dropped it.
    if (mode != access_mode::read && name >= string_keys) strings.spelling(name);
    listener_->note({made, name, variable, mode});
  }

  /// Whether anything that is older than the watch has changed since it was set.
  constexpr bool has_changed() {
    bool changed = journal.size - watch_.first_entry > longest_journal;
    for (int i = watch_.first_entry; i < journal.size && !changed; ++i)
      changed = digest(journal.items[i].holder) != journal.items[i].before;
    return changed;
  }

  // Objects.

  constexpr value new_object(object_kind is = object_kind::ordinary, int prototype = usual_prototype,
                             int a = 0, int b = 0, int c = 0) {
    if (objects.size == objects.capacity) objects.reserve(objects.size * 2 + 24);
    const int id = objects.vacant.size == 0 ? objects.size++ : objects.vacant.items[--objects.vacant.size];
    objects.items[id] = {is, prototype, none, 0, none, a, b, c, {event, serials++}};
    return steps += steps_to_allocate, value{kind::object, id};
  }

  constexpr bool is(value v, object_kind sort) const {
    return v.is == kind::object && objects.items[v.ref].is == sort;
  }
  constexpr bool is_callable(value v) const {
    return v.is == kind::object && objects.items[v.ref].is >= object_kind::closure;
  }

  /// Whether it has no properties, and the prototype that is usual for its kind.
  constexpr bool is_bare(int id) {
    if (hears_reads) touch(id, keys::constructor), touch(id, parts::shape);
    return objects.items[id].prototype == usual_prototype && objects.items[id].newest_property == none;
  }

  constexpr void set_prototype(int id, int prototype) {
    touch(id, parts::shape, access_mode::write);
    objects.items[id].prototype = prototype;
    objects.items[id].flags |= altered;
  }

  /// Lasting cells that hold `first` and `second`, and never change.
  constexpr int new_pair(value first, value second) {
    cells.push(first);
    pinned = cells.push(second) + 1;
    return steps += steps_to_allocate, pinned - 2;
  }

  /// The property that an object has already been given, or none.
  constexpr int find_property(int owner, key name) {
    if (hears_reads) report({kind::object, owner}, name, access_mode::read);
    return locate(owner, name);
  }

  /// The same, for a caller that reports the access itself.
  constexpr int locate(int owner, key name) {
    if (objects.items[owner].flags >= many_properties) return locate_in_index(owner, name);
    int at = objects.items[owner].newest_property;
    while (at != none && properties.items[at].name != name) at = (++steps, properties.items[at].older);
    return at;
  }

  /// The object must not have the property. This is no access: it is for new objects, and for `define`.
  constexpr int add_property(int owner, key name, value held, int attributes = all_attributes) {
    object& holder = objects.items[owner];
    if (properties.size == properties.capacity) properties.reserve(properties.size * 2 + 16);
    properties.items[properties.size] = {name, held, attributes, holder.newest_property};
    holder.newest_property = properties.size++;
    if (holder.flags >= many_properties) return index_entry(owner, name) = holder.newest_property;
    holder.flags += one_property;
    if (holder.flags >= many_properties) index_properties(owner);
    return steps += steps_to_allocate, holder.newest_property;
  }

  // Arrays. A hole is `empty`.

  constexpr value new_array() { return new_object(object_kind::array); }

  constexpr int length_of(value array) {
    if (hears_reads) report(array, keys::length, access_mode::read);
    return objects.items[array.ref].b;
  }

  /// The index must be below the length, here and in the next.
  constexpr value element(value array, int index) {
    if (hears_reads) report(array, static_cast<key>(index), access_mode::read);
    return steps += price::item, cells.items[objects.items[array.ref].a + index];
  }

  constexpr void set_element(value array, int index, value item) {
    value& cell = cells.items[objects.items[array.ref].a + index];
    if (hears_writes) {
      report(array, static_cast<key>(index), access_mode::write);
      if ((cell.is == kind::empty) != (item.is == kind::empty))
        report(array, parts::key_set, access_mode::add);
      // Had it come before whoever made the hole, it would have lengthened the array.
      if (cell.is == kind::empty) report(array, keys::length, access_mode::add);
    }
    cell = item;
  }

  constexpr void reserve_elements(value array, int capacity) {
    object& holder = objects.items[array.ref];
    if (capacity <= holder.c) return;
    // The newest cells grow where they are.
    const int first = holder.c > 0 && holder.a + holder.c == cells.size ? holder.a : cells.size;
    if (first + capacity > cells.capacity) cells.reserve(2 * cells.size + capacity + 48);
    value* const all = cells.items;
    for (int i = first == holder.a ? holder.c : 0, from = holder.a, length = holder.b; i < capacity; ++i)
      all[first + i] = i < length ? all[from + i] : empty;
    holder.a = first, holder.c = capacity, pinned = cells.size = first + capacity,
    steps += price::item + price::word * capacity;
  }

  constexpr void append(value array, value item) {
    object& holder = objects.items[array.ref];
    if (hears_writes) report_resize(array, holder.b, holder.b + 1);
    if (holder.b == holder.c) reserve_elements(array, holder.c * 2 + 2);
    cells.items[holder.a + holder.b++] = item, steps += price::item;
  }

  /// Reports a write of the length, and of the elements from `first` up to `end`.
  constexpr void report_resize(value array, int first, int end) {
    touch(array.ref, keys::length, access_mode::write);
    touch(array.ref, parts::key_set, access_mode::add);
    for (int i = first; i < end && (i == first || is_heard(array.ref)); ++i)
      touch(array.ref, static_cast<key>(i), access_mode::write);
  }

  constexpr void touch_elements(int id, int first, int end) {
    for (int i = is_heard(id) ? first : end; i < end; ++i) touch(id, static_cast<key>(i));
  }

  /// Whether the listener hears of accesses to this object.
  constexpr bool is_heard(int id) const { return hears_reads && objects.items[id].made.maker != event; }

  // A scope is a cell with its size and its parent, a cell with its stamp, and then its variables.

  constexpr int variable_count(int scope) const { return static_cast<int>(cells.items[scope].is); }
  constexpr stamp stamp_of_scope(int scope) const {
    return {static_cast<int>(cells.items[scope + 1].is), cells.items[scope + 1].ref};
  }

  // Strings.

  constexpr value string(text_view piece) {
    steps += steps_of_text(piece.length);
    return {kind::string, piece.length <= longest_interned ? strings.intern(piece, string_owner)
                                                           : long_texts.add(piece, {}, count_units(piece))};
  }

  /// For a text that every run makes. It stays interned however long it is, so no copy of a heap has to carry
  /// it.
  constexpr value lasting_string(text_view piece) { return {kind::string, intern(piece)}; }

  /// For a name that the library spells, which stays interned.
  constexpr int intern(text_view name) {
    return steps += steps_of_text(name.length) / 2, strings.intern(name);
  }

  /// Some bytes of an interned string.
  constexpr value slice_of(int id, int first, int count) {
    return steps += steps_of_text(count), value{kind::string, strings.slice(id, first, count, string_owner)};
  }

  /// The view lasts until the next new string.
  constexpr text_view view(value string) const {
    return string.ref < first_long_string ? strings[string.ref] : long_texts[string.ref];
  }

  /// The id that equal strings share, as keys must.
  constexpr int interned(value string) {
    if (string.ref < first_long_string) return string.ref;
    steps += steps_of_text(long_texts.at(string.ref).bytes);
    return strings.intern(long_texts[string.ref], string_owner);
  }

  /// In use or garbage, but not known to be free.
  constexpr long long bytes() const {
    return 40LL * (objects.size - objects.vacant.size) + 24LL * properties.size + 8LL * cells.size +
           by_name.bytes() + table_bytes + long_texts.bytes + offsets.bytes + strings.bytes();
  }

 protected:
  /// For when the contents may be copied, from or to here. The interned strings stop being this heap's alone.
  constexpr void allow_copy() {
    string_owner = strings.new_owner();
    if (offsets.bytes != 0) offsets = {};
  }

 private:
  template <class Machine>
  friend class collector;

  // These cover the code that decides what to make, and that puts a text together.
  static constexpr int steps_to_allocate = 24;
  static constexpr long long steps_of_text(int bytes) { return 80 + 8LL * bytes; }

  static constexpr int many_properties = 24 * one_property;
  static constexpr int longest_journal = 32;

  static constexpr hash_code index_key(int owner, key name) {
    return name + static_cast<hash_code>(owner) * 0x9e3779b97f4a7c15ULL;
  }

  // Two objects' keys are never near each other for one name, so a property of that name is the owner's.
  constexpr int locate_in_index(int owner, key name) {
    int at = none;
    for (hash_code sought = index_key(owner, name);
         (at = by_name.find(sought)) != none && properties.items[at].name != name;)
      ++sought;
    return steps += price::item, at;
  }

  constexpr int& index_entry(int owner, key name) {
    steps += price::character;
    for (hash_code sought = index_key(owner, name);; ++sought)
      if (int& at = by_name[sought]; at == none || properties.items[at].name == name) return at;
  }

  constexpr void index_properties(int owner) {
    for (int at = objects[owner].newest_property; at != none; at = properties[at].older)
      if (int& known = index_entry(owner, properties[at].name); known == none) known = at;
  }

  constexpr void add_to_journal(value holder) {
    int at = watch_.first_entry;
    while (at < journal.size && journal.items[at].holder != holder) ++at;
    steps += price::word * (at - watch_.first_entry);
    if (at == journal.size && at - watch_.first_entry <= longest_journal)
      journal.push({holder, digest(holder)});
  }

  /// A hash of what one object or scope holds itself.
  constexpr hash_code digest(value holder) {
    engine::hasher sum;
    const auto add = [&](value held) { sum.add(identity_of(held)), steps += price::item; };
    if (holder.is == kind::scope) {
      for (int i = 0; i < variable_count(holder.ref); ++i) add(cells[holder.ref + first_variable + i]);
      return sum.code;
    }
    const object& it = objects[holder.ref];
    // Making a built-in object's prototype is no change.
    sum.add(2LL * ((it.flags & altered) != 0 ? it.prototype : none) + (it.flags & not_extensible));
    if (it.is >= object_kind::array && it.is <= object_kind::coroutine)
      for (int i = 0; i < it.b; ++i) add(cells[it.a + i]);
    if (it.is == object_kind::cursor || it.is == object_kind::resolver) sum.add(1LL * it.b + it.c);
    if (it.is == object_kind::collection)
      for (const table::entry& each : tables[it.a].entries)
        if (each.name.is != kind::empty) add(each.name), add(each.held);
    for (int at = it.newest_property; at != none; at = properties[at].older)
      if ((properties[at].attributes & as_given) == 0) add(properties[at].held);
    return sum.code;
  }

  access_listener* listener_ = nullptr;
  effect_watch watch_{};
};

}  // namespace tickwise::javascript
