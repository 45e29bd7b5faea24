#pragma once

// Written by tools/embed/run from js/library/node/http/server.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_server_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_http_server_rules[] = {&rules::exact_streams, &rules::http_keeps_alive, &rules::responses_close, &rules::new_connection_is_idle, &rules::empty_request_ends_sooner};
inline constexpr library_file node_http_server{3803039, 79, true, node_http_server_natives, node_http_server_rules,
"000ce1Kf1CA0000000000000000000000000oH0kA0XJ0n31000000]30;J09A1Ih1hh1000000ad1Be1cS0BX0000000000R@0iE0C[0]c1a?03D0SG0`W0?d13g1m>0391mL0bV0^g1000000000000C01000000000000000000l_00003L0QP0000000000000000000000000P>00000000007>0BK0000OU0000\
0600002:0()\0HttpServer\0function Server(...values){if(!(this instanceof %builtin('HttpServer')))return new(%builtin('HttpServer'))(...values);%start_server(this,'request',values,['keepAliveTimeout','keepAlive','noDelay']);const{keepAliveTimeout}=this.%settings;if(keepAliveTimeout!==undefined)this.keepAliveTimeout=keepAliveTimeout;this.%settings={allowHalfOpen:true,noDelay:true};this.%on_connection=(socket)=>%serve$node_http_server(this,socket);if(%rule$http_keeps_alive)this.%on_close=%close_idle_connections;const unmodelled='checkContinue checkExpectation clientError connect drop dropRequest upgrade';%watch_listeners(this,'HttpServer',unmodelled,'timeout');}\000\
600000300\0HttpServer\0() \000\
500000600^\0HttpServer\0Server\000\
020000400keepAliveTimeout\0HttpServer.prototype\0005000\000\
600000A00\0HttpServer.prototype\0keepAliveTimeout \000\
500000@00^\0HttpServer.prototype\0Server.prototype\000\
020100100timeout\0HttpServer.prototype\0000\000\
020100N10setTimeout\0HttpServer.prototype\0function(delay,listener){this.timeout=delay;return listener?this.on('timeout',listener):this;}\000\
000100310closeAllConnections\0HttpServer.prototype\0function(){for(const socket of this.%connections)socket.destroy();}\000\
000100f00closeIdleConnections\0HttpServer.prototype\0function(){%call(%close_idle_connections,this,false);}\000\
600100l00\0HttpServer.prototype\0timeout setTimeout closeAllConnections closeIdleConnections \000\
060000`00()\0ServerResponse\0function(){%refuse('calling this constructor');}\000\
600000300\0ServerResponse\0() \000\
500000?00^\0ServerResponse\0OutgoingMessage\000\
020000300statusCode\0ServerResponse.prototype\000200\000\
020000900statusMessage\0ServerResponse.prototype\0undefined\000\
020000g20writeHead\0ServerResponse.prototype\0function(status,...rest){%check_head_is_open(this,'write');const reason=typeof rest[0]==='string'?rest.shift():undefined;%write_head(this,status,reason,rest[0]?\?rest[1]);return this;}\000\
020000W20destroy\0ServerResponse.prototype\0function(error){%needs_recent_node('destroying a response');if(!this.%message.destroyed)this.%message.socket?.destroy(error);this.%message.destroyed=true;return this;}\000\
300000510req\0ServerResponse.prototype\0{get(){return this.%request;},set(value){%define(this,'req',value);}}\000\
600000_00\0ServerResponse.prototype\0statusCode statusMessage writeHead destroy req \000\
500000I00^\0ServerResponse.prototype\0OutgoingMessage.prototype\000\
060000400keep_alive_margin\0%\0001000\000\
060000N20close_idle_connections\0%\0function(isLeaving){for(const socket of this.%connections.filter((each)=>each.%is_idle())){if(isLeaving)socket.%wire.peer.onServerGone?.();socket.destroy();}}\000\
060000D40pairs_of\0%\0function(headers){if(!Array.isArray(headers))return Object.entries(headers);if(Array.isArray(headers[0]))return headers;if(headers.length % 2!==0)%refuse('a list of headers whose length is odd');return headers.filter((each,i)=>i % 2===0).map((name,i)=>[name,headers[2*i+1]]);}\000\
0600000@0write_head\0%\0function(response,status,reason,headers,length){const statusCode=status|0,head=response.%request.%head;if(statusCode<100||statusCode>999){%needs_recent_node(`the status ${status}`);throw %node_error(RangeError,'ERR_HTTP_INVALID_STATUS_CODE',`Invalid status code: ${status}`);}if(statusCode<200)%refuse(`the status ${status}`);response.statusCode=statusCode;const statusMessage=(response.statusMessage=reason?\?(response.statusMessage||%status_text(statusCode)));const pairs=headers?%pairs_of(headers):[],areKept=response.getHeaderNames().length>0;if(areKept&&Array.isArray(headers))%refuse('a list of headers after setHeader');for(const[name,value]of pairs){%check_field_name(name);%check_field_value(name,value);if(areKept)response.setHeader(name,value);}const hasBody=head.method!=='HEAD'&&statusCode!==204&&statusCode!==304,idleLimit=response.%server.keepAliveTimeout;const start={statusCode,statusMessage,hasBody,chunks:true,keepsAlive:head.keepsAlive,idleLimit};%fix_head(response,start,length,areKept?undefined:pairs);}\000\
060000D30start_head\0%\0function(response,length){if(response.writeHead===%builtin('ServerResponse.prototype').writeHead)%write_head(response,response.statusCode,undefined,undefined,length);else response.writeHead(response.statusCode);}\000\
060000K40new_response$node_http_server\0%\0function(server,request,onFinish){const response=%new_outgoing('ServerResponse.prototype',%rule$responses_close?'':'close','',{startHead:%start_head,onFinish,socket:request.%socket,autoDestroy:true,emitClose:true,});response.%request=request;response.%server=server;return response;}\000\
060000W70reject_stray_bytes\0%\0function(socket,{body},response){const start=body.toString();if(%is_unknown(start)||/^[A-Z\\s]/.test(start))%refuse('a request with a body but no length');%needs_recent_node('a request with a body but no length');const head={statusCode:400,lines:[['Connection','close']],keepsAlive:false,endsAtClose:true};if(socket.writable&&!response?.%message.isHeadSent)socket.write(%as_chunk({head}));socket.destroy(%node_error(Error,'HPE_INVALID_METHOD','Parse Error: Invalid method encountered'));}\000\
0600001R0serve$node_http_server\0%\0function(server,socket){let request,response,isMidMessage=!%rule$new_connection_is_idle;const finish=()=>{const{head}=response.%message,limit=server.keepAliveTimeout&&server.keepAliveTimeout+%keep_alive_margin;const isIgnored=!request.%is_wanted&&!request.%input.flowing;if(isIgnored&&%rule$empty_request_ends_sooner&&request.complete&&request.%input.length===0)request.read();if(isIgnored)%dump(request);%tick(%close_message,response);response=response.%message.socket=null;if(!isMidMessage)request=undefined;if(!head.keepsAlive)socket.destroySoon();else if(limit)%time_idleness(socket.%wire,limit,()=>%set_idle_timeout(socket,limit));};const begin=(head)=>{if(response)%refuse('a request on a connection whose last response has not ended');%set_idle_timeout(socket,%rule$exact_streams&&server.timeout);isMidMessage=true;request=%new_incoming(head,socket);request.%leave_socket=()=>(request.%socket=null);const message=request;server.emit('request',message,(response=%new_response$node_http_server(server,message,finish)));};socket.%parse=(parts)=>{while(parts.length>0){const part=%next_part(parts);if(part.body&&!isMidMessage)return %reject_stray_bytes(socket,part,response);if(part.head)begin(part.head);else %receive_body(request,part);isMidMessage=!!(part.head||part.body);if(part.body)return %after_drain(()=>socket.%parse(parts));}};socket.%is_idle=()=>!isMidMessage&&(!response||response.%message.isEnded);const listeners={error(){},drain:()=>response&&%drain_message(response),timeout(){const heard=[request&&!request.complete&&request,response,server].map((each)=>each&&each.emit('timeout',socket),);if(!heard.includes(true))socket.destroy();},end:()=>(request&&isMidMessage?socket.destroy():socket.end()),close(){if(!response)return;%needs_recent_node('a connection that closes before its response ends');request.destroy(%connection_reset('aborted'));%close_message(response);},};for(const type in listeners)%listen_as_host(socket,type,listeners[type]);if(%rule$exact_streams&&server.timeout)%set_idle_timeout(socket,server.timeout);socket.%wire.isWatched=false;if(server.%events.connection||server.%events.timeout)%shown_socket(socket);socket.%input.flowing=true;}\000\
460210000rule$http_keeps_alive\0%\0\000\
460020000rule$http_keeps_alive\0%\0\000\
460310000rule$responses_close\0%\0\000\
460020000rule$responses_close\0%\0\000\
460410000rule$new_connection_is_idle\0%\0\000\
460020000rule$new_connection_is_idle\0%\0\000\
460510000rule$empty_request_ends_sooner\0%\0\000\
460020000rule$empty_request_ends_sooner\0%\0\000\
460110000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
