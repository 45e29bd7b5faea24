#pragma once

// Written by tools/embed/run from js/library/common/fetch.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_fetch_natives[] = {hosts::load_fetch, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* common_fetch_rules[] = {&rules::in_node, &rules::in_browser, &rules::first_undici, &rules::second_undici, &rules::fetch_resists_stopping};
inline constexpr library_file common_fetch{3932212, 83, true, common_fetch_natives, common_fetch_rules,
R"js(000000000000mU1IV1>H05X0000000000SC0SJ03M0fY0VG0Dh0000000000000000000000=L0Oa0[I0000bM0^D0000RQ0h\0701aW1@X19D0;U1TU1000000iQ0000TS0O@1000000000000000000000FV04F0000000eV1CW1000000000i30JK0000000000cH0LR0eL1;Q0000000000000000RO0000_X1GY1oY10005P0000)js"
R"js(040000??0fetch)js" "\0" "globalThis\0" R"js(function(resource,given){if(%rule$in_node&&!%undici.isLoaded)%load_undici();const options=%options(given,'fetch','signal','method','headers','body','cache','credentials');const url=%to_text(resource),source=%signal_option(options.signal??undefined);const signal=source&&%rule$in_browser?%dependent_signal([source]):source;const{method='GET',body}=options;if(method!=='PATCH'&&!%is_among(method.toUpperCase(),'GET HEAD POST PUT DELETE OPTIONS'))%refuse(`the method ${method} of fetch`);if(!%is_same(body,undefined)&&%is_among(method.toUpperCase(),'GET HEAD'))%refuse('a GET request with a body');return new Promise((resolve,reject)=>{if(%rule$in_browser&&this!==undefined)%check_receiver(this,%window);let isAborted=false;const abort=()=>{isAborted=true;%locally('fail',()=>reject(signal.%reason));};if(signal?.%aborted)return abort();if(signal)%on_fetch_abort(signal,abort);%start_fetch(url,options,signal,signal?(response)=>isAborted||resolve(response):resolve,reject,);});})js" "\0"
R"js(540000800Response)js" "\0" "globalThis\0" R"js(Response)js" "\0"
R"js(600000?00)js" "\0" "globalThis\0" R"js(fetch Response )js" "\0"
R"js(040000d00text)js" "\0" "Response.prototype\0" R"js(function(){return %consume_body(this,(text)=>text);})js" "\0"
R"js(040000010json)js" "\0" "Response.prototype\0" R"js(function(){return %consume_body(this,(text)=>JSON.parse(text));})js" "\0"
R"js(600000:00)js" "\0" "Response.prototype\0" R"js(text json )js" "\0"
R"js(060000500accept)js" "\0" "%fetch_headers\0" R"js('*/*')js" "\0"
R"js(060000?00accept-encoding)js" "\0" "%fetch_headers\0" R"js(%unknown_data())js" "\0"
R"js(060000?00accept-language)js" "\0" "%fetch_headers\0" R"js(%unknown_data())js" "\0"
R"js(060000?00sec-fetch-mode)js" "\0" "%fetch_headers\0" R"js(%unknown_data())js" "\0"
R"js(060000?00user-agent)js" "\0" "%fetch_headers\0" R"js(%unknown_data())js" "\0"
R"js(060000?00cache-control)js" "\0" "%fetch_headers\0" R"js(%unknown_data())js" "\0"
R"js(060000?00pragma)js" "\0" "%fetch_headers\0" R"js(%unknown_data())js" "\0"
R"js(660000F10)js" "\0" "%fetch_headers\0" R"js(accept accept-encoding accept-language sec-fetch-mode user-agent cache-control pragma )js" "\0"
R"js(560000800^)js" "\0" "%fetch_headers\0" R"js(%headers)js" "\0"
R"js(060000`00())js" "\0" "Response\0" R"js(function(){%refuse('calling this constructor');})js" "\0"
R"js(600000300)js" "\0" "Response\0" R"js(() )js" "\0"
R"js(060010000load_fetch)js" "\0" "%\0"  "\0"
R"js(060000@00undici)js" "\0" "%\0" R"js({isLoaded:false})js" "\0"
R"js(060000`00load_undici)js" "\0" "%\0" R"js(function(){%undici.isLoaded=true;%load_fetch();})js" "\0"
R"js(060000J20undici_jobs)js" "\0" "%\0" R"js(%rule$first_undici?{fail:2,fetch:5,read:12,readNothing:12}:%rule$second_undici?{fail:1,fetch:4,read:6,readNothing:6}:{fail:1,fetch:3,read:2,readNothing:1})js" "\0"
R"js(060000D10on_fetch_abort)js" "\0" "%\0" R"js(function(signal,act){return %on_abort(signal,act,()=>%rule$fetch_resists_stopping);})js" "\0"
R"js(060000J10after_jobs)js" "\0" "%\0" R"js(function(count,act){if(count===0)act();else queueMicrotask(()=>%after_jobs(count-1,act));})js" "\0"
R"js(060000^20locally)js" "\0" "%\0" R"js(function(step,act,given){if(%rule$in_node)return %after_jobs(%undici_jobs[step],()=>act(given));if(step==='fail')act(given);else %await_request('local',act,undefined,given);})js" "\0"
R"js(060000>40new_response)js" "\0" "%\0" R"js(function(status,url,signal,read){const ok=%is_unknown(status)?%unknown_data():status>=200&&status<300;const response={__proto__:%builtin('Response.prototype'),%read:read,%signal:signal};return %expose(response,{status,ok,url,statusText:%unknown_text(),bodyUsed:false});})js" "\0"
R"js(060000N60fetch_data)js" "\0" "%\0" R"js(function(address,signal,resolve){const[url]=%cut(address,'#'),[type,body]=%cut(url,',');if(!body||type.endsWith(';base64'))%refuse('a data: URL in base64, or without a comma');let text;try{text=decodeURIComponent(body.slice(1));}catch{%refuse('a data: URL whose escapes are not UTF-8');}const read=(done)=>%locally(text?'read':'readNothing',done,text);%locally('fetch',resolve,%new_response(200,url,signal,read));})js" "\0"
R"js(060000G70fetch_elsewhere)js" "\0" "%\0" R"js(function(url,signal,resolve){%assume(`${%shown(url)} answers; its status and contents are unknown`);const read=(done)=>{const deliver=()=>done(%unknown_text());if(%rule$in_node&&%either())queueMicrotask(()=>%tick(deliver));else %await_request('network',deliver);};const response=%new_response(%unknown_number(),%unknown_text(),signal,read);const request=%await_request('network',resolve,undefined,response);if(signal)%on_fetch_abort(signal,()=>%cancel_request(request));})js" "\0"
R"js(0600002@0fetch_own)js" "\0" "%\0" R"js(function(url,{method='GET',headers,body},signal,resolve,reject){const{hostname,port,pathname,search}=%split_url(%shown(url));if(!%is_plain_target(pathname,search)||pathname.includes('/.'))%refuse('fetching a URL that needs escaping or other repair');let text='',isWhole=false,reader;const read=(done)=>(isWhole?queueMicrotask(()=>%tick(()=>done(text))):(reader=done));const send=%http_exchange(hostname,port,{keepsAlive:true,connected:%ignore,fail:(cause)=>reject(new TypeError('fetch failed',{cause})),receive(part){if(part.head&&[301,302,303,307,308].includes(part.head.statusCode))%refuse('a redirect');if(part.head)resolve(%new_response(part.head.statusCode,url,signal,read));else if('text'in part)text+=part.text;else isWhole=true;if(isWhole)reader?.(text);},});const sent=%header_map(headers,'%fetch_headers');if(typeof body==='string')sent['content-type']??='text/plain;charset=UTF-8';send({head:{method:method.toUpperCase(),url:pathname+search,headers:sent}});if(body!==undefined)send({text:%text_of(body)});send({});})js" "\0"
R"js(060000n;0start_fetch)js" "\0" "%\0" R"js(function(url,options,signal,resolve,reject){const shown=%shown(url),{protocol,hostname,port}=%split_url(shown);if(shown.startsWith('data:')&&options.method?.toUpperCase()==='HEAD')%refuse('HEAD of a data: URL');if(shown.startsWith('data:'))return %fetch_data(%to_string(url),signal,resolve);if(protocol?!['http:','https:'].includes(protocol):%cut(shown,'/')[0].includes(':'))%refuse('fetching a URL of this scheme');if(%rule$in_node&&!protocol&&!%is_unknown(url))return %locally('fail',reject,new TypeError(`Failed to parse URL from ${url}`));if(%rule$in_browser||!protocol||!%find_server(hostname,port))return %fetch_elsewhere(url,signal,resolve);if(signal)%refuse("a signal in a fetch from the program's own server");%fetch_own(url,options,signal,resolve,reject);})js" "\0"
R"js(060000m70consume_body)js" "\0" "%\0" R"js(function(response,convert){return new Promise((resolve,reject)=>{if(response.bodyUsed)throw new TypeError(%unknown_text());%expose(response,{bodyUsed:true});const signal=response.%signal;const refuse=()=>%refuse('aborting a fetch whose response has arrived before its body is read');if(signal?.%aborted)refuse();const stopWatching=signal&&%on_abort(signal,%rule$in_node?refuse:()=>reject(signal.%reason));response.%read((text)=>{stopWatching?.();try{resolve(convert(text));}catch(error){reject(error);}});});})js" "\0"
R"js(460120000rule$in_node)js" "\0" "%\0"  "\0"
R"js(460030000rule$in_node)js" "\0" "%\0"  "\0"
R"js(460220000rule$in_browser)js" "\0" "%\0"  "\0"
R"js(460030000rule$in_browser)js" "\0" "%\0"  "\0"
R"js(460320000rule$first_undici)js" "\0" "%\0"  "\0"
R"js(460030000rule$first_undici)js" "\0" "%\0"  "\0"
R"js(460420000rule$second_undici)js" "\0" "%\0"  "\0"
R"js(460030000rule$second_undici)js" "\0" "%\0"  "\0"
R"js(4>0540000rule$fetch_resists_stopping)js" "\0" "%\0"  "\0"
R"js(460520000rule$fetch_resists_stopping)js" "\0" "%\0"  "\0"
R"js(460030000rule$fetch_resists_stopping)js" "\0" "%\0"  "\0"};
}
