#pragma once

#include <tickwise/js/machine/machine.hpp>
#include <tickwise/js/machine/rules.hpp>
#include <tickwise/js/machine/unknown_values.hpp>
#include <tickwise/js/names/lookup.hpp>

// Makes built-in objects and their members from the library, when a run first reaches them.

namespace tickwise::javascript {

constexpr int builtin_object(machine& m, int id);

/// The built-in object at a path such as "Array.prototype".
constexpr value builtin_object(machine& m, text_view path) {
  return {kind::object, builtin_object(m, m.shared.find_builtin(m.intern(path)))};
}

constexpr int find_member(machine& m, int owner, key name) {
  return m.shared.find_member(owner, name, m.loop.host, m.steps);
}

/// A few prototypes are themselves of the kind that they are the prototype of.
constexpr void give_own_kind(machine& m, object& made, text_view path) {
  const char initial = path.chars[0];
  if (initial == 'A' && path == "Array.prototype") made.is = object_kind::array, made.a = 0;
  if (initial == 'F' && path == "Function.prototype") made.flags |= never_constructs;
  const value_kind inside = initial == 'N' && path == "Number.prototype"    ? kind::integer
                            : initial == 'B' && path == "Boolean.prototype" ? kind::boolean
                            : initial == 'S' && path == "String.prototype"  ? kind::string
                                                                            : kind::undefined;
  if (inside == kind::undefined) return;
  made.is = object_kind::wrapper, made.a = static_cast<int>(inside);
  made.b = inside == kind::string ? m.strings.intern("") : 0;
}

constexpr int builtin_object(machine& m, int id) {
  if (id >= m.builtin_objects.size) m.builtin_objects.resize(m.shared.builtins.size + 4, none);
  if (m.builtin_objects.items[id] != none) return m.builtin_objects.items[id];
  const program::known_builtin known = m.shared.builtins.items[id];
  const int call = known.is_prototype != 0 && m.strings[known.path].chars[0] != 'F'
                       ? none
                       : find_member(m, id, keys::call);
  const int made =
      m.new_object(call >= 0 ? object_kind::native : object_kind::ordinary, unmade_prototype, call).ref;
  m.objects.items[made].builtin = id, m.objects.items[made].made = {always_there, first_builtin_serial - id};
  if (known.is_prototype != 0) give_own_kind(m, m.objects.items[made], m.strings[known.path]);
  return m.builtin_objects.items[id] = made;
}

constexpr value global_object(machine& m) {
  if (m.global_object == none) m.global_object = builtin_object(m, "globalThis").ref;
  return {kind::object, m.global_object};
}

constexpr const char* usual_prototype_path(object_kind is) {
  if (is >= object_kind::closure) return "Function.prototype";
  if (is == object_kind::array) return "Array.prototype";
  return is == object_kind::promise ? "Promise.prototype" : "Object.prototype";
}

constexpr int usual_prototype_of(machine& m, object_kind is) {
  int& known = m.usual_prototypes[static_cast<int>(is)];
  if (known == 0) known = 1 + builtin_object(m, usual_prototype_path(is)).ref;
  return known - 1;
}

/// For a function that is async, a generator or both.
constexpr const char* coroutine_function_path(int flags) {
  if ((flags & is_generator) == 0) return "AsyncFunction.prototype";
  return (flags & is_async) == 0 ? "GeneratorFunction.prototype" : "AsyncGeneratorFunction.prototype";
}

constexpr value ask_exotic(machine& m, int id, text_view way, value first = {}, value second = {},
                           value third = {});

/// What an object holds as its prototype: an object, none, `usual_prototype` or `trapped_prototype`.
constexpr int prototype_link(machine& m, int id) {
  if (m.objects.items[id].prototype != unmade_prototype) return m.objects.items[id].prototype;
  int prototype = usual_prototype;
  if (const int parent = m.shared.find_parent(m.objects.items[id].builtin, m.loop.host, m.steps);
      parent >= 0) {
    const text_view path = m.shared.declaration(parent).source;
    prototype = path.length == 0 ? none : builtin_object(m, path).ref;
  }
  return m.objects.items[id].prototype = prototype;
}

/// An object's prototype, or none.
constexpr int prototype_of(machine& m, int id) {
  m.steps += price::item;
  if (m.hears_reads) m.touch(id, parts::shape);
  if (m.objects.items[id].prototype >= none || prototype_link(m, id) >= none)
    return m.objects.items[id].prototype;
  const object& child = m.objects.items[id];
  if (child.prototype == trapped_prototype) {
    const value told = ask_exotic(m, id, "getPrototypeOf");
    return told.is == kind::object && m.goes_on() ? told.ref : none;
  }
  const int flags = child.is == object_kind::closure ? m.shared.code.functions.items[child.a].flags : 0;
  if ((flags & (is_async | is_generator)) != 0) return builtin_object(m, coroutine_function_path(flags)).ref;
  return usual_prototype_of(m, child.is);
}

/// Whether `sought` is the object `link` or one of its prototypes.
constexpr bool chain_includes(machine& m, int link, int sought) {
  while (link != none && link != sought) link = prototype_of(m, link);
  return link != none;
}

/// The function that evaluates a member's source.
constexpr int compile_member(machine& m, int id) {
  if (m.shared.members[id].function != none) return m.shared.members[id].function;
  const member entry = m.shared.declaration(id);
  const text_view source = entry.source;
  const long long estimate = price::character * source.length;
  if (!m.afford(estimate)) return none;
  const compilation result = m.shared.library->compile(m.shared.code, source, source_kind::library, {});
  m.charge(result.steps - estimate);
  if (result.function == none)
    m.refuse(text{} << "the source of the built-in " << entry.name << " is faulty on its line "
                    << result.place / place_columns << ": " << m.strings[result.message]);
  return m.shared.members[id].function = result.function;
}

/// The `name` of a function that is the member `spelled`, or an accessor of it.
constexpr int function_name(machine& m, text_view prefix, text_view spelled) {
  if (spelled.chars[0] != '@')
    return m.strings.intern(prefix.length == 0 ? spelled : text{} << prefix << spelled);
  return m.strings.intern(text{} << prefix << "[Symbol." << text_view{spelled.chars + 2, spelled.length - 2}
                                 << ']');
}

constexpr int function_name(machine& m, const member& entry) {
  return function_name(m, entry.form == member_kind::getter ? "get " : "", entry.name);
}

/// The prototype that has a member, if it is a host's. Otherwise none.
constexpr int hosts_prototype_of(const machine& m, int member_id) {
  const int owner = m.shared.members[member_id].builtin;
  return m.shared.is_of_hosts(member_id) && m.shared.builtins[owner].is_prototype != 0 ? owner : none;
}

/// A self-hosted function starts as a native object, and becomes a closure when its code is needed.
constexpr void compile_function(machine& m, int id) {
  const int declared = m.objects[id].a;
  const int wrapper = compile_member(m, declared);
  if (wrapper == none) return;
  object& function = m.objects[id];
  function.is = object_kind::closure;
  function.a = wrapper + 1;
  function.b = none;
  function.c = none;
  function_code& code = m.shared.code.functions[wrapper + 1];
  if (function.builtin != none) return;
  code.flags |= is_method, code.owner = hosts_prototype_of(m, declared);
  if (code.name == none) code.name = function_name(m, m.shared.declaration(declared));
}

constexpr value own_value(machine& m, value owner, key name) {
  const int at = m.find_property(owner.ref, name);
  return at == none || m.properties.items[at].held.is == kind::empty ? value{} : m.properties.items[at].held;
}

constexpr int make_member_property(machine& m, int owner, key name);

/// Calls one of the internal methods that library source has given a proxy or a typed array.
constexpr value ask_exotic(machine& m, int id, text_view way, value first, value second, value third) {
  const value self{kind::object, id}, ways = own_value(m, self, m.slot_key("ways"));
  const key name = m.key_of(way);
  if (m.objects[ways.ref].builtin != none && m.locate(ways.ref, name) == none)
    make_member_property(m, ways.ref, name);
  return invoke(m, own_value(m, ways, name), {}, self, first, second, third);
}

/// Whether library source is a plain function, whose compilation can wait until it is called.
constexpr bool is_plain_function(const char* s) {
  return s[0] == 'f' && s[1] == 'u' && s[2] == 'n' && s[3] == 'c' && s[4] == 't' && s[5] == 'i' &&
         s[6] == 'o' && s[7] == 'n' && s[8] != '*';
}

/// Whether library source is a string literal with no escape, which needs no compiling.
constexpr bool is_plain_string(text_view source) {
  int end = 1;
  while (source.chars[0] == '\'' && source.chars[end] != '\'' && source.chars[end] != '\\') ++end;
  return source.chars[0] == '\'' && end + 1 == source.length;
}

constexpr value make_member(machine& m, int id) {
  const member entry = m.shared.declaration(id);
  value made{};
  if (entry.form == member_kind::object) {
    made = builtin_object(m, entry.source);
  } else if (entry.form == member_kind::computed) {
    made = entry.native(m, {m, 0, 0, {}, {}});
  } else if (entry.source.length == 0 || is_plain_function(entry.source.chars)) {
    made = m.new_object(object_kind::native, usual_prototype, id);
  } else if (is_plain_string(entry.source)) {
    made = m.lasting_string({entry.source.chars + 1, entry.source.length - 2});
  } else if (const int function = compile_member(m, id); function != none) {
    made = invoke(m, m.new_object(object_kind::closure, usual_prototype, function, none, none), {});
    if (m.is(made, object_kind::closure))
      if (int& name = m.shared.code.functions[m.objects[made.ref].a].name; name == none)
        name = function_name(m, entry);
  }
  if (m.failing) return {};
  if (entry.form == member_kind::getter) made = {kind::accessor, m.new_pair(made, {})};
  if (entry.form != member_kind::accessor) return made;
  const value getter = own_value(m, made, m.key_of("get")), setter = own_value(m, made, m.key_of("set"));
  for (int i = 0; i < 2; ++i)
    if (const value half = i == 0 ? getter : setter;
        m.is(half, object_kind::closure) && (m.objects[half.ref].flags & furnished) == 0)
      m.shared.code.functions[m.objects[half.ref].a].name =
          function_name(m, i == 0 ? "get " : "set ", entry.name);
  made = {kind::accessor, m.new_pair(getter, setter)};
  return made;
}

constexpr value make_member_unheard(machine& m, int id) {
  access_listener* const listener = m.listen(nullptr);
  const effect_watch outer = m.watch({});
  const value made = make_member(m, id);
  return m.watch(outer), m.listen(listener), made;
}

/// A member's value as the host made it, whatever the program has done to its property since. To the program
/// it has always been there, so making it is no access, no effect and no work.
constexpr value member_value(machine& m, int id) {
  if (id < m.member_values.size && m.member_values.items[id].is != kind::empty)
    return m.member_values.items[id];
  if (id >= m.member_values.size) m.member_values.resize(m.shared.members.size + 8, empty);
  const int event = m.event;
  m.event = always_there;
  const value made = m.hears_writes ? make_member_unheard(m, id) : make_member(m, id);
  m.event = event;
  return m.failing ? value{} : m.member_values.items[id] = made;
}

/// `%name`.
constexpr value intrinsic(machine& m, text_view name) {
  const int id = find_member(m, m.shared.intrinsics(), m.key_of(name));
  return id >= 0 ? member_value(m, id) : m.refuse(text{} << "there is no intrinsic %" << name);
}

constexpr bool is_symbol_key(key name) { return name >= symbol_keys && name < private_keys; }
constexpr bool is_slot_key(key name) { return name >= slot_keys && name < string_keys; }

/// "iterator" for the id of Symbol.iterator.
constexpr const char* well_known_name(int id) { return well_known_symbols[-1 - id] + sizeof "@@" - 1; }

constexpr text well_known_description(machine& m, int id) {
  const text_view name = well_known_name(id);
  const bool is_nodes =
      (name == "dispose" || name == "asyncDispose") && follows(m, rules::registers_disposal_symbols);
  return text{} << (is_nodes ? "nodejs." : "Symbol.") << name;
}

/// How a key appears in a message.
constexpr text key_text(machine& m, key name) {
  text out;
  const int id = static_cast<int>(name);
  if (name < symbol_keys || name >= string_keys) {
    const value spelled = from_key(m, {kind::string, m.strings.spelling(name, m.string_owner)});
    return out << m.view(spelled.is == kind::string ? spelled
                                                    : value{kind::string, m.unknowns[spelled.ref].a});
  }
  if (name >= slot_keys) return out << m.strings[id];
  if (name >= private_keys) return out << m.strings[m.symbols[id]];
  if (id < 0) return out << "Symbol(" << well_known_description(m, id).view() << ')';
  return out << "Symbol(" << (m.symbols[id] == none ? text_view{} : m.strings[m.symbols[id]]) << ')';
}

/// The `prototype` of the built-in "X", or the `constructor` of "X.prototype". None if it has no such
/// partner.
constexpr int partner_of(machine& m, int id, key name) {
  text path;
  path << m.strings[m.shared.builtins[id].path];
  if (name == keys::prototype) {
    path << prototype_suffix;
  } else if (m.shared.builtins[id].is_prototype != 0) {
    path.chars.size -= prototype_suffix.length;
    if (path.view() == "Iterator")
      return none;  // its prototype is older than it, and names it where it exists
  } else {
    return none;
  }
  const int partner = m.shared.find_builtin(m.intern(path));
  return m.shared.is_defined(partner, m.steps) ? builtin_object(m, partner) : none;
}

/// Whether a key is one that the run has made up, and is nothing to a built-in object. The program remembers
/// every other question, and keeps its key for ever.
constexpr bool is_passing_key(machine& m, int builtin, key name) {
  const int id =
      name >= string_keys && !m.loop.host.limits.as_in_the_compiler ? m.strings.holder_of(name) : none;
  return id != none && m.strings.entries[id].owner == m.string_owner &&
         !m.shared.may_have(builtin, m.strings[id], m.loop.host, m.steps);
}

/// Whether the real host locks a name of a built-in object.
constexpr presence lock_on(machine& m, lock what, int builtin, key name) {
  m.charge(price::look_up);
  return host_forbids(m.loop.host, what, m.strings[m.shared.builtins[builtin].path], key_text(m, name));
}

/// The attributes that the real host may deny a member. Where that is unsure, running into one is refused.
constexpr int denied_attributes(machine& m, int builtin, key name) {
  return (lock_on(m, lock::assigning, builtin, name) == presence::absent ? 0 : writable) |
         (lock_on(m, lock::deleting, builtin, name) == presence::absent ? 0 : configurable);
}

/// Gives a built-in object the property that the library promises. Every miss on one passes through here.
constexpr int make_member_property(machine& m, int owner, key name) {
  const int id = m.objects.items[owner].builtin;
  if (owner == m.global_object && m.script_scope != none)
    for (int i = 0; i < m.shared.code.globals.size; ++i)
      if (m.strings.entries[m.shared.code.globals[i].name].as_key == name)
        return m.add_property(owner, name, {kind::alias, i}, writable | enumerable | as_given);
  m.watches_promises |= name == keys::constructor || name == keys::species;
  const int found =
      name == keys::call || is_passing_key(m, id, name) ? program::absent : find_member(m, id, name);
  if (found >= 0) {
    const value made = member_value(m, found);
    if (m.failing) return none;
    const program::known_member& entry = m.shared.members.items[found];
    const bool is_fixed = entry.form == member_kind::constant || name == keys::has_instance ||
                          (entry.form == member_kind::computed && made.is == kind::symbol && made.ref < 0);
    const bool is_read_only =
        name == keys::to_string_tag || name == keys::to_primitive || name == keys::unscopables ||
        name == keys::prototype ||
        (name == keys::constructor && made.is == kind::object && !m.shared.is_of_hosts(found));
    const int usual = (entry.flags & enumerable_member) != 0 ? all_attributes
                      : is_read_only                         ? configurable
                                                             : not_enumerable;
    const int denied = (entry.flags & locked_somewhere) != 0 ? denied_attributes(m, id, name) : 0;
    return m.add_property(owner, name, made, (is_fixed ? 0 : usual & ~denied) | as_given);
  }
  if (name == keys::prototype || name == keys::constructor)
    if (const int partner = partner_of(m, id, name); partner != none)
      return m.add_property(owner, name, {kind::object, partner},
                            (name == keys::prototype ? 0 : not_enumerable) | as_given);
  if (found != program::unimplemented) return none;
  if (const value path{kind::string, m.shared.builtins[id].path};
      m.view(path).length > 5 && text_view{m.view(path).chars, 5} == "node:")
    if (const value made = invoke(m, intrinsic(m, "lacking_function"), {}, path, m.string(key_text(m, name)));
        made.is == kind::object)
      return m.add_property(owner, name, made, (all_attributes & ~denied_attributes(m, id, name)) | as_given);
  if (m.lacking == none) m.lacking = id;
  return none;
}

/// Ends a look-up that found nothing. If the real host would have, that is a refusal and not `undefined`.
constexpr void refuse_if_lacking(machine& m, key name) {
  if (m.lacking == none) return;
  const text spelled = key_text(m, name);
  const text_view path = m.strings[m.shared.builtins[m.lacking].path];
  m.lacking = none;
  text what;
  if (path != "globalThis") what << path << '.';
  m.refuse_unsupported(what << spelled);
}

}  // namespace tickwise::javascript
