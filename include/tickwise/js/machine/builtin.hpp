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
// member of the hidden object "%", and `object.%name` is an own property that programs cannot see. A
// parameter's default of `undefined` is there to keep the function's `length` right.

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

/// Tells most names apart at a glance, without a loop over their characters.
constexpr int sketch_of(const char* name, int length) {
  return (name[0] * 31 + name[length / 2] * 7 + name[length - 1] * 3 + length * 11) & 0xffff;
}

/// The version that a custom host counts as.
inline constexpr int newest_node = 999;

struct member {
  /// "@@iterator" is a well-known symbol. "()" is what calling the object itself does.
  const char* name;
  int sketch = sketch_of(name, static_cast<int>(__builtin_strlen(name)));
  native_function native = nullptr;
  const char* source = nullptr;
  int length = 0;
  member_kind form = member_kind::plain;
  int first_node = 0, last_node = newest_node;
  bool in_browsers = true;
  bool (*condition)(const engine::profile&) = nullptr;

  constexpr member(const char* called, native_function code, int parameters = 0)
      : name(called), native(code), length(parameters) {}
  constexpr member(const char* called, const char* expression) : name(called), source(expression) {}
  constexpr member(const char* called, const char* expression, member_kind how)
      : name(called), source(expression), form(how) {}

  // Of several members of one name, the first that the host has counts.
  constexpr member since(int node_major) {
    first_node = node_major;
    return *this;
  }
  constexpr member until(int node_major) {
    last_node = node_major;
    return node_only();
  }
  constexpr member node_only() {
    in_browsers = false;
    return *this;
  }
  constexpr member browser_only() {
    last_node = -1;
    return *this;
  }
  /// The condition also overrides the tables of the real hosts' names.
  constexpr member when(bool (*holds)(const engine::profile&)) {
    condition = holds;
    return *this;
  }

  constexpr member as(member_kind other) {
    form = other;
    return *this;
  }
};

constexpr member constant(const char* name, const char* source) {
  return {name, source, member_kind::constant};
}
constexpr member getter(const char* name, const char* source) { return {name, source, member_kind::getter}; }
constexpr member accessor(const char* name, const char* source) {
  return {name, source, member_kind::accessor};
}
constexpr member computed(const char* name, native_function compute) {
  return member{name, compute}.as(member_kind::computed);
}
constexpr member object_member(const char* name, const char* path = nullptr) {
  return {name, path == nullptr ? name : path, member_kind::object};
}

constexpr bool on_every_host(const engine::profile& /*host*/) { return true; }

/// Members of the built-in object at a path; several tables may share a path. "X" and "X.prototype" find each
/// other as `prototype` and `constructor`.
struct builtin {
  const char* path;
  const member* members;
  int count;
  /// By default Object.prototype or Function.prototype; "" for none. Only on hosts with the first member.
  const char* parent;
  bool enumerable;
  hash_code sketches = 0;  // a bit for each member, so that a search can pass most tables by

  template <int Count>
  constexpr builtin(const char* at, const member (&table)[Count], const char* inherits = nullptr,
                    bool are_enumerable = false)
      : builtin(at, table, Count, inherits, are_enumerable) {}

 private:
  // Apart from the template, so that the loop is not instantiated for each size of table.
  constexpr builtin(const char* at, const member* table, int size, const char* inherits, bool are_enumerable)
      : path(at), members(table), count(size), parent(inherits), enumerable(are_enumerable) {
    hash_code bits = 0;
    for (int i = 0; i < size; ++i) bits |= 1ULL << table[i].sketch % 61;
    sketches = bits;
  }
};

struct builtin_group {
  const builtin* tables;
  int count;

  template <int Count>
  constexpr builtin_group(const builtin (&all)[Count]) : tables(all), count(Count) {}
};

/// Every table, chained by its path.
struct table_index {
  static constexpr int bucket_count = 256;

  struct entry {
    const builtin* table;
    int same_path, other_path;  // 0 ends a chain
  };

  entry entries[512]{};
  int buckets[bucket_count]{};

  constexpr table_index(const builtin_group* groups, int count) {
    for (int group = count, id = 1; group-- > 0;)
      for (int i = groups[group].count; i-- > 0; ++id) {
        const char* const path = groups[group].tables[i].path;
        int* link = buckets + sketch_of(path, static_cast<int>(__builtin_strlen(path))) % bucket_count;
        while (*link != 0 && __builtin_strcmp(entries[*link].table->path, path) != 0)
          link = &entries[*link].other_path;
        entries[id] = {groups[group].tables + i, *link, entries[*link].other_path};
        *link = id;
      }
  }
};

/// What a program gets for a name on a built-in object, given what the real host has.
enum class verdict : int { absent, usable, refused };

/// All that the machine needs from the layers above it. js/realm.hpp puts it together.
struct realm {
  const table_index* tables;
  verdict (*judge)(const engine::profile&, text_view owner, text_view name, bool is_implemented);
  compilation (*compile)(bytecode&, text_view source, source_kind, const engine::search_limits&);
  /// Calls what is on the stack below `count` arguments, and runs it to its end.
  value (*interpret)(machine&, int count, value new_target);
};

}  // namespace tickwise::javascript
