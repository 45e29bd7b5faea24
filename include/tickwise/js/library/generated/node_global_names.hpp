#pragma once

// Written by tools/embed/run from js/library/node/global_names.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_global_names_natives[] = {library::added_globals, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* node_global_names_rules[] = {&rules::has_web_storage, &rules::lists_local_storage, &rules::lists_navigator_first};
inline constexpr library_file node_global_names{6902758, 23, true, node_global_names_natives, node_global_names_rules,
"000c;0000O10000000hA0OB0\\?0=@0R406C0000000510000000000000^@0CA0000000\
060010000added_globals\0%\0\000\
060000W20is_still_global\0%\0function(name){if(!%rule$has_web_storage)return name in globalThis;return name==='localStorage'?%rule$lists_local_storage:name==='sessionStorage'||name in globalThis;}\000\
060000h60global_names\0%\0function(){const added=%added_globals(),names=[],given='global clearImmediate setImmediate clearInterval clearTimeout setInterval setTimeout queueMicrotask '+'structuredClone atob btoa performance fetch '+(%rule$lists_navigator_first?'navigator crypto':'crypto navigator')+' localStorage sessionStorage';for(const name of %split(given,' '))if(%is_still_global(name))%push(names,name);for(const name of added)%push(names,name);return names;}\000\
060000N30keys_in_global\0%\0function*(){for(const name of %own_keys(Object.prototype))if(%is_enumerable(Object.prototype,name))%refuse('listing what the global object inherits');for(const name of %global_names())if(%is_still_global(name))yield name;}\000\
460120000rule$has_web_storage\0%\0\000\
460030000rule$has_web_storage\0%\0\000\
460220000rule$lists_local_storage\0%\0\000\
460030000rule$lists_local_storage\0%\0\000\
4>0340000rule$lists_navigator_first\0%\0\000\
460320000rule$lists_navigator_first\0%\0\000\
460030000rule$lists_navigator_first\0%\0\000\
"};
}
