#pragma once

#include <tickwise/js/realm.hpp>
#include <tickwise/tickwise.hpp>

namespace tickwise::javascript {

template <fixed_string Source, bool IsModule>
struct source_text {
  using guest = javascript::guest;

  static constexpr text_view source = Source.view();
  /// Freezing costs about as much as compiling a short source again for each host.
  static constexpr bool compiles_apart = source.length > 2000;

  static constexpr program blank() { return {standard_realm, source, IsModule}; }
  static constexpr program compile() {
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
