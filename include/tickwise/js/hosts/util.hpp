#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's `util`.

namespace tickwise::javascript::hosts {

inline constexpr member promisify_members[] = {
    {"()", R"js(function (original) {
      %check_function(original, 'original');
      if (original === setTimeout) return %promised_timeout;
      if (original === setImmediate) return %promised_immediate;
      const custom = Symbol.for('nodejs.util.promisify.custom');
      if (original[custom]) return original[custom];
      function promised(...values) {
        return new Promise((resolve, reject) => {
          %call(original, this, ...values, (error, value) => (error ? reject(error) : resolve(value)));
        });
      }
      %expose(promised, {name: original.name, length: original.length});
      return %define(promised, custom, promised, 4);
    })js"},
    {"custom", "Symbol.for('nodejs.util.promisify.custom')"},
};

inline constexpr member util_module[] = {
    object_member("promisify", "util.promisify"),
    {"callbackify", R"js(function (original) {
      %check_function(original, 'original');
      return function (...values) {
        const done = values.pop();
        if (typeof done !== 'function') %refuse('a callbackified call without a callback');
        const finish = (...outcome) => %tick(() => %call(done, this, ...outcome));
        %call(original, this, ...values).then(
          (value) => finish(null, value),
          (reason) => finish(reason || %refuse('a falsy rejection in util.callbackify')));
      };
    })js"},
    {"inherits", R"js(function (Child, Parent) {
      %define(Child, 'super_', Parent, 5);
      Object.setPrototypeOf(Child.prototype, Parent.prototype);
    })js"},
    {"format", "%format"},
    {"inspect", R"js(%expose(function inspect(value, ...options) {
      if (options.length > 0) %refuse('the options of util.inspect');
      return %inspect(value);
    }, {custom: Symbol.for('nodejs.util.inspect.custom')}))js"},
};

inline constexpr builtin util_builtins[] = {{"node:util", util_module},
                                            {"util.promisify", promisify_members}};

}  // namespace tickwise::javascript::hosts
