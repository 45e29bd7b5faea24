#pragma once

// Written by tools/embed/run from js/library/language/json.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_json_natives[] = {library::json_primitive, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_json_rules[] = {&rules::traces_json_cycles};
inline constexpr library_file language_json{10962522, 31, false, language_json_natives, language_json_rules,
"000M103b0000B<0MJ0000000000F20000K=0k10V50Ue09f0_;0]B00000000000=0;_0^T0000000000000000000000\
560000400JSON\0globalThis\0JSON\000\
600000500\0globalThis\0JSON \000\
060000g20stringify\0JSON\0function(value,replacer,space){const state={replacer:null,names:null,gap:'',open:[]};if(replacer||space)%json_options(state,replacer,space);return %json_of({'':value},'',state,'\\n');}\000\
060000d50parse\0JSON\0function(text,reviver){if(%is_unknown(text)&&!reviver){%assume('unknown text that is parsed is valid JSON');return %unknown_data();}const reader={text:%to_string(text),at:0,depth:0},value=%json_value(reader);if(%json_peek(reader))%json_fault(reader,'Unexpected non-whitespace character after');return typeof reviver==='function'?%json_revive({'':value},'',reviver):value;}\000\
060000600@@toStringTag\0JSON\0'JSON'\000\
600000N00\0JSON\0stringify parse @@toStringTag \000\
060010000json_primitive\0%\0\000\
060000i40json_options\0%\0function(state,replacer,space){if(typeof replacer==='function')state.replacer=replacer;if(%is_array(replacer))state.names=%json_names(replacer);if(%class_of(space)==='wrapper')space=%json_unwrap(space);state.gap=typeof space==='number'?%repeat(' ',%clamp(space,10)):typeof space==='string'?%slice(space,0,10):'';}\000\
060000L70json_of\0%\0function(holder,key,state,margin){let value=holder[key];const convert=%is_object(value)||(!%is_unknown(value)&&typeof value==='bigint')?value.toJSON:null;if(typeof convert==='function')value=%call(convert,value,`${key}`);if(state.replacer)value=%call(state.replacer,holder,`${key}`,value);if(%class_of(value)==='wrapper')value=%json_unwrap(value);if(!%is_object(value))return %json_primitive(value);if(typeof value!=='function')return %json_container(value,key,state,margin);}\000\
060000f90json_container\0%\0function(value,key,state,margin){const{open,gap}=state,parts=[],inner=margin+gap;for(let i=0;i<open.length;i+=2)if(open[i]===value)%json_cycle(open,i,key);%push(%push(open,value),key);const names=%is_array(value)?null:(state.names?\?%data_keys(value));for(let i=0,count=%length(names?\?value);i<count;i++){const part=%json_of(value,names?names[i]:i,state,inner);if(typeof part!=='undefined')%push(parts,names?%json_primitive(names[i])+(gap?': ':':')+part:part);else if(!names)%push(parts,'null');}open.length-=2;const body=gap&&parts.length?inner+%join(parts,','+inner)+margin:%join(parts,',');return names?`{${body}}`:`[${body}]`;}\000\
0600006:0json_cycle\0%\0function(open,first,key){let message='Converting circular structure to JSON';const maker=(object)=>`object with constructor '${%constructor_name(object)?\?'Object'}'`;const step=(name)=>typeof name==='number'?`index ${name}`:name?`property '${name}'`:'<anonymous>';const line=(i)=>`\\n    |     ${step(open[i+1])} -> ${maker(open[i])}`;if(%rule$traces_json_cycles){const count=(open.length-first)/ 2;message+=`\\n    --> starting at ${maker(open[first])}${count>1?line(first+2):''}`;if(count>3)message+='\\n    |     ...';message+=`${count>2?line(open.length-2):''}\\n    --- ${step(key)} closes the circle`;}throw %engine_error('TypeError',message);}\000\
060000P20json_unwrap\0%\0function(wrapper){const inside=%unwrap(wrapper),type=typeof inside;return type==='number'?+wrapper:type==='string'?`${wrapper}`:type==='symbol'?wrapper:inside;}\000\
060000;30json_names\0%\0function(list){const names=new Set();for(let i=0,count=%length(list);i<count;i++){const name=list[i],type=typeof %unwrap(name);if(type==='string'||type==='number')names.add(`${name}`);}return[...names];}\000\
460120000rule$traces_json_cycles\0%\0\000\
460030000rule$traces_json_cycles\0%\0\000\
"};
}
