#pragma once

#include <tickwise/js/machine/iteration_instructions.hpp>
#include <tickwise/js/names/host_objects.hpp>

// The machine's own operations, as library source reaches them.

namespace tickwise::javascript::intrinsics {

template <auto Convert>
constexpr value converted(machine& m, const arguments& args) {
  return Convert(m, args[0]);
}

constexpr value as_number(machine& m, const arguments& args) { return number_value(to_number(m, args[0])); }
constexpr value as_integer(machine& m, const arguments& args) { return number_value(to_integer(m, args[0])); }
constexpr value as_key(machine& m, const arguments& args) { return key_value(m, to_key(m, args[0])); }
constexpr value as_primitive(machine& m, const arguments& args) {
  const char hint = args[1].is == kind::string ? m.view(args[1]).chars[0] : 'd';
  if (hint == 'd') return to_primitive(m, args[0], "default");
  return to_primitive(m, args[0], hint == 's' ? "string" : "number");
}

constexpr value is_object(machine& /*unused*/, const arguments& args) {
  return boolean(args[0].is == kind::object);
}
constexpr value is_builtin(machine& m, const arguments& args) {
  return boolean(args[0].is == kind::object && m.objects[args[0].ref].builtin != none);
}
constexpr value can_construct(machine& m, const arguments& args) {
  return boolean(is_constructor(m, args[0]));
}
/// V8 quotes a function's source, in ways of its own. A host's class that the model lacks is an accessor.
constexpr value brief(machine& m, const arguments& args) {
  const bool is_unknown =
      args[0].is == kind::object &&
      (m.is_callable(args[0]) || find_inherited(m, args[0].ref, keys::constructor).held.is == kind::accessor);
  return is_unknown ? unknown_text(m) : m.string(brief_text(m, args[0]));
}
constexpr value builtin_at(machine& m, const arguments& args) {
  return builtin_object(m, text{} << m.view(args[0]));
}
constexpr value unwrap(machine& m, const arguments& args) {
  return m.is(args[0], object_kind::wrapper) ? wrapped_value(m.objects[args[0].ref]) : args[0];
}
constexpr value refusal(machine& m, const arguments& args) {
  return m.refuse_unsupported(m.view(to_shown(m, args[0])));
}
constexpr value misuse(machine& m, const arguments& args) {
  return throw_misuse(m, text{} << m.view(to_shown(m, args[0])));
}
constexpr value error_of_engine(machine& m, const arguments& args) {
  const value message = to_shown(m, args[1]);
  return engine_error(m, text{} << m.view(args[0]), text{} << m.view(message), args[1].is != kind::unknown);
}
constexpr value on_v8(machine& m, const arguments& /*unused*/) { return boolean(is_v8(m)); }
constexpr value listen_to_host(machine& m, const arguments& args) { return m.host_listener = args[0]; }

/// `%sync_call(writes)` accounts for the time of one synchronous call of the host's.
constexpr value synchronous_call(machine& m, const arguments& args) {
  count_work(m, 1, args[0] == boolean(true) ? writing_call : reading_call);
  return {};
}

constexpr value callable(machine& m, const arguments& args) {
  if (m.is_callable(args[0])) return args[0];
  if (args[0].is == kind::unknown) return refuse_unknown(m, args[0], "a call");
  return throw_error(m, "TypeError", brief_text(m, args[0]) << " is not a function",
                     args[0].is == kind::undefined);
}

/// `%construct(function, new_target, list)`, which takes over this call's place on the stack.
constexpr value construct_with(machine& m, const arguments& args) {
  const value function = args[0], new_target = args[1], list = args[2];
  m.top = m.stack.items + args.first - 2;
  m.reserve_stack(m.length_of(list));
  *m.top++ = function;
  *m.top++ = {};
  for (int i = 0; i < m.length_of(list); ++i)
    *m.top++ = m.element(list, i).is == kind::empty ? value{} : m.element(list, i);
  begin_call(m, m.length_of(list), new_target);
  return m.top[-1];
}

/// `%iterable(items)` is what the library goes through in place of the program's items: see `iteration`.
constexpr value iterable(machine& m, const arguments& args) {
  if (!m.is(args[0], object_kind::array) || instructions::iterates_plainly(m, args[0])) return args[0];
  return tail_call(m, args, intrinsic(m, "through_iterator"), {}, args[0]);
}

constexpr value class_of(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return {};
  constexpr const char* names[] = {"object",   "array",    "arguments", "generator", "error",
                                   "promise",  "wrapper",  "object",    "object",    "object",
                                   "function", "function", "function"};
  const object& it = m.objects[args[0].ref];
  const int flags = it.is == object_kind::closure ? m.shared.code.functions[it.a].flags : 0;
  if ((flags & is_class_constructor) != 0) return m.string("class");
  if ((flags & is_generator) != 0)
    return m.string((flags & is_async) != 0 ? "async generator function" : "generator function");
  return m.string((flags & is_async) != 0 ? "async function" : names[static_cast<int>(it.is)]);
}

constexpr value keys_of(machine& m, const arguments& args) {
  const int owner = to_object(m, args[0]).ref;
  check_keys_are_known(m, owner);
  const value list = m.new_array();
  for (const key name : own_keys(m, owner))
    if (m.goes_on()) m.append(list, key_value(m, name));
  return list;
}

/// The own property `(object, key)`. In V8 an error's stack is one.
constexpr descriptor described(machine& m, const arguments& args) {
  const int owner = to_object(m, args[0]).ref;
  const key name = to_key(m, args[1]);
  m.lacking = none;
  const descriptor found = own_property(m, owner, name);
  if (m.lacking != none) find_inherited(m, owner, name);  // the host's names include those that are inherited
  if (m.shared.has_files) m.shared.file_operations->check_export(m, owner, name);
  if (found.held.is == kind::empty && m.objects[owner].is == object_kind::error &&
      name == m.key_of("stack") && is_v8(m))
    return {get(m, {kind::object, owner}, name), not_enumerable};
  return found;
}

/// The bits of `attribute`, or -1 if there is no such own property.
constexpr value attributes_of(machine& m, const arguments& args) {
  const descriptor found = described(m, args);
  if (found.held.is == kind::empty) return integer(-1);
  return integer(found.held.is == kind::accessor ? found.attributes & ~writable : found.attributes);
}

constexpr value is_enumerable(machine& m, const arguments& args) {
  const descriptor found = described(m, args);
  return boolean(found.held.is != kind::empty && (found.attributes & enumerable) != 0);
}

/// [getter, setter] for an own accessor, and otherwise undefined.
constexpr value accessors_of(machine& m, const arguments& args) {
  const value found = described(m, args).held;
  if (found.is != kind::accessor) return {};
  const value pair = m.new_array();
  m.append(pair, m.cells[found.ref]);
  m.append(pair, m.cells[found.ref + 1]);
  return pair;
}

/// Whether CreateDataProperty has nothing to ask about the object and the key.
constexpr bool takes_any_definition(machine& m, int id, key name) {
  if (m.hears_reads) m.touch(id, parts::shape);
  const object& holder = m.objects.items[id];
  if ((holder.flags & (not_extensible | is_proxy | is_typed_array | odd_elements | fixed_length)) != 0)
    return false;
  if (name < symbol_keys && holder.is == object_kind::array) return true;
  const descriptor found = own_property(m, id, name);
  return found.held.is == kind::empty || (found.attributes & configurable) != 0;
}

/// `%define(object, key, value)` is CreateDataPropertyOrThrow. With attributes after those it asks no
/// questions, and with a setter after them it makes an accessor. The attributes are a sum of 1 for writable,
/// 2 for enumerable and 4 for configurable. It gives the object, or undefined if an array's length could not
/// be set.
constexpr value define_own(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return throw_misuse(m, "Cannot define a property on a primitive");
  const key name = to_key(m, args[1]);
  const int attributes = args.count > 3 ? args[3].ref : all_attributes;
  if (m.failing) return {};
  if (args.count <= 3 && !takes_any_definition(m, args[0].ref, name))
    return tail_call(m, args, intrinsic(m, "create_property"), {}, args[0], key_value(m, name), args[2]);
  if (m.is(args[0], object_kind::array) && name == keys::length) {
    const bool is_set = set_array_length(m, args[0], args[2]);
    if ((attributes & writable) == 0)
      m.touch(args[0].ref, parts::shape, access_mode::write), m.objects[args[0].ref].flags |= fixed_length;
    return is_set ? args[0] : value{};
  }
  find_own(m, args[0].ref, name);
  define(m, args[0], name, args.count > 4 ? value{kind::accessor, m.new_pair(args[2], args[4])} : args[2],
         attributes);
  return args[0];
}

constexpr value read_prototype(machine& m, const arguments& args) {
  const int id = to_object(m, args[0]).ref;
  check_prototype_is_known(m, id);
  return object_value(prototype_of(m, id));
}

constexpr value write_prototype(machine& m, const arguments& args) {
  if (args[1].is != kind::object && args[1].is != kind::null)
    return throw_type_error(
        m, text{} << "Object prototype may only be an Object or null: " << brief_text(m, args[1]));
  const int parent = args[1].is == kind::null ? none : args[1].ref;
  if (args[0].is == kind::object && (m.objects[args[0].ref].flags & is_proxy) != 0)
    return ask_exotic(m, args[0].ref, "setPrototypeOf", args[1]) == boolean(true)
               ? args[0]
               : throw_misuse(m, "'setPrototypeOf' on proxy: trap returned falsish");
  if (args[0].is != kind::object || parent == prototype_of(m, args[0].ref)) return args[0];
  if (args[0].ref == usual_prototype_of(m, object_kind::ordinary))
    return throw_misuse(m, "Object.prototype cannot have its prototype set");
  if ((m.objects[args[0].ref].flags & not_extensible) != 0)
    return throw_type_error(m, brief_text(m, args[0]) << " is not extensible");
  int link = parent;
  while (link != none && link != args[0].ref && m.objects[link].prototype != trapped_prototype)
    link = prototype_of(m, link);
  if (link == args[0].ref) return throw_type_error(m, "Cyclic __proto__ value");
  m.loop.note_peek();  // see guest::read_then
  m.set_prototype(args[0].ref, parent);
  return args[0];
}

enum lock_level : int { open_object, closed_object, sealed_object, frozen_object };

/// `%lock(object, level)` raises an object to at least that `lock_level`, and gives the one that it then has.
constexpr value lock(machine& m, const arguments& args) {
  if (args[0].is != kind::object) return integer(frozen_object);
  const int id = args[0].ref, level = args[1].ref;
  if ((m.objects[id].flags & is_proxy) != 0)
    return tail_call(m, args, intrinsic(m, "lock_by_keys"), {}, args[0], args[1]);
  if ((m.objects[id].flags & is_typed_array) != 0 && level != open_object) ask_exotic(m, id, "lock", args[1]);
  if (m.failing) return {};
  for (int i = 0; level == frozen_object && m.objects[id].is == object_kind::arguments && i < m.objects[id].b;
       ++i)
    if (const auto name = static_cast<key>(i); m.element(args[0], i).is == kind::alias)
      define(m, args[0], name, own_property(m, id, name).held, enumerable);
  m.touch(id, parts::shape, level == open_object ? access_mode::read : access_mode::write);
  if (level != open_object) {
    if (m.objects[id].builtin != none) return m.refuse_unsupported("freezing or sealing a built-in object");
    m.objects[id].flags |= not_extensible | altered;
    if (level == sealed_object) m.objects[id].flags |= sealed_elements;
    if (level == frozen_object) m.objects[id].flags |= frozen_elements;
  }
  if ((m.objects[id].flags & not_extensible) == 0) return integer(open_object);
  int allowed = 0;
  for (const key name : own_keys(m, id)) {
    if (level >= sealed_object) m.touch(id, name, access_mode::write);
    if (const int at = m.find_property(id, name); at != none && level >= sealed_object) {
      property& each = m.properties[at];
      each.attributes &=
          level == frozen_object || each.held.is == kind::accessor ? enumerable : enumerable | writable;
    }
    allowed |= own_property(m, id, name).attributes;
  }
  if ((allowed & configurable) != 0) return integer(closed_object);
  return integer((allowed & writable) != 0 ? sealed_object : frozen_object);
}

/// `%make_exotic(object, ways, is_typed_array)`. A proxy's object is a function if its target is one.
constexpr value make_exotic(machine& m, const arguments& args) {
  set_slot(m, args[0], "ways", args[1]);
  object& made = m.objects[args[0].ref];
  made.flags |= args[2] == boolean(true) ? is_typed_array : is_proxy | furnished;
  if (args[2] != boolean(true)) made.prototype = trapped_prototype;
  return args[0];
}

/// `%bigint(digits)`, which must be decimal and have no leading zero.
constexpr value bigint_of(machine& m, const arguments& args) {
  return {kind::bigint, m.lasting_string(text{} << m.view(args[0])).ref};
}

/// `delete object[key]` in sloppy code.
constexpr value remove_own(machine& m, const arguments& args) {
  return boolean(delete_operation(m, args[0], to_key(m, args[1])));
}

/// `%confirm_permanent(object, key)`, for a redefinition that has failed.
constexpr value confirm_permanent(machine& m, const arguments& args) {
  return boolean(confirm_lock(m, lock::deleting, args[0], to_key(m, args[1])));
}

/// Whether a function is one to which engines give a `caller` and `arguments` of its own.
constexpr value is_sloppy_function(machine& m, const arguments& args) {
  return boolean(m.is(args[0], object_kind::closure) &&
                 (m.shared.code.functions[m.objects[args[0].ref].a].flags &
                  (is_strict | is_arrow | is_method | is_async | is_generator)) == 0);
}

/// `%is_as_made(object, ...keys)`: whether the program has left a built-in alone. The keys count as read.
constexpr value is_as_made(machine& m, const arguments& args) {
  for (int i = 1; m.hears_reads && i < args.count; ++i) m.touch(args[0].ref, to_key(m, args[i]));
  return boolean((m.objects[args[0].ref].flags & altered) == 0);
}

/// How many properties and slots an object has ever been given.
constexpr value property_count(machine& m, const arguments& args) {
  m.touch(args[0].ref, parts::key_set);
  return integer(m.objects[args[0].ref].flags / one_property);
}

constexpr value nothing(machine& /*unused*/, const arguments& /*unused*/) { return {}; }

/// Whether what a `finally` has caught is only a generator's `return`.
constexpr value is_returning(machine& /*unused*/, const arguments& args) {
  return boolean(args[0].is == kind::returning);
}

}  // namespace tickwise::javascript::intrinsics
