#pragma once

// Written by tools/embed/run from js/library/node/stream/writable.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_stream_writable_natives[] = {hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* node_stream_writable_rules[] = {&rules::exact_streams, &rules::room_is_measured_late, &rules::writes_skip_missing_callbacks, &rules::writes_share_a_tick, &rules::write_callback_gets_null, &rules::streams_destroy_themselves};
inline constexpr library_file node_stream_writable{10852386, 173, true, node_stream_writable_natives, node_stream_writable_rules,
"FV3Pb3i?3000HE0BR20000005@0000000000000000000000000000000000\\`0000000000T^0000000EZ0000000000000FC0000bl0000000000000000000000000000000G`10001V1eB1g>2k[36=0R\\3000000000000000VA1Un2Q=0`g0000YS08i0871>K0K=1TZ1Ng2F_3k_3jW1000MN0000>S1000Qn0b>10000009]3h]36\\2W^3000BD10000000000000004F0000PG0^[09b0Q<0X81000000c82000000000000Qh0000000=Q0Rc0000j11000000cg1;B0780oL0L41DE1000000000000000000@]0000000000000lo0Hf0b\\1m>0b90Pk0gF0n01_G1GD3000000JV06g0000000000P`3<e2nX0:a30000000000000000000000<1000nI2kb2HT0XD0j91a51jI0<K3da3LU0\
060000E10()\0Writable\0function(options){return %construct_stream(this,'Writable',options,%start_writable);}\000\
020000>20@@hasInstance\0Writable\0function(value){if(%call(Function.prototype[Symbol.hasInstance],this,value))return true;return this===%builtin('Writable')&&!!value?.%output;}\000\
600000A00\0Writable\0() @@hasInstance \000\
500000600^\0Writable\0Stream\000\
020000g00destroy\0Writable.prototype\0function(error,done){return %destroy(this,error,done);}\000\
020000R00_destroy\0Writable.prototype\0function(error,done){done(error);}\000\
3B0000O10destroyed\0Writable.prototype\0{get(){return!!this.%life?.destroyed;},set(value){if(this.%life)this.%life.destroyed=!!value;}}\000\
2@0000W00closed\0Writable.prototype\0function(){return!!this.%life?.closed;}\000\
2@0000]00errored\0Writable.prototype\0function(){return this.%life?.errored?\?null;}\000\
020000=00write\0Writable.prototype\0%write_method\000\
020000;00end\0Writable.prototype\0%end_method\000\
020000?00_write\0Writable.prototype\0%write_as_batch\000\
020000400_writev\0Writable.prototype\0null\000\
3B0000d10writable\0Writable.prototype\0{get(){return %can_be_written(this.%output,this.%life);},set(value){if(this.%output)this.%output.writable=!!value;}}\000\
2@0000Y00writableEnded\0Writable.prototype\0function(){return!!this.%output?.ending;}\000\
220000510_writableState\0Writable.prototype\0function(){%needs_recent_node('_writableState');return this.%output;}\000\
020000l00pipe\0Writable.prototype\0function(){%fail(this,%stream_error('STREAM_CANNOT_PIPE'));}\000\
2@0000320writableAborted\0Writable.prototype\0function(){const{writable,finished}=this.%output;return writable!==false&&!finished&&!!(this.%life.destroyed||this.%life.errored);}\000\
600000n10\0Writable.prototype\0destroy _destroy destroyed closed errored write end _write _writev writable writableEnded _writableState pipe writableAborted \000\
500000@00^\0Writable.prototype\0Stream.prototype\000\
020100R00cork\0Writable.prototype\0function(){++this.%output.corked;}\000\
020100J00uncork\0Writable.prototype\0function(){%uncork(this);}\000\
020100d10setDefaultEncoding\0Writable.prototype\0function(encoding){this.%output.defaultEncoding=%checked_encoding(encoding?.toLowerCase?.()?\?encoding);return this;}\000\
2@0100[00writableCorked\0Writable.prototype\0function(){return this.%output?.corked?\?0;}\000\
2@0100[00writableFinished\0Writable.prototype\0function(){return!!this.%output?.finished;}\000\
2B0100_00writableHighWaterMark\0Writable.prototype\0function(){return this.%output?.highWaterMark;}\000\
2B0100X00writableLength\0Writable.prototype\0function(){return this.%output?.length;}\000\
2@0100I10writableNeedDrain\0Writable.prototype\0function(){return!!this.%output?.needDrain&&!this.%output.ending&&!this.%life.destroyed;}\000\
2@0100]00writableObjectMode\0Writable.prototype\0function(){return!!this.%output?.objectMode;}\000\
2B0100]00writableBuffer\0Writable.prototype\0function(){return this.%output?.getBuffer();}\000\
600100H20\0Writable.prototype\0cork uncork setDefaultEncoding writableCorked writableFinished writableHighWaterMark writableLength writableNeedDrain writableObjectMode writableBuffer \000\
020000=00write\0Duplex.prototype\0%write_method\000\
020000;00end\0Duplex.prototype\0%end_method\000\
020000?00_write\0Duplex.prototype\0%write_as_batch\000\
020000400_writev\0Duplex.prototype\0null\000\
3B0000d10writable\0Duplex.prototype\0{get(){return %can_be_written(this.%output,this.%life);},set(value){if(this.%output)this.%output.writable=!!value;}}\000\
2@0000Y00writableEnded\0Duplex.prototype\0function(){return!!this.%output?.ending;}\000\
220000510_writableState\0Duplex.prototype\0function(){%needs_recent_node('_writableState');return this.%output;}\000\
600000o00\0Duplex.prototype\0write end _write _writev writable writableEnded _writableState \000\
020100R00cork\0Duplex.prototype\0function(){++this.%output.corked;}\000\
020100J00uncork\0Duplex.prototype\0function(){%uncork(this);}\000\
020100d10setDefaultEncoding\0Duplex.prototype\0function(encoding){this.%output.defaultEncoding=%checked_encoding(encoding?.toLowerCase?.()?\?encoding);return this;}\000\
2@0100[00writableCorked\0Duplex.prototype\0function(){return this.%output?.corked?\?0;}\000\
2@0100[00writableFinished\0Duplex.prototype\0function(){return!!this.%output?.finished;}\000\
2B0100_00writableHighWaterMark\0Duplex.prototype\0function(){return this.%output?.highWaterMark;}\000\
2B0100X00writableLength\0Duplex.prototype\0function(){return this.%output?.length;}\000\
2@0100I10writableNeedDrain\0Duplex.prototype\0function(){return!!this.%output?.needDrain&&!this.%output.ending&&!this.%life.destroyed;}\000\
2@0100]00writableObjectMode\0Duplex.prototype\0function(){return!!this.%output?.objectMode;}\000\
2B0100]00writableBuffer\0Duplex.prototype\0function(){return this.%output?.getBuffer();}\000\
600100H20\0Duplex.prototype\0cork uncork setDefaultEncoding writableCorked writableFinished writableHighWaterMark writableLength writableNeedDrain writableObjectMode writableBuffer \000\
020000S00getBuffer\0WritableState.prototype\0function(){return[...this.%queue];}\000\
2B0000V00bufferedRequestCount\0WritableState.prototype\0function(){return this.%queue.length;}\000\
600000O00\0WritableState.prototype\0getBuffer bufferedRequestCount \000\
060000020can_be_written\0%\0function(output,life){return(!!output&&output.writable!==false&&!output.ending&&!output.ended&&!life.destroyed&&!life.errored);}\000\
0600008;0add_output\0%\0function(stream,options,isDuplex){const objectMode=!!(options.objectMode||(isDuplex&&options.writableObjectMode));stream.%output={__proto__:%builtin('WritableState.prototype'),%life:stream.%life,%queue:[],%enders:[],%on_destroy:%on_destroy,%written:(error)=>%written(stream,error),objectMode,highWaterMark:%high_water_mark(options,isDuplex&&'writableHighWaterMark',objectMode),defaultEncoding:%checked_encoding(options.defaultEncoding?\?'utf8'),decodeStrings:options.decodeStrings!==false,length:0,corked:0,pendingcb:0,writable:undefined,writing:false,sync:true,needDrain:false,ending:false,ended:false,finalCalled:false,prefinished:false,finished:false,};%adopt_methods(stream,options,'write','writev','final');}\000\
060000H20start_writable\0%\0function(stream,options){%new_life(stream,options);%add_output(stream,options);%begin_life(stream,options,()=>%catch_up_writing(stream));return stream;}\000\
060000L10catch_up_writing\0%\0function(stream){if(!stream.%output.writing)%send_queue(stream);%advance_to_finish(stream);}\000\
060000?20write_as_batch\0%\0function(chunk,encoding,done){if(!this._writev)throw %stream_error('METHOD_NOT_IMPLEMENTED','_write()');this._writev([{chunk,encoding}],done);}\000\
060000k10uncork\0%\0function(stream){const output=stream.%output;if(output.corked>0&&--output.corked===0&&!output.writing)%send_queue(stream);}\000\
060000<30write_method\0%\0function(chunk,encoding,done){const outcome=typeof encoding==='function'?%write$node_stream_writable(this,chunk,null,encoding):%write$node_stream_writable(this,chunk,encoding,done);return outcome===true;}\000\
060000670as_output\0%\0function(output,chunk,given){if(%is_same(chunk,null))throw %stream_error('STREAM_NULL_VALUES');if(output.objectMode)return{chunk,encoding:given};const encoding=given==='buffer'?given:%checked_encoding(given||output.defaultEncoding);if(%is_text(chunk)&&!output.decodeStrings)return{chunk,encoding};const bytes=%is_text(chunk)?%buffer_from_text(chunk,encoding):%as_buffer(chunk);if(!bytes)throw %invalid_chunk(chunk);return{chunk:bytes,encoding:'buffer'};}\000\
060000I@0write$node_stream_writable\0%\0function(stream,chunk,encoding,done){const output=stream.%output,life=stream.%life;if(!output)%refuse('writing to a stream whose constructor has not run');const request=%as_output(output,chunk,encoding);request.callback=typeof done==='function'?done:%ignore;if(output.ending||life.destroyed){%needs_recent_node('writing to a stream that has ended');const error=%stream_error(output.ending?'STREAM_WRITE_AFTER_END':'STREAM_DESTROYED','write');%tick(request.callback,error);%fail(stream,error,true);return error;}++output.pendingcb;output.length+=request.%size=output.objectMode?1:%size_of(request.chunk);const measure=()=>{const hasRoom=output.length<output.highWaterMark||(%rule$room_is_measured_late&&output.length===0);output.needDrain||=!hasRoom;return hasRoom;};const hadRoom=!%rule$room_is_measured_late&&measure();if(output.writing||output.corked||life.errored||!life.constructed)output.%queue.push(request);else %send$node_stream_writable(stream,request);return(%rule$room_is_measured_late?measure():hadRoom)&&!life.errored&&!life.destroyed;}\000\
060000N50send$node_stream_writable\0%\0function(stream,request){const output=stream.%output;output.%current=request;output.writing=output.sync=true;if(stream.%life.destroyed)output.%written(%stream_error('STREAM_DESTROYED','write'));else if(request.%parts)stream._writev(request.%parts,output.%written);else stream._write(request.chunk,request.encoding,output.%written);output.sync=false;}\000\
060000`:0send_queue\0%\0function(stream){const output=stream.%output,queue=output.%queue;if(output.corked||output.%is_sending||stream.%life.destroyed||!stream.%life.constructed)return;output.%is_sending=true;if(queue.length>1&&stream._writev){const parts=queue.splice(0),tellAll=(error)=>parts.forEach(({callback})=>callback(error));output.pendingcb-=parts.length-1;parts.allBuffers=parts.every(({encoding})=>encoding==='buffer');const isHeard=parts.some(({callback})=>callback!==%ignore);%send$node_stream_writable(stream,{%parts:parts,%size:output.length,callback:isHeard?tellAll:%ignore});}else{while(queue.length>0&&!output.writing)%send$node_stream_writable(stream,queue.shift());}output.%is_sending=false;}\000\
060000080written\0%\0function(stream,error){const output=stream.%output,{sync,%current:request}=output;if(!request)return %fail(stream,%stream_error('MULTIPLE_CALLBACK'));output.%current=undefined;output.writing=false;output.length-=request.%size;if(error){stream.%life.errored||=error;return sync?%tick(%report_failure,stream,request,error):%report_failure(stream,request,error);}%send_queue(stream);if(sync)%report_soon(stream,output,request.callback);else %report$node_stream_writable(stream,{callback:request.callback,count:1});}\000\
060000L90report_soon\0%\0function(stream,output,callback){if(callback===%ignore&&%rule$writes_skip_missing_callbacks){const hasNews=output.objectMode||(output.needDrain&&output.length===0);if(!hasNews||output.%is_reporting){--output.pendingcb;if(output.%is_sending)return;return %advance_to_finish(stream,true);}%tick(%report$node_stream_writable,stream,{callback,count:1});}else if(output.%row?.callback===callback&&%rule$writes_share_a_tick){return void++output.%row.count;}else{const row=(output.%row={callback,count:1});%tick(()=>{output.%row=undefined;%report$node_stream_writable(stream,row);});}output.%is_reporting=true;}\000\
060000=60report$node_stream_writable\0%\0function(stream,{callback,count}){const output=stream.%output;output.%is_reporting=false;if(output.needDrain&&output.length===0&&!output.ending&&!stream.%life.destroyed){output.needDrain=false;stream.emit('drain');}while(count-- >0){--output.pendingcb;if(%rule$write_callback_gets_null)callback(null);else callback();}if(stream.%life.destroyed)%drop_queue(stream);%advance_to_finish(stream,true);}\000\
060000f10report_failure\0%\0function(stream,{callback},error){--stream.%output.pendingcb;callback(error);%drop_queue(stream);%fail(stream,error);}\000\
060000k10on_destroy\0%\0function(stream){const output=stream.%output;if(output.%queue.length>0||output.%enders.length>0)%tick(%drop_queue,stream);}\000\
060000`60drop_queue\0%\0function(stream){const output=stream.%output,errorOf=(call)=>stream.%life.errored?\?%stream_error('STREAM_DESTROYED',call);if(output.writing)return;for(const request of output.%queue.splice(0)){output.length-=request.%size;if(request.callback===%ignore)continue;%needs_recent_node('destroying a stream that has writes waiting');(0,request.callback)(errorOf('write'));}for(const done of output.%enders.splice(0))done(errorOf('end'));}\000\
060000m@0end_method\0%\0function(...values){const output=this.%output,life=this.%life,at=values.findIndex((each,i)=>i<3&&!%is_text(each)&&typeof each==='function');const done=values[at],[chunk,encoding]=at<0?values:values.slice(0,at);const outcome=%is_same(chunk,undefined)||%is_same(chunk,null)||%write$node_stream_writable(this,chunk,encoding);let error=typeof outcome==='boolean'?null:outcome;if(life.destroyed&&!output.ending&&this.%is_finish_heard)%refuse(\"ending a destroyed stream that has a 'finish' listener, on this Node\");if(output.corked){output.corked=1;%uncork(this);}if(!error&&!output.ending&&!life.errored){output.ending=true;%advance_to_finish(this,true);output.ended=true;}else if(!error&&(output.finished||life.destroyed)&&done){%needs_recent_node('a callback of end on a stream that has ended');error=%stream_error(output.finished?'STREAM_ALREADY_FINISHED':'STREAM_DESTROYED','end');}if(!done)return this;if(!%rule$streams_destroy_themselves)this.once('finish',done);else if(error||life.errored||output.finished)%tick(done,error?\?life.errored);else output.%enders.push(done);return this;}\000\
060000140is_due_to_finish\0%\0function({ending,finished,writing,length,%queue:queue},life){const isIdle=!writing&&length===0&&queue.length===0;const isWell=life.constructed&&!life.destroyed&&!life.errored&&!life.errorEmitted;return ending&&!finished&&isIdle&&isWell&&!life.closeEmitted;}\000\
060000G60advance_to_finish\0%\0function(stream,inATick){const output=stream.%output,isDue=()=>%is_due_to_finish(output,stream.%life);if(!output.ending||!isDue())return;if(!output.prefinished&&!output.finalCalled)%run_final(stream,output);if(output.pendingcb>0||!(inATick||isDue()))return;++output.pendingcb;if(inATick)%tick(()=>(isDue()?%finish$node_stream_writable(stream):--output.pendingcb));else %finish$node_stream_writable(stream);}\000\
060000d:0run_final\0%\0function(stream,output){const prefinish=()=>{output.prefinished=true;stream.emit('prefinish');};if(typeof stream._final!=='function')return prefinish();let isOver=false;output.finalCalled=output.sync=true;++output.pendingcb;%attempt(stream,'_final',(error)=>{if(isOver)return %fail(stream,error?\?%stream_error('MULTIPLE_CALLBACK'));isOver=true;--output.pendingcb;if(error){for(const done of output.%enders.splice(0))done(error);return %fail(stream,error,output.sync);}if(!%is_due_to_finish(output,stream.%life))return;prefinish();++output.pendingcb;if(%rule$streams_destroy_themselves)%tick(%finish$node_stream_writable,stream);else %finish$node_stream_writable(stream);});output.sync=false;}\000\
060000m40finish$node_stream_writable\0%\0function(stream){const output=stream.%output,input=stream.%input;--output.pendingcb;output.finished=true;for(const done of output.%enders.splice(0))%rule$write_callback_gets_null?done(null):done();stream.emit('finish');if(stream.%life.autoDestroy&&(!input||input.endEmitted||input.readable===false))stream.destroy();}\000\
460210000rule$room_is_measured_late\0%\0\000\
460020000rule$room_is_measured_late\0%\0\000\
4>0330000rule$writes_skip_missing_callbacks\0%\0\000\
460310000rule$writes_skip_missing_callbacks\0%\0\000\
460020000rule$writes_skip_missing_callbacks\0%\0\000\
460410000rule$writes_share_a_tick\0%\0\000\
460020000rule$writes_share_a_tick\0%\0\000\
460510000rule$write_callback_gets_null\0%\0\000\
460020000rule$write_callback_gets_null\0%\0\000\
460610000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
"};
}
