#pragma once

// Written by tools/embed/run from js/library/node/stream/readable.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_stream_readable_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_stream_readable_rules[] = {&rules::has_sockets, &rules::exact_streams, &rules::destroyed_streams_stay_still, &rules::reads_ahead_only_when_idle, &rules::read_gives_one_chunk};
inline constexpr library_file node_stream_readable{11199315, 149, true, node_stream_readable_natives, node_stream_readable_rules,
"Bd0000000000YP2000D620000000000000000005a1Ka2SD2000000000000000000`M1WW2OY2bP3PQ3KN0?^0000d<0Vb13;2000000000?=0m_0mh0000C^1000000BC1000=M0@902R0L01=o0BP1c\\2FD0je0000000000000PI2000000000000000000VS3<T3?R1000000W715I1000000C<0@k2CJ3000000dH0_=14C0Nn0000000000000000000000Fg0o53>R3jR3000000000I61l:16?1000000000000kA1000QU0000000000hK2000000cG1000c?0931]41000000000000nI0CF1o60[>0LZ0Ok0<21N@1QJ1hd1T@2ke2Z80iH3000000000000000000iA0000000000>N1\\23000\
060000E10()\0Readable\0function(options){return %construct_stream(this,'Readable',options,%start_readable);}\000\
000000>00from\0Readable\0%from_iterable\000\
000000[20wrap\0Readable\0function(source,options){const objectMode=source.readableObjectMode?\?source.objectMode?\?true;return %wrap(new(%builtin('Readable'))({objectMode,...options}),source,true);}\000\
600000=00\0Readable\0() from wrap \000\
500000600^\0Readable\0Stream\000\
020000g00destroy\0Readable.prototype\0function(error,done){return %destroy(this,error,done);}\000\
020000R00_destroy\0Readable.prototype\0function(error,done){done(error);}\000\
3B0000O10destroyed\0Readable.prototype\0{get(){return!!this.%life?.destroyed;},set(value){if(this.%life)this.%life.destroyed=!!value;}}\000\
2@0000W00closed\0Readable.prototype\0function(){return!!this.%life?.closed;}\000\
2@0000]00errored\0Readable.prototype\0function(){return this.%life?.errored?\?null;}\000\
020000n30on\0Readable.prototype\0function(type,listener){%call(%builtin('EventEmitter.prototype').on,this,type,listener);const input=this.%input;if(type==='readable'&&input)%begin_reading_by_hand(this,input);else if(type==='data'&&input&&input.flowing!==false)this.resume();return this;}\000\
020000Q00addListener\0Readable.prototype\0%builtin('Readable.prototype').on\000\
020000S20removeListener\0Readable.prototype\0function(type,listener){%call(%builtin('EventEmitter.prototype').removeListener,this,type,listener);if(type==='readable')%tick(%reconsider_mode,this);return this;}\000\
020000]00off\0Readable.prototype\0%builtin('Readable.prototype').removeListener\000\
020000g20removeAllListeners\0Readable.prototype\0function(...named){%call(%builtin('EventEmitter.prototype').removeAllListeners,this,...named);if(named[0]==='readable'||named[0]===undefined)%tick(%reconsider_mode,this);return this;}\000\
020000m20read\0Readable.prototype\0function(size){if(size!==undefined&&size!==0)%needs_recent_node('read with a size');return %read$node_stream_readable(this,size===undefined||Number.isInteger(size)?size:parseInt(size,10));}\000\
020000G40resume\0Readable.prototype\0function(){const input=this.%input;if(this.%life.destroyed&&%rule$destroyed_streams_stay_still)return this;if(!input.flowing){input.flowing=!input.readableListening;if(!input.resumeScheduled)%tick(%start_flow,this);input.resumeScheduled=true;}input.%is_paused=false;return this;}\000\
020000@30pause\0Readable.prototype\0function(){const input=this.%input;if(this.%life.destroyed&&%rule$destroyed_streams_stay_still)return this;if(input.flowing!==false){input.flowing=false;this.emit('pause');}input.%is_paused=true;return this;}\000\
020000810isPaused\0Readable.prototype\0function(){return!!this.%input.%is_paused||this.%input.flowing===false;}\000\
020000\\30setEncoding\0Readable.prototype\0function(encoding){const input=this.%input;%set_decoder(input,encoding);const text=input.%chunks.reduce((start,chunk)=>start+input.decoder.write(chunk),'');input.length=%size_of(text);input.%chunks=input.length>0?[text]:[];return this;}\000\
020000610pipe\0Readable.prototype\0function(destination,options){return %pipe(this,destination,options);}\000\
020000h00unpipe\0Readable.prototype\0function(destination){return %unpipe(this,destination);}\000\
020000410_read\0Readable.prototype\0function(){throw %stream_error('METHOD_NOT_IMPLEMENTED','_read()');}\000\
3B0000l10readable\0Readable.prototype\0{get(){return!!this.%input&&%can_be_read(this.%input,this.%life);},set(value){if(this.%input)this.%input.readable=!!value;}}\000\
600000Q20\0Readable.prototype\0destroy _destroy destroyed closed errored on addListener removeListener off removeAllListeners read resume pause isPaused setEncoding pipe unpipe _read readable \000\
500000@00^\0Readable.prototype\0Stream.prototype\000\
060100R00@@asyncIterator\0Readable.prototype\0function(){return %iterate(this);}\000\
260100410_readableState\0Readable.prototype\0function(){%needs_recent_node('_readableState');return this.%input;}\000\
660100O00\0Readable.prototype\0@@asyncIterator _readableState \000\
020200210push\0Readable.prototype\0function(chunk,encoding){return %push_chunk(this,chunk,encoding);}\000\
020200710unshift\0Readable.prototype\0function(chunk,encoding){return %push_chunk(this,chunk,encoding,true);}\000\
020200\\00wrap\0Readable.prototype\0function(source){return %wrap(this,source);}\000\
000200_20iterator\0Readable.prototype\0function(options){if(options!==undefined&&!%is_record(options))throw %invalid_type('options','of type object',options);return %iterate(this,options?.destroyOnReturn===false);}\000\
2@0200620readableAborted\0Readable.prototype\0function(){const{readable,endEmitted}=this.%input;return readable!==false&&!endEmitted&&!!(this.%life.destroyed||this.%life.errored);}\000\
2B0200[00readableBuffer\0Readable.prototype\0function(){return[...this.%input.%chunks];}\000\
2@0200[00readableDidRead\0Readable.prototype\0function(){return this.%input.dataEmitted;}\000\
2@0200_00readableEncoding\0Readable.prototype\0function(){return this.%input?.encoding?\?null;}\000\
2@0200\\00readableEnded\0Readable.prototype\0function(){return!!this.%input?.endEmitted;}\000\
3B0200D20readableFlowing\0Readable.prototype\0{get(){return this.%input.flowing;},set(value){%refuse_unless(value===null||typeof value==='boolean','readableFlowing');this.%input.flowing=value;}}\000\
2B0200]00readableHighWaterMark\0Readable.prototype\0function(){return this.%input.highWaterMark;}\000\
2B0200V00readableLength\0Readable.prototype\0function(){return this.%input.length;}\000\
2@0200\\00readableObjectMode\0Readable.prototype\0function(){return!!this.%input?.objectMode;}\000\
600200a20\0Readable.prototype\0push unshift wrap iterator readableAborted readableBuffer readableDidRead readableEncoding readableEnded readableFlowing readableHighWaterMark readableLength readableObjectMode \000\
060000500largest_read\0%\0002**30\000\
060000\\10can_be_read\0%\0function(input,life){return input.readable!==false&&!input.endEmitted&&!life.destroyed&&!life.errorEmitted;}\000\
060000U10set_decoder\0%\0function(input,encoding){input.decoder=%new_decoder(encoding);input.encoding=input.decoder.encoding;}\000\
060000^;0add_input\0%\0function(stream,options,isDuplex){const objectMode=!!(options.objectMode||(isDuplex&&options.readableObjectMode));stream.%input={__proto__:%builtin('ReadableState.prototype'),%life:stream.%life,%chunks:[],objectMode,highWaterMark:%high_water_mark(options,isDuplex&&'readableHighWaterMark',objectMode),defaultEncoding:%checked_encoding(options.defaultEncoding?\?'utf8'),length:0,pipes:[],flowing:null,readable:undefined,ended:false,endEmitted:false,dataEmitted:false,reading:false,readingMore:false,sync:true,needReadable:false,emittedReadable:false,readableListening:false,resumeScheduled:false,awaitDrainWriters:null,decoder:null,encoding:null,};if(options.encoding)%set_decoder(stream.%input,options.encoding);%adopt_methods(stream,options,'read');}\000\
060000G20start_readable\0%\0function(stream,options){%new_life(stream,options);%add_input(stream,options);%begin_life(stream,options,()=>%catch_up_reading(stream));return stream;}\000\
060000410catch_up_reading\0%\0function(stream){if(stream.%input.needReadable)%read_ahead(stream);}\000\
060000h10invalid_chunk\0%\0function(chunk){return %invalid_type('chunk','of type string or an instance of Buffer, TypedArray, or DataView',chunk);}\000\
0600005A0push_chunk\0%\0function(stream,given,encoding,toFront){const input=stream.%input,life=stream.%life;if(%is_same(given,null)){input.reading=false;%end_input(stream,input);return false;}const isMissing=!input.objectMode&&%is_same(given,undefined);const chunk=input.objectMode||isMissing?given:%as_input(input,given,encoding,toFront);if(!input.objectMode&&!isMissing&&%is_same(chunk,undefined))return!!%fail(stream,%invalid_chunk(given));const isEmpty=!input.objectMode&&(isMissing||%size_of(chunk)===0);if(!isEmpty&&(toFront?input.endEmitted:input.ended))return!!%fail(stream,%stream_error(toFront?'STREAM_UNSHIFT_AFTER_END_EVENT':'STREAM_PUSH_AFTER_EOF'),);if(!isEmpty&&(life.destroyed||life.errored))return false;if(!toFront)input.reading=false;const decodes=input.decoder&&!toFront&&!isEmpty&&(input.objectMode?!encoding:!%is_text(chunk));const item=decodes?input.decoder.write(chunk):chunk;if(input.objectMode||(!isEmpty&&%size_of(item)>0))%accept$node_stream_readable(stream,input,item,toFront);else if(!toFront)%read_ahead(stream);return!input.ended&&(input.length<input.highWaterMark||input.length===0);}\000\
060000J40as_input\0%\0function(input,chunk,given,toFront){if(!%is_text(chunk))return %as_buffer(chunk);const encoding=given||input.defaultEncoding;if(encoding===input.encoding)return chunk;const bytes=%buffer_from_text(chunk,encoding);return toFront&&input.encoding?bytes.toString(input.encoding):bytes;}\000\
060000i40accept$node_stream_readable\0%\0function(stream,input,chunk,toFront){if(input.flowing&&input.length===0&&!input.sync&&stream.%events.data){%emit_data(stream,input,chunk);}else{input.length+=input.objectMode?1:%size_of(chunk);input.%chunks[toFront?'unshift':'push'](chunk);if(input.needReadable)%announce_soon(stream,input);}%read_ahead(stream);}\000\
060000Y30emit_data\0%\0function(stream,input,chunk){if(input.%has_many_pipes)input.awaitDrainWriters.clear();else input.awaitDrainWriters=null;if(stream.%life.errorEmitted||stream.%life.closeEmitted)return;input.dataEmitted=true;stream.emit('data',chunk);}\000\
060000W40end_input\0%\0function(stream,input){if(input.ended)return;const rest=input.decoder?.end();if(rest){input.%chunks.push(rest);input.length+=input.objectMode?1:rest.length;}input.ended=true;if(input.sync)return %announce_soon(stream,input);input.needReadable=false;input.emittedReadable=true;%announce(stream);}\000\
060000n10announce_soon\0%\0function(stream,input){input.needReadable=false;if(!input.emittedReadable)%tick(%announce,stream);input.emittedReadable=true;}\000\
060000L40announce\0%\0function(stream){const input=stream.%input;if(!stream.%life.destroyed&&!stream.%life.errored&&(input.length>0||input.ended)){stream.emit('readable');input.emittedReadable=false;}if(!input.flowing&&!input.ended&&input.length<=input.highWaterMark)input.needReadable=true;%flow(stream);}\000\
060000W60read_ahead\0%\0function(stream){const input=stream.%input;if(input.readingMore||!stream.%life.constructed)return;if(%rule$reads_ahead_only_when_idle&&input.reading)return;input.readingMore=true;%tick(()=>{const hasRoom=()=>input.length<input.highWaterMark||(input.flowing&&input.length===0);for(let before=-1;before!==input.length&&!input.ended&&!input.reading&&hasRoom();){before=input.length;stream.read(0);}input.readingMore=false;});}\000\
060000W10flow\0%\0function(stream){const input=stream.%input;while(input.flowing)if(%is_same(stream.read(),null))return;}\000\
060000m20start_flow\0%\0function(stream){const input=stream.%input;if(!input.reading)stream.read(0);input.resumeScheduled=false;stream.emit('resume');%flow(stream);if(input.flowing&&!input.reading)stream.read(0);}\000\
060000640begin_reading_by_hand\0%\0function(stream,input){if(input.endEmitted||input.readableListening)return;input.readableListening=input.needReadable=true;input.flowing=input.emittedReadable=false;if(input.length>0)%announce_soon(stream,input);else if(!input.reading)%tick(()=>stream.read(0));}\000\
060000440reconsider_mode\0%\0function(stream){const input=stream.%input;input.readableListening=!!stream.%events.readable;if(input.resumeScheduled&&input.%is_paused===false)input.flowing=true;else if(stream.%events.data)stream.resume();else if(!input.readableListening)input.flowing=null;}\000\
060000o40available\0%\0function(input,size){if(size<=0||(input.length===0&&input.ended))return 0;if(input.objectMode)return 1;if(size>0)return size<=input.length?size:input.ended?input.length:0;const takesOne=input.flowing||(%rule$read_gives_one_chunk&&!input.decoder);return takesOne&&input.length>0?%size_of(input.%chunks[0]):input.length;}\000\
060000f60take$node_stream_readable\0%\0function(input,amount){const chunks=input.%chunks;input.length-=amount;if(input.objectMode||%size_of(chunks[0])===amount)return chunks.shift();const parts=[];for(let left=amount;left>0;left-=%size_of(parts[parts.length-1])){const first=chunks[0];parts.push(%size_of(first)<=left?chunks.shift():first.slice(0,left));if(%size_of(first)>left)chunks[0]=first.slice(left);}return parts.length===1?parts[0]:%join_chunks(parts,!!input.decoder);}\000\
060000l20ask_source\0%\0function(stream,input){input.reading=input.sync=true;if(input.length===0)input.needReadable=true;try{stream._read(input.highWaterMark);}catch(error){%fail(stream,error);}input.sync=false;}\000\
060000DB0read$node_stream_readable\0%\0function(stream,size){const input=stream.%input,life=stream.%life;if(size>input.highWaterMark){if(size>%largest_read)throw %out_of_range('size','<= 1GiB',size);input.highWaterMark=2**(32-Math.clz32(size-1));}if(size!==0)input.emittedReadable=false;const isFull=input.length>0&&input.length>=input.highWaterMark;const isOwedNews=size===0&&input.needReadable&&(isFull||input.ended);let amount=%available(input,size);if(isOwedNews||(amount===0&&input.ended)){if(input.length===0)%end_soon(stream,input);else if(isOwedNews)%announce_soon(stream,input);return null;}const isLow=input.needReadable||input.length===0||input.length-amount<input.highWaterMark;if(isLow&&!input.ended&&!input.reading&&!life.destroyed&&!life.errored&&life.constructed){%ask_source(stream,input);if(!input.reading)amount=%available(input,size);}if(input.length===0)amount=0;const chunk=amount>0?%take$node_stream_readable(input,amount):null;if(amount===0&&input.length<=input.highWaterMark)input.needReadable=true;if(input.length===0&&!input.ended)input.needReadable=true;if(input.length===0&&input.ended&&size!==amount)%end_soon(stream,input);if(amount>0)%emit_data(stream,input,chunk);return chunk;}\000\
060000510end_soon\0%\0function(stream,input){if(!input.endEmitted)%tick(%emit_end,stream);}\000\
060000:60emit_end\0%\0function(stream){const input=stream.%input,output=stream.%output,life=stream.%life;if(life.errored||life.closeEmitted||input.endEmitted||input.length>0)return;input.endEmitted=true;stream.emit('end');if(output&&stream.writable&&stream.allowHalfOpen===false)%tick(()=>stream.writable&&stream.end());else if(life.autoDestroy&&(!output||output.finished||output.writable===false))stream.destroy();}\000\
460310000rule$destroyed_streams_stay_still\0%\0\000\
460020000rule$destroyed_streams_stay_still\0%\0\000\
460410000rule$reads_ahead_only_when_idle\0%\0\000\
460020000rule$reads_ahead_only_when_idle\0%\0\000\
460510000rule$read_gives_one_chunk\0%\0\000\
460020000rule$read_gives_one_chunk\0%\0\000\
"};
}
