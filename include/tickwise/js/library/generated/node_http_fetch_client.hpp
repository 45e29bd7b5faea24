#pragma once

// Written by tools/embed/run from js/library/node/http/fetch_client.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_fetch_client_natives[] = {hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* node_http_fetch_client_rules[] = {&rules::exact_streams, &rules::fetch_checks_idle_sockets};
inline constexpr library_file node_http_fetch_client{7163372, 45, true, node_http_fetch_client_natives, node_http_fetch_client_rules,
"000000000000000000\\200>1[>1F?1000000[<0000O300007=0000000000000WR07200000700000002=1g70Q=1000F40000Z80?:0860XH0@50kJ0P90000000Yg0000000\
060000500accept\0%fetch_headers\0'*/*'\000\
060000?00connection\0%fetch_headers\0%unknown_data()\000\
060000?00content-length\0%fetch_headers\0%unknown_data()\000\
060000?00transfer-encoding\0%fetch_headers\0%unknown_data()\000\
060000?00accept-encoding\0%fetch_headers\0%unknown_data()\000\
060000?00accept-language\0%fetch_headers\0%unknown_data()\000\
060000?00sec-fetch-mode\0%fetch_headers\0%unknown_data()\000\
060000?00user-agent\0%fetch_headers\0%unknown_data()\000\
060000?00cache-control\0%fetch_headers\0%unknown_data()\000\
060000?00pragma\0%fetch_headers\0%unknown_data()\000\
660000220\0%fetch_headers\0accept connection content-length transfer-encoding accept-encoding accept-language sec-fetch-mode user-agent cache-control pragma \000\
060000400idle_margin\0%\0002000\000\
0600006;0request_chunks\0%\0function(parts,{method='GET',headers,body:given}){const body=%body_of(given),lines=headers?%pairs_in(new(%builtin('Headers'))(headers)):[];const has=(name)=>lines.some(([key])=>key===name);if(['connection','content-length','host','transfer-encoding'].some(has))%refuse('a header that fetch sets by itself');if(body?.type&&!has('content-type'))lines.push(['content-type',body.type]);lines.push(['host',%host(parts)]);const verb=method.toUpperCase();const head={method:verb,url:parts.pathname+parts.search,lines,implied:'%fetch_headers',keepsAlive:verb!=='HEAD',};const bytes=body&&(body.bytes?\?%buffer_from_text(body.text));return[{head},...(body&&!%is_same(body.text,'')?[{body:bytes}]:[]),{}].map(%as_chunk);}\000\
060000o10hang_up\0%\0function(server,wire){clearTimeout(wire.idleTimer);server.%idle_wires=%without(server.%idle_wires?\?[],wire);%close_wire(wire);}\000\
060000K70keep\0%\0function(server,wire,{keepsAlive,idleLimit=4000+%idle_margin}){const drop=()=>%hang_up(server,wire);if(!keepsAlive||idleLimit<=%idle_margin)return drop();%set_referenced(wire,false).reader={onData:drop,onEnd:drop,onReset:drop};wire.onServerGone=()=>{server.%has_dropped_wires=true;drop();};const limit=idleLimit-%idle_margin;%time_idleness(wire,limit,()=>(wire.idleTimer=setTimeout(drop,limit).unref()));setImmediate(()=>wire.isClosed||(server.%idle_wires?\?=[]).push(wire));}\000\
060000VD0response_reader\0%\0function(server,wire,{url,signal,isHead},resolve,fail){const bodies=[];let head,outcome,waiter;const settle=(...given)=>{outcome=given;waiter?.(...given);};const read=(done)=>(outcome?queueMicrotask(()=>%tick(done,...outcome)):(waiter=done));const lose=(cause)=>{%needs_recent_node('a fetch whose connection is lost');%hang_up(server,wire);if(head)settle('',new TypeError('terminated',{cause}));else fail(cause);};const begin=()=>{const{statusCode:status,statusMessage:statusText,lines}=head;if([301,302,303,307,308].includes(status)&&lines.some(([name])=>name.toLowerCase()==='location'))%refuse('a redirect');const hasNoBody=%rule$exact_streams&&(isHead||[204,205,304].includes(status));const readNothing=(done)=>%locally('readNull',done,'');resolve(%new_response({status,statusText,lines,url,signal,hasNoBody,read:hasNoBody?readNothing:read,}),);};const take=(part)=>{if(part.body)return bodies.push(part.body);if(part.head)return begin((head=part.head));%keep(server,wire,head);settle(bodies.length>0?%join_chunks(bodies).toString():'');};return{onData:(chunks)=>chunks.forEach((chunk)=>take(chunk.%part?\?%refuse('an HTTP request to a plain server'))),onEnd:()=>lose(Object.assign(new Error('other side closed'),{name:'SocketError',code:'UND_ERR_SOCKET'})),onReset:()=>lose(%network_error('read','ECONNRESET')),};}\000\
0600003E0fetch_own\0%\0function(address,options,signal,resolve,reject){const parts=%url_parts(address),host=parts.hostname==='[::1]'?'::1':parts.hostname;const server=%find_server(host,parts.portNumber),chunks=%request_chunks(parts,options),kept=server.%idle_wires?.shift(),wire=kept?\?%new_wire();const fail=(cause)=>reject(new TypeError('fetch failed',{cause}));const request={url:%href({...parts,hash:''}),signal,isHead:chunks[0].%part.head.method==='HEAD',};const reader=(wire.reader=%response_reader(server,wire,request,resolve,fail));const send=(error)=>{if(error)return fail(error);if(signal?.%aborted)return %hang_up(server,wire);wire.noDelay=true;%set_reading(%set_referenced(wire,true),true);%transmit(wire,chunks);};if(signal)%needs_recent_node(\"a signal in a fetch from the program's own server\");if(signal)%on_fetch_abort(signal,()=>wire.reader===reader&&wire.%is_active&&%hang_up(server,wire));if(server.%has_dropped_wires&&server.%is_active)%refuse('a fetch from a server that has closed and listens again');if(server.%has_dropped_wires&&!%either())return void %await_request('socket',%either()?reader.onEnd:reader.onReset);if(!kept)return %look_up(host,()=>%connect_wire(wire,server,host,send));clearTimeout(kept.idleTimer);kept.startIdleTimer=kept.onServerGone=undefined;if(%rule$fetch_checks_idle_sockets)setImmediate(send);else %locally('fetch',send);}\000\
460110000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
4>0230000rule$fetch_checks_idle_sockets\0%\0\000\
460210000rule$fetch_checks_idle_sockets\0%\0\000\
460020000rule$fetch_checks_idle_sockets\0%\0\000\
"};
}
