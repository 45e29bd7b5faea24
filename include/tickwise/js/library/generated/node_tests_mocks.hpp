#pragma once

// Written by tools/embed/run from js/library/node/tests/mocks.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_tests_mocks{14653105, 41, true, nullptr, nullptr,
"000000I@0f<0AG0FA0000000000000HH00009O0000CB0JM0:>0DC0fD0eQ0000^500F0BP0000HL0000A;0000000000000000L?0:J0000000k10000000000\
060000?30fn\0%MockTracker.prototype\0function(...values){const[original=()=>{},implementation=original]=values.filter((each)=>typeof each!=='object',);return %new_mock(this,original,implementation,values.find((each)=>typeof each==='object'),);}\000\
060000k40method\0%MockTracker.prototype\0function(object,name,implementation,options){const original=object[name];if(typeof original!=='function'||typeof implementation==='object')%refuse('this form of mock.method');const mock=%new_mock(this,original,implementation?\?original,options);mock.mock.%undo=()=>(object[name]=original);return(object[name]=mock);}\000\
060000i00restoreAll\0%MockTracker.prototype\0function(){for(const each of this.%mocks)each.restore();}\000\
060000]00reset\0%MockTracker.prototype\0function(){this.restoreAll();this.%mocks=[];}\000\
260000Z00timers\0%MockTracker.prototype\0function(){return %refuse('mock.timers');}\000\
060000E00module\0%MockTracker.prototype\0%unmodelled('module')\000\
060000E00getter\0%MockTracker.prototype\0%unmodelled('getter')\000\
060000E00setter\0%MockTracker.prototype\0%unmodelled('setter')\000\
060000G00property\0%MockTracker.prototype\0%unmodelled('property')\000\
660000010\0%MockTracker.prototype\0fn method restoreAll reset timers module getter setter property \000\
260000S00calls\0%MockContext.prototype\0function(){return[...this.%calls];}\000\
060000V00callCount\0%MockContext.prototype\0function(){return this.%calls.length;}\000\
060000K00resetCalls\0%MockContext.prototype\0function(){this.%calls=[];}\000\
060000n00mockImplementation\0%MockContext.prototype\0function(implementation){this.%implementation=implementation;}\000\
060000F10mockImplementationOnce\0%MockContext.prototype\0function(implementation,onCall=this.%calls.length){this.%once[onCall]=implementation;}\000\
060000I00restore\0%MockContext.prototype\0function(){this.%undo();}\000\
660000=10\0%MockContext.prototype\0calls callCount resetCalls mockImplementation mockImplementationOnce restore \000\
060000b00unmodelled\0%\0function(name){return()=>%refuse(`mock.${name}`);}\000\
060000;10new_tracker\0%\0function(){return{__proto__:%builtin('%MockTracker.prototype'),%mocks:[]};}\000\
060000i=0new_mock\0%\0function(tracker,original,implementation,options){const{times=Infinity}=%options(options,'a mock','times');const context={__proto__:%builtin('%MockContext.prototype'),%calls:[],%once:[],%implementation:implementation,};context.%undo=()=>(context.%implementation=original);function mock(...values){if(new.target)%refuse('constructing a mock');const count=context.%calls.length,chosen=context.%once[count]?\?context.%implementation,call={__proto__:null,arguments:values,error:undefined,result:undefined,stack:new Error(),target:undefined,this:this,};context.%once[count]=undefined;if(count+1===times)context.restore();try{return(call.result=%call(chosen,this,...values));}catch(error){throw(call.error=error);}finally{context.%calls.push(call);}}%define(mock,'name',original.name,4);%define(mock,'length',original.length,4);tracker.%mocks.push(context);return %define(mock,'mock',context,4);}\000\
"};
}
