#pragma once

// Written by tools/embed/run from js/library/language/regexp.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_regexp_natives[] = {intrinsics::property_count, library::check_pattern, library::find_match, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_regexp_rules[] = {&rules::set_notation, &rules::escapes_slash_in_class};
inline constexpr library_file language_regexp{16735300, 87, false, language_regexp_natives, language_regexp_rules,
"000000000Ie04B1000^D0Jo0`61J>0<Y0Wd0:U1XU1W40000000000>R00000000000002a0000000000000000450540lL1\\?00Q0000000TI10003G10000000000000000000000000000000000000006V1iV0S31^V17@1h<1GS0@m0`?1GA0=?03X0A[0F?1000o71000cO0<C07c0de0TT0^j0000bK0000000000000000000`U0000000000\
560000600RegExp\0globalThis\0RegExp\000\
600000700\0globalThis\0RegExp \000\
060000290()\0RegExp\0function(source,flags){const isLike=%is_regexp(source),own=source?.%pattern;if(!new.target&&isLike&&flags===undefined&&source.constructor===RegExp)return source;const text=own?own.source:isLike?source.source:source;if(flags===undefined&&(own||isLike))flags=(own?\?source).flags;const made=%regexp(text===undefined?'':%to_string(text),flags===undefined?'':%to_string(flags),);if(!%rule$set_notation&&%has_flag(made,'v'))throw new SyntaxError(%unknown_text());%check_pattern(made.%pattern.plain,made.%pattern.flags);return new.target?%set_prototype(made,%prototype_of(this)):made;}\000\
260000H00@@species\0RegExp\0function(){return this;}\000\
600000=00\0RegExp\0() @@species \000\
060000;10test\0RegExp.prototype\0function(text){return %run_exec(%reflected(this),%to_string(text))!==null;}\000\
060000E10exec\0RegExp.prototype\0function(text){return %exec(this?.%pattern?this:%wrong_receiver(),%to_string(text));}\000\
060000n00toString\0RegExp.prototype\0function(){return`/${%reflected(this).source}/${this.flags}`;}\000\
260000R60source\0RegExp.prototype\0function(){const source=this===RegExp.prototype?'':(this?.%pattern?\?%wrong_receiver()).source;let out='';for(let i=0,inClass=false;i<source.length;i++){const next=source[i];if(next==='['||next===']')inClass=next==='[';if(next==='\\n'||next==='\\r')%refuse('the source of a pattern with a line break');out+=next==='\\\\'?next+source[++i]:next==='/'&&(!inClass||%rule$escapes_slash_in_class)?'\\\\/':next;}return out||'(?:)';}\000\
260000P30flags\0RegExp.prototype\0function(){const names=['hasIndices','global','ignoreCase','multiline','dotAll','unicode','unicodeSets','sticky',];let flags='';for(let i=0;i<names.length;i++)if(%reflected(this)[names[i]])flags+='dgimsuvy'[i];return flags;}\000\
240000W00hasIndices\0RegExp.prototype\0function(){return %has_flag(this,'d');}\000\
240000W00unicodeSets\0RegExp.prototype\0function(){return %has_flag(this,'v');}\000\
260000W00global\0RegExp.prototype\0function(){return %has_flag(this,'g');}\000\
260000W00ignoreCase\0RegExp.prototype\0function(){return %has_flag(this,'i');}\000\
260000W00multiline\0RegExp.prototype\0function(){return %has_flag(this,'m');}\000\
260000W00dotAll\0RegExp.prototype\0function(){return %has_flag(this,'s');}\000\
260000W00unicode\0RegExp.prototype\0function(){return %has_flag(this,'u');}\000\
260000W00sticky\0RegExp.prototype\0function(){return %has_flag(this,'y');}\000\
600000Y10\0RegExp.prototype\0test exec toString source flags hasIndices unicodeSets global ignoreCase multiline dotAll unicode sticky \000\
060000@50match\0String.prototype\0function(regexp){if(!%is_plain_regexp(regexp))return %match_by(Symbol.match,this,regexp);const text=%this_string(this);if(!%has_flag(regexp,'g'))return %exec(regexp,text);const matches=[];regexp.lastIndex=0;for(let match=null;(match=%match_after(regexp.%pattern,text,match));)%push(matches,match[0]);return matches.length?matches:null;}\000\
040000Q10matchAll\0String.prototype\0function(regexp){%require_global(this,regexp);return %match_by(Symbol.matchAll,this,regexp,'g');}\000\
060000n00search\0String.prototype\0function(regexp){return %match_by(Symbol.search,this,regexp);}\000\
600000F00\0String.prototype\0match matchAll search \000\
060010000property_count\0%\0\000\
060000N40is_plain_regexp\0%\0function(value){const{prototype}=RegExp;return(value?.%pattern&&%property_count(value)===2&&%prototype_of(value)===prototype&&%is_as_made(RegExp,Symbol.species)&&%is_as_made(prototype,'exec','flags','global','unicode','sticky','constructor',Symbol.match,Symbol.replace,Symbol.split,));}\000\
060000<20is_regexp\0%\0function(value){if(!%is_object(value))return false;const matcher=value[Symbol.match];return matcher===undefined?!!value.%pattern:!!matcher;}\000\
060000b10delegate_of\0%\0function(self,object,symbol){if(self==null)%this_string(self);return %is_object(object)?object[symbol]:undefined;}\000\
060000d30match_by\0%\0function(symbol,self,regexp,flags=''){const method=%delegate_of(self,regexp,symbol);if(method!=null)return %call(method,regexp,self);const text=%this_string(self);return new RegExp(regexp===undefined?'':%to_string(regexp),flags)[symbol](text);}\000\
060000b20require_global\0%\0function(self,regexp){if(self!=null&&%is_regexp(regexp)&&!%has_letter(%to_string(regexp.flags),'g'))%misuse('replaceAll and matchAll need a regular expression with the flag g');}\000\
060000h00has_letter\0%\0function(flags,letter){return %find(flags,letter,0)>=0;}\000\
060000V40regexp\0%\0function(source,flags){const pattern={source,plain:source,flags,isSticky:%find(flags,'y',0)>=0,find:%find_match};if(flags&&(%find(source,'\\\\p',0)>=0||%find(source,'\\\\P',0)>=0))%allow_properties(pattern);return %define({__proto__:%builtin('RegExp.prototype'),%pattern:pattern},'lastIndex',0,1);}\000\
060000920has_flag\0%\0function(regexp,flag){if(regexp?.%pattern)return %has_letter(regexp.%pattern.flags,flag);if(regexp!==RegExp.prototype)%wrong_receiver();}\000\
060020000check_pattern\0%\0\000\
060030000find_match\0%\0\000\
060000V10match_from\0%\0function(pattern,text,at){return pattern.find(pattern.source,pattern.flags,text,at,pattern.isSticky);}\000\
060000^40exec\0%\0function(regexp,text){const pattern=regexp.%pattern?\?%wrong_receiver(),from=%clamp(regexp.lastIndex,text.length+1,0),advances=pattern.isSticky||%has_letter(pattern.flags,'g'),match=%match_from(pattern,text,advances?from:0);if(advances)regexp.lastIndex=match?match.index+match[0].length:0;return match;}\000\
060000:20next_index\0%\0function(pattern,text,at){return(at+(%code_point(text,at)>0xffff&&(%has_letter(pattern.flags,'u')||%has_letter(pattern.flags,'v'))?2:1));}\000\
060000030match_after\0%\0function(pattern,text,last){const at=!last?0:last[0]?last.index+last[0].length:%next_index(pattern,text,last.index);return pattern.find(pattern.source,pattern.flags,text,at,pattern.isSticky);}\000\
060000a70split_by_pattern\0%\0function(text,regexp){const pattern=regexp.%pattern,{source,flags}=pattern,out=[];if(text==='')return pattern.find(source,flags,text,0,true)?out:[text];let from=0;for(let at=0,match;(match=pattern.find(source,flags,text,at,false))&&match.index<text.length;)if(match.index+match[0].length>from){%push(out,%slice(text,from,match.index));for(let i=1;i<match.length;i++)%push(out,match[i]);from=at=match.index+match[0].length;}else at=%next_index(pattern,text,at);return %push(out,%slice(text,from));}\000\
460140000rule$set_notation\0%\0\000\
460050000rule$set_notation\0%\0\000\
460240000rule$escapes_slash_in_class\0%\0\000\
460050000rule$escapes_slash_in_class\0%\0\000\
"};
}
