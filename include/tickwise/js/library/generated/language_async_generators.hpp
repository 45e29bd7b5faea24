#pragma once

// Written by tools/embed/run from js/library/language/async_generators.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_async_generators_natives[] = {yield_star_awaits_twice, generator_end_awaits, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_async_generators_rules[] = {&rules::for_await_closes_on_rejection, &rules::yield_star_throw_hangs};
inline constexpr library_file language_async_generators{12521284, 45, false, language_async_generators_natives, language_async_generators_rules,
"<f00000000000Z0:61i61000000O80[:0000720?60g40eQ00000000009H0X71@81000000000000000000H41000_90000000000000?;0000`;0N300008`0Gc0CN0000N70\
060000_00next\0AsyncGenerator.prototype\0function(value){return %request(this,0,value);}\000\
060000_00return\0AsyncGenerator.prototype\0function(value){return %request(this,2,value);}\000\
060000_00throw\0AsyncGenerator.prototype\0function(value){return %request(this,1,value);}\000\
540000P00constructor\0AsyncGenerator.prototype\0AsyncGeneratorFunction.prototype\000\
060000@00@@toStringTag\0AsyncGenerator.prototype\0'AsyncGenerator'\000\
600000\\00\0AsyncGenerator.prototype\0next return throw constructor @@toStringTag \000\
500000G00^\0AsyncGenerator.prototype\0AsyncIterator.prototype\000\
460010000yield_star_awaits_twice\0%\0\000\
460020000generator_end_awaits\0%\0\000\
060000n;0async_iterator\0%\0function(){const method=this?.[Symbol.asyncIterator];if(method!=null)return %call(method,this);const inner=%sync_iterator(this),next=inner.next,closes=%rule$for_await_closes_on_rejection;const forward=(how)=>(...given)=>new Promise((resolve,reject)=>{const method=how==='next'?next:inner[how];if(method==null&&how==='return')return resolve(%iterator_result(given[0],true));if(method==null&&how==='throw'){if(!closes)throw given[0];%lacks_throw(inner.return?.());}const{done,value}=%checked_result(%call(method,inner,...given));%await_or_fail(value,(item)=>resolve(%iterator_result(item,!!done)),(error)=>{if(!done&&how!=='return'&&closes)try{inner.return?.();}catch{}reject(error);},);});return{next:forward('next'),return:forward('return'),throw:forward('throw')};}\000\
060000f50request\0%\0function(generator,how,value){return new Promise((resolve,reject)=>{if(!%is_async_generator(generator))%misuse(\"an async generator's method was called on something else\");const request={how,value,resolve,reject,after:null},isIdle=!generator.%first;if(isIdle)generator.%first=request;else generator.%last.after=request;generator.%last=request;if(isIdle)%serve(generator);});}\000\
060000?30answer\0%\0function(generator,failed,value,done){const request=generator.%first;if(failed)request.reject(value);else request.resolve(%iterator_result(value,done));if((generator.%first=request.after))%serve(generator);}\000\
060000i70serve\0%\0function(generator){const{how,value}=generator.%first;if(how!==0&&%state(generator)===0)%set_state(generator,5);const isDone=%state(generator)===5,proceed=generator.%inner?%forward:%proceed;if(how!==2&&isDone)return %answer(generator,how===1,how===1?value:undefined,true);if(how!==2)return proceed(generator,how,value);if(isDone)%await_or_fail(value,(v)=>%answer(generator,false,v,true),(e)=>%answer(generator,true,e),);else %await_or_fail(value,(v)=>proceed(generator,2,v),(e)=>proceed(generator,1,e),);}\000\
060000d50proceed\0%\0function(generator,how,value){generator.%inner=undefined;try{value=%resume(generator,how,value);}catch(error){return %answer(generator,true,error);}const state=%state(generator);if(state===2)%await_or_fail(value,(v)=>%proceed(generator,0,v),(e)=>%proceed(generator,1,e),);else if(state===3)%begin_forwarding(generator,value);else %answer(generator,false,value,state===5);}\000\
060000b20begin_forwarding\0%\0function(generator,iterable){try{generator.%next=(generator.%inner=%call(%async_iterator,iterable)).next;}catch(error){return %proceed(generator,1,error);}%forward(generator,0);}\000\
060000E20close_without_throw\0%\0function(inner,fail){if(inner.return==null)%lacks_throw();%await_or_fail(inner.return(),()=>{try{%lacks_throw();}catch(error){fail(error);}},fail,);}\000\
060000h=0forward\0%\0function(generator,how,value){const fail=(error)=>%proceed(generator,1,error);const pass=(item)=>%answer(generator,false,item,false);try{const method=%inner_method(generator,how);if(method==null&&how===1)return %close_without_throw(generator.%inner,fail);if(method==null&&%generator_end_awaits)return %proceed(generator,2,value);if(method==null)return %await_or_fail(value,(v)=>%proceed(generator,2,v),fail);value=%call(method,generator.%inner,value);}catch(error){return fail(error);}%await_or_fail(value,(result)=>{let done,item;try{({done,value:item}=%checked_result(result));}catch(error){return fail(error);}if(done&&how===1&&%rule$yield_star_throw_hangs)%refuse('an inner iterator that ends on a throw through yield*, which can hang this Node');if(done)%proceed(generator,how===1?0:how,item);else if(%yield_star_awaits_twice)%await_or_fail(item,pass,fail);else pass(item);},fail,);}\000\
060000H10await_or_fail\0%\0function(value,proceed,fail){try{%await(value,proceed,fail);}catch(error){fail(error);}}\000\
460130000rule$for_await_closes_on_rejection\0%\0\000\
460040000rule$for_await_closes_on_rejection\0%\0\000\
460230000rule$yield_star_throw_hangs\0%\0\000\
460040000rule$yield_star_throw_hangs\0%\0\000\
"};
}
