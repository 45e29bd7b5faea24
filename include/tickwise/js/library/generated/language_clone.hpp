#pragma once

// Written by tools/embed/run from js/library/language/clone.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_clone{9367099, 15, nullptr, nullptr,
R"js(000000I50000L806Q0000AB0gL0c40]00000000000000)js"
R"js(040000Q30structuredClone)js" "\0" "globalThis\0" R"js(function(value,options=undefined){if(arguments.length===0||(options!=null&&!%is_object(options)))%misuse('Invalid arguments to structuredClone');return options?.transfer?.length?%refuse('transferring objects'):%clone(value);})js" "\0"
R"js(600000@00)js" "\0" "globalThis\0" R"js(structuredClone )js" "\0"
R"js(060000a20clone)js" "\0" "%\0" R"js(function(value,copies){if(%is_object(value))return %clone_object(value,copies??{index:{},made:[]});return!%is_unknown(value)&&typeof value==='symbol'?%uncloneable(value):value;})js" "\0"
R"js(060000L90clone_object)js" "\0" "%\0" R"js(function(value,copies){const known=%table_position(copies.index,value),kind=%class_of(value);if(known>=0)return copies.made[known];const isPlain=kind==='array'||(kind==='object'&&!%origin_of(value));const copy=!isPlain?%clone_shell(value,kind):kind==='array'?[]:{};%table_position(copies.index,value,copies.made.length);%push(copies.made,copy);if(!isPlain){%clone_contents(value,copy,copies);return copy;}if(kind==='array')copy.length=value.length;for(let names=%data_keys(value),i=0;i<names.length;i++)if(%attributes(value,names[i])>=0)%define(copy,names[i],%clone(value[names[i]],copies));return copy;})js" "\0"
R"js(060000>:0clone_shell)js" "\0" "%\0" R"js(function(value,kind){const table=value.%table?.kind;if(table==='Map'||table==='Set')return table==='Map'?new Map():new Set();if(value.%date)return new Date(value);if(value.%pattern)return new RegExp(value);if(kind==='wrapper')return Object(%clone(%unwrap(value)));if(kind==='error'&&(!%node||%node>=14)&&!value.code){const type={__proto__:null,EvalError,RangeError,ReferenceError,SyntaxError,TypeError,URIError}[value.name]??Error;return new type(%attributes(value,'message')<0?undefined:value.message);}if(table||typeof value==='function'||kind==='promise'||kind==='generator')%uncloneable(value);%refuse(`cloning ${%constructor_name(value)} objects`);})js" "\0"
R"js(060000d30clone_contents)js" "\0" "%\0" R"js(function(value,copy,copies){if(%class_of(value)==='error'&&%attributes(value,'cause')>=0)%refuse("cloning an error's cause");if(value.%table)%table_each(value.%table,(item,key)=>%table_set(copy.%table,%clone(key,copies),%clone(item,copies)),);})js" "\0"
R"js(060000k20uncloneable)js" "\0" "%\0" R"js(function(value){const message=%node?`${typeof value==='function'?value:%brief(value)} could not be cloned.`:%unknown_text();throw new(%builtin('DOMException'))(message,'DataCloneError');})js" "\0"};
}
