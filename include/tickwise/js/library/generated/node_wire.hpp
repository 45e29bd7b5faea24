#pragma once

// Written by tools/embed/run from js/library/node/wire.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_wire{7114132, 31, true, nullptr, nullptr,
"nA01T0k^0000000000l10=I0?R0000V`0M10000NF00002>0000000000hU0000000000H500002<0000000k70000m?0\
060000700window_size\0%\00032*1024\000\
060000730new_wire\0%\0function(){const flags={request:undefined,hasRead:false,hasAnswered:false,isUnacknowledged:false};return %keep_context({inbox:[],unread:0,...flags,startIdleTimer:undefined,onServerGone:undefined,});}\000\
060000920network_error\0%\0function(call,code,fields,place=''){return %system_error(`${call} ${code}${place}`,{errno:%unknown_data(),code,syscall:call,...fields});}\000\
060000[30update_liveness\0%\0function(handle,isActive=handle.%is_active){const counts=isActive&&!handle.%is_unreferenced?1:0;if(counts!==(handle.%counts?\?0))%count_handles(counts-(handle.%counts?\?0));handle.%is_active=isActive;handle.%counts=counts;return handle;}\000\
060000U10set_referenced\0%\0function(handle,isReferenced){handle.%is_unreferenced=!isReferenced;return %update_liveness(handle);}\000\
060000S10after_drain\0%\0function(act){if(%has_microtasks())Promise.resolve().then(()=>%tick(%after_drain,act));else act();}\000\
060000Y10set_reading\0%\0function(wire,isReading){%await_inbox(%update_liveness(wire,isReading&&!wire.hasEnded&&!wire.isClosed));}\000\
060000840await_inbox\0%\0function(wire){if(wire.request!==undefined||!wire.%is_active||wire.inbox.length===0)return;wire.request=%await_request(wire.peer&&!wire.inbox[0]?.%is_held?'socket':'network',()=>{wire.request=undefined;%enter_context(wire);if(wire.%is_active)%read_inbox(wire);});}\000\
060000J20read_end\0%\0function(wire,isReset){if(wire.isClosed)return;wire.hasEnded=true;%update_liveness(wire,false);if(isReset)wire.reader.onReset();else wire.reader.onEnd();}\000\
060000[80read_inbox\0%\0function(wire){const{inbox}=wire;if(!inbox[0])return %read_end(wire,inbox[0]===false);let count=1;while(inbox[count]&&!inbox[count].%is_held)++count;const chunks=[];for(const item of inbox.splice(0,count))chunks.push(...(item.%chunks?\?[item]));wire.unread=0;wire.hasRead=!wire.peer?.noDelay;wire.isUnacknowledged=false;const isHungUp=inbox[0]===false||(inbox[0]===null&&(wire.isShut||wire.isReset));const endsNow=isHungUp&&!%either();if(!endsNow)%await_inbox(wire);wire.reader.onData(chunks);if(endsNow)%after_drain(()=>wire.%is_active&&%read_end(wire));}\000\
060000N10deliver\0%\0function(wire,...items){if(wire.isClosed)return;wire.inbox.push(...items);%await_inbox(wire);}\000\
060000U10reset\0%\0function(wire){wire.isReset=true;if(!wire.inbox.includes(null)&&!wire.hasEnded)%deliver(wire,false);}\000\
060000^80transmit\0%\0function(wire,chunks){const{peer}=wire;if(wire.isReset)return wire.inbox.includes(false)?'ECONNRESET':'EPIPE';if(!peer)return void wire.onSent?.(chunks);if(peer.isClosed)return void %reset(wire);for(const chunk of chunks)peer.unread+=%size_of(chunk);if(peer.unread>%window_size)%refuse('more than 32 KiB that a socket has sent and its peer has not read');if(wire.isUnacknowledged&&peer.hasAnswered&&!wire.noDelay&&%either())chunks=[{%is_held:true,%chunks:chunks}];wire.isUnacknowledged=!wire.noDelay;wire.hasAnswered||=wire.hasRead;%deliver(peer,...chunks);}\000\
060000E10shut_down\0%\0function(wire){if(!wire.isShut&&wire.peer)%deliver(wire.peer,null);wire.isShut=true;}\000\
060000640close_wire\0%\0function(wire,resets=wire.inbox.some((item)=>item)){if(wire.isClosed)return;%update_liveness(wire,false).isClosed=true;if(wire.request!==undefined)%cancel_request(wire.request);wire.request=undefined;if(resets&&wire.peer)%reset(wire.peer);else %shut_down(wire);}\000\
"};
}
