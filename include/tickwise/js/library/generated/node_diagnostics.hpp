#pragma once

// Written by tools/embed/run from js/library/node/diagnostics.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_diagnostics_rules[] = {&rules::exact_streams};
inline constexpr library_file node_diagnostics{3265894, 61, true, nullptr, node_diagnostics_rules,
"000cW0000000g20RY0\\Z0000VP0hS0dT0R=0N40000^N0000000000000000000000TM0000Oc0000000000000CB0000f301h0<R0cU0j@0=Z00c0000000J?0Qd0000000000000Il0A50e;00000001g0000000oG0fJ00007:0000Og0000\
560100H00diagnostics_channel\0%modules\0node:diagnostics_channel\000\
660100D00\0%modules\0diagnostics_channel \000\
000000800channel\0node:diagnostics_channel\0%channel\000\
000000440tracingChannel\0node:diagnostics_channel\0function(name){if(typeof name!=='string')%refuse('a tracing channel that is made of other channels');const tracing={__proto__:%builtin('%TracingChannel.prototype')};for(const stage of %stages)tracing[stage]=%channel(`tracing:${name}:${stage}`);return tracing;}\000\
000000l00hasSubscribers\0node:diagnostics_channel\0function(name){return!!%channels.get(name)?.hasSubscribers;}\000\
000000010subscribe\0node:diagnostics_channel\0function(name,subscriber){%channel(name).subscribe(subscriber);}\000\
000000910unsubscribe\0node:diagnostics_channel\0function(name,subscriber){return %channel(name).unsubscribe(subscriber);}\000\
600000l00\0node:diagnostics_channel\0channel tracingChannel hasSubscribers subscribe unsubscribe \000\
2@0000^00hasSubscribers\0Channel.prototype\0function(){return this.%subscribers.length>0;}\000\
000000650subscribe\0Channel.prototype\0function(subscriber){%check_function(subscriber,'subscription');if(/^(console|http2?|module|net|udp|process|tracing:(module|net|child_process))\\.|^(undici:|child_process|worker_threads)/.test(String(this.name),))%refuse(`the channel ${this.name}, on which Node publishes`);this.%subscribers=[...this.%subscribers,subscriber];}\000\
000000?20unsubscribe\0Channel.prototype\0function(subscriber){const at=this.%subscribers.indexOf(subscriber);this.%subscribers=this.%subscribers.filter((each,i)=>i!==at);return at>=0;}\000\
000000:20publish\0Channel.prototype\0function(message){for(const subscriber of this.%subscribers){try{subscriber(message,this.name);}catch(error){%tick(()=>{throw error;});}}}\000\
600000]00\0Channel.prototype\0hasSubscribers subscribe unsubscribe publish \000\
260000510hasSubscribers\0%TracingChannel.prototype\0function(){return %stages.some((stage)=>this[stage].hasSubscribers);}\000\
060000h00subscribe\0%TracingChannel.prototype\0function(){%refuse('subscribing to a tracing channel');}\000\
060000l00unsubscribe\0%TracingChannel.prototype\0function(){%refuse('unsubscribing from a tracing channel');}\000\
060000>00traceSync\0%TracingChannel.prototype\0%call_untraced\000\
060000>00tracePromise\0%TracingChannel.prototype\0%call_untraced\000\
060000>10traceCallback\0%TracingChannel.prototype\0function(act,position,...rest){return %call(%call_untraced,this,act,...rest);}\000\
660000:10\0%TracingChannel.prototype\0hasSubscribers subscribe unsubscribe traceSync tracePromise traceCallback \000\
020100=00emitWarning\0process\0%emit_warning\000\
600100<00\0process\0emitWarning \000\
020100f70deprecate\0node:util\0function(original,message,code){%refuse_unless(typeof original==='function','util.deprecate');let hasWarned=false;function deprecated(...values){if(!hasWarned&&!%warned_codes.has(code))%emit_warning(message,'DeprecationWarning',code);if(code!==undefined)%warned_codes.add(code);hasWarned=true;return new.target?Reflect.construct(original,values,new.target):%call(original,this,...values);}if(original.prototype)deprecated.prototype=original.prototype;return Object.setPrototypeOf(deprecated,original);}\000\
600100:00\0node:util\0deprecate \000\
060000_00stages\0%\0['start','end','asyncStart','asyncEnd','error']\000\
060000620call_untraced\0%\0function(act,context,self,...values){return this.hasSubscribers?%refuse('tracing a call for a subscriber'):%call(act,self,...values);}\000\
060000900channels\0%\0new Map()\000\
060000900warned_codes\0%\0new Set()\000\
060000440channel\0%\0function(name){if(!%is_among(typeof name,'string symbol'))throw %invalid_type('channel','one of type string or symbol',name);if(!%channels.has(name))%channels.set(name,{__proto__:%builtin('Channel.prototype'),name,%subscribers:[]});return %channels.get(name);}\000\
0600000;0emit_warning\0%\0function(given,kind,givenCode){const isLabel=(value)=>value===undefined||typeof value==='string'||typeof value==='function';%refuse_unless((kind===null||%is_record(kind)||isLabel(kind))&&isLabel(givenCode),'process.emitWarning',);const{type,code,detail}=typeof kind==='object'&&kind?kind:{type:kind,code:givenCode};let warning=given;if(typeof given==='string'){warning=Object.assign(new Error(given),{name:(typeof type==='string'&&type)||'Warning'});if(typeof code==='string')warning.code=code;if(typeof detail==='string')warning.detail=detail;}else if(!(given instanceof Error)){throw %invalid_type('warning','of type string or an instance of Error',given);}%tick(()=>%process.emit('warning',warning));}\000\
"};
}
