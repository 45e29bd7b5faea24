#pragma once

#include <tickwise/js/machine/native.hpp>

namespace tickwise::javascript {

/// OrdinaryHasInstance.
constexpr value function_has_instance(machine& m, const arguments& args) {
  value type = args.self;
  if (is_unknown(m, args[0], unknown_kind::data)) return unknown_of(m, unknown_kind::data);
  if (!m.is_callable(type) || args[0].is != kind::object) return boolean(false);
  for (value target = type; target.is == kind::object; target = get_slot(m, target, "bound")) type = target;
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

inline constexpr member function_statics[] = {
    {"()", "function (source) { %refuse('compiling a function from text'); }"}};

inline constexpr member function_methods[] = {
    {"call", "function (self, ...given) { return %call(this, self, ...given); }"},
    {"apply", R"js(function (self, list) {
      const given = [];
      if (list != null && !%is_object(list))
        throw %engine_error('TypeError', 'CreateListFromArrayLike called on non-object');
      for (let i = 0, count = list?.length; i < count; i++) given[i] = list[i];
      return %call(this, self, ...given);
    })js"},
    {"bind", R"js(function (self, ...first) {
      const target = %callable(this);
      const bound = %is_constructor(target) ? function (...rest) {
        return new.target ? %construct(target, new.target === bound ? target : new.target, [...first, ...rest])
          : %call(target, self, ...first, ...rest);
      } : (...rest) => %call(target, self, ...first, ...rest);
      bound.%bound = target;
      %define(bound, 'length', target.length > first.length ? target.length - first.length : 0, 4);
      return %define(bound, 'name', 'bound ' + target.name, 4);
    })js"},
    {"toString", function_source},
    {"@@hasInstance", function_has_instance, 1},
};

inline constexpr member async_function_tag[] = {{"@@toStringTag", "'AsyncFunction'"}};
inline constexpr member generator_function_tag[] = {{"@@toStringTag", "'GeneratorFunction'"}};
inline constexpr member async_generator_function_tag[] = {{"@@toStringTag", "'AsyncGeneratorFunction'"}};
inline constexpr member function_globals[] = {object_member("Function")};

inline constexpr builtin function_builtins[] = {
    {"Function", function_statics},
    {"Function.prototype", function_methods},
    {"AsyncFunction", function_statics},
    {"AsyncFunction.prototype", async_function_tag, "Function.prototype"},
    {"GeneratorFunction", function_statics},
    {"GeneratorFunction.prototype", generator_function_tag, "Function.prototype"},
    {"AsyncGeneratorFunction", function_statics},
    {"AsyncGeneratorFunction.prototype", async_generator_function_tag, "Function.prototype"},
    {"globalThis", function_globals},
};

}  // namespace tickwise::javascript
