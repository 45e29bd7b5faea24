#pragma once

// Written by tools/embed/run from js/library/language/unknowns.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_unknowns_natives[] = {is_unknown_value, make_unknown_data, make_unknown_number, make_unknown_text, date_now, performance_now, high_resolution_time, round_unknown};
inline constexpr library_file language_unknowns{3840738, 17, false, language_unknowns_natives, nullptr,
R"js(S10G20000000n10\20K30000000000000000000c00000:10830)js"
R"js(060010000is_unknown)js" "\0" "%\0"  "\0"
R"js(060020000unknown_data)js" "\0" "%\0"  "\0"
R"js(060030000unknown_number)js" "\0" "%\0"  "\0"
R"js(060040000unknown_text)js" "\0" "%\0"  "\0"
R"js(060050000date_now)js" "\0" "%\0"  "\0"
R"js(060060000performance_now)js" "\0" "%\0"  "\0"
R"js(060070000hrtime)js" "\0" "%\0"  "\0"
R"js(060080000round_unknown)js" "\0" "%\0"  "\0"};
}
