#pragma once

// Written by tools/embed/run from js/library/node/streams.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_streams_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_streams_rules[] = {&rules::has_sockets, &rules::read_gives_one_chunk, &rules::iteration_destroys_stream, &rules::iteration_awaits_close};
inline constexpr library_file node_streams{12216012, 59, true, node_streams_natives, node_streams_rules,
"000PE16F1[a00000000000002H1570[d0ZH10000006I00000000000003n00007G03B0a20UV0cX0000000]=1000000000000k?1R01X;0881MY0000000000000000000CW0000000jh0c90Mi0000AH0000000541\\F1GG1000L80\
020000`30resume\0Readable.prototype\0function(){const input=this.%input;if(input.isByHand){%check_still_by_hand(this);return this;}if(!input.isFlowing&&!input.isResuming){input.isResuming=true;%tick(()=>{input.isResuming=false;%flow(this);});}input.isFlowing=true;return this;}\000\
020000d00pause\0Readable.prototype\0function(){this.%input.isFlowing=false;return this;}\000\
020000a00isPaused\0Readable.prototype\0function(){return this.%input.isFlowing===false;}\000\
020000<10setEncoding\0Readable.prototype\0function(encoding){this.%input.isDecoded=%is_decoded(encoding);return this;}\000\
020000i50read\0Readable.prototype\0function(size){const input=this.%input,chunks=input.chunks.splice(0);if(size!==undefined||!input.isByHand)%refuse(\"read with a size, or without a 'readable' listener\");if(chunks.length>1&&%rule$read_gives_one_chunk)input.chunks=chunks.splice(1);input.source.pull?.();if(chunks.length>0)return %hand_out(this,chunks.reduce((text,more)=>text+more),);%end_soon(this);return null;}\000\
020000R40pipe\0Readable.prototype\0function(to,options){const isConsole=to===%process.stdout||to===%process.stderr;if(options||!(isConsole||to.%output||to.%inbox))%refuse('a pipe with options, or into this destination');if(!isConsole)this.once('end',()=>to.end());this.on('data',(chunk)=>to.write(chunk)).resume();return to;}\000\
600000\\00\0Readable.prototype\0resume pause isPaused setEncoding read pipe \000\
500000F00^\0Readable.prototype\0EventEmitter.prototype\000\
060100b<0@@asyncIterator\0Readable.prototype\0async function*(){const{lastEvent}=this.%input.source;if(!lastEvent||this.%is_destroyed||this.%input.isEnding)%refuse('iterating over this stream');let wake=%ignore,failure,isOver=false;this.on('error',(error)=>(failure=error)).on(lastEvent,()=>(isOver=true));for(const type of['readable','error',lastEvent])this.on(type,()=>wake());try{while(!failure){const chunk=this.read();if(!%is_same(chunk,null))yield chunk;else if(isOver)return;else await new Promise((resolve)=>(wake=resolve));}throw failure;}finally{if(!isOver&&!failure&&!%rule$iteration_destroys_stream)%refuse('leaving the iteration of a stream early, on this Node');if(!isOver&&!failure&&%rule$iteration_awaits_close&&%listeners(this,'error').length>2)%refuse(\"leaving the iteration of a stream that has an 'error' listener\");if(!isOver)this.destroy();}}\000\
660100@00\0Readable.prototype\0@@asyncIterator \000\
220000g00constructor\0Readable.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000<00\0Readable.prototype\0constructor \000\
060000e70host_emitter\0%\0function(prototype,unmodelled){return{__proto__:%builtin(prototype),%events:{__proto__:null},%on_listener:function(type){if(%is_among(type,unmodelled)||type==='newListener'||type==='removeListener')%refuse(`the '${type}' event of ${%cut(prototype,'.')[0]}`);if(type==='drain')%count_written(this,'');if(type==='data'&&this.%input&&this.%input.isFlowing!==false)this.resume();if(type==='data'&&this.%input?.isByHand)%check_still_by_hand(this);if(type==='readable'&&this.%input)%read_by_hand(this);},};}\000\
060000[20readable\0%\0function(prototype,source,unmodelled=''){const stream=%host_emitter(prototype,`pause resume ${unmodelled}`);stream.%input={chunks:[],isFlowing:null,source};return stream;}\000\
060000e30count_written\0%\0function(stream,text){const bytes=%is_unknown(text)?Infinity:%byte_length(text);stream.%written=(stream.%written?\?0)+bytes;if(stream.%events.drain&&stream.%written>%smallest_buffer)%refuse(\"the 'drain' event of a stream whose buffer may fill\");}\000\
060000700smallest_buffer\0%\00015*1024\000\
060000A40end_soon\0%\0function(stream){const input=stream.%input;if(!input.isOver||input.chunks.length>0||input.isEnding)return;input.isEnding=true;%tick(()=>{const announce=()=>stream.emit('end');if(stream.%is_destroyed)return;if(input.source.end)input.source.end(announce);else announce();});}\000\
060000:20hand_out\0%\0function(stream,text){const chunk=stream.%input.isDecoded?text:%buffer_of(text);%end_soon(stream);stream.emit('data',chunk);return chunk;}\000\
060000B30flow\0%\0function(stream){const input=stream.%input;while(input.isFlowing&&input.chunks.length>0&&!stream.%is_destroyed)%hand_out(stream,input.chunks.shift());if(input.isFlowing)%end_soon(stream);input.source.pull?.();}\000\
060000\\30push_chunk\0%\0function(stream,...chunk){const input=stream.%input;if(chunk.length>0)input.chunks.push(chunk[0]);else input.isOver=true;if(input.isByHand)%announce_readable(stream,input.isOver&&!!input.source.pull);if(!input.isResuming)%flow(stream);}\000\
060000<50read_by_hand\0%\0function(stream){const input=stream.%input;if(input.isByHand)return;if(input.isFlowing!==null)%refuse(\"the 'readable' event of a stream that has been resumed or paused\");input.isByHand=true;input.isFlowing=false;if(input.chunks.length>0)return %announce_readable(stream,false);%tick(()=>{%end_soon(stream);input.source.pull?.();});}\000\
060000^10check_still_by_hand\0%\0function(stream){if(!stream.%events.readable)%refuse(\"resuming a stream that has had a 'readable' listener\");}\000\
060000750announce_readable\0%\0function(stream,isAtOnce){const input=stream.%input,announce=()=>{input.isAnnouncing=false;if(!stream.%is_destroyed&&(input.chunks.length>0||input.isOver))stream.emit('readable');if(stream.%events.data)%check_still_by_hand(stream);};if(isAtOnce)return announce();if(!input.isAnnouncing)%tick(announce);input.isAnnouncing=true;}\000\
460210000rule$read_gives_one_chunk\0%\0\000\
460020000rule$read_gives_one_chunk\0%\0\000\
460310000rule$iteration_destroys_stream\0%\0\000\
460020000rule$iteration_destroys_stream\0%\0\000\
460410000rule$iteration_awaits_close\0%\0\000\
460020000rule$iteration_awaits_close\0%\0\000\
"};
}
