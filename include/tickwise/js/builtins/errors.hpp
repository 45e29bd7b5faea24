#pragma once

#include <tickwise/js/machine/native.hpp>

namespace tickwise::javascript {

constexpr value error_constructor(machine& m, const arguments& args) {
  const value prototype =
      get(m, args.new_target.is == kind::object ? args.new_target : args.callee(), keys::prototype);
  const value error =
      m.new_object(object_kind::error, prototype.is == kind::object ? prototype.ref : usual_prototype);
  if (args[0].is != kind::undefined)
    m.add_property(error.ref, keys::message, to_text(m, args[0]), not_enumerable);
  if (args[1].is == kind::object && !is_node_before(m, 16) && has_property(m, args[1], m.key_of("cause")))
    define(m, error, "cause", get(m, args[1], "cause"), not_enumerable);
  return error;
}

constexpr value error_to_string(machine& m, const arguments& args) {
  value name = get(m, args.self, keys::name);
  name = name.is == kind::undefined ? m.string("Error") : to_string(m, name);
  value message = get(m, args.self, keys::message);
  message = message.is == kind::undefined ? m.string("") : to_text(m, message);
  const value shown = to_shown(m, message);
  if (unit_count(m, name) > 0 && unit_count(m, shown) > 0) name = concatenate(m, name, m.string(": "));
  const value line = concatenate(m, name, shown);
  return message.is == kind::unknown ? unknown_text(m, line) : line;
}

inline constexpr member error_statics[] = {
    {"()", error_constructor, 1},
    {"captureStackTrace",
     "function (object) { if (%class_of(object) !== 'error') %define(object, 'stack', %unknown_text(), 5); }"},
    accessor("stackTraceLimit", R"js({
  get() { return %stack_frames.limit; },
  set(limit) {
    %stack_frames.limit = limit > 0 ? limit : %refuse('an Error.stackTraceLimit that leaves no frames');
  },
})js"),
};
inline constexpr member subtype_statics[] = {{"()", error_constructor, 1}};
inline constexpr member aggregate_statics[] = {{"()", R"js(function (errors, message, ...options) {
      const error = %construct(Error, new.target ?? AggregateError, [message, ...options]);
      return %define(error, 'errors', [...errors], 5);
    })js"}};

inline constexpr member error_methods[] = {
    {"name", "'Error'"},
    {"message", "''"},
    {"toString", error_to_string},
    // It stands in for an own property of each error. V8 fixes the first line when the stack is first read.
    accessor("stack", R"js({
  get() {
    let error = this;
    while (error && %class_of(error) !== 'error') error = %prototype_of(error);
    if (!error) return %v8 ? undefined : %unknown_data();
    error.%first_read ??= { name: error.name, message: error.message };
    if (!%v8) return %unknown_text();
    return %unknown_text(`${%call(%error_line, error.%first_read)}\n    at ${%unknown_text()}`);
  },
  set(stack) { %define(this, 'stack', stack, %class_of(this) === 'error' ? 5 : 7); },
})js")
        .when(on_every_host),
};

inline constexpr member type_error_name[] = {{"name", "'TypeError'"}};
inline constexpr member range_error_name[] = {{"name", "'RangeError'"}};
inline constexpr member reference_error_name[] = {{"name", "'ReferenceError'"}};
inline constexpr member syntax_error_name[] = {{"name", "'SyntaxError'"}};
inline constexpr member eval_error_name[] = {{"name", "'EvalError'"}};
inline constexpr member uri_error_name[] = {{"name", "'URIError'"}};
inline constexpr member internal_error_name[] = {{"name", "'InternalError'"}};
inline constexpr member aggregate_error_name[] = {{"name", "'AggregateError'"}};

inline constexpr member error_intrinsics[] = {{"error_line", error_to_string},
                                              {"stack_frames", "{ limit: 10 }"}};
inline constexpr member error_globals[] = {object_member("Error"),       object_member("TypeError"),
                                           object_member("RangeError"),  object_member("ReferenceError"),
                                           object_member("SyntaxError"), object_member("EvalError"),
                                           object_member("URIError"),    object_member("AggregateError")};

inline constexpr builtin error_builtins[] = {
    {"Error", error_statics},
    {"Error.prototype", error_methods},
    {"TypeError", subtype_statics, "Error"},
    {"TypeError.prototype", type_error_name, "Error.prototype"},
    {"RangeError", subtype_statics, "Error"},
    {"RangeError.prototype", range_error_name, "Error.prototype"},
    {"ReferenceError", subtype_statics, "Error"},
    {"ReferenceError.prototype", reference_error_name, "Error.prototype"},
    {"SyntaxError", subtype_statics, "Error"},
    {"SyntaxError.prototype", syntax_error_name, "Error.prototype"},
    {"EvalError", subtype_statics, "Error"},
    {"EvalError.prototype", eval_error_name, "Error.prototype"},
    {"URIError", subtype_statics, "Error"},
    {"URIError.prototype", uri_error_name, "Error.prototype"},
    {"InternalError", subtype_statics, "Error"},
    {"InternalError.prototype", internal_error_name, "Error.prototype"},
    {"AggregateError", aggregate_statics, "Error"},
    {"AggregateError.prototype", aggregate_error_name, "Error.prototype"},
    {"%", error_intrinsics},
    {"globalThis", error_globals},
};

}  // namespace tickwise::javascript
