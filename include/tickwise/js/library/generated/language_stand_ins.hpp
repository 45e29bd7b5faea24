#pragma once

// Written by tools/embed/run from js/library/language/stand_ins.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_stand_ins_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_stand_ins_rules[] = {&rules::inspect_marks_proxies, &rules::inspect_names_classes, &rules::inspect_escapes_surrogates, &rules::inspect_checks_instances};
inline constexpr library_file language_stand_ins{44061, 25, false, language_stand_ins_natives, language_stand_ins_rules,
"000000000000000000000000000000J30000000000hF0S60OG04<0;106H0bH0ZE0AF0NI08J0\
060000b10inspect_stand_in\0%\0function(value,isTooDeep){return value.%proxy?%proxy_stand_in(value.%proxy):%namespace_stand_in(value,isTooDeep);}\000\
060000b20mark_proxy\0%\0function(shown){if(!%rule$inspect_marks_proxies)return shown;if(%find(shown,'\\n',0)>=0||shown.length>60)%refuse('printing a proxy of so long an object');return`Proxy(${shown})`;}\000\
060000650proxy_stand_in\0%\0function({target,handler}){if(!%rule$inspect_names_classes||(!handler&&!%rule$inspect_escapes_surrogates)||target.%proxy)%refuse('printing this proxy');if(handler&&Symbol.for('nodejs.util.inspect.custom')in target)%refuse('printing a proxy of an object that has its own way to print');return handler?target:'<Revoked Proxy>';}\000\
060000790namespace_stand_in\0%\0function(namespace,isTooDeep){if(!%rule$inspect_names_classes)%refuse('printing a module namespace on this Node');if(isTooDeep)return'[Object: null prototype] [Module]';const title=%rule$inspect_checks_instances?'[Module: null prototype]':'[Module]',names=%own_keys(namespace).filter((name)=>typeof name==='string');if(names.length===0)return`${title} {  }`;const copy=(namespace.%stand_in?\?=new{[title]:class{}}[title]());try{for(const name of names)%define(copy,name,namespace[name]);}catch{%refuse('printing a module namespace before its exports have their values');}return copy;}\000\
460110000rule$inspect_marks_proxies\0%\0\000\
460020000rule$inspect_marks_proxies\0%\0\000\
460210000rule$inspect_names_classes\0%\0\000\
460020000rule$inspect_names_classes\0%\0\000\
460310000rule$inspect_escapes_surrogates\0%\0\000\
460020000rule$inspect_escapes_surrogates\0%\0\000\
460410000rule$inspect_checks_instances\0%\0\000\
460020000rule$inspect_checks_instances\0%\0\000\
"};
}
