#pragma once

// Written by tools/embed/run from js/library/node/files/streams.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_streams_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_files_streams_rules[] = {&rules::exact_files, &rules::streams_destroy_themselves};
inline constexpr library_file node_files_streams{1252116, 77, true, node_files_streams_natives, node_files_streams_rules,
"000000L;0_L00009<0UR1@U0_90AS1000000000f<00000000000000000000000C08?0000000000000000000000JZ0W30=B0Jo0000000000000=60SM09:0000000000000hg0000000?K0Y:0000dC0iF0N>0RD0YG0Cm0[Q1dD18R1?T0000@E0000JH00k0000000000000V608I0000eO05700000A0\
060000>20()\0ReadStream\0function(path,options){return this instanceof %builtin('ReadStream')?%start_read_stream(this,path,options):%create_read_stream(path,options);}\000\
600000300\0ReadStream\0() \000\
500000800^\0ReadStream\0Readable\000\
060000A20()\0WriteStream\0function(path,options){return this instanceof %builtin('WriteStream')?%start_write_stream(this,path,options):%create_write_stream(path,options);}\000\
600000300\0WriteStream\0() \000\
500000800^\0WriteStream\0Writable\000\
000000900_construct\0ReadStream.prototype\0undefined\000\
020000900path\0ReadStream.prototype\0undefined\000\
000000900open\0ReadStream.prototype\0%own_open\000\
2B0000110pending\0ReadStream.prototype\0function(){return!this.%descriptor||!!this.%descriptor.isClosed;}\000\
020000100bytesRead\0ReadStream.prototype\0000\000\
020000C10close\0ReadStream.prototype\0function(done){if(done)%refuse('the callback of ReadStream.close');this.destroy();}\000\
600000]00\0ReadStream.prototype\0_construct path open pending bytesRead close \000\
500000B00^\0ReadStream.prototype\0Readable.prototype\000\
000000900_construct\0WriteStream.prototype\0undefined\000\
020000900path\0WriteStream.prototype\0undefined\000\
000000900open\0WriteStream.prototype\0%own_open\000\
2B0000110pending\0WriteStream.prototype\0function(){return!this.%descriptor||!!this.%descriptor.isClosed;}\000\
000000900_final\0WriteStream.prototype\0undefined\000\
020000900_writev\0WriteStream.prototype\0undefined\000\
020000100bytesWritten\0WriteStream.prototype\0000\000\
020000Q10close\0WriteStream.prototype\0function(done){if(done&&this.closed)return %tick(done);if(done)this.on('close',done);this.end();}\000\
600000o00\0WriteStream.prototype\0_construct path open pending _final _writev bytesWritten close \000\
500000B00^\0WriteStream.prototype\0Writable.prototype\000\
060000020turns\0%\0function(){const waiting=[];const next=()=>{waiting.shift();waiting[0]?.(next);};return(act)=>waiting.push(act)===1&&act(next);}\000\
060000o30stream_options\0%\0function(given,api,...modelled){const options=%file_options(given,api,...modelled,...(%rule$exact_files?['autoClose','emitClose']:[]),);for(const name of['autoClose','emitClose'])if(!(options[name]?\?true))%refuse(`${api} without ${name}`);return options;}\000\
060000\\00own_open\0%\0function(){%refuse(\"a file stream's open\");}\000\
060000`40await_opening\0%\0function(stream,done){const{emit}=stream;stream.emit=function(type,...values){if(type==='open'||type==='error')stream.emit=emit;if(type==='error')return done(values[0]);if(type==='open')stream.%descriptor=%opened(values[0]);if(type==='open')done();return %call(emit,this,type,...values);};stream.open();}\000\
0600008=0file_life\0%\0function(stream,path,flags,mode,inTurn){const opening=%open_job('callback',path,flags,mode,(descriptor)=>descriptor);stream.path=path;const opensItself=%rule$exact_files&&(stream.open?\?%own_open)!==%own_open;if(opensItself)for(const[name,value]of[['flags',flags?\?'r'],['mode',mode?\?0o666],['autoClose',true],['fd',null],])%define(stream,name,value);return{construct(done){if(opensItself)return %await_opening(stream,done);%start_job(opening,(error,descriptor)=>{if(error)return done(error);const number=%number_for((stream.%descriptor=descriptor));done();stream.emit('open',number);stream.emit('ready');});},destroy(cause,done){inTurn((next)=>{if(!stream.%descriptor)return done(cause);%start_job(%close_job('callback',stream),(error)=>{next();done(error?\?cause);if(!%rule$streams_destroy_themselves&&!cause)stream.emit('close');});});},};}\000\
060000_20open_at_once\0%\0function(stream,construct,inTurn){inTurn((next)=>construct((error)=>{if(error)stream.destroy().emit('error',error);else stream.once('ready',()=>(next(),stream.read(0)));}),);}\000\
060000d10create_read_stream\0%\0function(path,given){return %start_read_stream(%host_emitter('ReadStream.prototype','','pause resume'),path,given);}\000\
060000W10create_write_stream\0%\0function(path,given){return %start_write_stream(%host_emitter('WriteStream.prototype',''),path,given);}\000\
060000lD0start_read_stream\0%\0function(stream,path,given){const options=%stream_options(given,'fs.createReadStream','highWaterMark','flags','start','end');const{encoding,flags,highWaterMark=64*1024,start,end=Infinity}=options;if(!(highWaterMark>=1))%refuse('a highWaterMark below 1');if(start!==undefined||end!==Infinity)%needs_exact_files('reading a part of a file');if(!Number.isInteger(start?\?0)||!((start?\?0)>=0&&(start?\?0)<=end))%refuse('this range of a file');const inTurn=%turns(),{construct,destroy}=%file_life(stream,path,flags,undefined,inTurn);const read=(next)=>{const{%descriptor:descriptor,bytesRead}=stream,at=start===undefined?undefined:start+bytesRead;const most=end===Infinity?highWaterMark:Math.min(highWaterMark,end+1-(at?\?bytesRead));if(stream.destroyed||most<=0){next();return stream.destroyed||%push_chunk(stream,null);}%start_job(%single_call(descriptor.names,false,()=>%read(descriptor,most,at)),(error,chunk)=>{next();if(stream.destroyed)return;if(error)return stream.destroy(error);stream.bytesRead+=chunk.length;%push_chunk(stream,%is_same(chunk.length,0)?null:chunk);},);};%start_readable(stream,{encoding,highWaterMark,emitClose:%rule$streams_destroy_themselves,construct:%rule$streams_destroy_themselves&&construct,read:()=>inTurn(read),destroy,});if(!%rule$streams_destroy_themselves)%open_at_once(stream,construct,inTurn);return stream;}\000\
060000H<0start_write_stream\0%\0function(stream,path,given){const{encoding,flags='w',mode,highWaterMark,}=%stream_options(given,'fs.createWriteStream','highWaterMark','flags','mode');%check_mode(mode);const inTurn=%turns();const write=(chunks,done)=>inTurn((next)=>{const{%descriptor:descriptor}=stream,data=%join_chunks(chunks);%start_job(%single_call(descriptor.names,true,()=>%write(descriptor,data)),(error)=>{if(!error&&!stream.destroyed)stream.bytesWritten+=data.length;done(error?\?(stream.destroyed?%stream_error('STREAM_DESTROYED','write'):undefined));next();},);});%start_writable(stream,{...%file_life(stream,path,flags,mode,inTurn),defaultEncoding:encoding?\?undefined,highWaterMark,write:(chunk,unused,done)=>write([chunk],done),writev:(entries,done)=>write(entries.map(({chunk})=>chunk),done,),});return stream;}\000\
460110000rule$exact_files\0%\0\000\
460020000rule$exact_files\0%\0\000\
460210000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
"};
}
