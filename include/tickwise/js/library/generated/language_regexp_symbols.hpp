#pragma once

// Written by tools/embed/run from js/library/language/regexp_symbols.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_regexp_symbols{2945700, 31, false, nullptr, nullptr,
"W?0000;;0000Z]0000000000000ek00004i0000000T_0000@V0000Ia0M10K\\0W^0Ce0000000JW0000660000SJ0000\
060000640@@match\0RegExp.prototype\0function(text){%reflected(this);text=%to_string(text);const flags=%to_string(this.flags);if(!%has_letter(flags,'g'))return %run_exec(this,text);const matches=[];%each_match(this,text,flags,(match,whole)=>%push(matches,whole));return matches.length?matches:null;}\000\
040000O40@@matchAll\0RegExp.prototype\0function(text){%reflected(this);text=%to_string(text);const type=%species_of(this,RegExp),flags=%to_string(this.flags),copy=new type(this,flags);copy.lastIndex=%to_length(this.lastIndex);return{__proto__:%builtin('RegExpStringIterator.prototype'),%search:copy,%text:text,%flags:flags,};}\000\
060000h30@@search\0RegExp.prototype\0function(text){%reflected(this);text=%to_string(text);const before=this.lastIndex;if(!%same_value(before,0))this.lastIndex=0;const match=%run_exec(this,text);if(!%same_value(this.lastIndex,before))this.lastIndex=before;return match?match.index:-1;}\000\
060000G:0@@replace\0RegExp.prototype\0function(text,replacement){%reflected(this);text=%to_string(text);const asks=typeof replacement==='function';if(!asks)replacement=%to_string(replacement);const flags=%to_string(this.flags),results=[];if(%has_letter(flags,'g'))%each_match(this,text,flags,(match)=>%push(results,match));else %push(results,%run_exec(this,text));let out='',from=0;for(const result of results[0]?results:[]){const match=%plain_match(result,text),part=asks?%ask_replacer(replacement,match,text):%substitute(replacement,match,text);if(match.index<from)continue;out+=%slice(text,from,match.index)+part;from=match.index+match[0].length;}return from<text.length?out+%slice(text,from):out;}\000\
060000:;0@@split\0RegExp.prototype\0function(text,limit){%reflected(this);text=%to_string(text);const type=%species_of(this,RegExp),flags=%to_string(this.flags),splitter=new type(this,%has_letter(flags,'y')?flags:flags+'y'),most=limit===undefined?2**32-1:limit>>>0,out=[];if(most===0||(text===''&&%run_exec(splitter,text)))return out;let from=0;for(let at=0;at<text.length;){splitter.lastIndex=at;const match=%run_exec(splitter,text),end=match?%clamp(splitter.lastIndex,text.length,0):from;if(end===from){at=%next_index({flags},text,at);continue;}if(%push(out,%slice(text,from,at)).length===most)return out;for(let i=1,count=%length(match);i<count;i++)if(%push(out,match[i]).length===most)return out;from=at=end;}return %push(out,%slice(text,from));}\000\
600000^00\0RegExp.prototype\0@@match @@matchAll @@search @@replace @@split \000\
040000C40next\0RegExpStringIterator.prototype\0function(){const flags=this?.%flags?\?%wrong_receiver(),regexp=this.%search,match=regexp&&%run_exec(regexp,this.%text);if(!match||!%has_letter(flags,'g'))this.%search=null;else %pass_empty_match(regexp,this.%text,flags,match);return %iterator_result(match?\?undefined,!match);}\000\
040000H00@@toStringTag\0RegExpStringIterator.prototype\0'RegExp String Iterator'\000\
600000C00\0RegExpStringIterator.prototype\0next @@toStringTag \000\
500000B00^\0RegExpStringIterator.prototype\0Iterator.prototype\000\
060000O10to_length\0%\0function(value){const length=%to_integer(value);return length<0?0:length<2**53?length:2**53-1;}\000\
060000U30run_exec\0%\0function(regexp,text){if(%is_plain_regexp(regexp))return %exec(regexp,text);const{exec}=regexp;if(typeof exec!=='function')return %exec(regexp,text);const match=%call(exec,regexp,text);return match===null?null:%reflected(match);}\000\
060000D30pass_empty_match\0%\0function(regexp,text,flags,match){const whole=%to_string(match[0]);if(whole!=='')return whole;const at=%to_length(regexp.lastIndex);regexp.lastIndex=at<text.length?%next_index({flags},text,at):at+1;return whole;}\000\
060000J20each_match\0%\0function(regexp,text,flags,take){regexp.lastIndex=0;for(let match;(match=%run_exec(regexp,text));)take(match,%pass_empty_match(regexp,text,flags,match));}\000\
060000K40plain_match\0%\0function(result,text){const count=%length(result),match=[%to_string(result[0])];%define(match,'index',%clamp(result.index,text.length,0));for(let i=1;i<count;i++){const part=result[i];%push(match,part===undefined?part:%to_string(part));}return %define(match,'groups',result.groups);}\000\
"};
}
