#pragma once

#include <tickwise/js/modules/file_compiler.hpp>
#include <tickwise/js/realm.hpp>

#include "replayer.hpp"

namespace tickwise::tools {

namespace tok = javascript::tok;

/// Finds every place for a busy-wait, from the compiler's own view of a text that compiles.
class place_finder {
 public:
  place_finder(const report::source& program, const engine::search_limits& limits)
      : source_(view_of(program.text)), reader_(code_, source_, false, limits.nesting) {
    using javascript::source_kind;
    reader_.run(engine::unbounded);
    if (program.is_module)
      javascript::modules::file_compiler(code_, source_, source_kind::module, tokens_, limits.nesting)
          .compile_file({.has_types = true}, limits.steps);
    else
      javascript::compiler(code_, source_, source_kind::script, tokens_, limits.nesting).run(limits.steps);
  }

  std::vector<wait_place> places() const {
    const std::vector<bool> spinning = tokens_in_idle_loops();
    std::vector<wait_place> found;
    for (int i = 0; i < tokens_.size; ++i) {
      if (spinning[static_cast<std::size_t>(i)]) continue;
      const javascript::token& each = tokens_[i];
      if (begins_statement(i)) found.push_back(at(form::before_statement, each, each.first_byte));
      if (ends_statements(i)) found.push_back(at(form::after_block, tokens_[i - 1], tokens_[i - 1].end_byte));
      if (each.is != tok::arrow || tokens_[i + 1].is == tok::open_brace) continue;
      for (const form side : {form::before_value, form::after_value})
        found.push_back(at(side, tokens_[i + 1], tokens_[i + 1].first_byte, end_of_function_around(each)));
    }
    return found;
  }

 private:
  using form = wait_place::form;

  static wait_place at(form is, const javascript::token& near, int first_byte, int end_byte = 0) {
    return {is, near.place / javascript::place_columns, static_cast<std::size_t>(first_byte),
            static_cast<std::size_t>(end_byte)};
  }

  // Nothing may come before a directive such as 'use strict', or between `export` and its declaration.
  bool begins_statement(int index) const {
    const javascript::token& first = tokens_[index];
    return first.starts_statement && first.is != tok::literal && first.is != tok::semicolon &&
           (index == 0 || (tokens_[index - 1].is != tok::export_ && tokens_[index - 1].is != tok::default_));
  }

  bool ends_statements(int index) const {
    if (tokens_[index].is == tok::end) return index > 0;
    return tokens_[index].is == tok::close_brace && tokens_[tokens_[index].a + 1].starts_statement;
  }

  int end_of_function_around(const javascript::token& inner) const {
    int end = source_.length;
    for (const javascript::function_code& each : code_.functions)
      if (each.first_byte <= inner.first_byte && inner.end_byte < each.end_byte)
        end = std::min(end, each.end_byte);
    return end;
  }

  /// The machine takes a loop that only passes time in one stride, which a call inside it would prevent.
  std::vector<bool> tokens_in_idle_loops() const {
    std::vector<bool> inside(static_cast<std::size_t>(tokens_.size));
    for (const javascript::instruction& each : code_.instructions) {
      if (each.code != javascript::op::binary || each.b == 0) continue;
      int keyword = 0;
      for (int i = 0; i < tokens_.size && tokens_[i].place <= each.place; ++i)
        if (tokens_[i].is == tok::for_ || tokens_[i].is == tok::while_ || tokens_[i].is == tok::do_)
          keyword = i;
      const int open = body_of_loop(keyword);
      for (int i = open + 1; tokens_[open].is == tok::open_brace && i <= tokens_[open].a; ++i)
        inside[static_cast<std::size_t>(i)] = true;
    }
    return inside;
  }

  /// The first token of the body. A `while` may be the end of a `do`.
  int body_of_loop(int keyword) const {
    if (tokens_[keyword].is == tok::do_) return keyword + 1;
    const int earlier =
        keyword > 0 && tokens_[keyword - 1].is == tok::close_brace ? tokens_[keyword - 1].a : 0;
    return earlier > 0 && tokens_[earlier - 1].is == tok::do_ ? earlier : tokens_[keyword + 1].a + 1;
  }

  engine::text_view source_;
  javascript::bytecode code_;
  javascript::lexer reader_;
  engine::vector<javascript::token>& tokens_ = reader_.tokens;
};

}  // namespace tickwise::tools
