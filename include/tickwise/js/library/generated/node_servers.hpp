#pragma once

// Written by tools/embed/run from js/library/node/servers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_servers_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_servers_rules[] = {&rules::close_cancels_listen, &rules::exact_streams};
inline constexpr library_file node_servers{1273343, 59, true, node_servers_natives, node_servers_rules,
"000a20ST0\\Q1000151000000oZ1:701F1U[1000000000000i61UX00010000006I0000000e602310000008V0000000Y70000000T_0HY0FS0^Y0<d07>1dD0AW0IB1;\\1PV1Z\\1000000000000000000000000>Q0000000000000\
060000`30()\0Server\0function(...values){if(!(this instanceof %builtin('Server')))return new(%builtin('Server'))(...values);%start_server(this,'connection',values,['allowHalfOpen','pauseOnConnect','noDelay','keepAlive']);%watch_listeners(this,'Server','drop');}\000\
600000300\0Server\0() \000\
500000<00^\0Server\0EventEmitter\000\
020000Y<0listen\0Server.prototype\0function(...values){if(this.%is_active)throw %node_error(Error,'ERR_SERVER_ALREADY_LISTEN','Listen method has been called more than once without closing.',);if(typeof values[values.length-1]==='function')this.once('listening',values.pop());const{port,host}=!%is_unknown(values[0])&&typeof values[0]==='object'?%options(values[0],'listen','port','host'):{port:values[0],host:values[1]};const isGiven=%is_unknown(port)&&%find_server(host,port);if(!%is_this_machine(host)||!(isGiven||(port?\?0)>=0))%refuse('listening on anything but a local port');const number=isGiven?isGiven.%port:%checked_port(port?\?0,'options.port');const closings=this.%closings;const bind=()=>(%rule$close_cancels_listen&&this.%closings!==closings)||%bind(this,host,number);if(host===undefined)bind();else %look_up(host,bind);return this;}\000\
020000_30address\0Server.prototype\0function(){if(!this.%is_active)return null;const isKnown=%is_among(this.%host,'127.0.0.1 0.0.0.0');const family=isKnown&&%rule$exact_streams?'IPv4':%unknown_text();return{address:isKnown?this.%host:%unknown_text(),family,port:this.%port};}\000\
020000W70close\0Server.prototype\0function(done){const wasActive=this.%is_active;this.%closings=(this.%closings?\?0)+1;const notRunning=()=>%node_error(Error,'ERR_SERVER_NOT_RUNNING','Server is not running.');if(this.%on_close)%call(this.%on_close,this,true);if(typeof done==='function')this.once('close',wasActive?done:()=>done(notRunning()));for(const wire of this.%backlog.splice(0))%close_wire(wire,true);%forget_connection(%update_liveness(this,false));if(this.%connections.length>0)%start_idle_timers();return this;}\000\
020000N10getConnections\0Server.prototype\0function(done){%show_connections(this);%tick(done,null,this.%connections.length);return this;}\000\
020000^00ref\0Server.prototype\0function(){return %set_referenced(this,true);}\000\
020000410unref\0Server.prototype\0function(){%start_idle_timers();return %set_referenced(this,false);}\000\
2B0000T00listening\0Server.prototype\0function(){return!!this.%is_active;}\000\
600000h00\0Server.prototype\0listen address close getConnections ref unref listening \000\
500000F00^\0Server.prototype\0EventEmitter.prototype\000\
060000200servers\0%\0[]\000\
060000M50start_server\0%\0function(server,event,values,modelled){const listener=values.find((each)=>typeof each==='function');const names=%rule$exact_streams?modelled:[];server.%events?\?={__proto__:null};server.%settings=values[0]===listener?{}:{...%options(values[0],'createServer',...names)};server.%connections=[];server.%backlog=[];if(listener)server.on(event,listener);}\000\
060000?40checked_port\0%\0function(port,name){if(%is_unknown(port))return port;if(`${port}`.trim()!==''&&+port===(+port&0xffff))return+port;%needs_recent_node('a faulty port');throw %node_error(RangeError,'ERR_SOCKET_BAD_PORT',`${name} should be >= 0 and < 65536. Received ${%unknown_text()}.`,);}\000\
060000S;0bind\0%\0function(server,host,port){const isChosen=%is_same(port,0),holder=!isChosen&&%find_server(host,port);if(holder?.%is_active){if(holder.%host!==host)%refuse('listening on two addresses with one port');%needs_recent_node('listening twice on one port');const address=host?\?%unknown_text();const error=%network_error('listen','EADDRINUSE',{address,port},`: address already in use ${address}:${port}`,);return %tick(()=>server.emit('error',error));}if(!isChosen&&!%is_unknown(port))%assume(`port ${port} is free, and no other program connects to it`);server.%port=isChosen?%free_port():port;server.%host=host;%keep_context(server);server.%lane=%servers.push(%update_liveness(server,true));%tick(()=>server.%is_active&&server.emit('listening'));}\000\
060000\\20free_port\0%\0function(){if(!%has_files||!%may_mention('node:test'))return %unknown_number();%assume('the system chooses the ports 40001, 40002 and so on');return 40001+%servers.length;}\000\
060000S10is_this_machine\0%\0function(host='localhost'){return %is_among(host,'localhost 127.0.0.1 0.0.0.0 ::1 :: [::1] [::]');}\000\
060000T10look_up\0%\0function(host='localhost',done){if(host==='localhost')%await_request('file',done);else %tick(done);}\000\
060000f60find_server\0%\0function(host,port){if(!%is_this_machine(host))return undefined;const exact=%servers.filter((server)=>%is_same(server.%port,port));if(exact.length>0)return exact.pop();const found=%servers.filter((server)=>%shown(server.%port)===%shown(port));if(found.some((server)=>server!==found[0]&&%is_unknown(server.%port)&&!%is_same(server.%port,found[0].%port),))%refuse('an address that may be that of either of two servers');return found.pop();}\000\
060000k30answers_on\0%\0function({%host:bound='::'},host){if(bound==='::'||bound===host)return true;const isSameFamily=bound.includes(':')===host.includes(':');if(!isSameFamily&&(bound==='localhost'||host==='localhost'))%assume('localhost is 127.0.0.1');return isSameFamily;}\000\
060000D30refusal\0%\0function(host,port){if(host==='localhost')%assume('localhost is 127.0.0.1');const address=host==='localhost'?'127.0.0.1':host;return %network_error('connect','ECONNREFUSED',{address,port},` ${address}:${port}`);}\000\
060000B;0connect_wire\0%\0function(wire,server,host='localhost',done){if(!server.%is_active||!%answers_on(server,host))return %await_request('socket',()=>done(%refusal(host,server.%port)));const far=(wire.peer=%new_wire());far.peer=wire;far.server=server;far.%context=server.%context;const connected=()=>done(wire.isReset?%network_error('connect','ECONNRESET',{},` ${%unknown_text()}`):undefined);const lane=server.%backlog.push(far)===1?server.%lane:undefined;const isSeen=!!server.%events.connection;if(isSeen)%await_request('socket',()=>%accept$node_servers(server,server.%backlog[0]),lane);const onEvent=()=>{if(!isSeen)%accept$node_servers(server,far);%enter_context(wire);connected();};%await_request('socket',onEvent,isSeen?lane:undefined);}\000\
060000D40accept$node_servers\0%\0function(server,wire){if(!server.%backlog.includes(wire))return;server.%backlog=%without(server.%backlog,wire);%enter_context(server);const socket=%accepted_socket(wire,server);server.%connections.push(socket);server.%on_connection?.(socket);server.emit('connection',socket);}\000\
060000140forget_connection\0%\0function(server,connection){server.%connections=%without(server.%connections,connection);server.%has_lost_connections=true;if(server.%fetches>0)%show_connections(server);if(!server.%is_active&&server.%connections.length===0)%tick(()=>server.emit('close'));}\000\
460110000rule$close_cancels_listen\0%\0\000\
460020000rule$close_cancels_listen\0%\0\000\
460210000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
