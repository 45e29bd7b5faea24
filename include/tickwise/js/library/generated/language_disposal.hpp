#pragma once

// Written by tools/embed/run from js/library/language/disposal.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_disposal_natives[] = {intrinsics::is_returning};
inline constexpr library_file language_disposal{10768, 87, false, language_disposal_natives, nullptr,
"7j0000=b0V<0000000[60>>0[11000XB0000DJ0000000000]`0000000WH0jV0kf0000000000]:15Y0000000e?0000000H81000000000000000nS0Dg0d61000000mO00?0W;0MW0P=09e0000000000000000ZD04[0M41000lc0000000i40000g50f70000000540000000000KR0nK06C0j^0bj00000009]00000000005<0VF0Zo0000HQ0\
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
060000X10resources_of\0%\0function(stack,isAsync){return stack?.%resources?.isAsync===isAsync?stack.%resources:%wrong_receiver();}\000\
060000K20open_stack\0%\0function(stack,isAsync){const{disposers}=%resources_of(stack,isAsync);if(disposers)return disposers;throw %engine_error('ReferenceError',%unknown_text());}\000\
060000l10take_disposers\0%\0function(stack,isAsync){const{disposers}=%resources_of(stack,isAsync);stack.%resources.disposers=null;return disposers?\?[];}\000\
060000B10adopt\0%\0function(disposers,value,action){%push(disposers,()=>action(value));return value;}\000\
060000n10move_stack\0%\0function(stack,isAsync,made){%open_stack(stack,isAsync);made.%resources.disposers=%take_disposers(stack,isAsync);return made;}\000\
060000]50dispose_in_turn\0%\0async function(stack){const disposers=%take_disposers(stack,true);if(disposers.length>1&&disposers.includes(%dispose_of_nothing))%refuse('an AsyncDisposableStack that holds null beside other resources');let failure;while(disposers.length)try{await(0,disposers.pop())();}catch(error){failure=[failure?%suppress(failure[0],error):error];}if(failure)throw failure[0];}\000\
"};
}
