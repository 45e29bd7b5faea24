#pragma once

#include <tickwise/js/syntax/emitter.hpp>

namespace tickwise::javascript {

enum class binding : int {
  assignment,  // declares nothing
  var,
  parameter,
  function,        // at the top of a function
  block_function,  // the `var` that sloppy code gets for a function in a block (ECMA-262, B.3.2)
  caught,
  own_name,  // of a function expression
  let,
  constant,
};

constexpr binding binding_of(token_kind keyword) {
  return keyword == tok::var ? binding::var : keyword == tok::let ? binding::let : binding::constant;
}

/// Declarations. A name may be used before it is declared, so an instruction holds its scope until
/// `resolve_names`.
class scopes : public emitter {
 protected:
  struct scope_record {
    int parent;
    int function;
    int size;
    int newest_variable;
    int level;                // how many scopes exist at run time, from the top down to this one
    bool is_body;             // of a function
    int first_statement = 0;  // its address, if the code before it is that of parameters or a heritage
  };
  struct variable {
    int name;
    binding is;
    int scope, cell;
    int initial;
    int namesake, neighbour;  // the next older of its name, and of its scope
    int place;
    int declared_in;  // the newest block that has a `var` for it
  };

  vector<scope_record> all_scopes;
  vector<variable> variables;
  vector<int> scope_questions;  // addresses that are to push the scope which declares a name: see with.hpp
  int scope = none;
  int body_scope = none;
  int function = none;
  int flags = 0;  // of that function
  int first_layout = code.layouts.size;
  int first_address = here();

  using emitter::emitter;

  constexpr void add_function_flag(function_flag flag) {
    flags |= flag;
    code.functions[function].flags |= flag;
  }

  constexpr void open_scope(bool is_body) {
    scope = all_scopes.push({scope, function, 0, none, 0, is_body});
    if (is_body)
      body_scope = scope;
    else
      write(op::enter_scope, first_layout + scope);
  }
  constexpr void close_scope() { scope = all_scopes.items[scope].parent; }

  /// The name's chain or the scope's would do, and either may be long, so this follows both until one ends.
  constexpr int find_variable(int name, int in) {
    const variable* const all = variables.items;
    int named = code.strings.entries.items[name].declared, local = all_scopes.items[in].newest_variable;
    while (named != none && local != none && all[named].scope != in && all[local].name != name) {
      named = all[named].namesake;
      local = all[local].neighbour;
      ++result.steps;
    }
    return named == none || local == none ? none : all[named].scope == in ? named : local;
  }

  constexpr int add_variable(int name, binding is, int in, int initial, int place = 0) {
    int& newest = code.strings.entries.items[name].declared;
    scope_record& owner = all_scopes.items[in];
    return owner.newest_variable = newest = variables.push(
               {name, is, in, owner.size++, initial, newest, owner.newest_variable, place, none});
  }

  /// Whether a `var` of this name would have to pass a lexical declaration on its way up from `from`.
  constexpr bool is_blocked(int name, int from) {
    for (int in = from; in >= body_scope; in = all_scopes[in].parent)
      if (const int id = find_variable(name, in); id != none && variables[id].is >= binding::let) return true;
    return false;
  }

  /// For strict code.
  constexpr void check_assignable(int name, int place) {
    if (const key spelled = code.strings.entries.items[name].as_key;
        spelled == keys::eval || spelled == keys::arguments)
      fail("strict code cannot bind or assign `eval` or `arguments`", place);
  }

  constexpr void declare(const token& name, binding is, int initial) {
    if (is >= binding::let && initial < 0 && name.is == tok::let)
      return fail("`let` cannot name a lexical binding", name.place);
    if ((flags & is_strict) != 0) check_assignable(name.a, name.place);
    const bool is_lexical = is >= binding::caught;
    const int in = is_lexical ? scope : body_scope;
    int id = find_variable(name.a, in);
    bool clashes = scope != body_scope &&
                   (is_lexical ? id == none && has_passing_var(name.a) : is_blocked(name.a, scope));
    if (id != none && is == binding::var && variables[id].is == binding::parameter &&
        makes_closures_in_parameters())
      return unsupported("a `var` for a parameter that a default's function can see", name.place);
    // The parameters keep theirs, and the body gets another.
    if (id != none && is > binding::parameter && all_scopes[in].first_statement != 0 &&
        (variables[id].initial == starts_as_arguments ||
         (is == binding::function && variables[id].is == binding::parameter)))
      id = none;
    if (id != none) clashes |= !redeclare(variables[id], is, initial);
    if (id == none || is == binding::parameter) id = add_variable(name.a, is, in, initial, name.place);
    if (is == binding::var) variables[id].declared_in = scope;
    if (clashes) fail(text{} << "'" << code.strings[name.a] << "' has already been declared", name.place);
  }

  /// The body scope of the nearest function that has a `this` of its own.
  constexpr int receiver_scope() const {
    int in = body_scope;
    while (!all_scopes[in].is_body || (code.functions[all_scopes[in].function].flags & is_arrow) != 0)
      in = all_scopes[in].parent;
    return in;
  }
  constexpr int receiver_flags() const { return code.functions[all_scopes[receiver_scope()].function].flags; }

  /// `this` and its like are variables that a function has only if it, or an arrow in it, uses them.
  constexpr int implicit_variable(text_view spelled, int initial) {
    const int name = code.strings.intern(spelled), in = receiver_scope();
    if (find_variable(name, in) == none) add_variable(name, binding::var, in, initial);
    result.steps += price::entry;
    return name;
  }
  constexpr int this_variable() {
    int& owner_flags = code.functions[all_scopes[receiver_scope()].function].flags;
    owner_flags |= uses_this;
    return implicit_variable("this", (owner_flags & is_derived) != 0 ? starts_empty : starts_as_this);
  }
  /// Whoever gets a sloppy function's `arguments` can change its parameters.
  constexpr void use_arguments() {
    const int in = receiver_scope();
    variable& named = variables[find_variable(implicit_variable("arguments", starts_as_arguments), in)];
    if (named.is == binding::var && named.initial == starts_undefined) named.initial = starts_as_arguments;
    for (int id = (receiver_flags() & is_strict) != 0 ? none : all_scopes[in].newest_variable; id != none;
         id = variables[id].neighbour)
      if (variables[id].is == binding::parameter) code.shared_names.push(variables[id].name);
  }

  constexpr void load_this() { write(op::load, scope, this_variable()); }
  constexpr void load_callee() { write(op::load, scope, implicit_variable("%callee", starts_as_callee)); }
  constexpr void load_new_target() {
    write(op::load, scope, implicit_variable("new.target", starts_as_new_target));
  }

  /// Lays out the scopes, and turns every name into a place or a global.
  constexpr void resolve_names(long long most_steps) {
    lay_out_scopes();
    for (const int address : scope_questions) {
      int in = at(address).a;
      while (in != none && find_variable(at(address).b, in) == none)
        in = all_scopes[in].parent, result.steps += 2 * price::word;
      at(address).a = static_cast<int>(kind::integer), at(address).b = in;
    }
    for (instruction *each = code.instructions.items + first_address, *end = code.instructions.end();
         each != end; ++each)
      if (each->code >= op::load && each->code <= op::store_spun && result.steps < most_steps) resolve(*each);
    for (const variable& each : variables) code.strings.entries.items[each.name].declared = none;
  }

 private:
  constexpr bool makes_closures_in_parameters() {
    for (int i = code.functions[function].entry; i < all_scopes[body_scope].first_statement;
         ++i, ++result.steps)
      if (at(i).code == op::closure) return true;
    return false;
  }

  /// Parameters cannot see what the body declares, nor a class's heritage its private names. What has no
  /// place, such as `this`, is not of the body.
  constexpr bool is_hidden_from(const instruction& use, const variable& found) const {
    return &use - code.instructions.items < all_scopes.items[found.scope].first_statement &&
           found.is != binding::parameter && found.place != 0 && found.initial != starts_as_arguments &&
           (all_scopes.items[found.scope].is_body || code.strings[found.name].chars[0] == '#');
  }

  /// Whether a `var` of this name has gone up through the current block.
  constexpr bool has_passing_var(int name) {
    const int outer = find_variable(name, body_scope);
    return outer != none && variables[outer].declared_in >= scope;
  }

  /// False if the scope cannot have both declarations. A repeated parameter is a variable of its own.
  constexpr bool redeclare(variable& known, binding is, int initial) const {
    const bool repeats_function = (flags & is_strict) == 0 && initial >= 0 && known.initial >= 0 &&
                                  ((code.functions[initial].flags | code.functions[known.initial].flags) &
                                   (is_async | is_generator)) == 0;
    const bool is_allowed = known.is == binding::block_function || repeats_function ||
                            (is < binding::caught && known.is < binding::let);
    if (is == binding::parameter) return is_allowed && (flags & (is_strict | is_arrow | is_method)) == 0;
    if (is != binding::var) known.initial = initial;
    if (is != binding::var || known.is == binding::block_function) known.is = is;
    return is_allowed;
  }

  constexpr void lay_out_scopes() {
    int cells = code.initials.size;
    for (scope_record& each : all_scopes) {
      each.level = (each.parent == none ? 0 : all_scopes.items[each.parent].level) +
                   (each.size > 0 || !each.is_body ? 1 : 0);
      code.layouts.push({cells, each.size});
      cells += each.size, code.functions.items[each.function].variables += each.size;
    }
    code.initials.resize(cells);
    for (const variable& each : variables)
      code.initials.items[code.layouts.items[first_layout + each.scope].first + each.cell] =
          each.scope == 0 && goal == source_kind::script && each.initial >= starts_undefined
              ? add_global(each)
              : each.initial;
  }

  /// Lists a variable of a script's top level, as far as a host needs to know of it. Returns its `initial`.
  constexpr int add_global(const variable& each) {
    if (each.is <= binding::block_function) {
      const int index = code.globals.push({each.name, each.cell + first_variable, each.place, 0});
      return each.initial == starts_undefined ? starts_as_global - index : each.initial;
    }
    const key name = code.strings.entries.items[each.name].as_key;
    if (keys::is_among(name, keys::of_wrapper) || keys::is_among(name, keys::of_window))
      code.lexical_globals.push({each.name, each.cell + first_variable, each.place, 0});
    return each.initial;
  }

  /// A negative scope asks for the function's own `var`, past the block's binding.
  constexpr void resolve(instruction& use) {
    const int from = use.a < 0 ? ~use.a : use.a;
    if (code.strings.entries.items[use.b].declared == none) return resolve_global(use, from);
    int id = none;
    for (int in = from; in != none && id == none; in = all_scopes.items[in].parent) {
      id = use.a >= 0 || all_scopes[in].is_body ? find_variable(use.b, in) : none;
      while (id != none && all_scopes.items[in].first_statement != 0 &&
             (variables.items[id].scope != in || is_hidden_from(use, variables.items[id])))
        id = variables.items[id].namesake;
      result.steps += 2 * price::word;
    }
    if (id == none) return resolve_global(use, from);
    const variable& found = variables.items[id];
    const int hops = all_scopes.items[from].level - all_scopes.items[found.scope].level;
    if (hops >= place_hops)
      fail("scopes are nested deeper than the limit of 1024", use.place, problem_kind::over_limit);
    if (use.a < 0 && found.is >= binding::let) {
      use = {op::pop, 1, use.b, use.place};
      return;
    }
    use.a = (found.cell + first_variable) * place_hops + hops;
    // Any other variable is one coroutine's own, or constant once its function has returned.
    if (const int owner = all_scopes.items[found.scope].function;
        owner != all_scopes.items[from].function &&
        (use.code != op::load || (code.functions.items[owner].flags & (is_async | is_generator)) != 0))
      code.shared_names.push(use.b);
    if (use.code == op::store || use.code == op::store_spun) restrict_store(use, found, from);
  }

  constexpr void resolve_global(instruction& use, int from) {
    const string_table::entry& name = code.strings.entries.items[use.b];
    if (code.strings[use.b].chars[0] == '#')
      fail(text{} << "no enclosing class declares " << code.strings[use.b], use.place);
    else if (use.code != op::load)
      use = {op::store_global, is_strict_in(from) ? 1 : 0, use.b, use.place};
    else if (name.as_key == keys::undefined)
      use = {op::push, 0, 0, use.place};
    else if (const bool under_typeof = (&use)[1].code == op::unary && (&use)[1].b != 0;
             goal == source_kind::library)
      use = {op::load_library, under_typeof ? none : 0, use.b, use.place};
    else
      use = {op::load_global, under_typeof ? 1 : 0, use.b, use.place};
  }

  /// Sloppy code ignores an assignment to a function's own name.
  constexpr void restrict_store(instruction& use, const variable& found, int from) {
    if (found.is == binding::own_name && !is_strict_in(from))
      use = {op::strip, 0, use.b, use.place};
    else if (found.is == binding::constant || found.is == binding::own_name)
      use.code = op::store_constant;
  }

  constexpr bool is_strict_in(int in) const {
    return (code.functions[all_scopes[in].function].flags & is_strict) != 0;
  }
};

}  // namespace tickwise::javascript
