#pragma once

// Written by tools/embed/run from js/library/language/iterators.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_iterators_natives[] = {this_itself, generator_method<resumption::next>, generator_method<resumption::returning>, generator_method<resumption::throwing>, resume_coroutine, read_state, write_state, is_async_generator, make_iterator_result, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_iterators_rules[] = {&rules::lists_globals_in_one_order};
inline constexpr library_file language_iterators{11234702, 65, false, language_iterators_natives, language_iterators_rules,
"Q90Z80Ug0650ZA0ZB0Ah0000000000D40000000i50`E0BY0N;00000000000001V0\\:0000000PC0000YD0JS0000fI0000000FD0U70000000C]0R`0L60000<F0000000DK0[30000kD0000000330170000000000000000aG0000_[0000000000000AE0\
060010000@@iterator\0Iterator.prototype\0\000\
600000;00\0Iterator.prototype\0@@iterator \000\
060010000@@asyncIterator\0AsyncIterator.prototype\0\000\
600000@00\0AsyncIterator.prototype\0@@asyncIterator \000\
061020000next\0Generator.prototype\0\000\
061030000return\0Generator.prototype\0\000\
061040000throw\0Generator.prototype\0\000\
560000K00constructor\0Generator.prototype\0GeneratorFunction.prototype\000\
060000;00@@toStringTag\0Generator.prototype\0'Generator'\000\
600000\\00\0Generator.prototype\0next return throw constructor @@toStringTag \000\
500000B00^\0Generator.prototype\0Iterator.prototype\000\
060000U50next\0ArrayIterator.prototype\0function(){const list=this?.%part?this.%list:%wrong_receiver(),index=this.%index++;if(list===undefined||index>=(list.%view?%typed_length(list):%length(list)))return %iterator_result((this.%list=undefined),true);if(this.%part==='values')return %iterator_result(list[index],false);return %iterator_result(this.%part==='keys'?index:[index,list[index]],false);}\000\
060000@00@@toStringTag\0ArrayIterator.prototype\0'Array Iterator'\000\
600000C00\0ArrayIterator.prototype\0next @@toStringTag \000\
500000B00^\0ArrayIterator.prototype\0Iterator.prototype\000\
060050000resume\0%\0\000\
060060000state\0%\0\000\
060070000set_state\0%\0\000\
060080000is_async_generator\0%\0\000\
060090000iterator_result\0%\0\000\
060000810through_iterator\0%\0function(array){return{[Symbol.iterator]:()=>array[Symbol.iterator]()};}\000\
060000Z10array_iterator\0%\0function(list,part){return{__proto__:%builtin('ArrayIterator.prototype'),%list:list,%index:0,%part:part};}\000\
060000510array_values\0%\0function values(){return %array_iterator(%this_list(this),'values');}\000\
060000b70keys_in\0%\0function*(subject){if(subject==null)return;if(%is_builtin(subject)&&subject===%builtin('globalThis')&&%rule$lists_globals_in_one_order)return yield*%keys_in_global();const seen={__proto__:null},names=[];for(let owner=(subject=%to_object(subject));owner!==null;owner=%prototype_of(owner))for(const name of %own_keys(owner))if(typeof name==='string'&&!seen[name]){seen[name]=true;if(%is_enumerable(owner,name))%push(names,name);}for(const name of names)if(subject.%proxy||name in subject)yield name;}\000\
060000<20checked_result\0%\0function(result){if(%is_object(result))return result;throw %engine_error('TypeError',`Iterator result ${%brief(result)} is not an object`);}\000\
060000g20sync_iterator\0%\0function(iterable){const method=iterable?.[Symbol.iterator];if(typeof method!=='function')%misuse(%brief(iterable)+' is not iterable');return %checked_result(%call(method,iterable));}\000\
060000420inner_method\0%\0function(generator,how){if(how===0)return %callable(generator.%next);return how===1?generator.%inner.throw:generator.%inner.return;}\000\
060000<10lacks_throw\0%\0function(){%misuse('The iterator has no throw method, which yield* needs');}\000\
060000b20begin_delegation\0%\0function(generator,iterable){try{generator.%next=(generator.%inner=%sync_iterator(iterable)).next;}catch(error){return %resume(generator,1,error);}return %delegate(generator,0);}\000\
060000^60delegate\0%\0function(generator,how,value){%set_state(generator,4);try{const method=%inner_method(generator,how);if(method==null&&how===1)%lacks_throw(generator.%inner.return?.());if(method!=null){const result=%checked_result(%call(method,generator.%inner,value));if(!result.done){%set_state(generator,3);return result;}value=result.value;if(how===1)how=0;}}catch(error){return %resume(generator,1,error);}return %resume(generator,how,value);}\000\
4601:0000rule$lists_globals_in_one_order\0%\0\000\
4600;0000rule$lists_globals_in_one_order\0%\0\000\
"};
}
