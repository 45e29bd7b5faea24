#pragma once

// Written by tools/embed/run from js/library/language/iterator_helpers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_iterator_helpers{16286834, 95, false, nullptr, nullptr,
"000000000eG0LG1ON0cQ1000000d41000000eM13500C0R500000006P1000000;g00000000002T1OP0000l>1000000iY0fl0000PT00000000004;13A1aK1FQ0?k0<D1000000M406^0f;1000000000000NJ04b0<F0000\\;0000h@0411c21_61SI1:V1000000JX1000000000000e81kn0000000000XV0X70000000000E@0mF0000000000e]1000000H?1Hi0000000QO0\
540000800Iterator\0globalThis\0Iterator\000\
600000900\0globalThis\0Iterator \000\
060000`10()\0Iterator\0function(){if(!new.target||new.target===Iterator)%misuse('Abstract class Iterator not directly constructable');}\000\
040000\\30from\0Iterator\0function(value){const source=%flattenable(typeof value==='string'?value:%reflected(value));if(%call(%has_instance,Iterator,source.iterator))return source.iterator;return{__proto__:%builtin('WrappedIterator.prototype'),%wrapped:source};}\000\
040000?40concat\0Iterator\0function(...iterables){const openers=[];for(const each of iterables){const method=%callable(%reflected(each)[Symbol.iterator]);%push(openers,()=>%source_of(%call(method,each)));}let index=0;return %flattening(null,()=>(index<openers.length?openers[index++]():%no_more));}\000\
600000?00\0Iterator\0() from concat \000\
040000O10next\0WrappedIterator.prototype\0function(){const{iterator,next}=this?.%wrapped?\?%wrong_receiver();return %call(next,iterator);}\000\
040000Q20return\0WrappedIterator.prototype\0function(){const{iterator}=this?.%wrapped?\?%wrong_receiver(),method=iterator.return;return method==null?%iterator_result(undefined,true):%call(method,iterator);}\000\
600000<00\0WrappedIterator.prototype\0next return \000\
500000B00^\0WrappedIterator.prototype\0Iterator.prototype\000\
040000120next\0IteratorHelper.prototype\0function(){const value=%run_helper(this,this?.%step);return %iterator_result(value===%no_more?undefined:value,value===%no_more);}\000\
040000G30return\0IteratorHelper.prototype\0function(){%run_helper(this,()=>{if(this.%inner)%closing_on_throw(this.%source,()=>%close_source(this.%inner));if(this.%source)%close_source(this.%source);return %no_more;});return %iterator_result(undefined,true);}\000\
040000A00@@toStringTag\0IteratorHelper.prototype\0'Iterator Helper'\000\
600000J00\0IteratorHelper.prototype\0next return @@toStringTag \000\
500000B00^\0IteratorHelper.prototype\0Iterator.prototype\000\
040000Y20map\0Iterator.prototype\0function(f){const source=%source_for(this,f);return %new_helper(source,()=>{const value=%next_value(source);return value===%no_more?value:%ask_about(source,f,value);});}\000\
040000T10filter\0Iterator.prototype\0function(f){const source=%source_for(this,f);return %new_helper(source,()=>%first_value(source,f));}\000\
040000_20take\0Iterator.prototype\0function(limit){let left=%limit_for(this,limit);const source=%source_of(this);return %new_helper(source,()=>(left-- >0?%next_value(source):(%close_source(source),%no_more)));}\000\
040000[30drop\0Iterator.prototype\0function(limit){let left=%limit_for(this,limit);const source=%source_of(this);return %new_helper(source,()=>{for(;left>0;left--)if(%checked_result(%call(source.next,source.iterator)).done)return %no_more;return %next_value(source);});}\000\
040000I30flatMap\0Iterator.prototype\0function(f){const source=%source_for(this,f);return %flattening(source,()=>{const value=%next_value(source);return value===%no_more?value:%ask_about(source,(...given)=>%flattenable(%reflected(f(...given))),value);});}\000\
040000S40reduce\0Iterator.prototype\0function(f,...initial){const source=%source_for(this,f);let total=initial.length?initial[0]:(source.count++,%next_value(source));if(total===%no_more)%misuse('Reduce of a done iterator with no initial value');%first_value(source,(value,index)=>void(total=f(total,value,index)));return total;}\000\
040000X10toArray\0Iterator.prototype\0function(){const items=[];%first_value(%source_of(this),(value)=>void %push(items,value));return items;}\000\
040000B10forEach\0Iterator.prototype\0function(f){%first_value(%source_for(this,f),(value,index)=>void f(value,index));}\000\
040000510some\0Iterator.prototype\0function(f){return %search_source(%source_for(this,f),f)!==%no_more;}\000\
040000R10every\0Iterator.prototype\0function(f){return %search_source(%source_for(this,f),(value,index)=>!f(value,index))===%no_more;}\000\
040000W10find\0Iterator.prototype\0function(f){const value=%search_source(%source_for(this,f),f);return value===%no_more?undefined:value;}\000\
040000810@@dispose\0Iterator.prototype\0function(){const method=this.return;if(method!=null)%call(method,this);}\000\
340000F10@@toStringTag\0Iterator.prototype\0{get(){return'Iterator';},set(tag){%set_past_prototype(this,Symbol.toStringTag,tag);}}\000\
340000B10constructor\0Iterator.prototype\0{get(){return Iterator;},set(type){%set_past_prototype(this,'constructor',type);}}\000\
600000X10\0Iterator.prototype\0map filter take drop flatMap reduce toArray forEach some every find @@dispose @@toStringTag constructor \000\
040000N10@@asyncDispose\0AsyncIterator.prototype\0async function(){const method=this.return;if(method!=null)await %call(method,this,undefined);}\000\
600000?00\0AsyncIterator.prototype\0@@asyncDispose \000\
060000W20set_past_prototype\0%\0function(object,name,value){if(%reflected(object)===Iterator.prototype)%wrong_receiver();if(%describe(object,name))object[name]=value;else %define(object,name,value);}\000\
060000800no_more\0%\0Symbol()\000\
060000E10source_of\0%\0function(iterator){return{iterator:%reflected(iterator),next:iterator.next,count:0};}\000\
060000b20source_for\0%\0function(iterator,f){%closing_on_throw({iterator:%reflected(iterator)},()=>typeof f==='function'||%misuse(\"An iterator's helper needs a function\"),);return %source_of(iterator);}\000\
060000j20limit_for\0%\0function(iterator,limit){return %closing_on_throw({iterator:%reflected(iterator)},()=>(limit=%to_number(limit))>-1?%to_integer(limit):%throw_range_error('The limit must be positive'),);}\000\
060000_10flattenable\0%\0function(value){const method=value[Symbol.iterator];return %source_of(method==null?value:%call(method,value));}\000\
060000g10next_value\0%\0function({iterator,next}){const result=%checked_result(%call(next,iterator));return result.done?%no_more:result.value;}\000\
060000[10close_source\0%\0function({iterator}){const method=iterator.return;if(method!=null)%checked_result(%call(method,iterator));}\000\
060000d10closing_on_throw\0%\0function(source,action){try{return action();}catch(error){try{if(source)%close_source(source);}catch{}throw error;}}\000\
060000G10ask_about\0%\0function(source,f,value){return %closing_on_throw(source,()=>f(value,source.count++));}\000\
060000g10first_value\0%\0function(source,f){for(let value;;)if((value=%next_value(source))===%no_more||%ask_about(source,f,value))return value;}\000\
060000^10search_source\0%\0function(source,f){const value=%first_value(source,f);if(value!==%no_more)%close_source(source);return value;}\000\
060000i10new_helper\0%\0function(source,step){return{__proto__:%builtin('IteratorHelper.prototype'),%source:source,%step:step,%phase:'waiting'};}\000\
060000450run_helper\0%\0function(helper,action){if(!helper?.%step)%wrong_receiver();if(helper.%phase==='running')throw %engine_error('TypeError','Generator is already running');if(helper.%phase==='done')return %no_more;let value=%no_more;helper.%phase='running';try{return(value=action());}finally{helper.%phase=value===%no_more?'done':'waiting';}}\000\
060000>40flattening\0%\0function(source,openNext){const helper=%new_helper(source,()=>{for(;;){if((helper.%inner?\?=openNext())===%no_more)return %no_more;const value=%closing_on_throw(source,()=>%next_value(helper.%inner));if(value!==%no_more)return value;helper.%inner=null;}});return helper;}\000\
"};
}
