#pragma once

// Written by tools/embed/run from js/library/node/promised_timers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_promised_timers{9887637, 19, nullptr, nullptr,
R"js(000i00000m@0mP0000000000000000nG0000cS0;B00000006=0d10c20)js"
R"js(000000A00setTimeout)js" "\0" "node:timers/promises\0" R"js(%promised_timeout)js" "\0"
R"js(000000C00setImmediate)js" "\0" "node:timers/promises\0" R"js(%promised_immediate)js" "\0"
R"js(000000X90setInterval)js" "\0" "node:timers/promises\0" R"js(async function*(delay,value,options){const{signal,ref}=%timer_options(options,delay);if(signal?.%aborted)throw %abort_error(signal);let owed=0,wake;const rouse=(outcome)=>{wake?.(outcome());wake=undefined;};const interval=setInterval(()=>{++owed;rouse(%ignore);},delay);if(!ref)interval.unref();const stopWatching=signal&&%on_abort(signal,()=>{clearInterval(interval);rouse(()=>Promise.reject(%abort_error(signal)));});try{while(!signal?.%aborted){if(owed===0)await new Promise((resolve)=>(wake=resolve));for(;owed>0;--owed)yield value;}throw %abort_error(signal);}finally{clearInterval(interval);stopWatching?.();}})js" "\0"
R"js(000000>30scheduler)js" "\0" "node:timers/promises\0" R"js({%is_scheduler:true,wait(delay,options){return this.%is_scheduler?%promised_timeout(delay,undefined,options):%wrong_receiver();},yield(){return this.%is_scheduler?%promised_immediate():%wrong_receiver();},})js" "\0"
R"js(600000^00)js" "\0" "node:timers/promises\0" R"js(setTimeout setImmediate setInterval scheduler )js" "\0"
R"js(060000I50timer_options)js" "\0" "%\0" R"js(function(given,delay){const{signal,ref=true}=%node<14?{}:%options(given,'a promised timer','signal','ref');if(delay!==undefined&&typeof delay!=='number')%refuse('a promised timer whose delay is no number');if(given===null||typeof ref!=='boolean')%refuse('this form of the options of a promised timer');return{signal:%signal_option(signal),ref};})js" "\0"
R"js(060000T80promised_timer)js" "\0" "%\0" R"js(function(start,clear,value,{signal,ref}){if(signal?.%aborted)return Promise.reject(%abort_error(signal));let stopWatching;const timed=new Promise((resolve,reject)=>{const handle=start(()=>resolve(value));if(!ref)handle.unref();stopWatching=signal&&%on_abort(signal,()=>{clear(handle);reject(%abort_error(signal));});});if(!signal)return timed;if(%node<16)return timed.finally(stopWatching);class SafePromise extends Promise{}return new Promise((resolve,reject)=>new SafePromise((a,b)=>timed.then(a,b)).finally(stopWatching).then(resolve,reject),);})js" "\0"
R"js(060000I20promised_timeout)js" "\0" "%\0" R"js(function(delay,value,options){const start=(done)=>setTimeout(done,delay);return %promised_timer(start,clearTimeout,value,%timer_options(options,delay));})js" "\0"
R"js(060000[10promised_immediate)js" "\0" "%\0" R"js(function(value,options){return %promised_timer(setImmediate,clearImmediate,value,%timer_options(options));})js" "\0"};
}
