#pragma once

#include <tickwise/js/machine/native.hpp>

// Symbol and Boolean.

namespace tickwise::javascript {

constexpr value symbol_constructor(machine& m, const arguments& args) {
  if (args.new_target.is != kind::undefined) return throw_type_error(m, "Symbol is not a constructor");
  return {kind::symbol, m.symbols.push(args[0].is == kind::undefined
                                           ? none
                                           : m.strings.intern(text{} << m.view(to_string(m, args[0]))))};
}

/// By its place in `well_known_symbols`.
template <int Index>
constexpr value well_known_symbol(machine& /*unused*/, const arguments& /*unused*/) {
  return {kind::symbol, -1 - Index};
}

template <value_kind Is>
constexpr value this_primitive(machine& m, const arguments& args) {
  const value self =
      m.is(args.self, object_kind::wrapper) ? wrapped_value(m.objects[args.self.ref]) : args.self;
  return self.is == Is ? self : throw_misuse(m, "a primitive's method was called on something else");
}

template <value_kind Is>
constexpr value this_as_string(machine& m, const arguments& args) {
  return m.string(primitive_text(m, this_primitive<Is>(m, args)));
}

constexpr value symbol_description(machine& m, const arguments& args) {
  const value self = this_primitive<kind::symbol>(m, args);
  if (m.failing) return {};
  if (self.ref < 0) return m.string(well_known_description(m, self.ref));
  return m.symbols[self.ref] == none ? value{} : value{kind::string, m.symbols[self.ref]};
}

}  // namespace tickwise::javascript
