#pragma once

// Written by tools/embed/run from js/library/language/symbol.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_symbol_natives[] = {symbol_constructor, well_known_symbol<0>, well_known_symbol<1>, well_known_symbol<2>, well_known_symbol<3>, well_known_symbol<4>, well_known_symbol<5>, well_known_symbol<6>, well_known_symbol<7>, well_known_symbol<8>, well_known_symbol<9>, well_known_symbol<10>, well_known_symbol<11>, well_known_symbol<12>, well_known_symbol<13>, well_known_symbol<14>, this_as_string<kind::symbol>, this_primitive<kind::symbol>, symbol_description, this_as_string<kind::boolean>, this_primitive<kind::boolean>, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_symbol_rules[] = {&rules::registers_disposal_symbols};
inline constexpr library_file language_symbol{12699330, 73, false, language_symbol_natives, language_symbol_rules,
"000000000000X40000@B0C70]F0WD04J0000R50680000000000e80940PI05O0HE0aO0000000000H60l60o50GC0E?0DK0000N80000000ML00000000000000D0000bJ0K30000000000000000000550B900009:0000_30000hK0000dB0000000000000]70UH0000kH0000_;0[90000\
060010000()\0Symbol\0\000\
460020000iterator\0Symbol\0\000\
460030000asyncIterator\0Symbol\0\000\
460040000hasInstance\0Symbol\0\000\
460050000toPrimitive\0Symbol\0\000\
460060000toStringTag\0Symbol\0\000\
460070000species\0Symbol\0\000\
460080000isConcatSpreadable\0Symbol\0\000\
460090000match\0Symbol\0\000\
4400:0000matchAll\0Symbol\0\000\
4600;0000replace\0Symbol\0\000\
4600<0000search\0Symbol\0\000\
4600=0000split\0Symbol\0\000\
4600>0000unscopables\0Symbol\0\000\
4400?0000dispose\0Symbol\0\000\
4400@0000asyncDispose\0Symbol\0\000\
060000A10for\0Symbol\0function(name){return(%symbol_registry[(name=%to_string(name))]||=Symbol(name));}\000\
060000>30keyFor\0Symbol\0function(symbol){if(typeof symbol!=='symbol')throw %engine_error('TypeError',%brief(symbol)+' is not a symbol');for(const name of %own_keys(%symbol_registry))if(%symbol_registry[name]===symbol)return name;}\000\
600000Y20\0Symbol\0() iterator asyncIterator hasInstance toPrimitive toStringTag species isConcatSpreadable match matchAll replace search split unscopables dispose asyncDispose for keyFor \000\
0600A0000toString\0Symbol.prototype\0\000\
0600B0000valueOf\0Symbol.prototype\0\000\
0610B0000@@toPrimitive\0Symbol.prototype\0\000\
2400C0000description\0Symbol.prototype\0\000\
060000800@@toStringTag\0Symbol.prototype\0'Symbol'\000\
600000i00\0Symbol.prototype\0toString valueOf @@toPrimitive description @@toStringTag \000\
060000S10()\0Boolean\0function(value){return new.target?%set_prototype(%to_object(!!value),%prototype_of(this)):!!value;}\000\
600000300\0Boolean\0() \000\
0600D0000toString\0Boolean.prototype\0\000\
0600E0000valueOf\0Boolean.prototype\0\000\
600000A00\0Boolean.prototype\0toString valueOf \000\
560000600Symbol\0globalThis\0Symbol\000\
560000700Boolean\0globalThis\0Boolean\000\
600000?00\0globalThis\0Symbol Boolean \000\
060000<20symbol_registry\0%\0%rule$registers_disposal_symbols?{__proto__:null,'nodejs.dispose':Symbol.dispose,'nodejs.asyncDispose':Symbol.asyncDispose}:{__proto__:null}\000\
4601F0000rule$registers_disposal_symbols\0%\0\000\
4600G0000rule$registers_disposal_symbols\0%\0\000\
"};
}
