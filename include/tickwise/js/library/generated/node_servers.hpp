#pragma once

// Written by tools/embed/run from js/library/node/servers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_servers_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_servers_rules[] = {&rules::close_cancels_listen};
inline constexpr library_file node_servers{1273343, 49, true, node_servers_natives, node_servers_rules,
"000aT0C20F500000000000000009T0000000P30S600000003b0000lH0000Ol0000FS0000000ZV0000I80`40c70?R00006Q0000000Zg0000000000]o0C01nE0000RX0000Ze0XO00000_0\
020000^00ref\0Server.prototype\0function(){return %set_referenced(this,true);}\000\
020000_00unref\0Server.prototype\0function(){return %set_referenced(this,false);}\000\
600000:00\0Server.prototype\0ref unref \000\
020000^00ref\0Socket.prototype\0function(){return %set_referenced(this,true);}\000\
020000_00unref\0Socket.prototype\0function(){return %set_referenced(this,false);}\000\
600000:00\0Socket.prototype\0ref unref \000\
0200003=0listen\0Server.prototype\0function(...values){if(typeof values[values.length-1]==='function')this.once('listening',values.pop());const{port=0,host}=typeof values[0]==='object'?%options(values[0],'listen','port','host'):{port:values[0],host:values[1]};if(!(port>=0&&port<65536)||!%is_this_machine(host))%refuse('listening on anything but a local port');if(this.%is_active||%find_server(host,+port)?.%is_active)%refuse('listening twice on one port');if(+port!==0)%assume(`port ${port} is free, and no other program connects to it`);const closings=this.%closings;const bind=()=>{if(%rule$close_cancels_listen&&this.%closings!==closings)return;this.%port=+port||%unknown_number();this.%host=host;%network.servers.push(%update_liveness(this,true));%tick(()=>this.%is_active&&this.emit('listening'));};if(host===undefined)bind();else %look_up(host,bind);return this;}\000\
020000K20address\0Server.prototype\0function(){const address=this.%host==='127.0.0.1'?this.%host:%unknown_text();return this.%is_active?{address,family:%unknown_text(),port:this.%port}:null;}\000\
020000;60close\0Server.prototype\0function(done){const wasActive=this.%is_active;this.%closings=(this.%closings?\?0)+1;const notRunning=()=>%node_error(Error,'ERR_SERVER_NOT_RUNNING','Server is not running.');if(typeof done==='function')this.once('close',wasActive?done:()=>done(notRunning()));for(const connection of this.%connections)connection.%on_server_close?.();%forget_connection(%update_liveness(this,false));return this;}\000\
220000g00constructor\0Server.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
220000T00listening\0Server.prototype\0function(){return!!this.%is_active;}\000\
600000[00\0Server.prototype\0listen address close constructor listening \000\
500000F00^\0Server.prototype\0EventEmitter.prototype\000\
060000D00network\0%\0{servers:[],lanes:0}\000\
060000M10is_this_machine\0%\0function(host='localhost'){return %is_among(host,'localhost 127.0.0.1 0.0.0.0 ::1 :: [::1');}\000\
060000T10look_up\0%\0function(host='localhost',done){if(host==='localhost')%await_request('file',done);else %tick(done);}\000\
060000660find_server\0%\0function(host,port){if(!%is_this_machine(host))return undefined;const{servers}=%network,exact=servers.filter((server)=>%is_same(server.%port,port));if(exact.length>0)return exact.pop();const found=servers.filter((server)=>%shown(server.%port)===%shown(port));if(found.length>1&&%is_unknown(found[0].%port))%refuse('an address that may be that of either of two servers');return found.pop();}\000\
060000T20connection_refused\0%\0function(address,port){return %system_error(`connect ECONNREFUSED ${%unknown_text()}`,{errno:%unknown_data(),code:'ECONNREFUSED',syscall:'connect',address,port,});}\000\
060000;30update_liveness\0%\0function(handle,isActive=handle.%is_active){const counts=isActive&&!handle.%is_unreferenced?1:0;%count_handles(counts-(handle.%counts?\?0));handle.%is_active=isActive;handle.%counts=counts;return handle;}\000\
060000U10set_referenced\0%\0function(handle,isReferenced){handle.%is_unreferenced=!isReferenced;return %update_liveness(handle);}\000\
060000N40new_server\0%\0function(prototype,event,values,unmodelled){const server=%host_emitter(prototype,unmodelled);const listener=values.find((each)=>typeof each==='function');if(values[0]!==listener)%options(values[0],'createServer');server.%connections=[];return listener?server.on(event,listener):server;}\000\
060000`20forget_connection\0%\0function(server,connection){server.%connections=%without(server.%connections,connection);if(!server.%is_active&&server.%connections.length===0)%tick(()=>server.emit('close'));}\000\
460110000rule$close_cancels_listen\0%\0\000\
460020000rule$close_cancels_listen\0%\0\000\
"};
}
