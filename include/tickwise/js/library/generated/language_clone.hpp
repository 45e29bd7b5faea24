#pragma once

// Written by tools/embed/run from js/library/language/clone.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_clone_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_clone_rules[] = {&rules::clones_errors, &rules::in_node};
inline constexpr library_file language_clone{9367099, 23, false, language_clone_natives, language_clone_rules,
"000U50510bK0DT0cT0BU0[U0iP0000000000o40000000000000O80000000000@A0000\
050000E30structuredClone\0globalThis\0function(value,options=undefined){%needs_arguments(arguments,1);%refuse_unless(options==null||%is_object(options),'structuredClone');return options?.transfer?.length?%refuse('transferring objects'):%clone(value);}\000\
610000@00\0globalThis\0structuredClone \000\
060000X20clone\0%\0function(value,copies){if(%is_object(value))return %clone_object(value,copies?\?new Map());return!%is_unknown(value)&&typeof value==='symbol'?%uncloneable(value):value;}\000\
060000H80clone_object\0%\0function(value,copies){const known=%call(%map_get,copies,value),kind=%class_of(value);if(known)return known;const isPlain=kind==='array'||(kind==='object'&&!%origin_of(value));const copy=!isPlain?%clone_shell(value,kind):kind==='array'?[]:{};%call(%map_set,copies,value,copy);if(!isPlain){%clone_contents(value,copy,copies);return copy;}if(kind==='array')copy.length=value.length;for(let names=%data_keys(value),i=0;i<names.length;i++)if(%attributes(value,names[i])>=0)%define(copy,names[i],%clone(value[names[i]],copies));return copy;}\000\
060000::0clone_shell\0%\0function(value,kind){const collection=%collection_kind(value);if(collection<2)return collection?new Set():new Map();if(value.%date)return new Date(value);if(value.%pattern)return new RegExp(value);if(kind==='wrapper')return Object(%clone(%unwrap(value)));if(kind==='error'&&%rule$clones_errors&&!value.code){const type={__proto__:null,EvalError,RangeError,ReferenceError,SyntaxError,TypeError,URIError}[value.name]?\?Error;return new type(%attributes(value,'message')<0?undefined:value.message);}if(collection||typeof value==='function'||kind==='promise'||kind==='generator')%uncloneable(value);%refuse(`cloning ${%constructor_name(value)} objects`);}\000\
060000\\40clone_contents\0%\0function(value,copy,copies){if(%class_of(value)==='error'&&%attributes(value,'cause')>=0)%refuse(\"cloning an error's cause\");const collection=%collection_kind(value);if(collection>=0)%for_each_entry(value,(item,key)=>%call(collection?%set_add:%map_set,copy,%clone(key,copies),%clone(item,copies)),);}\000\
060000330uncloneable\0%\0function(value){const message=%rule$in_node?`${typeof value==='function'?value:%brief(value)} could not be cloned.`:%unknown_text();throw new(%builtin('DOMException'))(message,'DataCloneError');}\000\
460110000rule$clones_errors\0%\0\000\
460020000rule$clones_errors\0%\0\000\
460210000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
"};
}
