#pragma once

#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/machine/operators.hpp>
#include <tickwise/js/machine/variables.hpp>

namespace tickwise::javascript {

/// OrdinaryHasInstance.
constexpr value function_has_instance(machine& m, const arguments& args) {
  const value type = args.self;
  if (is_unknown(m, args[0], unknown_kind::data)) return unknown_of(m, unknown_kind::data);
  if (!m.is_callable(type)) return boolean(false);
  if (const value target = get_slot(m, type, "bound"); target.is == kind::object)
    return is_instance(m, args[0], target);
  if (args[0].is != kind::object) return boolean(false);
  const value prototype = get(m, type, keys::prototype);
  if (prototype.is != kind::object)
    return throw_misuse(m, "Function has non-object prototype in instanceof check");
  return boolean(chain_includes(m, prototype_of(m, args[0].ref), prototype.ref));
}

constexpr value function_source(machine& m, const arguments& args) {
  if (!m.is_callable(args.self))
    return throw_misuse(m, "Function.prototype.toString requires that 'this' be a Function");
  if (const value given = get_slot(m, args.self, "source_text"); given.is == kind::string) return given;
  const object function = m.objects[args.self.ref];
  if (is_library_function(m, args.self) && !is_hosts_function(m, args.self.ref) && is_v8(m))
    return m.string(text{} << "function " << m.view(original_name(m, args.self.ref))
                           << "() { [native code] }");
  if (function.is != object_kind::closure || m.shared.code.functions[function.a].place == 0)
    return unknown_text(m);
  const function_code& code = m.shared.code.functions[function.a];
  return m.string({m.shared.source.chars + code.first_byte, code.end_byte - code.first_byte});
}

/// `%compile_expression(source)` gives a function that evaluates it as sloppy global code, or throws a
/// SyntaxError.
constexpr value compile_expression(machine& m, const arguments& args) {
  bytecode& code = m.shared.code;
  const int source = m.lasting_string(text{} << "return " << m.view(to_string(m, args[0]))).ref;
  if (m.failing) return {};
  if (m.shared.compiled_texts.find(static_cast<hash_code>(source)) == none) {
    const int first_address = code.instructions.size, first_function = code.functions.size;
    const int wrapped_line = code.needs_wrapper;
    const syntax_need older = code.newest_syntax;
    const compilation made =
        m.shared.library->compile(code, text{} << m.strings[source], source_kind::script, m.loop.host.limits);
    const bool is_too_new = !m.loop.is_browser() && code.newest_syntax.node_major > m.loop.host.version;
    code.needs_wrapper = wrapped_line, code.newest_syntax = older;
    // It has no place in the program's source, and no text there to quote.
    for (int i = first_function; i < code.functions.size; ++i) code.functions[i].place = 0;
    for (int i = first_address; i < code.instructions.size; ++i) {
      instruction& each = code.instructions[i];
      each.place = 0;
      if (each.code == op::call || each.code == op::construct || each.code == op::iterate) each.b = 0;
    }
    m.charge(made.steps);
    if (made.problem == problem_kind::bad_input || is_too_new)
      return throw_error(m, "SyntaxError", "Invalid function", false);
    if (made.function == none) return m.refuse(text{} << m.strings[made.message], made.problem);
    m.shared.compiled_texts[static_cast<hash_code>(source)] = made.function;
  }
  return new_closure(m, m.shared.compiled_texts.find(static_cast<hash_code>(source)), none);
}

}  // namespace tickwise::javascript
