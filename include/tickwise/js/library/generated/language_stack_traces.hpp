#pragma once

// Written by tools/embed/run from js/library/language/stack_traces.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_stack_traces_natives[] = {error_to_string};
inline constexpr library_file language_stack_traces{12977538, 19, false, language_stack_traces_natives, nullptr,
"000000i00@100005K0000000000c10000000g90;30000000:D0T50Y<0\
060010000error_line\0%\0\000\
060000:00stack_frames\0%\0{limit:10}\000\
060000j00usual_preparation\0%\0function ErrorPrepareStackTrace(){return %unknown_text();}\000\
060000120preparation\0%\0function(){const prepare=Error.prepareStackTrace;return typeof prepare==='function'&&prepare!==%usual_preparation&&%v8&&prepare;}\000\
060000l30stack_text\0%\0function(line){const stack=`${line}\\n    at ${%unknown_text()}`;if(!%has_files||%is_unknown(line)||%find(%running_file(),'/node_modules/',0)<0)return stack;%assume('what a package does with a stack does not depend on its frames');return %shown(stack);}\000\
060000J20drop_frames\0%\0function(error){if(!%v8||%preparation())%refuse('an Error.stackTraceLimit that leaves no frames here');%define(error,'stack',%call(%error_line,error),5);}\000\
060000770capture_stack\0%\0function(object){const prepare=%preparation();if(Error.%on_error)%drop_frames(object);else if(prepare){const read=()=>%preparation()===prepare?%prepared_stack(object):%refuse('a stack whose preparation has changed');%define(object,'stack',read,4,(stack)=>void %define(object,'stack',stack,5));}else if(%class_of(object)!=='error'){const isBare=!('name'in object||'message'in object);%define(object,'stack',isBare?%stack_text('Error'):%unknown_text(),5);}}\000\
060000P60prepared_stack\0%\0function(object){const prepare=%preparation(),count=%stack_frames.limit<10?%stack_frames.limit:10,sites=[];%assume('a stack is as deep as the program reads it, and each frame is an ordinary call in a file of its own',);while(sites.length<count)%push(sites,%call_site(%random_id()));%define(object,'stack',%unknown_text(),5);const stack=%call(prepare,Error,object,sites);%define(object,'stack',stack,5);return stack;}\000\
060000<:0call_site\0%\0function(file){const site={__proto__:null,%is_call_site:true},answer=(names,give)=>{for(const name of %split(names,' '))%define(site,name,give,5);};answer('getFileName getScriptNameOrSourceURL',()=>file);answer('getLineNumber getColumnNumber getEnclosingLineNumber getEnclosingColumnNumber getPosition',()=>%unknown_number(),);answer('getFunctionName getMethodName getTypeName getThis getFunction getScriptHash',()=>%unknown_data(),);answer('isToplevel isConstructor isAsync isPromiseAll getPromiseIndex',()=>%unknown_data());answer('isEval isNative',()=>false);answer('getEvalOrigin',()=>undefined);answer('toString',()=>%unknown_text());return site;}\000\
"};
}
