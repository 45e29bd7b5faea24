#pragma once

// Written by tools/embed/run from js/library/language/promise.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_promise_natives[] = {promise_constructor, promise_resolve, promise_reject, promise_then, promise_catch, perform_then, perform_await, species_of_promise, new_join, expect_input, arrive, module_awaits, module_failed, module_failure_jobs, rejection_line, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_promise_rules[] = {&rules::module_throw_is_a_rejection};
inline constexpr library_file language_promise{1460191, 77, false, language_promise_natives, language_promise_rules,
R"js(000_40BG0mP0oU0Q11>21ki0V01000000000000000[V0000d@0W30TD0RO00000005P00000000007i0000000<]0000611000l30U60dG0000000000HE0000000000000000aF0cO0000000kb04O0000000000T90iA0PN0000Qi0000000000000000QP0_L0RM0ZU0HV0Cg04=0000000000F40Ul0000)js"
R"js(061010000())js" "\0" "Promise\0"  "\0"
R"js(061020000resolve)js" "\0" "Promise\0"  "\0"
R"js(061030000reject)js" "\0" "Promise\0"  "\0"
R"js(060000P10all)js" "\0" "Promise\0" R"js(function(items){return %combine(this,items,(promise,keep,{reject})=>promise.then(keep,reject));})js" "\0"
R"js(040000R20allSettled)js" "\0" "Promise\0" R"js(function(items){return %combine(this,items,(promise,keep)=>promise.then((value)=>keep({status:'fulfilled',value}),(reason)=>keep({status:'rejected',reason}),),);})js" "\0"
R"js(040000:30any)js" "\0" "Promise\0" R"js(function(items){return %combine(this,items,(promise,keep,{resolve})=>promise.then(resolve,keep),(errors,{reject})=>reject(new AggregateError(errors,%v8?'All promises were rejected':%unknown_text())),);})js" "\0"
R"js(060000I30race)js" "\0" "Promise\0" R"js(function(items){const{promise,resolve,reject}=%capability(this);try{const adopt=%callable(this.resolve);for(const item of items)%call(adopt,this,item).then(resolve,reject);}catch(error){reject(error);}return promise;})js" "\0"
R"js(040000U00withResolvers)js" "\0" "Promise\0" R"js(function(){return %capability(this);})js" "\0"
R"js(040000E20try)js" "\0" "Promise\0" R"js(function(action,...given){const{promise,resolve,reject}=%capability(this);try{resolve(action(...given));}catch(error){reject(error);}return promise;})js" "\0"
R"js(260000H00@@species)js" "\0" "Promise\0" R"js(function(){return this;})js" "\0"
R"js(600000610)js" "\0" "Promise\0" R"js(() resolve reject all allSettled any race withResolvers try @@species )js" "\0"
R"js(062040000then)js" "\0" "Promise.prototype\0"  "\0"
R"js(061050000catch)js" "\0" "Promise.prototype\0"  "\0"
R"js(060000G40finally)js" "\0" "Promise.prototype\0" R"js(function(action){const type=%promise_species(this)??Promise;if(typeof action!=='function')return this.then(action,action);return this.then((value)=>%call(%promise_resolve,type,action()).then(()=>value),(reason)=>%call(%promise_resolve,type,action()).then(()=>{throw reason;}),);})js" "\0"
R"js(060000900@@toStringTag)js" "\0" "Promise.prototype\0" R"js('Promise')js" "\0"
R"js(600000Q00)js" "\0" "Promise.prototype\0" R"js(then catch finally @@toStringTag )js" "\0"
R"js(560000700Promise)js" "\0" "globalThis\0" R"js(Promise)js" "\0"
R"js(600000800)js" "\0" "globalThis\0" R"js(Promise )js" "\0"
R"js(060060000then)js" "\0" "%\0"  "\0"
R"js(060070000await)js" "\0" "%\0"  "\0"
R"js(060020000promise_resolve)js" "\0" "%\0"  "\0"
R"js(060080000promise_species)js" "\0" "%\0"  "\0"
R"js(060000F40capability)js" "\0" "%\0" R"js(function(type){let resolve,reject;const promise=new type((onValue,onReason)=>{if(resolve!==undefined||reject!==undefined)%misuse('Promise executor has already been invoked');resolve=onValue;reject=onReason;});return{promise,resolve:%callable(resolve),reject:%callable(reject)};})js" "\0"
R"js(060090000new_join)js" "\0" "%\0"  "\0"
R"js(0600:0000expect_input)js" "\0" "%\0"  "\0"
R"js(0600;0000arrive)js" "\0" "%\0"  "\0"
R"js(060000=60combine)js" "\0" "%\0" R"js(function(type,items,watch,finish){const outcome=%capability(type),join=%new_join(finish?(results)=>finish(results,outcome):outcome.resolve);try{const adopt=%callable(type.resolve);for(const item of items){const index=%expect_input(join);watch(%call(adopt,type,item),(result)=>void %arrive(join,index,result),outcome);}%arrive(join);}catch(error){(0,outcome.reject)(error);}return outcome.promise;})js" "\0"
R"js(060000E50subclass_then)js" "\0" "%\0" R"js(function(type,onValue,onReason){const{promise,resolve,reject}=%capability(type);const through=(handler,otherwise)=>(result)=>{if(typeof handler!=='function')return otherwise(result);try{result=handler(result);}catch(error){return reject(error);}resolve(result);};%then(this,through(onValue,resolve),through(onReason,reject));return promise;})js" "\0"
R"js(060000k30subclass_resolve)js" "\0" "%\0" R"js(function(value){if(!%is_object(this))throw %engine_error('TypeError','PromiseResolve called on non-object');if(%class_of(value)==='promise'&&value.constructor===this)return value;const{promise,resolve}=%capability(this);resolve(value);return promise;})js" "\0"
R"js(060000H10subclass_reject)js" "\0" "%\0" R"js(function(reason){const{promise,reject}=%capability(this);reject(reason);return promise;})js" "\0"
R"js(0600<0000module_awaits)js" "\0" "%\0"  "\0"
R"js(0600=0000module_failed)js" "\0" "%\0"  "\0"
R"js(060000A20await_module)js" "\0" "%\0" R"js(function(body){%module_awaits(true);const done=body();%then(done,()=>%module_awaits(false),(error)=>%fail_module(error,%rejection_line(done)),);})js" "\0"
R"js(060000Y30fail_module)js" "\0" "%\0" R"js(function(error,line,jobs=%module_failure_jobs){if(jobs===0&&%rule$module_throw_is_a_rejection)%process.%is_module_failing=true;if(jobs===0)%module_failed(error,line);else %then(Promise.resolve(),()=>%fail_module(error,line,jobs-1));})js" "\0"
R"js(4600>0000module_failure_jobs)js" "\0" "%\0"  "\0"
R"js(0600?0000rejection_line)js" "\0" "%\0"  "\0"
R"js(4601@0000rule$module_throw_is_a_rejection)js" "\0" "%\0"  "\0"
R"js(4600A0000rule$module_throw_is_a_rejection)js" "\0" "%\0"  "\0"};
}
