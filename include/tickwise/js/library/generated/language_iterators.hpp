#pragma once

// Written by tools/embed/run from js/library/language/iterators.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_iterators_natives[] = {this_itself, generator_method<resumption::next>, generator_method<resumption::returning>, generator_method<resumption::throwing>, resume_coroutine, read_state, write_state, is_async_generator, make_iterator_result};
inline constexpr library_file language_iterators{11234702, 57, false, language_iterators_natives, nullptr,
R"js(AB0oA0000000@U0000000\A0l30460Y603Z00?0000000Q50f@0000000000cR00006C0000000000000^400@0WB0000000[20=70kL0RO0390000000000000dV0iF0000000000000C30480000000WE0e90000000000RC0)js"
R"js(060010000@@iterator)js" "\0" "Iterator.prototype\0"  "\0"
R"js(600000;00)js" "\0" "Iterator.prototype\0" R"js(@@iterator )js" "\0"
R"js(060010000@@asyncIterator)js" "\0" "AsyncIterator.prototype\0"  "\0"
R"js(600000@00)js" "\0" "AsyncIterator.prototype\0" R"js(@@asyncIterator )js" "\0"
R"js(061020000next)js" "\0" "Generator.prototype\0"  "\0"
R"js(061030000return)js" "\0" "Generator.prototype\0"  "\0"
R"js(061040000throw)js" "\0" "Generator.prototype\0"  "\0"
R"js(060000;00@@toStringTag)js" "\0" "Generator.prototype\0" R"js('Generator')js" "\0"
R"js(600000P00)js" "\0" "Generator.prototype\0" R"js(next return throw @@toStringTag )js" "\0"
R"js(500000B00^)js" "\0" "Generator.prototype\0" R"js(Iterator.prototype)js" "\0"
R"js(060000T40next)js" "\0" "ArrayIterator.prototype\0" R"js(function(){const list=this.%list,index=this.%index++;if(list===undefined||index>=list.length)return %iterator_result((this.%list=undefined),true);if(this.%part==='values')return %iterator_result(list[index],false);return %iterator_result(this.%part==='keys'?index:[index,list[index]],false);})js" "\0"
R"js(060000@00@@toStringTag)js" "\0" "ArrayIterator.prototype\0" R"js('Array Iterator')js" "\0"
R"js(600000C00)js" "\0" "ArrayIterator.prototype\0" R"js(next @@toStringTag )js" "\0"
R"js(500000B00^)js" "\0" "ArrayIterator.prototype\0" R"js(Iterator.prototype)js" "\0"
R"js(060050000resume)js" "\0" "%\0"  "\0"
R"js(060060000state)js" "\0" "%\0"  "\0"
R"js(060070000set_state)js" "\0" "%\0"  "\0"
R"js(060080000is_async_generator)js" "\0" "%\0"  "\0"
R"js(060090000iterator_result)js" "\0" "%\0"  "\0"
R"js(060000Z10array_iterator)js" "\0" "%\0" R"js(function(list,part){return{__proto__:%builtin('ArrayIterator.prototype'),%list:list,%index:0,%part:part};})js" "\0"
R"js(060000i00array_values)js" "\0" "%\0" R"js(function values(){return %array_iterator(this,'values');})js" "\0"
R"js(060000^50keys_in)js" "\0" "%\0" R"js(function*(subject){if(subject==null)return;const seen={__proto__:null},names=[];for(let owner=(subject=%to_object(subject));owner!==null;owner=%prototype_of(owner))for(const name of %own_keys(owner))if(typeof name==='string'&&!seen[name]){seen[name]=true;if(%is_enumerable(owner,name))names[names.length]=name;}for(const name of names)if(name in subject)yield name;})js" "\0"
R"js(060000<20checked_result)js" "\0" "%\0" R"js(function(result){if(%is_object(result))return result;throw %engine_error('TypeError',`Iterator result ${%brief(result)} is not an object`);})js" "\0"
R"js(060000g20sync_iterator)js" "\0" "%\0" R"js(function(iterable){const method=iterable?.[Symbol.iterator];if(typeof method!=='function')%misuse(%brief(iterable)+' is not iterable');return %checked_result(%call(method,iterable));})js" "\0"
R"js(060000420inner_method)js" "\0" "%\0" R"js(function(generator,how){if(how===0)return %callable(generator.%next);return how===1?generator.%inner.throw:generator.%inner.return;})js" "\0"
R"js(060000<10lacks_throw)js" "\0" "%\0" R"js(function(){%misuse('The iterator has no throw method, which yield* needs');})js" "\0"
R"js(060000b20begin_delegation)js" "\0" "%\0" R"js(function(generator,iterable){try{generator.%next=(generator.%inner=%sync_iterator(iterable)).next;}catch(error){return %resume(generator,1,error);}return %delegate(generator,0);})js" "\0"
R"js(060000^60delegate)js" "\0" "%\0" R"js(function(generator,how,value){%set_state(generator,4);try{const method=%inner_method(generator,how);if(method==null&&how===1)%lacks_throw(generator.%inner.return?.());if(method!=null){const result=%checked_result(%call(method,generator.%inner,value));if(!result.done){%set_state(generator,3);return result;}value=result.value;if(how===1)how=0;}}catch(error){return %resume(generator,1,error);}return %resume(generator,how,value);})js" "\0"};
}
