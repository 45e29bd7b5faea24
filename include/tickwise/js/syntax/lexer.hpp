#pragma once

#include <tickwise/js/syntax/literal_reader.hpp>

namespace tickwise::javascript {

/// Turns a whole source into tokens and pairs its brackets, so that the parser can look past any of them.
class lexer : public literal_reader {
 public:
  using literal_reader::literal_reader;

  /// False if there are more tokens than it may read.
  constexpr bool run(long long most_tokens) {
    tokens.reserve(static_cast<int>(end_ - first_) / 3 + 8);
    if (peek(0) == '\xef' && peek(1) == '\xbb' && peek(2) == '\xbf') at_ += 3;  // a byte order mark
    if (peek(0) == '#' && peek(1) == '!') skip_line();
    if (peek(0) == '\xff' || peek(0) == '\xfe' || (end_ - at_ > 1 && at_[1] == '\0'))
      fail("the text is UTF-16; save it as UTF-8");
    const long long most_steps = 40 * most_tokens;  // on top of what every token costs
    while (at_ != end_ && tokens.size < most_tokens && result.steps < most_steps) {
      start_ = at_;
      (this->*scanners[(*at_ & 0x80) != 0 ? 0 : classes[*at_ & 0x7f] - 'a'])();
    }
    if (at_ != end_) return false;
    if (open_.size > 0)
      fail("this bracket is never closed", problem_kind::bad_input, tokens[open_.back()].place);
    start_ = at_;
    add(tok::end);
    return true;
  }

 private:
  /// Beyond ASCII, all but the blocks of punctuation and symbols count as letters.
  static constexpr bool is_letter(int c) {
    if (c == 0x2118 || c == 0x212e) return true;
    constexpr int others[][2] = {{0x180e, 0x180e}, {0x2e00, 0x2e7f}, {0, 0xa9},         {0xab, 0xb4},
                                 {0xb6, 0xb6},     {0xb8, 0xb9},     {0xbb, 0xbf},      {0xd7, 0xd7},
                                 {0xf7, 0xf7},     {0x1680, 0x1680}, {0x2000, 0x200b},  {0x200e, 0x2070},
                                 {0x20a0, 0x20cf}, {0x2190, 0x2bff}, {0x3000, 0x3004},  {0x3008, 0x3020},
                                 {0xd800, 0xf8ff}, {0xfeff, 0xff0f}, {0xff1a, 0xff20},  {0xff3b, 0xff3e},
                                 {0xff5b, 0xff64}, {0xffe0, 0xffff}, {0x1f000, 0x1fbef}};
    for (const auto& range : others)
      if (c >= range[0] && c <= range[1]) return false;
    return true;
  }

  constexpr void other() {
    if (const int blank = space_length(at_, static_cast<int>(end_ - at_)); blank > 0) {
      starts_line_ |= blank == 3 && (at_[2] == '\xa8' || at_[2] == '\xa9');  // U+2028 and U+2029
      at_ += blank;
      return;
    }
    if (*at_ == '\\' && peek(1) == 'u') return word();
    const int c = code_point();
    if (is_letter(c) && !is_joiner(c)) return word();
    if (c >= 0x2018 && c <= 0x201f) return fail("a curly quote cannot open a string; use ' or \"");
    if (c == '@') return fail("the character @ cannot appear here, since no host has decorators");
    if (c <= ' ') return fail("a control character cannot appear here");
    fail(text{} << "the character " << text_view{start_, static_cast<int>(at_ - start_)}
                << " cannot appear here");
  }

  static constexpr bool is_joiner(int c) { return c == 0xb7 || c == 0x200c || c == 0x200d; }

  /// The same as `name`, from its first backslash on.
  constexpr int escaped_name(const char* from) {
    text spelled;
    for (; peek(0) == '\\'; skip_letters(), result.steps += 2 * price::entry) {
      spelled << text_view{from, static_cast<int>(at_ - from)};
      const bool is_first = spelled.chars.size == 0 || spelled.view() == "#";
      const int c = peek(1) == 'u' ? (at_ += 2, unicode_escape()) : none;
      if (c == none || (c < 0x80 ? classes[c] < word_class || (is_first && classes[c] > word_class)
                                 : !is_letter(c) || (is_first && is_joiner(c))))
        return fail("this escape cannot be part of a name"), code_.strings.intern("");
      append_code_point(spelled, c);
      from = at_;
    }
    return code_.strings.intern(spelled << text_view{from, static_cast<int>(at_ - from)});
  }

  /// Reads on to the end of the name that starts at `from`, and returns its string.
  constexpr int name(const char* from) {
    const char *c = at_, *const end = end_;
    while (c != end && ((*c >= 'a' && *c <= 'z') || ((*c & 0x80) == 0 && classes[*c & 0x7f] >= word_class)))
      ++c;
    at_ = c;
    if (c != end && (*c & 0x80) != 0) skip_letters();
    return at_ != end && *at_ == '\\' ? escaped_name(from)
                                      : code_.strings.intern({from, static_cast<int>(at_ - from)});
  }

  /// The rest of a name that goes beyond ASCII.
  constexpr void skip_letters() {
    while (at_ != end_ && ((*at_ & 0x80) != 0 || classes[*at_ & 0x7f] >= word_class)) {
      const char* const before = at_;
      if ((*at_ & 0x80) == 0) {
        ++at_;
      } else if (!is_letter(code_point())) {
        if (result.problem == problem_kind::no_problem) at_ = before;
        return;
      }
    }
  }

  /// How much of the source at `from` a spelling matches: all of itself, or 0.
  constexpr int match(const char* from, const char* spelled) const {
    int i = 1;
    while (spelled[i] != '\0' && end_ - from > i && from[i] == spelled[i]) ++i;
    return spelled[i] == '\0' ? i : 0;
  }

  /// The keyword that a word is, or else `tok::name`.
  static constexpr token_kind keyword(text_view word) {
    const char initial = word.length == 0 ? ' ' : word.chars[0];
    const spelling* entry =
        keywords + (initial >= 'a' && initial <= 'z' ? keyword_starts[initial - 'a'] : keyword_count);
    while (entry->chars[0] == initial &&
           (word.length < 2 || entry->chars[1] != word.chars[1] || word != entry->chars))
      ++entry;
    return entry->chars[0] == initial ? entry->is : tok::name;
  }

  /// With an escape a word is no keyword, but stays as reserved as it is. The compiler looks at `await` and
  /// `yield`.
  static constexpr token_kind escaped(token_kind is) {
    return is < tok::await    ? tok::name
           : is <= tok::yield ? is
           : is < tok::break_ ? tok::strictly_reserved
                              : tok::enum_;
  }

  /// A word that may start a declaration marks the block around it, which then gets a scope.
  constexpr void word() {
    const int id = name(start_);
    if (code_.strings.entries.items[id].word == none)
      code_.strings.entries.items[id].word = keyword(code_.strings[id]);
    const token_kind is = code_.strings.entries.items[id].word;
    if ((is == tok::const_ || is == tok::let || is == tok::function || is == tok::class_ ||
         is == tok::using_) &&
        open_.size > 0 && tokens.items[open_.back()].is == tok::open_brace)
      tokens.items[open_.back()].b = 1;
    add(code_.strings.entries.items[id].bytes == at_ - start_ ? is : escaped(is), id);
  }

  constexpr void template_part() {
    const bool is_first = *at_ == '`';
    const int id = quoted('`');
    if (at_ == end_) return;
    if (*at_++ == '`') return add(is_first ? tok::whole_template : tok::template_tail, id);
    ++at_;
    push_open();
    add(is_first ? tok::template_head : tok::template_middle, id);
  }

  constexpr void push_open() {
    if (open_.push(tokens.size) != deepest_ || result.problem != problem_kind::no_problem) return;
    fail(text{} << "brackets are nested deeper than the limit of " << deepest_, problem_kind::over_limit);
    result.limit = engine::limit_kind::nesting;
  }

  constexpr void open() {
    ++at_;
    push_open();
    add(*start_ == '(' ? tok::open_paren : *start_ == '[' ? tok::open_bracket : tok::open_brace);
  }

  constexpr void close() {
    const token_kind opener = open_.size == 0 ? tok::end : tokens.items[open_.items[--open_.size]].is;
    if (*at_ == '}' && (opener == tok::template_head || opener == tok::template_middle))
      return template_part();
    if (opener != (*at_ == ')' ? tok::open_paren : *at_ == ']' ? tok::open_bracket : tok::open_brace))
      return fail(text{} << "this " << *at_ << " closes nothing");
    tokens.items[open_.items[open_.size]].a = tokens.size;
    ++at_;
    add(*start_ == ')'   ? tok::close_paren
        : *start_ == ']' ? tok::close_bracket
                         : tok::close_brace,
        open_.items[open_.size]);
  }

  constexpr void separator() {
    ++at_;
    add(*start_ == ';' ? tok::semicolon : *start_ == ',' ? tok::comma : tok::colon);
  }

  constexpr void operation() {
    const spelling* entry = operators;
    int length = 0;
    while (entry->chars[0] != *at_ || (length = match(at_, entry->chars)) == 0) ++entry;
    if (entry->is == tok::optional && is_digit(peek(2))) {  // `a ?.5 : b`
      ++entry;
      length = 1;
    }
    at_ += length;
    add(entry->is, entry->of);
    result.steps += entry - operators;
  }

  constexpr void dot() {
    const char next = peek(1);
    if (next >= '0' && next <= '9') return number();
    if (next == '.') return operation();
    ++at_;
    add(tok::dot);
  }

  /// `#name`, or in library source `%name`.
  constexpr void sigil() {
    const bool is_named = (peek(1) & 0x80) != 0 || classes[peek(1) & 0x7f] == word_class || peek(1) == '\\';
    if (peek(1) == '\xe2' && peek(2) == '\x80' && (peek(3) == '\x8c' || peek(3) == '\x8d'))
      return other();  // a joiner
    if (*at_ == '%' && !(library_ && is_named)) return operation();
    if (!is_named) return other();
    const int id = name(*at_++ == '#' ? start_ : start_ + 1);
    add(*start_ == '#' ? tok::private_name : tok::intrinsic, id);
  }

  constexpr token_kind before(int index) const { return index > 0 ? tokens[index - 1].is : tok::semicolon; }

  /// Whether an expression must go on after this token.
  static constexpr bool awaits_operand(token_kind is) {
    return (is >= tok::in && is <= tok::question && is != tok::increment && is != tok::decrement) ||
           is == tok::comma || is == tok::ellipsis || is == tok::open_paren || is == tok::open_bracket ||
           is == tok::template_head || is == tok::template_middle || is == tok::return_ ||
           is == tok::typeof_ || is == tok::void_;
  }

  /// Whether a brace opens an object, or the body of a function or a class that is no declaration.
  constexpr bool ends_expression(int brace) const {
    int head = brace;
    if (before(head) == tok::arrow) return false;
    if (before(head) == tok::close_paren) head = tokens[head - 1].a;
    for (int words = 0; words < 5 && (before(head) < tok::break_ || before(head) == tok::times ||
                                      before(head) == tok::extends);
         ++words)
      --head;
    if (before(head) != tok::function && before(head) != tok::class_) return awaits_operand(before(brace));
    return awaits_operand(before(head - (before(head - 1) == tok::async ? 2 : 1)));
  }

  /// Whether a slash here divides. Only a parser could always tell; this goes by the token before.
  constexpr bool follows_operand() const {
    if (tokens.size == 0) return false;
    const token& last = tokens[tokens.size - 1];
    if (last.is <= tok::instanceof && before(tokens.size - 1) == tok::dot) return true;
    if (last.is == tok::close_paren)
      return before(last.a) != tok::if_ && before(last.a) != tok::while_ && before(last.a) != tok::for_;
    if (last.is == tok::close_brace) return ends_expression(last.a);
    return (last.is < tok::await && (last.is != tok::of || awaits_operand(before(tokens.size - 1)))) ||
           last.is >= tok::close_paren || last.is == tok::this_ || last.is == tok::true_ ||
           last.is == tok::false_ || last.is == tok::null_ || last.is == tok::increment ||
           last.is == tok::decrement || last.is == tok::whole_template || last.is == tok::template_tail;
  }

  constexpr void slash() {
    if (peek(1) == '/') return skip_line();
    if (peek(1) == '*') return block_comment();
    if (follows_operand()) return operation();
    regular_expression();
  }

  constexpr void block_comment() {
    const int opened = place();
    at_ += 2;
    while (at_ != end_ && (*at_ != '*' || peek(1) != '/'))
      if (*at_ == '\n' || *at_ == '\r')
        newline();
      else if ((*at_ & 0x80) != 0)
        skip_in_comment();
      else
        ++at_;
    if (at_ == end_) return fail("this comment is never closed", problem_kind::bad_input, opened);
    at_ += 2;
  }

  constexpr void regular_expression() {
    bool in_class = false;
    for (++at_; at_ != end_ && (in_class || *at_ != '/');) {
      in_class = *at_ == '[' || (in_class && *at_ != ']');
      if (*at_ == '\\' && end_ - at_ > 1) ++at_;
      if (const int c = code_point(); c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029) at_ = end_;
    }
    if (peek(0) != '/')
      return fail(before(tokens.size) == tok::less ? "this looks like JSX, which no host runs"
                                                   : "this regular expression is never closed");
    const int pattern = code_.strings.intern({start_ + 1, static_cast<int>(at_ - start_) - 1});
    const char* const letters = ++at_;
    const int flags = name(letters);
    if (code_.strings[flags].length != at_ - letters) return fail("a flag cannot be an escape");
    add(tok::regexp, pattern, flags);
  }

  using scanner = void (lexer::*)();
  static constexpr scanner scanners[] = {
      // clang-format off
      /* a */ &lexer::other,         /* b */ &lexer::space,     /* c */ &lexer::newline, /* d */ &lexer::slash,
      /* e */ &lexer::template_part, /* f */ &lexer::operation, /* g */ &lexer::string,  /* h */ &lexer::open,
      /* i */ &lexer::close,         /* j */ &lexer::separator, /* k */ &lexer::sigil,   /* l */ &lexer::dot,
      /* m */ &lexer::word,          /* n */ &lexer::number,
      // clang-format on
  };

  vector<int> open_;  // the tokens of the brackets that are still open
};

}  // namespace tickwise::javascript
