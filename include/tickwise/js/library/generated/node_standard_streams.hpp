#pragma once

// Written by tools/embed/run from js/library/node/standard_streams.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_standard_streams_natives[] = {hosts::write_line, hosts::output_mark, hosts::callbacks_so_far, hosts::rule_is_unobserved, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_standard_streams_rules[] = {&rules::exact_streams, &rules::writes_skip_missing_callbacks, &rules::writes_share_a_tick, &rules::write_callback_gets_null};
inline constexpr library_file node_standard_streams{12167477, 61, true, node_standard_streams_natives, node_standard_streams_rules,
"k?0000A900002>0H@0YY00008:0W`0f:0Fa05b0A;0nc0Xd0000000>M0<?0000000000000000000000000000[@0`H0`90000C50000a70B<0g20000S?0lN0000000E60db0P80Ic0000000000b<0W>0000000000000000000000000000\
320000m10write\0process.stdout\0{get(){return %write_text;},set(_){%refuse('replacing the write method of stdout or stderr, which the console would call');}}\000\
220000V00fd\0process.stdout\0function(){return this===%stderr?2:1;}\000\
220000g00constructor\0process.stdout\0function(){%refuse(\"the class of this host's object\");}\000\
600000E00\0process.stdout\0write fd constructor \000\
500000F00^\0process.stdout\0EventEmitter.prototype\000\
560100800tty\0%modules\0node:tty\000\
660100400\0%modules\0tty \000\
020000D00isatty\0node:tty\0()=>!!%is_terminal()\000\
600000700\0node:tty\0isatty \000\
260000R00isTTY\0process.stdout\0function(){return %is_terminal();}\000\
660000600\0process.stdout\0isTTY \000\
060000h00is_terminal\0%\0function(){%assume('no standard stream is a terminal');}\000\
060000B00stdout\0%\0%standard_stream()\000\
060000B00stderr\0%\0%standard_stream()\000\
060010000write_line\0%\0\000\
060020000output_mark\0%\0\000\
060030000callbacks_so_far\0%\0\000\
060000200rows\0%\0{}\000\
060000Y70standard_stream\0%\0function(){return{__proto__:%builtin('process.stdout'),%events:{__proto__:null},%descends_from:(name)=>%is_among(name,'Readable Duplex Socket')?%refuse('whether stdout or stderr is a pipe'):%is_among(name,'Stream Writable'),%on_listener:function(type){if(%is_among(type,'error resize close'))%assume('nothing closes or resizes the standard streams');if(%is_among(type,'drain finish prefinish pipe unpipe newListener removeListener'))%refuse(`the '${type}' event of stdout or stderr`);},};}\000\
060000940print_to\0%\0function(name,print){const before=%output_mark(),other=%rows[name==='out'?'error':'out'];print();if(other?.mark===before)other.mark=%output_mark();const row=%rows[name];if(row?.mark!==before&&name==='out')return undefined;if(row)row.mark=%output_mark();return row;}\000\
060000@10write_error_lines\0%\0function(text){%print_to('error',()=>%write_lines(text));%rows.error=undefined;}\000\
060000F:0write_text\0%\0function write(chunk,...rest){if(!this?.%descends_from)%refuse('calling the write method of stdout or stderr on another value');if(typeof chunk!=='string'&&!%is_buffer(chunk))%refuse('writing anything but text');if(typeof rest[0]!=='function')%is_decoded(rest[0]);const lines=%shown(%is_buffer(chunk)?%text_of(chunk):chunk).split('\\n'),open=lines.pop(),done=rest.pop();const name=this===%stderr?'error':'out';const row=%print_to(name,()=>{for(const line of lines)%write_line(line,false);if(open)%write_line(open,true);});if(typeof done==='function')%after_write(name,row,done);else if(row&&!%rule$writes_skip_missing_callbacks)%rows[name]=undefined;return true;}\000\
060000V60after_write\0%\0function(name,earlier,done){if(earlier?.done===done&&%rule$writes_share_a_tick){if(earlier.callback!==%callbacks_so_far())%refuse('writes from two ticks that wait with one callback');return++earlier.count;}const row=(%rows[name]={done,count:1,callback:%callbacks_so_far(),mark:%output_mark()});%tick(()=>{%rows[name]=undefined;const values=%rule$write_callback_gets_null?[null]:[];while(row.count-- >0)done(...values);});}\000\
4>0240000rule$writes_skip_missing_callbacks\0%\0\000\
460250000rule$writes_skip_missing_callbacks\0%\0\000\
460060000rule$writes_skip_missing_callbacks\0%\0\000\
460350000rule$writes_share_a_tick\0%\0\000\
460060000rule$writes_share_a_tick\0%\0\000\
460450000rule$write_callback_gets_null\0%\0\000\
460060000rule$write_callback_gets_null\0%\0\000\
"};
}
