#pragma once

#include <tickwise/js/machine/program.hpp>

namespace tickwise::javascript {

/// A short source's code as a constant, so that the searches on several hosts compile it once.
struct code_image {
  kept_code kept{};
  kept_code::list<int> shared_names{};
  kept_code::list<bytecode::global_variable> globals{};
  syntax_need newest_syntax{};
  const realm* library;
  text_view source;
  bool is_module;
  int main;
  bool is_whole;  // if not, each search compiles the source

  constexpr explicit code_image(program&& made)
      : newest_syntax(made.code.newest_syntax),
        library(made.library),
        source(made.source),
        is_module(made.is_module),
        main(made.main),
        is_whole(main != none && take(made.code)) {}

  constexpr program lend() const { return {*library, source, is_module, *this}; }

  /// Gives a blank program its code.
  constexpr void operator()(program& made) const {
    bytecode& code = made.code;
    kept.lend_to(code);
    if (shared_names.size != 0) code.shared_names = shared_names.lend();
    if (globals.size != 0) code.globals = globals.lend();
    code.newest_syntax = newest_syntax;
    made.main = main, made.steps_to_build = price::look_up + price::item * kept.strings.size;
  }

 private:
  constexpr bool take(bytecode& code) {
    return code.needs_wrapper == 0 && code.lexical_globals.size == 0 && kept.take(code) &&
           shared_names.take(code.shared_names) && globals.take(code.globals);
  }
};

}  // namespace tickwise::javascript
