#pragma once

// Written by tools/embed/run from js/library/node/emitter.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_emitter_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_emitter_rules[] = {&rules::plain_events_once, &rules::exact_streams, &rules::removal_unwraps_once, &rules::captures_rejections, &rules::takes_signals};
inline constexpr library_file node_emitter{16425115, 117, true, node_emitter_natives, node_emitter_rules,
"5F2D\\2000000000000:j1m=0AM0E^00000000000000000000000n0;70XO03J0kl0F91oa1000aZ0<f10006>1000@a1\\31000000000aH0D=1IK0000000b621o2Vo2000000000000000000000000J;2000>W2000000000h?0I`1000Sh1000J?2000000000000000mO1000000000kU0000000000000000000000000Og0:n1l21P61<K2000000000O50Vi0XR1bD1BS1;03Z03000000000:81Sm02;1De0[;1VN1gl2Mm23n2Rn2000000000000HG1913`\\0\\13\
020000810on\0EventEmitter.prototype\0function(type,listener){return %add_listener(this,type,listener,false);}\000\
020000<60emit\0EventEmitter.prototype\0function(type,...values){const listeners=(this.%events?\?%events_of(this))?.[type];if(type==='error'&&this.%has_monitor)this.emit(%error_monitor,...values);if(!listeners&&type==='error')throw %unhandled_error(values[0]);for(let i=0;listeners&&i<listeners.length;++i){const result=%call(listeners[i],this,...values);if(this.%captures)%capture_rejection(this,result,type,values);}return!!listeners;}\000\
020000E10once\0EventEmitter.prototype\0function(type,listener){this.on(type,%once_wrapper(this,type,listener));return this;}\000\
020000980removeListener\0EventEmitter.prototype\0function(type,listener){%check_function(listener,'listener');const all=%listeners(this,type);let at=all.length-1;while(at>=0&&all[at]!==listener&&all[at].listener!==listener)--at;if(at<0)return this;this.%events?\?=%events_of(this);if(all.length===1)delete this.%events[type];else this.%events[type]=all.filter((each,i)=>i!==at);if(!this.%events.removeListener)return this;const unwraps=all.length===1||%rule$removal_unwraps_once;this.emit('removeListener',type,unwraps?(all[at].listener?\?listener):listener);return this;}\000\
020000U00addListener\0EventEmitter.prototype\0%builtin('EventEmitter.prototype').on\000\
020000a00off\0EventEmitter.prototype\0%builtin('EventEmitter.prototype').removeListener\000\
020000710prependListener\0EventEmitter.prototype\0function(type,listener){return %add_listener(this,type,listener,true);}\000\
020000R10prependOnceListener\0EventEmitter.prototype\0function(type,listener){this.prependListener(type,%once_wrapper(this,type,listener));return this;}\000\
020000O50removeAllListeners\0EventEmitter.prototype\0function(...named){const events=%events_of(this)?\?{};const others=%own_keys(events).filter((type)=>type!=='removeListener');for(const type of named.length>0?[named[0]]:[...others,'removeListener']){if(!events.removeListener)delete events[type];for(const listener of[...%listeners(this,type)].reverse())this.removeListener(type,listener);}return this;}\000\
020000740listenerCount\0EventEmitter.prototype\0function(type,only){const all=%known_listeners(this,type);if(only===undefined||only===null)return all.length;if(!%rule$exact_streams)%refuse('the second argument of listenerCount on this Node');return all.filter((each)=>each===only||each.listener===only).length;}\000\
020000D10listeners\0EventEmitter.prototype\0function(type){return %known_listeners(this,type).map((each)=>each.listener?\?each);}\000\
020000g00rawListeners\0EventEmitter.prototype\0function(type){return[...%known_listeners(this,type)];}\000\
020000C60eventNames\0EventEmitter.prototype\0function(){if(this===%process||this.%on_listener)%refuse(\"eventNames of the host's own emitters\");const names=%own_keys(%events_of(this)?\?{});const places=this.%life?`close error ${this.%output?'prefinish finish drain':''} ${this.%input?'data end readable':''}`:'';const first=places.split(' ').filter((name)=>name&&names.includes(name));return[...first,...names.filter((name)=>!first.includes(name))];}\000\
020000J10setMaxListeners\0EventEmitter.prototype\0function(most){this.%most_listeners=%checked_maximum(most,'setMaxListeners');return this;}\000\
020000F10getMaxListeners\0EventEmitter.prototype\0function(){return this.%most_listeners?\?%builtin('EventEmitter').defaultMaxListeners;}\000\
600000c20\0EventEmitter.prototype\0on emit once removeListener addListener off prependListener prependOnceListener removeAllListeners listenerCount listeners rawListeners eventNames setMaxListeners getMaxListeners \000\
020100<00once\0EventEmitter\0%await_event\000\
600100500\0EventEmitter\0once \000\
060000R40()\0EventEmitter\0function(options){this.%events?\?={__proto__:null};const captures=options?.captureRejections;if(captures&&captures!==true&&%rule$exact_streams)throw %invalid_type('options.captureRejections','of type boolean',captures);this.%captures=%rule$captures_rejections&&!!options?.captureRejections;}\000\
520000<00EventEmitter\0EventEmitter\0EventEmitter\000\
320000920defaultMaxListeners\0EventEmitter\0{get(){return %emitter_defaults.mostListeners;},set(most){%emitter_defaults.mostListeners=%checked_maximum(most,'defaultMaxListeners');}}\000\
020000510listenerCount\0EventEmitter\0function(emitter,type){return %known_listeners(emitter,type).length;}\000\
000000N00captureRejectionSymbol\0EventEmitter\0Symbol.for('nodejs.rejection')\000\
020000@10once\0EventEmitter\0async function(emitter,type,options){return %await_event(emitter,type,options);}\000\
000000?00on\0EventEmitter\0%event_iterator\000\
600000A10\0EventEmitter\0() EventEmitter defaultMaxListeners listenerCount captureRejectionSymbol once on \000\
000200>00errorMonitor\0EventEmitter\0%error_monitor\000\
000200360getEventListeners\0EventEmitter\0function(source,type){if(typeof source?.listeners==='function')return source.listeners(type);if(!(source instanceof EventTarget))throw %invalid_type('emitter','an instance of EventEmitter or EventTarget',source);const entries=%entries(source,type);if(entries.some((each)=>each.resists))%refuse('the listeners of a signal that Node listens to');return entries.map((each)=>each.callback);}\000\
000200o10getMaxListeners\0EventEmitter\0function(source){return(source.getMaxListeners?.()?\?source.%most_listeners?\?%refuse('the default maximum of an EventTarget'));}\000\
000200W60setMaxListeners\0EventEmitter\0function(most=%emitter_defaults.mostListeners,...sources){%checked_maximum(most,'setMaxListeners');if(sources.length===0)%emitter_defaults.mostListeners=most;for(const source of sources){if(source instanceof EventTarget)source.%most_listeners=most;else if(typeof source.setMaxListeners==='function')source.setMaxListeners(most);else throw %invalid_type('eventTargets','an instance of EventEmitter or EventTarget',source);}}\000\
600200o00\0EventEmitter\0errorMonitor getEventListeners getMaxListeners setMaxListeners \000\
320200220_events\0EventEmitter.prototype\0{get(){return %events_of(this)&&(this.%events_view?\?=%events_view(this));},set(value){%refuse(\"replacing an emitter's _events\");}}\000\
600200800\0EventEmitter.prototype\0_events \000\
060000_<0events_view\0%\0function(emitter){const change=()=>%refuse(\"changing an emitter's _events\");const entry=(type)=>{const all=%known_listeners(emitter,type);if(all.length<2)return all[0];const get=(list,key)=>key==='warned'?%refuse('whether Node has warned of too many listeners'):list[key];return new Proxy([...all],{get,set:change,deleteProperty:change,defineProperty:change});};const types=()=>(emitter.%life?%refuse(\"listing a stream's _events\"):emitter.eventNames());const describe=(type)=>({value:entry(type),writable:true,enumerable:true,configurable:true});return new Proxy({__proto__:null},{get:(table,type)=>entry(type),has:(table,type)=>types().includes(type),ownKeys:types,getOwnPropertyDescriptor:(table,type)=>(types().includes(type)?describe(type):undefined),set:change,deleteProperty:change,defineProperty:change,},);}\000\
060000M00error_monitor\0%\0Symbol('events.errorMonitor')\000\
060000B00emitter_defaults\0%\0{mostListeners:10}\000\
060000a30checked_maximum\0%\0function(most,name){if(typeof most==='number'&&most>=0)return most;if(!%rule$exact_streams)%refuse(`this value of ${name} on this Node`);throw typeof most==='number'?%out_of_range(name,'>= 0',most):%invalid_type(name,'of type number',most);}\000\
060000120events_of\0%\0function(emitter){while(emitter&&!emitter.%events&&!%is_builtin(emitter))emitter=%prototype_of(emitter);return emitter?.%events;}\000\
060000A10listeners\0%\0function(emitter,type){return(emitter.%events?\?%events_of(emitter))?.[type]?\?[];}\000\
060000T30known_listeners\0%\0function(emitter,type){const isHeard=emitter===%process&&%is_among(type,'newListener removeListener warning');if(isHeard||emitter.%on_listener)%refuse(\"the listeners of the host's own emitters\");return %listeners(emitter,type);}\000\
060000?80add_listener\0%\0function(emitter,type,listener,goesFirst){%check_function(listener,'listener');const events=(emitter.%events?\?=%events_of(emitter)?\?{__proto__:null});if(events.newListener)emitter.emit('newListener',type,listener.listener?\?listener);const others=events[type]?\?[];events[type]=goesFirst?[listener,...others]:[...others,listener];if(typeof type==='symbol'&&type===%error_monitor)emitter.%has_monitor=true;if(emitter===%process)%watch_process(type);if(emitter.%on_listener)%call(emitter.%on_listener,emitter,type);return emitter;}\000\
060000?40once_wrapper\0%\0function(emitter,type,listener){%check_function(listener,'listener');let hasFired=false;const wrapper=(...values)=>{if(hasFired)return;emitter.removeListener(type,wrapper);hasFired=true;return %call(listener,emitter,...values);};wrapper.listener=listener;return wrapper;}\000\
060000T30unhandled_error\0%\0function(error){if(error instanceof Error)return error;let shown=error;try{shown=%inspect(error);}catch{}const wrapped=%node_error(Error,'ERR_UNHANDLED_ERROR',`Unhandled error. (${shown})`);wrapped.context=error;return wrapped;}\000\
060000=60capture_rejection\0%\0function(emitter,result,type,values){if(typeof result?.then!=='function')return;result.then(undefined,(error)=>%tick(()=>{const custom=emitter[Symbol.for('nodejs.rejection')];if(typeof custom==='function')return %call(custom,emitter,error,type,...values);if(emitter.%life)return emitter.destroy(error);emitter.%captures=false;try{emitter.emit('error',error);}finally{emitter.%captures=true;}}),);}\000\
060000d40listen\0%\0function(source,type,listener){const[add,remove]=typeof source.on==='function'?['on','removeListener']:['addEventListener','removeEventListener'];if(typeof source[add]!=='function')%refuse('waiting for an event of something that has none');source[add](type,listener);return()=>source[remove](type,listener);}\000\
060000Y;0watch_events\0%\0function(source,type,options,onEvent,onError){const signal=!%rule$takes_signals?undefined:%signal_option(%options(options,'events.on and once','signal').signal);if(signal?.%aborted)throw %abort_error(signal);const hearsErrors=type!=='error'&&typeof source.on==='function';const listenForErrors=()=>hearsErrors?%listen(source,'error',(error)=>onError(error,true)):%ignore;const early=%rule$plain_events_once&&listenForErrors();const stopEvents=%listen(source,type,(...values)=>onEvent(values));const stopErrors=early||listenForErrors();const stopWatching=signal&&%on_abort(signal,()=>onError(%abort_error(signal)));return(hasHeardError)=>{for(const stop of hasHeardError?[stopErrors,stopEvents]:[stopEvents,stopErrors])stop();stopWatching?.();};}\000\
060000^40await_event\0%\0function(source,type,options){let resolve,reject;const promise=new Promise((...settlers)=>([resolve,reject]=settlers));const stopAnd=(settle)=>(outcome,hasHeardError)=>{stop(hasHeardError);settle(outcome);};const stop=%watch_events(source,type,options,stopAnd(resolve),stopAnd(reject));return promise;}\000\
0600008@0event_iterator\0%\0function(source,type,options){const checkUnwatched=()=>{if(source.%events?.newListener||source.%events?.removeListener)%refuse('events.on of an emitter that listens for changes to its listeners');};checkUnwatched();const unread=[],readers=[],end=()=>({value:undefined,done:true});let failure=null,isOver=false;const close=()=>{checkUnwatched();stop();isOver=true;for(const{resolve}of readers.splice(0))resolve(end());return Promise.resolve(end());};const stop=%watch_events(source,type,options,(value)=>{if(readers.length>0)readers.shift().resolve({value,done:false});else unread.push(value);},(error)=>{if(readers.length>0)readers.shift().reject(error);else failure=error;close();},);const next=()=>new Promise((resolve,reject)=>{if(unread.length>0)return resolve({value:unread.shift(),done:false});if(failure)reject(failure);else if(isOver)resolve(end());else readers.push({resolve,reject});failure=null;});return{next,return:close,throw:()=>%refuse('throw on the iterator of events.on'),[Symbol.asyncIterator](){return this;},};}\000\
460310000rule$removal_unwraps_once\0%\0\000\
460020000rule$removal_unwraps_once\0%\0\000\
460210000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
460410000rule$captures_rejections\0%\0\000\
460020000rule$captures_rejections\0%\0\000\
460510000rule$takes_signals\0%\0\000\
460020000rule$takes_signals\0%\0\000\
460110000rule$plain_events_once\0%\0\000\
460020000rule$plain_events_once\0%\0\000\
"};
}
