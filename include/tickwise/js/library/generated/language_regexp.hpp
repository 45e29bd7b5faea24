#pragma once

// Written by tools/embed/run from js/library/language/regexp.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_regexp_natives[] = {library::check_pattern, library::find_match, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_regexp_rules[] = {&rules::escapes_slash_in_class};
inline constexpr library_file language_regexp{16735300, 73, false, language_regexp_natives, language_regexp_rules,
"DT0000000AZ0000000J404\\0IK0000000000000B:0cn0^F0Kj0^g0O>17?10000000006b0000000F=09a0W:0oe0Oh00000000000000000000008h0JO0\\>00003c04I0000000000000gG0j_0000000`01\\M0741000@J0000000000oD0000C61000K30000000000m30SL0f\\02<0000\
560000600RegExp\0globalThis\0RegExp\000\
600000700\0globalThis\0RegExp \000\
060000T50()\0RegExp\0function(source,flags){if(!new.target&&source.%pattern&&flags===undefined)return source;flags=flags===undefined?(source.%pattern?.flags?\?''):%to_string(flags);source=source.%pattern?.source?\?(source===undefined?'':%to_string(source));const made=%set_prototype(%regexp(source,flags),(new.target?\?RegExp).prototype);%check_pattern(source,flags);return made;}\000\
600000300\0RegExp\0() \000\
060000k00test\0RegExp.prototype\0function(text){return %exec(this,%to_string(text))!==null;}\000\
060000d00exec\0RegExp.prototype\0function(text){return %exec(this,%to_string(text));}\000\
060000b00toString\0RegExp.prototype\0function(){return`/${this.source}/${this.flags}`;}\000\
260000a50source\0RegExp.prototype\0function(){const source=this.%pattern.source;let out='';for(let i=0,inClass=false;i<source.length;i++){const next=source[i];if(next==='['||next===']')inClass=next==='[';if(next==='\\n'||next==='\\r')%refuse('the source of a pattern with a line break');out+=next==='\\\\'?next+source[++i]:next==='/'&&(!inClass||%rule$escapes_slash_in_class)?'\\\\/':next;}return out||'(?:)';}\000\
260000>10flags\0RegExp.prototype\0function(){return[...'gimsuy'].filter((flag)=>%has_flag(this,flag)).join('');}\000\
260000W00global\0RegExp.prototype\0function(){return %has_flag(this,'g');}\000\
260000W00ignoreCase\0RegExp.prototype\0function(){return %has_flag(this,'i');}\000\
260000W00multiline\0RegExp.prototype\0function(){return %has_flag(this,'m');}\000\
260000W00dotAll\0RegExp.prototype\0function(){return %has_flag(this,'s');}\000\
260000W00unicode\0RegExp.prototype\0function(){return %has_flag(this,'u');}\000\
260000W00sticky\0RegExp.prototype\0function(){return %has_flag(this,'y');}\000\
600000B10\0RegExp.prototype\0test exec toString source flags global ignoreCase multiline dotAll unicode sticky \000\
060000I40match\0String.prototype\0function(regexp){const text=%this_string(this);if(!%has_flag((regexp=RegExp(regexp)),'g'))return %exec(regexp,text);const matches=[];regexp.lastIndex=0;for(let match=null;(match=%match_after(regexp.%pattern,text,match));)%push(matches,match[0]);return matches.length?matches:null;}\000\
040000I50matchAll\0String.prototype\0function(regexp){if(regexp.%pattern?.flags===undefined)regexp=new RegExp(regexp,'g');const text=%this_string(this),pattern=regexp.%pattern;%is_global(regexp,true);const match=%match_from(pattern,text,%clamp(regexp.lastIndex,text.length+1,0));return{__proto__:%builtin('RegExpStringIterator.prototype'),%search:pattern,%text:text,%match:match,};}\000\
060000A10search\0String.prototype\0function(regexp){return %exec(new RegExp(regexp),%this_string(this))?.index?\?-1;}\000\
600000F00\0String.prototype\0match matchAll search \000\
040000F20next\0RegExpStringIterator.prototype\0function(){const match=this.%match;if(match)this.%match=%match_after(this.%search,this.%text,match);return %iterator_result(match?\?undefined,!match);}\000\
040000H00@@toStringTag\0RegExpStringIterator.prototype\0'RegExp String Iterator'\000\
600000C00\0RegExpStringIterator.prototype\0next @@toStringTag \000\
500000B00^\0RegExpStringIterator.prototype\0Iterator.prototype\000\
060000Y20regexp\0%\0function(source,flags){const made={__proto__:%builtin('RegExp.prototype'),%pattern:{source,flags,isSticky:%find(flags,'y',0)>=0},};return %define(made,'lastIndex',0,1);}\000\
060000J10has_flag\0%\0function(regexp,flag){return %find((regexp.%pattern?\?%wrong_receiver()).flags,flag,0)>=0;}\000\
060010000check_pattern\0%\0\000\
060020000find_match\0%\0\000\
060000U10match_from\0%\0function(pattern,text,at){return %find_match(pattern.source,pattern.flags,text,at,pattern.isSticky);}\000\
060000740exec\0%\0function(regexp,text){const advances=%has_flag(regexp,'g')||regexp.%pattern.isSticky;const match=%match_from(regexp.%pattern,text,advances?%clamp(regexp.lastIndex,text.length+1,0):0,);if(advances)regexp.lastIndex=match?match.index+match[0].length:0;return match;}\000\
060000V10next_index\0%\0function(pattern,text,at){return at+(%code_point(text,at)>0xffff&&%find(pattern.flags,'u',0)>=0?2:1);}\000\
060000o20match_after\0%\0function(pattern,text,last){const at=!last?0:last[0]?last.index+last[0].length:%next_index(pattern,text,last.index);return %find_match(pattern.source,pattern.flags,text,at,pattern.isSticky);}\000\
060000f10is_global\0%\0function(regexp,mustBe){return %has_flag(regexp,'g')||(mustBe&&%refuse('replaceAll or matchAll without the flag g'));}\000\
060000_70split_by_pattern\0%\0function(text,regexp){const pattern=regexp.%pattern,{source,flags}=pattern,out=[];if(text==='')return %find_match(source,flags,text,0,true)?out:[text];let from=0;for(let at=0,match;(match=%find_match(source,flags,text,at,false))&&match.index<text.length;)if(match.index+match[0].length>from){%push(out,%slice(text,from,match.index));for(let i=1;i<match.length;i++)%push(out,match[i]);from=at=match.index+match[0].length;}else at=%next_index(pattern,text,at);return %push(out,%slice(text,from));}\000\
460130000rule$escapes_slash_in_class\0%\0\000\
460040000rule$escapes_slash_in_class\0%\0\000\
"};
}
