#pragma once

#include <tickwise/js/realm.hpp>
#include <tickwise/js/syntax/code_image.hpp>
#include <tickwise/tickwise.hpp>

namespace tickwise::javascript {

constexpr program compile_without_collector(text_view source, bool is_module) {
  program made(standard_realm, source, is_module);
  made.compile({.as_in_the_compiler = __builtin_is_constant_evaluated()});
  return made;
}

constexpr code_image image_of(const program& compiled) { return {compiled.code, compiled.main}; }

template <class Text>
inline constexpr code_image image = image_of(compile_without_collector(Text::source, Text::is_module));

template <fixed_string Source, bool IsModule>
struct source_text {
  using guest = javascript::guest;

  static constexpr text_view source = Source.view();
  static constexpr bool is_module = IsModule;
  /// In a link of its own. A shorter source has a `code_image`.
  static constexpr bool compiles_apart = source.length > 2000;

  static constexpr program blank() { return {standard_realm, source, IsModule}; }
  static constexpr program compile() {
    if constexpr (!compiles_apart) {
      if constexpr (image<source_text>.main != none) {
        program made = blank();
        made.main = image<source_text>.main, made.steps_to_build = image<source_text>.restore(made.code);
        return made;
      }
    }
    return compile_without_collector(source, IsModule);
  }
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
