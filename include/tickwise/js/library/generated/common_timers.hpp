#pragma once

// Written by tools/embed/run from js/library/common/timers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_timers_natives[] = {hosts::set_timeout, hosts::set_interval, hosts::clear_timer, hosts::set_immediate, hosts::clear_immediate, hosts::queue_microtask, hosts::next_tick, hosts::handle_operation};
inline constexpr const engine::library_rule* common_timers_rules[] = {&rules::has_immediates, &rules::has_queue_microtask, &rules::handles_have_has_ref};
inline constexpr library_file common_timers{11071963, 71, true, common_timers_natives, common_timers_rules,
"SJ0000000T90000@@0000000000e30mC0MA0VF0fG0XO0^B0000000000000F40dI0fL0000000h407?0000K80000LH00000003L0YM0000000000000000000000000000000kO0000000000S600007I0000570[:0000000000B>0E30f;0dD02F0K50Y70o805=0BK0GO0000000\
062010000setTimeout\0globalThis\0\000\
062020000setInterval\0globalThis\0\000\
061030000clearTimeout\0globalThis\0\000\
061030000clearInterval\0globalThis\0\000\
600000b00\0globalThis\0setTimeout setInterval clearTimeout clearInterval \000\
061140000setImmediate\0globalThis\0\000\
061150000clearImmediate\0globalThis\0\000\
660100L00\0globalThis\0setImmediate clearImmediate \000\
061260000queueMicrotask\0globalThis\0\000\
660200?00\0globalThis\0queueMicrotask \000\
020000W00ref\0Timeout.prototype\0function(){return %handle('ref',this);}\000\
020000Y00unref\0Timeout.prototype\0function(){return %handle('unref',this);}\000\
020000[00refresh\0Timeout.prototype\0function(){return %handle('refresh',this);}\000\
020000[00close\0Timeout.prototype\0function(){clearTimeout(this);return this;}\000\
600000H00\0Timeout.prototype\0ref unref refresh close \000\
020000W00ref\0Immediate.prototype\0function(){return %handle('ref',this);}\000\
020000Y00unref\0Immediate.prototype\0function(){return %handle('unref',this);}\000\
000000[00refresh\0Immediate.prototype\0function(){return %handle('refresh',this);}\000\
000000[00close\0Immediate.prototype\0function(){clearTimeout(this);return this;}\000\
600000H00\0Immediate.prototype\0ref unref refresh close \000\
000300[00hasRef\0Timeout.prototype\0function(){return %handle('has ref',this);}\000\
600300700\0Timeout.prototype\0hasRef \000\
000300[00hasRef\0Immediate.prototype\0function(){return %handle('has ref',this);}\000\
600300700\0Immediate.prototype\0hasRef \000\
020000:00setTimeout\0node:timers\0setTimeout\000\
020000;00setInterval\0node:timers\0setInterval\000\
020000<00setImmediate\0node:timers\0setImmediate\000\
020000<00clearTimeout\0node:timers\0clearTimeout\000\
020000=00clearInterval\0node:timers\0clearInterval\000\
020000>00clearImmediate\0node:timers\0clearImmediate\000\
5@0000D00promises\0node:timers\0node:timers/promises\000\
600000G10\0node:timers\0setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate promises \000\
060070000tick\0%\0\000\
060080000handle\0%\0\000\
060000\\30timer_code\0%\0function(handler){if(%class_of(handler)==='promise')return()=>{throw new SyntaxError(%unknown_text());};if(typeof handler==='string'||typeof handler==='symbol'||%is_object(handler))%refuse('text as the code of a timer');return %ignore;}\000\
"};
}
