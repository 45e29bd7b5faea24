#pragma once

// Written by tools/embed/run from js/library/node/stream/operators.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_stream_operators_rules[] = {&rules::exact_streams};
inline constexpr library_file node_stream_operators{15877886, 15, true, nullptr, node_stream_operators_rules,
"^60F:0V90000000000]00000000;A00000000000?0^30\
000100L20toArray\0Readable.prototype\0async function(options=undefined){const all=[],checkSignal=%signal_check(options);for await(const chunk of this){checkSignal();all.push(chunk);}return all;}\000\
000100N20drop\0Readable.prototype\0function(count,options=undefined){const checkSignal=%signal_check(options);return %from_iterable(%stretch(this,%checked_count(count),undefined,checkSignal));}\000\
000100F20take\0Readable.prototype\0function(count,options=undefined){const checkSignal=%signal_check(options);return %from_iterable(%stretch(this,0,%checked_count(count),checkSignal));}\000\
600100B00\0Readable.prototype\0toArray drop take \000\
060000A40signal_check\0%\0function(options){if(typeof(options?\?{})!=='object')throw %invalid_type('options','of type object',options);const signal=options?.signal;if(signal!==undefined&&signal!==null)%check_signal(signal,'options.signal');return()=>{if(signal?.aborted)throw %abort_error(signal);};}\000\
060000a10checked_count\0%\0function(given){const count=Number(given)||0;if(count<0)throw %out_of_range('number','>= 0',count);return count;}\000\
060000g20stretch\0%\0async function*(stream,start,end,checkSignal){let seen=0;checkSignal();for await(const chunk of stream){checkSignal();if(seen>=start&&!(seen>=end))yield chunk;if(++seen>=end)return;}}\000\
"};
}
