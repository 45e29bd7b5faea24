#pragma once

#include <tickwise/js/machine/builtin.hpp>
#include <tickwise/js/machine/surroundings.hpp>
#include <tickwise/js/syntax/kept_code.hpp>
#include <tickwise/support/text_pool.hpp>

namespace tickwise::javascript {

namespace modules {
class file_system;
}

/// What js/modules/ adds to the machine. A program of one text never includes that.
struct file_access {
  native_function operate;
  value (*read_link)(machine&, value link, int name);
  void (*check_export)(machine&, int owner, key name);
  int (*site)(const machine&);
  bool (*overlooks_stalls)(machine&);
  text (*name_of_line)(const modules::file_system&, int line);
};

inline constexpr text_view prototype_suffix = ".prototype";

/// What all runs of one source share: its code, and whatever has been looked up in the library.
class program {
 public:
  using kept_code = javascript::kept_code;
  static constexpr int absent = -2, unimplemented = -3;

  struct known_builtin {
    int path;
    short is_prototype;  // of those, only Function.prototype can be called
    short is_defined;    // by the library; none until it is asked
  };
  struct known_member {
    int builtin;
    int file;            // none for `realm::added_global`
    int record, source;  // offsets in the file's text
    int source_size;
    short flags;
    member_kind form;
    int native;    // among the file's, or none
    int function;  // once its source is compiled
  };

  const realm* library;
  text_view source;
  bool is_module;
  text_view file_name = "/main.js";
  text_view file_text = source;  // with its types
  bool has_files = false;
  const modules::file_system* files = nullptr;
  const file_access* file_operations = nullptr;
  const surroundings* around = nullptr;
  int global_scope = none;  // the built-in that holds the `let`s and `const`s which a page's scripts share
  int entry_lines = 0, all_bytes = source.length;  // the other files follow `source` in memory
  /// The least garbage, in bytes, that is worth collecting. With 0 a small heap is collected at every chance.
  long long collects_after = 2 << 20;
  void (*collect)(machine&) = nullptr;
  bool has_collector = false;  // under UBSan, GCC cannot compare a function with null in a constant

  engine::text_pool texts;
  bytecode code{};
  int main = none;  // the function that runs the source
  engine::problem refusal{};
  long long steps_to_build = 0;
  vector<known_builtin> builtins;
  vector<known_member> members;
  engine::index_map compiled_texts;  // by `new Function`: from the source's string to its function

  constexpr program(const realm& built_ins, text_view javascript, bool as_module)
      : library(&built_ins), source(javascript), is_module(as_module) {}

  /// Has `fill` give it its code. A constant evaluation would move a named result, one vector at a time.
  constexpr program(const realm& built_ins, text_view javascript, bool as_module, const auto& fill)
      : program(built_ins, javascript, as_module) {
    fill(*this);
  }

  /// Compiles the source, or sets `refusal`.
  constexpr void compile(const engine::search_limits& limits = {}) {
    adopt(library->compile(code, source, is_module ? source_kind::module : source_kind::script, limits));
  }
  constexpr void adopt(const compilation& made) {
    main = made.function;
    steps_to_build = made.steps;
    if (main == none)
      refusal = {made.problem, texts.intern(code.strings[made.message]), made.place / place_columns,
                 column_of(made.place), made.limit};
  }

  /// Syntax that the host lacks is its own `SyntaxError`, so no host adds a refusal.
  constexpr engine::problem refusal_on(const engine::profile& /*host*/) const { return refusal; }

  constexpr text name_of_line(int line) const {
    if (has_files) return file_operations->name_of_line(*files, line);
    return text{} << "line " << line;
  }

  /// A place's column, counted in characters from 1.
  constexpr int column_of(int at) const {
    if (at % place_columns == 0) return 0;
    const char* c = source.chars;
    const char* const end = source.chars + all_bytes;
    for (int line = at / place_columns; line > 1 && c != end; ++c)
      line -= *c == '\n' || (*c == '\r' && (c + 1 == end || c[1] != '\n')) ? 1 : 0;
    int column = c == source.chars && end - c >= 3 && text_view{c, 3} == "\xef\xbb\xbf" ? 0 : 1;
    for (int i = 1; i < at % place_columns && c != end; ++i) column += (*c++ & 0xc0) != 0x80 ? 1 : 0;
    return column;
  }

  constexpr native_function native_of(int id) const {
    const known_member& known = members.items[id];
    return known.native != none ? library->files[known.file]->natives[known.native]
           : known.file == none ? library->added_global.native
                                : nullptr;
  }

  constexpr member declaration(int id) const {
    const known_member& known = members.items[id];
    if (known.file == none) return library->added_global;
    const char *const whole = library->files[known.file]->text, *const record = whole + known.record;
    return {record + library_file::name_field,
            {whole + known.source, known.source_size},
            known.native == none ? nullptr : library->files[known.file]->natives[known.native],
            record[library_file::length_field] - '0',
            known.form,
            known.flags};
  }

  constexpr bool is_of_hosts(int member_id) const {
    return members.items[member_id].file == none ||
           library->files[members.items[member_id].file]->is_of_hosts;
  }

  /// The member in whose source a function of the library is written.
  constexpr int member_around(int function, long long& steps) const {
    int found = none;
    for (int id = 0, nearest = none; id < members.size; ++id)
      if (members.items[id].function > nearest && members.items[id].function <= function)
        nearest = members.items[found = id].function;
    steps += price::word * members.size;
    return found;
  }

  /// The id of the built-in object whose path is that string. The library need not define it.
  constexpr int find_builtin(int path) {
    int& id = code.strings.entries.items[path].builtin;
    if (id != none) return id;
    const text_view whole = code.strings[path];
    const int start = whole.length - prototype_suffix.length;
    const bool is_prototype = start > 0 && whole.chars[start] == '.' &&
                              text_view{whole.chars + start, prototype_suffix.length} == prototype_suffix;
    return id = builtins.push({path, is_prototype ? short{1} : short{0}, none});
  }

  /// Finds the `member_kind::names` of each `define` of a built-in object. It lasts until the next new
  /// string.
  constexpr member_search definitions_of(int id) const {
    return {*library, code.strings[builtins.items[id].path], {"", 0}};
  }

  constexpr bool is_defined(int id, long long& steps) {
    short& known = builtins.items[id].is_defined;
    if (known == none) known = definitions_of(id).next() ? 1 : 0, steps += price::look_up;
    return known != 0;
  }

  constexpr int& known_about_files(hash_code asked) { return answers_[asked]; }

  constexpr int intrinsics() {
    return intrinsics_ != none ? intrinsics_ : intrinsics_ = find_builtin(code.strings.intern("%"));
  }

  /// The id of a built-in object's member on a host, or `absent`, or `unimplemented`.
  constexpr int find_member(int owner, key name, const engine::profile& host, long long& steps) {
    name = name < symbol_keys ? any_index : name;
    int& known = answers_[question(owner, name, host)];
    return known != none ? known : (steps += price::look_up, known = search(owner, name, host));
  }

  /// False if `find_member` would say `absent`. Nothing is remembered.
  constexpr bool may_have(int owner, text_view name, const engine::profile& host, long long& steps) const {
    const text_view path = code.strings[builtins.items[owner].path];
    steps += price::look_up;
    return name.length == 0 || path.chars[0] == '%' || path == "globalThis" ||
           member_search(*library, path, name).next_on(host) ||
           library->judge(host, path, name, false) != verdict::absent;
  }

  /// The id of the member whose source is the path of a built-in object's prototype, or `absent`.
  constexpr int find_parent(int owner, const engine::profile& host, long long& steps) {
    int& known = answers_[question(owner, parent_key, host)];
    if (known != none) return known;
    member_search found(*library, code.strings[builtins.items[owner].path], {"^", 1});
    known = found.next_on(host) ? remember(owner, found) : absent;
    steps += price::look_up;
    return known;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(texts, code, main, refusal, builtins, members, compiled_texts, answers_, intrinsics_);
  }

 private:
  static constexpr key any_index = 0, parent_key = 1;

  static constexpr hash_code question(int owner, key name, const engine::profile& host) {
    const long long on = (host.version * 4 + host.engine_count) * 128 + host.engines[0].name[0];
    return name + static_cast<hash_code>((owner + 1LL) << 40 | on << 16 | host.apis) * 0x9e3779b97f4a7c15ULL;
  }

  constexpr int remember(int owner, const member_search& found) {
    const char *const whole = library->files[found.file]->text, *const native =
                                                                    found.record + library_file::native_field;
    return members.push({owner, found.file, static_cast<int>(found.record - whole),
                         static_cast<int>(found.source() - whole), found.source_size(),
                         static_cast<short>(found.record[library_file::flags_field] - '0'),
                         static_cast<member_kind>(found.record[library_file::form_field] - '0'),
                         native[0] - '0' + (native[1] - '0') * 64 - 1, none});
  }

  /// Whether the generator has already seen the name in this host's table.
  static constexpr bool is_vouched_for(const char* record, const engine::profile& host) {
    const int needed = host.family == engine::host_family::node      ? on_every_node
                       : host.family == engine::host_family::browser ? in_every_browser
                                                                     : on_every_node | in_every_browser;
    return ((record[library_file::flags_field] - '0') & needed) == needed;
  }

  constexpr int search(int owner, key name, const engine::profile& host) {
    const bool is_symbol = name != any_index && name < string_keys;
    if (is_symbol && (name >> 32 != 1 || static_cast<int>(name) >= 0)) return absent;
    const text_view spelled = name == keys::call ? text_view{"()", 2}
                              : is_symbol        ? well_known_symbols[-1 - static_cast<int>(name)]
                                                 : code.strings[code.strings.spelling(name)];
    if (spelled.length == 0 || spelled.chars[0] == '^' || (spelled.chars[0] == '@') != is_symbol)
      return absent;
    const text_view path = code.strings[builtins.items[owner].path];
    member_search found(*library, path, spelled);
    const bool is_implemented = found.next_on(host);
    if (is_implemented && is_vouched_for(found.record, host)) return remember(owner, found);
    if (name == keys::call || path.chars[0] == '%') return absent;
    if (library->added_global.name != nullptr && path == "globalThis" &&
        spelled == library->added_global.name)
      return members.push({owner, none, 0, 0, 0, 0, member_kind::plain, none, none});
    if (around != nullptr && around->has_test_globals && path == "globalThis")
      if (member_search given(*library, "%test globals", spelled); given.next_on(host))
        return remember(owner, given);
    const verdict given = library->judge(host, path, spelled, is_implemented);
    if (given == verdict::usable) return remember(owner, found);
    return given == verdict::absent ? absent : unimplemented;
  }

  engine::index_map answers_;
  int intrinsics_ = none;
};

}  // namespace tickwise::javascript
