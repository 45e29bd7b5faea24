#pragma once

// Written by tools/embed/run from js/library/browser/storage.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* browser_storage_rules[] = {&rules::in_browser};
inline constexpr library_file browser_storage{1442837, 9, true, nullptr, browser_storage_rules,
"=30000000000000K00I10000K20\
0D0100L00localStorage\0globalThis\0%new_storage('localStorage')\000\
0D0100N00sessionStorage\0globalThis\0%new_storage('sessionStorage')\000\
600100L00\0globalThis\0localStorage sessionStorage \000\
060000`A0new_storage\0%\0function(name){const items=new Map();const read=(key)=>{if(!items.has(key))%assume(`${name} starts empty, and no other page changes it`);return items.get(key);};const write=(key,value)=>void items.set(key,%to_text(value));const methods={getItem(key){%check_receiver(this,storage);return read(%text_argument(arguments))?\?null;},setItem(key,value){%check_receiver(this,storage);%needs_arguments(arguments,2);write(`${key}`,value);},removeItem(key){%check_receiver(this,storage);items.delete(%text_argument(arguments));},clear(){%check_receiver(this,storage);items.clear();},[Symbol.toStringTag]:'Storage',};const list=()=>%refuse(`listing or counting the keys of ${name}`);const isItem=(key)=>key==='key'||key==='length'?list():typeof key==='string'&&!(key in methods);const storage=new Proxy(methods,{get:(own,key)=>(isItem(key)?read(key):own[key]),has:(own,key)=>(isItem(key)?read(key)!==undefined:key in own),set:(own,key,value)=>(isItem(key)?!write(key,value):%refuse(`replacing a member of ${name}`)),deleteProperty:(own,key)=>items.delete(key)||true,ownKeys:list,getOwnPropertyDescriptor:list,defineProperty:list,});return storage;}\000\
"};
}
