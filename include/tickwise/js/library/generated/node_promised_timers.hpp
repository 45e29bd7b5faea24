#pragma once

// Written by tools/embed/run from js/library/node/promised_timers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_promised_timers_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_promised_timers_rules[] = {&rules::takes_signals, &rules::timers_use_safe_finally};
inline constexpr library_file node_promised_timers{9887637, 27, true, node_promised_timers_natives, node_promised_timers_rules,
"000000000000000000000A10OI0BB0<20dR0000000dW0CX0N=0ZU0;30PC0000000bX0KY0000000000\
000000A00setTimeout\0node:timers/promises\0%promised_timeout\000\
000000C00setImmediate\0node:timers/promises\0%promised_immediate\000\
000000X90setInterval\0node:timers/promises\0async function*(delay,value,options){const{signal,ref}=%timer_options(options,delay);if(signal?.%aborted)throw %abort_error(signal);let owed=0,wake;const rouse=(outcome)=>{wake?.(outcome());wake=undefined;};const interval=setInterval(()=>{++owed;rouse(%ignore);},delay);if(!ref)interval.unref();const stopWatching=signal&&%on_abort(signal,()=>{clearInterval(interval);rouse(()=>Promise.reject(%abort_error(signal)));});try{while(!signal?.%aborted){if(owed===0)await new Promise((resolve)=>(wake=resolve));for(;owed>0;--owed)yield value;}throw %abort_error(signal);}finally{clearInterval(interval);stopWatching?.();}}\000\
000000;40scheduler\0node:timers/promises\0{%is_scheduler:true,get constructor(){return %refuse('the class of scheduler');},wait(delay,options){return this.%is_scheduler?%promised_timeout(delay,undefined,options):%wrong_receiver();},yield(){return this.%is_scheduler?%promised_immediate():%wrong_receiver();},}\000\
600000^00\0node:timers/promises\0setTimeout setImmediate setInterval scheduler \000\
060000U50timer_options\0%\0function(given,delay){const{signal,ref=true}=!%rule$takes_signals?{}:%options(given,'a promised timer','signal','ref');if(delay!==undefined&&typeof delay!=='number')%refuse('a promised timer whose delay is no number');if(given===null||typeof ref!=='boolean')%refuse('this form of the options of a promised timer');return{signal:%signal_option(signal),ref};}\000\
060000j80promised_timer\0%\0function(start,clear,value,{signal,ref}){if(signal?.%aborted)return Promise.reject(%abort_error(signal));let stopWatching;const timed=new Promise((resolve,reject)=>{const handle=start(()=>resolve(value));if(!ref)handle.unref();stopWatching=signal&&%on_abort(signal,()=>{clear(handle);reject(%abort_error(signal));});});if(!signal)return timed;if(!%rule$timers_use_safe_finally)return timed.finally(stopWatching);class SafePromise extends Promise{}return new Promise((resolve,reject)=>new SafePromise((a,b)=>timed.then(a,b)).finally(stopWatching).then(resolve,reject),);}\000\
060000I20promised_timeout\0%\0function(delay,value,options){const start=(done)=>setTimeout(done,delay);return %promised_timer(start,clearTimeout,value,%timer_options(options,delay));}\000\
060000[10promised_immediate\0%\0function(value,options){return %promised_timer(setImmediate,clearImmediate,value,%timer_options(options));}\000\
460110000rule$takes_signals\0%\0\000\
460020000rule$takes_signals\0%\0\000\
460210000rule$timers_use_safe_finally\0%\0\000\
460020000rule$timers_use_safe_finally\0%\0\000\
"};
}
