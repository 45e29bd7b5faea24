#pragma once

// Written by tools/embed/run from js/library/language/regexp.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_regexp_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_regexp_rules[] = {&rules::escapes_slash_in_class};
inline constexpr library_file language_regexp{16735300, 67, false, language_regexp_natives, language_regexp_rules,
"MM0R`0000l@1k31X^0;e0TA1000000:K0000000000000000000000000000`D0XG0ZS0I]0C[0c;0::1eH0Lc0[300000000008407=02m03:0H:0000930:k0000M>0^X0000000000000OF0000000U_0000000000000000000QZ01J0;O0000000000DL0000000\
560000600RegExp\0globalThis\0RegExp\000\
600000700\0globalThis\0RegExp \000\
060000W50()\0RegExp\0function(source,flags){if(!new.target&&source.%pattern&&flags===undefined)return source;flags=flags===undefined?(source.%pattern?.flags?\?''):%to_string(flags);source=source.%pattern?.source?\?(source===undefined?'':%to_string(source));const made=%set_prototype(%regexp(source,flags),(new.target?\?RegExp).prototype);%compile_pattern(made.%pattern);return made;}\000\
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
060000n30match\0String.prototype\0function(regexp){const text=%this_string(this);if(!%has_flag((regexp=RegExp(regexp)),'g'))return %exec(regexp,text);const matches=%pattern_matches(text,regexp);for(let i=0;i<matches.length;i++)matches[i]=matches[i][0];return matches.length?matches:null;}\000\
040000P40matchAll\0String.prototype\0function(regexp){if(regexp.%pattern?.flags===undefined)regexp=new RegExp(regexp,'g');if(regexp.lastIndex!==0)%refuse('matchAll from a lastIndex');const matches=%pattern_matches(%this_string(this),regexp,true);return{__proto__:%builtin('RegExpStringIterator.prototype'),%matches:matches};}\000\
060000A10search\0String.prototype\0function(regexp){return %exec(new RegExp(regexp),%this_string(this))?.index?\?-1;}\000\
600000F00\0String.prototype\0match matchAll search \000\
040000H10next\0RegExpStringIterator.prototype\0function(){const match=%take(this.%matches,true);return %iterator_result(match,!match);}\000\
040000H00@@toStringTag\0RegExpStringIterator.prototype\0'RegExp String Iterator'\000\
600000C00\0RegExpStringIterator.prototype\0next @@toStringTag \000\
500000B00^\0RegExpStringIterator.prototype\0Iterator.prototype\000\
060000W20regexp\0%\0function(source,flags){const made={__proto__:%builtin('RegExp.prototype'),%pattern:{source,flags,run:null,groups:1,names:null},};return %define(made,'lastIndex',0,1);}\000\
060000J10has_flag\0%\0function(regexp,flag){return %find((regexp.%pattern?\?%wrong_receiver()).flags,flag,0)>=0;}\000\
060000^50exec\0%\0function(regexp,text){const isSticky=%has_flag(regexp,'y'),advances=isSticky||%has_flag(regexp,'g');let match=null;for(let at=advances?%clamp(regexp.lastIndex,text.length+1,0):0;at<=text.length;at=%next_index(regexp,text,at))if((match=%match_at(regexp.%pattern,text,at))||isSticky)break;if(advances)regexp.lastIndex=match?match.index+match[0].length:0;return match;}\000\
060000Q10next_index\0%\0function(regexp,text,at){return at+(regexp.%pattern.isUnicode&&%code_point(text,at)>0xffff?2:1);}\000\
060000T60match_at\0%\0function(pattern,text,at){if(!pattern.run)%compile_pattern(pattern);pattern.text=text;if(!pattern.run(at))return null;const{captures,names}=pattern,match=[%slice(text,at,pattern.end)];for(let i=1;i<pattern.groups;i++){%push(match,captures[i]);captures[i]=undefined;}match.index=at;match.input=text;match.groups=names?{__proto__:null}:undefined;for(const name in names)match.groups[name]=match[names[name]];return match;}\000\
060000c50pattern_matches\0%\0function(text,regexp,mustBeGlobal){const out=[],isGlobal=%has_flag(regexp,'g');if(mustBeGlobal&&!isGlobal)%refuse('replaceAll or matchAll without the flag g');if(isGlobal)regexp.lastIndex=0;for(let match;(isGlobal||!out.length)&&(match=%exec(regexp,text));%push(out,match))if(isGlobal&&match[0]==='')regexp.lastIndex=%next_index(regexp,text,regexp.lastIndex);return out;}\000\
060000E60split_by_pattern\0%\0function(text,regexp){if(text==='')return %match_at(regexp.%pattern,text,0)?[]:[text];const out=[];let from=0;for(let at=0;at<text.length;){const match=%match_at(regexp.%pattern,text,at);if(match&&at+match[0].length>from){%push(out,%slice(text,from,at));for(let i=1;i<match.length;i++)%push(out,match[i]);from=at+=match[0].length;}else at=%next_index(regexp,text,at);}return %push(out,%slice(text,from));}\000\
460110000rule$escapes_slash_in_class\0%\0\000\
460020000rule$escapes_slash_in_class\0%\0\000\
"};
}
