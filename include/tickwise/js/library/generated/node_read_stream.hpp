#pragma once

// Written by tools/embed/run from js/library/node/read_stream.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_read_stream_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_read_stream_rules[] = {&rules::streams_destroy_themselves, &rules::iteration_awaits_close};
inline constexpr library_file node_read_stream{2789257, 25, true, node_read_stream_natives, node_read_stream_rules,
"nV0ZW0FX0nX0000000000780000000000000000000o50000000?70000;10000740j80:?0^S0\
020000E20destroy\0ReadStream.prototype\0function(error){if(error)%refuse('destroying a read stream with an error');if(!this.%is_destroyed)this.%close();this.%is_destroyed=true;return this;}\000\
020000C10close\0ReadStream.prototype\0function(done){if(done)%refuse('the callback of ReadStream.close');this.destroy();}\000\
220000W00destroyed\0ReadStream.prototype\0function(){return!!this.%is_destroyed;}\000\
600000H00\0ReadStream.prototype\0destroy close destroyed \000\
500000B00^\0ReadStream.prototype\0Readable.prototype\000\
060000j50chunks_of\0%\0function(file,size){const chunks=[],{text}=file;if(%is_unknown(text)){%assume(`${%shown(file.path)} fits in one chunk, and is not empty`);return[text];}if(%byte_length(text)<=size)return text?[text]:[];if(%byte_length(text)!==text.length)%refuse('a read stream that may split a character');for(let at=0;at<text.length;at+=size)chunks.push(text.slice(at,at+size));return chunks;}\000\
0600005D0create_read_stream\0%\0function(path,given){const options=typeof given==='string'?{encoding:given}:given;const{encoding,highWaterMark=64*1024}=%options(options,'fs.createReadStream','encoding','highWaterMark',);if(!(highWaterMark>=1))%refuse('a highWaterMark below 1');const opening=%reading(%find_file(path),'file','open',(file)=>%chunks_of(file,highWaterMark));const[error,unread]=opening.outcome;let isBusy=true;const close=()=>%await_request('file',()=>stream.emit('close'));const pull=()=>{const{isFlowing,isOver,chunks}=stream.%input;const isFull=chunks.length>0&&%is_same(%byte_length(chunks[0]),highWaterMark);if(isBusy||isOver||isFull||stream.%is_destroyed||(isFlowing===null&&%rule$streams_destroy_themselves))return;isBusy=true;%await_request('file',()=>{isBusy=false;if(stream.%is_destroyed)close();else %push_chunk(stream,...unread.splice(0,1));});};const end=(announce)=>{announce();stream.destroy();};const source={pull,end,lastEvent:%rule$iteration_awaits_close?'close':'end'};const stream=%readable('ReadStream.prototype',source).setEncoding(encoding);stream.%close=()=>isBusy||close();%request_file(opening,()=>{if(error)return %fail_to_open(stream,error);stream.emit('open',%unknown_number());stream.emit('ready');isBusy=false;if(stream.%is_destroyed)close();else pull();});return stream;}\000\
060000g20fail_to_open\0%\0function(stream,error){stream.%is_destroyed=true;if(!%rule$streams_destroy_themselves)return stream.emit('error',error);%tick(()=>{stream.emit('error',error);stream.emit('close');});}\000\
460110000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
460210000rule$iteration_awaits_close\0%\0\000\
460020000rule$iteration_awaits_close\0%\0\000\
"};
}
