#pragma once

// Written by tools/embed/run from js/library/node/http/incoming.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_incoming_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_http_incoming_rules[] = {&rules::message_closes_at_once};
inline constexpr library_file node_http_incoming{10506379, 55, true, node_http_incoming_natives, node_http_incoming_rules,
"U20\\f0>j0EY0000000000000000000000000Y50O60MX0Cl0kl0000000000J<0000000000000000000E70RF00000000002D0000WG0000Pc0@E0000000000000000@40dA0:?0d40CK0TU0000hH0b30gZ09]0@M0\
060000`00()\0IncomingMessage\0function(){%refuse('calling this constructor');}\000\
600000300\0IncomingMessage\0() \000\
500000800^\0IncomingMessage\0Readable\000\
020000500httpVersion\0IncomingMessage.prototype\0'1.1'\000\
020000100httpVersionMajor\0IncomingMessage.prototype\0001\000\
020000100httpVersionMinor\0IncomingMessage.prototype\0001\000\
3B0000I40headers\0IncomingMessage.prototype\0{get(){const{lines,implied,givenNames}=this.%head;if(givenNames)return(this.%headers?\?=%received_headers(%all_fetch_lines(this.%head)));return(this.%headers?\?=lines?%received_headers(lines,implied&&{__proto__:%builtin(implied)}):%unknown_data());},set(value){this.%headers=value;}}\000\
220000120rawHeaders\0IncomingMessage.prototype\0function(){const{lines,implied}=this.%head;%needs_recent_node('rawHeaders');return lines&&!implied?lines.flat():%unknown_data();}\000\
220000h10statusMessage\0IncomingMessage.prototype\0function(){const{statusCode,statusMessage}=this.%head;return statusCode?(statusMessage?\?%status_text(statusCode)):null;}\000\
220000S10socket\0IncomingMessage.prototype\0function(){%needs_recent_node('the socket of an HTTP message');return %shown_socket(this.%socket);}\000\
2B0000O00connection\0IncomingMessage.prototype\0function(){return this.socket;}\000\
220000U00complete\0IncomingMessage.prototype\0function(){return this.%input.ended;}\000\
220000I00upgrade\0IncomingMessage.prototype\0function(){return false;}\000\
220000U00aborted\0IncomingMessage.prototype\0function(){return!!this.%is_aborted;}\000\
020000\\10setTimeout\0IncomingMessage.prototype\0function(delay,listener){if(listener)this.on('timeout',listener);this.socket.setTimeout(delay);return this;}\000\
020000C10_read\0IncomingMessage.prototype\0function(){if(!this.%is_wanted)this.%input.readingMore=false;this.%is_wanted=true;}\000\
020000W70_destroy\0IncomingMessage.prototype\0function(cause,done){const socket=this.%socket;const report=(error)=>%tick(()=>done(this.%events.error?error:undefined));this.%is_aborted=!this.%input.endEmitted;if(this.%is_aborted&&socket&&!socket.destroyed)%needs_recent_node('destroying an HTTP message');if(this.%is_aborted)this.emit('aborted');else if(!cause&&%rule$message_closes_at_once)return done();if(!this.%is_aborted||!socket||socket.destroyed)return report(cause);%when_finished(socket.destroy(cause),{},()=>report(cause));}\000\
600000D20\0IncomingMessage.prototype\0httpVersion httpVersionMajor httpVersionMinor headers rawHeaders statusMessage socket connection complete upgrade aborted setTimeout _read _destroy \000\
500000B00^\0IncomingMessage.prototype\0Readable.prototype\000\
060000510connection_reset\0%\0function(message){return %system_error(message,{code:'ECONNRESET'});}\000\
060000m10as_chunk\0%\0function(part){return{__proto__:%builtin('Buffer.prototype'),%part:part,%text:' '.repeat(part.body?%size_of(part.body):0),};}\000\
060000n50new_incoming\0%\0function(head,socket){const message=%start_readable(%host_emitter('IncomingMessage.prototype','','pause resume aborted close timeout'),{},);message.%input.readingMore=message.%is_message=true;message.%head=head;message.%socket=socket;%define(message,'method',head.method?\?null);%define(message,'url',head.url?\?'');%define(message,'statusCode',head.statusCode?\?null);return message;}\000\
060000f20next_part\0%\0function(parts){const part=parts.shift(),bodies=[part.body];while(part.body&&parts[0]?.joins)bodies.push(parts.shift().body);return bodies.length>1?{body:%join_chunks(bodies)}:part;}\000\
060000930receive_body\0%\0function(message,{body}){if(body&&message.%is_dumped)return;if(!%push_chunk(message,body?\?null)&&body&&message.%input.length>0&&!message.destroyed)%refuse('an HTTP body that fills its buffer unread');}\000\
060000d10dump\0%\0function(message){if(message.%is_dumped)return;message.%is_dumped=true;message.removeAllListeners('data').resume();}\000\
460110000rule$message_closes_at_once\0%\0\000\
460020000rule$message_closes_at_once\0%\0\000\
"};
}
