#pragma once

// Written by tools/embed/run from js/library/language/reflect.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_reflect_natives[] = {library::reflect_get, library::reflect_set};
inline constexpr library_file language_reflect{14868201, 67, false, language_reflect_natives, nullptr,
";C0000LL0000gF0000000_A05M0000000000=R0Jg0;40bk0000000000000000000000F60gJ0LV0=Y0P=0000000000000000000Q:0:=0nO0]30LI0000930eW0f=0=@0000000000000000WY0000f;0000000000000R_0Dl0000000Bc0ke00002^01Z0L\\03i0\
560000700Reflect\0globalThis\0Reflect\000\
600000800\0globalThis\0Reflect \000\
060000c10apply\0Reflect\0function(f,self,list){return %call(typeof f==='function'?f:%wrong_receiver(),self,...%items_of(%reflected(list)));}\000\
060000_30construct\0Reflect\0function(f,list,...rest){const target=rest.length>0?rest[0]:f;if(!%is_constructor(f)||!%is_constructor(target))%misuse(`${%brief(%is_constructor(f)?target:f)} is not a constructor`);return %construct(f,target,%items_of(%reflected(list)));}\000\
060000o00has\0Reflect\0function(object,key){return %reflected(object)&&key in object;}\000\
060000j00ownKeys\0Reflect\0function(object){return %listed_keys(%reflected(object));}\000\
062010000get\0Reflect\0\000\
063020000set\0Reflect\0\000\
060000f10defineProperty\0Reflect\0function(object,key,descriptor){return!%define_described(%reflected(object),%to_key(key),%to_descriptor(descriptor));}\000\
060000110deleteProperty\0Reflect\0function(object,key){return %remove_own(%reflected(object),key);}\000\
060000k00getPrototypeOf\0Reflect\0function(object){return %prototype_of(%reflected(object));}\000\
060000;30setPrototypeOf\0Reflect\0function(object,parent){if(parent!==null)%reflected(parent);if(%reflected(object).%proxy)return object.%ways.setPrototypeOf(object,parent);try{return!!%set_prototype(object,parent);}catch{return false;}}\000\
060000j10getOwnPropertyDescriptor\0Reflect\0function(object,key){return %descriptor_object(%describe(%reflected(object),%check_ownership(object,%to_key(key),true)));}\000\
060000l00isExtensible\0Reflect\0function(object){return %is_extensible(%reflected(object));}\000\
060000110preventExtensions\0Reflect\0function(object){return %prevent_extensions(%reflected(object));}\000\
040000900@@toStringTag\0Reflect\0'Reflect'\000\
600000V20\0Reflect\0apply construct has ownKeys get set defineProperty deleteProperty getPrototypeOf setPrototypeOf getOwnPropertyDescriptor isExtensible preventExtensions @@toStringTag \000\
060000c10apply\0%reflection\0function(f,self,list){return %call(typeof f==='function'?f:%wrong_receiver(),self,...%items_of(%reflected(list)));}\000\
060000_30construct\0%reflection\0function(f,list,...rest){const target=rest.length>0?rest[0]:f;if(!%is_constructor(f)||!%is_constructor(target))%misuse(`${%brief(%is_constructor(f)?target:f)} is not a constructor`);return %construct(f,target,%items_of(%reflected(list)));}\000\
060000o00has\0%reflection\0function(object,key){return %reflected(object)&&key in object;}\000\
060000j00ownKeys\0%reflection\0function(object){return %listed_keys(%reflected(object));}\000\
062010000get\0%reflection\0\000\
063020000set\0%reflection\0\000\
060000f10defineProperty\0%reflection\0function(object,key,descriptor){return!%define_described(%reflected(object),%to_key(key),%to_descriptor(descriptor));}\000\
060000110deleteProperty\0%reflection\0function(object,key){return %remove_own(%reflected(object),key);}\000\
060000k00getPrototypeOf\0%reflection\0function(object){return %prototype_of(%reflected(object));}\000\
060000;30setPrototypeOf\0%reflection\0function(object,parent){if(parent!==null)%reflected(parent);if(%reflected(object).%proxy)return object.%ways.setPrototypeOf(object,parent);try{return!!%set_prototype(object,parent);}catch{return false;}}\000\
060000j10getOwnPropertyDescriptor\0%reflection\0function(object,key){return %descriptor_object(%describe(%reflected(object),%check_ownership(object,%to_key(key),true)));}\000\
060000l00isExtensible\0%reflection\0function(object){return %is_extensible(%reflected(object));}\000\
060000110preventExtensions\0%reflection\0function(object){return %prevent_extensions(%reflected(object));}\000\
660000H20\0%reflection\0apply construct has ownKeys get set defineProperty deleteProperty getPrototypeOf setPrototypeOf getOwnPropertyDescriptor isExtensible preventExtensions \000\
560000;00reflection\0%\0%reflection\000\
060000:10reflected\0%\0function(value){return %is_object(%known(value))?value:%wrong_receiver();}\000\
"};
}
