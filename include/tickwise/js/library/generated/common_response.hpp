#pragma once

// Written by tools/embed/run from js/library/common/response.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_response_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_response_rules[] = {&rules::in_node, &rules::exact_streams, &rules::second_undici, &rules::in_browser};
inline constexpr library_file common_response{12249334, 91, true, common_response_natives, common_response_rules,
"000N]0g40YB0YC08d0M:0C[0000A<0Y=0>g1Wg1A400001R00_00000008\\08N00000000000000000000006?00000002S1000Hb0Be0nh1jS0Mi1WX1000000260LD0K50mI0000000000d>16P1li1Hj10000h1Oh10000000000000000003H0^i0000000000000000000000Fg0000000c:00V0gZ0K81000FP0000000000000AL0P51000000000Em0000000\
540000800Response\0globalThis\0Response\000\
540000700Headers\0globalThis\0Headers\000\
600000A00\0globalThis\0Response Headers \000\
060000640()\0Headers\0function(given=undefined){if(!new.target)%needs_new();if(given!==undefined&&!%is_object(given))throw new TypeError(%unknown_text());if(%rule$in_node)%load_undici();this.%pairs=[];for(const[name,value]of given?%pairs_in(given):[])%append_header(this,name,value);}\000\
600000300\0Headers\0() \000\
040000j00entries\0Headers.prototype\0function(){return %pair_iterator(this,(pair)=>[...pair]);}\000\
040000g00keys\0Headers.prototype\0function(){return %pair_iterator(this,([name])=>name);}\000\
040000j00values\0Headers.prototype\0function(){return %pair_iterator(this,([,value])=>value);}\000\
040000o20forEach\0Headers.prototype\0function(act,self=undefined){%refuse_unless(typeof act==='function','forEach');for(let i=0;i<%known_pairs(this).length;++i){const[name,value]=this.%pairs[i];%call(act,self,value,name,this);}}\000\
040000I00@@iterator\0Headers.prototype\0Headers.prototype.entries\000\
040000900@@toStringTag\0Headers.prototype\0'Headers'\000\
040000730get\0Headers.prototype\0function(name){%needs_arguments(arguments,1);if(!this.%pairs)return %unknown_data();const values=%header_values(this,name);return values.length>0?values.reduce((text,more)=>`${text}, ${more}`):null;}\000\
040000A10getSetCookie\0Headers.prototype\0function(){return this.%pairs?%header_values(this,'set-cookie'):%unknown_data();}\000\
040000d10has\0Headers.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs?%header_values(this,name).length>0:%unknown_data();}\000\
040000D10append\0Headers.prototype\0function(name,value){%needs_arguments(arguments,2);%append_header(this,name,value);}\000\
040000^10set\0Headers.prototype\0function(name,value){%needs_arguments(arguments,2);%remove_header(this,name);%append_header(this,name,value);}\000\
040000810delete\0Headers.prototype\0function(name){%needs_arguments(arguments,1);%remove_header(this,name);}\000\
600000L10\0Headers.prototype\0entries keys values forEach @@iterator @@toStringTag get getSetCookie has append set delete \000\
060000`10()\0Response\0function(body=null,options=undefined){if(!new.target)%needs_new();%start_response(this,%body_of(body),options);}\000\
040000O40json\0Response\0function(value,options=undefined){%refuse_unless(options!==null,'Response.json');const text=JSON.stringify(value);if(%is_same(text,undefined))throw new TypeError(%unknown_text());return %start_response({__proto__:%builtin('Response.prototype')},{text,type:'application/json'},options,);}\000\
600000800\0Response\0() json \000\
040000:00@@toStringTag\0Response.prototype\0'Response'\000\
040000d00text\0Response.prototype\0function(){return %consume_body(this,(text)=>text);}\000\
040000010json\0Response.prototype\0function(){return %consume_body(this,(text)=>JSON.parse(text));}\000\
040000_20arrayBuffer\0Response.prototype\0function(){return %consume_body(this,(text)=>{if(text.includes('\\ufffd'))%refuse('the bytes of a body that may not be UTF-8');return new TextEncoder().encode(text).buffer;});}\000\
2D0000;10headers\0Response.prototype\0function(){return(this.%headers?\?=%received$common_response(this.%lines));}\000\
600000\\00\0Response.prototype\0@@toStringTag text json arrayBuffer headers \000\
060000\\10header_name\0%\0function(name){if(!%is_token(`${name}`))throw new TypeError(%unknown_text());return`${name}`.toLowerCase();}\000\
060000n10header_values\0%\0function(headers,name){const key=%header_name(name);return headers.%pairs.filter((pair)=>pair[0]===key).map((pair)=>pair[1]);}\000\
060000=30remove_header\0%\0function(headers,name){const key=%header_name(name);if(headers.%is_locked)throw new TypeError(%rule$in_node?'immutable':%unknown_text());headers.%pairs=%known_pairs(headers).filter((pair)=>pair[0]!==key);}\000\
060000a70append_header\0%\0function(headers,name,value){const key=%header_name(name),text=%is_unknown(%to_text(value))?%to_text(value):`${value}`.trim();if(!%is_field_text(text))throw new TypeError(%unknown_text());const earlier=headers.%pairs?%header_values(headers,key):[];const values=key==='set-cookie'||earlier.length===0?[...earlier,text]:[`${earlier[0]}${key==='cookie'&&%rule$in_node?';':','} ${text}`];%remove_header(headers,key);headers.%pairs=%sorted_pairs([...headers.%pairs,...values.map((each)=>[key,each])]);}\000\
060000F20received$common_response\0%\0function(lines){const headers=lines?new(%builtin('Headers'))(lines):{__proto__:%builtin('Headers.prototype')};headers.%is_locked=true;return headers;}\000\
060000560body_of\0%\0function(body){if(%is_same(body,null)||%is_same(body,undefined))return undefined;if(%is_text(body))return{text:%to_text(body),type:'text/plain;charset=UTF-8'};if(body instanceof %builtin('URLSearchParams'))return{text:`${body}`,type:'application/x-www-form-urlencoded;charset=UTF-8'};return %rule$in_node&&%is_buffer(body)?{text:body.toString(),bytes:body}:%refuse('a body of this kind');}\000\
060000g@0start_response\0%\0function(response,body,options){if(%rule$in_node&&!%rule$exact_streams)%refuse('new Response on this Node');const{status=200,statusText='',headers,}=%options(options,'Response','status','statusText','headers');if(status!==(status|0))%refuse('a status that is no integer');if(status<200||status>599)throw new RangeError(%unknown_text());if(body&&[204,205,304].includes(status))throw new TypeError(%unknown_text());response.%headers=new(%builtin('Headers'))(headers);if(body?.type&&!response.%headers.has('content-type'))response.%headers.set('content-type',body.type);let waiting=body&&%rule$second_undici?[]:undefined;const start=()=>{waiting.forEach((act)=>act());waiting=undefined;};if(waiting)queueMicrotask(start);response.%read=(done)=>{const read=()=>%locally(body?'read':'readNull',done,body?.text?\?'');if(%rule$in_browser)%refuse('reading a Response that a page has made, which browsers time differently');if(waiting)waiting.push(read);else read();};response.%has_no_body=!body;response.%is_made=true;return %describe$common_response(response,status,`${statusText}`,'');}\000\
060000G20describe$common_response\0%\0function(response,status,statusText,url){return %expose(response,{status,ok:status>=200&&status<300,url,statusText,redirected:false,bodyUsed:false,});}\000\
060000<50new_response\0%\0function({status,statusText=%unknown_text(),url,signal,lines,read,hasNoBody,isData,}){const response={__proto__:%builtin('Response.prototype'),%read:read,%signal:signal};response.%lines=lines;response.%is_streamed=!isData&&!hasNoBody;response.%has_no_body=hasNoBody;return %describe$common_response(response,status,statusText,url);}\000\
060000>>0consume_body\0%\0function(response,convert){return new Promise((resolve,reject)=>{if(response.bodyUsed)throw new TypeError(%unknown_text());if(!response.%has_no_body)%expose(response,{bodyUsed:true});const signal=response.%signal;let isAborted=signal?.%aborted;const abort=()=>{const isFollowed=%rule$in_browser?!isAborted:%rule$exact_streams&&response.%is_streamed;if(!isFollowed)%refuse('aborting this fetch after its response has arrived and before its body is read');if(isAborted&&%rule$second_undici)reject(new DOMException('The operation was aborted.','AbortError'));else if(%rule$in_node)%locally('abortRead',reject,signal.%reason);else reject(signal.%reason);isAborted=true;};if(isAborted)return abort();const stopWatching=signal&&%on_abort(signal,abort);response.%read((text,failure)=>{if(isAborted)return;stopWatching?.();try{if(failure)reject(failure);else resolve(convert(text));}catch(error){reject(error);}});});}\000\
460110000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
460210000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
460310000rule$second_undici\0%\0\000\
460020000rule$second_undici\0%\0\000\
460410000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
"};
}
