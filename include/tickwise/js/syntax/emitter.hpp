#pragma once

#include <tickwise/js/syntax/token.hpp>

namespace tickwise::javascript {

/// The compiler's ends: a cursor over tokens, and the instructions that it writes.
class emitter {
 public:
  compilation result;

 protected:
  static constexpr int longest_quoted = 40;  // in a message, in bytes

  bytecode& code;
  text_view source;
  source_kind goal;
  token* first;
  token* last;           // `tok::end`
  token* t = first;      // the cursor
  int reference = none;  // the newest instruction, if it reads something that can also be assigned to

  constexpr emitter(bytecode& target, text_view javascript, source_kind as, vector<token>& tokens)
      : code(target),
        source(javascript),
        goal(as),
        first(tokens.items),
        last(tokens.items + tokens.size - 1) {}

  constexpr bool failed() const { return result.problem != problem_kind::no_problem; }

  /// Only the first failure counts. It moves the cursor to the end, so every loop over tokens stops.
  constexpr void fail(text_view message, int place = 0, problem_kind why = problem_kind::bad_input) {
    if (!failed())
      result = {none, why, code.strings.intern(message), place == 0 ? t->place : place, result.steps};
    t = last;
  }
  constexpr void unsupported(text_view what, int place = 0) {
    fail(text{} << "tickwise does not support " << what, place, problem_kind::unsupported);
  }
  constexpr void unexpected() {
    const int length = t->end_byte - t->first_byte;
    if (t == last) return fail("the text ends too early");
    if (t->is == tok::literal || length > longest_quoted ||
        (t->is >= tok::whole_template && t->is <= tok::template_tail))
      return fail("this literal is unexpected");
    fail(text{} << "unexpected '" << text_view{source.chars + t->first_byte, length} << "'");
  }

  constexpr void seek(token* to) { t = result.problem == problem_kind::no_problem ? to : last; }
  constexpr bool accept(token_kind is) {
    if (t->is != is) return false;
    ++t;
    return true;
  }
  constexpr void expect(token_kind is) {
    if (t->is == is)
      ++t;
    else
      unexpected();
  }

  /// The token after this one, and after all that it encloses.
  constexpr token* past(token* from) const {
    return from->is == tok::open_paren || from->is == tok::open_bracket || from->is == tok::open_brace
               ? first + from->a + 1
               : from + (from == last ? 0 : 1);
  }
  static constexpr bool is_string(const token& each) {
    return each.is == tok::literal && each.b == static_cast<int>(kind::string);
  }
  constexpr bool at_statement_end() const {
    return t->is == tok::semicolon || t->starts_line || t->is == tok::close_brace || t == last;
  }
  constexpr void end_statement() {
    if (t->is == tok::semicolon)
      ++t;
    else if (!at_statement_end())
      unexpected();
  }

  /// From a token to the one just read, for an error to quote; 0 if that does not fit.
  constexpr int span_from(const token* from) const {
    const int length = t[-1].end_byte - from->first_byte;
    return length >= span_lengths || length < 0 || from->first_byte >= (1 << 30) / span_lengths
               ? 0
               : from->first_byte * span_lengths + length;
  }

  /// Notes syntax that some Nodes reject.
  constexpr void needs(const engine::library_rule& syntax) {
    const int major = syntax.first_node();
    if (goal != source_kind::library && major > code.newest_syntax.node_major)
      code.newest_syntax = {major, t->place / place_columns};
  }

  constexpr void need_wrapper() { code.needs_wrapper = t->place / place_columns; }

  constexpr int here() const { return code.instructions.size; }
  constexpr instruction& at(int address) { return code.instructions.items[address]; }

  /// Returns its address. It belongs to the token just read, unless `place` says otherwise.
  constexpr int write(op operation, int a = 0, int b = 0, int place = 0) {
    if (code.instructions.size >= code.instructions.capacity)
      code.instructions.reserve(code.instructions.size * 2 + 16);
    code.instructions.items[code.instructions.size] = {operation, a, b,
                                                       goal == source_kind::library ? 0
                                                       : place != 0                 ? place
                                                                    : t[t == first ? 0 : -1].place};
    reference = none;
    return code.instructions.size++;
  }
  constexpr int push(value constant) { return write(op::push, static_cast<int>(constant.is), constant.ref); }
  constexpr int push_string(int id) { return write(op::push, static_cast<int>(kind::string), id); }
  constexpr int push_string_or_undefined(int id) { return id == none ? push({}) : push_string(id); }

  /// Jumps that wait for one target form a chain through their `a`. This aims them all at the next
  /// instruction.
  constexpr void land(int chain) {
    for (int next = 0; chain != none; chain = next) {
      next = at(chain).a;
      at(chain).a = here();
      reference = none;
    }
  }

  constexpr void iterate(int span = 0, bool is_awaited = false) {
    const iteration how = goal == source_kind::library ? iteration::of_library : iteration::usual;
    write(op::iterate, static_cast<int>(is_awaited ? iteration::awaited : how), span);
  }
  /// Much of a package never runs, so this stands in the way only of a run that gets there.
  constexpr void refuse_when_run(text_view what, int place = 0) {
    write(op::refuse, 0, code.strings.intern(what), place);
  }

  constexpr void load_intrinsic(text_view name) { write(op::load_library, 1, code.strings.intern(name)); }
  /// The function and the `this` for a call of `%name`.
  constexpr void begin_intrinsic(text_view name) {
    load_intrinsic(name);
    push({});
  }
  /// Replaces the top `count` values with what `%name` makes of them.
  constexpr void apply_intrinsic(text_view name, int count) {
    load_intrinsic(name);
    write(op::bury, count);
    push({});
    write(op::bury, count);
    write(op::call, count);
  }
};

}  // namespace tickwise::javascript
