#pragma once

// Written by tools/embed/run from js/library/browser/browser_tasks.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function browser_browser_tasks_natives[] = {hosts::post_later, hosts::cancel_later, hosts::frame_time};
inline constexpr library_file browser_browser_tasks{5737182, 41, true, browser_browser_tasks_natives, nullptr,
"[P0hQ0000bW0KQ04Q0000FU0000000VL0k10J50cH0DR00003D0[D0000000000000000000000L90000000DP0000000000000MF0000`O03H0000000MZ0>B0\
040000d20requestAnimationFrame\0globalThis\0function(callback){%check_request(this,callback);const run=()=>callback(%frame_time());if(%page.heldFrames)return %hold_frame(run);return %frame_requests.push(%post('frame',run));}\000\
040000H30cancelAnimationFrame\0globalThis\0function(number){%needs_arguments(arguments,1);const task=%frame_requests[number-1];if(task!==undefined)%cancel_task(task);else if(%page.heldFrames)%page.heldFrames=%page.heldFrames.filter(([held])=>held!==+number);}\000\
040000980requestIdleCallback\0globalThis\0function(callback,options){%check_request(this,callback);%refuse_unless(%is_object(options?\?{}),'requestIdleCallback');const cancel=()=>{%cancel_request(request);%cancel_later(timer);};const run=(didTimeout)=>{cancel();%builtin('scheduler').%may_inherit=true;callback(%expose({__proto__:%builtin('IdleDeadline.prototype')},{didTimeout}));};const request=%await_request('idle',()=>run(false));const timer=options?.timeout===undefined?0:%post_later('idle',()=>run(true),options.timeout);return %idle_requests.push(cancel);}\000\
040000=10cancelIdleCallback\0globalThis\0function(number){%needs_arguments(arguments,1);%idle_requests[number-1]?.();}\000\
540000900scheduler\0globalThis\0scheduler\000\
600000L10\0globalThis\0requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback scheduler \000\
040000g00timeRemaining\0IdleDeadline.prototype\0function(){return this.didTimeout?0:%unknown_number();}\000\
600000>00\0IdleDeadline.prototype\0timeRemaining \000\
040000F30postTask\0scheduler\0function(callback,options){return new Promise((resolve,reject)=>{%check_receiver(this,scheduler);if(typeof callback!=='function')%check_function(callback);%post_prioritised(callback,options?\?{},resolve,reject);});}\000\
040000`20yield\0scheduler\0function(){if(this.%may_inherit)%refuse(\"scheduler.yield where it may inherit a task's priority or signal\");return new Promise((resolve)=>%post('continuation',()=>resolve()));}\000\
600000?00\0scheduler\0postTask yield \000\
060010000post_later\0%\0\000\
060020000cancel_later\0%\0\000\
060030000frame_time\0%\0\000\
060000200frame_requests\0%\0[]\000\
060000200idle_requests\0%\0[]\000\
060000[20hold_frame\0%\0function(run){const number=%frame_requests.push(undefined);%page.heldFrames.push([number,run]);if(%page.heldFrames.length===1&&!%either())%release_frames();return number;}\000\
060000120release_frames\0%\0function(){for(const[number,run]of %page.heldFrames?\?[])%frame_requests[number-1]=%post('frame',run);%page.heldFrames=undefined;}\000\
060000A20check_request\0%\0function(receiver,callback){if(receiver!==undefined)%check_receiver(receiver,%window);if(typeof callback!=='function')%check_function(callback);}\000\
0600003;0post_prioritised\0%\0function(callback,{priority='user-visible',signal,delay=0},resolve,reject){if(!['user-blocking','user-visible','background'].includes(priority)||!(delay>=0))%refuse('this priority or delay of scheduler.postTask');if(signal!==undefined&&%signal_option(signal).%aborted)return reject(signal.%reason);const run=()=>{if(priority!=='user-visible'||signal)scheduler.%may_inherit=true;let settle=resolve,outcome;try{outcome=callback();}catch(error){settle=reject;outcome=error;}%run_jobs();settle(outcome);};const timer=delay>=1?%post_later(priority,run,delay):0;const task=timer||%post(priority,run);if(signal)%on_abort(signal,()=>{if(timer)%cancel_later(timer);else %cancel_task(task);reject(signal.%reason);});}\000\
"};
}
