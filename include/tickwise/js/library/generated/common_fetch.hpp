#pragma once

// Written by tools/embed/run from js/library/common/fetch.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_fetch_natives[] = {hosts::load_fetch, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* common_fetch_rules[] = {&rules::in_node, &rules::in_browser, &rules::first_undici, &rules::second_undici, &rules::fetch_resists_stopping};
inline constexpr library_file common_fetch{3932212, 51, true, common_fetch_natives, common_fetch_rules,
"0000002E0000Q414W0m41I51g51000000000000000kN0HF0XR0_31eE0841000NE0000000000EZ0000000I20000000000000000F^0000000:M0hi0000000KK0000000C71k71E61d61S81000kG0\
040000>B0fetch\0globalThis\0function(resource,given){if(%rule$in_node)%load_undici();if(!%is_unknown(resource)&&resource?.%options)return fetch(resource.%url,%sending(resource,given));const options=%options(given,'fetch','signal','method','headers','body','cache','credentials','redirect',);if(!%is_among(options.redirect?\?'follow','follow manual'))%refuse('this option redirect of fetch');const url=%to_text(resource),source=%signal_option(options.signal?\?undefined);const signal=source&&%rule$in_browser?%dependent_signal([source]):source;const{method='GET',body}=options;if(method!=='PATCH'&&!%is_among(method.toUpperCase(),'GET HEAD POST PUT DELETE OPTIONS'))%refuse(`the method ${method} of fetch`);if(!%is_same(body,undefined)&&%is_among(method.toUpperCase(),'GET HEAD'))%refuse('a GET request with a body');return new Promise((resolve,reject)=>{if(%rule$in_browser&&this!==undefined)%check_receiver(this,%window);let isAborted=false;const abort=()=>{isAborted=true;%locally('fail',()=>reject(signal.%reason));};if(signal?.%aborted)return abort();if(signal)%on_fetch_abort(signal,abort);%start_fetch(url,options,signal,signal?(response)=>isAborted||resolve(response):resolve,reject,);});}\000\
600000600\0globalThis\0fetch \000\
060010000load_fetch\0%\0\000\
060000@00undici\0%\0{isLoaded:false}\000\
060000;10load_undici\0%\0function(){if(%undici.isLoaded)return;%undici.isLoaded=true;%load_fetch();}\000\
060000830undici_jobs\0%\0%rule$first_undici?{fail:2,fetch:5,read:12,readNothing:12}:%rule$second_undici?{fail:1,fetch:4,read:6,readNothing:6,readNull:2,abortRead:5}:{fail:1,fetch:3,read:2,readNothing:1,readNull:0,abortRead:1}\000\
060000D10on_fetch_abort\0%\0function(signal,act){return %on_abort(signal,act,()=>%rule$fetch_resists_stopping);}\000\
060000J10after_jobs\0%\0function(count,act){if(count===0)act();else queueMicrotask(()=>%after_jobs(count-1,act));}\000\
060000I30locally\0%\0function(step,act,given){if(%rule$in_node)return %after_jobs(%undici_jobs[step]?\?%refuse('reading this body on this Node'),()=>act(given));if(step==='fail')act(given);else %await_request('local',act,undefined,given);}\000\
060000340text_of_data\0%\0function(address){const[type,body]=%cut(%cut(address,'#')[0],',');if(!body||type.endsWith(';base64'))%refuse('a data: URL in base64, or without a comma');try{return decodeURIComponent(body.slice(1));}catch{%refuse('a data: URL whose escapes are not UTF-8');}}\000\
060000h20check_scheme\0%\0function(address,protocol=%split_url(address).protocol){if(protocol?!['http:','https:'].includes(protocol):%cut(address,'/')[0].includes(':'))%refuse('fetching a URL of this scheme');}\000\
060000Z30fetch_data\0%\0function(address,signal,resolve){const[url]=%cut(address,'#'),text=%text_of_data(url);const read=(done)=>%locally(text?'read':'readNothing',done,text);%locally('fetch',resolve,%new_response({status:200,url,signal,read,isData:true}));}\000\
0600006;0fetch_elsewhere\0%\0function(url,signal,resolve,reject){if(%rule$in_node&&%servers.length>0)%start_idle_timers();%assume_answer(%shown(url),', with unknown contents');const read=(done)=>{const deliver=()=>done(%unknown_text());if(!%rule$in_node)%await_request('network',deliver);else if(%has_come_or_await(deliver))queueMicrotask(()=>%tick(deliver));};const fault=%next_fault();const outcome=fault==='error'?new TypeError(%rule$in_node?'fetch failed':%unknown_text(),%rule$in_node?{cause:%unknown_data()}:{},):%new_response({status:fault?\?200,url:%unknown_text(),signal,read});const request=%await_request('network',fault==='error'?reject:resolve,undefined,outcome);if(signal)%on_fetch_abort(signal,()=>%cancel_request(request));}\000\
060000O90start_fetch\0%\0function(url,options,signal,resolve,reject){const shown=%shown(url),{protocol,hostname,port}=%split_url(shown);if(shown.startsWith('data:')&&options.method?.toUpperCase()==='HEAD')%refuse('HEAD of a data: URL');if(shown.startsWith('data:'))return %fetch_data(%to_string(url),signal,resolve);%check_scheme(shown,protocol);if(%rule$in_node&&!protocol&&!%is_unknown(url))return %locally('fail',reject,new TypeError(`Failed to parse URL from ${url}`));if(%rule$in_browser||!protocol||!%find_server(hostname,port))return %fetch_elsewhere(url,signal,resolve,reject);%fetch_own(url,options,signal,resolve,reject);}\000\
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
