#pragma once

#include <tickwise/query/flatten.hpp>

namespace tickwise::engine {

template <class Program>
concept prints_types = requires(Program& code) { code.types; };

/// What a `chain_link` shows of a search: at the end, an `order_table`. The compilers pay only for the part
/// of these arrays that is written, which is cheaper than searching once for the size and again for the
/// contents.
struct stage {
  static constexpr int most_words = 200'000;
  static constexpr int most_types = 4'096;

  bool is_last = false;
  int word_count = 0, char_count = 0, type_count = 0;
  int words[most_words]{};
  char chars[most_words]{};
  type_line types[most_types]{};

  constexpr order_table table() const { return {words, chars, types}; }

  constexpr bool serves_every_question() const {
    return type_count > 0 || (is_last && table().problem() != problem_kind::over_limit);
  }

 protected:
  // They hold pointers, so they cannot be frozen.
  constexpr bool keep_types(const type_line* first, int count) {
    for (type_count = 0; type_count < count && type_count < most_types; ++type_count)
      types[type_count] = first[type_count];
    return count <= most_types;
  }

  template <class Program>
  constexpr void finish(answer& found, Program& code) {
    if (!found.complete()) keep_only_refusal(found, code.texts);
    word_count = words_to_flatten(found, code.texts);
    char_count = code.texts.bytes();
    bool fits = word_count <= most_words && char_count <= most_words;
    if constexpr (prints_types<Program>)
      fits &= keep_types(code.types.items, found.complete() ? code.types.size : 0);
    if (!fits) return finish_over_limit(code);
    is_last = true;
    flatten(found, code.texts, type_count, words, chars);
  }

  template <class Program>
  constexpr void finish_over_limit(Program& code) {
    answer refused;
    refused.refusal = {
        problem_kind::over_limit,
        code.texts.add_distinct("the search was cut short: its state is too large for the compiler")};
    finish(refused, code);
  }
};

}  // namespace tickwise::engine
