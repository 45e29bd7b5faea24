#pragma once

// Written by tools/embed/run from js/library/node/sockets.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_sockets_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_sockets_rules[] = {&rules::unsent_write_fails, &rules::peer_end_destroys_socket, &rules::streams_destroy_themselves, &rules::new_connection_is_idle, &rules::errno_is_a_name};
inline constexpr library_file node_sockets{14021344, 79, true, node_sockets_natives, node_sockets_rules,
"000000Go0XZ0000;f1gf1000000000000000000000_<0_c15X0=O1Cd1kG0if0ch1FG1Di1000000000l]10000000000000c0R?1Hd0he0000000000gd1Qe10000000000005Y0G]0j@1000]309a0d[0``1000k91000XC1d`0mN0He08Y1Sg17W0i;1;h10000000000000006^0000000000000000000000000\
020000O80connect\0Socket.prototype\0function(...values){if(typeof values[values.length-1]==='function')this.once('connect',values.pop());if(this.%has_handle)%refuse('connecting a socket twice');const[first,second]=values;const isPath=typeof first==='string'&&!%is_unknown(first)&&!(first>=0);const given=typeof first==='object'?first:{[isPath?'path':'port']:first,host:second};const{port,host,path}=%options(given,'net.connect','port','host','path');this.%has_handle=this.%is_connecting=true;if(path)%connect_to_path(this,path);else %connect_to_port(this,port,host);return this;}\000\
020000[:0write\0Socket.prototype\0function(chunk,...rest){const done=typeof rest[rest.length-1]==='function'?rest.pop():undefined;const text=%socket_text(chunk,rest[0]);if(this.%is_ending||this.%is_destroyed)%refuse('writing to a socket that has ended');%count_written(this,text);const waits=this.%is_connecting;let isSent=false;if(waits&&done&&%rule$unsent_write_fails)this.once('close',()=>isSent||done(%never_connected()));%when_connected(this,()=>{if(this.%peer?.%is_http)%refuse('speaking HTTP over a plain socket');if(this.%peer?.%is_destroyed)%refuse('writing to a socket whose peer has closed');if(!%is_same(text,''))%transmit(this,text);isSent=true;if(waits)done?.();else if(done)%tick(done);});return true;}\000\
020000S60end\0Socket.prototype\0function(...values){if(typeof values[values.length-1]==='function')this.once('finish',values.pop());if(!%is_same(values[0],undefined))this.write(...values);if(this.%is_ending||this.%is_destroyed)return this;this.%is_ending=true;%when_connected(this,()=>%post('pending',()=>{if(this.%is_destroyed)return;%transmit(this,null);this.%is_finished=true;this.emit('finish');if(this.%has_ended)this.destroy();}),);return this;}\000\
020000W70destroy\0Socket.prototype\0function(error){if(this.%is_destroyed)return this;this.%is_destroyed=true;%update_liveness(this,false);if(this.%inbox.some((item)=>typeof item==='string'))%transmit(this,false);else if(!this.%is_finished)%transmit(this,null);if(this.%has_handle)%post('close',()=>this.emit('close',!!error));if(error)%tick(()=>this.emit('error',error));if(!this.%has_handle&&!%rule$peer_end_destroys_socket)%tick(()=>this.emit('close'));if(this.%server)%forget_connection(this.%server,this);return this;}\000\
020000H00setNoDelay\0Socket.prototype\0function(){return this;}\000\
020000H00setKeepAlive\0Socket.prototype\0function(){return this;}\000\
220000m00connecting\0Socket.prototype\0function(){return!!this.%is_connecting&&!this.%is_destroyed;}\000\
220000W00destroyed\0Socket.prototype\0function(){return!!this.%is_destroyed;}\000\
600000710\0Socket.prototype\0connect write end destroy setNoDelay setKeepAlive connecting destroyed \000\
500000B00^\0Socket.prototype\0Readable.prototype\000\
060000J20()\0Socket\0function(options){if(new.target&&new.target!==%builtin('Socket'))%refuse('a subclass of net.Socket');%options(options,'net.Socket');return %new_socket();}\000\
600000300\0Socket\0() \000\
020000G10createServer\0node:net\0function(...values){return %new_server('Server.prototype','connection',values,'drop');}\000\
020000m00connect\0node:net\0function(...values){return %new_socket().connect(...values);}\000\
020000L00createConnection\0node:net\0%builtin('node:net').connect\000\
520000600Socket\0node:net\0Socket\000\
600000]00\0node:net\0createServer connect createConnection Socket \000\
060000780new_socket\0%\0function(){const end=(announce)=>{if(%rule$peer_end_destroys_socket&&!socket.%is_http)socket.destroy();else if(!socket.%is_finished&&!%rule$streams_destroy_themselves)socket.end();else if(!socket.%is_finished)%tick(()=>socket.end());announce();socket.%has_ended=true;if(socket.%is_finished)socket.destroy();};const socket=%readable('Socket.prototype',{end},'lookup connectionAttempt connectionAttemptFailed connectionAttemptTimeout prefinish pipe unpipe',);socket.%inbox=[];socket.%lane=%network.lanes++;return socket;}\000\
060000<:0await_inbox\0%\0function(socket){if(socket.%is_awaiting||!socket.%is_active||socket.%inbox.length===0)return;socket.%is_awaiting=true;%await_request(socket.%peer?'socket':'network',()=>{socket.%is_awaiting=false;if(socket.%is_destroyed)return;const inbox=socket.%inbox;if(inbox.some((item)=>%is_same(item,false)))return socket.destroy(%system_error('read ECONNRESET',{errno:%unknown_data(),code:'ECONNRESET',syscall:'read'}),);if(%is_same(inbox[0],null)){%push_chunk(%update_liveness(socket,false));return %end_soon(socket);}let text='';while(inbox.length>0&&!%is_same(inbox[0],null))text+=inbox.shift();%await_inbox(socket);%push_chunk(socket,text);},socket.%lane,);}\000\
060000Y10transmit\0%\0function(socket,item){const peer=socket.%peer;if(!peer)return;peer.%inbox.push(item);%await_inbox(peer);}\000\
060000A30socket_text\0%\0function(chunk,encoding){const text=%text_of(chunk,encoding),highWaterMark=16*1024;if(!%is_unknown(text)&&%byte_length(text)>=highWaterMark)%refuse('a write that may fill the buffer of a socket');return text;}\000\
060000n00start_reading\0%\0function(socket){%await_inbox(%update_liveness(socket,true));}\000\
060000@20finish_connecting\0%\0function(socket){if(socket.%is_destroyed)return;socket.%is_connecting=false;%start_reading(socket);socket.emit('connect');socket.emit('ready');}\000\
060000K30accept\0%\0function(server){const socket=server.%backlog.shift();if(!server.%is_active)return %transmit(socket,false);socket.%server=server;server.%connections.push(socket);%start_reading(socket);server.emit('connection',socket);}\000\
060000I70connect_to_server\0%\0function(socket,server){const accepted=%new_socket(),backlog=(server.%backlog?\?=[]);accepted.%peer=socket;accepted.%is_http=server.%is_http;if(server.%is_http&&%rule$new_connection_is_idle)accepted.%on_server_close=()=>accepted.destroy();accepted.%has_handle=true;socket.%peer=accepted;const isFirst=backlog.push(accepted)===1;%await_request('socket',()=>%accept(server),isFirst?socket.%lane:undefined);%await_request('socket',()=>%finish_connecting(socket),socket.%lane);}\000\
060000O90connect_to_port\0%\0function(socket,port,host){const connectElsewhere=()=>{const address=`${%shown(host?\?'localhost')}:${%shown(port)}`;%assume(`${address} accepts a connection, sends one chunk and ends it`);socket.%inbox.push(%unknown_text(),null);%await_request('network',()=>%finish_connecting(socket));};if(!%is_this_machine(host))return connectElsewhere();%look_up(host,()=>{const server=%find_server(host,port);if(socket.%is_destroyed)return;if(!server)return connectElsewhere();if(server.%is_active)return %connect_to_server(socket,server);%await_request('socket',()=>socket.destroy(%connection_refused(host,port)));});}\000\
060000H40connect_to_path\0%\0function(socket,address){if(!%find_file(address).isMissing)%refuse('a Unix socket that exists');const fields={errno:%rule$errno_is_a_name?'ENOENT':-2,code:'ENOENT',syscall:'connect',address,};%post('pending',()=>socket.destroy(%system_error(`connect ENOENT ${address}`,fields)));}\000\
060000H20never_connected\0%\0function(){const message='Socket closed before the connection was established';return %node_error(Error,'ERR_SOCKET_CLOSED_BEFORE_CONNECTION',message);}\000\
060000T20when_connected\0%\0function(socket,act){if(!socket.%has_handle)%refuse('writing to a socket that was never connected');if(socket.%is_connecting)socket.once('connect',act);else act();}\000\
460110000rule$unsent_write_fails\0%\0\000\
460020000rule$unsent_write_fails\0%\0\000\
460210000rule$peer_end_destroys_socket\0%\0\000\
460020000rule$peer_end_destroys_socket\0%\0\000\
460310000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
460410000rule$new_connection_is_idle\0%\0\000\
460020000rule$new_connection_is_idle\0%\0\000\
460510000rule$errno_is_a_name\0%\0\000\
460020000rule$errno_is_a_name\0%\0\000\
"};
}
