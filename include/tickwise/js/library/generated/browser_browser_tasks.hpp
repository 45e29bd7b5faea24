#pragma once

// Written by tools/embed/run from js/library/browser/browser_tasks.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function browser_browser_tasks_natives[] = {hosts::post_later, hosts::cancel_later, hosts::frame_time};
inline constexpr library_file browser_browser_tasks{5737182, 37, true, browser_browser_tasks_natives, nullptr,
R"js(WC01B0000000000000000000oL0000000000000000?@0000GD0@>0LM0000000W?0000000L60DK0hK0:H0XL0000D40000SP0?L0000_10hM0)js"
R"js(040000j10requestAnimationFrame)js" "\0" "globalThis\0" R"js(function(callback){%check_request(this,callback);return %frame_requests.push(%post('frame',()=>callback(%frame_time())));})js" "\0"
R"js(040000N10cancelAnimationFrame)js" "\0" "globalThis\0" R"js(function(number){const task=%frame_requests[number-1];if(task!==undefined)%cancel_task(task);})js" "\0"
R"js(040000;70requestIdleCallback)js" "\0" "globalThis\0" R"js(function(callback,options){%check_request(this,callback);const cancel=()=>{%cancel_request(request);%cancel_later(timer);};const run=(didTimeout)=>{cancel();%builtin('scheduler').%may_inherit=true;callback(%expose({__proto__:%builtin('IdleDeadline.prototype')},{didTimeout}));};const request=%await_request('idle',()=>run(false));const timer=options?.timeout===undefined?0:%post_later('idle',()=>run(true),options.timeout);return %idle_requests.push(cancel);})js" "\0"
R"js(040000_00cancelIdleCallback)js" "\0" "globalThis\0" R"js(function(number){%idle_requests[number-1]?.();})js" "\0"
R"js(540000900scheduler)js" "\0" "globalThis\0" R"js(scheduler)js" "\0"
R"js(600000L10)js" "\0" "globalThis\0" R"js(requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback scheduler )js" "\0"
R"js(040000g00timeRemaining)js" "\0" "IdleDeadline.prototype\0" R"js(function(){return this.didTimeout?0:%unknown_number();})js" "\0"
R"js(600000>00)js" "\0" "IdleDeadline.prototype\0" R"js(timeRemaining )js" "\0"
R"js(040000F30postTask)js" "\0" "scheduler\0" R"js(function(callback,options){return new Promise((resolve,reject)=>{%check_receiver(this,scheduler);if(typeof callback!=='function')%check_function(callback);%post_prioritised(callback,options??{},resolve,reject);});})js" "\0"
R"js(040000`20yield)js" "\0" "scheduler\0" R"js(function(){if(this.%may_inherit)%refuse("scheduler.yield where it may inherit a task's priority or signal");return new Promise((resolve)=>%post('continuation',()=>resolve()));})js" "\0"
R"js(600000?00)js" "\0" "scheduler\0" R"js(postTask yield )js" "\0"
R"js(060010000post_later)js" "\0" "%\0"  "\0"
R"js(060020000cancel_later)js" "\0" "%\0"  "\0"
R"js(060030000frame_time)js" "\0" "%\0"  "\0"
R"js(060000200frame_requests)js" "\0" "%\0" R"js([])js" "\0"
R"js(060000200idle_requests)js" "\0" "%\0" R"js([])js" "\0"
R"js(060000A20check_request)js" "\0" "%\0" R"js(function(receiver,callback){if(receiver!==undefined)%check_receiver(receiver,%window);if(typeof callback!=='function')%check_function(callback);})js" "\0"
R"js(0600003;0post_prioritised)js" "\0" "%\0" R"js(function(callback,{priority='user-visible',signal,delay=0},resolve,reject){if(!['user-blocking','user-visible','background'].includes(priority)||!(delay>=0))%refuse('this priority or delay of scheduler.postTask');if(signal!==undefined&&%signal_option(signal).%aborted)return reject(signal.%reason);const run=()=>{if(priority!=='user-visible'||signal)scheduler.%may_inherit=true;let settle=resolve,outcome;try{outcome=callback();}catch(error){settle=reject;outcome=error;}%run_jobs();settle(outcome);};const timer=delay>=1?%post_later(priority,run,delay):0;const task=timer||%post(priority,run);if(signal)%on_abort(signal,()=>{if(timer)%cancel_later(timer);else %cancel_task(task);reject(signal.%reason);});})js" "\0"};
}
