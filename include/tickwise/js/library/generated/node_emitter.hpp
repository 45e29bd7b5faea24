#pragma once

// Written by tools/embed/run from js/library/node/emitter.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_emitter_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_emitter_rules[] = {&rules::plain_events_once, &rules::removal_unwraps_once, &rules::captures_rejections, &rules::takes_signals};
inline constexpr library_file node_emitter{16425115, 87, true, node_emitter_natives, node_emitter_rules,
R"js(000:V0000j21000000E=00000000002i0000000fH0000000000:n1Ik0_n1nl1a50Tm1Bh05M0000Ta0M_0S011S1U_1000000000000000000000>F0Do1Qe0jn0co1n?1^J0000000000HS0000000T\0Q81000000000000000000ne0jM1000_i0nG19X0540Q41000000^Y0J;0000000000000000000000000An0jZ1000000PG0id0Ul0VD1)js"
R"js(020000810on)js" "\0" "EventEmitter.prototype\0" R"js(function(type,listener){return %add_listener(this,type,listener,false);})js" "\0"
R"js(020000350emit)js" "\0" "EventEmitter.prototype\0" R"js(function(type,...values){const listeners=(this.%events??%events_of(this))?.[type];if(!listeners&&type==='error')throw %unhandled_error(values[0]);for(let i=0;listeners&&i<listeners.length;++i){const result=%call(listeners[i],this,...values);if(this.%captures)%capture_rejection(this,result,type,values);}return!!listeners;})js" "\0"
R"js(020000E10once)js" "\0" "EventEmitter.prototype\0" R"js(function(type,listener){this.on(type,%once_wrapper(this,type,listener));return this;})js" "\0"
R"js(020000980removeListener)js" "\0" "EventEmitter.prototype\0" R"js(function(type,listener){%check_function(listener,'listener');const all=%listeners(this,type);let at=all.length-1;while(at>=0&&all[at]!==listener&&all[at].listener!==listener)--at;if(at<0)return this;this.%events??=%events_of(this);if(all.length===1)delete this.%events[type];else this.%events[type]=all.filter((each,i)=>i!==at);if(!this.%events.removeListener)return this;const unwraps=all.length===1||%rule$removal_unwraps_once;this.emit('removeListener',type,unwraps?(all[at].listener??listener):listener);return this;})js" "\0"
R"js(020000U00addListener)js" "\0" "EventEmitter.prototype\0" R"js(%builtin('EventEmitter.prototype').on)js" "\0"
R"js(020000a00off)js" "\0" "EventEmitter.prototype\0" R"js(%builtin('EventEmitter.prototype').removeListener)js" "\0"
R"js(020000710prependListener)js" "\0" "EventEmitter.prototype\0" R"js(function(type,listener){return %add_listener(this,type,listener,true);})js" "\0"
R"js(020000R10prependOnceListener)js" "\0" "EventEmitter.prototype\0" R"js(function(type,listener){this.prependListener(type,%once_wrapper(this,type,listener));return this;})js" "\0"
R"js(020000O50removeAllListeners)js" "\0" "EventEmitter.prototype\0" R"js(function(...named){const events=%events_of(this)??{};const others=%own_keys(events).filter((type)=>type!=='removeListener');for(const type of named.length>0?[named[0]]:[...others,'removeListener']){if(!events.removeListener)delete events[type];for(const listener of[...%listeners(this,type)].reverse())this.removeListener(type,listener);}return this;})js" "\0"
R"js(020000320listenerCount)js" "\0" "EventEmitter.prototype\0" R"js(function(type,only){if(only!==undefined)%refuse('the second argument of listenerCount');return %known_listeners(this,type).length;})js" "\0"
R"js(020000D10listeners)js" "\0" "EventEmitter.prototype\0" R"js(function(type){return %known_listeners(this,type).map((each)=>each.listener??each);})js" "\0"
R"js(020000g00rawListeners)js" "\0" "EventEmitter.prototype\0" R"js(function(type){return[...%known_listeners(this,type)];})js" "\0"
R"js(020000:20eventNames)js" "\0" "EventEmitter.prototype\0" R"js(function(){if(this===%process||this.%on_listener)%refuse("eventNames of the host's own emitters");return %own_keys(%events_of(this)??{});})js" "\0"
R"js(020000820setMaxListeners)js" "\0" "EventEmitter.prototype\0" R"js(function(most){if(typeof most!=='number'||!(most>=0))%refuse('this argument of setMaxListeners');this.%most_listeners=most;return this;})js" "\0"
R"js(020000F10getMaxListeners)js" "\0" "EventEmitter.prototype\0" R"js(function(){return this.%most_listeners??%builtin('EventEmitter').defaultMaxListeners;})js" "\0"
R"js(600000c20)js" "\0" "EventEmitter.prototype\0" R"js(on emit once removeListener addListener off prependListener prependOnceListener removeAllListeners listenerCount listeners rawListeners eventNames setMaxListeners getMaxListeners )js" "\0"
R"js(020100<00once)js" "\0" "EventEmitter\0" R"js(%await_event)js" "\0"
R"js(600100500)js" "\0" "EventEmitter\0" R"js(once )js" "\0"
R"js(060000j10())js" "\0" "EventEmitter\0" R"js(function(options){this.%events??={__proto__:null};this.%captures=%rule$captures_rejections&&!!options?.captureRejections;})js" "\0"
R"js(520000<00EventEmitter)js" "\0" "EventEmitter\0" R"js(EventEmitter)js" "\0"
R"js(020000200defaultMaxListeners)js" "\0" "EventEmitter\0" R"js(10)js" "\0"
R"js(020000510listenerCount)js" "\0" "EventEmitter\0" R"js(function(emitter,type){return %known_listeners(emitter,type).length;})js" "\0"
R"js(000000N00captureRejectionSymbol)js" "\0" "EventEmitter\0" R"js(Symbol.for('nodejs.rejection'))js" "\0"
R"js(020000@10once)js" "\0" "EventEmitter\0" R"js(async function(emitter,type,options){return %await_event(emitter,type,options);})js" "\0"
R"js(000000?00on)js" "\0" "EventEmitter\0" R"js(%event_iterator)js" "\0"
R"js(600000A10)js" "\0" "EventEmitter\0" R"js(() EventEmitter defaultMaxListeners listenerCount captureRejectionSymbol once on )js" "\0"
R"js(060000120events_of)js" "\0" "%\0" R"js(function(emitter){while(emitter&&!emitter.%events&&!%is_builtin(emitter))emitter=%prototype_of(emitter);return emitter?.%events;})js" "\0"
R"js(060000A10listeners)js" "\0" "%\0" R"js(function(emitter,type){return(emitter.%events??%events_of(emitter))?.[type]??[];})js" "\0"
R"js(060000T30known_listeners)js" "\0" "%\0" R"js(function(emitter,type){const isHeard=emitter===%process&&%is_among(type,'newListener removeListener warning');if(isHeard||emitter.%on_listener)%refuse("the listeners of the host's own emitters");return %listeners(emitter,type);})js" "\0"
R"js(060000470add_listener)js" "\0" "%\0" R"js(function(emitter,type,listener,goesFirst){%check_function(listener,'listener');const events=(emitter.%events??=%events_of(emitter)??{__proto__:null});if(events.newListener)emitter.emit('newListener',type,listener.listener??listener);const others=events[type]??[];events[type]=goesFirst?[listener,...others]:[...others,listener];if(emitter===%process)%watch_process(type);if(emitter.%on_listener)%call(emitter.%on_listener,emitter,type);return emitter;})js" "\0"
R"js(060000?40once_wrapper)js" "\0" "%\0" R"js(function(emitter,type,listener){%check_function(listener,'listener');let hasFired=false;const wrapper=(...values)=>{if(hasFired)return;emitter.removeListener(type,wrapper);hasFired=true;return %call(listener,emitter,...values);};wrapper.listener=listener;return wrapper;})js" "\0"
R"js(060000l20unhandled_error)js" "\0" "%\0" R"js(function(error){if(error instanceof Error)return error;const wrapped=%node_error(Error,'ERR_UNHANDLED_ERROR',`Unhandled error. (${%inspect(error)})`);wrapped.context=error;return wrapped;})js" "\0"
R"js(060000N50capture_rejection)js" "\0" "%\0" R"js(function(emitter,result,type,values){if(typeof result?.then!=='function')return;result.then(undefined,(error)=>%tick(()=>{const custom=emitter[Symbol.for('nodejs.rejection')];if(typeof custom==='function')return %call(custom,emitter,error,type,...values);emitter.%captures=false;try{emitter.emit('error',error);}finally{emitter.%captures=true;}}),);})js" "\0"
R"js(060000d40listen)js" "\0" "%\0" R"js(function(source,type,listener){const[add,remove]=typeof source.on==='function'?['on','removeListener']:['addEventListener','removeEventListener'];if(typeof source[add]!=='function')%refuse('waiting for an event of something that has none');source[add](type,listener);return()=>source[remove](type,listener);})js" "\0"
R"js(060000P70watch_events)js" "\0" "%\0" R"js(function(source,type,options,onEvent,onError){const signal=!%rule$takes_signals?undefined:%signal_option(%options(options,'events.on and once','signal').signal);if(signal?.%aborted)throw %abort_error(signal);const stops=[%listen(source,type,(...values)=>onEvent(values))];if(type!=='error'&&typeof source.on==='function')stops.push(%listen(source,'error',onError));if(signal)stops.push(%on_abort(signal,()=>onError(%abort_error(signal))));return()=>stops.forEach((stop)=>stop());})js" "\0"
R"js(060000C40await_event)js" "\0" "%\0" R"js(function(source,type,options){let resolve,reject;const promise=new Promise((...settlers)=>([resolve,reject]=settlers));const stopAnd=(settle)=>(outcome)=>{stop();settle(outcome);};const stop=%watch_events(source,type,options,stopAnd(resolve),stopAnd(reject));return promise;})js" "\0"
R"js(060000n<0event_iterator)js" "\0" "%\0" R"js(function(source,type,options){const unread=[],readers=[],end=()=>({value:undefined,done:true});let failure=null,isOver=false;const close=()=>{stop();isOver=true;for(const{resolve}of readers.splice(0))resolve(end());return Promise.resolve(end());};const stop=%watch_events(source,type,options,(value)=>{if(readers.length>0)readers.shift().resolve({value,done:false});else unread.push(value);},(error)=>{if(readers.length>0)readers.shift().reject(error);else failure=error;close();},);const next=()=>new Promise((resolve,reject)=>{if(unread.length>0)return resolve({value:unread.shift(),done:false});if(failure)reject(failure);else if(isOver)resolve(end());else readers.push({resolve,reject});failure=null;});return{next,return:close,throw:()=>%refuse('throw on the iterator of events.on'),[Symbol.asyncIterator](){return this;},};})js" "\0"
R"js(460210000rule$removal_unwraps_once)js" "\0" "%\0"  "\0"
R"js(460020000rule$removal_unwraps_once)js" "\0" "%\0"  "\0"
R"js(460310000rule$captures_rejections)js" "\0" "%\0"  "\0"
R"js(460020000rule$captures_rejections)js" "\0" "%\0"  "\0"
R"js(460410000rule$takes_signals)js" "\0" "%\0"  "\0"
R"js(460020000rule$takes_signals)js" "\0" "%\0"  "\0"};
}
