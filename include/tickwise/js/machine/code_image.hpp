#pragma once

#include <tickwise/js/machine/program.hpp>
#include <tickwise/support/kept_vector.hpp>

namespace tickwise::javascript {

/// A short source's code as a constant, so that the searches on several hosts compile it once. Freezing would
/// cost as much as compiling again, because it converts each record to words; this keeps them as they are.
struct code_image {
  static constexpr int room = 4096;

  template <class T>
  using list = engine::kept_vector<T, room>;

  list<string_table::entry> strings;
  list<char> chars;
  list<instruction> instructions;
  list<function_code> functions;
  list<scope_layout> layouts;
  list<int> initials, shared_names;
  list<bytecode::global_variable> globals;
  syntax_need newest_syntax{};
  const realm* library;
  text_view source;
  bool is_module;
  int main;
  bool is_whole;  // if not, each search compiles the source

  constexpr explicit code_image(const program& made)
      : newest_syntax(made.code.newest_syntax),
        library(made.library),
        source(made.source),
        is_module(made.is_module),
        main(made.main),
        is_whole(main != none && keep(made.code)) {}

  constexpr program lend() const { return {*library, source, is_module, *this}; }

  /// Gives a blank program its code.
  constexpr void operator()(program& made) const {
    bytecode& code = made.code;
    // A run changes these, and soon adds to them.
    code.strings.entries.reserve(strings.size + 24), code.strings.entries.append(strings.items, strings.size);
    code.strings.chars.reserve(chars.size + 1024), code.strings.chars.append(chars.items, chars.size);
    code.strings.fill_buckets();
    code.functions.append(functions.items, functions.size);
    code.instructions = instructions.lend(), code.layouts = layouts.lend(), code.initials = initials.lend();
    if (shared_names.size != 0) code.shared_names = shared_names.lend();
    if (globals.size != 0) code.globals = globals.lend();
    code.newest_syntax = newest_syntax;
    made.main = main, made.steps_to_build = price::look_up + price::item * strings.size + chars.size;
  }

 private:
  constexpr bool keep(const bytecode& code) {
    return code.needs_wrapper == 0 && code.lexical_globals.size == 0 && strings.keep(code.strings.entries) &&
           chars.keep(code.strings.chars) && instructions.keep(code.instructions) &&
           functions.keep(code.functions) && layouts.keep(code.layouts) && initials.keep(code.initials) &&
           shared_names.keep(code.shared_names) && globals.keep(code.globals);
  }
};

}  // namespace tickwise::javascript
