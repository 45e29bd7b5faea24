#pragma once

// Written by tools/embed/run from js/library/common/console.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_console_natives[] = {library::console_log, library::console_error, library::console_group, library::console_group_end, library::for_program<library::format>, library::write_lines_helper, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* common_console_rules[] = {&rules::in_browser, &rules::in_node, &rules::assert_keeps_objects, &rules::time_log_needs_label, &rules::second_inspect_style, &rules::first_inspect_style};
inline constexpr library_file common_console{7306543, 87, true, common_console_natives, common_console_rules,
R"js(Z60aR09c0?o0b90eo0Y40>60000C=03n0Yn0000000000000000KQ0000000000000000f80LS0000000K010118Z0000680me0070750000;m0Wm0000>L0000000000000000000_70000?I0000000000000H70000000000;O0000Ik0ok0Ul0000^Q00001H0000000N80[F0Wj00k0G90RN0000000000000000YA0000000000000540TD06R0)js"
R"js(560000700console)js" "\0" "globalThis\0" R"js(console)js" "\0"
R"js(600000800)js" "\0" "globalThis\0" R"js(console )js" "\0"
R"js(040100\00alert)js" "\0" "globalThis\0" R"js(function(message=''){%write_lines(message);})js" "\0"
R"js(600100600)js" "\0" "globalThis\0" R"js(alert )js" "\0"
R"js(070010000log)js" "\0" "console\0"  "\0"
R"js(070020000error)js" "\0" "console\0"  "\0"
R"js(070010000info)js" "\0" "console\0"  "\0"
R"js(070020000warn)js" "\0" "console\0"  "\0"
R"js(070010000debug)js" "\0" "console\0"  "\0"
R"js(070030000group)js" "\0" "console\0"  "\0"
R"js(070030000groupCollapsed)js" "\0" "console\0"  "\0"
R"js(070040000groupEnd)js" "\0" "console\0"  "\0"
R"js(070000;30dir)js" "\0" "console\0" R"js(function(value,options){for(const name in options)if(name!=='depth'&&options[name])%refuse(`the option ${name} of console.dir`);%write_lines(%rule$in_node?%inspect(value,options?.depth):%format(value));})js" "\0"
R"js(070000m30assert)js" "\0" "console\0" R"js(function(holds,...details){if(holds)return;if(details.length&&(typeof details[0]==='string'||!%rule$assert_keeps_objects))details[0]=`Assertion failed: ${details[0]}`;else details=['Assertion failed',...details];%write_error_lines(%format(...details));})js" "\0"
R"js(070000S20trace)js" "\0" "console\0" R"js(function(...details){const message=%shown(%format(...details));%write_error_lines(%rule$in_browser?message||'console.trace':message?`Trace: ${message}`:'Trace',);})js" "\0"
R"js(070000_10count)js" "\0" "console\0" R"js(function(label='default'){%write_lines(`${label}: ${(%console_counts[label]=(%console_counts[label]??0)+1)}`);})js" "\0"
R"js(070000i00countReset)js" "\0" "console\0" R"js(function(label='default'){delete %console_counts[label];})js" "\0"
R"js(070000g00time)js" "\0" "console\0" R"js(function(label='default'){%console_timers[label]=true;})js" "\0"
R"js(070000U20timeLog)js" "\0" "console\0" R"js(function(label=%rule$time_log_needs_label?undefined:'default',...details){if(%console_timers[label])%write_lines(`${label}: ${%format('‹varies›',...details)}`);})js" "\0"
R"js(070000j10timeEnd)js" "\0" "console\0" R"js(function(label='default'){if(%console_timers[label])%write_lines(`${label}: ‹varies›`);delete %console_timers[label];})js" "\0"
R"js(050000900@@toStringTag)js" "\0" "console\0" R"js('console')js" "\0"
R"js(610000m10)js" "\0" "console\0" R"js(log error info warn debug group groupCollapsed groupEnd dir assert trace count countReset time timeLog timeEnd @@toStringTag )js" "\0"
R"js(060050000format)js" "\0" "%\0"  "\0"
R"js(060060000write_lines)js" "\0" "%\0"  "\0"
R"js(060000@00console_counts)js" "\0" "%\0" R"js({__proto__:null})js" "\0"
R"js(060000@00console_timers)js" "\0" "%\0" R"js({__proto__:null})js" "\0"
R"js(060000D60fill_format)js" "\0" "%\0" R"js(function(template,values){let out='',from=0;for(let at=-2;(at=%find(template,'%',at+2))>=0&&at+1<template.length;){const letter=template[at+1];const takes=values.length&&%find(!%rule$second_inspect_style?'sdifjoO':'sdifjoOc',letter,0)>=0;if(!takes&&letter!=='%')continue;out+=%slice(template,from,at)+(takes?%shown(%specified(letter,%take(values,true))):'%');from=at+2;}return out+%slice(template,from);})js" "\0"
R"js(060000[80specified)js" "\0" "%\0" R"js(function(letter,value){if(letter==='c')return'';if(%is_unknown(value))return value;if(letter==='j')return %specified_json(value);if(letter==='o'&&%is_object(value))%refuse('%o with an object');if(letter==='o'||letter==='O')return %inspect(value);if(letter==='s'&&%is_object(value))return %specified_object(value);if(letter!=='s')value=typeof value==='symbol'&&!%rule$first_inspect_style?NaN:letter==='d'?Number(value):letter==='i'?parseInt(value):parseFloat(value);return typeof value==='number'&&%rule$second_inspect_style?%inspect(value):String(value);})js" "\0"
R"js(060000I20specified_json)js" "\0" "%\0" R"js(function(value){try{return JSON.stringify(value);}catch(error){if(%find(`${error.message}`,'Converting circular',0)===0)return'[Circular]';throw error;}})js" "\0"
R"js(060000=40specified_object)js" "\0" "%\0" R"js(function(value){let owner=value;while(owner&&%attributes(owner,'toString')<0)owner=%prototype_of(owner);const isBuiltIn=!owner||(owner!==value&&%is_builtin(owner));return typeof value!=='function'&&isBuiltIn&&%rule$second_inspect_style?%inspect(value,0):String(value);})js" "\0"
R"js(460270000rule$in_node)js" "\0" "%\0"  "\0"
R"js(460080000rule$in_node)js" "\0" "%\0"  "\0"
R"js(4>0390000rule$assert_keeps_objects)js" "\0" "%\0"  "\0"
R"js(460370000rule$assert_keeps_objects)js" "\0" "%\0"  "\0"
R"js(460080000rule$assert_keeps_objects)js" "\0" "%\0"  "\0"
R"js(460170000rule$in_browser)js" "\0" "%\0"  "\0"
R"js(460080000rule$in_browser)js" "\0" "%\0"  "\0"
R"js(460470000rule$time_log_needs_label)js" "\0" "%\0"  "\0"
R"js(460080000rule$time_log_needs_label)js" "\0" "%\0"  "\0"
R"js(460570000rule$second_inspect_style)js" "\0" "%\0"  "\0"
R"js(460080000rule$second_inspect_style)js" "\0" "%\0"  "\0"
R"js(460670000rule$first_inspect_style)js" "\0" "%\0"  "\0"
R"js(460080000rule$first_inspect_style)js" "\0" "%\0"  "\0"};
}
