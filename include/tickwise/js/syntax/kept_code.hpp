#pragma once

#include <tickwise/js/syntax/bytecode.hpp>
#include <tickwise/support/kept_vector.hpp>

namespace tickwise::javascript {

/// The long lists of a `bytecode`, as part of a constant. Freezing converts each record to words and back;
/// this keeps them as they are, and lends out those that never change.
struct kept_code {
  template <class T>
  using list = engine::kept_vector<T, 50'000>;

  list<string_table::entry> strings;
  engine::kept_vector<char, 200'000> chars;
  list<instruction> instructions;
  list<function_code> functions;
  list<scope_layout> layouts;
  list<int> initials;

  /// About as many again lend it.
  static constexpr long long steps_to_take(const bytecode& code) {
    return price::item * code.strings.entries.size +
           2LL * (code.strings.lent_chars.length + code.strings.chars.size + code.instructions.size +
                  code.functions.size + code.layouts.size + code.initials.size);
  }

  /// Leaves those lists empty. False if they are too long.
  constexpr bool take(bytecode& code) {
    string_table& table = code.strings;
    const bool fits =
        strings.take(table.entries) && chars.append(table.lent_chars.chars, table.lent_chars.length) &&
        chars.take(table.chars) && instructions.take(code.instructions) && functions.take(code.functions) &&
        layouts.take(code.layouts) && initials.take(code.initials);
    table.forget_buckets();
    return fits;
  }

  constexpr void lend_to(bytecode& code) const {
    // A run changes these two, and soon adds to them.
    code.strings.entries.reserve(strings.size + strings.size / 2 + 24),
        code.strings.entries.append(strings.items, strings.size);
    code.functions.append(functions.items, functions.size);
    code.strings.lent_chars = {chars.items, chars.size};
    code.strings.fill_buckets();
    code.instructions = instructions.lend(), code.layouts = layouts.lend(), code.initials = initials.lend();
  }
};

}  // namespace tickwise::javascript
