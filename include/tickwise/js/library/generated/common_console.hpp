#pragma once

// Written by tools/embed/run from js/library/common/console.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_console_natives[] = {library::console_log, library::console_error, library::console_group, library::console_group_end, library::for_program<library::format>, library::write_lines_helper, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* common_console_rules[] = {&rules::in_browser, &rules::in_node, &rules::assert_keeps_objects, &rules::time_log_needs_label, &rules::second_inspect_style, &rules::first_inspect_style};
inline constexpr library_file common_console{7306543, 87, true, common_console_natives, common_console_rules,
"3n0Yn0K01011000000000000b90?I00000006R0>L0Y40>60070[F0^Q0aR00000008Z0000000LS0Ik0ok0Ul0000000Z60000000RN0000000YA0000H70000000680000000000000000000000me0000KQ09c0f80Wj00k0C=0_70TD0;m0Wm0N80?o0eo0000750000000000540000000G900000000000000000001H0;O0000000000000000\
560000700console\0globalThis\0console\000\
600000800\0globalThis\0console \000\
040100\\00alert\0globalThis\0function(message=''){%write_lines(message);}\000\
600100600\0globalThis\0alert \000\
070010000log\0console\0\000\
070020000error\0console\0\000\
070010000info\0console\0\000\
070020000warn\0console\0\000\
070010000debug\0console\0\000\
070030000group\0console\0\000\
070030000groupCollapsed\0console\0\000\
070040000groupEnd\0console\0\000\
070000;30dir\0console\0function(value,options){for(const name in options)if(name!=='depth'&&options[name])%refuse(`the option ${name} of console.dir`);%write_lines(%rule$in_node?%inspect(value,options?.depth):%format(value));}\000\
070000m30assert\0console\0function(holds,...details){if(holds)return;if(details.length&&(typeof details[0]==='string'||!%rule$assert_keeps_objects))details[0]=`Assertion failed: ${details[0]}`;else details=['Assertion failed',...details];%write_error_lines(%format(...details));}\000\
070000S20trace\0console\0function(...details){const message=%shown(%format(...details));%write_error_lines(%rule$in_browser?message||'console.trace':message?`Trace: ${message}`:'Trace',);}\000\
070000_10count\0console\0function(label='default'){%write_lines(`${label}: ${(%console_counts[label]=(%console_counts[label]?\?0)+1)}`);}\000\
070000i00countReset\0console\0function(label='default'){delete %console_counts[label];}\000\
070000g00time\0console\0function(label='default'){%console_timers[label]=true;}\000\
070000U20timeLog\0console\0function(label=%rule$time_log_needs_label?undefined:'default',...details){if(%console_timers[label])%write_lines(`${label}: ${%format('‹varies›',...details)}`);}\000\
070000j10timeEnd\0console\0function(label='default'){if(%console_timers[label])%write_lines(`${label}: ‹varies›`);delete %console_timers[label];}\000\
050000900@@toStringTag\0console\0'console'\000\
610000m10\0console\0log error info warn debug group groupCollapsed groupEnd dir assert trace count countReset time timeLog timeEnd @@toStringTag \000\
060050000format\0%\0\000\
060060000write_lines\0%\0\000\
060000@00console_counts\0%\0{__proto__:null}\000\
060000@00console_timers\0%\0{__proto__:null}\000\
060000D60fill_format\0%\0function(template,values){let out='',from=0;for(let at=-2;(at=%find(template,'%',at+2))>=0&&at+1<template.length;){const letter=template[at+1];const takes=values.length&&%find(!%rule$second_inspect_style?'sdifjoO':'sdifjoOc',letter,0)>=0;if(!takes&&letter!=='%')continue;out+=%slice(template,from,at)+(takes?%shown(%specified(letter,%take(values,true))):'%');from=at+2;}return out+%slice(template,from);}\000\
060000[80specified\0%\0function(letter,value){if(letter==='c')return'';if(%is_unknown(value))return value;if(letter==='j')return %specified_json(value);if(letter==='o'&&%is_object(value))%refuse('%o with an object');if(letter==='o'||letter==='O')return %inspect(value);if(letter==='s'&&%is_object(value))return %specified_object(value);if(letter!=='s')value=typeof value==='symbol'&&!%rule$first_inspect_style?NaN:letter==='d'?Number(value):letter==='i'?parseInt(value):parseFloat(value);return typeof value==='number'&&%rule$second_inspect_style?%inspect(value):String(value);}\000\
060000I20specified_json\0%\0function(value){try{return JSON.stringify(value);}catch(error){if(%find(`${error.message}`,'Converting circular',0)===0)return'[Circular]';throw error;}}\000\
060000=40specified_object\0%\0function(value){let owner=value;while(owner&&%attributes(owner,'toString')<0)owner=%prototype_of(owner);const isBuiltIn=!owner||(owner!==value&&%is_builtin(owner));return typeof value!=='function'&&isBuiltIn&&%rule$second_inspect_style?%inspect(value,0):String(value);}\000\
460270000rule$in_node\0%\0\000\
460080000rule$in_node\0%\0\000\
4>0390000rule$assert_keeps_objects\0%\0\000\
460370000rule$assert_keeps_objects\0%\0\000\
460080000rule$assert_keeps_objects\0%\0\000\
460170000rule$in_browser\0%\0\000\
460080000rule$in_browser\0%\0\000\
460470000rule$time_log_needs_label\0%\0\000\
460080000rule$time_log_needs_label\0%\0\000\
460570000rule$second_inspect_style\0%\0\000\
460080000rule$second_inspect_style\0%\0\000\
460670000rule$first_inspect_style\0%\0\000\
460080000rule$first_inspect_style\0%\0\000\
"};
}
