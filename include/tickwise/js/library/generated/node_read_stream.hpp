#pragma once

// Written by tools/embed/run from js/library/node/read_stream.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_read_stream_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_read_stream_rules[] = {&rules::streams_destroy_themselves};
inline constexpr library_file node_read_stream{2789257, 17, true, node_read_stream_natives, node_read_stream_rules,
";S0000000000c00N30000000000000V10?40B;0250000000OR0\
000000900_construct\0ReadStream.prototype\0undefined\000\
020000C10close\0ReadStream.prototype\0function(done){if(done)%refuse('the callback of ReadStream.close');this.destroy();}\000\
600000A00\0ReadStream.prototype\0_construct close \000\
500000B00^\0ReadStream.prototype\0Readable.prototype\000\
060000j50chunks_of\0%\0function(file,size){const chunks=[],{text}=file;if(%is_unknown(text)){%assume(`${%shown(file.path)} fits in one chunk, and is not empty`);return[text];}if(%byte_length(text)<=size)return text?[text]:[];if(%byte_length(text)!==text.length)%refuse('a read stream that may split a character');for(let at=0;at<text.length;at+=size)chunks.push(text.slice(at,at+size));return chunks;}\000\
060000^F0create_read_stream\0%\0function(path,given){const options=typeof given==='string'?{encoding:given}:given;const{encoding,highWaterMark=64*1024}=%options(options,'fs.createReadStream','encoding','highWaterMark',);if(!(highWaterMark>=1))%refuse('a highWaterMark below 1');const opening=%reading(%find_file(path),'file','open',(file)=>%chunks_of(file,highWaterMark));const[error,unread]=opening.outcome;let waiting=[];const whenFree=(act)=>(waiting?waiting.push(act):act());const release=()=>{const acts=waiting;waiting=undefined;acts.forEach(whenFree);};const read=()=>{if(stream.destroyed)return;waiting=[];%await_request('file',()=>{release();if(!stream.destroyed)%push_chunk(stream,unread.length>0?%buffer_of(unread.shift()):null);});};const announceOpening=()=>{stream.emit('open',%unknown_number());stream.emit('ready');};const stream=%host_emitter('ReadStream.prototype','','pause resume');const close=(cause,done)=>{if(error)return done(cause);%await_request('file',()=>{done(cause);if(!%rule$streams_destroy_themselves&&!cause)stream.emit('close');});};%start_readable(stream,{encoding,highWaterMark,emitClose:%rule$streams_destroy_themselves,read:()=>whenFree(read),destroy:(cause,done)=>whenFree(()=>close(cause,done)),});%request_file(opening,()=>{if(!error)announceOpening();else if(%rule$streams_destroy_themselves)stream.destroy(error);else stream.destroy().emit('error',error);release();if(!error&&!%rule$streams_destroy_themselves)stream.read(0);});return stream;}\000\
460110000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
"};
}
