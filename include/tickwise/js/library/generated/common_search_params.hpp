#pragma once

// Written by tools/embed/run from js/library/common/search_params.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_search_params_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_search_params_rules[] = {&rules::in_node, &rules::exact_streams};
inline constexpr library_file common_search_params{2292161, 79, true, common_search_params_natives, common_search_params_rules,
"3L0000bi0000\\90000000UY0[d0000000Yc0[g0391000b<0Qe00009K1XK10000000000002B0?G03S0]30000750QO0aP0:]0000G>0>90B;0dQ0GJ1ZF1`J1000000000000\\U0_^0ha00000000003o0000000000000000000a11Q40000000000G61000000000PD04X0bB1000000L?1lZ0000000000000000\
560000?00URLSearchParams\0globalThis\0URLSearchParams\000\
600000@00\0globalThis\0URLSearchParams \000\
060000Z30()\0URLSearchParams\0function(given=''){if(!new.target)%needs_new();if(given===null)%refuse('new URLSearchParams(null)');this.%pairs=%is_object(given)?%pairs_in(given,'ERR_INVALID_TUPLE').map((pair)=>pair.map((each)=>`${each}`)):%parse_query(`${given}`);}\000\
600000300\0URLSearchParams\0() \000\
060000j00entries\0URLSearchParams.prototype\0function(){return %pair_iterator(this,(pair)=>[...pair]);}\000\
060000g00keys\0URLSearchParams.prototype\0function(){return %pair_iterator(this,([name])=>name);}\000\
060000j00values\0URLSearchParams.prototype\0function(){return %pair_iterator(this,([,value])=>value);}\000\
060000o20forEach\0URLSearchParams.prototype\0function(act,self=undefined){%refuse_unless(typeof act==='function','forEach');for(let i=0;i<%known_pairs(this).length;++i){const[name,value]=this.%pairs[i];%call(act,self,value,name,this);}}\000\
060000f10get\0URLSearchParams.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs.find(%matcher$common_search_params(name))?.[1]?\?null;}\000\
060000420getAll\0URLSearchParams.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs.filter(%matcher$common_search_params(name)).map(([,value])=>value);}\000\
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
260000g00constructor\0%PairIterator.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
060000R20next\0%PairIterator.prototype\0function(){const pair=%known_pairs(this.%holder)[this.%index];if(!pair)return{value:undefined,done:true};++this.%index;return{value:this.%pick(pair),done:false};}\000\
260000110@@toStringTag\0%PairIterator.prototype\0function(){return`${this.%holder[Symbol.toStringTag]} Iterator`;}\000\
660000O00\0%PairIterator.prototype\0constructor next @@toStringTag \000\
560000B00^\0%PairIterator.prototype\0Iterator.prototype\000\
060000`10pair_iterator\0%\0function(holder,pick){return{__proto__:%builtin('%PairIterator.prototype'),%holder:holder,%pick:pick,%index:0};}\000\
060000_10known_pairs\0%\0function(holder){return holder.%pairs?\?%refuse('listing the headers of an answer that the model cannot know');}\000\
060000l40pairs_in\0%\0function(given,faultCode){const pairs=given[Symbol.iterator]?%sequence(given).map((pair)=>(%is_object(pair)?%sequence(pair):[])):Object.entries(given);if(pairs.every((pair)=>pair.length===2))return pairs;throw %rule$in_node&&faultCode?%node_error(TypeError,faultCode,%unknown_text()):new TypeError(%unknown_text());}\000\
060000E20sorted_pairs\0%\0function(pairs){const names=[...new Set(pairs.map(([name])=>name))].sort();return[].concat(...names.map((name)=>pairs.filter(([key])=>key===name)));}\000\
060000m30matcher$common_search_params\0%\0function(name,value){if(value!==undefined&&%rule$in_node&&!%rule$exact_streams)%refuse('a value in has or delete on this Node');const key=`${name}`,text=value===undefined?value:`${value}`;return(pair)=>pair[0]===key&&(text===undefined||pair[1]===text);}\000\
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
