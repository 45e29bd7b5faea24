#pragma once

// Written by tools/embed/run from js/library/language/reflect.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_reflect_natives[] = {library::reflect_get, library::reflect_set};
inline constexpr library_file language_reflect{14868201, 31, false, language_reflect_natives, nullptr,
"^@0000000V90000000000V70000Z40000000000>=0120O20000M10b;0>?0000GA0PC0000I60j80@90000000000000\
560000700Reflect\0globalThis\0Reflect\000\
600000800\0globalThis\0Reflect \000\
060000c10apply\0Reflect\0function(f,self,list){return %call(typeof f==='function'?f:%wrong_receiver(),self,...%items_of(%reflected(list)));}\000\
060000C10construct\0Reflect\0function(f,list,target=f){return %construct(f,target,%items_of(%reflected(list)));}\000\
060000g00has\0Reflect\0function(object,key){return key in %reflected(object);}\000\
060000j00ownKeys\0Reflect\0function(object){return %listed_keys(%reflected(object));}\000\
062010000get\0Reflect\0\000\
063020000set\0Reflect\0\000\
060000[10deleteProperty\0Reflect\0function(object,key){return(%attributes(%reflected(object),(key=%to_key(key)))&4)!==0&&delete object[key];}\000\
060000k00getPrototypeOf\0Reflect\0function(object){return %prototype_of(%reflected(object));}\000\
060000E10getOwnPropertyDescriptor\0Reflect\0function(object,key){return Object.getOwnPropertyDescriptor(%reflected(object),key);}\000\
060000110isExtensible\0Reflect\0function(object){return Object.isExtensible(%reflected(object));}\000\
040000900@@toStringTag\0Reflect\0'Reflect'\000\
600000f10\0Reflect\0apply construct has ownKeys get set deleteProperty getPrototypeOf getOwnPropertyDescriptor isExtensible @@toStringTag \000\
060000:10reflected\0%\0function(value){return %is_object(%known(value))?value:%wrong_receiver();}\000\
"};
}
