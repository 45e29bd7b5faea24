#pragma once

// Written by tools/embed/run from js/library/node/http/client.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_client_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_http_client_rules[] = {&rules::exact_streams};
inline constexpr library_file node_http_client{15957827, 111, true, node_http_client_natives, node_http_client_rules,
"000\\c0]M0=500m1000000000000000W:0W[0Ni1XA0=<0]=0JC0000000000000J;0000PB00000005L0000000Kk0o>2AI0000000000000000a60S902A0TG2ZH0gD0:M0`^0980hd08N2WU2Qb0000000000ZN00000006J0G01000000000000000000000000Aa0000000000000000000000000000<`2[`2dE0Q]0691RT0U<2000000000000P\\0000000000go1000>G0U?0000000000jJ03`0lf00000000008:0n<0B@0QL0JE0FR0=M1\
020000310createServer\0node:http\0function(...values){return new(%builtin('HttpServer'))(...values);}\000\
020000l00request\0node:http\0function(...values){return %client_request('http:',values);}\000\
020000210get\0node:http\0function(...values){return %client_request('http:',values).end();}\000\
520000:00Server\0node:http\0HttpServer\000\
520000500Agent\0node:http\0Agent\000\
520000?00IncomingMessage\0node:http\0IncomingMessage\000\
520000?00OutgoingMessage\0node:http\0OutgoingMessage\000\
520000>00ServerResponse\0node:http\0ServerResponse\000\
520000=00ClientRequest\0node:http\0ClientRequest\000\
600000S10\0node:http\0createServer request get Server Agent IncomingMessage OutgoingMessage ServerResponse ClientRequest \000\
020100=00globalAgent\0node:http\0%global_agent\000\
020100?00STATUS_CODES\0node:http\0%status_texts()\000\
020100:00METHODS\0node:http\0%methods()\000\
000100A00validateHeaderName\0node:http\0%check_field_name\000\
000100B00validateHeaderValue\0node:http\0%check_field_value\000\
600100810\0node:http\0globalAgent STATUS_CODES METHODS validateHeaderName validateHeaderValue \000\
560100:00https\0%modules\0node:https\000\
660100600\0%modules\0https \000\
020000m00request\0node:https\0function(...values){return %client_request('https:',values);}\000\
020000310get\0node:https\0function(...values){return %client_request('https:',values).end();}\000\
020000<00Agent\0node:https\0%SecureAgent\000\
020000D00globalAgent\0node:https\0%global_secure_agent\000\
600000N00\0node:https\0request get Agent globalAgent \000\
060000`00()\0ClientRequest\0function(){%refuse('calling this constructor');}\000\
600000300\0ClientRequest\0() \000\
500000?00^\0ClientRequest\0OutgoingMessage\000\
600000000\0ClientRequest.prototype\0\000\
500000I00^\0ClientRequest.prototype\0OutgoingMessage.prototype\000\
020100230destroy\0ClientRequest.prototype\0function(error){const state=this.%message;if(state.destroyed)return this;state.destroyed=true;state.cause=error;if(this.%response)%dump(this.%response);state.socket?.destroy(error);return this;}\000\
020100T10abort\0ClientRequest.prototype\0function(){if(!this.%is_aborted)%tick(()=>this.emit('abort'));this.%is_aborted=true;this.destroy();}\000\
020100H60setTimeout\0ClientRequest.prototype\0function(delay,listener){if(this.%response?.%input.endEmitted)return this;const start=(socket)=>{if(socket.connecting)%listen_as_host(socket,'connect',()=>%set_idle_timeout(socket,delay));else %set_idle_timeout(socket,delay);};%checked_timeout(delay,'msecs');if(listener)this.once('timeout',listener);if(this.%message.socket)start(this.%message.socket);else %listen_as_host(this,'socket',start);return this;}\000\
020100<00setNoDelay\0ClientRequest.prototype\0function(){}\000\
020100<00setSocketKeepAlive\0ClientRequest.prototype\0function(){}\000\
220100U00aborted\0ClientRequest.prototype\0function(){return!!this.%is_aborted;}\000\
200100T00reusedSocket\0ClientRequest.prototype\0function(){return!!this.%is_reused;}\000\
220100X00res\0ClientRequest.prototype\0function(){return this.%response?\?null;}\000\
220100W00method\0ClientRequest.prototype\0function(){return this.%target.method;}\000\
220100T00path\0ClientRequest.prototype\0function(){return this.%target.url;}\000\
200100U00host\0ClientRequest.prototype\0function(){return this.%target.host;}\000\
600100Q10\0ClientRequest.prototype\0destroy abort setTimeout setNoDelay setSocketKeepAlive aborted reusedSocket res method path host \000\
060000740request_url\0%\0function(given){const{protocol,host,pathname,search}=%split_url(%shown(%to_text(given)));if(!%is_unknown(given)||!(pathname+search).includes(%shown(%unknown_text())))return %url_parts(given);return{...%url_parts(`${protocol}//${host}`),pathname:%unknown_text()};}\000\
060000X40methods\0%\0function(){const names='ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY MKCALENDAR MKCOL MOVE NOTIFY '+'OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY REBIND REPORT SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE';return names.split(' ');}\000\
060000C80request_options\0%\0function(given){if(!%rule$exact_streams)return %options(given,'http.request','host','hostname','port','path','method','headers','agent');const unmodelled='auth createConnection defaultPort family hints insecureHTTPParser joinDuplicateHeaders localAddress localPort '+'lookup maxHeaderSize setDefaultHeaders setHost socketPath uniqueHeaders highWaterMark';for(const name in given)if(%is_among(name,unmodelled)&&(name.startsWith('set')?given[name]===false:given[name]))%refuse(`the option ${name} of http.request`);return given?\?{};}\000\
060000PC0target_of$node_http_client\0%\0function(scheme,values){const url=%is_text(values[0])||values[0]?.%parts?%request_url(values.shift()):{};const given=%request_options(values[0]);const protocol=given.protocol?\?url.protocol?\?scheme,path=given.path?\?(url.protocol?url.pathname+url.search:'/');if(protocol!==scheme)throw %node_error(TypeError,'ERR_INVALID_PROTOCOL',`Protocol \"${protocol}\" not supported. Expected \"${scheme}\"`,);if(url.username||url.password)%refuse('a request to a URL with credentials');if(given.agent&&given.agent.%protocol!==scheme)%refuse(`an agent that is no ${scheme.slice(0,-1)}.Agent`);if(!%is_unknown(path)&&%has_any(path,' \\t\\r\\n'))throw %node_error(TypeError,'ERR_UNESCAPED_CHARACTERS','Request path contains unescaped characters');if(given.method)%check_field_name(given.method,'Method');const method=(given.method||'GET').toUpperCase();if(!%is_among(method,'GET HEAD POST PUT PATCH DELETE OPTIONS'))%refuse(`the method ${method}`);const host=given.hostname?\?url.hostname?\?given.host?\?'localhost';const port=given.port?\?url.portNumber;if(scheme==='https:'&&%find_server(host,port?\?443))%refuse(\"HTTPS to the program's own server\");return{...given,host:host==='[::1]'?'::1':host,port:%is_unknown(port)||port?port:scheme==='http:'?80:443,url:path,method,};}\000\
060000fK0client_request\0%\0function(scheme,values){const listener=!%is_text(values[values.length-1])&&typeof values[values.length-1]==='function'&&values.pop();const target=%target_of$node_http_client(scheme,values),{host,port,url,method,headers,timeout}=target;const agent=target.agent===false?%new_agent({}):(target.agent?\?%usual_agent(scheme));const chunks=%is_among(method,'POST PUT PATCH'),keepsAlive=agent.keepAlive||agent.maxSockets<Infinity;const request=%new_outgoing('ClientRequest.prototype','continue information upgrade','close',{startHead:(message,length)=>%fix_head(message,{method,url,hasBody:true,chunks,keepsAlive},length),onFinish:()=>%release_if_done(request),});request.%is_request=true;%keep_context(request).%target=target;if(timeout!==undefined)%checked_timeout(timeout,'timeout');if(listener)request.once('response',listener);if(Array.isArray(headers))%refuse('headers as a list');for(const name in headers)request.setHeader(name,headers[name]);const name=%shown(host).includes(':')?`[${host}]`:host;if(!request.hasHeader('host'))request.setHeader('Host',%shown(port)===(scheme==='http:'?'80':'443')?name:`${name}:${port}`,);const signal=%signal_option(target.signal),abort=()=>request.destroy(%abort_error(signal));if(signal?.aborted)abort();else if(signal)%listen_as_host(request,'close',%on_abort(signal,abort));const take=(socket,isReused)=>{request.%is_reused=isReused;socket.%wire.%context=request.%context;if(scheme==='https:')%watch_listeners(socket,'TLSSocket','secureConnect secure session keylog lookup');if(timeout!==undefined)%set_idle_timeout(socket,timeout);socket.%parse=(parts)=>%parse_response(request,parts);%tick(%use_socket,request,socket,timeout===undefined&&agent.%timeout);};%borrow_socket(agent,{host,port,take,callElsewhere:%call_elsewhere});return request;}\000\
060000:30usual_agent\0%\0function(scheme){if(!%rule$exact_streams)return %global_agent;const agent=%builtin(`node:${scheme.slice(0,-1)}`).globalAgent;return agent.%protocol===scheme?agent:%refuse('a globalAgent of this kind');}\000\
060000N20fail_request\0%\0function(request,error=%connection_reset('socket hang up')){if(request.%message.hasFailed)return;request.%message.hasFailed=true;request.emit('error',error);}\000\
060000A<0watch_connection\0%\0function(socket){const listeners={error:%fail_request,drain:%drain_message,timeout:(request)=>request.%response?.%input.endEmitted||%time_out(request),end(request){if(!request.%response)%fail_request(request);else if(request.%response.%head.endsAtClose)%receive_body(request.%response,{});socket.destroy();},close(request){const response=request.%response;request.%message.destroyed=true;if(!response)%fail_request(request);if(response&&!response.complete)%needs_recent_node('a connection that closes before its response ends');if(response&&!response.complete)response.destroy(%connection_reset('aborted'));%close_message(request);},};for(const type in listeners)%listen_as_host(socket,type,(error)=>socket.%request&&listeners[type](socket.%request,error));socket.%input.flowing=true;}\000\
060000520time_out\0%\0function(request){if(!request.%has_timed_out)request.emit('timeout');request.%has_timed_out=true;request.%response?.emit('timeout');}\000\
060000>80use_socket\0%\0function(request,socket,agentTimeout){const state=request.%message;if(socket.%request===undefined)%watch_connection(socket);socket.%request=null;if(state.destroyed){socket.%give_back();if(state.cause||!request.%is_aborted)%fail_request(request,state.cause);return %close_message(request);}socket.%request=request;state.socket=socket;if(agentTimeout&&request.%events.timeout)%set_idle_timeout(socket,agentTimeout);if(request.emit('socket',socket))socket.%wire.isWatched=true;if(%flush_message(request))%drain_message(request);}\000\
060000960parse_response\0%\0function(request,parts){while(parts.length>0){const part=%next_part(parts);if(!part.head){%receive_body(request.%response,part);continue;}const response=(request.%response=%new_incoming(part.head,request.%message.socket));%define(response,'req',request);%listen_as_host(response,'end',()=>%release_if_done(request));if(request.%is_aborted||!request.emit('response',response))%dump(response);}}\000\
060000370release_if_done\0%\0function(request){const{%message:state,%response:response}=request,{socket}=state;if(!response?.%input.endEmitted||state.isReleased||state.closed)return;if(!response.%head.keepsAlive||!state.head?.keepsAlive)return void(socket.writable&&socket.destroySoon());if(!%is_all_sent(request))return;state.destroyed=state.isReleased=true;socket.%request=response.%socket=null;%tick(()=>{%close_message(request);socket.%give_back(response.%head.idleLimit);});}\000\
060000::0call_elsewhere\0%\0function(socket,host){%assume_answer(%shown(host),', in one chunk of unknown contents, and closes the connection');const answer=(hasBody)=>{if(socket.destroyed)return;const fault=%next_fault();if(fault==='error')return void socket.destroy(%network_error('read','ECONNRESET'));const head={statusCode:fault?\?200,statusMessage:%unknown_text(),keepsAlive:false};const rest=()=>socket.destroyed||socket.%parse(hasBody?[{body:%buffer_of(%unknown_text())},{}]:[{}]);socket.%parse([{head}]);if(!hasBody||%has_come_or_await(rest))rest();};socket.%wire.onSent=([{%part:part}])=>void(part.head&&%await_request('network',()=>answer(part.head.method!=='HEAD')));}\000\
460110000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
