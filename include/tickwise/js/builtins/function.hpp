#pragma once

#include <tickwise/js/machine/native.hpp>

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
  const object& function = m.objects[args.self.ref];
  if (function.is != object_kind::closure || m.shared.code.functions[function.a].place == 0)
    return unknown_text(m);
  const function_code& code = m.shared.code.functions[function.a];
  return m.string({m.shared.source.chars + code.first_byte, code.end_byte - code.first_byte});
}

}  // namespace tickwise::javascript
