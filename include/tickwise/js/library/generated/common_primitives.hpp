#pragma once

// Written by tools/embed/run from js/library/common/primitives.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_primitives_natives[] = {hosts::await_request, hosts::cancel_request, hosts::is_awaited, hosts::post, hosts::cancel_task, hosts::port_operation, hosts::observer_operation, hosts::count_handles, hosts::is_platform_event, hosts::check_ownership, hosts::either, hosts::is_among, hosts::has_any, hosts::is_same, hosts::expose, hosts::report, hosts::run_jobs};
inline constexpr library_file common_primitives{12282865, 43, true, common_primitives_natives, nullptr,
R"js(000000000000000C70120k70g80000000f20000000000000000000000f40N30`50\60000000H80000D50f30000070000V70000000=30K20740L40360H60o=0000)js"
R"js(060010000await_request)js" "\0" "%\0"  "\0"
R"js(060020000cancel_request)js" "\0" "%\0"  "\0"
R"js(060030000is_awaited)js" "\0" "%\0"  "\0"
R"js(060040000post)js" "\0" "%\0"  "\0"
R"js(060050000cancel_task)js" "\0" "%\0"  "\0"
R"js(060060000port)js" "\0" "%\0"  "\0"
R"js(060070000observer)js" "\0" "%\0"  "\0"
R"js(060080000count_handles)js" "\0" "%\0"  "\0"
R"js(060090000is_platform_event)js" "\0" "%\0"  "\0"
R"js(0600:0000check_ownership)js" "\0" "%\0"  "\0"
R"js(0600;0000either)js" "\0" "%\0"  "\0"
R"js(0600<0000is_among)js" "\0" "%\0"  "\0"
R"js(0600=0000has_any)js" "\0" "%\0"  "\0"
R"js(0600>0000is_same)js" "\0" "%\0"  "\0"
R"js(0600?0000expose)js" "\0" "%\0"  "\0"
R"js(0600@0000report)js" "\0" "%\0"  "\0"
R"js(0600A0000run_jobs)js" "\0" "%\0"  "\0"
R"js(560000:00window)js" "\0" "%\0" R"js(globalThis)js" "\0"
R"js(060000<00ignore)js" "\0" "%\0" R"js(function(){})js" "\0"
R"js(060000d40options)js" "\0" "%\0" R"js(function(given,api,...modelled){if(given===undefined||given===null)return{};if(typeof given!=='object')%refuse(`this form of the options of ${api}`);for(const name in given)if(!modelled.includes(name)&&(%is_unknown(given[name])||given[name]!==undefined))%refuse(`the option ${name} of ${api}`);return given;})js" "\0"
R"js(060000m00without)js" "\0" "%\0" R"js(function(list,item){return list.filter((each)=>each!==item);})js" "\0"};
}
