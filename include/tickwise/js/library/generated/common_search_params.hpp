#pragma once

// Written by tools/embed/run from js/library/common/search_params.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_search_params_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_search_params_rules[] = {&rules::in_node, &rules::exact_streams};
inline constexpr library_file common_search_params{2292161, 69, true, common_search_params_natives, common_search_params_rules,
"000N:00000000000002<0[=0VJ0000`804N0bE0DO0`@0VQ0?T0E@1d@1Sk0000000V]0000X41000000>C0S?1]_0l?1nd0000WV0000340000000>90\\g0000000?n0][0f;1000000000000Y408X0000000000000000000000?30GP0000000OY0000n71000000000000\
560000?00URLSearchParams\0globalThis\0URLSearchParams\000\
600000@00\0globalThis\0URLSearchParams \000\
060000Z30()\0URLSearchParams\0function(given=''){if(!new.target)%needs_new();if(given===null)%refuse('new URLSearchParams(null)');this.%pairs=%is_object(given)?%pairs_in(given,'ERR_INVALID_TUPLE').map((pair)=>pair.map((each)=>`${each}`)):%parse_query(`${given}`);}\000\
600000300\0URLSearchParams\0() \000\
060000T00entries\0URLSearchParams.prototype\0function(){return %each_pair(this);}\000\
060000k00keys\0URLSearchParams.prototype\0function*(){for(const[name]of %each_pair(this))yield name;}\000\
060000n00values\0URLSearchParams.prototype\0function*(){for(const[,value]of %each_pair(this))yield value;}\000\
060000I20forEach\0URLSearchParams.prototype\0function(act,self=undefined){%refuse_unless(typeof act==='function','forEach');for(const[name,value]of %each_pair(this))%call(act,self,value,name,this);}\000\
060000f10get\0URLSearchParams.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs.find(%matcher$common_search_params(name))?.[1]?\?null;}\000\
060000i10getAll\0URLSearchParams.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs.filter(([key])=>key===`${name}`).map(([,value])=>value);}\000\
060000<40set\0URLSearchParams.prototype\0function(name,value){%needs_arguments(arguments,2);const matches=%matcher$common_search_params(name),at=this.%pairs.findIndex(matches),pairs=this.%pairs.filter((pair)=>!matches(pair));pairs.splice(at<0?pairs.length:at,0,[`${name}`,`${value}`]);%set_pairs(this,pairs);}\000\
060000c20delete\0URLSearchParams.prototype\0function(name,value=undefined){%needs_arguments(arguments,1);const matches=%matcher$common_search_params(name,value);%set_pairs(this,this.%pairs.filter((pair)=>!matches(pair)),);}\000\
060000Q00@@iterator\0URLSearchParams.prototype\0URLSearchParams.prototype.entries\000\
060000A00@@toStringTag\0URLSearchParams.prototype\0'URLSearchParams'\000\
2D0000V00size\0URLSearchParams.prototype\0function(){return this.%pairs.length;}\000\
060000120has\0URLSearchParams.prototype\0function(name,value=undefined){%needs_arguments(arguments,1);return this.%pairs.some(%matcher$common_search_params(name,value));}\000\
060000]10append\0URLSearchParams.prototype\0function(name,value){%needs_arguments(arguments,2);%set_pairs(this,[...this.%pairs,[`${name}`,`${value}`]]);}\000\
060000h00sort\0URLSearchParams.prototype\0function(){%set_pairs(this,%sorted_pairs(this.%pairs));}\000\
060000Z00toString\0URLSearchParams.prototype\0function(){return %query_of(this.%pairs);}\000\
600000Y10\0URLSearchParams.prototype\0entries keys values forEach get getAll set delete @@iterator @@toStringTag size has append sort toString \000\
060000S10each_pair\0%\0function*(holder){for(let i=0;i<%known_pairs(holder).length;++i)yield[...%known_pairs(holder)[i]];}\000\
060000_10known_pairs\0%\0function(holder){return holder.%pairs?\?%refuse('listing the headers of an answer that the model cannot know');}\000\
060000l40pairs_in\0%\0function(given,faultCode){const pairs=given[Symbol.iterator]?%sequence(given).map((pair)=>(%is_object(pair)?%sequence(pair):[])):Object.entries(given);if(pairs.every((pair)=>pair.length===2))return pairs;throw %rule$in_node&&faultCode?%node_error(TypeError,faultCode,%unknown_text()):new TypeError(%unknown_text());}\000\
060000E20sorted_pairs\0%\0function(pairs){const names=[...new Set(pairs.map(([name])=>name))].sort();return[].concat(...names.map((name)=>pairs.filter(([key])=>key===name)));}\000\
060000>30matcher$common_search_params\0%\0function(name,value){if(value!==undefined&&%rule$in_node&&!%rule$exact_streams)%refuse('a value in has or delete on this Node');return(pair)=>pair[0]===`${name}`&&(value===undefined||pair[1]===`${value}`);}\000\
060000F20set_pairs\0%\0function(params,pairs){params.%pairs=pairs;if(params.%url)params.%url.%parts={...params.%url.%parts,search:pairs.length>0?`?${%query_of(pairs)}`:''};}\000\
060000n50percent_encode\0%\0function(text,others){if(%is_ascii(text)&&!%has_any(text,`${others}\\0\\t\\n\\r\\x1b\\x7f`))return text;const escape=(each)=>each>'\\x7f'?encodeURIComponent(each.length===1&&each>='\\ud800'&&each<='\\udfff'?'\\ufffd':each):`%${each.charCodeAt(0).toString(16).toUpperCase().padStart(2,'0')}`;return[...text].map((each)=>(each<' '||each>'~'||others.includes(each)?escape(each):each)).join('');}\000\
060000130query_of\0%\0function(pairs){const encode=(text)=>%percent_encode(text,'!\"#$%&\\'()+,/:;<=>?@[\\\\]^`{|}~').split(' ').join('+');return pairs.map(([name,value])=>`${encode(name)}=${encode(value)}`).join('&');}\000\
060000O30decode_field\0%\0function(text){const spaced=text.split('+').join(' ');try{return spaced.includes('%')?spaced.replace(/(%[\\da-f]{2})+/gi,(escapes)=>decodeURIComponent(escapes)):spaced;}catch{%refuse('a query whose escapes are not UTF-8');}}\000\
060000E30parse_query\0%\0function(text){const fields=(text[0]==='?'?text.slice(1):text).split('&').filter((field)=>field);return fields.map((field)=>%cut(field,'=')).map(([name,rest])=>[%decode_field(name),%decode_field(rest.slice(1))]);}\000\
460110000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
460210000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
