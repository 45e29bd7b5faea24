#pragma once

#include <tickwise/js/machine/native.hpp>

// Symbol and Boolean.

namespace tickwise::javascript {

constexpr value symbol_constructor(machine& m, const arguments& args) {
  if (args.new_target.is != kind::undefined) return throw_type_error(m, "Symbol is not a constructor");
  return {kind::symbol, m.symbols.push(args[0].is == kind::undefined ? none : to_string(m, args[0]).ref)};
}

template <key Name>
constexpr value well_known_symbol(machine& /*unused*/, const arguments& /*unused*/) {
  return {kind::symbol, static_cast<int>(Name)};
}

template <kind Is>
constexpr value this_primitive(machine& m, const arguments& args) {
  const value self =
      m.is(args.self, object_kind::wrapper) ? wrapped_value(m.objects[args.self.ref]) : args.self;
  return self.is == Is ? self : throw_misuse(m, "a primitive's method was called on something else");
}

template <kind Is>
constexpr value this_as_string(machine& m, const arguments& args) {
  return m.string(primitive_text(m, this_primitive<Is>(m, args)));
}

constexpr value symbol_description(machine& m, const arguments& args) {
  const value self = this_primitive<kind::symbol>(m, args);
  if (m.failing) return {};
  if (self.ref < 0) return m.string(text{} << "Symbol." << well_known_name(self.ref));
  return m.symbols[self.ref] == none ? value{} : value{kind::string, m.symbols[self.ref]};
}

inline constexpr member symbol_statics[] = {
    {"()", symbol_constructor},
    computed("iterator", well_known_symbol<keys::iterator>),
    computed("asyncIterator", well_known_symbol<keys::async_iterator>),
    computed("hasInstance", well_known_symbol<keys::has_instance>),
    computed("toPrimitive", well_known_symbol<keys::to_primitive>),
    computed("toStringTag", well_known_symbol<keys::to_string_tag>),
    computed("species", well_known_symbol<keys::species>),
    {"for", "function (name) { return (%symbol_registry[(name = %to_string(name))] ||= Symbol(name)); }"},
    {"keyFor", R"js(function (symbol) {
      if (typeof symbol !== 'symbol') throw %engine_error('TypeError', %brief(symbol) + ' is not a symbol');
      for (const name of %own_keys(%symbol_registry)) if (%symbol_registry[name] === symbol) return name;
    })js"},
};

inline constexpr member symbol_methods[] = {
    {"toString", this_as_string<kind::symbol>},
    {"valueOf", this_primitive<kind::symbol>},
    {"@@toPrimitive", this_primitive<kind::symbol>},
    member{"description", symbol_description}.as(member_kind::getter),
    {"@@toStringTag", "'Symbol'"},
};

inline constexpr member boolean_statics[] = {{"()", R"js(function (value) {
      return new.target ? %set_prototype(%to_object(!!value), %prototype_of(this)) : !!value;
    })js"}};
inline constexpr member boolean_methods[] = {{"toString", this_as_string<kind::boolean>},
                                             {"valueOf", this_primitive<kind::boolean>}};

inline constexpr member symbol_intrinsics[] = {{"symbol_registry", "{ __proto__: null }"}};
inline constexpr member symbol_globals[] = {object_member("Symbol"), object_member("Boolean")};

inline constexpr builtin symbol_builtins[] = {
    {"Symbol", symbol_statics},   {"Symbol.prototype", symbol_methods},
    {"Boolean", boolean_statics}, {"Boolean.prototype", boolean_methods},
    {"%", symbol_intrinsics},     {"globalThis", symbol_globals}};

}  // namespace tickwise::javascript
