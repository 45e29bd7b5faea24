#pragma once

#include <tickwise/host/rules/library.hpp>
#include <tickwise/js/regexp/pattern.hpp>
#include <tickwise/js/syntax/value.hpp>
#include <tickwise/loop/outcome.hpp>

namespace tickwise::javascript {

using engine::problem_kind;

/// Instructions of a stack machine. Comments show the top of the stack, before -> after, and the operands.
enum class op : int {
  push,   // -> value{a, b}
  pop,    // drops a values
  pick,   // copies the value at depth a to the top
  bury,   // moves the top value down past a others
  lift,   // moves the value at depth a to the top
  strip,  // drops the a values below the top one

  load,        // a is a variable's place, b its name
  store,       // value -> value
  initialize,  // value ->
  initialize_this,
  store_spun,  // a store in a busy-wait, which goes round an unknown number of times
  store_constant,
  load_global,   // a is set under typeof
  store_global,  // a is set in strict code
  load_library,  // a global as the host made it, or if a is set the intrinsic %b
  argument,      // -> the argument a, or if b is set an array of it and the rest
  enter_scope,   // a is its layout
  leave_scope,
  renew_scope,  // the next iteration's copy

  get,           // object -> value; b is the name. If a is set, object -> value object
  get_keyed,     // object key -> value, likewise
  get_super,     // this callee key -> value, likewise
  set,           // object value -> value; a is set in strict code
  set_keyed,     // object key value -> value
  set_super,     // this callee key value -> value
  delete_keyed,  // object key -> boolean
  new_object,
  new_array,   // a values -> array
  append,      // array (a others) value -> array (a others)
  define,      // object key value -> object; a is a definition, b its options
  closure,     // -> the function a, and jumps to b
  new_class,   // parent constructor -> constructor prototype
  add_fields,  // object constructor -> object; a is set for the static ones
  new_private_name,

  call,       // function this arguments... -> result; a counts them, or is none for one array
  construct,  // function new.target arguments... -> object. For both, b is the callee's source span
  finish,     // returns the top value
  throw_value,
  suspend,  // value -> what it is resumed with; a is the coroutine_state to wait in

  jump,
  repeat,       // jumps back to a, for a loop's next round; b is set in the program's own code
  jump_if,      // value -> ; jumps to a if its truth is b
  jump_or_pop,  // jumps to a and keeps the value if it meets the `shortcut` b
  skip_chain,   // `?.`: if the first of b values is nullish, they become one undefined and it jumps to a
  try_begin,    // -> scope handler; b is the handler's kind
  run_finally,  // value -> value address
  end_finally,
  iterate,  // iterable -> iterator next; a is an `iteration`, b a source span
  step,     // iterator next (b others) -> ... result; skips the next instruction if it can do its work
  // iterator next (b others) result -> ... value; at the end jumps to a, or for 0 gives undefined
  unpack_step,
  append_elements,  // some of those that a plain array under b values has left, to an array under a values
  close_iterator,   // iterator next -> the result of its `return`; jumps to a if it has none

  unary,   // a is the operator's token, or one that `unary_operation` gives a meaning; b is set for `typeof
           // name`
  binary,  // a is the token, b a `loop_test`. `whole_template` joins a string and any value
  load_import,  // as `load`, through the link that the variable holds
  refuse,       // b says what tickwise lacks
};

enum class definition : int { field, method, getter, setter, prototype };
enum definition_option : int { in_class = 1, per_instance = 2, after_class = 4, names_function = 8 };
enum class shortcut : int { falsy, truthy, not_nullish, not_undefined };
enum class coroutine_state : int { unstarted, yielded, awaiting, delegating, running, done };
enum class resumption : int { next, throwing, returning };
/// The library goes through an array directly, whatever the program has done to its iterator.
enum class iteration : int { usual, awaited, of_library };
enum class throw_kind : int { fresh, again, after_closing };

/// What a comparison means to the loop that it alone controls: see idle_loops.hpp.
enum loop_test : int { ends_when_false = 1, ends_when_true = 2, goes_round_again = 4, only_counts = 8 };

/// A source span is `first byte * span_lengths + length`.
inline constexpr int span_lengths = 128;
/// A source position is `line * place_columns + byte in the line`, and 0 in library source.
inline constexpr int place_columns = 2048;
/// A variable's place is `cell * place_hops + scopes to go up`.
inline constexpr int place_hops = 1024;
/// The cells of a scope before this one describe it.
inline constexpr int first_variable = 2;

struct instruction {
  op code;
  int a, b;
  int place;
};

using function_flag = int;
inline constexpr function_flag is_arrow = 1 << 0;
inline constexpr function_flag is_async = 1 << 1;
inline constexpr function_flag is_generator = 1 << 2;
inline constexpr function_flag is_strict = 1 << 3;
inline constexpr function_flag is_method = 1 << 4;
inline constexpr function_flag is_class_constructor = 1 << 5;
inline constexpr function_flag is_derived = 1 << 6;
inline constexpr function_flag is_library = 1 << 7;
inline constexpr function_flag is_top_level = 1 << 8;
inline constexpr function_flag is_initializer = 1 << 9;  // of a field, or a static block
inline constexpr function_flag has_complex_parameters = 1 << 10;
inline constexpr function_flag uses_this = 1 << 11;
// These four are the compiler's own, for the code that it is in.
inline constexpr function_flag in_parameters = 1 << 12;
inline constexpr function_flag reserves_await = 1 << 13;
inline constexpr function_flag reserves_yield = 1 << 14;
inline constexpr function_flag says_strict = 1 << 15;
inline constexpr function_flag makes_own_object = 1 << 16;  // see library/declare.js
inline constexpr function_flag is_of_package = 1 << 20;
inline constexpr function_flag is_whole_file = 1 << 21;

/// What a new scope's cell starts with. Zero or more is a hoisted function.
enum initial : int {
  starts_empty = -1,
  starts_undefined = -2,
  starts_as_argument = -3,  // the one at the cell's own position
  starts_as_this = -4,
  starts_as_new_target = -5,
  starts_as_callee = -6,
  starts_as_arguments = -7,
  // Less its index in `bytecode::globals`: a browser's `var` may name what the window has.
  starts_as_global = -8,
};

struct scope_layout {
  int first;  // in `bytecode::initials`
  int size;
};

struct function_code {
  int entry;
  int name;
  int length;
  int flags;
  int layout;
  int place;
  int first_byte, end_byte;  // in the source
  int variables;             // in all its scopes
  int owner;                 // of a host's method: the built-in prototype that has it
};

/// Syntax that older hosts reject.
struct syntax_need {
  int node_major;
  int line;
};

/// A program's own code, and the library functions that its runs have needed so far.
struct bytecode {
  struct global_variable {
    int name, cell, place;
    int unused;  // freezing takes whole words
  };

  string_table strings;
  vector<instruction> instructions;
  vector<function_code> functions;
  vector<scope_layout> layouts;
  vector<int> initials;
  regexp::pattern_table patterns;
  vector<global_variable> globals;          // the top level's `var`s and functions
  vector<global_variable> lexical_globals;  // its other names, where a host may not allow them
  vector<int> shared_names;  // of the variables that one callback can change and another can use
  syntax_need newest_syntax{};
  int needs_wrapper =
      0;  // the line of a top-level `return`, `new.target` or `using`, as only CommonJS allows

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(strings, instructions, functions, layouts, initials, patterns, globals, shared_names,
          lexical_globals, newest_syntax, needs_wrapper);
  }
};

enum class source_kind : int { script, module, library };

/// A function that runs the source, or why there is none.
struct compilation {
  int function = none;
  problem_kind problem = problem_kind::no_problem;
  int message = none;  // in the string table
  int place = 0;
  long long steps = 0;
  engine::limit_kind limit = engine::limit_kind::no_limit;
};

}  // namespace tickwise::javascript
