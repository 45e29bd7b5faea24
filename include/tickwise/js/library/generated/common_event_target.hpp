#pragma once

// Written by tools/embed/run from js/library/common/event_target.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_event_target_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_event_target_rules[] = {&rules::in_node, &rules::in_browser, &rules::passive_listeners, &rules::listener_throws_in_a_tick, &rules::current_target_stays};
inline constexpr library_file common_event_target{12083189, 119, true, common_event_target_natives, common_event_target_rules,
"eO2000000000;j0000000TF0[h0^f0cb0000me0CC1000EL1J\\0000501000000<M2XM27\\1000000000000000000000000F52B91`\\04N2Gi0ME1WN2000Jl1000000mf1?22>_0000PP2OF1LW1IO06Q2000Z92I<2000000Jk0nF2000000eV0000000JQ0000000Fb0JL2cL2la05N0000VR0000000000000000000000000000000nW00001c1;h00000[0000000000000:S1000000000000000000Og0<T0A]0UY0_51j@0P21U50000000VZ0000000<^0000000:O2\\]0\
040000T:0addEventListener\0EventTarget.prototype\0function(type,callback,given){const target=this?\?%window,name=`${type}`;const{capture,once,passive,signal}=%is_object(given)?given:{capture:given};%needs_arguments(arguments,2);if(callback===null||callback===undefined)return;if(signal!==undefined&&%signal_option(signal).%aborted)return;if(!%is_object(callback))throw %rule$in_node?%invalid_type('listener','an instance of EventListener',callback):new TypeError(%unknown_text());const entry={callback,capture:!!capture,once,passive};if(%rule$in_browser)entry.passive?\?=%is_passive_by_default(target,name);if(capture)target.%has_captured=true;if(signal)%remove_on_abort(signal,target,name,entry);%add_entry(target,name,entry);}\000\
040000f40removeEventListener\0EventTarget.prototype\0function(type,callback,given){%needs_arguments(arguments,2);%refuse_unless(callback==null||%is_object(callback),'removeEventListener');const target=this?\?%window,capture=%is_object(given)?!!given.capture:%rule$in_browser&&!!given;%remove_entry(target,`${type}`,%find_entry(target,`${type}`,callback,capture));}\000\
040000c60dispatchEvent\0EventTarget.prototype\0function(event){if(!(event instanceof Event)||!event.type)%refuse('dispatching anything but an initialised Event');if(event.%is_in_flight)%refuse('dispatching an event that is being dispatched');if(event.%may_stay_stopped)%refuse('dispatching again an event that was stopped outside the DOM');const send=event.%is_mouse&&event.type==='click'?%dispatch_click:%dispatch;return send(this?\?%window,%expose(event,{isTrusted:false}),false);}\000\
600000c00\0EventTarget.prototype\0addEventListener removeEventListener dispatchEvent \000\
040000H10preventDefault\0Event.prototype\0function(){if(this.cancelable&&!this.%is_passive)%expose(this,{defaultPrevented:true});}\000\
040000R00stopPropagation\0Event.prototype\0function(){this.%is_stopped=true;}\000\
040000c00stopImmediatePropagation\0Event.prototype\0function(){this.%is_stopped=this.%is_cut_off=true;}\000\
040000520initEvent\0Event.prototype\0function(type,bubbles,cancelable){%needs_arguments(arguments,1);if(!this.%is_in_flight)%start_event(this,type,{bubbles,cancelable});}\000\
2D0000U00timeStamp\0Event.prototype\0function(){return %unknown_number();}\000\
600000<10\0Event.prototype\0preventDefault stopPropagation stopImmediatePropagation initEvent timeStamp \000\
060000X00()\0EventTarget\0function(){if(!new.target)%needs_new();}\000\
600000300\0EventTarget\0() \000\
060000710()\0Event\0function(type,options){%construct_event(this,new.target,type,options);}\000\
0D0000100NONE\0Event\0000\000\
0D0000100CAPTURING_PHASE\0Event\0001\000\
0D0000100AT_TARGET\0Event\0002\000\
0D0000100BUBBLING_PHASE\0Event\0003\000\
600000a00\0Event\0() NONE CAPTURING_PHASE AT_TARGET BUBBLING_PHASE \000\
060000E20()\0CustomEvent\0function(type,options){const detail=%is_same(options?.detail,undefined)?null:options.detail;%construct_event(this,new.target,type,options,{detail});}\000\
600000300\0CustomEvent\0() \000\
500000500^\0CustomEvent\0Event\000\
040000J20initCustomEvent\0CustomEvent.prototype\0function(type,bubbles,cancelable,detail=null){%needs_arguments(arguments,1);if(!this.%is_in_flight)%start_event(this,type,{bubbles,cancelable},{detail});}\000\
600000@00\0CustomEvent.prototype\0initCustomEvent \000\
500000?00^\0CustomEvent.prototype\0Event.prototype\000\
540000;00EventTarget\0globalThis\0EventTarget\000\
540000500Event\0globalThis\0Event\000\
540000;00CustomEvent\0globalThis\0CustomEvent\000\
600000N00\0globalThis\0EventTarget Event CustomEvent \000\
060000k00entries\0%\0function(target,type){return target.%handlers?.[type]?\?[];}\000\
060000C40set_entries\0%\0function(target,type,entries){(target.%handlers?\?={__proto__:null})[type]=entries;if(target===%window)%watch_window(type);else if(type==='resourcetimingbufferfull')%refuse(`the '${type}' event`);if(target.%on_listeners)%call(target.%on_listeners,target,type,entries.length);}\000\
060000420find_entry\0%\0function(target,type,callback,capture){return %entries(target,type).find((each)=>each.callback===callback&&each.capture===capture);}\000\
060000i20add_entry\0%\0function(target,type,entry){const others=%entries(target,type);if(others.length===0||!%find_entry(target,type,entry.callback,entry.capture))%set_entries(target,type,[...others,entry]);}\000\
060000:30remove_entry\0%\0function(target,type,entry){const entries=%entries(target,type),at=entries.indexOf(entry);if(at<0)return;entry.isRemoved=true;entry.next=entries[at+1];%set_entries(target,type,%without(entries,entry));}\000\
060000Z90call_entry\0%\0function(target,event,entry){if(entry.once)%remove_entry(target,event.type,entry);event.%is_passive=entry.passive&&%rule$passive_listeners;const{callback}=entry,argument=entry.wantsData?event.%sent:event;if(%rule$in_node&&typeof callback!=='function'&&!callback.handleEvent)return;try{const result=typeof callback==='function'?%call(callback,target,argument):callback.handleEvent(argument);if(%rule$in_browser)return;%leave_target(event);if(%is_object(result)&&typeof result.then==='function')result.then(undefined,%throw_soon);}catch(error){if(%rule$listener_throws_in_a_tick)%throw_soon(error);else %report(error);}}\000\
060000a10leave_target\0%\0function(event){return %expose(event,{currentTarget:%rule$current_target_stays?event.target:null,eventPhase:0});}\000\
060000[00throw_soon\0%\0function(error){%tick(()=>{throw error;});}\000\
060000I50dispatch_in_node\0%\0function(target,event){%expose(event,{currentTarget:target,eventPhase:2});for(let entry=%entries(target,event.type)[0],next;entry;entry=next){const entries=%entries(target,event.type);next=entry.isRemoved?entry.next:entries[entries.indexOf(entry)+1];if(!entry.isRemoved&&(!event.%is_cut_off||entry.resists?.()))%call_entry(target,event,entry);}}\000\
060000M60dispatch_at\0%\0function(at,event,capture,isTask){const entries=event.%is_stopped?[]:%entries(at,event.type);for(let i=0;i<entries.length&&!event.%is_cut_off;++i){if(entries[i].isRemoved||(capture!==undefined&&entries[i].capture!==capture))continue;const onTheWay=capture===undefined?2:capture?1:3;%expose(event,{currentTarget:at,eventPhase:at===event.target?2:onTheWay});%call_entry(at,event,entries[i]);if(isTask)%run_jobs();}}\000\
060000`30dispatch_outside_tree\0%\0function(target,event,isTask){const capturesFirst=target.%has_captured&&!%v8;if(capturesFirst)%dispatch_at(target,event,true,isTask);%dispatch_at(target,event,capturesFirst?false:undefined,isTask);event.%may_stay_stopped=event.%is_stopped;}\000\
060000>40dispatch_in_tree\0%\0function(target,event,isTask){const path=[];for(let at=target;at;at=at.%parent?\?at.%view)path[path.length]=at;for(let i=path.length;i-- >0;)%dispatch_at(path[i],event,true,isTask);for(let i=0;i<(event.bubbles?path.length:1);++i)%dispatch_at(path[i],event,false,isTask);}\000\
060000U60dispatch\0%\0function(target,event,isTask,shownTarget=target){event.%is_in_flight=true;%expose(event,{target:shownTarget});if(%rule$in_node){%dispatch_in_node(target,event);}else{if(target.%children||target.%view)%dispatch_in_tree(target,event,isTask);else %dispatch_outside_tree(target,event,isTask);event.%is_stopped=event.%is_cut_off=false;}event.%is_in_flight=event.%is_passive=false;return!%leave_target(event).defaultPrevented;}\000\
060000T30start_event\0%\0function(event,type,options,fields){return %expose(event,{type:`${type}`,bubbles:!!options?.bubbles,cancelable:!!options?.cancelable,defaultPrevented:false,target:null,currentTarget:null,eventPhase:0,isTrusted:false,},fields,);}\000\
060000150construct_event\0%\0function(event,maker,type,options,fields){if(!maker)%needs_new();if(%is_same(type,undefined))%refuse('an event without a type');%refuse_unless(options==null||%is_record(options),\"an event's constructor\");if(!%is_builtin(maker))%check_event_subclass(maker.prototype,fields);return %start_event(event,type,options,fields);}\000\
060000D50check_event_subclass\0%\0function(prototype,fields){const names='type bubbles cancelable defaultPrevented target currentTarget eventPhase'.split(' ');if(fields)names.push(...%own_keys(fields));for(let at=prototype;!%is_builtin(at);at=%prototype_of(at))for(const name of names)if(%attributes(at,name)>=0)%refuse(`a subclass that overrides the ${name} of an event`);}\000\
060000U20is_passive_by_default\0%\0function(target,type){return((target===%window||target.%view||target.%tag==='html'||target.%tag==='body')&&%is_among(type,'wheel mousewheel touchstart touchmove'));}\000\
060000h30remove_on_abort\0%\0function(signal,target,type,entry){const find=()=>%find_entry(target,type,entry.callback,entry.capture);if(%rule$in_browser&&find())return;%on_abort(signal,()=>{const found=find();if(found&&(found===entry||%v8))%remove_entry(target,type,found);});}\000\
060000H20host_event\0%\0function(name,type,fields){const event={__proto__:%builtin(`${name}.prototype`)};return %expose(%start_event(event,type,null,{isTrusted:true}),fields);}\000\
0600007:0handler_attribute\0%\0function(type){const entryOf=(target)=>%entries(target?\?%window,type).find((each)=>each.isAttribute);return{get(){return entryOf(this)?.handler?\?null;},set(handler){const target=this?\?%window;let entry=entryOf(target);if(%rule$in_node)%refuse_unless(typeof(handler?\?%ignore)==='function',`on${type}`);if(!%is_object(handler))return %remove_entry(target,type,entry);const callback=(event)=>typeof entry.handler==='function'?%call_handler(entry.handler,target,event):undefined;if(!entry)%add_entry(target,type,(entry={callback,capture:false,isAttribute:true}));entry.handler=handler;if(type==='message'&&target.%port!==undefined)target.start();},};}\000\
060000350call_handler\0%\0function(handler,target,event){const isError=target===%window&&event.type==='error'&&event.isTrusted;const result=!isError?%call(handler,target,event):%call(handler,target,event.message,event.filename,event.lineno,event.colno,event.error);if(%rule$in_browser&&%is_same(result,isError))event.preventDefault();return result;}\000\
460110000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
460210000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
460310000rule$passive_listeners\0%\0\000\
460020000rule$passive_listeners\0%\0\000\
460410000rule$listener_throws_in_a_tick\0%\0\000\
460020000rule$listener_throws_in_a_tick\0%\0\000\
460510000rule$current_target_stays\0%\0\000\
460020000rule$current_target_stays\0%\0\000\
"};
}
