#pragma once

#include <tickwise/js/syntax/bytecode.hpp>
#include <tickwise/loop/profile.hpp>

// Built-ins are constant tables. A run makes an object or a member when the program first reaches it.
//
//   inline constexpr member stack_statics[] = {{"()", R"js(function () { this.%items = []; })js"}};
//   inline constexpr member stack_methods[] = {
//       {"depth", stack_depth, 0},
//       member{"peek", R"js(function () { return this.%items.at(-1); })js"}.since(16)};
//   inline constexpr member stack_globals[] = {object_member("Stack")};
//   inline constexpr builtin stack_builtins[] = {
//       {"Stack", stack_statics}, {"Stack.prototype", stack_methods}, {"globalThis", stack_globals}};
//
// Library source is strict JavaScript, in which a free name is the global as the host made it, `%name` is a
// member of the hidden object "%", and `object.%name` is an own property that programs cannot see.

namespace tickwise::javascript {

class machine;
struct arguments;

using native_function = value (*)(machine&, const arguments&);

enum class member_kind : int {
  plain,     // a native function, or the value of any expression
  constant,  // the same, read-only
  getter,    // the same, as a getter
  accessor,  // an expression of the form `{get() {}, set(value) {}}`
  computed,  // what the native returns when it is first read
  object,    // the built-in object at the path in `source`
};

struct member {
  /// "@@iterator" is a well-known symbol. "()" is what calling the object itself does.
  const char* name;
  native_function native = nullptr;
  const char* source = nullptr;
  int length = 0;
  member_kind form = member_kind::plain;
  int first_node = 0, last_node = 999;
  bool in_browsers = true;
  bool (*condition)(const engine::profile&) = nullptr;

  constexpr member(const char* called, native_function code, int parameters = 0)
      : name(called), native(code), length(parameters) {}
  constexpr member(const char* called, const char* expression) : name(called), source(expression) {}

  // Of several members of one name, the first that the host has counts.
  constexpr member since(int node_major) { return first_node = node_major, *this; }
  constexpr member until(int node_major) { return last_node = node_major, in_browsers = false, *this; }
  constexpr member node_only() { return in_browsers = false, *this; }
  constexpr member browser_only() { return last_node = -1, *this; }
  constexpr member when(bool (*holds)(const engine::profile&)) { return condition = holds, *this; }

  constexpr member as(member_kind other) { return form = other, *this; }
};

constexpr member object_member(const char* name, const char* path = nullptr) {
  return member{name, path == nullptr ? name : path}.as(member_kind::object);
}

/// Members of the built-in object at a path; several tables may share a path. "X" and "X.prototype" find each
/// other as `prototype` and `constructor`.
struct builtin {
  const char* path;
  const member* members;
  int count;
  const char* parent;  // by default Object.prototype or Function.prototype; "" for none
  bool enumerable;

  template <int Count>
  constexpr builtin(const char* at, const member (&table)[Count], const char* inherits = nullptr,
                    bool are_enumerable = false)
      : path(at), members(table), count(Count), parent(inherits), enumerable(are_enumerable) {}
};

struct builtin_group {
  const builtin* tables;
  int count;

  template <int Count>
  constexpr builtin_group(const builtin (&all)[Count]) : tables(all), count(Count) {}
};

/// What a program gets for a name on a built-in object, given what the real host has.
enum class verdict : int { absent, usable, refused };

/// All that the machine needs from the layers above it. js/realm.hpp puts it together.
struct realm {
  const builtin_group* groups;
  int group_count;
  verdict (*judge)(const engine::profile&, text_view owner, text_view name, bool is_implemented);
  compilation (*compile)(bytecode&, text_view source, source_kind, const engine::search_limits&);
  /// Calls what is on the stack below `count` arguments, and runs it to its end.
  value (*interpret)(machine&, int count, value new_target);
};

}  // namespace tickwise::javascript
