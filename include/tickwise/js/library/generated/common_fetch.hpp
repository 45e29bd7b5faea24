#pragma once

// Written by tools/embed/run from js/library/common/fetch.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_fetch_natives[] = {hosts::load_fetch, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* common_fetch_rules[] = {&rules::in_node, &rules::in_browser, &rules::first_undici, &rules::second_undici, &rules::fetch_resists_stopping};
inline constexpr library_file common_fetch{3932212, 83, true, common_fetch_natives, common_fetch_rules,
"000000000000BV1^V1>H05X0000000000SC0SJ03M0fY0VG0Dh0000000000000000000000=L0Oa0[I0000bM0^D0000RQ0h\\0L016X1UX19D0PU1iU1000000iQ0000TS0d@1000000000000000000000FV04F0000000:W1XW1000000000i30JK0000000000cH0LR0:M1;Q0000000000000000RO00004Y1\\Y1DZ10005P0000\
040000?\?0fetch\0globalThis\0function(resource,given){if(%rule$in_node&&!%undici.isLoaded)%load_undici();const options=%options(given,'fetch','signal','method','headers','body','cache','credentials');const url=%to_text(resource),source=%signal_option(options.signal?\?undefined);const signal=source&&%rule$in_browser?%dependent_signal([source]):source;const{method='GET',body}=options;if(method!=='PATCH'&&!%is_among(method.toUpperCase(),'GET HEAD POST PUT DELETE OPTIONS'))%refuse(`the method ${method} of fetch`);if(!%is_same(body,undefined)&&%is_among(method.toUpperCase(),'GET HEAD'))%refuse('a GET request with a body');return new Promise((resolve,reject)=>{if(%rule$in_browser&&this!==undefined)%check_receiver(this,%window);let isAborted=false;const abort=()=>{isAborted=true;%locally('fail',()=>reject(signal.%reason));};if(signal?.%aborted)return abort();if(signal)%on_fetch_abort(signal,abort);%start_fetch(url,options,signal,signal?(response)=>isAborted||resolve(response):resolve,reject,);});}\000\
540000800Response\0globalThis\0Response\000\
600000?00\0globalThis\0fetch Response \000\
040000d00text\0Response.prototype\0function(){return %consume_body(this,(text)=>text);}\000\
040000010json\0Response.prototype\0function(){return %consume_body(this,(text)=>JSON.parse(text));}\000\
600000:00\0Response.prototype\0text json \000\
060000500accept\0%fetch_headers\0'*/*'\000\
060000?00accept-encoding\0%fetch_headers\0%unknown_data()\000\
060000?00accept-language\0%fetch_headers\0%unknown_data()\000\
060000?00sec-fetch-mode\0%fetch_headers\0%unknown_data()\000\
060000?00user-agent\0%fetch_headers\0%unknown_data()\000\
060000?00cache-control\0%fetch_headers\0%unknown_data()\000\
060000?00pragma\0%fetch_headers\0%unknown_data()\000\
660000F10\0%fetch_headers\0accept accept-encoding accept-language sec-fetch-mode user-agent cache-control pragma \000\
560000800^\0%fetch_headers\0%headers\000\
060000`00()\0Response\0function(){%refuse('calling this constructor');}\000\
600000300\0Response\0() \000\
060010000load_fetch\0%\0\000\
060000@00undici\0%\0{isLoaded:false}\000\
060000`00load_undici\0%\0function(){%undici.isLoaded=true;%load_fetch();}\000\
060000J20undici_jobs\0%\0%rule$first_undici?{fail:2,fetch:5,read:12,readNothing:12}:%rule$second_undici?{fail:1,fetch:4,read:6,readNothing:6}:{fail:1,fetch:3,read:2,readNothing:1}\000\
060000D10on_fetch_abort\0%\0function(signal,act){return %on_abort(signal,act,()=>%rule$fetch_resists_stopping);}\000\
060000J10after_jobs\0%\0function(count,act){if(count===0)act();else queueMicrotask(()=>%after_jobs(count-1,act));}\000\
060000^20locally\0%\0function(step,act,given){if(%rule$in_node)return %after_jobs(%undici_jobs[step],()=>act(given));if(step==='fail')act(given);else %await_request('local',act,undefined,given);}\000\
060000>40new_response\0%\0function(status,url,signal,read){const ok=%is_unknown(status)?%unknown_data():status>=200&&status<300;const response={__proto__:%builtin('Response.prototype'),%read:read,%signal:signal};return %expose(response,{status,ok,url,statusText:%unknown_text(),bodyUsed:false});}\000\
060000N60fetch_data\0%\0function(address,signal,resolve){const[url]=%cut(address,'#'),[type,body]=%cut(url,',');if(!body||type.endsWith(';base64'))%refuse('a data: URL in base64, or without a comma');let text;try{text=decodeURIComponent(body.slice(1));}catch{%refuse('a data: URL whose escapes are not UTF-8');}const read=(done)=>%locally(text?'read':'readNothing',done,text);%locally('fetch',resolve,%new_response(200,url,signal,read));}\000\
060000\\70fetch_elsewhere\0%\0function(url,signal,resolve){%assume(`${%shown(url)} answers; its status and contents are unknown`);const read=(done)=>{const deliver=()=>done(%unknown_text());if(!%rule$in_node)%await_request('network',deliver);else if(%has_come_or_await(deliver))queueMicrotask(()=>%tick(deliver));};const response=%new_response(%unknown_number(),%unknown_text(),signal,read);const request=%await_request('network',resolve,undefined,response);if(signal)%on_fetch_abort(signal,()=>%cancel_request(request));}\000\
0600002@0fetch_own\0%\0function(url,{method='GET',headers,body},signal,resolve,reject){const{hostname,port,pathname,search}=%split_url(%shown(url));if(!%is_plain_target(pathname,search)||pathname.includes('/.'))%refuse('fetching a URL that needs escaping or other repair');let text='',isWhole=false,reader;const read=(done)=>(isWhole?queueMicrotask(()=>%tick(()=>done(text))):(reader=done));const send=%http_exchange(hostname,port,{keepsAlive:true,connected:%ignore,fail:(cause)=>reject(new TypeError('fetch failed',{cause})),receive(part){if(part.head&&[301,302,303,307,308].includes(part.head.statusCode))%refuse('a redirect');if(part.head)resolve(%new_response(part.head.statusCode,url,signal,read));else if('text'in part)text+=part.text;else isWhole=true;if(isWhole)reader?.(text);},});const sent=%header_map(headers,'%fetch_headers');if(typeof body==='string')sent['content-type']?\?='text/plain;charset=UTF-8';send({head:{method:method.toUpperCase(),url:pathname+search,headers:sent}});if(body!==undefined)send({text:%text_of(body)});send({});}\000\
060000n;0start_fetch\0%\0function(url,options,signal,resolve,reject){const shown=%shown(url),{protocol,hostname,port}=%split_url(shown);if(shown.startsWith('data:')&&options.method?.toUpperCase()==='HEAD')%refuse('HEAD of a data: URL');if(shown.startsWith('data:'))return %fetch_data(%to_string(url),signal,resolve);if(protocol?!['http:','https:'].includes(protocol):%cut(shown,'/')[0].includes(':'))%refuse('fetching a URL of this scheme');if(%rule$in_node&&!protocol&&!%is_unknown(url))return %locally('fail',reject,new TypeError(`Failed to parse URL from ${url}`));if(%rule$in_browser||!protocol||!%find_server(hostname,port))return %fetch_elsewhere(url,signal,resolve);if(signal)%refuse(\"a signal in a fetch from the program's own server\");%fetch_own(url,options,signal,resolve,reject);}\000\
060000m70consume_body\0%\0function(response,convert){return new Promise((resolve,reject)=>{if(response.bodyUsed)throw new TypeError(%unknown_text());%expose(response,{bodyUsed:true});const signal=response.%signal;const refuse=()=>%refuse('aborting a fetch whose response has arrived before its body is read');if(signal?.%aborted)refuse();const stopWatching=signal&&%on_abort(signal,%rule$in_node?refuse:()=>reject(signal.%reason));response.%read((text)=>{stopWatching?.();try{resolve(convert(text));}catch(error){reject(error);}});});}\000\
460120000rule$in_node\0%\0\000\
460030000rule$in_node\0%\0\000\
460220000rule$in_browser\0%\0\000\
460030000rule$in_browser\0%\0\000\
460320000rule$first_undici\0%\0\000\
460030000rule$first_undici\0%\0\000\
460420000rule$second_undici\0%\0\000\
460030000rule$second_undici\0%\0\000\
4>0540000rule$fetch_resists_stopping\0%\0\000\
460520000rule$fetch_resists_stopping\0%\0\000\
460030000rule$fetch_resists_stopping\0%\0\000\
"};
}
