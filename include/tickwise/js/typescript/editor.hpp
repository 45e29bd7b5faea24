#pragma once

#include <tickwise/js/typescript/scanner.hpp>

namespace tickwise::typescript {

/// A cursor over tokens, and the changes to make to their text. What is erased becomes spaces.
class editor {
 public:
  fault problem;

  constexpr text edited() const {
    text out;
    out.chars.reserve(source.length + 1);
    int done = 0;
    for (const edit& each : edits) {
      if (each.from > done) out.chars.append(source.chars + done, each.from - done);
      out.chars.append(inserted_.chars.items + each.first_inserted, each.inserted_bytes);
      int covered = each.inserted_bytes;
      for (int i = each.from; i < each.to; ++i)
        if (const char c = source.chars[i]; c == '\n' || c == '\r')
          out << c, covered = 0;
        else if ((c & 0xc0) != 0x80 && --covered < 0)
          out << (c == '\t' ? c : ' ');
      done = each.to;
    }
    out.chars.append(source.chars + done, source.length - done);
    return out;
  }

 protected:
  struct edit {
    int from, to;
    int first_inserted, inserted_bytes;
  };
  /// A state to go back to when a guess about the grammar was wrong.
  struct bookmark {
    const token* at;
    int edit_count;
    fault problem;
  };

  text_view source;
  const token* first;
  const token* last;  // the first `end`
  const token* t = first;
  vector<edit> edits;  // in the order of the text

  constexpr editor(text_view typescript, const vector<token>& tokens, int deepest, long long most_steps)
      : source(typescript),
        first(tokens.items),
        last(tokens.end() - 5),
        levels_left_(deepest),
        steps_left_(most_steps) {
    inserted_ << ' ';
  }

  constexpr bool failed() const { return problem.kind != problem_kind::no_problem; }
  /// Only the first failure counts. It moves the cursor to the end, so every loop over tokens stops.
  constexpr void fail(const char* message, problem_kind why = problem_kind::bad_input) {
    if (!failed()) problem = {why, message, t->from};
    t = last;
  }
  constexpr void refuse(const char* message) { fail(message, problem_kind::unsupported); }
  constexpr void unexpected() {
    fail(t >= last ? "the text ends too early" : "this is unexpected in TypeScript");
  }

  /// False if that is too deep, or too much work. Otherwise the caller has to `ascend` when it is done.
  constexpr bool descend() {
    if (levels_left_ == 0)
      fail("the source is nested deeper than the limit on nesting", problem_kind::over_limit);
    if (--steps_left_ < 0)
      fail("the types are too ambiguous to be read within the limit on steps", problem_kind::over_limit);
    if (!failed()) --levels_left_;
    return !failed();
  }
  constexpr void ascend() { ++levels_left_; }

  constexpr bookmark mark() const { return {t, edits.size, problem}; }
  /// Running into a limit is never taken back.
  constexpr bool go_back(const bookmark& to) {
    if (problem.kind != problem_kind::over_limit) t = to.at, edits.size = to.edit_count, problem = to.problem;
    return false;
  }

  constexpr text_view spelling(const token& each) const {
    return {source.chars + each.from, each.to - each.from};
  }
  /// `words` each end in a space.
  constexpr bool is(const token& each, const char* words) const {
    return each.is == token_kind::word && is_among(spelling(each), words);
  }
  constexpr bool at(const char* words) const { return is(*t, words); }
  static constexpr bool is_word_on_line(const token& each) {
    return each.is == token_kind::word && !each.starts_line;
  }

  constexpr void advance() { t += t < last ? 1 : 0; }
  constexpr bool advance_if(bool matches) {
    t += matches ? 1 : 0;
    return matches;
  }
  constexpr bool accept(char kind) { return advance_if(t->is == kind); }
  constexpr bool accept(const char* words) { return advance_if(at(words)); }
  constexpr void expect(char kind) {
    if (!accept(kind)) unexpected();
  }
  /// Past this token and all that it encloses.
  constexpr void skip() {
    while (t->partner > t - first) t = first + t->partner;
    advance();
  }
  constexpr bool at_statement_end() const { return t->is == ';' || t->is == '}' || t->starts_line; }
  constexpr void end_statement() {
    if (!accept(';') && !at_statement_end()) unexpected();
  }

  /// Replaces the bytes, and forgets the edits within them.
  constexpr int replace(int from, int to, text_view with) {
    while (edits.size > 0 && edits.back().from >= from && edits.back().to > from) --edits.size;
    edits.push({from, to, inserted_.chars.size, with.length});
    inserted_ << with;
    return edits.size - 1;
  }
  /// From a token up to the cursor.
  constexpr void erase(const token* from, text_view with = {}) {
    if (!failed() && from < t) replace(from->from, t[-1].to, with);
  }
  /// After the token just read. Returns the edit, for `rewrite`.
  constexpr int insert(text_view added) { return failed() ? none : replace(t[-1].to, t[-1].to, added); }
  constexpr void rewrite(int id, text_view with) {
    if (failed()) return;
    edits[id].first_inserted = inserted_.chars.size, edits[id].inserted_bytes = with.length;
    inserted_ << with;
  }
  constexpr void erase_token(char kind) {
    if (accept(kind)) erase(t - 1);
  }

 private:
  text inserted_;
  int levels_left_;
  long long steps_left_;
};

}  // namespace tickwise::typescript
