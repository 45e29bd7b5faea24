#pragma once

// Written by tools/embed/run from js/library/node/sockets.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_sockets_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_sockets_rules[] = {&rules::exact_streams, &rules::shutdown_waits_for_poll, &rules::peer_end_destroys_socket, &rules::streams_destroy_themselves, &rules::unsent_write_fails, &rules::errno_is_a_name};
inline constexpr library_file node_sockets{14021344, 129, true, node_sockets_natives, node_sockets_rules,
"ef2>G1Dg2mg2000000000aW0N^00005L2000000ed0000000000000000000000000^F10000000000000000000000000000000000000E1000000000TZ0000gE10007`1=P09Y0fa0ka1ji2Vj2000000eL0C@1^G1C90ZW1>:2=Q1g\\2000000000360000000000MD1000@U0Jl2kl2000000000000000Df0000000000n80<11d>1H32aV07>12l1000Wi0000`S20009I1X[0000000Bb2000000000000000f\\0bi1[N27J0000000Fc0000\\90I:1MC1000000C82000000Rl0Vh2@i2Bk2fk2U[1<k05C0bg0Ff2\
060000W20()\0Socket\0function(options){%options(options,'net.Socket',...(%rule$exact_streams?['allowHalfOpen','signal']:[]));return %construct_stream(this,'Socket',options,%start_socket);}\000\
600000300\0Socket\0() \000\
500000600^\0Socket\0Duplex\000\
020000f80connect\0Socket.prototype\0function(...values){if(typeof values[values.length-1]==='function')this.once('connect',values.pop());if(this.%has_handle)%refuse('connecting a socket twice');const{port,host,path,noDelay}=%connect_options(values);if(!path&&%is_same(port,undefined))throw %node_error(TypeError,'ERR_MISSING_ARGS','The \"options\" or \"port\" or \"path\" argument must be specified',);const number=path||%checked_port(port,'Port');this.%has_handle=this.%is_connecting=true;this.%wire.noDelay||=noDelay;if(path)%connect_to_path(this,path);else %connect_to_port(this,number,host);return this;}\000\
020000Q60write\0Socket.prototype\0function(chunk,...rest){if(!this.%input.endEmitted||this.allowHalfOpen||!this.%output.ending)return %call(%builtin('Duplex.prototype').write,this,chunk,...rest);%needs_recent_node('writing to a socket that has ended');const error=%system_error('This socket has been ended by the other party',{code:'EPIPE'}),done=rest.find((each)=>typeof each==='function');if(done)%tick(done,error);this.destroy(error);return false;}\000\
020000720destroySoon\0Socket.prototype\0function(){if(this.writable)this.end();if(this.%output.finished)this.destroy();else %listen_as_host(this,'finish',()=>this.destroy());}\000\
000000]20resetAndDestroy\0Socket.prototype\0function(){if(this.%is_connecting||!this.%has_handle||this.destroyed)%refuse('resetting a socket that is not connected');%close_wire(this.%wire,true);return this.destroy();}\000\
020000M40setTimeout\0Socket.prototype\0function(delay,listener){%needs_recent_node(\"a socket's timeout\");%set_idle_timeout(this,%checked_timeout(delay,'msecs'));if(listener!==undefined)%check_function(listener,'callback');if(listener&&!this.destroyed)this[delay===0?'removeListener':'once']('timeout',listener);return this;}\000\
020000k00setNoDelay\0Socket.prototype\0function(isOn=true){this.%wire.noDelay=!!isOn;return this;}\000\
020000H00setKeepAlive\0Socket.prototype\0function(){return this;}\000\
020000i00ref\0Socket.prototype\0function(){%set_referenced(this.%wire,true);return this;}\000\
020000j00unref\0Socket.prototype\0function(){%set_referenced(this.%wire,false);return this;}\000\
200000Q00timeout\0Socket.prototype\0function(){return this.%timeout;}\000\
220000X00connecting\0Socket.prototype\0function(){return!!this.%is_connecting;}\000\
2B0000510pending\0Socket.prototype\0function(){return!this.%has_handle||this.destroyed||this.connecting;}\000\
2B0000b20readyState\0Socket.prototype\0function(){%needs_recent_node('readyState');if(this.connecting)return'opening';if(this.readable)return this.writable?'open':'readOnly';return this.writable?'writeOnly':'closed';}\000\
2B0000g00remoteAddress\0Socket.prototype\0function(){return %address_part(this,%unknown_text());}\000\
2B0000i00remotePort\0Socket.prototype\0function(){return %address_part(this,%unknown_number());}\000\
2B0000g00localAddress\0Socket.prototype\0function(){return %address_part(this,%unknown_text());}\000\
2B0000i00localPort\0Socket.prototype\0function(){return %address_part(this,%unknown_number());}\000\
020000D10_read\0Socket.prototype\0function(){if(this.%has_handle&&!this.%is_connecting)%set_reading(this.%wire,true);}\000\
020000310_write\0Socket.prototype\0function(chunk,encoding,done){%send(this,[{chunk,encoding}],done);}\000\
020000c00_writev\0Socket.prototype\0function(requests,done){%send(this,requests,done);}\000\
020000840_final\0Socket.prototype\0function(done){if(!this.%has_handle)return done();const shutDown=()=>{if(!this.destroyed)%shut_down(this.%wire);done();};%when_connected(this,()=>%rule$shutdown_waits_for_poll&&!this.%has_just_written?%await_request('socket',shutDown):%post('pending',shutDown),);}\000\
020000Y80_destroy\0Socket.prototype\0function(error,done){const mayFinish=this.%output.ending||(%rule$peer_end_destroys_socket&&this.%input.endEmitted);if(this.%is_finish_heard&&mayFinish&&!this.%output.finished)%refuse(\"the 'finish' event of a socket that is destroyed first, on this Node\");this.%is_connecting=false;clearTimeout(this.%idle_timer);%close_wire(this.%wire);if(this.%has_handle)%post('close',()=>this.emit('close',!!error));done(error);if(!this.%has_handle&&!%rule$peer_end_destroys_socket)%tick(()=>this.emit('close'));if(this.%server)%forget_connection(this.%server,this);}\000\
600000B30\0Socket.prototype\0connect write destroySoon resetAndDestroy setTimeout setNoDelay setKeepAlive ref unref timeout connecting pending readyState remoteAddress remotePort localAddress localPort _read _write _writev _final _destroy \000\
500000@00^\0Socket.prototype\0Duplex.prototype\000\
020000o00createServer\0node:net\0function(...values){return new(%builtin('Server'))(...values);}\000\
020000_20connect\0node:net\0function(...values){const options=%connect_options(values),socket=%new_socket(options);if(options.timeout)socket.setTimeout(options.timeout);return socket.connect(...values);}\000\
020000L00createConnection\0node:net\0%builtin('node:net').connect\000\
020000;00isIP\0node:net\0%ip_version\000\
020000M00isIPv4\0node:net\0(text)=>%ip_version(text)===4\000\
020000M00isIPv6\0node:net\0(text)=>%ip_version(text)===6\000\
520000600Server\0node:net\0Server\000\
520000600Socket\0node:net\0Socket\000\
600000710\0node:net\0createServer connect createConnection isIP isIPv4 isIPv6 Server Socket \000\
060000]70ip_version\0%\0function(given){const text=`${given}`,four=/^((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}$/;if(!text.includes(':'))return four.test(text)?4:0;const halves=text.replace(/%[\\da-z.:-]+$/i,'').replace(/[^:]+$/,(last)=>(four.test(last)?'0:0':last)).split('::');const groups=[].concat(...halves.map((half)=>(half?half.split(':'):[])));const isWhole=halves.length===2?groups.length<8:halves.length===1&&groups.length===8;return isWhole&&groups.every((group)=>/^[\\da-f]{1,4}$/i.test(group))?6:0;}\000\
060000160connect_options\0%\0function([first,second]){if(%is_unknown(first)||typeof first!=='object'){const isPath=!%is_unknown(first)&&typeof first==='string'&&!(first>=0);return{[isPath?'path':'port']:first,host:%is_text(second)?second:undefined};}const recent=%rule$exact_streams?['allowHalfOpen','noDelay','keepAlive','timeout','signal']:[];return %options(first,'net.connect','port','host','path',...recent);}\000\
060000O30checked_timeout\0%\0function(delay,name){if(typeof delay!=='number')throw %invalid_type(name,'of type number',delay);if(!(delay>=0&&delay<Infinity))throw %out_of_range(name,'a non-negative finite number',delay);return Math.min(delay,2**31-1);}\000\
060000540set_idle_timeout\0%\0function(socket,delay){socket.%wire.startIdleTimer=undefined;if(socket.destroyed||!(delay||socket.%timeout))return;clearTimeout(socket.%idle_timer);socket.%timeout=delay;socket.%idle_timer=delay>0?setTimeout(()=>socket.emit('timeout'),delay).unref():undefined;}\000\
060000M10new_socket\0%\0function(options={}){return %start_socket({__proto__:%builtin('Socket.prototype')},options);}\000\
060000N70start_socket\0%\0function(socket,{allowHalfOpen,signal}){%start_duplex(socket,{allowHalfOpen:!!allowHalfOpen,emitClose:false,decodeStrings:false});const unmodelled='lookup connectionAttempt connectionAttemptFailed connectionAttemptTimeout';%watch_listeners(socket,'Socket',unmodelled,'pause resume prefinish pipe unpipe');if(!%rule$streams_destroy_themselves)%listen_as_host(socket,'end',()=>%end_as_of_old(socket));if(signal)%destroy_on_abort(signal,socket);return %attach(socket,%new_wire());}\000\
060000f10end_as_of_old\0%\0function(socket){if(socket.allowHalfOpen)return;if(%rule$peer_end_destroys_socket)socket.destroy();else socket.end();}\000\
060000370attach\0%\0function(socket,wire){socket.%wire=wire;wire.reader={onData(chunks){socket.%idle_timer?.refresh();if(!socket.%parse!==!chunks[0].%part)%refuse('speaking HTTP over a plain socket');if(socket.%parse)socket.%parse(chunks.map((each)=>each.%part));else if(!%push_chunk(socket,%join_chunks(chunks)))%set_reading(wire,false);},onEnd(){%push_chunk(socket,null);socket.read(0);},onReset:()=>socket.destroy(%network_error('read','ECONNRESET')),};return socket;}\000\
060000O40accepted_socket\0%\0function(wire,server){const{allowHalfOpen,pauseOnConnect,noDelay}=server.%settings;const socket=%attach(%new_socket({allowHalfOpen}),wire);socket.%has_handle=true;socket.%server=server;wire.noDelay=noDelay;if(pauseOnConnect)socket.%input.flowing=false;else socket.read(0);return socket;}\000\
060000P10when_connected\0%\0function(socket,act){if(socket.%is_connecting)%listen_as_host(socket,'connect',act);else act();}\000\
060000VA0send\0%\0function(socket,requests,done){if(!socket.%has_handle)%refuse('writing to a socket that was never connected');if(requests.some(({chunk,encoding})=>encoding==='buffer'&&%is_text(chunk)))%refuse(\"writing text to a socket in the encoding 'buffer'\");let isSent=false;if(socket.%is_connecting&&%rule$unsent_write_fails){const message='Socket closed before the connection was established';%listen_as_host(socket,'close',()=>isSent||done(%node_error(Error,'ERR_SOCKET_CLOSED_BEFORE_CONNECTION',message)),);}%when_connected(socket,()=>{const chunks=requests.map(({chunk,encoding})=>%is_text(chunk)?%buffer_from_text(chunk,encoding):chunk.%part?chunk:%join_chunks([chunk]),).filter((chunk)=>chunk.%part||%size_of(chunk)>0);if(socket.%wire.peer?.isClosed&&!socket.%parse)%needs_recent_node('writing to a socket whose peer has closed');isSent=true;if(%rule$shutdown_waits_for_poll&&!socket.%has_just_written){socket.%has_just_written=true;%post('pending',()=>(socket.%has_just_written=false));}socket.%idle_timer?.refresh();const code=chunks.length>0&&%transmit(socket.%wire,chunks);done(code?%network_error('write',code):undefined);});}\000\
060000=20address_part\0%\0function(socket,whileOpen){if(!socket.%has_handle)return undefined;return socket.%is_connecting||socket.destroyed?%unknown_data():whileOpen;}\000\
060000W40finish_connecting\0%\0function(socket,error){if(socket.destroyed)return;if(error)return void socket.destroy(error);socket.%is_connecting=false;socket.%idle_timer?.refresh();socket.emit('connect');socket.emit('ready');if(socket.%input.reading)%set_reading(socket.%wire,true);else if(!socket.isPaused())socket.read(0);}\000\
060000Y80connect_elsewhere\0%\0function(socket,port,host='localhost'){%start_idle_timers();if(socket.%call_elsewhere)socket.%call_elsewhere(host);else %assume(`${%shown(host)}:${%shown(port)} accepts a connection, sends one chunk and ends it`);if(!socket.%call_elsewhere)socket.%wire.inbox.push(%buffer_of(%unknown_text()),null);%await_request('network',()=>{const fails=!socket.%call_elsewhere&&!socket.destroyed&&%next_fault([]);const fields={address:%unknown_text(),port};%finish_connecting(socket,fails&&%network_error('connect','ECONNREFUSED',fields,` ${%unknown_text()}`),);});}\000\
060000o40connect_to_port\0%\0function(socket,port,host){if(!%is_this_machine(host))return %connect_elsewhere(socket,port,host);%look_up(host,()=>{if(socket.destroyed)return;const server=%find_server(host,port);if(server)%connect_wire(socket.%wire,server,host,(error)=>%finish_connecting(socket,error));else %connect_elsewhere(socket,port,host);});}\000\
060000X30connect_to_path\0%\0function(socket,address){if(%exists(address))%refuse('a Unix socket that exists');const errno=%rule$errno_is_a_name?'ENOENT':-2;%post('pending',()=>socket.destroy(%network_error('connect','ENOENT',{errno,address},` ${address}`)),);}\000\
460110000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
460210000rule$shutdown_waits_for_poll\0%\0\000\
460020000rule$shutdown_waits_for_poll\0%\0\000\
460310000rule$peer_end_destroys_socket\0%\0\000\
460020000rule$peer_end_destroys_socket\0%\0\000\
460410000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
460510000rule$unsent_write_fails\0%\0\000\
460020000rule$unsent_write_fails\0%\0\000\
460610000rule$errno_is_a_name\0%\0\000\
460020000rule$errno_is_a_name\0%\0\000\
"};
}
