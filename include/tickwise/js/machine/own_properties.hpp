#pragma once

#include <tickwise/js/machine/engine_errors.hpp>
#include <tickwise/js/machine/strings.hpp>

// An object's own properties, including its elements and those that are only made when they are first needed.

namespace tickwise::javascript {

constexpr bool is_constructor(const machine& m, value v) {
  if (!m.is_callable(v)) return false;
  const object& function = m.objects.items[v.ref];
  if (function.is != object_kind::closure)
    return function.builtin != none && (function.flags & never_constructs) == 0;
  const int flags = m.shared.code.functions.items[function.a].flags;
  return (flags & is_class_constructor) != 0 ||
         (flags & (is_arrow | is_async | is_generator | is_method)) == 0;
}

constexpr bool is_library_function(const machine& m, value v) {
  if (!m.is(v, object_kind::closure)) return m.is_callable(v);
  return (m.shared.code.functions[m.objects[v.ref].a].flags & is_library) != 0;
}

/// The name that a function was made with, whatever the program has done to its `name` since.
constexpr value original_name(machine& m, int id) {
  const object& function = m.objects[id];
  const int written = function.is == object_kind::closure ? m.shared.code.functions[function.a].name : none;
  if (written != none) return {kind::string, written};
  if (function.builtin == none && function.is == object_kind::native)
    return {kind::string, function_name(m, m.shared.declaration(function.a))};
  if (function.builtin == none || (function.flags & never_constructs) != 0) return m.string("");
  const int path = m.shared.builtins[function.builtin].path;
  int start = m.strings[path].length;
  while (start > 0 && m.strings[path].chars[start - 1] != '.') --start;
  return {kind::string, m.strings.slice(path, start, m.strings[path].length - start)};
}

constexpr int original_length(const machine& m, const object& function) {
  if (function.is == object_kind::closure) return m.shared.code.functions[function.a].length;
  return function.is == object_kind::native ? m.shared.declaration(function.a).length : 1;
}

/// To the program it is as old as its function.
constexpr int give_prototype(machine& m, int function, int parent) {
  const value prototype = m.new_object(object_kind::ordinary, parent);
  m.objects[prototype.ref].made.maker = m.objects[function].made.maker;
  m.add_property(function, keys::prototype, prototype, writable);
  return prototype.ref;
}

/// The real ones' names and lengths differ from version to version, so those of the model are unknown values.
constexpr bool is_hosts_function(machine& m, int id) {
  const object& function = m.objects[id];
  if (function.is == object_kind::resolver || !is_library_function(m, {kind::object, id})) return false;
  const int member_id = function.is == object_kind::closure
                            ? m.shared.member_around(function.a, m.loop.cost.steps)
                            : function.a;
  return member_id != none && m.shared.is_of_hosts(member_id);
}

/// Other paths are the library's own, such as "%assert" and "node:test".
constexpr bool is_global_name(text_view path) {
  return path.chars[0] != '%' && (path.length < 5 || path.chars[4] != ':');
}

/// Gives a function the properties that few programs look at.
constexpr void furnish(machine& m, int id) {
  m.objects[id].flags |= furnished;
  if (m.objects[id].is == object_kind::native && m.shared.native_of(m.objects[id].a) == nullptr)
    compile_function(m, id);
  if (m.failing) return;
  const object function = m.objects[id];
  const bool is_hosts = is_hosts_function(m, id);
  const bool is_class =
      (function.builtin != none && is_global_name(m.strings[m.shared.builtins[function.builtin].path])) ||
      (function.is == object_kind::closure &&
       (m.shared.code.functions[function.a].flags & is_class_constructor) != 0);
  if (m.locate(id, keys::length) == none)
    m.add_property(id, keys::length,
                   is_hosts ? unknown_of(m, unknown_kind::number) : integer(original_length(m, function)),
                   configurable | as_given);
  if (m.locate(id, keys::name) == none)
    m.add_property(id, keys::name, is_hosts && !is_class ? unknown_text(m) : original_name(m, id),
                   configurable | as_given);
  if (function.is != object_kind::closure || function.builtin != none ||
      m.locate(id, keys::prototype) != none)
    return;
  if (const int flags = m.shared.code.functions[function.a].flags; (flags & is_generator) != 0) {
    const value parent =
        builtin_object(m, (flags & is_async) != 0 ? "AsyncGenerator.prototype" : "Generator.prototype");
    give_prototype(m, id, parent.ref);
  } else if (is_constructor(m, {kind::object, id}) && m.locate(id, m.slot_key("bound")) == none) {
    m.add_property(give_prototype(m, id, usual_prototype), keys::constructor, {kind::object, id},
                   not_enumerable);
  }
}

/// An own property in the heap, made now if it was only promised; none if there is none.
constexpr int find_own(machine& m, int owner, key name) {
  const int at = m.find_property(owner, name);
  if (at != none) return m.properties.items[at].held.is == kind::empty ? none : at;
  const object& holder = m.objects.items[owner];
  if (holder.is >= object_kind::closure && (holder.flags & furnished) == 0 &&
      (name == keys::name || name == keys::length || (name == keys::prototype && holder.builtin == none))) {
    furnish(m, owner);
    return find_own(m, owner, name);
  }
  return holder.builtin == none ? none : make_member_property(m, owner, name);
}

constexpr value wrapped_value(const object& wrapper) {
  return {static_cast<value_kind>(wrapper.a), wrapper.b};
}

constexpr value new_wrapper(machine& m, value primitive, int prototype) {
  return m.new_object(object_kind::wrapper, prototype, static_cast<int>(primitive.is), primitive.ref);
}

constexpr bool wraps_a_string(const object& holder) {
  return holder.is == object_kind::wrapper && holder.a == static_cast<int>(kind::string);
}

/// The script's variable that a property of the window stands for.
constexpr value& aliased(machine& m, value alias, access_mode mode) {
  const bytecode::global_variable& it = m.shared.code.globals[alias.ref];
  if (m.hears_writes) m.report({kind::scope, m.script_scope}, static_cast<key>(it.cell), mode, it.name);
  return m.cells[m.script_scope + it.cell];
}

/// The parameter that an element of a sloppy function's `arguments` stands for.
constexpr value& mirrored(machine& m, int list, value alias, access_mode mode) {
  const value scope = own_value(m, {kind::object, list}, m.slot_key("scope"));
  if (m.hears_writes) m.report(scope, static_cast<key>(alias.ref), mode, m.strings.intern("a parameter"));
  return m.cells[scope.ref + alias.ref];
}

constexpr value key_value(machine& m, key name) {
  if (name >= symbol_keys && name < string_keys) return {kind::symbol, static_cast<int>(name)};
  return from_key(m, {kind::string, m.strings.spelling(name, m.string_owner)});
}

/// A key as the internal methods of an exotic object take it. A typed array's index stays a number.
constexpr value exotic_key(machine& m, int id, key name) {
  return name < symbol_keys && (m.objects[id].flags & is_typed_array) != 0
             ? number_value(static_cast<double>(name))
             : key_value(m, name);
}

/// Whether library source answers for this key of the object. For a typed array that is any number's text.
constexpr bool intercepts(machine& m, int id, key name) {
  const int flags = m.objects.items[id].flags;
  if ((flags & is_proxy) != 0) return name < private_keys || name >= string_keys;
  if ((flags & is_typed_array) == 0 || name < string_keys)
    return (flags & is_typed_array) != 0 && name < symbol_keys;
  const value spelled = key_value(m, name);
  if (spelled.is != kind::string) return false;
  const char initial = m.view(spelled).length == 0 ? ' ' : m.view(spelled).chars[0];
  return (initial == 'N' || initial == 'I' || (initial >= '-' && initial <= '9')) &&
         ask_exotic(m, id, "isNumeric", spelled) == boolean(true);
}

/// For asking one object about a key, with what leads up to that.
inline constexpr int steps_of_a_property = 36;

struct descriptor {
  value held;  // `empty` if there is no such property
  int attributes;
};

constexpr descriptor exotic_property(machine& m, int owner, key name) {
  const value told = ask_exotic(m, owner, "getOwnPropertyDescriptor", exotic_key(m, owner, name));
  if (told.is != kind::object) return {empty, 0};
  const auto field = [&](text_view spelled) { return own_value(m, told, m.key_of(spelled)); };
  const value is_writable = field("writable");
  return {is_writable.is == kind::boolean ? field("value")
                                          : value{kind::accessor, m.new_pair(field("get"), field("set"))},
          is_writable.ref * writable + field("enumerable").ref * enumerable +
              field("configurable").ref * configurable};
}

/// Those of an element that has none of its own.
constexpr int element_attributes(const object& holder) {
  return (holder.flags & frozen_elements) != 0   ? enumerable
         : (holder.flags & sealed_elements) != 0 ? enumerable | writable
                                                 : all_attributes;
}

constexpr descriptor own_property(machine& m, int owner, key name) {
  m.steps += steps_of_a_property;
  if ((m.objects.items[owner].flags & (is_proxy | is_typed_array)) != 0 && intercepts(m, owner, name))
    return exotic_property(m, owner, name);
  const object& holder = m.objects.items[owner];
  if (name < symbol_keys || name == keys::length) {
    if (has_elements(holder)) m.touch(owner, name);
    if (holder.is == object_kind::array && name == keys::length)
      return {integer(holder.b), (holder.flags & (frozen_elements | fixed_length)) != 0 ? 0 : writable};
    if (has_elements(holder) && name != keys::length) {
      const value item =
          name < static_cast<key>(holder.b) ? m.cells.items[holder.a + static_cast<int>(name)] : empty;
      const int odd = (holder.flags & odd_elements) != 0 ? find_own(m, owner, name) : none;
      return {item.is == kind::alias ? mirrored(m, owner, item, access_mode::read)
              : odd != none          ? m.properties[odd].held
                                     : item,
              odd != none ? m.properties[odd].attributes : element_attributes(holder)};
    }
    if (wraps_a_string(holder)) {
      const value string = wrapped_value(holder);
      if (name == keys::length) return {integer(unit_count(m, string)), 0};
      const int index = static_cast<int>(name);
      if (name < static_cast<key>(unit_count(m, string)))
        return {substring(m, string, index, index + 1), enumerable};
    }
  }
  const int at = find_own(m, owner, name);
  if (at == none) return {empty, 0};
  property& found = m.properties.items[at];
  if (found.held.is == kind::wording) found.held = worded(m, found.held);
  return {found.held.is == kind::alias ? aliased(m, found.held, access_mode::read) : found.held,
          found.attributes & all_attributes};
}

/// The cell of an element that an array has, or null. Nothing is reported.
constexpr value* plain_element(machine& m, value owner, value index) {
  if (index.is != kind::integer || owner.is != kind::object) return nullptr;
  const object& array = m.objects.items[owner.ref];
  return array.is == object_kind::array && index.ref >= 0 && index.ref < array.b &&
                 m.cells.items[array.a + index.ref].is != kind::empty
             ? m.cells.items + array.a + index.ref
             : nullptr;
}

/// New elements are holes. `mode` is that of the change to the length.
constexpr void resize_array(machine& m, value array, long long length,
                            access_mode mode = access_mode::write) {
  if (m.hears_writes && length < m.objects[array.ref].b)
    m.report_resize(array, static_cast<int>(length), m.objects[array.ref].b);
  else if (m.hears_writes)
    m.report(array, keys::length, mode);
  if (length > m.objects[array.ref].c) {
    const long long capacity = length + m.objects[array.ref].c / 2 + 2;
    if (capacity > 64 && !m.goes_on(8 * capacity)) return;
    m.reserve_elements(array, static_cast<int>(capacity));
  }
  object& holder = m.objects.items[array.ref];
  if (length > holder.b) m.charge(price::word * (length - holder.b));
  for (int i = holder.b; i < length; ++i) m.cells.items[holder.a + i] = empty;
  holder.b = static_cast<int>(length);
}

/// Indices are listed by their size, so it does not matter in which order they come.
constexpr void report_definition(machine& m, value owner, key name, bool changes_keys) {
  m.report(owner, name, access_mode::write);
  if (changes_keys && (name < private_keys || name >= string_keys))
    m.report(owner, parts::key_set, name < symbol_keys ? access_mode::add : access_mode::insert);
}

/// False if its attributes are odd, so that it has to be a property as well.
constexpr bool define_element(machine& m, value owner, key name, value held, int attributes) {
  if (name >= static_cast<key>(m.objects.items[owner.ref].b))
    resize_array(m, owner, static_cast<long long>(name) + 1, access_mode::add);
  if (m.failing) return true;
  const int index = static_cast<int>(name);
  object& holder = m.objects.items[owner.ref];
  const bool is_data = held.is != kind::accessor,
             is_usual = held.is == kind::empty || (is_data && attributes == element_attributes(holder));
  const value before = m.cells.items[holder.a + index];
  const bool mirrors = before.is == kind::alias && is_data && held.is != kind::empty;
  if (mirrors) mirrored(m, owner.ref, before, access_mode::write) = held;
  m.set_element(owner, index, mirrors && (attributes & writable) != 0 ? before : is_usual ? held : empty);
  if (!is_usual)
    return m.touch(owner.ref, parts::shape, access_mode::write), holder.flags |= odd_elements, false;
  if (const int odd = (holder.flags & odd_elements) != 0 ? m.locate(owner.ref, name) : none; odd != none)
    m.touch(owner.ref, parts::key_set, access_mode::add), m.properties[odd].held = empty;
  return true;
}

/// A loop over an array makes no iterator for as long as the array's `Symbol.iterator` has not been made.
constexpr void note_change_to_iterators(machine& m, value owner, key name, bool is_new) {
  const int id = m.objects.items[owner.ref].builtin;
  if (id == none || m.shared.builtins.items[id].is_prototype == 0) return;
  if (name != keys::next && is_new) m.refuse_unsupported("adding a return method to a built-in prototype");
  const value arrays{kind::object, usual_prototype_of(m, object_kind::array)};
  if (m.locate(arrays.ref, keys::iterator) == none) make_member_property(m, arrays.ref, keys::iterator);
  if (m.hears_writes) report_definition(m, arrays, keys::iterator, false);
}

/// Creates or replaces an own property, with no questions asked.
constexpr void define(machine& m, value owner, key name, value held, int attributes = all_attributes) {
  if (name < symbol_keys && has_elements(m.objects.items[owner.ref])) {
    if (name == static_cast<key>(m.objects.items[owner.ref].b) &&
        name < static_cast<key>(m.objects.items[owner.ref].c) && !m.hears_writes &&
        attributes == all_attributes)
      return m.append(owner, held);
    if (define_element(m, owner, name, held, attributes)) return;
    // The value of one that still mirrors a parameter is not in its property, where no shortcut may find it.
    if (m.element(owner, static_cast<int>(name)).is == kind::alias) held = {kind::slot, 0};
  }
  if (name == keys::then) m.loop.note_peek();  // see guest::read_then
  const int at = m.locate(owner.ref, name);
  const bool is_new = at == none || m.properties.items[at].held.is == kind::empty;
  if (name == keys::next || name == keys::return_) note_change_to_iterators(m, owner, name, is_new);
  if (m.hears_writes) report_definition(m, owner, name, is_new || held.is == kind::empty);
  m.objects.items[owner.ref].flags |= altered;
  if (is_new) return static_cast<void>(m.add_property(owner.ref, name, held, attributes));
  property& found = m.properties.items[at];
  (found.held.is == kind::alias ? aliased(m, found.held, access_mode::write) : found.held) = held;
  found.attributes = attributes;
}

constexpr void define(machine& m, value owner, text_view name, value held, int attributes = all_attributes) {
  define(m, owner, m.key_of(name), held, attributes);
}

/// False if the property is not configurable.
constexpr bool delete_property(machine& m, value owner, key name) {
  if (intercepts(m, owner.ref, name))
    return ask_exotic(m, owner.ref, "deleteProperty", exotic_key(m, owner.ref, name)) == boolean(true);
  if (m.is(owner, object_kind::error) && name == m.key_of("stack"))
    m.refuse_unsupported("deleting an error's stack");
  const descriptor found = own_property(m, owner.ref, name);
  if (found.held.is == kind::empty) return true;
  if ((found.attributes & configurable) == 0) return false;
  define(m, owner, name, empty);
  return true;
}

// Internal slots: `object.%name` in library source.

constexpr value get_slot(machine& m, value owner, text_view name) {
  return owner.is == kind::object ? own_value(m, owner, m.slot_key(name)) : value{};
}
constexpr void set_slot(machine& m, value owner, text_view name, value held) {
  define(m, owner, m.slot_key(name), held);
}

/// The enumerable keys that the library promises a built-in object. Nobody can list those that tickwise
/// lacks.
constexpr void list_members(machine& m, int owner, vector<key>& names) {
  const int id = m.objects[owner].builtin;
  text spellings;
  for (member_search each = m.shared.definitions_of(id); each.next_on(m.loop.host); m.charge(price::look_up))
    if (((each.record[library_file::flags_field] - '0') & enumerable_member) != 0)
      spellings << text_view{each.source(), each.source_size()};
  const text_view all = spellings;
  for (int start = 0, end = 0; start < all.length; start = ++end) {
    while (all.chars[end] != ' ') ++end;
    if (all.chars[start] == '@' || all.chars[start] == '(') continue;
    const key name = m.key_of({all.chars + start, end - start});
    if (find_member(m, id, name) >= 0 && m.find_property(owner, name) == none) names.push(name);
  }
}

/// Shellsort, which is short, and quick on what is in order already.
constexpr void sort_indices(machine& m, vector<key>& indices, int first) {
  key* const all = indices.items;
  int gap = 1;
  while (gap < (indices.size - first) / 3) gap = 3 * gap + 1;
  for (; gap > 0 && m.afford(price::item * (indices.size - first)); gap /= 3)
    for (int next = first + gap; next < indices.size; ++next) {
      const key index = all[next];
      int at = next;
      for (; at - gap >= first && all[at - gap] > index; at -= gap)
        all[at] = all[at - gap], m.steps += price::word;
      all[at] = index;
    }
}

constexpr vector<key> keys_of_proxy(machine& m, int owner) {
  vector<key> names;
  const value list = ask_exotic(m, owner, "ownKeys");
  for (int i = 0; !m.failing && i < m.length_of(list); ++i) {
    const value name = m.element(list, i);
    const int id = name.is == kind::symbol ? none
                                           : m.interned(name.is == kind::string ? name
                                                        : has_identity(m, name) ? identity_as_key(m, name)
                                                                                : m.string(""));
    names.push(id == none ? keys::of_symbol(name.ref) : m.strings.entries[id].as_key);
  }
  return names;
}

/// A function has had these from the start, though they are made when they are first needed.
constexpr void list_furniture(machine& m, int function, vector<key>& names, vector<key>& others) {
  constexpr key furniture[] = {keys::length, keys::name, keys::prototype};
  for (const key name : furniture)
    for (key& other : others)
      if (other == name && (name != keys::prototype ||
                            (m.properties[m.locate(function, name)].attributes & configurable) == 0))
        names.push(name), other = slot_keys;
}

/// OrdinaryOwnPropertyKeys: indices in ascending order, then strings and then symbols, both oldest first.
constexpr vector<key> own_keys(machine& m, int owner) {
  if ((m.objects[owner].flags & is_proxy) != 0) return keys_of_proxy(m, owner);
  if (m.objects[owner].is >= object_kind::closure && (m.objects[owner].flags & furnished) == 0)
    furnish(m, owner);
  const int typed_items =
      (m.objects[owner].flags & is_typed_array) != 0 ? ask_exotic(m, owner, "length").ref : 0;
  const object holder = m.objects[owner];
  m.touch(owner, parts::key_set);
  vector<key> names, added;  // the second has the newest first
  if (has_elements(holder)) {
    for (int i = 0; i < holder.b; ++i)
      if (m.cells.items[holder.a + i].is != kind::empty &&
          ((holder.flags & odd_elements) == 0 || find_own(m, owner, static_cast<key>(i)) == none))
        names.push(static_cast<key>(i));
  } else {
    for (int i = 0, count = wraps_a_string(holder) ? unit_count(m, wrapped_value(holder)) : typed_items;
         i < count; ++i)
      names.push(static_cast<key>(i));
  }
  for (int at = holder.newest_property; at != none; at = m.properties.items[at].older) {
    if (m.properties.items[at].held.is != kind::empty) added.push(m.properties.items[at].name);
  }
  const int elements = (holder.flags & odd_elements) != 0 ? 0 : names.size;
  for (int i = added.size; i-- > 0;)
    if (added.items[i] < symbol_keys) names.push(added.items[i]);
  if (names.size > elements + 1) sort_indices(m, names, elements);
  if (holder.is == object_kind::array || wraps_a_string(holder)) names.push(keys::length);
  if (holder.is >= object_kind::closure) list_furniture(m, owner, names, added);
  if (holder.builtin != none) list_members(m, owner, names);
  for (int i = added.size; i-- > 0;)
    if (added.items[i] >= string_keys) names.push(added.items[i]);
  for (int i = added.size; i-- > 0;)
    if (is_symbol_key(added.items[i])) names.push(added.items[i]);
  m.count_items(names.size),
      m.afford(price::character * names.size + price::word * (has_elements(holder) ? holder.b : 0));
  return names;
}

}  // namespace tickwise::javascript
