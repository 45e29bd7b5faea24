#pragma once

#include <tickwise/js.hpp>

// JavaScript that comes from elsewhere: text that is known only at run time, or that may be a module.

namespace tickwise::javascript {

/// Whether a text is to be read as a module, given the complaints about it as a script and as a module. If it
/// is faulty either way, the reading that gets further has the more useful one.
constexpr bool reads_as_module(const engine::problem& as_script, const engine::problem& as_module) {
  if (as_script.kind != engine::problem_kind::bad_input) return false;
  if (as_module.kind != engine::problem_kind::bad_input) return true;
  return as_module.line != as_script.line ? as_module.line > as_script.line
                                          : as_module.column > as_script.column;
}

template <class Program>
inline constexpr engine::problem complaint_about = Program::compile().refusal;

template <fixed_string Source>
constexpr bool has_module_syntax() {
  if constexpr (complaint_about<js<Source>>.kind == engine::problem_kind::bad_input) {
    return reads_as_module(complaint_about<js<Source>>, complaint_about<js_module<Source>>);
  } else {
    return false;
  }
}

template <class T>
concept characters = requires(const T& text) { text_view{text.data(), static_cast<int>(text.size())}; };

}  // namespace tickwise::javascript

namespace tickwise {

/// A script, unless it has `import`, `export` or a top-level `await`: Node's rule for a plain .js file.
template <fixed_string Source>
struct js_or_module
    : std::conditional_t<javascript::has_module_syntax<Source>(), js_module<Source>, js<Source>> {};

/// JavaScript as a value, for `explore`. It refers to its text, as a string_view does.
struct js_text {
  engine::text_view source;
  bool is_module = false;

  template <class Pointer>
    requires std::is_pointer_v<Pointer> && std::is_convertible_v<Pointer, const char*>
  constexpr explicit js_text(const Pointer& source_chars) : source(source_chars) {}
  /// Up to the first terminator, if the array has one.
  template <unsigned Capacity>
  constexpr explicit js_text(const char (&source_chars)[Capacity]) : source(source_chars, 0) {
    while (source.length < static_cast<int>(Capacity) && source_chars[source.length] != '\0') ++source.length;
  }
  /// An array that is declared without its size has to be terminated.
  template <class Array>
    requires std::is_same_v<Array, char[]>
  constexpr explicit js_text(const Array& source_chars) : source(source_chars) {}
  constexpr explicit js_text(const javascript::characters auto& source_chars)
      : source(source_chars.data(),
               source_chars.size() > longest ? longest : static_cast<int>(source_chars.size())) {}

  constexpr js_text as_module() const {
    js_text module = *this;
    module.is_module = true;
    return module;
  }

 private:
  static constexpr int longest = __INT_MAX__;  // far past the limit on a source, so that it is refused
};

template <>
struct engine::explorable_source<js_text> {
  using guest = javascript::guest;
  static constexpr javascript::program compile(const js_text& text, const profile& host) {
    search_limits limits = host.limits;
    limits.as_in_the_compiler = std::is_constant_evaluated();
    return javascript::compile_program(text.source, text.is_module, limits);
  }
};

}  // namespace tickwise
