#pragma once

// Written by tools/embed/run from js/library/language/unknowns.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_unknowns_natives[] = {is_unknown_value, make_unknown_data, make_unknown_number, make_unknown_text, date_now, performance_now, high_resolution_time, round_unknown, random_id, part_of_unknown, recast_unknown};
inline constexpr library_file language_unknowns{3840738, 27, false, language_unknowns_natives, nullptr,
"L20i30120760000000000000000000000000e20000000000000000550000X10A10:30Y40V30P50C40\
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
0600;0000recast_unknown\0%\0\000\
060000@00joined_ids\0%\0{__proto__:null}\000\
060000l10join_characters\0%\0function(separator=','){const id=%recast_unknown(this);return separator===''?id:(%joined_ids[id+separator]?\?=%random_id());}\000\
"};
}
