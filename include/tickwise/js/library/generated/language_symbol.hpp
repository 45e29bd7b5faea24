#pragma once

// Written by tools/embed/run from js/library/language/symbol.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_symbol_natives[] = {symbol_constructor, well_known_symbol<keys::iterator>, well_known_symbol<keys::async_iterator>, well_known_symbol<keys::has_instance>, well_known_symbol<keys::to_primitive>, well_known_symbol<keys::to_string_tag>, well_known_symbol<keys::species>, this_as_string<kind::symbol>, this_primitive<kind::symbol>, symbol_description, this_as_string<kind::boolean>, this_primitive<kind::boolean>};
inline constexpr library_file language_symbol{12699330, 51, false, language_symbol_natives, nullptr,
"000R:0iC00000000000005<0000000=?0000e=0<=0000000000V30R@0P40EC0730000000000Y<0WD0000000JB0]20F50L>0000l60BF0000000000000m40I203400009E0000000000]E0000`B0\
060010000()\0Symbol\0\000\
460020000iterator\0Symbol\0\000\
460030000asyncIterator\0Symbol\0\000\
460040000hasInstance\0Symbol\0\000\
460050000toPrimitive\0Symbol\0\000\
460060000toStringTag\0Symbol\0\000\
460070000species\0Symbol\0\000\
060000A10for\0Symbol\0function(name){return(%symbol_registry[(name=%to_string(name))]||=Symbol(name));}\000\
060000>30keyFor\0Symbol\0function(symbol){if(typeof symbol!=='symbol')throw %engine_error('TypeError',%brief(symbol)+' is not a symbol');for(const name of %own_keys(%symbol_registry))if(%symbol_registry[name]===symbol)return name;}\000\
600000A10\0Symbol\0() iterator asyncIterator hasInstance toPrimitive toStringTag species for keyFor \000\
060080000toString\0Symbol.prototype\0\000\
060090000valueOf\0Symbol.prototype\0\000\
060090000@@toPrimitive\0Symbol.prototype\0\000\
2400:0000description\0Symbol.prototype\0\000\
060000800@@toStringTag\0Symbol.prototype\0'Symbol'\000\
600000i00\0Symbol.prototype\0toString valueOf @@toPrimitive description @@toStringTag \000\
060000S10()\0Boolean\0function(value){return new.target?%set_prototype(%to_object(!!value),%prototype_of(this)):!!value;}\000\
600000300\0Boolean\0() \000\
0600;0000toString\0Boolean.prototype\0\000\
0600<0000valueOf\0Boolean.prototype\0\000\
600000A00\0Boolean.prototype\0toString valueOf \000\
560000600Symbol\0globalThis\0Symbol\000\
560000700Boolean\0globalThis\0Boolean\000\
600000?00\0globalThis\0Symbol Boolean \000\
060000@00symbol_registry\0%\0{__proto__:null}\000\
"};
}
