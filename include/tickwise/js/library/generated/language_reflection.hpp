#pragma once

// Written by tools/embed/run from js/library/language/reflection.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_reflection_natives[] = {library::data_keys, library::origin_helper, library::constructor_name_helper, library::state_assumption};
inline constexpr library_file language_reflection{1797527, 15, false, language_reflection_natives, nullptr,
R"js(920g40000000310000000]00I10f10R30000000000000)js"
R"js(060010000data_keys)js" "\0" "%\0"  "\0"
R"js(060020000origin_of)js" "\0" "%\0"  "\0"
R"js(060030000constructor_name)js" "\0" "%\0"  "\0"
R"js(060040000assume)js" "\0" "%\0"  "\0"
R"js(060000n00wrong_receiver)js" "\0" "%\0" R"js(function(){%misuse('Method called on an incompatible value');})js" "\0"
R"js(060000310known)js" "\0" "%\0" R"js(function(value){return %is_unknown(value)?%to_string(value):value;})js" "\0"
R"js(060000B20this_primitive)js" "\0" "%\0" R"js(function(value,type){if(%class_of(value)==='wrapper')value=%unwrap(value);return %is_unknown(value)||typeof value===type?value:%wrong_receiver();})js" "\0"};
}
