#pragma once

// Written by tools/embed/run from js/library/node/async_context.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_async_context_natives[] = {hosts::keep_contexts};
inline constexpr const engine::library_rule* node_async_context_rules[] = {&rules::exact_streams};
inline constexpr library_file node_async_context{11422760, 61, true, node_async_context_natives, node_async_context_rules,
"NS0G`0000000:P0i<0K[0^904O0>Q09U0l^0oH0000000000000000000000000000000000`E0O\\0000000000;<0000V30KX0000cJ0000XQ0000000000j50450000BM0000g20P:0000000000f60640?\?0000000YF0DK0l@0000000RR0\
560100@00async_hooks\0%modules\0node:async_hooks\000\
660100<00\0%modules\0async_hooks \000\
5@0000A00AsyncLocalStorage\0node:async_hooks\0AsyncLocalStorage\000\
520000=00AsyncResource\0node:async_hooks\0AsyncResource\000\
600000P00\0node:async_hooks\0AsyncLocalStorage AsyncResource \000\
060000I20()\0AsyncLocalStorage\0function(options){if(!new.target)%needs_new();%refuse_unless(options!==null,'AsyncLocalStorage');%options(options,'AsyncLocalStorage');%keep_contexts();}\000\
000000A00bind\0AsyncLocalStorage\0%bound_to_context\000\
000000610snapshot\0AsyncLocalStorage\0function(){return %bound_to_context((act,...values)=>act(...values));}\000\
600000A00\0AsyncLocalStorage\0() bind snapshot \000\
000000\\10run\0AsyncLocalStorage.prototype\0function(store,act,...values){return %run_in({storage:this,store,outer:%contexts.current},act,null,values);}\000\
000000210exit\0AsyncLocalStorage.prototype\0function(act,...values){return this.run(undefined,act,...values);}\000\
000000540getStore\0AsyncLocalStorage.prototype\0function(){let context=%contexts.current;while(context&&context.storage!==this)context=context.outer;if(!context&&%is_lost(%contexts.current))%refuse('the store of an AsyncLocalStorage in this callback, on which versions of Node differ');return context?.store;}\000\
600000B00\0AsyncLocalStorage.prototype\0run exit getStore \000\
060000k10()\0AsyncResource\0function(type){if(!new.target)%needs_new();%refuse_unless(%is_text(type),'AsyncResource');this.%context=%contexts.current;}\000\
000000G10bind\0AsyncResource\0function(act,type,self){return new(%builtin('AsyncResource'))('bound').bind(act,self);}\000\
600000800\0AsyncResource\0() bind \000\
020000<10runInAsyncScope\0AsyncResource.prototype\0function(act,self,...values){return %run_in(this.%context,act,self,values);}\000\
000000;10bind\0AsyncResource.prototype\0function(act,self){return %bound_to_context(act,self,this.%context?\?null);}\000\
020000H00emitDestroy\0AsyncResource.prototype\0function(){return this;}\000\
600000Q00\0AsyncResource.prototype\0runInAsyncScope bind emitDestroy \000\
060010000keep_contexts\0%\0\000\
060000U00contexts\0%\0{current:undefined,onEntry:undefined}\000\
060000S00lost_context\0%\0{storage:undefined,outer:undefined}\000\
060000G10is_lost\0%\0function(context){return!!context&&(context===%lost_context||%is_lost(context.outer));}\000\
060000o20run_in\0%\0function(context,act,self,values){const outer=%contexts.current;%contexts.current=context;%contexts.onEntry?.(context);try{return %call(act,self,...values);}finally{%contexts.current=outer;}}\000\
060000S20bound_to_context\0%\0function(act,self,context=%contexts.current){%check_function(act,'fn');return function(...values){return %run_in(context,act,self===undefined?this:self,values);};}\000\
060000]00in_context\0%\0function(act){return %bound_to_context(act);}\000\
060000320enter_context\0%\0function(holder){if(%contexts.current!==holder?.%context)%contexts.current=holder?.%context;%contexts.onEntry?.(holder?.%context);}\000\
060000210keep_context\0%\0function(holder){holder.%context=%contexts.current;return holder;}\000\
060000\\00lose_context\0%\0function(){%contexts.current=%lost_context;}\000\
"};
}
