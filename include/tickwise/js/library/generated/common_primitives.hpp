#pragma once

// Written by tools/embed/run from js/library/common/primitives.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_primitives_natives[] = {hosts::await_request, hosts::cancel_request, hosts::has_come_or_await, hosts::is_awaited, hosts::post, hosts::cancel_task, hosts::port_operation, hosts::observer_operation, hosts::count_handles, hosts::is_platform_event, hosts::check_ownership, hosts::either, hosts::is_among, hosts::has_any, hosts::is_same, hosts::expose, hosts::report, hosts::run_jobs};
inline constexpr library_file common_primitives{12282865, 45, true, common_primitives_natives, nullptr,
"T70000Q20W60000000K90l60050000000000l20000000000000000000720J50000J30000000J40S>0:80@70000000000a30[40l80240h50D60000000O80000000g70000\
060010000await_request\0%\0\000\
060020000cancel_request\0%\0\000\
060030000has_come_or_await\0%\0\000\
060040000is_awaited\0%\0\000\
060050000post\0%\0\000\
060060000cancel_task\0%\0\000\
060070000port\0%\0\000\
060080000observer\0%\0\000\
060090000count_handles\0%\0\000\
0600:0000is_platform_event\0%\0\000\
0600;0000check_ownership\0%\0\000\
0600<0000either\0%\0\000\
0600=0000is_among\0%\0\000\
0600>0000has_any\0%\0\000\
0600?0000is_same\0%\0\000\
0600@0000expose\0%\0\000\
0600A0000report\0%\0\000\
0600B0000run_jobs\0%\0\000\
560000:00window\0%\0globalThis\000\
060000<00ignore\0%\0function(){}\000\
060000d40options\0%\0function(given,api,...modelled){if(given===undefined||given===null)return{};if(typeof given!=='object')%refuse(`this form of the options of ${api}`);for(const name in given)if(!modelled.includes(name)&&(%is_unknown(given[name])||given[name]!==undefined))%refuse(`the option ${name} of ${api}`);return given;}\000\
060000m00without\0%\0function(list,item){return list.filter((each)=>each!==item);}\000\
"};
}
