#pragma once

#include <tickwise/js/hosts/declare.hpp>

// The errors that hosts make.

namespace tickwise::javascript::hosts {

inline constexpr member error_helpers[] = {
    // makeNodeErrorWithCode in lib/internal/errors.js. Until Node 12 the code was part of the name.
    {"node_error", R"js(function (Type, code, message) {
      const error = new Type(message);
      if (%node < 12) {
        %define(error, 'name', `${error.name} [${code}]`, 5);
      } else {
        error.%code = code;
        %define(error, 'toString', function () { return `${this.name} [${code}]: ${this.message}`; }, 5);
      }
      error.code = code;
      return error;
    })js"},
    {"system_error", "function (message, fields) { return Object.assign(new Error(message), fields); }"},
    {"received", R"js(function (value) {
      const type = typeof value;
      if (%node < 12) return `type ${type}`;
      if (type === 'undefined' || (type === 'object' && !value)) return `${value}`;
      if (type === 'object') return `an instance of ${value.constructor.name}`;
      return `type ${type} (${type === 'string' && value.length > 25 ? %unknown_text() : %inspect(value)})`;
    })js"},
    {"check_function", R"js(function (value, name) {
      if (typeof value === 'function') return;
      if (%node === 0) throw new TypeError(%unknown_text());
      const type = %node < 12 && name === 'listener' ? 'Function' : 'function';
      throw %node_error(TypeError, 'ERR_INVALID_ARG_TYPE',
                        `The "${name}" argument must be of type ${type}. Received ${%received(value)}`);
    })js"},
    {"needs_new", "function () { throw new TypeError(%unknown_text()); }"},
    // WebIDL, "create an operation function": a browser's method works only on its own object.
    {"check_receiver", R"js(function (given, owner) {
      if ((given ?? %window) !== owner) throw new TypeError(%unknown_text());
    })js"},
    // validateCallback, which Node 18 dropped.
    {"check_callback", R"js(function (value, name = 'callback') {
      if (typeof value === 'function' || %node === 0 || %node >= 18) return %check_function(value, name);
      throw %node_error(TypeError, 'ERR_INVALID_CALLBACK',
                        `Callback must be a function${%node < 12 ? '' : `. Received ${%inspect(value)}`}`);
    })js"},
    {"AbortError", "class AbortError extends Error {}"},
    {"abort_error", R"js(function (signal) {
      const options = %node < 16 ? undefined : {cause: signal.%reason};
      const error = new %AbortError('The operation was aborted', options);
      return Object.assign(error, {code: 'ABORT_ERR', name: 'AbortError'});
    })js"}};

inline constexpr member dom_exception_class[] = {{"()", R"js(function (message = '', name = 'Error') {
  if (!new.target) %needs_new();
  if (typeof name === 'object') %refuse('the options of DOMException');
  const error = %construct(Error, new.target, []);
  error.%message = %to_text(message);
  error.%name = `${name}`;
  return error;
})js"}};

/// Node threw these long before it had the global, which is where the tables of names look.
inline constexpr member dom_exception_members[] = {
    member{"@@toStringTag", "'DOMException'"}.when(on_every_host),
    getter("name", "function () { return this.%name; }").when(on_every_host),
    getter("message", "function () { return this.%message; }").when(on_every_host),
    getter("code", R"js(function () {
      const codes = {HierarchyRequestError: 3, NotFoundError: 8, InvalidStateError: 11, AbortError: 20,
                     TimeoutError: 23, DataCloneError: 25, Error: 0};
      return codes[this.%name] ?? %unknown_number();
    })js")
        .when(on_every_host)};

inline constexpr member error_globals[] = {object_member("DOMException")};

inline constexpr builtin error_builtins[] = {
    {"%", error_helpers},
    {"globalThis", error_globals},
    {"DOMException", dom_exception_class},
    {"DOMException.prototype", dom_exception_members, "Error.prototype"}};

}  // namespace tickwise::javascript::hosts
