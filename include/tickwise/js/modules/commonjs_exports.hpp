#pragma once

#include <tickwise/js/modules/paths.hpp>
#include <tickwise/js/syntax/token.hpp>

namespace tickwise::javascript::modules {

/// The names that `import` can take from a CommonJS file. Node finds them by patterns in its text, without
/// running it: https://github.com/nodejs/cjs-module-lexer#grammar
class commonjs_exports {
 public:
  vector<int> names, reexports;  // strings

  constexpr commonjs_exports(const string_table& strings, const vector<token>& tokens)
      : strings_(strings), first_(tokens.items), last_(tokens.end() - 1) {
    int depth = 0;
    for (const token* each = first_; each != last_; ++each) {
      depth += each->is == tok::open_brace || each->is == tok::open_paren     ? 1
               : each->is == tok::close_brace || each->is == tok::close_paren ? -1
                                                                              : 0;
      if (each->is == tok::name) look_at(each, depth == 0);
    }
    int kept = 0;
    for (const int name : names)
      if (unsafe_.find(static_cast<hash_code>(name)) == none) names[kept++] = name;
    names.size = kept;
  }

 private:
  constexpr void look_at(const token* word, bool is_top_level) {
    const text_view spelled = strings_[word->a];
    const bool is_member = word != first_ && word[-1].is == tok::dot;
    t_ = word + 1;
    if (spelled == "__exportStar" || spelled == "__export") {
      if (is_top_level && accept(tok::open_paren) && accept_require()) reexports.push(t_[-2].a);
    } else if (spelled == "require" && is_top_level && !is_member) {
      note_required(word);
    } else if (spelled == "Object" && !is_member && accept(tok::dot)) {
      if (accept("defineProperty")) return defined_property();
      if (is_top_level && accept("keys")) copied_keys();
    } else if (t_ = word; !is_member && accept_exports()) {
      assignment(spelled == "module");
    }
  }

  constexpr bool advance_if(bool matches) {
    t_ += matches ? 1 : 0;
    return matches;
  }
  constexpr bool accept(token_kind is) { return advance_if(t_->is == is); }
  constexpr bool accept(const char* word) { return advance_if(is_word() && strings_[t_->a] == word); }
  constexpr bool is_word() const { return t_->is <= tok::instanceof; }
  constexpr bool accept_word() { return advance_if(is_word()); }
  constexpr bool accept_string() { return t_->b == static_cast<int>(kind::string) && accept(tok::literal); }
  constexpr bool accept_exports() {
    return accept("exports") || (accept("module") && accept(tok::dot) && accept("exports"));
  }
  constexpr bool accept_require() {
    const token* const from = t_;
    if (accept("require") && accept(tok::open_paren) && accept_string() && accept(tok::close_paren))
      return true;
    return t_ = from, false;
  }
  /// Node looks at one character, so a comparison counts too.
  constexpr bool accept_equals() {
    return accept(tok::assign) || accept(tok::equal) || accept(tok::identical);
  }

  constexpr void assignment(bool is_of_module) {
    if (accept(tok::dot)) {
      if (accept_word() && accept_equals()) names.push(t_[-2].a);
    } else if (accept(tok::open_bracket)) {
      if (accept_string() && accept(tok::close_bracket) && accept_equals()) names.push(t_[-3].a);
    } else if (is_of_module && accept_equals()) {
      reexports.size = 0;
      if (accept_require())
        reexports.push(t_[-2].a);
      else if (accept(tok::open_brace))
        object_literal();
    }
  }

  /// It stops after the first value that is more than a name.
  constexpr void object_literal() {
    do {
      const int name = t_->a;
      if (accept(tok::ellipsis)) {
        if (accept_require())
          reexports.push(t_[-2].a);
        else if (!accept_word())
          return;
      } else if (accept_word()) {
        if (accept(tok::colon) && !accept_word()) return;
        names.push(name);
      } else if (accept_string() && accept(tok::colon) && accept_word()) {
        names.push(name);
      } else {
        return;
      }
    } while (accept(tok::comma));
  }

  constexpr void defined_property() {
    if (!accept(tok::open_paren) || !accept_exports() || !accept(tok::comma) || !accept_string()) return;
    const int name = t_[-1].a;
    if (accept(tok::comma) && accept(tok::open_brace) && is_plain_descriptor())
      names.push(name);
    else
      unsafe_[static_cast<hash_code>(name)] = 1;
  }

  /// A value, or a getter that only returns `a`, `a.b` or `a['b']`.
  constexpr bool is_plain_descriptor() {
    if (accept("enumerable") && !(accept(tok::colon) && accept(tok::true_) && accept(tok::comma)))
      return false;
    if (accept("value")) return accept(tok::colon);
    if (!accept("get") || (accept(tok::colon) && !accept(tok::function))) return false;
    accept_word();
    if (!accept(tok::open_paren) || !accept(tok::close_paren) || !accept(tok::open_brace) ||
        !accept(tok::return_) || !accept_word())
      return false;
    if (accept(tok::dot) ? !accept_word()
                         : accept(tok::open_bracket) && !(accept_string() && accept(tok::close_bracket)))
      return false;
    accept(tok::semicolon);
    if (!accept(tok::close_brace)) return false;
    accept(tok::comma);
    return accept(tok::close_brace) && accept(tok::close_paren);
  }

  /// Babel's `export *`: `var _a = require('a'); Object.keys(_a).forEach(function (key) { if (key ===
  /// 'default' ...`
  constexpr void note_required(const token* word) {
    t_ = word;
    if (!accept_require()) return;
    if (word - first_ >= 2 && word[-1].is == tok::open_paren && word[-2].is == tok::name &&
        strings_[word[-2].a] == "_interopRequireWildcard")
      word -= 2;
    if (word - first_ >= 3 && word[-1].is == tok::assign && word[-2].is == tok::name)
      required_[static_cast<hash_code>(word[-2].a)] = t_[-2].a;
  }
  constexpr void copied_keys() {
    if (!accept(tok::open_paren) || !accept_word()) return;
    const int specifier = required_.find(static_cast<hash_code>(t_[-1].a));
    if (specifier != none && accept(tok::close_paren) && accept(tok::dot) && accept("forEach") &&
        accept(tok::open_paren) && accept(tok::function) && accept(tok::open_paren) && accept_word() &&
        accept(tok::close_paren) && accept(tok::open_brace) && accept(tok::if_) && accept(tok::open_paren) &&
        accept_word() && (accept(tok::identical) || accept(tok::not_identical)) && accept_string() &&
        strings_[t_[-1].a] == "default")
      reexports.push(specifier);
  }

  const string_table& strings_;
  const token *first_, *last_;
  const token* t_ = first_;
  engine::index_map unsafe_, required_;  // by name
};

}  // namespace tickwise::javascript::modules
