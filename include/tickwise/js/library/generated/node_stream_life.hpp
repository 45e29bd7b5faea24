#pragma once

// Written by tools/embed/run from js/library/node/stream/life.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_stream_life_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_stream_life_rules[] = {&rules::exact_streams, &rules::streams_destroy_themselves, &rules::large_stream_buffers};
inline constexpr library_file node_stream_life{9328703, 85, true, node_stream_life_natives, node_stream_life_rules,
"000a>0^f04[19W0Z[1000000000000000000i@0000000<n0731000000000000:D1000\\Y1HZ1m;1000Y:0IK0000000000000000_U1000000c;0i<09K1Je0000000C70000000000000KE0000000000C80g=1iA1SI0^X1=Y1UF0[G0550O90000aS05B0o30000000000000ak05Y00005C0oL0MQ1760000000000000g?0AD0000000\
320000J00destroyed\0ReadableState.prototype\0%shared_field('destroyed')\000\
300000H00errored\0ReadableState.prototype\0%shared_field('errored')\000\
300000M00errorEmitted\0ReadableState.prototype\0%shared_field('errorEmitted')\000\
300000G00closed\0ReadableState.prototype\0%shared_field('closed')\000\
300000M00closeEmitted\0ReadableState.prototype\0%shared_field('closeEmitted')\000\
300000L00constructed\0ReadableState.prototype\0%shared_field('constructed')\000\
320000L00autoDestroy\0ReadableState.prototype\0%shared_field('autoDestroy')\000\
320000J00emitClose\0ReadableState.prototype\0%shared_field('emitClose')\000\
600000E10\0ReadableState.prototype\0destroyed errored errorEmitted closed closeEmitted constructed autoDestroy emitClose \000\
320000J00destroyed\0WritableState.prototype\0%shared_field('destroyed')\000\
300000H00errored\0WritableState.prototype\0%shared_field('errored')\000\
320000M00errorEmitted\0WritableState.prototype\0%shared_field('errorEmitted')\000\
300000G00closed\0WritableState.prototype\0%shared_field('closed')\000\
300000M00closeEmitted\0WritableState.prototype\0%shared_field('closeEmitted')\000\
300000L00constructed\0WritableState.prototype\0%shared_field('constructed')\000\
320000L00autoDestroy\0WritableState.prototype\0%shared_field('autoDestroy')\000\
320000J00emitClose\0WritableState.prototype\0%shared_field('emitClose')\000\
600000E10\0WritableState.prototype\0destroyed errored errorEmitted closed closeEmitted constructed autoDestroy emitClose \000\
060000M10shared_field\0%\0function(name){return{get(){return this.%life[name];},set(value){this.%life[name]=value;},};}\000\
060000810needs_recent_node\0%\0function(what){if(!%rule$exact_streams)%refuse(`${what} on this Node`);}\000\
060000F60watch_listeners\0%\0function(emitter,prototype,unmodelled,unmodelledBefore=''){emitter.%on_listener=(type)=>{if(!%rule$streams_destroy_themselves&&type==='finish')emitter.%is_finish_heard=true;const isDated=!%rule$exact_streams&&%is_among(type,unmodelledBefore);if(isDated||%is_among(type,unmodelled)||type==='newListener'||type==='removeListener')%refuse(`the '${type}' event of ${%cut(prototype,'.')[0]}`);};return emitter;}\000\
060000o20host_emitter\0%\0function(prototype,unmodelled,unmodelledBefore){const emitter={__proto__:%builtin(prototype),%events:{__proto__:null}};return %watch_listeners(emitter,prototype,unmodelled,unmodelledBefore);}\000\
060000Q10listen_as_host\0%\0function(emitter,type,listener){emitter.%events[type]=[...(emitter.%events[type]?\?[]),listener];}\000\
060000l;0stream_error\0%\0function(code,detail){const messages={MULTIPLE_CALLBACK:'Callback called multiple times',METHOD_NOT_IMPLEMENTED:`The ${detail} method is not implemented`,STREAM_ALREADY_FINISHED:`Cannot call ${detail} after a stream was finished`,STREAM_CANNOT_PIPE:'Cannot pipe, not readable',STREAM_DESTROYED:`Cannot call ${detail} after a stream was destroyed`,STREAM_NULL_VALUES:'May not write null values to stream',STREAM_PREMATURE_CLOSE:'Premature close',STREAM_PUSH_AFTER_EOF:'stream.push() after EOF',STREAM_UNABLE_TO_PIPE:'Cannot pipe to a closed or destroyed stream',STREAM_UNSHIFT_AFTER_END_EVENT:'stream.unshift() after end event',STREAM_WRITE_AFTER_END:'write after end',};return %node_error(code==='STREAM_NULL_VALUES'?TypeError:Error,`ERR_${code}`,messages[code]);}\000\
060000j00default_marks\0%\0{objects:16,bytes:(%rule$large_stream_buffers?64:16)*1024}\000\
060000W40high_water_mark\0%\0function(options,sideKey,isObjectMode){const key=(options.highWaterMark?\?null)===null&&sideKey?sideKey:'highWaterMark';const mark=options[key]?\?(isObjectMode?%default_marks.objects:%default_marks.bytes);if(!Number.isInteger(mark)||mark<0)throw %invalid_value(`options.${key}`,mark);return mark;}\000\
060000120adopt_methods\0%\0function(stream,options,...names){for(const name of names)if(typeof options[name]==='function')stream[`_${name}`]=options[name];}\000\
060000V40new_life\0%\0function(stream,options){stream.%events?\?={__proto__:null};stream.%captures=!!options.captureRejections;stream.%life={destroyed:false,errored:null,errorEmitted:false,closed:false,closeEmitted:false,constructed:true,autoDestroy:options.autoDestroy!==false,emitClose:options.emitClose!==false,};}\000\
060000O80begin_life\0%\0function(stream,options,onReady){const life=stream.%life;%adopt_methods(stream,options,'destroy','construct');if(options.signal)%destroy_on_abort(options.signal,stream);if(typeof stream._construct!=='function')return;life.constructed=false;const settle=(error)=>{if(life.constructed)return %fail(stream,error?\?%stream_error('MULTIPLE_CALLBACK'));life.constructed=true;if(life.destroyed)life.whenConstructed?.(error);else if(error)%fail(stream,error,true);else onReady();};%tick(()=>%attempt(stream,'_construct',(error)=>%tick(settle,error)));}\000\
060000V10attempt\0%\0function(stream,method,done,...values){try{stream[method](...values,done);}catch(error){done(error);}}\000\
060000Z30both_errors\0%\0function(inner,outer){if(!inner||!outer||inner===outer)return inner||outer;if(!Array.isArray(outer.errors))return Object.assign(new AggregateError([outer,inner],outer.message),{code:outer.code});outer.errors.push(inner);return outer;}\000\
060000f10announce_error\0%\0function(stream,error){if(stream.%life.errorEmitted)return;stream.%life.errorEmitted=true;stream.emit('error',error);}\000\
060000[60destroy\0%\0function(stream,error,done){const life=stream.%life;if(!life)%refuse('destroying a stream whose constructor has not run');if(life.destroyed){if(typeof done==='function')done();return stream;}stream.%output?.%on_destroy(stream);if(error)life.errored||=error;life.destroyed=true;if(life.constructed)%release(stream,error,done);else life.whenConstructed=(failure)=>%release(stream,%both_errors(failure,error),done);return stream;}\000\
060000060release\0%\0function(stream,cause,done){const life=stream.%life;let isReleased=false;const released=(error)=>{if(isReleased)return;isReleased=life.closed=true;if(error)life.errored||=error;if(typeof done==='function')done(error);%tick(()=>{if(error)%announce_error(stream,error);life.closeEmitted=true;if(life.emitClose)stream.emit('close');});};%attempt(stream,'_destroy',released,cause||null);}\000\
060000140fail\0%\0function(stream,error,isInCall){const life=stream.%life;if(life.destroyed)return;if(life.autoDestroy)return void stream.destroy(error);if(!error)return;life.errored||=error;if(isInCall)%tick(%announce_error,stream,error);else %announce_error(stream,error);}\000\
060000R20construct_stream\0%\0function(self,path,options,initialize){const Class=%builtin(path);if(!(self instanceof Class))return new Class(options);initialize(self,options?\?{});return self;}\000\
460110000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
460210000rule$streams_destroy_themselves\0%\0\000\
460020000rule$streams_destroy_themselves\0%\0\000\
460310000rule$large_stream_buffers\0%\0\000\
460020000rule$large_stream_buffers\0%\0\000\
"};
}
