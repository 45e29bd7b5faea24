#pragma once

// Written by tools/embed/run from js/library/language/disposal.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_disposal_natives[] = {intrinsics::is_returning};
inline constexpr library_file language_disposal{10768, 91, false, language_disposal_natives, nullptr,
"550<?0000\\=0TQ0000000fC1360E]0000000A406_0Ee0000000000bF06W08d08;1000Pg0000000000000dB0000000000000@[0000Cj0000000fD0nj0000BC0000g600000009=1c;0:L0000<01000J>0AY0:T0i`0YW0000000000000000000000Ib0000000000000A<07g0000000000000000000fo09P00001@0;F1280000b<0cH0k?1BB1000PJ0WR0\
540000?00DisposableStack\0globalThis\0DisposableStack\000\
540000D00AsyncDisposableStack\0globalThis\0AsyncDisposableStack\000\
540000?00SuppressedError\0globalThis\0SuppressedError\000\
600000e00\0globalThis\0DisposableStack AsyncDisposableStack SuppressedError \000\
060000D30()\0SuppressedError\0function(error,suppressed,message){const made=%set_prototype(new Error(message),new.target?%prototype_of(this):SuppressedError.prototype,);return %define(%define(made,'error',error,5),'suppressed',suppressed,5);}\000\
600000300\0SuppressedError\0() \000\
500000500^\0SuppressedError\0Error\000\
040000A00name\0SuppressedError.prototype\0'SuppressedError'\000\
040000200message\0SuppressedError.prototype\0''\000\
600000=00\0SuppressedError.prototype\0name message \000\
500000?00^\0SuppressedError.prototype\0Error.prototype\000\
060000F20()\0DisposableStack\0function(){if(!new.target)throw %engine_error('TypeError',\"Constructor DisposableStack requires 'new'\");this.%resources={isAsync:false,disposers:[]};}\000\
600000300\0DisposableStack\0() \000\
240000g00disposed\0DisposableStack.prototype\0function(){return!%resources_of(this,false).disposers;}\000\
040000D10use\0DisposableStack.prototype\0function(value){%push(%open_stack(this,false),%disposer(value,false));return value;}\000\
040000G10adopt\0DisposableStack.prototype\0function(value,action){return %adopt(%open_stack(this,false),value,%callable(action));}\000\
040000310defer\0DisposableStack.prototype\0function(action){%push(%open_stack(this,false),%callable(action));}\000\
040000110move\0DisposableStack.prototype\0function(){return %move_stack(this,false,new DisposableStack());}\000\
040000C30dispose\0DisposableStack.prototype\0function(){let failure;for(const disposers=%take_disposers(this,false);disposers.length;)try{(0,disposers.pop())();}catch(error){failure=[failure?%suppress(failure[0],error):error];}if(failure)throw failure[0];}\000\
040000]00@@dispose\0DisposableStack.prototype\0%builtin('DisposableStack.prototype').dispose\000\
040000A00@@toStringTag\0DisposableStack.prototype\0'DisposableStack'\000\
600000n00\0DisposableStack.prototype\0disposed use adopt defer move dispose @@dispose @@toStringTag \000\
060000J20()\0AsyncDisposableStack\0function(){if(!new.target)throw %engine_error('TypeError',\"Constructor AsyncDisposableStack requires 'new'\");this.%resources={isAsync:true,disposers:[]};}\000\
600000300\0AsyncDisposableStack\0() \000\
240000f00disposed\0AsyncDisposableStack.prototype\0function(){return!%resources_of(this,true).disposers;}\000\
040000B10use\0AsyncDisposableStack.prototype\0function(value){%push(%open_stack(this,true),%disposer(value,true));return value;}\000\
040000F10adopt\0AsyncDisposableStack.prototype\0function(value,action){return %adopt(%open_stack(this,true),value,%callable(action));}\000\
040000210defer\0AsyncDisposableStack.prototype\0function(action){%push(%open_stack(this,true),%callable(action));}\000\
040000510move\0AsyncDisposableStack.prototype\0function(){return %move_stack(this,true,new AsyncDisposableStack());}\000\
040000Z00disposeAsync\0AsyncDisposableStack.prototype\0function(){return %dispose_in_turn(this);}\000\
040000g00@@asyncDispose\0AsyncDisposableStack.prototype\0%builtin('AsyncDisposableStack.prototype').disposeAsync\000\
040000F00@@toStringTag\0AsyncDisposableStack.prototype\0'AsyncDisposableStack'\000\
600000810\0AsyncDisposableStack.prototype\0disposed use adopt defer move disposeAsync @@asyncDispose @@toStringTag \000\
060010000is_returning\0%\0\000\
060000N20suppress\0%\0function(earlier,error){return %is_returning(earlier)?error:new SuppressedError(error,earlier,%v8?'An error was suppressed during disposal':%unknown_text());}\000\
060000<00dispose_of_nothing\0%\0function(){}\000\
060000S40disposer\0%\0function(value,isAsync){if(value==null)return %dispose_of_nothing;const awaited=isAsync?%reflected(value)[Symbol.asyncDispose]:null,method=%callable(awaited?\?%reflected(value)[Symbol.dispose]);if(isAsync&&awaited==null)return async()=>void %call(method,value);return()=>%call(method,value);}\000\
060000200no_wait\0%\0{}\000\
060000Q:0block_disposer\0%\0function(value,isAsync,last){const dispose=%disposer(value,isAsync),block=last?.%block?\?{%is_owed:false},awaitsNext=last?.%awaits;const disposer=()=>{if(value==null){if(!isAsync||block.%has_awaited||block.%is_paid)return %no_wait;block.%is_owed=awaitsNext;block.%is_paid=!awaitsNext;return awaitsNext?%no_wait:undefined;}block.%is_paid=false;if(!isAsync)return dispose();try{const result=dispose();block.%has_awaited=true;return result;}catch(error){if(!block.%is_owed||block.%has_awaited||awaitsNext)throw error;block.%is_owed=false;block.%is_paid=true;return Promise.reject(error);}};disposer.%block=block;disposer.%awaits=value==null?awaitsNext:isAsync;return disposer;}\000\
060000X10resources_of\0%\0function(stack,isAsync){return stack?.%resources?.isAsync===isAsync?stack.%resources:%wrong_receiver();}\000\
060000K20open_stack\0%\0function(stack,isAsync){const{disposers}=%resources_of(stack,isAsync);if(disposers)return disposers;throw %engine_error('ReferenceError',%unknown_text());}\000\
060000l10take_disposers\0%\0function(stack,isAsync){const{disposers}=%resources_of(stack,isAsync);stack.%resources.disposers=null;return disposers?\?[];}\000\
060000B10adopt\0%\0function(disposers,value,action){%push(disposers,()=>action(value));return value;}\000\
060000n10move_stack\0%\0function(stack,isAsync,made){%open_stack(stack,isAsync);made.%resources.disposers=%take_disposers(stack,isAsync);return made;}\000\
060000D60dispose_in_turn\0%\0async function(stack){const disposers=%take_disposers(stack,true);let failure,isOwed=false,hasAwaited=false;while(disposers.length){const dispose=disposers.pop();if(dispose===%dispose_of_nothing)isOwed=true;else try{const result=dispose();hasAwaited=true;await result;}catch(error){failure=[failure?%suppress(failure[0],error):error];}}if(isOwed&&!hasAwaited)await undefined;if(failure)throw failure[0];}\000\
"};
}
