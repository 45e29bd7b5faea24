#pragma once

// Written by tools/embed/run from js/library/common/primitives.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_primitives_natives[] = {hosts::await_request, hosts::cancel_request, hosts::has_come_or_await, hosts::is_awaited, hosts::post, hosts::cancel_task, hosts::port_operation, hosts::observer_operation, hosts::count_handles, hosts::is_platform_event, hosts::check_ownership, hosts::is_module, hosts::either, hosts::equates_connections, hosts::has_microtasks, hosts::allowed_faults, hosts::is_among, hosts::has_any, hosts::is_same, hosts::expose, hosts::report, hosts::run_jobs};
inline constexpr library_file common_primitives{12282865, 57, true, common_primitives_natives, nullptr,
"000V40>70000000T50h60530E40?50J:0000000000n40_:0B=0VC0000P30000000<;0000000000n50Q70000EB0000<90180g80000000000000000000000000n30000d90L807:0L60[20[;0000000000000000P90000\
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
0600<0000is_module\0%\0\000\
0600=0000either\0%\0\000\
0600>0000equates_connections\0%\0\000\
0600?0000has_microtasks\0%\0\000\
4600@0000allowed_faults\0%\0\000\
0600A0000is_among\0%\0\000\
0600B0000has_any\0%\0\000\
0600C0000is_same\0%\0\000\
0600D0000expose\0%\0\000\
0600E0000report\0%\0\000\
0600F0000run_jobs\0%\0\000\
560000:00window\0%\0globalThis\000\
060000<00ignore\0%\0function(){}\000\
060000A10is_record\0%\0function(value){return typeof value==='object'&&value!==null&&!%is_array(value);}\000\
060000_40options\0%\0function(given,api,...modelled){if(given===undefined||given===null)return{};if(!%is_record(given))%refuse(`this form of the options of ${api}`);for(const name in given)if(!modelled.includes(name)&&(%is_unknown(given[name])||given[name]!==undefined))%refuse(`the option ${name} of ${api}`);return given;}\000\
060000m00without\0%\0function(list,item){return list.filter((each)=>each!==item);}\000\
060000W20sequence\0%\0function(items){if(%is_array(items)&&items[Symbol.iterator]!==%array_values)%refuse(\"giving a host's API an array whose iterator has been replaced\");return[...items];}\000\
"};
}
