#pragma once

#include <tickwise/js/syntax/bytecode.hpp>

namespace tickwise::javascript {

/// A short source's code as a constant, so that the searches on several hosts compile it once. Freezing would
/// cost as much as compiling again, because it converts each record to words; this keeps them as they are.
struct code_image {
  static constexpr int room = 4096;

  /// The compilers pay only for the part that is written.
  template <class T>
  struct list {
    T items[room]{};
    int size = 0;

    constexpr bool keep(const vector<T>& from) {
      for (int i = 0; i < from.size && i < room; ++i) items[i] = from.items[i];
      return (size = from.size) <= room;
    }
    /// With room for what a run adds first.
    constexpr void restore(vector<T>& to, int spare = 0) const {
      to.reserve(size + spare), to.append(items, size);
    }
  };

  list<string_table::entry> strings;
  list<char> chars;
  list<instruction> instructions;
  list<function_code> functions;
  list<scope_layout> layouts;
  list<int> initials, shared_names;
  list<bytecode::global_variable> globals;
  syntax_need newest_syntax{};
  int main = none;  // none if the source has to be compiled all the same

  constexpr code_image(const bytecode& code, int function) : newest_syntax(code.newest_syntax) {
    if (function != none && code.needs_wrapper == 0 && code.lexical_globals.size == 0 &&
        strings.keep(code.strings.entries) && chars.keep(code.strings.chars) &&
        instructions.keep(code.instructions) && functions.keep(code.functions) &&
        layouts.keep(code.layouts) && initials.keep(code.initials) && shared_names.keep(code.shared_names) &&
        globals.keep(code.globals))
      main = function;
  }

  /// Returns the steps that it took.
  constexpr long long restore(bytecode& code) const {
    strings.restore(code.strings.entries, 32), chars.restore(code.strings.chars, 1024),
        code.strings.fill_buckets();
    instructions.restore(code.instructions), functions.restore(code.functions), layouts.restore(code.layouts);
    initials.restore(code.initials), shared_names.restore(code.shared_names), globals.restore(code.globals);
    code.newest_syntax = newest_syntax;
    return 300LL + 8LL * strings.size + chars.size + instructions.size + 2LL * (layouts.size + initials.size);
  }
};

}  // namespace tickwise::javascript
