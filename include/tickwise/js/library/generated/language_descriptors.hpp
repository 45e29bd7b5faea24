#pragma once

// Written by tools/embed/run from js/library/language/descriptors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_descriptors{11385090, 29, false, nullptr, nullptr,
"000XE0=D0M70IH0Bl0000000000Gj0000000000000000000000d806G0AN0=V0Qg0000000000G10Bn0TT0000\
060000a50describe\0%\0function(object,name){if(object.%proxy)return %proxy_descriptor(object,name);const bits=%attributes(object,name);if(bits<0)return;const pair=%accessors(object,name),enumerable=(bits&2)>0,configurable=(bits&4)>0;return pair?{__proto__:null,get:pair[0],set:pair[1],enumerable,configurable}:{__proto__:null,value:object[name],writable:(bits&1)>0,enumerable,configurable};}\000\
060000i00descriptor_object\0%\0function(descriptor){return descriptor&&{...descriptor};}\000\
060000o:0to_descriptor\0%\0function(given){if(!%is_object(given))throw %engine_error('TypeError','Property description must be an object: '+%brief(given));const made={__proto__:null},enumerable='enumerable'in given?!!given.enumerable:null,configurable='configurable'in given?!!given.configurable:null;if('value'in given)made.value=given.value;if('writable'in given)made.writable=!!given.writable;if('get'in given&&(made.get=given.get)!==undefined)%callable(made.get);if('set'in given&&(made.set=given.set)!==undefined)%callable(made.set);if(%is_accessor(made)&&%is_data(made))%misuse('Invalid property descriptor');if(enumerable!==null)made.enumerable=enumerable;if(configurable!==null)made.configurable=configurable;return made;}\000\
060000310is_accessor\0%\0function(descriptor){return'get'in descriptor||'set'in descriptor;}\000\
060000:10is_data\0%\0function(descriptor){return'value'in descriptor||'writable'in descriptor;}\000\
060000l00same_value\0%\0function(a,b){return a===b?a!==0||1/ a===1/ b:a!==a&&b!==b;}\000\
060000Q50may_become\0%\0function(old,wanted){if(old.configurable)return true;const differs=(field)=>field in wanted&&!%same_value(old[field],wanted[field]);if(wanted.configurable||differs('enumerable'))return false;if(%is_accessor(old))return!%is_data(wanted)&&!differs('get')&&!differs('set');return!%is_accessor(wanted)&&(old.writable||!(wanted.writable||differs('value')));}\000\
060000m50completed\0%\0function(wanted,old={__proto__:null}){const field=(name)=>(name in wanted?wanted[name]:old[name]);const made=%is_accessor(wanted)||(!%is_data(wanted)&&%is_accessor(old))?{__proto__:null,get:field('get'),set:field('set')}:{__proto__:null,value:field('value'),writable:!!field('writable')};made.enumerable=!!field('enumerable');made.configurable=!!field('configurable');return made;}\000\
060000;10array_length_from\0%\0function(given){const length=+given>>>0;return length===+given?length:NaN;}\000\
060000g@0define_described\0%\0function(object,name,wanted){if(object.%proxy)return %proxy_define(object,name,wanted);if(object.%view&&%is_numeric_key(name))return %define_typed_item(object,name,wanted);const isArray=%class_of(object)==='array';if(isArray&&name==='length'&&'value'in wanted){wanted.value=%array_length_from(wanted.value);if(wanted.value!==wanted.value)throw %engine_error('RangeError','Invalid array length');}const old=%describe(object,name);const isPastEnd=isArray&&!old&&typeof name==='string'&&name===`${name>>>0}`&&name>=object.length&&name<2**32-1;if(!old&&(%lock(object,0)>0||(isPastEnd&&!(%attributes(object,'length')&1))))return`Cannot define property ${%brief(name)}, object is not extensible`;if(old&&!%may_become(old,wanted))return'Cannot redefine property: '+%brief(name);if(old&&!old.configurable&&!old.writable)return;const now=%completed(wanted,old),bits=now.enumerable*2+now.configurable*4;if('get'in now)%define(object,name,now.get,bits,now.set);else if(!%define(object,name,now.value,bits+now.writable))return`Cannot delete property '${object.length-1}' of [object Array]`;}\000\
060000J20define_or_throw\0%\0function(object,name,wanted){const objection=%define_described(object,name,wanted);if(objection)throw %engine_error('TypeError',objection);return object;}\000\
060000N10plain_descriptor\0%\0function(value){return{__proto__:null,value,writable:true,enumerable:true,configurable:true};}\000\
060000T10create_property\0%\0function(object,name,value){return %define_or_throw(object,%to_key(name),%plain_descriptor(value));}\000\
060000130set_on_receiver\0%\0function(receiver,name,value){const old=%describe(receiver,name);if(old&&!old.writable)return false;return!%define_described(receiver,name,old?{__proto__:null,value}:%plain_descriptor(value));}\000\
"};
}
