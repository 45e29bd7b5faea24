#pragma once

// Written by tools/embed/run from js/library/language/unknowns.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_unknowns_natives[] = {is_unknown_value, make_unknown_data, make_unknown_number, make_unknown_text, date_now, performance_now, high_resolution_time, round_unknown, random_id, part_of_unknown};
inline constexpr library_file language_unknowns{3840738, 21, false, language_unknowns_natives, nullptr,
":20140000000000S20F10h20o00G40000000W30000000000_10000D30000000\
060010000is_unknown\0%\0\000\
060020000unknown_data\0%\0\000\
060030000unknown_number\0%\0\000\
060040000unknown_text\0%\0\000\
060050000date_now\0%\0\000\
060060000performance_now\0%\0\000\
060070000hrtime\0%\0\000\
060080000round_unknown\0%\0\000\
060090000random_id\0%\0\000\
0600:0000part_of_unknown\0%\0\000\
"};
}
