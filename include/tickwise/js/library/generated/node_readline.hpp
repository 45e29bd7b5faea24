#pragma once

// Written by tools/embed/run from js/library/node/readline.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_readline_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_readline_rules[] = {&rules::exact_streams, &rules::second_readline};
inline constexpr library_file node_readline{12621, 47, true, node_readline_natives, node_readline_rules,
"LD0000F50c80U90ma0Nb0000000000000=@0000000000bQ0P40000hH0000VC04;0000TB0\\:0000f20000h>0000h60000000000160000d70U=0a30000=20000000000V;0000000\
560100=00readline\0%modules\0node:readline\000\
560100F00readline/promises\0%modules\0node:readline/promises\000\
660100K00\0%modules\0readline readline/promises \000\
020000>00createInterface\0node:readline\0%new_interface\000\
520000900Interface\0node:readline\0Interface\000\
500000F00promises\0node:readline\0node:readline/promises\000\
600000S00\0node:readline\0createInterface Interface promises \000\
000000>00createInterface\0node:readline/promises\0%new_interface\000\
600000@00\0node:readline/promises\0createInterface \000\
060000`00()\0Interface\0function(){%refuse('calling this constructor');}\000\
600000300\0Interface\0() \000\
500000<00^\0Interface\0EventEmitter\000\
020000K10close\0Interface.prototype\0function(){if(this.%is_closed)return;this.pause();this.%is_closed=true;this.emit('close');}\000\
020000_00pause\0Interface.prototype\0function(){return %switch_input(this,'pause');}\000\
020000`00resume\0Interface.prototype\0function(){return %switch_input(this,'resume');}\000\
020000Y10@@asyncIterator\0Interface.prototype\0function(){return(this.%lines?\?=%event_iterator(this,'line',{close:['close'],highWaterMark:1024},true));}\000\
600000S00\0Interface.prototype\0close pause resume @@asyncIterator \000\
500000F00^\0Interface.prototype\0EventEmitter.prototype\000\
060000340switch_input\0%\0function(reader,method){if(reader.%is_closed&&%rule$second_readline)throw %node_error(Error,'ERR_USE_AFTER_CLOSE','readline was closed');if(reader.%state===method)return undefined;reader.input[method]();reader.%state=method;reader.emit(method);return reader;}\000\
060000R80line_cutter\0%\0function(onLine,patience){const ending=%rule$second_readline?/\\r\\n|[\\n\\r\\u2028\\u2029]/:/\\r\\n|[\\n\\r]/;const now=()=>(patience<Infinity?Date.now():0);let open='',returned;return{rest:()=>open,take(given){if(%is_unknown(given))%refuse('the lines of contents that the model cannot know');const joins=returned&&given[0]==='\\n'&&now()-returned.at<=patience;const text=joins?given.slice(1):given,lines=text.split(ending);returned=text.endsWith('\\r')?{at:now()}:undefined;lines[0]=open+lines[0];open=lines.pop();for(const line of lines)onLine(line);},};}\000\
060000a?0new_interface\0%\0function(first,...rest){const{input,output,terminal,crlfDelay,signal}=first?.input?%options(first,'createInterface','input','output','terminal','crlfDelay','signal'):{input:first,output:rest[0],terminal:rest[2]};if(terminal?\?output?.isTTY)%refuse('readline on a terminal');const reader={__proto__:%builtin('Interface.prototype'),%state:'resume',input,output,terminal:false,};const decoder=%new_decoder('utf8'),cutter=%line_cutter((line)=>reader.emit('line',line),Math.max(crlfDelay||0,100));const listeners={error:(error)=>reader.emit('error',error),data:(chunk)=>cutter.take(decoder.write(chunk)),end(){if(cutter.rest())reader.emit('line',cutter.rest());reader.close();},};for(const type in listeners)input.on(type,listeners[type]);reader.once('close',()=>{for(const type of['data','error','end'])input.removeListener(type,listeners[type]);});if(%signal_option(signal)?.aborted)%tick(()=>reader.close());else if(signal)reader.once('close',%on_abort(signal,()=>reader.close()),);input.resume();return reader;}\000\
460210000rule$second_readline\0%\0\000\
460020000rule$second_readline\0%\0\000\
"};
}
