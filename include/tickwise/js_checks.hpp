#pragma once

// JavaScript text, hosts, checks and predicates. It is the part of <tickwise/js.hpp> that needs no definition
// from Hana or the standard library, and compiles sooner.

#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>
#include <tickwise/js/machine/code_image.hpp>
#include <tickwise/js/realm.hpp>
#include <tickwise/query/checks.hpp>

namespace tickwise::javascript {

constexpr void compile_without_collector(program& made) {
  made.compile({.as_in_the_compiler = __builtin_is_constant_evaluated()});
}

template <fixed_string Source, bool IsModule>
struct source_text {
  using guest = javascript::guest;
  using image = code_image;

  static constexpr text_view source = Source.view();
  static constexpr bool is_module = IsModule;
  /// In a link of its own. A shorter source has a `code_image`.
  static constexpr bool compiles_apart = source.length > 2000;

  static constexpr program blank() { return {standard_realm, source, IsModule}; }
  static constexpr program compile() { return {standard_realm, source, IsModule, compile_without_collector}; }
  /// For `explore`, which may run long enough to need its garbage collected.
  static constexpr program compile_to_explore() {
    return compile_program(source, IsModule, {.as_in_the_compiler = __builtin_is_constant_evaluated()});
  }
};

}  // namespace tickwise::javascript

namespace tickwise {

/// A program as JavaScript text: a CommonJS module on Node, a classic script in a browser.
template <fixed_string Source>
struct js : javascript::source_text<Source, false> {};

/// The same as an ES module, with `import` and top-level `await`.
template <fixed_string Source>
struct js_module : javascript::source_text<Source, true> {};

}  // namespace tickwise
