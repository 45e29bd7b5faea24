#pragma once

// Written by tools/embed/run from js/library/language/symbol.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_symbol_natives[] = {symbol_constructor, well_known_symbol<keys::iterator>, well_known_symbol<keys::async_iterator>, well_known_symbol<keys::has_instance>, well_known_symbol<keys::to_primitive>, well_known_symbol<keys::to_string_tag>, well_known_symbol<keys::species>, this_as_string<kind::symbol>, this_primitive<kind::symbol>, symbol_description, this_as_string<kind::boolean>, this_primitive<kind::boolean>};
inline constexpr library_file language_symbol{12699330, 51, false, language_symbol_natives, nullptr,
R"js(000R:0iC00000000000005<0000000=?0000e=0<=0000000000V30R@0P40EC0730000000000Y<0WD0000000JB0]20F50L>0000l60BF0000000000000m40I203400009E0000000000]E0000`B0)js"
R"js(060010000())js" "\0" "Symbol\0"  "\0"
R"js(460020000iterator)js" "\0" "Symbol\0"  "\0"
R"js(460030000asyncIterator)js" "\0" "Symbol\0"  "\0"
R"js(460040000hasInstance)js" "\0" "Symbol\0"  "\0"
R"js(460050000toPrimitive)js" "\0" "Symbol\0"  "\0"
R"js(460060000toStringTag)js" "\0" "Symbol\0"  "\0"
R"js(460070000species)js" "\0" "Symbol\0"  "\0"
R"js(060000A10for)js" "\0" "Symbol\0" R"js(function(name){return(%symbol_registry[(name=%to_string(name))]||=Symbol(name));})js" "\0"
R"js(060000>30keyFor)js" "\0" "Symbol\0" R"js(function(symbol){if(typeof symbol!=='symbol')throw %engine_error('TypeError',%brief(symbol)+' is not a symbol');for(const name of %own_keys(%symbol_registry))if(%symbol_registry[name]===symbol)return name;})js" "\0"
R"js(600000A10)js" "\0" "Symbol\0" R"js(() iterator asyncIterator hasInstance toPrimitive toStringTag species for keyFor )js" "\0"
R"js(060080000toString)js" "\0" "Symbol.prototype\0"  "\0"
R"js(060090000valueOf)js" "\0" "Symbol.prototype\0"  "\0"
R"js(060090000@@toPrimitive)js" "\0" "Symbol.prototype\0"  "\0"
R"js(2400:0000description)js" "\0" "Symbol.prototype\0"  "\0"
R"js(060000800@@toStringTag)js" "\0" "Symbol.prototype\0" R"js('Symbol')js" "\0"
R"js(600000i00)js" "\0" "Symbol.prototype\0" R"js(toString valueOf @@toPrimitive description @@toStringTag )js" "\0"
R"js(060000S10())js" "\0" "Boolean\0" R"js(function(value){return new.target?%set_prototype(%to_object(!!value),%prototype_of(this)):!!value;})js" "\0"
R"js(600000300)js" "\0" "Boolean\0" R"js(() )js" "\0"
R"js(0600;0000toString)js" "\0" "Boolean.prototype\0"  "\0"
R"js(0600<0000valueOf)js" "\0" "Boolean.prototype\0"  "\0"
R"js(600000A00)js" "\0" "Boolean.prototype\0" R"js(toString valueOf )js" "\0"
R"js(560000600Symbol)js" "\0" "globalThis\0" R"js(Symbol)js" "\0"
R"js(560000700Boolean)js" "\0" "globalThis\0" R"js(Boolean)js" "\0"
R"js(600000?00)js" "\0" "globalThis\0" R"js(Symbol Boolean )js" "\0"
R"js(060000@00symbol_registry)js" "\0" "%\0" R"js({__proto__:null})js" "\0"};
}
