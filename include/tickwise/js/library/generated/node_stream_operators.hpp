#pragma once

// Written by tools/embed/run from js/library/node/stream/operators.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_stream_operators_rules[] = {&rules::exact_streams};
inline constexpr library_file node_stream_operators{15877886, 47, true, nullptr, node_stream_operators_rules,
"FQ0U\\0K>10000000000000000001]0000000000000fB0000970>T0n@0o_0000000@F0Re0000`U0000f?1000000@;0c]0a;1l81000590JZ0000000000000000000=20l>0FN0>50\
000100L20toArray\0Readable.prototype\0async function(options=undefined){const all=[],checkSignal=%signal_check(options);for await(const chunk of this){checkSignal();all.push(chunk);}return all;}\000\
000100J10map\0Readable.prototype\0function(convert,options=undefined){return %from_iterable(%mapped(this,convert,options));}\000\
000100H10filter\0Readable.prototype\0function(keeps,options=undefined){return %from_iterable(%filtered(this,keeps,options));}\000\
000100V10flatMap\0Readable.prototype\0function(convert,options=undefined){return %from_iterable(%flattened(%mapped(this,convert,options)));}\000\
000100730forEach\0Readable.prototype\0async function(act,options=undefined){%check_function(act,'fn');const discarding=async(...values)=>(await act(...values),%nothing);for await(const each of %mapped(this,discarding,options))void each;}\000\
000100P10find\0Readable.prototype\0function(fits,options=undefined){return %first_fit(this,fits,options,(chunk)=>chunk,undefined);}\000\
000100F10some\0Readable.prototype\0function(fits,options=undefined){return %first_fit(this,fits,options,()=>true,false);}\000\
000100g20every\0Readable.prototype\0async function(fits,options=undefined){%check_function(fits,'fn');const fails=async(...values)=>!(await fits(...values));return!(await %first_fit(this,fails,options,()=>true,false));}\000\
000100R70reduce\0Readable.prototype\0async function(combine,...rest){%check_function(combine,'reducer');%signal_check(rest[1]);if(rest[1]?.signal)%refuse(\"a signal in a stream's reduce\");const sums=rest.slice(0,1),ending=new AbortController();try{for await(const chunk of this)sums[0]=sums.length===0?chunk:await combine(sums[0],chunk,{signal:ending.signal});}finally{ending.abort();}if(sums.length>0)return sums[0];throw %node_error(TypeError,'ERR_MISSING_ARGS','Reduce of an empty stream requires an initial value');}\000\
000100N20drop\0Readable.prototype\0function(count,options=undefined){const checkSignal=%signal_check(options);return %from_iterable(%stretch(this,%checked_count(count),undefined,checkSignal));}\000\
000100F20take\0Readable.prototype\0function(count,options=undefined){const checkSignal=%signal_check(options);return %from_iterable(%stretch(this,0,%checked_count(count),checkSignal));}\000\
600100410\0Readable.prototype\0toArray map filter flatMap forEach find some every reduce drop take \000\
060000A40signal_check\0%\0function(options){if(typeof(options?\?{})!=='object')throw %invalid_type('options','of type object',options);const signal=options?.signal;if(signal!==undefined&&signal!==null)%check_signal(signal,'options.signal');return()=>{if(signal?.aborted)throw %abort_error(signal);};}\000\
060000a10checked_count\0%\0function(given){const count=Number(given)||0;if(count<0)throw %out_of_range('number','>= 0',count);return count;}\000\
060000800nothing\0%\0Symbol()\000\
060000800no_more$node_stream_operators\0%\0Symbol()\000\
060000g10new_gate\0%\0function(){let waiter;return{wait:()=>new Promise((resolve)=>(waiter=resolve)),open(){waiter?.();waiter=undefined;},};}\000\
060000@50mapped\0%\0function(stream,convert,options){%check_function(convert,'fn');%signal_check(options);const width=%check_integer(Math.floor(options?.concurrency?\?1),'options.concurrency',1),spare=%check_integer(Math.floor(options?.highWaterMark?\?width-1),'options.highWaterMark',0);return %results_of(stream,convert,options?.signal,width,width+spare);}\000\
0600003C0results_of\0%\0async function*(stream,convert,source,width,room){const context={signal:AbortSignal.any(source?[source]:[])},results=[],[forResult,forRoom]=[%new_gate(),%new_gate()];let busy=0,isOver=false;const checkSignal=()=>{if(context.signal.aborted)throw %abort_error();};const hasRoom=()=>busy<width&&results.length<room;const offerRoom=()=>!isOver&&hasRoom()&&forRoom.open();const hold=(compute)=>{let result;try{result=Promise.resolve(compute());}catch(error){result=Promise.reject(error);}const settle=(hasFailed)=>()=>{--busy;isOver||=hasFailed;offerRoom();};++busy;result.then(settle(false),settle(true));results.push(result);};const feed=async()=>{try{for await(const chunk of stream){if(isOver)return;checkSignal();hold(()=>convert(chunk,context));forResult.open();if(!isOver&&!hasRoom())await forRoom.wait();}results.push(%no_more$node_stream_operators);}catch(error){hold(()=>Promise.reject(error));}finally{isOver=true;forResult.open();}};feed();try{for(;;){while(results.length===0)await forResult.wait();const result=await results[0];if(%is_same(result,%no_more$node_stream_operators))return;checkSignal();if(!%is_same(result,%nothing))yield result;results.shift();offerRoom();}}finally{isOver=true;forRoom.open();}}\000\
060000P20filtered\0%\0function(stream,keeps,options){%check_function(keeps,'fn');return %mapped(stream,async(chunk,context)=>((await keeps(chunk,context))?chunk:%nothing),options,);}\000\
060000D20first_fit\0%\0async function(stream,fits,options,answer,otherwise){for await(const chunk of %filtered(stream,fits,options))return answer(chunk);return otherwise;}\000\
060000510flattened\0%\0async function*(groups){for await(const group of groups)yield*group;}\000\
060000g20stretch\0%\0async function*(stream,start,end,checkSignal){let seen=0;checkSignal();for await(const chunk of stream){checkSignal();if(seen>=start&&!(seen>=end))yield chunk;if(++seen>=end)return;}}\000\
"};
}
