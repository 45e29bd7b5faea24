#pragma once

// Written by tools/embed/run from js/library/language/string.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_string_natives[] = {library::string_constructor, library::string_trim<true, true>, library::string_trim<true, false>, library::string_trim<false, true>, library::string_change_case<true>, library::string_change_case<false>, library::string_unit_at, library::bounded_index<true>, library::bounded_index<false>, library::this_string, library::string_slice, library::string_find, library::string_find_last, library::string_unit, library::string_character, library::string_character_at, library::string_is_ascii, library::string_repeat, hosts::rule_is_unobserved, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_string_rules[] = {&rules::names_bad_count};
inline constexpr library_file language_string{145545, 137, false, language_string_natives, language_string_rules,
">>0<[1kc1eW2f\\0FX2YC0DX0gX2W_0000VK1000951J700000000000000007`15H0`A01I10003\\14C0000Mg1000721000000oi1000000000000\\o03_1YF1^70000:Z1oi0000;^1b_1IP0Id0b^1m120000D1000Ua1000000000?]1:N0000;D2000000000000000>B1Nm1000000000000`F0=J0000000000bK0000000oQ1000HG20000008T0000000000K60000000m60000000JE0HL00006:0Dl0j\\1000000000000=g0Q]1000000L^1^V1IU2_V2000000000I_1000000TB0000M81000Ba1000000<D0cD0i]1^A2000000000000000\
560000600String\0globalThis\0String\000\
600000700\0globalThis\0String \000\
061010000()\0String\0\000\
060000j10fromCharCode\0String\0function(unit){let out='';for(let i=0;i<arguments.length;i++)out+=%character(%to_number(arguments[i])&0xffff);return out;}\000\
060000Y30fromCodePoint\0String\0function(first){let out='';for(let i=0;i<arguments.length;i++){const code=%to_number(arguments[i]);if(code!==code>>>0||code>0x10ffff)throw %engine_error('RangeError',`Invalid code point ${code}`);out+=%character(code|0);}return out;}\000\
060000=30raw\0String\0function(strings,...values){const raw=%to_object(%to_object(strings).raw);let out='';for(let i=0,count=%length(raw);i<count;i++)out+=i>0&&i<=values.length?`${values[i-1]}${raw[i]}`:`${raw[i]}`;return out;}\000\
600000R00\0String\0() fromCharCode fromCodePoint raw \000\
060020000trim\0String.prototype\0\000\
060030000trimStart\0String.prototype\0\000\
060040000trimEnd\0String.prototype\0\000\
060050000toUpperCase\0String.prototype\0\000\
060060000toLowerCase\0String.prototype\0\000\
060000b00toString\0String.prototype\0function(){return %this_primitive(this,'string');}\000\
060000b00valueOf\0String.prototype\0function(){return %this_primitive(this,'string');}\000\
060000R10@@iterator\0String.prototype\0function(){return{__proto__:%builtin('StringIterator.prototype'),%text:%this_string(this),%at:0};}\000\
060000310charAt\0String.prototype\0function(index){return %this_string(this)[%to_integer(index)]?\?'';}\000\
061070000charCodeAt\0String.prototype\0\000\
060000;10codePointAt\0String.prototype\0function(index){return %code_point(%this_string(this),%to_integer(index));}\000\
040000a10at\0String.prototype\0function(index){const text=%this_string(this);return text[(index=%to_integer(index))<0?index+text.length:index];}\000\
060000>30slice\0String.prototype\0function(start,end){if(%is_unknown(this))return %part_of_unknown(this,start,end);const text=%this_string(this),length=text.length;return %slice(text,%position(start,length,0),%position(end,length,length));}\000\
060000W30substring\0String.prototype\0function(start,end){if(%is_unknown(this))return %part_of_unknown(this,start,end);const text=%this_string(this),a=%clamp(start,text.length,0);const b=%clamp(end,text.length,text.length);return a<b?%slice(text,a,b):%slice(text,b,a);}\000\
060000040substr\0String.prototype\0function(start,count){if(%is_unknown(this))return %part_of_unknown(this,start,typeof count==='number'?start+count:count);const text=%this_string(this),from=%position(start,text.length,0);return %slice(text,from,from+%clamp(count,text.length,text.length));}\000\
060000?20concat\0String.prototype\0function(part){let out=this==null?%this_string(this):%to_text(this);for(let i=0;i<arguments.length;i++)out+=%to_text(arguments[i]);return out;}\000\
060000@40repeat\0String.prototype\0function(count){const text=%this_string(this),times=%to_integer(count);if(times<0||times===Infinity)%bad_count(count);const longestInV8=0x1fffffe8;if(times*text.length>longestInV8)throw %engine_error('RangeError','Invalid string length');return text&&%repeat(text,times);}\000\
060000@20padStart\0String.prototype\0function(length,filler=' '){if(%is_unknown(this))return %unknown_text();const text=%this_string(this);return %padding(text,length,filler)+text;}\000\
060000@20padEnd\0String.prototype\0function(length,filler=' '){if(%is_unknown(this))return %unknown_text();const text=%this_string(this);return text+%padding(text,length,filler);}\000\
060000b10indexOf\0String.prototype\0function(part,from=0){const text=%this_string(this);return %find(text,%to_string(part),%clamp(from,text.length));}\000\
060000a20lastIndexOf\0String.prototype\0function(part,from=NaN){const text=%this_string(this);part=%to_string(part);from=%to_number(from);return %find_last(text,part,from===from?%clamp(from,text.length):text.length);}\000\
060000g10includes\0String.prototype\0function(part,from=0){const text=%this_string(this);return %find(text,%search_text(part),%clamp(from,text.length))>=0;}\000\
060000L20startsWith\0String.prototype\0function(part,from=0){const text=%this_string(this);part=%search_text(part);from=%clamp(from,text.length);return %slice(text,from,from+part.length)===part;}\000\
060000`20endsWith\0String.prototype\0function(part,end=Infinity){const text=%this_string(this);part=%search_text(part);end=%clamp(end,text.length);return end>=part.length&&%slice(text,end-part.length,end)===part;}\000\
060000@90split\0String.prototype\0function(separator,limit){if(%is_unknown(this))return!%is_unknown(separator)&&separator===''&&limit===undefined?%recast_unknown(this):%unknown_data();const isPattern=%is_object(separator)&&%is_plain_regexp(separator),method=%is_object(separator)&&!isPattern?%delegate_of(this,separator,Symbol.split):null;if(method!=null)return %call(method,separator,this,limit);const text=%this_string(this);if(limit!==undefined)limit>>>=0;const out=separator===undefined?[text]:isPattern?%split_by_pattern(text,separator):%split(text,%to_string(separator));if(limit<out.length)out.length=limit;return out;}\000\
060000?10replace\0String.prototype\0function(pattern,replacement){return %replace(this,pattern,replacement,false);}\000\
040000320replaceAll\0String.prototype\0function(pattern,replacement){if(%is_object(pattern))%require_global(this,pattern);return %replace(this,pattern,replacement,true);}\000\
040000`10isWellFormed\0String.prototype\0function(){for(const each of %this_string(this))if(%is_surrogate(%code_point(each,0)))return false;return true;}\000\
040000m10toWellFormed\0String.prototype\0function(){let out='';for(const each of %this_string(this))out+=%is_surrogate(%code_point(each,0))?'\\ufffd':each;return out;}\000\
060000`50localeCompare\0String.prototype\0function(other){const a=%this_string(this),b=%to_string(other);if(a===b)return 0;for(const c of a+b)if(arguments.length>1||!(c===' '||(c>='0'&&c<='9')||(c>='A'&&c<='Z')||(c>='a'&&c<='z')))%refuse('localeCompare with a locale, or on more than ASCII letters, digits and spaces');const left=a.toLowerCase(),right=b.toLowerCase();return(left===right?a>b:left<right)?-1:1;}\000\
600000C40\0String.prototype\0trim trimStart trimEnd toUpperCase toLowerCase toString valueOf @@iterator charAt charCodeAt codePointAt at slice substring substr concat repeat padStart padEnd indexOf lastIndexOf includes startsWith endsWith split replace replaceAll isWellFormed toWellFormed localeCompare \000\
060000d20next\0StringIterator.prototype\0function(){const character=%character_at(this?.%at>=0?this.%text:%wrong_receiver(),this.%at);if(character)this.%at+=character.length;return %iterator_result(character,!character);}\000\
060000A00@@toStringTag\0StringIterator.prototype\0'String Iterator'\000\
600000C00\0StringIterator.prototype\0next @@toStringTag \000\
500000B00^\0StringIterator.prototype\0Iterator.prototype\000\
060080000position\0%\0\000\
060090000clamp\0%\0\000\
0600:0000this_string\0%\0\000\
0600;0000slice\0%\0\000\
0600<0000find\0%\0\000\
0600=0000find_last\0%\0\000\
0600>0000unit\0%\0\000\
0600?0000character\0%\0\000\
0600@0000character_at\0%\0\000\
0600A0000is_ascii\0%\0\000\
060000b00is_surrogate\0%\0function(code){return code>=0xd800&&code<=0xdfff;}\000\
0600B0000repeat\0%\0\000\
060000020bad_count\0%\0function(count){throw %engine_error('RangeError',%rule$names_bad_count?`Invalid count value: ${count}`:'Invalid count value',);}\000\
060000;30code_point\0%\0function(text,at){const high=%unit(text,at),low=high>=0xd800&&high<0xdc00?%unit(text,at+1):0;if(low>=0xdc00&&low<0xe000)return 0x10000+((high-0xd800)<<10)+(low-0xdc00);return high===high?high:undefined;}\000\
060000:20search_text\0%\0function(part){return %is_object(part)&&%is_regexp(part)?%misuse('The first argument must not be a regular expression'):%to_string(part);}\000\
060000;30padding\0%\0function(text,length,filler){const missing=%clamp(length,0x7fffffff,0)-text.length;filler=%to_string(filler);return missing>0&&filler?%slice(%repeat(filler,((missing/ filler.length)|0)+1),0,missing):'';}\000\
060000=40split\0%\0function(text,separator){const out=[];if(separator===''){for(let i=0;i<text.length;i++)%push(out,text[i]);return out;}let from=0;for(let at;(at=%find(text,separator,from))>=0;from=at+separator.length)%push(out,%slice(text,from,at));return %push(out,%slice(text,from));}\000\
060000M?0replace\0%\0function(text,pattern,replacement,everywhere){const search=%is_object(pattern)&&%is_plain_regexp(pattern)&&pattern.%pattern,method=%is_object(pattern)&&!search?%delegate_of(text,pattern,Symbol.replace):null;if(method!=null)return %call(method,pattern,text,replacement);const asks=typeof replacement==='function';if(%is_unknown(text)&&!asks)return %unknown_text();text=%this_string(text);const part=search?'':%to_string(pattern);if(!asks)replacement=%to_text(replacement);if(search&&(everywhere=%has_flag(pattern,'g')))pattern.lastIndex=0;const isPlain=!asks&&(%is_unknown(replacement)||%find(replacement,'$',0)<0);let out='',from=0,match=null;do{match=!search?%text_match(text,part,match):everywhere?%match_after(search,text,match):%exec(pattern,text);if(!match)break;out+=%slice(text,from,match.index);out+=isPlain?replacement:asks?%ask_replacer(replacement,match,text):%substitute(replacement,match,text);from=match.index+match[0].length;}while(everywhere);return out+%slice(text,from);}\000\
060000620text_match\0%\0function(text,part,last){const index=%find(text,part,last?last.index+(part.length||1):0);return index<0?null:{0:part,length:1,index};}\000\
060000d20ask_replacer\0%\0function(replacer,match,text){const given=%push(%push(%items_of(match),match.index),text);return %to_text(replacer(...(match.groups!==undefined?%push(given,match.groups):given)));}\000\
060000Z=0substitute\0%\0function(template,match,text){const groups=match.groups===undefined?null:%to_object(match.groups);let out='';for(let i=0;i<template.length;i++){const next=template[i]==='$'?template[i+1]:'',digit=%unit(template,i+1)-48;const second=%unit(template,i+2)-48,pair=second>=0&&second<=9?digit*10+second:NaN;const group=pair<match.length?pair:digit,end=%find(template,'>',i);const isNamed=next==='<'&&groups&&end>0;const isNumbered=next>='0'&&next<='9'&&group>0&&group<match.length;if(next==='$')out+='$';else if(next==='&')out+=match[0];else if(next==='`')out+=%slice(text,0,match.index);else if(next===\"'\")out+=%slice(text,%clamp(match.index+match[0].length,text.length));else if(isNamed)out+=%group_text(groups[%slice(template,i+2,end)]);else if(isNumbered)out+=match[group]?\?'';else{out+=template[i];continue;}if(isNamed)i=end;else i+=isNumbered&&group===pair?2:1;}return out;}\000\
060000o00group_text\0%\0function(value){return value===undefined?'':%to_string(value);}\000\
060000Z00string_for_host\0%\0function(value){return %to_string(value);}\000\
4>01C0000rule$names_bad_count\0%\0\000\
4601D0000rule$names_bad_count\0%\0\000\
4600E0000rule$names_bad_count\0%\0\000\
"};
}
