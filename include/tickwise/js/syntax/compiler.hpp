#pragma once

#include <tickwise/js/syntax/lexer.hpp>
#include <tickwise/js/syntax/scopes.hpp>
#include <tickwise/loop/profile.hpp>

namespace tickwise::javascript {

/// Parses and writes bytecode in one pass, with no tree. Where code must run in another order than it is
/// written, as in `[a, b] = pair`, the cursor jumps over brackets and comes back.
class compiler : public scopes {
 public:
  constexpr compiler(bytecode& output, text_view javascript, source_kind as, vector<token>& tokens,
                     int deepest)
      : scopes(output, javascript, as, tokens), deepest_(deepest) {}

  constexpr void run(int legacy_octal, long long most_steps);

 private:
  /// Something that a jump out of a statement has to pass.
  struct obstacle {
    enum sort : int { label, loop, breakable, block_scope, values, finally, iterator, async_iterator } is;
    int detail;  // a label's name, or how many values
    int breaks = none,
        continues = none;  // a `finally` keeps its callers in `breaks`; a loop's label has 0 `continues`
  };
  /// An assignable expression whose `depth` operands are on the stack.
  struct target {
    instruction read;
    int depth;
  };
  struct anonymous_function {
    int from, to, id;
  };
  struct property_head {
    definition is;
    int flags;
    int name;  // none if it is computed
  };
  enum class initializer : int { absent, fallback, required };

  // expressions.hpp
  constexpr void expression(bool allows_in = true);
  constexpr void assignment(bool allows_in = true);
  constexpr void named_assignment(int name, bool allows_in = true);
  constexpr void assign_to_reference(bool allows_in);
  constexpr void yield_expression(bool allows_in);
  constexpr void binary(int weakest, bool allows_in);
  constexpr void unary();
  constexpr void prefix_operation();
  constexpr void update(tok operation, bool gives_old_value);
  constexpr target take_target();
  constexpr void read_target(const target& place);
  constexpr void store_target(const target& place);
  constexpr void await_value() { write(op::suspend, static_cast<int>(coroutine_state::awaiting)); }

  // operands.hpp
  constexpr void member_chain(bool allows_calls = true);
  constexpr void member_access();
  constexpr void call(const token* callee, int& chain);
  constexpr int argument_list();
  constexpr void element_list(const token* end, bool allows_holes);
  constexpr void primary();
  constexpr void rare_primary();
  constexpr void identifier();
  constexpr void new_expression();
  constexpr void super_expression();
  constexpr void template_literal();
  constexpr int tagged_template();
  constexpr void object_literal();
  constexpr property_head property_key(bool allows_modifiers);
  constexpr bool is_name(const token& word) const;

  // patterns.hpp
  constexpr void bind(binding is, initializer given, bool allows_in = true);
  constexpr void bind_name(const token& name, binding is);
  constexpr void initial_value(initializer given, int name, bool allows_in);
  constexpr void array_pattern(binding is);
  constexpr void object_pattern(binding is);
  constexpr void close_iterator(bool is_async_loop);
  constexpr void close_on_throw(int handler, bool is_async_loop);
  constexpr void declarations(bool allows_in);

  // functions.hpp
  template <class Body>
  constexpr int in_function(int kind_flags, int name, const token* from, Body contents);
  constexpr int function_literal(int kind_flags, int name, const token* from, bool binds_name = false);
  constexpr void function_contents(bool binds_name);
  constexpr void function_keyword(bool is_declaration);
  constexpr void parameters();
  constexpr void body(const token* end);
  constexpr void finish_function();
  constexpr void class_literal(bool is_declaration);
  constexpr void class_element(int constructor_flags, int& constructor);
  constexpr void import_declaration();
  constexpr void export_declaration();

  // statements.hpp
  constexpr void statement(bool may_declare = true);
  constexpr void rare_statement();
  constexpr void block();
  constexpr bool begin_block(bool declares);
  constexpr void end_block(bool declares);
  constexpr void condition();
  constexpr void if_statement();
  constexpr void while_statement();
  constexpr void for_statement();
  constexpr void for_each_statement(token* keyword, bool is_async_loop);
  constexpr bool shadow_head(token* head, const token* keyword);
  constexpr int loop_body();
  constexpr void switch_statement();
  constexpr void try_statement();
  constexpr void jump_statement();
  constexpr void return_statement();
  constexpr void pass_obstacles(int down_to, bool with_value);
  constexpr bool at_declaration() const;

  constexpr bool descend() {
    if (depth_ < deepest_) {
      ++depth_;
      return true;
    }
    fail("the source is nested deeper than the limit on nesting", 0, problem_kind::over_limit);
    return false;
  }

  vector<obstacle> obstacles_;
  int first_obstacle_ = 0;  // of the current function
  anonymous_function anonymous_{none, none, none};
  const token* discarded_ = nullptr;  // the start of an expression whose value nobody wants

  int chain_end_ = none;  // of the last optional chain
  int depth_ = 0;
  int deepest_;
};

constexpr compilation compile(bytecode& code, text_view source, source_kind goal,
                              const engine::search_limits& limits);

}  // namespace tickwise::javascript

// The grammar is one recursion, so its parts come together.
#include <tickwise/js/syntax/expressions.hpp>
#include <tickwise/js/syntax/functions.hpp>
#include <tickwise/js/syntax/operands.hpp>
#include <tickwise/js/syntax/patterns.hpp>
#include <tickwise/js/syntax/statements.hpp>
#include <tickwise/js/syntax/top_level.hpp>
