#pragma once

// Written by tools/embed/run from js/library/language/object.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_object{14402941, 91, false, nullptr, nullptr,
"gY0000^U0KD1I:0iR0`;10000]0000000000ce0000LC0Om0000Lo0000000000jf0Rc0000360000000000000i21000000b11MB1000000LC1aG1:W0<@10000001`09G0eA1kf1DN1000000000000g?0YN0000641A40000Y@1000000000000jB1000o;0000]d0000iI0000000000;A1Jb0000Wk0000000ES1000a^0000GP0XX0Da0000k80D>1000000000\
060000N10()\0Object\0function(value){return new.target&&new.target!==Object?this:value==null?{}:%to_object(value);}\000\
060000R20keys\0Object\0function(object){const names=[];for(const name of %own_keys(object))if(typeof name==='string'&&%is_enumerable(object,name))names[names.length]=name;return names;}\000\
060000610values\0Object\0function(object){return %map_properties(object,(name)=>object[name]);}\000\
060000=10entries\0Object\0function(object){return %map_properties(object,(name)=>[name,object[name]]);}\000\
060000P30assign\0Object\0function(target,source){target=%to_object(target);for(let i=1;i<arguments.length;i++)if((source=arguments[i])!=null)for(const name of %own_keys(source))if(%is_enumerable(source,name))target[name]=source[name];return target;}\000\
040000830fromEntries\0Object\0function(entries){const object={};for(const entry of entries){if(!%is_object(entry))%misuse(`Iterator value ${%brief(entry)} is not an entry object`);%define(object,entry[0],entry[1]);}return object;}\000\
040000D30groupBy\0Object\0function(items,classify){const groups={__proto__:null};let index=0;%callable(classify);for(const item of items){const group=(groups[%to_key(classify(item,index++))]?\?=[]);group[group.length]=item;}return groups;}\000\
060000H20create\0Object\0function(prototype,descriptors){const object=%set_prototype({},prototype);return descriptors===undefined?object:%define_properties(object,descriptors);}\000\
060000@40defineProperty\0Object\0function(object,name,descriptor){if(!%is_object(object))throw %engine_error('TypeError','Object.defineProperty called on non-object');const objection=%define_described(object,%to_key(name),descriptor);if(objection)throw %engine_error('TypeError',objection);return object;}\000\
060000<10defineProperties\0Object\0function(object,descriptors){return %define_properties(object,descriptors);}\000\
060000h10getOwnPropertyDescriptor\0Object\0function(object,name){return %describe$language_object(%to_object(object),%check_ownership(object,%to_key(name),true));}\000\
060000:20getOwnPropertyDescriptors\0Object\0function(object){const all={};for(const name of %listed_keys(object))%define(all,name,%describe$language_object(object,name));return all;}\000\
060000g00getOwnPropertyNames\0Object\0function(object){return %listed_keys(object,'string');}\000\
060000g00getOwnPropertySymbols\0Object\0function(object){return %listed_keys(object,'symbol');}\000\
060000_00getPrototypeOf\0Object\0function(object){return %prototype_of(object);}\000\
060000Y20setPrototypeOf\0Object\0function(object,prototype){if(object==null)throw %engine_error('TypeError','Object.setPrototypeOf called on null or undefined');return %set_prototype(object,prototype);}\000\
040000I10hasOwn\0Object\0function(object,name){return %attributes(object,%check_ownership(object,name,false))>=0;}\000\
060000l00is\0Object\0function(a,b){return a===b?a!==0||1/ a===1/ b:a!==a&&b!==b;}\000\
060000`00preventExtensions\0Object\0function(object){%lock(object,1);return object;}\000\
060000`00seal\0Object\0function(object){%lock(object,2);return object;}\000\
060000`00freeze\0Object\0function(object){%lock(object,3);return object;}\000\
060000]00isExtensible\0Object\0function(object){return %lock(object,0)===0;}\000\
060000\\00isSealed\0Object\0function(object){return %lock(object,0)>=2;}\000\
060000]00isFrozen\0Object\0function(object){return %lock(object,0)===3;}\000\
600000K40\0Object\0() keys values entries assign fromEntries groupBy create defineProperty defineProperties getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols getPrototypeOf setPrototypeOf hasOwn is preventExtensions seal freeze isExtensible isSealed isFrozen \000\
060000>10hasOwnProperty\0Object.prototype\0function(name){return %attributes(this,%check_ownership(this,name,false))>=0;}\000\
060000=10propertyIsEnumerable\0Object.prototype\0function(name){return %is_enumerable(this,%check_ownership(this,name,true));}\000\
060000]10isPrototypeOf\0Object.prototype\0function(object){while(%is_object(object))if((object=%prototype_of(object))===this)return true;return false;}\000\
060000T00valueOf\0Object.prototype\0function(){return %to_object(this);}\000\
060000S00toLocaleString\0Object.prototype\0function(){return this.toString();}\000\
060000670toString\0Object.prototype\0function(){if(this==null)return this===null?'[object Null]':'[object Undefined]';const tag=this[Symbol.toStringTag],inner=%unwrap(this);if(typeof tag==='string')return`[object ${tag}]`;const known={function:'Function',string:'String',number:'Number',boolean:'Boolean',array:'Array',arguments:'Arguments',error:'Error',};const other=this.%date?'Date':this.%pattern?'RegExp':'Object';return`[object ${known[typeof inner]?\?known[%class_of(this)]?\?other}]`;}\000\
360000o10__proto__\0Object.prototype\0{get(){return %prototype_of(this);},set(prototype){if(prototype===null||%is_object(prototype))%set_prototype(this,prototype);}}\000\
600000L10\0Object.prototype\0hasOwnProperty propertyIsEnumerable isPrototypeOf valueOf toLocaleString toString __proto__ \000\
500000000^\0Object.prototype\0\000\
560000600Object\0globalThis\0Object\000\
540000:00globalThis\0globalThis\0globalThis\000\
160000900undefined\0globalThis\0undefined\000\
160000400NaN\0globalThis\0000/ 0\000\
160000400Infinity\0globalThis\0001/ 0\000\
600000Y00\0globalThis\0Object globalThis undefined NaN Infinity \000\
060000k20map_properties\0%\0function(object,convert){const results=[];for(const name of %own_keys(object))if(typeof name==='string'&&%is_enumerable(object,name))results[results.length]=convert(name);return results;}\000\
060000;60listed_keys\0%\0function(object,type){if(%is_builtin(object))%refuse('listing all the properties of a built-in object');const isError=%class_of(object)==='error',names=isError&&type!=='symbol'?['stack']:[];if(isError&&!%v8)%refuse(\"listing all of an error's properties on this host\");for(const name of %own_keys(object))if((!type||typeof name===type)&&!(isError&&name==='stack'))%push(names,name);return names;}\000\
060000L40describe$language_object\0%\0function(object,name){const bits=%attributes(object,name),pair=%accessors(object,name);if(bits<0)return;const enumerable=(bits&2)>0,configurable=(bits&4)>0;return pair?{get:pair[0],set:pair[1],enumerable,configurable}:{value:object[name],writable:(bits&1)>0,enumerable,configurable};}\000\
0600009C0define_described\0%\0function(object,name,given){if(!%is_object(given))throw %engine_error('TypeError','Property description must be an object: '+%brief(given));const isAccessor='get'in given||'set'in given,isData='value'in given||'writable'in given;if(isAccessor&&isData)%misuse('Invalid property descriptor');const old=%describe$language_object(object,name),now={__proto__:null};if(!old&&%lock(object,0)>0)return`Cannot define property ${%brief(name)}, object is not extensible`;const accesses=isAccessor||(!isData&&old&&'get'in old);const ownFields=accesses?['get','set']:['value','writable'];for(const field of['enumerable','configurable',...ownFields]){const isShared=field==='enumerable'||field==='configurable';now[field]=field in given?given[field]:old?.[field];if(isShared||field==='writable')now[field]=!!now[field];else if(accesses&&now[field]!==undefined)%callable(now[field]);if(!old||old.configurable)continue;const mayChange=old.writable&&!accesses&&!isShared;if(!(field in old&&(Object.is(old[field],now[field])||mayChange)))return'Cannot redefine property: '+%brief(name);}const bits=now.enumerable*2+now.configurable*4;if(accesses)%define(object,name,now.get,bits,now.set);else %define(object,name,now.value,bits+now.writable);}\000\
060000E40define_properties\0%\0function(object,descriptors){if(!%is_object(object))throw %engine_error('TypeError','Object.defineProperties called on non-object');for(const name of %own_keys(descriptors))if(%is_enumerable(descriptors,name))Object.defineProperty(object,name,descriptors[name]);return object;}\000\
"};
}
