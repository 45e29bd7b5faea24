#pragma once

// Written by tools/embed/run from js/library/node/tests/mocks.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_tests_mocks{14653105, 43, true, nullptr, nullptr,
"000000000120d50T;0c>0000\\@0hK0000000000`709Z0KV0000YN0000000000hG0PE0VX0000Z900009=0000FD0000dB0000000000000000^A0aF0jL0ZI0000000\
060000?30fn\0%MockTracker.prototype\0function(...values){const[original=()=>{},implementation=original]=values.filter((each)=>typeof each!=='object',);return %new_mock(this,original,implementation,values.find((each)=>typeof each==='object'),);}\000\
060000D10method\0%MockTracker.prototype\0function(object,name,...rest){return %mock_property(this,object,name,'value',rest);}\000\
060000B10getter\0%MockTracker.prototype\0function(object,name,...rest){return %mock_property(this,object,name,'get',rest);}\000\
060000B10setter\0%MockTracker.prototype\0function(object,name,...rest){return %mock_property(this,object,name,'set',rest);}\000\
060000i00restoreAll\0%MockTracker.prototype\0function(){for(const each of this.%mocks)each.restore();}\000\
060000310reset\0%MockTracker.prototype\0function(){this.restoreAll();this.%timers?.reset();this.%mocks=[];}\000\
260000A10timers\0%MockTracker.prototype\0function(){return(this.%timers?\?={__proto__:%builtin('%MockTimers.prototype')});}\000\
060000J00module\0%MockTracker.prototype\0%unmodelled('mock.module')\000\
060000L00property\0%MockTracker.prototype\0%unmodelled('mock.property')\000\
660000010\0%MockTracker.prototype\0fn method getter setter restoreAll reset timers module property \000\
260000S00calls\0%MockContext.prototype\0function(){return[...this.%calls];}\000\
060000V00callCount\0%MockContext.prototype\0function(){return this.%calls.length;}\000\
060000K00resetCalls\0%MockContext.prototype\0function(){this.%calls=[];}\000\
060000n00mockImplementation\0%MockContext.prototype\0function(implementation){this.%implementation=implementation;}\000\
060000F10mockImplementationOnce\0%MockContext.prototype\0function(implementation,onCall=this.%calls.length){this.%once[onCall]=implementation;}\000\
060000I00restore\0%MockContext.prototype\0function(){this.%undo();}\000\
660000=10\0%MockContext.prototype\0calls callCount resetCalls mockImplementation mockImplementationOnce restore \000\
060000H70mock_property\0%\0function(tracker,object,name,part,rest){const[implementation,options]=typeof rest[0]==='object'?[undefined,rest[0]]:rest;const found=%found_descriptor(object,name),original=found?.[part];if(typeof original!=='function')%refuse('mocking what is no such function');const mock=%new_mock(tracker,original,implementation?\?original,options);mock.mock.%undo=()=>%define_or_throw(object,name,found);%define_or_throw(object,name,{__proto__:null,...found,[part]:mock});return mock;}\000\
060000^10found_descriptor\0%\0function(object,name){return object&&(%describe(object,name)?\?%found_descriptor(%prototype_of(object),name));}\000\
060000;10new_tracker\0%\0function(){return{__proto__:%builtin('%MockTracker.prototype'),%mocks:[]};}\000\
060000W?0new_mock\0%\0function(tracker,original,implementation,options){const{times=Infinity}=%options(options,'a mock','times');const context={__proto__:%builtin('%MockContext.prototype'),%calls:[],%once:[],%implementation:implementation,};context.%undo=()=>(context.%implementation=original);function mock(...values){const count=context.%calls.length,chosen=context.%once[count]?\?context.%implementation,call={__proto__:null,arguments:values,error:undefined,result:undefined,stack:new Error(),target:new.target&&original,this:this,};context.%once[count]=undefined;if(count+1===times)context.restore();try{if(new.target)return(call.this=call.result=Reflect.construct(chosen,values,new.target));return(call.result=%call(chosen,this,...values));}catch(error){throw(call.error=error);}finally{context.%calls.push(call);}}if(original.prototype)mock.prototype=original.prototype;%define(mock,'name',original.name,4);%define(mock,'length',original.length,4);tracker.%mocks.push(context);return %define(mock,'mock',context,4);}\000\
"};
}
