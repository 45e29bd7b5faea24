#pragma once

#include <tickwise/js/syntax/compiler.hpp>

namespace tickwise::javascript::pages {

/// Compiles what only a page has: classic scripts, which share their globals, and handler attributes.
class script_compiler : public compiler {
 public:
  using compiler::compiler;

  /// A function that first hands its declarations to `$declare_globals` of library/browser/page_scripts.js.
  void compile_script(long long most_steps) {
    const int globals = code.globals.size, lexical_globals = code.lexical_globals.size;
    const outer_function outer = begin_function(is_top_level, none, t);
    const int start = write(op::jump, none);
    body(last);
    push({});
    write(op::finish);
    const int end = here();
    land(start);
    declare_globals();
    write(op::jump, start + 1);
    const int id = end_function(outer);
    if (const int line = std::exchange(code.needs_wrapper, 0); line != 0)
      fail("the top level of a classic script cannot have this", line * place_columns);
    const vector<instruction> unresolved = code_between(start, end);
    finish(id, most_steps);
    // These lists are for a script that has the window to itself.
    code.globals.size = globals, code.lexical_globals.size = lexical_globals;
    if (!failed()) move_to_window(start, unresolved);
  }

  /// A function that gives the handler.
  /// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
  void compile_handler(int name, long long most_steps) {
    const outer_function maker = begin_function(is_library, none, t);
    flags = 0;
    const outer_function handler = begin_function(0, name, t);
    add_variable(code.strings.intern("event"), binding::parameter, scope, starts_as_argument);
    body(last);
    push({});
    write(op::finish);
    end_function(handler);
    write(op::finish);
    finish(end_function(maker), most_steps);
  }

 private:
  void finish(int id, long long most_steps) {
    resolve_names(most_steps);
    if (result.steps >= most_steps)
      fail("compiling was cut short at the limit on steps", first->place, problem_kind::over_limit);
    if (!failed()) result.function = id;
  }

  vector<instruction> code_between(int from, int to) const {
    vector<instruction> copy;
    copy.append(code.instructions.items + from, to - from);
    return copy;
  }

  static bool is_of_window(const variable& each) { return each.is <= binding::block_function; }

  /// Those of the top level, without `this` and its like.
  vector<variable> declared() const {
    vector<variable> all;
    for (const variable& each : variables)
      if (each.scope == 0 && (each.place != 0 || each.is == binding::block_function)) all.push(each);
    return all;
  }

  /// A row for each: `[name]` for a `var`, `[name, value]` for a function, and otherwise `[name, get, set]`.
  void declare_globals() {
    goal = source_kind::library;  // so that this code has no line
    begin_intrinsic("declare_globals");
    write(op::new_array, 0);
    for (const variable& each : declared()) {
      push_string(each.name);
      if (each.is == binding::function) write(op::load, scope, each.name);
      if (!is_of_window(each)) push_accessor(each.name, op::load), push_accessor(each.name, op::store);
      write(op::new_array, each.is == binding::function ? 2 : is_of_window(each) ? 1 : 3);
      write(op::append, 0);
    }
    write(op::call, 1);
    write(op::pop, 1);
    goal = source_kind::script;
  }

  void push_accessor(int name, op use) {
    const outer_function outer = begin_function(is_arrow | is_library, none, t);
    if (use == op::store) write(op::argument, 0);
    write(use, scope, name);
    write(op::finish);
    end_function(outer);
  }

  /// Any script may declare a `var` or a function again, so these are no variables of this one.
  void move_to_window(int start, const vector<instruction>& unresolved) {
    vector<int> moves;  // by cell
    moves.resize(all_scopes[0].size);
    for (const variable& each : declared()) {
      moves[each.cell] = is_of_window(each) ? 1 : 0;
      int& initial = code.initials[code.layouts[first_layout].first + each.cell];
      if (initial <= starts_as_global) initial = starts_undefined;
    }
    for (int address = start; address < start + unresolved.size; ++address) {
      const instruction use = at(address);
      if (use.code < op::load || use.code > op::store_spun) continue;
      const int from = unresolved[address - start].a;
      const bool is_at_top =
          use.a % place_hops == all_scopes[from < 0 ? ~from : from].level - all_scopes[0].level;
      if (!is_at_top || moves[use.a / place_hops - first_variable] == 0) continue;
      at(address) = {use.code == op::load ? op::load_global : op::store_global, 0, use.b, use.place};
      if (use.code != op::initialize) continue;
      // That also drops the value, for which there is no room in place.
      const int detour = write(op::store_global, 0, use.b, use.place);
      write(op::pop, 1, 0, use.place);
      write(op::jump, address + 1, 0, use.place);
      at(address) = {op::jump, detour, 0, use.place};
    }
  }
};

}  // namespace tickwise::javascript::pages
