#pragma once

#include <tickwise/js/regexp/parser.hpp>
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

  constexpr void run(long long most_steps);

 protected:
  /// Something that a jump out of a statement has to pass. From `finally` on, passing it runs code.
  struct obstacle {
    enum sort : int {
      label,
      loop,
      breakable,
      block_scope,
      values,
      finally,
      resource,
      async_resource,
      iterator,
      async_iterator
    } is;
    int detail;            // a label's name, or how many values
    int breaks = none;     // a chain of jumps; for a `finally`, of its callers
    int continues = none;  // likewise; for a label, 0 if it is a loop's

    constexpr bool is_loop() const { return is == loop || is >= iterator; }
  };
  /// An assignable expression whose `depth` operands are on the stack.
  struct target {
    instruction read;
    int depth;
    int name;  // that an anonymous function gets, or none
  };
  /// The newest function or class, if it has no name: the addresses of its code, and its id.
  struct anonymous_function {
    int from, to, id;
  };
  /// What to go back to at the end of a function.
  struct outer_function {
    int function, flags, body_scope, first_obstacle;
    int closure;  // the address of the instruction that makes the inner one
  };
  struct property_head {
    definition is;
    int flags;
    int name;  // none if it is computed
  };
  enum class initializer : int { absent, fallback, required };

  static constexpr const char* misplaced_await =
      "await is only valid in async functions and at the top level of a module";

  // expressions.hpp
  constexpr void expression(bool allows_in = true);
  constexpr void assignment(bool allows_in = true);
  constexpr void named_assignment(int name, bool allows_in = true);
  constexpr void assign_to_pattern(bool allows_in);
  constexpr void assign_to_reference(bool allows_in);
  constexpr void conditional(bool allows_in);
  constexpr void yield_expression(bool allows_in);
  constexpr void binary(int weakest, bool allows_in);
  constexpr void unary();
  constexpr void prefix_operation();
  constexpr void delete_operand(int from, int place);
  constexpr void update(token_kind operation, bool gives_old_value);
  constexpr target take_target();
  constexpr void read_target(const target& place);
  constexpr void store_target(const target& place);
  constexpr void allow_await();
  constexpr void await_value(int place = 0) {
    write(op::suspend, static_cast<int>(coroutine_state::awaiting), 0, place);
  }

  // calls.hpp
  constexpr void member_chain(bool allows_calls = true);
  constexpr void member_access();
  constexpr void call(const token* callee, int& chain);
  constexpr int argument_list();
  constexpr int tagged_template(bool in_chain);
  constexpr int raw_text(const token& part);
  constexpr void new_expression();
  constexpr void super_expression();
  constexpr void begin_super_call();
  constexpr void direct_call();

  // operands.hpp
  constexpr bool is_name(const token& word) const;
  constexpr void primary();
  constexpr void rare_primary();
  constexpr void identifier();
  constexpr void parenthesized();
  constexpr void import_expression();
  constexpr void template_literal();
  constexpr void regexp_literal();
  constexpr void element_list(const token* end, bool allows_holes);
  constexpr void append_rest(int above_iterator, int above_array);
  constexpr void object_literal();
  constexpr void property_definition(bool& has_prototype);
  constexpr void method(const property_head& head, const token* from);
  constexpr bool accept_modifier(token_kind is);
  constexpr property_head property_key(bool allows_modifiers);

  // patterns.hpp
  constexpr void bind(binding is, initializer given, bool allows_in = true);
  constexpr void bind_pattern(binding is, initializer given, bool allows_in);
  constexpr void bind_reference(initializer given, bool allows_in);
  constexpr bool at_member_target(binding is) const;
  constexpr target member_target();
  constexpr void assign_target(const target& place, initializer given, bool allows_in = true);
  constexpr void bind_name(const token& name, binding is);
  constexpr void initial_value(initializer given, int name, bool allows_in);
  constexpr void array_pattern(binding is);
  constexpr void object_pattern(binding is);
  constexpr void property_pattern(binding is, bool collects_keys);
  constexpr void close_iterator(bool is_async_loop);
  constexpr void close_on_throw(int handler, bool is_async_loop);
  constexpr bool at_declaration() const;
  constexpr void declarations(bool allows_in);

  // functions.hpp
  constexpr outer_function begin_function(int kind_flags, int name, const token* from);
  constexpr int end_function(const outer_function& outer);
  constexpr int function_literal(int kind_flags, int name, const token* from, bool binds_name = false);
  constexpr void arrow_function(token* head);
  constexpr void function_keyword(bool is_declaration);
  constexpr void declare_function(const token& name, int id, bool is_plain);
  constexpr void parameters();
  constexpr void read_directives(const token* from);
  constexpr void check_parameters();
  constexpr void body(const token* end);
  constexpr void braced_body();
  constexpr void finish_function();

  // classes.hpp
  constexpr void class_literal(bool is_declaration);
  constexpr void declare_private_names(const token* end);
  constexpr int default_constructor(int kind_flags, const token* from);
  constexpr void class_element(int constructor_flags, int& constructor);
  constexpr void static_block();
  constexpr void class_member(bool is_static);
  constexpr void check_member_name(const property_head& head, const token& name, bool is_static);
  constexpr void add_instance_fields();

  // statements.hpp
  constexpr void statement(bool may_declare = true);
  constexpr void rare_statement(bool may_declare);
  constexpr void expression_statement();
  constexpr void function_statement(bool may_declare);
  constexpr void block();
  constexpr void begin_block();
  constexpr void end_block();
  constexpr void if_statement();
  constexpr void switch_statement();

  // loops.hpp
  constexpr int begin_loop();
  constexpr int loop_body();
  constexpr void end_loop(int start, int done, int breaks);
  constexpr void do_statement();
  constexpr void while_statement();
  constexpr void for_statement();
  constexpr token* for_each_keyword(const token* end) const;
  constexpr void three_part_for(token* end);
  constexpr void for_each_statement(token* keyword, bool is_async_loop);
  constexpr bool shadow_head(const token* keyword);

  // jumps.hpp
  constexpr void labelled_statement();
  constexpr void jump_statement();
  constexpr int jump_target(bool is_break);
  constexpr void return_statement();
  constexpr void throw_statement();
  constexpr void try_statement();
  constexpr void try_and_catch();
  constexpr void finally_clause(int cleanup);
  constexpr void block_over_two_values();
  constexpr void pass_obstacles(int down_to, bool with_value);

  // resources.hpp
  constexpr bool at_using() const;
  constexpr void using_statement(bool may_declare);
  constexpr void declare_resources(bool has_values);
  constexpr void dispose(bool is_awaited);
  constexpr void release_resources(int down_to);

  // with.hpp
  constexpr void with_statement();
  constexpr void name_within_with(int name);

  // modules.hpp
  constexpr void hoist_imports();
  constexpr void import_declaration();
  constexpr void import_bindings(int specifier);
  constexpr void import_binding(int exported, int specifier);
  constexpr void module_statement();
  constexpr void export_declaration();

  /// False if that is too deep. Otherwise the caller has to take one off `depth_` when it is done.
  constexpr bool descend() {
    if (depth_ == deepest_) {
      const bool is_first = !failed();
      fail("the source is nested deeper than the limit on nesting", 0, problem_kind::over_limit);
      if (is_first) result.limit = engine::limit_kind::nesting;
      return false;
    }
    ++depth_;
    return true;
  }

  vector<obstacle> obstacles_;
  int first_obstacle_ = 0;  // of the current function
  anonymous_function anonymous_{none, none, none};
  const token* discarded_ = nullptr;  // the start of an expression whose value nobody wants

  int chain_end_ = none;             // of the last optional chain
  int withs_ = 0;                    // around the cursor
  const token* name_end_ = nullptr;  // the token after the last name in a `with`
  bool is_published_ = false;        // so a pattern that tickwise cannot judge is valid
  int depth_ = 0;
  int deepest_;
};

constexpr compilation compile(bytecode& code, text_view source, source_kind goal,
                              const engine::search_limits& limits);

}  // namespace tickwise::javascript

// The grammar is one recursion, so its parts come together.
#include <tickwise/js/syntax/calls.hpp>
#include <tickwise/js/syntax/classes.hpp>
#include <tickwise/js/syntax/expressions.hpp>
#include <tickwise/js/syntax/functions.hpp>
#include <tickwise/js/syntax/jumps.hpp>
#include <tickwise/js/syntax/loops.hpp>
#include <tickwise/js/syntax/modules.hpp>
#include <tickwise/js/syntax/operands.hpp>
#include <tickwise/js/syntax/patterns.hpp>
#include <tickwise/js/syntax/resources.hpp>
#include <tickwise/js/syntax/statements.hpp>
#include <tickwise/js/syntax/top_level.hpp>
#include <tickwise/js/syntax/with.hpp>
