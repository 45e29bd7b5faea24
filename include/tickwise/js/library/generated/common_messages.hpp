#pragma once

// Written by tools/embed/run from js/library/common/messages.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_messages_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_messages_rules[] = {&rules::ports_are_emitters, &rules::in_browser, &rules::undefined_message_is_null, &rules::in_node};
inline constexpr library_file common_messages{14808543, 131, true, common_messages_natives, common_messages_rules,
"000000000000000000000cQ1?R10004:1FA1000000>\\0@K0BW0Bm0000000000000000:U0KV00002P0000Ik0Q11nL0n]0gf0JZ04`0VR0YT0KB0jU0e`0=i03]0[j0S71Wd0000000000SM1:A0000000000000cg0d01Kh0[R1FS1000000000000[P1960?Q15f0000000000A61XY04e0931000000000501B41CH00000000000000001T1bX0B[0nn09213@0bF0oi07n0BQ0SK1JT1SI0000000000\\C0\\41Gl0nD1000f51000000000000000000000000000000000000oW0000000000000000000000000000000000\
040000>90postMessage\0MessagePort.prototype\0function(message,transfer){if(arguments.length===0)%refuse('postMessage without a message');const data=%copy_message(message,transfer),peer=this.%peer;if((%rule$ports_are_emitters?this.%is_gone:this.%is_closed)||(%rule$in_browser&&peer.%is_closed))return;peer.%unread=(peer.%unread?\?0)+1;%port('post',peer.%port,()=>{--peer.%unread;const fields={data:%rule$undefined_message_is_null&&%is_same(data,undefined)?null:data,%sent:data,};%dispatch(peer,%host_event('MessageEvent','message',fields),true);});if(%rule$in_node&&!%rule$ports_are_emitters)return peer.%is_closed?%unknown_data():true;}\000\
340000M00onmessage\0MessagePort.prototype\0%handler_attribute('message')\000\
340000R00onmessageerror\0MessagePort.prototype\0%handler_attribute('messageerror')\000\
040000[00start\0MessagePort.prototype\0function(){%port('start',this.%port,true);}\000\
040000P20close\0MessagePort.prototype\0function(done){if(%rule$in_browser)return %close_browser_port(this);if(typeof done==='function')%listen_to_port(this,'close',done,true);%close_node_port(this);}\000\
000000m00ref\0MessagePort.prototype\0function(){if(!this.%is_closed)%port('ref',this.%port,true);}\000\
000000Z00unref\0MessagePort.prototype\0function(){%port('ref',this.%port,false);}\000\
000000:10on\0MessagePort.prototype\0function(type,listener){return %listen_to_port(this,type,listener,false);}\000\
000000910once\0MessagePort.prototype\0function(type,listener){return %listen_to_port(this,type,listener,true);}\000\
000000P20off\0MessagePort.prototype\0function(type,listener){%refuse_unless(typeof listener==='function',\"a port's off\");%remove_entry(this,type,%find_entry(this,type,listener,false));return this;}\000\
000000T00addListener\0MessagePort.prototype\0%builtin('MessagePort.prototype').on\000\
000000U00removeListener\0MessagePort.prototype\0%builtin('MessagePort.prototype').off\000\
600000R10\0MessagePort.prototype\0postMessage onmessage onmessageerror start close ref unref on once off addListener removeListener \000\
600100000\0MessagePort.prototype\0\000\
500100>00^\0MessagePort.prototype\0%emitting_port\000\
600000000\0MessagePort.prototype\0\000\
500000E00^\0MessagePort.prototype\0EventTarget.prototype\000\
060000?00emit\0%emitting_port\0%emitter_method\000\
060000?00eventNames\0%emitting_port\0%emitter_method\000\
060000?00listenerCount\0%emitting_port\0%emitter_method\000\
060000?00listeners\0%emitting_port\0%emitter_method\000\
060000?00prependListener\0%emitting_port\0%emitter_method\000\
060000?00prependOnceListener\0%emitting_port\0%emitter_method\000\
060000?00rawListeners\0%emitting_port\0%emitter_method\000\
060000?00removeAllListeners\0%emitting_port\0%emitter_method\000\
660000\\10\0%emitting_port\0emit eventNames listenerCount listeners prependListener prependOnceListener rawListeners removeAllListeners \000\
560000F00^\0%emitting_port\0EventEmitter.prototype\000\
060000F30()\0MessageChannel\0function(){if(!new.target&&%rule$in_node)%refuse('MessageChannel without new');if(!new.target)%needs_new();const port1=%new_port(),port2=%new_port();port1.%peer=port2;port2.%peer=port1;%expose(this,{port1,port2});}\000\
600000300\0MessageChannel\0() \000\
040000@00@@toStringTag\0MessageChannel.prototype\0'MessageChannel'\000\
600000>00\0MessageChannel.prototype\0@@toStringTag \000\
2D0000E00ports\0MessageEvent.prototype\0function(){return[];}\000\
600000600\0MessageEvent.prototype\0ports \000\
500000?00^\0MessageEvent.prototype\0Event.prototype\000\
540000>00MessageChannel\0globalThis\0MessageChannel\000\
540000;00MessagePort\0globalThis\0MessagePort\000\
540000<00MessageEvent\0globalThis\0MessageEvent\000\
600000X00\0globalThis\0MessageChannel MessagePort MessageEvent \000\
500000>00MessageChannel\0node:worker_threads\0MessageChannel\000\
500000;00MessagePort\0node:worker_threads\0MessagePort\000\
500000<00MessageEvent\0node:worker_threads\0MessageEvent\000\
600000X00\0node:worker_threads\0MessageChannel MessagePort MessageEvent \000\
000000400isMainThread\0node:worker_threads\0true\000\
000000400parentPort\0node:worker_threads\0null\000\
000000100threadId\0node:worker_threads\0000\000\
600000Q00\0node:worker_threads\0isMainThread parentPort threadId \000\
060000`00()\0MessagePort\0function(){%refuse('calling this constructor');}\000\
600000300\0MessagePort\0() \000\
060000`00()\0MessageEvent\0function(){%refuse('calling this constructor');}\000\
600000300\0MessageEvent\0() \000\
060000g00emitter_method\0%\0function(){%refuse(\"this method of a port's emitter\");}\000\
060000<20new_port\0%\0function(){const prototype=%builtin('MessagePort.prototype');return{__proto__:prototype,%port:%port('open'),%on_listeners:%port_listeners};}\000\
060000g60port_listeners\0%\0function(type,count){if(%rule$in_browser&&type==='close')%refuse(\"the 'close' event of a port in a browser\");if(%rule$ports_are_emitters&&count>1&&%entries(this,type).some((each)=>each.isAttribute))%refuse('onmessage beside other listeners, on this Node');if(%rule$in_browser||type!=='message'||!!this.%is_heard===count>0)return;this.%is_heard=count>0;%port('start',this.%port,count>0);if(!this.%is_closed)%port('ref',this.%port,count>0);}\000\
060000?30copy_message\0%\0function(message,transfer){%refuse_unless(transfer==null||%is_object(transfer),'postMessage');if((transfer?.transfer?\?transfer)?.length>0)%refuse('transferring objects in a message');return %clone(message);}\000\
060000960close_node_port\0%\0function(port){if(port.%is_closed)return;port.%is_closed=true;%port(%port('is visited',port.%port)?'ref':'close',port.%port,false);%post('close',()=>{const peer=port.%peer;port.%is_gone=true;%port('close',port.%port);if(!peer.%is_closed){if(!peer.%unread)%port('start',peer.%port,true);%port('post',peer.%port,()=>%close_node_port(peer));}%dispatch(port,%host_event('Event','close'),true);});}\000\
060000Q10close_browser_port\0%\0function(port){port.%is_closed=true;if(!port.%unread||%v8||!%either())%port('close',port.%port);}\000\
060000]20listen_to_port\0%\0function(port,type,callback,once){%refuse_unless(typeof callback==='function',\"a port's on\");%add_entry(port,type,{callback,capture:false,once,wantsData:true});return port;}\000\
460110000rule$ports_are_emitters\0%\0\000\
460020000rule$ports_are_emitters\0%\0\000\
460210000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
460310000rule$undefined_message_is_null\0%\0\000\
460020000rule$undefined_message_is_null\0%\0\000\
460410000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
"};
}
