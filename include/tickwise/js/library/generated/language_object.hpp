#pragma once

// Written by tools/embed/run from js/library/language/object.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_object_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_object_rules[] = {&rules::lists_globals_in_one_order, &rules::in_browser};
inline constexpr library_file language_object{14402941, 111, false, language_object_natives, language_object_rules,
"000V:1DF0ZY0000000Bi0kI11N0000mc0000000000TB0aQ0000ZW10000004h0@N1o60000000el1Qm1a01000\\>00000004l0000000000@e0]f17b1<L1000000000HJ1;M1000oF1000000000000000000000Jd10006[0X;0000000B810000[1[>13C1=n1Yn1000000000000OS0000000000f;1000000AK0Hj05V00000000000000006=0T\\0000<51000Ff0000l`02c0I91g@1l211E1jJ1TK1YL1MO1000=50000000000c]0000000\
060000N10()\0Object\0function(value){return new.target&&new.target!==Object?this:value==null?{}:%to_object(value);}\000\
060000C40keys\0Object\0function(object){if(%is_builtin(object)&&object===%builtin('globalThis')&&%rule$lists_globals_in_one_order)return %global_names();const names=[];for(const name of %own_keys(object))if(typeof name==='string'&&%is_enumerable(object,name))names[names.length]=name;return names;}\000\
060000610values\0Object\0function(object){return %map_properties(object,(name)=>object[name]);}\000\
060000=10entries\0Object\0function(object){return %map_properties(object,(name)=>[name,object[name]]);}\000\
060000P30assign\0Object\0function(target,source){target=%to_object(target);for(let i=1;i<arguments.length;i++)if((source=arguments[i])!=null)for(const name of %own_keys(source))if(%is_enumerable(source,name))target[name]=source[name];return target;}\000\
040000C30fromEntries\0Object\0function(entries){const object={};for(const entry of %iterable(entries)){if(!%is_object(entry))%misuse(`Iterator value ${%brief(entry)} is not an entry object`);%define(object,entry[0],entry[1]);}return object;}\000\
040000T40groupBy\0Object\0function(items,classify){const groups={__proto__:null};let index=0;if(items==null)%misuse('Object.groupBy called on null or undefined');%callable(classify);for(const item of %iterable(items)){const group=(groups[%to_key(classify(item,index++))]?\?=[]);group[group.length]=item;}return groups;}\000\
060000H20create\0Object\0function(prototype,descriptors){const object=%set_prototype({},prototype);return descriptors===undefined?object:%define_properties(object,descriptors);}\000\
060000@30defineProperty\0Object\0function(object,name,descriptor){if(!%is_object(object))throw %engine_error('TypeError','Object.defineProperty called on non-object');return %define_or_throw(object,%to_key(name),%to_descriptor(descriptor));}\000\
060000<10defineProperties\0Object\0function(object,descriptors){return %define_properties(object,descriptors);}\000\
060000l10getOwnPropertyDescriptor\0Object\0function(object,name){return %descriptor_object(%describe(%to_object(object),%check_ownership(object,%to_key(name),true)));}\000\
060000j20getOwnPropertyDescriptors\0Object\0function(object){const all={};for(const name of %listed_keys((object=%to_object(object)))){const own=%describe(object,name);if(own)%define(all,name,%descriptor_object(own));}return all;}\000\
060000g00getOwnPropertyNames\0Object\0function(object){return %listed_keys(object,'string');}\000\
060000g00getOwnPropertySymbols\0Object\0function(object){return %listed_keys(object,'symbol');}\000\
060000_00getPrototypeOf\0Object\0function(object){return %prototype_of(object);}\000\
060000Y20setPrototypeOf\0Object\0function(object,prototype){if(object==null)throw %engine_error('TypeError','Object.setPrototypeOf called on null or undefined');return %set_prototype(object,prototype);}\000\
040000^10hasOwn\0Object\0function(object,name){return %attributes(%to_object(object),%check_ownership(object,%to_key(name),false))>=0;}\000\
060000W00is\0Object\0function(a,b){return %same_value(a,b);}\000\
060000`00preventExtensions\0Object\0function(object){%lock(object,1);return object;}\000\
060000`00seal\0Object\0function(object){%lock(object,2);return object;}\000\
060000F10freeze\0Object\0function(object){(object?.%is_namespace?%lock_by_keys:%lock)(object,3);return object;}\000\
060000`00isExtensible\0Object\0function(object){return %is_extensible(object);}\000\
060000\\00isSealed\0Object\0function(object){return %lock(object,0)>=2;}\000\
060000B10isFrozen\0Object\0function(object){return(object?.%is_namespace?%lock_by_keys:%lock)(object,0)===3;}\000\
600000K40\0Object\0() keys values entries assign fromEntries groupBy create defineProperty defineProperties getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols getPrototypeOf setPrototypeOf hasOwn is preventExtensions seal freeze isExtensible isSealed isFrozen \000\
060000Q10hasOwnProperty\0Object.prototype\0function(name){name=%to_key(name);return %attributes(this,%check_ownership(this,name,false))>=0;}\000\
060000P10propertyIsEnumerable\0Object.prototype\0function(name){name=%to_key(name);return %is_enumerable(this,%check_ownership(this,name,true));}\000\
060000M20isPrototypeOf\0Object.prototype\0function(object){const self=%is_object(object)&&%to_object(this);while(%is_object(object))if((object=%prototype_of(object))===self)return true;return false;}\000\
060000T00valueOf\0Object.prototype\0function(){return %to_object(this);}\000\
060000S00toLocaleString\0Object.prototype\0function(){return this.toString();}\000\
060000\\00toString\0Object.prototype\0function(){return %call(%object_text,this);}\000\
360000@20__proto__\0Object.prototype\0{get(){return %prototype_of(this);},set(prototype){%to_object(this);if(prototype===null||%is_object(prototype))%set_prototype(this,prototype);}}\000\
060000P10__defineGetter__\0Object.prototype\0function(name,get){%define_accessor(%to_object(this),{__proto__:null,get:%callable(get)},name);}\000\
060000P10__defineSetter__\0Object.prototype\0function(name,set){%define_accessor(%to_object(this),{__proto__:null,set:%callable(set)},name);}\000\
060000B10__lookupGetter__\0Object.prototype\0function(name){return %inherited_descriptor(%to_object(this),%to_key(name))?.get;}\000\
060000B10__lookupSetter__\0Object.prototype\0function(name){return %inherited_descriptor(%to_object(this),%to_key(name))?.set;}\000\
600000P20\0Object.prototype\0hasOwnProperty propertyIsEnumerable isPrototypeOf valueOf toLocaleString toString __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__ \000\
500000000^\0Object.prototype\0\000\
560000600Object\0globalThis\0Object\000\
540000:00globalThis\0globalThis\0globalThis\000\
1F0000900undefined\0globalThis\0undefined\000\
1F0000400NaN\0globalThis\0000/ 0\000\
1F0000400Infinity\0globalThis\0001/ 0\000\
060000R00@@toStringTag\0globalThis\0%rule$in_browser?'Window':'global'\000\
600000g00\0globalThis\0Object globalThis undefined NaN Infinity @@toStringTag \000\
060000e70object_text\0%\0function(){if(this==null)return this===null?'[object Null]':'[object Undefined]';const isArray=%is_object(this)&&%is_array(this),tag=this[Symbol.toStringTag];if(typeof tag==='string')return`[object ${tag}]`;const known={__proto__:null,function:'Function',string:'String',number:'Number',boolean:'Boolean',arguments:'Arguments',error:'Error',};const other=isArray?'Array':this.%date?'Date':this.%pattern?'RegExp':'Object';return`[object ${known[typeof %unwrap(this)]?\?known[%class_of(this)]?\?other}]`;}\000\
060000k20map_properties\0%\0function(object,convert){const results=[];for(const name of %own_keys(object))if(typeof name==='string'&&%is_enumerable(object,name))results[results.length]=convert(name);return results;}\000\
060000_60listed_keys\0%\0function(object,type){if(%is_builtin(object)&&!%is_module(object))return %keys_of_builtin(object).filter((name)=>!type||typeof name===type);const isError=%class_of(object)==='error',names=isError&&type!=='symbol'?['stack']:[];if(isError&&!%v8)%refuse(\"listing all of an error's properties on this host\");for(const name of %own_keys(object))if((!type||typeof name===type)&&!(isError&&name==='stack'))%push(names,name);return names;}\000\
060000g10define_accessor\0%\0function(object,wanted,name){wanted.enumerable=wanted.configurable=true;%define_or_throw(object,%to_key(name),wanted);}\000\
060000b10inherited_descriptor\0%\0function(object,name){for(let own;object;object=%prototype_of(object))if((own=%describe(object,name)))return own;}\000\
060000Z50define_properties\0%\0function(object,descriptors){if(!%is_object(object))throw %engine_error('TypeError','Object.defineProperties called on non-object');const all=[];for(const name of %own_keys(descriptors))if(%is_enumerable(descriptors,name))%push(all,{name,wanted:%to_descriptor(descriptors[name])});for(const{name,wanted}of all)%define_or_throw(object,name,wanted);return object;}\000\
460110000rule$lists_globals_in_one_order\0%\0\000\
460020000rule$lists_globals_in_one_order\0%\0\000\
460210000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
"};
}
