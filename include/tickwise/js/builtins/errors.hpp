#pragma once

#include <tickwise/js/machine/native.hpp>

namespace tickwise::javascript {

constexpr value error_constructor(machine& m, const arguments& args) {
  value prototype = args.new_target.is == kind::object ? get(m, args.new_target, keys::prototype) : value{};
  if (prototype.is != kind::object) prototype = get(m, args.callee(), keys::prototype);
  constexpr int operations_of_a_stack_trace = 8;
  m.count_items(operations_of_a_stack_trace);
  const value error =
      m.new_object(object_kind::error, prototype.is == kind::object ? prototype.ref : usual_prototype);
  if (args[0].is != kind::undefined)
    m.add_property(error.ref, keys::message, to_text(m, args[0]), not_enumerable);
  if (args[1].is == kind::object && follows(m, rules::errors_have_causes) &&
      has_property(m, args[1], m.key_of("cause")))
    define(m, error, "cause", get(m, args[1], "cause"), not_enumerable);
  return with_frames(m, error);
}

constexpr value error_to_string(machine& m, const arguments& args) {
  if (args.self.is != kind::object) return throw_misuse(m, "Error.prototype.toString called on a primitive");
  value name = get(m, args.self, keys::name);
  name = name.is == kind::undefined ? m.string("Error") : to_string(m, name);
  value message = get(m, args.self, keys::message);
  message = message.is == kind::undefined ? m.string("") : to_text(m, message);
  const value shown = to_shown(m, message);
  if (unit_count(m, name) > 0 && unit_count(m, shown) > 0) name = concatenate(m, name, m.string(": "));
  const value line = concatenate(m, name, shown);
  return message.is == kind::unknown ? unknown_text(m, line) : line;
}

}  // namespace tickwise::javascript
