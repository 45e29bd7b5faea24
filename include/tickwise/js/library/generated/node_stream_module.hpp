#pragma once

// Written by tools/embed/run from js/library/node/stream/module.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_stream_module_rules[] = {&rules::exact_streams};
inline constexpr library_file node_stream_module{10883884, 77, true, nullptr, node_stream_module_rules,
"gC01<0000?C0000C;0AQ0g50WB0U80000000000000000OS0Nc0000000OD00000000000000000007:0L?0@A0TE0>G0n40M`0000bP0000000000000000[:0O@0000cb0[_0000000BT0000Y90VJ0000aA0000740_H0nR0000000000;a02f0000000790000000000W30c60000780OZ0000000jL0000\
560100600stream\0%modules\0Stream\000\
560100D00stream/promises\0%modules\0node:stream/promises\000\
560100E00stream/consumers\0%modules\0node:stream/consumers\000\
660100X00\0%modules\0stream stream/promises stream/consumers \000\
060000010()\0Stream\0function(options){%call(%builtin('EventEmitter'),this,options);}\000\
520000600Stream\0Stream\0Stream\000\
520000800Readable\0Stream\0Readable\000\
520000800Writable\0Stream\0Writable\000\
520000600Duplex\0Stream\0Duplex\000\
520000900Transform\0Stream\0Transform\000\
520000;00PassThrough\0Stream\0PassThrough\000\
5@0000D00promises\0Stream\0node:stream/promises\000\
020000130pipeline\0Stream\0%with_promised_form(function pipeline(...stages){%check_function(stages[stages.length-1],'streams[stream.length - 1]');return %pipeline(stages.slice(0,-1),stages[stages.length-1]);},'pipeline')\000\
020000Y00finished\0Stream\0%with_promised_form(%finished,'finished')\000\
000000A00addAbortSignal\0Stream\0%destroy_on_abort\000\
000000800destroy\0Stream\0%abandon\000\
000000M00compose\0Stream\0%unmodelled('stream.compose')\000\
000000<00duplexPair\0Stream\0%duplex_pair\000\
000000<00isReadable\0Stream\0%is_readable\000\
000000<00isWritable\0Stream\0%is_writable\000\
000000Z00isErrored\0Stream\0function(stream){return!!stream?.errored;}\000\
000000=10isDisturbed\0Stream\0function(stream){return!!(stream?.readableDidRead||stream?.readableAborted);}\000\
000000410isDestroyed\0Stream\0function(stream){return %is_stream(stream)?!!stream.destroyed:null;}\000\
000000>10getDefaultHighWaterMark\0Stream\0function(isObjectMode){return %default_marks[isObjectMode?'objects':'bytes'];}\000\
000000[10setDefaultHighWaterMark\0Stream\0function(isObjectMode,mark){%default_marks[isObjectMode?'objects':'bytes']=%check_integer(mark,'value',0);}\000\
600000V30\0Stream\0() Stream Readable Writable Duplex Transform PassThrough promises pipeline finished addAbortSignal destroy compose duplexPair isReadable isWritable isErrored isDisturbed isDestroyed getDefaultHighWaterMark setDefaultHighWaterMark \000\
500000<00^\0Stream\0EventEmitter\000\
020000=10pipe\0Stream.prototype\0function(destination,options){return %pipe_events(this,destination,options);}\000\
600000500\0Stream.prototype\0pipe \000\
500000F00^\0Stream.prototype\0EventEmitter.prototype\000\
000000U50pipeline\0node:stream/promises\0function(...stages){return new Promise((resolve,reject)=>{const last=stages[stages.length-1];const isStage=typeof last!=='object'||!last||%is_stream(last);const hasOptions=!isStage&&!last[Symbol.iterator]&&!last[Symbol.asyncIterator];const options=hasOptions?stages.pop():{};%pipeline(stages,(error,value)=>(error?reject(error):resolve(value)),options);});}\000\
000000T40finished\0node:stream/promises\0function(stream,options){const cleansUp=options?.cleanup;if(cleansUp&&cleansUp!==true)throw %invalid_type('cleanup','of type boolean',cleansUp);return new Promise((resolve,reject)=>{const stop=%finished(stream,options,(error)=>{if(cleansUp)stop();if(error)reject(error);else resolve();});});}\000\
600000B00\0node:stream/promises\0pipeline finished \000\
000000900text\0node:stream/consumers\0%all_text\000\
000000310json\0node:stream/consumers\0async function(stream){return JSON.parse(await %all_text(stream));}\000\
600000:00\0node:stream/consumers\0text json \000\
060000520with_promised_form\0%\0function(original,name){original[Symbol.for('nodejs.util.promisify.custom')]=%builtin('node:stream/promises')[name];return original;}\000\
060000[20all_text\0%\0async function(stream){const chunks=[];for await(const chunk of stream)chunks.push(%is_text(chunk)?%buffer_from_text(chunk):chunk);return %join_chunks(chunks).toString();}\000\
"};
}
