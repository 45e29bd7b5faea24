#pragma once

// Written by tools/embed/run from js/library/browser/console_text.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_console_text{10603607, 15, true, nullptr, nullptr,
"]00kQ0000J20000[K0000000000000000000g80DO0FG0\
060000D10console_text\0%\0function(value){return %hides_contents(value,[])?%contents(value,[]):String(value);}\000\
060000260hides_contents\0%\0function(value,outer){if(!%is_object(value)||typeof value==='function'||outer.includes(value))return false;if(%is_array(value))return value.some((item)=>%hides_contents(item,[...outer,value]));const origin=%origin_of(value);if(origin&&origin!=='Map.prototype'&&origin!=='Set.prototype')return false;return!value.toString||%is_same(String(value),%call(Object.prototype.toString,value));}\000\
060000:>0contents\0%\0function(value,outer){if(!%is_unknown(value)&&typeof value==='string')return %quoted(value);if(!%is_object(value))return %is_same(value,-0)?'-0':String(value);if(typeof value==='function'&&%is_unknown(value.name))return %unknown_text();if(typeof value==='function')return value.name?`[Function: ${value.name}]`:'[Function (anonymous)]';if(outer.includes(value))return'[Circular]';const show=(item)=>%contents(item,[...outer,value]);if(%is_array(value)||%class_of(value)==='arguments')return %enclosed('[',Array.from(value,show),']');if(!%hides_contents(value,[]))return String(value);const name=%constructor_name(value)?\?'Object';if(!(%collection_kind(value)>=0))return %enclosed(name==='Object'?'{':`${name} {`,%properties(value,show),'}');const entry=%collection_kind(value)===0?([key,item])=>`${show(key)} => ${show(item)}`:show;return %enclosed(`${name}(${value.size}) {`,Array.from(value,entry),'}');}\000\
060000n30properties\0%\0function(owner,show){const label=(key)=>(typeof key==='symbol'||%is_word(key)?String(key):%quoted(key));return %own_keys(owner).filter((key)=>%is_enumerable(owner,key)).map((key)=>`${label(key)}: ${%accessors(owner,key)?'[Accessor]':show(owner[key])}`);}\000\
060000E30is_word\0%\0function(key){const isLetter=(each)=>each==='_'||(each>='a'&&each<='z')||(each>='A'&&each<='Z');for(let i=1;i<key.length;++i)if(!isLetter(key[i])&&!(key[i]>='0'&&key[i]<='9'))return false;return isLetter(key[0]);}\000\
060000D20quoted\0%\0function(text){if(!%has_any(text,\"\\\\'\\n\"))return`'${text}'`;return`'${text.replaceAll('\\\\','\\\\\\\\').replaceAll(\"'\",\"\\\\'\").replaceAll('\\n','\\\\n')}'`;}\000\
060000U10enclosed\0%\0function(open,parts,close){return parts.length>0?`${open} ${%join(parts,', ')} ${close}`:open+close;}\000\
"};
}
