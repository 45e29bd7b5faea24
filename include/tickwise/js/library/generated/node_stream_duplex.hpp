#pragma once

// Written by tools/embed/run from js/library/node/stream/duplex.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_stream_duplex_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_stream_duplex_rules[] = {&rules::ended_transform_waits};
inline constexpr library_file node_stream_duplex{2678282, 57, true, node_stream_duplex_natives, node_stream_duplex_rules,
"WZ0000MK0000000QH0000000@70XJ0Q60b90000000F904E0000000000Z50000000000000dE0000000000000Jf01g0000000000KC0VG0S\\0000000000SS0000000000lI0[20560[`0000000n80@406D0[A0T;0@500H0\
060000A10()\0Duplex\0function(options){return %construct_stream(this,'Duplex',options,%start_duplex);}\000\
200000Z00from\0Duplex\0function(){return %refuse('Duplex.from');}\000\
600000800\0Duplex\0() from \000\
500000800^\0Duplex\0Readable\000\
600000000\0Duplex.prototype\0\000\
500000B00^\0Duplex.prototype\0Readable.prototype\000\
060000G10()\0Transform\0function(options){return %construct_stream(this,'Transform',options,%start_transform);}\000\
600000300\0Transform\0() \000\
500000600^\0Transform\0Duplex\000\
020000910_transform\0Transform.prototype\0function(){throw %stream_error('METHOD_NOT_IMPLEMENTED','_transform()');}\000\
020000R50_write\0Transform.prototype\0function(chunk,encoding,done){const input=this.%input,before=input.length;this._transform(chunk,encoding,(error,result)=>{if(error)return done(error);%push_result(this,result);if(input.ended&&%rule$ended_transform_waits)%tick(done);else if(this.%output.ended||input.length===before||input.length<input.highWaterMark)done();else this.%held_write=done;});}\000\
020000<10_read\0Transform.prototype\0function(){const done=this.%held_write;this.%held_write=undefined;done?.();}\000\
000000600_final\0Transform.prototype\0%flush\000\
600000O00\0Transform.prototype\0_transform _write _read _final \000\
500000@00^\0Transform.prototype\0Duplex.prototype\000\
060000I10()\0PassThrough\0function(options){return %construct_stream(this,'PassThrough',options,%start_transform);}\000\
600000300\0PassThrough\0() \000\
500000900^\0PassThrough\0Transform\000\
020000`00_transform\0PassThrough.prototype\0function(chunk,encoding,done){done(null,chunk);}\000\
600000;00\0PassThrough.prototype\0_transform \000\
500000C00^\0PassThrough.prototype\0Transform.prototype\000\
060000]70start_duplex\0%\0function(stream,options){%new_life(stream,options);%add_input(stream,options,true);%add_output(stream,options,true);%define(stream,'allowHalfOpen',options.allowHalfOpen!==false);if(options.readable===false)Object.assign(stream.%input,{readable:false,ended:true,endEmitted:true});if(options.writable===false)Object.assign(stream.%output,{writable:false,ending:true,ended:true,finished:true});%begin_life(stream,options,()=>{%catch_up_reading(stream);%catch_up_writing(stream);});return stream;}\000\
060000X60start_transform\0%\0function(stream,options){const isUnbuffered=%high_water_mark(options,'readableHighWaterMark')===0;const marks={readableHighWaterMark:0,writableHighWaterMark:options.writableHighWaterMark||0};%start_duplex(stream,isUnbuffered?{...options,highWaterMark:null,...marks}:options);stream.%input.sync=false;%adopt_methods(stream,options,'transform','flush');stream.on('prefinish',()=>stream._final===%flush||%call(%flush,stream));}\000\
060000T10push_result\0%\0function(stream,result){if(!%is_same(result,undefined)&&!%is_same(result,null))stream.push(result);}\000\
060000f30flush\0%\0function(done){const flushed=(error,result)=>{if(error)return done?done(error):void this.destroy(error);%push_result(this,result);this.push(null);done?.();};if(typeof this._flush==='function'&&!this.destroyed)this._flush(flushed);else flushed();}\000\
060000G50duplex_pair\0%\0function(options){const side=(other)=>new(%builtin('Duplex'))({...options,read:%builtin('Transform.prototype')._read,write(chunk,encoding,done){if(chunk.length===0)return %tick(done);other().push(chunk);other().%held_write=done;},final(done){other().on('end',done).push(null);},});const pair=[side(()=>pair[1]),side(()=>pair[0])];return pair;}\000\
460110000rule$ended_transform_waits\0%\0\000\
460020000rule$ended_transform_waits\0%\0\000\
"};
}
