#pragma once

// Written by tools/embed/run from js/library/language/reflection.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_reflection_natives[] = {library::data_keys, library::origin_helper, library::constructor_name_helper, library::state_assumption};
inline constexpr library_file language_reflection{1797527, 15, false, language_reflection_natives, nullptr,
"000000000920310000f10000g40I10R30000]00000000\
060010000data_keys\0%\0\000\
060020000origin_of\0%\0\000\
060030000constructor_name\0%\0\000\
060040000assume\0%\0\000\
060000n00wrong_receiver\0%\0function(){%misuse('Method called on an incompatible value');}\000\
060000310known\0%\0function(value){return %is_unknown(value)?%to_string(value):value;}\000\
060000B20this_primitive\0%\0function(value,type){if(%class_of(value)==='wrapper')value=%unwrap(value);return %is_unknown(value)||typeof value===type?value:%wrong_receiver();}\000\
"};
}
