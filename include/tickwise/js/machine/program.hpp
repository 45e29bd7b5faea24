#pragma once

#include <tickwise/js/machine/builtin.hpp>
#include <tickwise/support/text_pool.hpp>

namespace tickwise::javascript {

/// What all runs of one source share: its code, and whatever has been looked up in the built-in tables.
class program {
 public:
  static constexpr int absent = -2, unimplemented = -3;

  struct known_builtin {
    int path;
    int first_table;  // 0 if it has none
  };
  struct known_member {
    int builtin;
    int table, index;
    int function;  // once its source is compiled
  };

  const realm* library;
  text_view source;
  bool is_module;
  text_view file_name = "/main.js";

  engine::text_pool texts;
  bytecode code;
  int main = none;  // the function that runs the source
  engine::problem refusal;
  long long steps_to_build = 0;
  vector<known_builtin> builtins;
  vector<known_member> members;

  constexpr program(const realm& built_ins, text_view javascript, bool as_module)
      : library(&built_ins), source(javascript), is_module(as_module) {}

  /// Compiles the source, or sets `refusal`.
  constexpr void compile(const engine::search_limits& limits = {}) {
    const compilation made =
        library->compile(code, source, is_module ? source_kind::module : source_kind::script, limits);
    main = made.function;
    steps_to_build = made.steps;
    if (main == none)
      refusal = {made.problem, texts.intern(code.strings[made.message]), made.place / place_columns,
                 column_of(made.place)};
  }

  /// Syntax that the host lacks is its own `SyntaxError`, so no host adds a refusal.
  constexpr engine::problem refusal_on(const engine::profile& /*host*/) const { return refusal; }

  /// A place's column, counted in characters from 1.
  constexpr int column_of(int at) const {
    if (at % place_columns == 0) return 0;
    const char* c = source.chars;
    const char* const end = source.end();
    for (int line = at / place_columns; line > 1 && c != end; ++c)
      line -= *c == '\n' || (*c == '\r' && (c + 1 == end || c[1] != '\n')) ? 1 : 0;
    int column = c == source.chars && end - c >= 3 && text_view{c, 3} == "\xef\xbb\xbf" ? 0 : 1;
    for (int i = 1; i < at % place_columns && c != end; ++i) column += (*c++ & 0xc0) != 0x80 ? 1 : 0;
    return column;
  }

  constexpr const builtin& table(int id) const { return *tables_[id].table; }
  constexpr int next_table(int id) const { return tables_[id].same_path; }
  constexpr const member& declaration(int id) const {
    return tables_[members.items[id].table].table->members[members.items[id].index];
  }

  /// The id of the built-in object at a path. It need not have any table.
  constexpr int find_builtin(text_view path, long long& steps) {
    const int name = code.strings.intern(path);
    int& id = code.strings.entries.items[name].builtin;
    if (id != none) return id;
    int first =
        path.length == 0
            ? 0
            : library->tables->buckets[sketch_of(path.chars, path.length) % table_index::bucket_count];
    while (first != 0 && !is_spelled(tables_[first].table->path, path)) first = tables_[first].other_path;
    steps += 60 + 3LL * path.length;
    return id = builtins.push({name, first});
  }

  constexpr int intrinsics(long long& steps) {
    return intrinsics_ != none ? intrinsics_ : intrinsics_ = find_builtin("%", steps);
  }

  /// The id of a built-in object's member on a host, or `absent`, or `unimplemented`.
  constexpr int find_member(int owner, key name, const engine::profile& host, long long& steps) {
    const int on = (host.version * 4 + host.engine_count) * 128 + host.engines[0].name[0];
    name = name < symbol_keys ? 0 : name;
    const hash_code question =
        name + static_cast<hash_code>((owner + 1LL) << 40 | static_cast<long long>(on) << 16 | host.apis) *
                   0x9e3779b97f4a7c15ULL;
    int& known = answers_[question];
    return known != none ? known : known = search(owner, name, host, steps);
  }

  static constexpr bool is_on(const member& entry, const engine::profile& host) {
    if (entry.condition != nullptr && !entry.condition(host)) return false;
    if (host.family == engine::host_family::browser) return entry.in_browsers;
    const int version = host.family == engine::host_family::node ? host.version : newest_node;
    return version >= entry.first_node && version <= entry.last_node;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(texts, code, main, refusal, builtins, members, answers_, intrinsics_);
  }

 private:
  /// Nearly every program uses these, and every host has them, so the hosts' tables need not be searched.
  static constexpr bool is_everywhere(key name) {
    constexpr key console = keys::of("console"), log = keys::of("log"), timeout = keys::of("setTimeout"),
                  promise = keys::of("Promise"), resolve = keys::of("resolve");
    return name == console || name == log || name == timeout || name == promise || name == resolve ||
           name == keys::then;
  }

  static constexpr bool is_spelled(const char* terminated, text_view name) {
    int i = 0;
    while (i < name.length && terminated[i] == name.chars[i] && terminated[i] != '\0') ++i;
    return i == name.length && terminated[i] == '\0';
  }

  constexpr int search(int owner, key name, const engine::profile& host, long long& steps) {
    const bool is_symbol = name != 0 && name < string_keys;
    if (is_symbol && (name >> 32 != 1 || static_cast<int>(name) >= 0)) return absent;
    const text_view spelled = name == keys::call ? text_view{"()", 2}
                              : is_symbol        ? well_known_symbols[-1 - static_cast<int>(name)]
                                                 : code.strings[code.strings.spelling(name)];
    if (spelled.length == 0 || (spelled.chars[0] == '@') != is_symbol) return absent;
    const known_builtin holder = builtins.items[owner];
    const text_view path = code.strings[holder.path];
    const bool is_listed = name != keys::call && path.chars[0] != '%';
    const int sketch = sketch_of(spelled.chars, spelled.length);
    const hash_code bit = 1ULL << sketch % 61;
    steps += is_listed ? 400 : 150;
    for (int t = holder.first_table; t != 0; t = tables_[t].same_path) {
      if ((tables_[t].table->sketches & bit) == 0) continue;
      const member* const all = tables_[t].table->members;
      const int count = tables_[t].table->count;
      int i = 0;
      while (i < count &&
             !(all[i].sketch == sketch && is_spelled(all[i].name, spelled) && is_on(all[i], host)))
        ++i;
      steps += 10 + i;
      if (i == count) continue;
      const verdict found = is_listed && all[i].condition == nullptr && !is_everywhere(name)
                                ? library->judge(host, path, spelled, true)
                                : verdict::usable;
      if (found != verdict::usable) return found == verdict::absent ? absent : unimplemented;
      return members.push({owner, t, i, none});
    }
    return is_listed && library->judge(host, path, spelled, false) == verdict::refused ? unimplemented
                                                                                       : absent;
  }

  const table_index::entry* tables_ = library->tables->entries;
  engine::index_map answers_;
  int intrinsics_ = none;
};

}  // namespace tickwise::javascript
