#pragma once

// Written by tools/embed/run from js/library/node/files/streams.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_streams_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_files_streams_rules[] = {&rules::streams_destroy_themselves};
inline constexpr library_file node_files_streams{1252116, 47, true, node_files_streams_natives, node_files_streams_rules,
"000000000o80E50m<0000000N>0]=0<?0000000o500000000000009O0b90000V:0000000=20000030AR0261dE0RC0^61000D;0CA0000000000]30g70000000000000000^B0Rh0\
000000900_construct\0ReadStream.prototype\0undefined\000\
020000900path\0ReadStream.prototype\0undefined\000\
220000110pending\0ReadStream.prototype\0function(){return!this.%descriptor||!!this.%descriptor.isClosed;}\000\
020000100bytesRead\0ReadStream.prototype\0000\000\
020000C10close\0ReadStream.prototype\0function(done){if(done)%refuse('the callback of ReadStream.close');this.destroy();}\000\
600000X00\0ReadStream.prototype\0_construct path pending bytesRead close \000\
500000B00^\0ReadStream.prototype\0Readable.prototype\000\
000000900_construct\0WriteStream.prototype\0undefined\000\
020000900path\0WriteStream.prototype\0undefined\000\
220000110pending\0WriteStream.prototype\0function(){return!this.%descriptor||!!this.%descriptor.isClosed;}\000\
000000900_final\0WriteStream.prototype\0undefined\000\
020000900_writev\0WriteStream.prototype\0undefined\000\
020000100bytesWritten\0WriteStream.prototype\0000\000\
020000Q10close\0WriteStream.prototype\0function(done){if(done&&this.closed)return %tick(done);if(done)this.on('close',done);this.end();}\000\
600000j00\0WriteStream.prototype\0_construct path pending _final _writev bytesWritten close \000\
500000B00^\0WriteStream.prototype\0Writable.prototype\000\
060000020turns\0%\0function(){const waiting=[];const next=()=>{waiting.shift();waiting[0]?.(next);};return(act)=>waiting.push(act)===1&&act(next);}\000\
060000o80file_life\0%\0function(stream,path,flags,mode,inTurn){const opening=%open_job('callback',path,flags,mode,(descriptor)=>descriptor);stream.path=path;return{construct(done){%start_job(opening,(error,descriptor)=>{if(error)return done(error);const number=%number_for((stream.%descriptor=descriptor));done();stream.emit('open',number);stream.emit('ready');});},destroy(cause,done){inTurn((next)=>{if(!stream.%descriptor)return done(cause);%start_job(%close_job('callback',stream),(error)=>{next();done(error?\?cause);if(!%rule$streams_destroy_themselves&&!cause)stream.emit('close');});});},};}\000\
060000_20open_at_once\0%\0function(stream,construct,inTurn){inTurn((next)=>construct((error)=>{if(error)stream.destroy().emit('error',error);else stream.once('ready',()=>(next(),stream.read(0)));}),);}\000\
060000bE0create_read_stream\0%\0function(path,given){const options=%file_options(given,'fs.createReadStream','highWaterMark','flags','start','end');const{encoding,flags,highWaterMark=64*1024,start,end=Infinity}=options;if(!(highWaterMark>=1))%refuse('a highWaterMark below 1');if(start!==undefined||end!==Infinity)%needs_exact_files('reading a part of a file');if(!Number.isInteger(start?\?0)||!((start?\?0)>=0&&(start?\?0)<=end))%refuse('this range of a file');const stream=%host_emitter('ReadStream.prototype','','pause resume'),inTurn=%turns(),{construct,destroy}=%file_life(stream,path,flags,undefined,inTurn);const read=(next)=>{const{%descriptor:descriptor,bytesRead}=stream,at=start===undefined?undefined:start+bytesRead;const most=end===Infinity?highWaterMark:Math.min(highWaterMark,end+1-(at?\?bytesRead));if(stream.destroyed||most<=0){next();return stream.destroyed||%push_chunk(stream,null);}%start_job(%single_call(descriptor.names,false,()=>%read(descriptor,most,at)),(error,chunk)=>{next();if(stream.destroyed)return;if(error)return stream.destroy(error);stream.bytesRead+=chunk.length;%push_chunk(stream,%is_same(chunk.length,0)?null:chunk);},);};%start_readable(stream,{encoding,highWaterMark,emitClose:%rule$streams_destroy_themselves,construct:%rule$streams_destroy_themselves&&construct,read:()=>inTurn(read),destroy,});if(!%rule$streams_destroy_themselves)%open_at_once(stream,construct,inTurn);return stream;}\000\
0600000=0create_write_stream\0%\0function(path,given){const{encoding,flags='w',mode,highWaterMark,}=%file_options(given,'fs.createWriteStream','highWaterMark','flags','mode');%check_mode(mode);const stream=%host_emitter('WriteStream.prototype',''),inTurn=%turns();const write=(chunks,done)=>inTurn((next)=>{const{%descriptor:descriptor}=stream,data=%join_chunks(chunks);%start_job(%single_call(descriptor.names,true,()=>%write(descriptor,data)),(error)=>{if(!error&&!stream.destroyed)stream.bytesWritten+=data.length;done(error?\?(stream.destroyed?%stream_error('STREAM_DESTROYED','write'):undefined));next();},);});%start_writable(stream,{...%file_life(stream,path,flags,mode,inTurn),defaultEncoding:encoding?\?undefined,highWaterMark,write:(chunk,unused,done)=>write([chunk],done),writev:(entries,done)=>write(entries.map(({chunk})=>chunk),done,),});return stream;}\000\
460110000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
"};
}
