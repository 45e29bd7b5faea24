#pragma once

// Written by tools/embed/run from js/library/node/http.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_http_rules[] = {&rules::http_corks_writes, &rules::http_keeps_alive, &rules::iteration_destroys_stream, &rules::responses_close};
inline constexpr library_file node_http{12363833, 109, true, node_http_natives, node_http_rules,
"891kF1000BN1000000000000D80ES0000000i91V51d71H@1000k=1Gf22g2000000000000000771P61=d2`d2000VE1UN0YG1000000750000000000000000JV2111c>1000000000000000000000000H`1Ce2CK2Gf0V21ee2W]0mT0000000000]g2>h2000000G<2000G72MI14Y0o31W?1]:10Q1:=1000000000000000Q81d92000000000G32EP00000009A1kD1000Bo0000000000hU02<1000YE0kQ0000h<0000000000000\
020000P20setHeader\0ServerResponse.prototype\0function(name,value){if(this.headersSent)%refuse('setting a header after the headers were sent');%add_headers(this.%output.headers,{[name]:value});return this;}\000\
020000g30writeHead\0ServerResponse.prototype\0function(status,...rest){if(this.headersSent)%refuse('writeHead after the headers were sent');this.statusCode=status;%add_headers(this.%output.headers,rest.find((each)=>typeof each==='object'),);this.%output.head=this.%output.start();return this;}\000\
020000880write\0ServerResponse.prototype\0function(chunk,...rest){if(rest.some((each)=>typeof each==='function'))%refuse('the callback of a write over HTTP');const output=this.%output,text=%socket_text(chunk,rest[0]);if(output.isEnded)%refuse('writing to an HTTP message that has ended');%count_written(this,text);output.sent+=%byte_length(text);if(!output.mayHaveBody()||%is_same(%bytes_owed(output),0))%tick(()=>output.isEnded||%refuse('ending an HTTP message later than its last byte'));%send_head(this);if(!%is_same(text,''))output.send({text});return true;}\000\
020000E80end\0ServerResponse.prototype\0function(...values){const output=this.%output;if(typeof values[values.length-1]==='function')this[%rule$http_corks_writes?'prependOnceListener':'once']('finish',values.pop());if(!%is_same(values[0],undefined)&&!%is_same(values[0],null))this.write(...values);if(output.isEnded)return this;const owed=%bytes_owed(output);if(!%is_unknown(owed)&&owed!==0)%refuse('a body whose length is not its Content-Length');%send_head(this);output.isEnded=true;output.send({});output.after(()=>{output.finish?.();this.emit('finish');});return this;}\000\
220000110headersSent\0ServerResponse.prototype\0function(){return!!(this.%output.hasStarted||this.%output.head);}\000\
220000g00constructor\0ServerResponse.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
200000Y00writableEnded\0ServerResponse.prototype\0function(){return!!this.%output.isEnded;}\000\
600000410\0ServerResponse.prototype\0setHeader writeHead write end headersSent constructor writableEnded \000\
500000F00^\0ServerResponse.prototype\0EventEmitter.prototype\000\
020000P20setHeader\0ClientRequest.prototype\0function(name,value){if(this.headersSent)%refuse('setting a header after the headers were sent');%add_headers(this.%output.headers,{[name]:value});return this;}\000\
000000g30writeHead\0ClientRequest.prototype\0function(status,...rest){if(this.headersSent)%refuse('writeHead after the headers were sent');this.statusCode=status;%add_headers(this.%output.headers,rest.find((each)=>typeof each==='object'),);this.%output.head=this.%output.start();return this;}\000\
020000880write\0ClientRequest.prototype\0function(chunk,...rest){if(rest.some((each)=>typeof each==='function'))%refuse('the callback of a write over HTTP');const output=this.%output,text=%socket_text(chunk,rest[0]);if(output.isEnded)%refuse('writing to an HTTP message that has ended');%count_written(this,text);output.sent+=%byte_length(text);if(!output.mayHaveBody()||%is_same(%bytes_owed(output),0))%tick(()=>output.isEnded||%refuse('ending an HTTP message later than its last byte'));%send_head(this);if(!%is_same(text,''))output.send({text});return true;}\000\
020000E80end\0ClientRequest.prototype\0function(...values){const output=this.%output;if(typeof values[values.length-1]==='function')this[%rule$http_corks_writes?'prependOnceListener':'once']('finish',values.pop());if(!%is_same(values[0],undefined)&&!%is_same(values[0],null))this.write(...values);if(output.isEnded)return this;const owed=%bytes_owed(output);if(!%is_unknown(owed)&&owed!==0)%refuse('a body whose length is not its Content-Length');%send_head(this);output.isEnded=true;output.send({});output.after(()=>{output.finish?.();this.emit('finish');});return this;}\000\
220000110headersSent\0ClientRequest.prototype\0function(){return!!(this.%output.hasStarted||this.%output.head);}\000\
220000g00constructor\0ClientRequest.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
200000Y00writableEnded\0ClientRequest.prototype\0function(){return!!this.%output.isEnded;}\000\
600000410\0ClientRequest.prototype\0setHeader writeHead write end headersSent constructor writableEnded \000\
500000F00^\0ClientRequest.prototype\0EventEmitter.prototype\000\
060000?00host\0%headers\0%unknown_data()\000\
060000?00connection\0%headers\0%unknown_data()\000\
060000?00keep-alive\0%headers\0%unknown_data()\000\
060000?00date\0%headers\0%unknown_data()\000\
060000?00content-length\0%headers\0%unknown_data()\000\
060000?00transfer-encoding\0%headers\0%unknown_data()\000\
660000110\0%headers\0host connection keep-alive date content-length transfer-encoding \000\
220000H00httpVersion\0IncomingMessage.prototype\0function(){return'1.1';}\000\
600000<00\0IncomingMessage.prototype\0httpVersion \000\
500000B00^\0IncomingMessage.prototype\0Readable.prototype\000\
020000400keepAliveTimeout\0HttpServer.prototype\0005000\000\
600000A00\0HttpServer.prototype\0keepAliveTimeout \000\
500000@00^\0HttpServer.prototype\0Server.prototype\000\
020000A30createServer\0node:http\0function(...values){const server=%new_server('HttpServer.prototype','request',values,'checkContinue checkExpectation clientError connect drop dropRequest timeout upgrade',);server.%is_http=true;return server;}\000\
020000?00request\0node:http\0%client_request\000\
020000m00get\0node:http\0function(...values){return %client_request(...values).end();}\000\
600000I00\0node:http\0createServer request get \000\
060000M10header_map\0%\0function(given,implied='%headers'){return %add_headers({__proto__:%builtin(implied)},given);}\000\
060000M40add_headers\0%\0function(headers,given){if(Array.isArray(given))%refuse('headers as a list');for(const name in given){if(%is_object(given[name]))%refuse('a header with several values');headers[name.toLowerCase()]=%is_unknown(given[name])?%to_text(given[name]):`${given[name]}`.trim();}return headers;}\000\
060000G20bytes_owed\0%\0function(output){const length=output.headers['content-length'];return %is_unknown(length)||!output.mayHaveBody()?%unknown_number():length-output.sent;}\000\
060000n>0http_exchange\0%\0function(host,port,client){const unsent=[];let send=(part)=>unsent.push(part);const open=(sender)=>{send=sender;client.connected();for(const part of unsent)send(part);};const askElsewhere=()=>{%assume(`${%shown(host)} answers, in one chunk of unknown contents`);const head={statusCode:%unknown_number(),headers:%unknown_data()};%await_request('network',()=>open((part)=>part.head&&%await_request('network',()=>{client.receive({head});const rest=()=>[{text:%unknown_text()},{}].forEach((each)=>client.receive(each));if(%has_come_or_await(rest))rest();}),),);};if(!%is_this_machine(host))askElsewhere();else %look_up(host,()=>{const server=%find_server(host,port);if(!server)return askElsewhere();if(!server.%is_http)%refuse('an HTTP request to a plain server');if(!server.%is_active)return %await_request('socket',()=>client.fail(%connection_refused(host,port)));%await_request('socket',()=>open(%http_connection(server,client)));});return(part)=>send(part);}\000\
060000SB0http_connection\0%\0function(server,client){if(!server.%is_active)%refuse('closing a server that has not accepted a waiting request');if(server.%events.connection)%refuse(\"the 'connection' event of an HTTP request\");const connection=%update_liveness({},true),lane=%network.lanes++,answer=[];const hangUp=()=>%forget_connection(server,connection);const hangUpLater=()=>%await_request('network',hangUp);server.%connections.push(connection);const reply=(part)=>{if(answer.push(part)===1)%await_request('socket',()=>answer.splice(0).forEach((each)=>client.receive(each)));};const finished=()=>{%update_liveness(connection,false);if(!client.keepsAlive)return %post('pending',hangUp);if(!server.%is_active)return hangUpLater();connection.%on_server_close=%rule$http_keeps_alive?hangUp:hangUpLater;};let head,request;return(part)=>{if(part.head)return(head=part.head);const isFirst=!request,message=(request?\?=%incoming(head));%await_request('socket',()=>{if(isFirst&&!server.%is_active&&%rule$http_keeps_alive)%refuse('closing a server that has not read a waiting request');if(isFirst)server.emit('request',message,%server_response(message,reply,finished));%push_chunk(message,...Object.values(part));},lane,);};}\000\
060000[30incoming\0%\0function(head){const source={lastEvent:%rule$iteration_destroys_stream&&'end'};const message=%readable('IncomingMessage.prototype',source,'aborted close timeout');for(const name in head)%define(message,name,head[name]);return message;}\000\
060000820outgoing\0%\0function(message,start,send,after){message.%output={start,send,after,headers:%header_map(),sent:0,mayHaveBody:()=>true};return message;}\000\
060000=20send_head\0%\0function(message){const output=message.%output;if(!output.hasStarted)output.send({head:output.head?\?output.start()});output.hasStarted=true;}\000\
060000P>0server_response\0%\0function(request,reply,finished){const unmodelled=`pipe prefinish socket timeout unpipe${%rule$responses_close?'':' close'}`;const response=%host_emitter('ServerResponse.prototype',unmodelled);const start=()=>{const statusCode=response.statusCode|0;if(statusCode<200||statusCode>999)%refuse(`the status ${response.statusCode}`);return{statusCode,headers:response.%output.headers};};const mayHaveBody=()=>request.method!=='HEAD'&&![204,304].includes(response.statusCode|0);%define(response,'statusCode',200);let corked;%outgoing(response,start,(part)=>{if(!('text'in part))return reply(part);if(corked)return(corked.text+=part.text);if(%rule$http_corks_writes){corked=part;%tick(()=>(corked=undefined));}if(mayHaveBody())reply(part);},%tick,);response.%output.mayHaveBody=mayHaveBody;response.%output.finish=()=>{if(request.%input.isFlowing===null)request.resume();%tick(()=>response.emit('close'));finished();};return response;}\000\
060000[:0request_options\0%\0function(values){const hasUrl=typeof values[0]==='string'||values[0]?.%parts;const url=hasUrl?%split_url(%shown(values.shift())):{};const given=%options(values[0],'http.request','host','hostname','port','path','method','headers','agent',);if(url.protocol!==undefined&&url.protocol!=='http:')%refuse('http.request of anything but an http: URL');if(given.agent)%refuse('the option agent of http.request');return{host:given.hostname?\?url.hostname?\?given.host?\?'localhost',port:given.port?\?(url.port||80),url:given.path?\?(url.pathname?url.pathname+url.search:'/'),method:(given.method?\?'GET').toUpperCase(),headers:given.headers,keepsAlive:%rule$http_keeps_alive&&given.agent!==false,};}\000\
060000H=0client_request\0%\0function(...values){const request=%host_emitter('ClientRequest.prototype','close connect continue information pipe prefinish socket timeout unpipe upgrade',);if(typeof values[values.length-1]==='function')request.once('response',values.pop());const{host,port,url,method,headers,keepsAlive}=%request_options(values);let response,waiting=[];const send=%http_exchange(host,port,{keepsAlive,connected(){for(const act of waiting)%tick(act);waiting=null;},fail:(error)=>request.emit('error',error),receive(part){if(!part.head)return %push_chunk(response,...Object.values(part));if(!request.emit('response',(response=%incoming(part.head))))response.resume();},});const start=()=>({method,url,headers:request.%output.headers});%outgoing(request,start,send,(act)=>(waiting?waiting.push(act):%tick(act)));request.%output.headers=%header_map(headers);return request;}\000\
460110000rule$http_corks_writes\0%\0\000\
460020000rule$http_corks_writes\0%\0\000\
460210000rule$http_keeps_alive\0%\0\000\
460020000rule$http_keeps_alive\0%\0\000\
460310000rule$iteration_destroys_stream\0%\0\000\
460020000rule$iteration_destroys_stream\0%\0\000\
460410000rule$responses_close\0%\0\000\
460020000rule$responses_close\0%\0\000\
"};
}
