#pragma once

// Written by tools/embed/run from js/library/common/faults.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file common_faults{16310288, 9, true, nullptr, nullptr,
"000K00000000910U10000S50000\
060000A00failing_statuses\0%\0[404,429,500,503]\000\
060000900faults\0%\0{spent:0}\000\
060000W30next_fault\0%\0function(statuses=%failing_statuses){if(%allowed_faults===0||%faults.spent===%allowed_faults||%either())return undefined;++%faults.spent;const kinds=['error',...statuses];return kinds.find((each,i)=>i===kinds.length-1||%either());}\000\
060000:30assume_answer\0%\0function(address,manner){const limit=`${%allowed_faults} request${%allowed_faults===1?'':'s'}`;%assume(`${address} answers 200${manner}${%allowed_faults>0?`, but up to ${limit} in all may fail`:''}`,);}\000\
"};
}
