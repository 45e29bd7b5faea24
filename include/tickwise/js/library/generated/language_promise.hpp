#pragma once

// Written by tools/embed/run from js/library/language/promise.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_promise_natives[] = {promise_constructor, promise_resolve, promise_reject, promise_then, promise_catch, perform_then, perform_await, species_of_promise, new_join, expect_input, arrive, module_awaits, module_failed, module_failure_jobs, rejection_line, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_promise_rules[] = {&rules::module_throw_is_a_rejection};
inline constexpr library_file language_promise{1460191, 77, false, language_promise_natives, language_promise_rules,
"oG0000U608Q0bi0F40_400l0U31000TQ0000000l30UN0Vk0531041UP0]410000007P0[_0000000bM0Jl00000000000000004B0\\X0000000oX0000000T900000R0000000000000000nW0Je00000000000004o0000fP0000000000SO0000000000000CX04=0000W30o@0MG0_D0000000000SE0lF0\
061010000()\0Promise\0\000\
061020000resolve\0Promise\0\000\
061030000reject\0Promise\0\000\
060000P10all\0Promise\0function(items){return %combine(this,items,(promise,keep,{reject})=>promise.then(keep,reject));}\000\
040000R20allSettled\0Promise\0function(items){return %combine(this,items,(promise,keep)=>promise.then((value)=>keep({status:'fulfilled',value}),(reason)=>keep({status:'rejected',reason}),),);}\000\
040000:30any\0Promise\0function(items){return %combine(this,items,(promise,keep,{resolve})=>promise.then(resolve,keep),(errors,{reject})=>reject(new AggregateError(errors,%v8?'All promises were rejected':%unknown_text())),);}\000\
060000T30race\0Promise\0function(items){const{promise,resolve,reject}=%capability(this);try{const adopt=%callable(this.resolve);for(const item of %iterable(items))%call(adopt,this,item).then(resolve,reject);}catch(error){reject(error);}return promise;}\000\
040000U00withResolvers\0Promise\0function(){return %capability(this);}\000\
040000E20try\0Promise\0function(action,...given){const{promise,resolve,reject}=%capability(this);try{resolve(action(...given));}catch(error){reject(error);}return promise;}\000\
260000H00@@species\0Promise\0function(){return this;}\000\
600000610\0Promise\0() resolve reject all allSettled any race withResolvers try @@species \000\
062040000then\0Promise.prototype\0\000\
061050000catch\0Promise.prototype\0\000\
060000?50finally\0Promise.prototype\0function(action){const type=%promise_species(%reflected(this))?\?Promise;if(!%is_constructor(type))%wrong_receiver();if(typeof action!=='function')return this.then(action,action);return this.then((value)=>%call(%promise_resolve,type,action()).then(()=>value),(reason)=>%call(%promise_resolve,type,action()).then(()=>{throw reason;}),);}\000\
060000900@@toStringTag\0Promise.prototype\0'Promise'\000\
600000Q00\0Promise.prototype\0then catch finally @@toStringTag \000\
560000700Promise\0globalThis\0Promise\000\
600000800\0globalThis\0Promise \000\
060060000then\0%\0\000\
060070000await\0%\0\000\
060020000promise_resolve\0%\0\000\
060080000promise_species\0%\0\000\
060000W50capability\0%\0function(type){if(!%is_constructor(type))%misuse('A promise can only be made by a constructor');let resolve,reject;const promise=new type((onValue,onReason)=>{if(resolve!==undefined||reject!==undefined)%misuse('Promise executor has already been invoked');resolve=onValue;reject=onReason;});return{promise,resolve:%callable(resolve),reject:%callable(reject)};}\000\
060090000new_join\0%\0\000\
0600:0000expect_input\0%\0\000\
0600;0000arrive\0%\0\000\
060000H60combine\0%\0function(type,items,watch,finish){const outcome=%capability(type),join=%new_join(finish?(results)=>finish(results,outcome):outcome.resolve);try{const adopt=%callable(type.resolve);for(const item of %iterable(items)){const index=%expect_input(join);watch(%call(adopt,type,item),(result)=>void %arrive(join,index,result),outcome);}%arrive(join);}catch(error){(0,outcome.reject)(error);}return outcome.promise;}\000\
060000E50subclass_then\0%\0function(type,onValue,onReason){const{promise,resolve,reject}=%capability(type);const through=(handler,otherwise)=>(result)=>{if(typeof handler!=='function')return otherwise(result);try{result=handler(result);}catch(error){return reject(error);}resolve(result);};%then(this,through(onValue,resolve),through(onReason,reject));return promise;}\000\
060000k30subclass_resolve\0%\0function(value){if(!%is_object(this))throw %engine_error('TypeError','PromiseResolve called on non-object');if(%class_of(value)==='promise'&&value.constructor===this)return value;const{promise,resolve}=%capability(this);resolve(value);return promise;}\000\
060000H10subclass_reject\0%\0function(reason){const{promise,reject}=%capability(this);reject(reason);return promise;}\000\
0600<0000module_awaits\0%\0\000\
0600=0000module_failed\0%\0\000\
060000A20await_module\0%\0function(body){%module_awaits(true);const done=body();%then(done,()=>%module_awaits(false),(error)=>%fail_module(error,%rejection_line(done)),);}\000\
060000Y30fail_module\0%\0function(error,line,jobs=%module_failure_jobs){if(jobs===0&&%rule$module_throw_is_a_rejection)%process.%is_module_failing=true;if(jobs===0)%module_failed(error,line);else %then(Promise.resolve(),()=>%fail_module(error,line,jobs-1));}\000\
4600>0000module_failure_jobs\0%\0\000\
0600?0000rejection_line\0%\0\000\
4601@0000rule$module_throw_is_a_rejection\0%\0\000\
4600A0000rule$module_throw_is_a_rejection\0%\0\000\
"};
}
