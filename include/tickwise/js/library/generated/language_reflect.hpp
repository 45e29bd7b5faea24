#pragma once

// Written by tools/embed/run from js/library/language/reflect.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_reflect_natives[] = {library::reflect_get, library::reflect_set};
inline constexpr library_file language_reflect{14868201, 31, false, language_reflect_natives, nullptr,
R"js(^@0000000V90000000000V70000Z40000000000>=0120O20000M10b;0>?0000GA0PC0000I60j80@90000000000000)js"
R"js(560000700Reflect)js" "\0" "globalThis\0" R"js(Reflect)js" "\0"
R"js(600000800)js" "\0" "globalThis\0" R"js(Reflect )js" "\0"
R"js(060000c10apply)js" "\0" "Reflect\0" R"js(function(f,self,list){return %call(typeof f==='function'?f:%wrong_receiver(),self,...%items_of(%reflected(list)));})js" "\0"
R"js(060000C10construct)js" "\0" "Reflect\0" R"js(function(f,list,target=f){return %construct(f,target,%items_of(%reflected(list)));})js" "\0"
R"js(060000g00has)js" "\0" "Reflect\0" R"js(function(object,key){return key in %reflected(object);})js" "\0"
R"js(060000j00ownKeys)js" "\0" "Reflect\0" R"js(function(object){return %listed_keys(%reflected(object));})js" "\0"
R"js(062010000get)js" "\0" "Reflect\0"  "\0"
R"js(063020000set)js" "\0" "Reflect\0"  "\0"
R"js(060000[10deleteProperty)js" "\0" "Reflect\0" R"js(function(object,key){return(%attributes(%reflected(object),(key=%to_key(key)))&4)!==0&&delete object[key];})js" "\0"
R"js(060000k00getPrototypeOf)js" "\0" "Reflect\0" R"js(function(object){return %prototype_of(%reflected(object));})js" "\0"
R"js(060000E10getOwnPropertyDescriptor)js" "\0" "Reflect\0" R"js(function(object,key){return Object.getOwnPropertyDescriptor(%reflected(object),key);})js" "\0"
R"js(060000110isExtensible)js" "\0" "Reflect\0" R"js(function(object){return Object.isExtensible(%reflected(object));})js" "\0"
R"js(040000900@@toStringTag)js" "\0" "Reflect\0" R"js('Reflect')js" "\0"
R"js(600000f10)js" "\0" "Reflect\0" R"js(apply construct has ownKeys get set deleteProperty getPrototypeOf getOwnPropertyDescriptor isExtensible @@toStringTag )js" "\0"
R"js(060000:10reflected)js" "\0" "%\0" R"js(function(value){return %is_object(%known(value))?value:%wrong_receiver();})js" "\0"};
}
