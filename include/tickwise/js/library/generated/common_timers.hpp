#pragma once

// Written by tools/embed/run from js/library/common/timers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_timers_natives[] = {hosts::set_timeout, hosts::set_interval, hosts::clear_timer, hosts::set_immediate, hosts::clear_immediate, hosts::queue_microtask, hosts::next_tick, hosts::handle_operation};
inline constexpr const engine::library_rule* common_timers_rules[] = {&rules::has_immediates, &rules::has_queue_microtask, &rules::handles_have_has_ref};
inline constexpr library_file common_timers{11071963, 71, true, common_timers_natives, common_timers_rules,
R"js(000XO0S60dI0000F40SJ0fL0B>0mC0E305702F0fG0LH03L0GO00000000000000000005=0^B0000000h40BK0kO0000000000000000000000K80[:0@@0000000000f;0T907?0e30MA07I0000000000K50Y70o80YM0000000000000dD0VF0000000000000000000000000000)js"
R"js(062010000setTimeout)js" "\0" "globalThis\0"  "\0"
R"js(062020000setInterval)js" "\0" "globalThis\0"  "\0"
R"js(061030000clearTimeout)js" "\0" "globalThis\0"  "\0"
R"js(061030000clearInterval)js" "\0" "globalThis\0"  "\0"
R"js(600000b00)js" "\0" "globalThis\0" R"js(setTimeout setInterval clearTimeout clearInterval )js" "\0"
R"js(061140000setImmediate)js" "\0" "globalThis\0"  "\0"
R"js(061150000clearImmediate)js" "\0" "globalThis\0"  "\0"
R"js(660100L00)js" "\0" "globalThis\0" R"js(setImmediate clearImmediate )js" "\0"
R"js(061260000queueMicrotask)js" "\0" "globalThis\0"  "\0"
R"js(660200?00)js" "\0" "globalThis\0" R"js(queueMicrotask )js" "\0"
R"js(020000W00ref)js" "\0" "Timeout.prototype\0" R"js(function(){return %handle('ref',this);})js" "\0"
R"js(020000Y00unref)js" "\0" "Timeout.prototype\0" R"js(function(){return %handle('unref',this);})js" "\0"
R"js(020000[00refresh)js" "\0" "Timeout.prototype\0" R"js(function(){return %handle('refresh',this);})js" "\0"
R"js(020000[00close)js" "\0" "Timeout.prototype\0" R"js(function(){clearTimeout(this);return this;})js" "\0"
R"js(600000H00)js" "\0" "Timeout.prototype\0" R"js(ref unref refresh close )js" "\0"
R"js(020000W00ref)js" "\0" "Immediate.prototype\0" R"js(function(){return %handle('ref',this);})js" "\0"
R"js(020000Y00unref)js" "\0" "Immediate.prototype\0" R"js(function(){return %handle('unref',this);})js" "\0"
R"js(000000[00refresh)js" "\0" "Immediate.prototype\0" R"js(function(){return %handle('refresh',this);})js" "\0"
R"js(000000[00close)js" "\0" "Immediate.prototype\0" R"js(function(){clearTimeout(this);return this;})js" "\0"
R"js(600000H00)js" "\0" "Immediate.prototype\0" R"js(ref unref refresh close )js" "\0"
R"js(000300[00hasRef)js" "\0" "Timeout.prototype\0" R"js(function(){return %handle('has ref',this);})js" "\0"
R"js(600300700)js" "\0" "Timeout.prototype\0" R"js(hasRef )js" "\0"
R"js(000300[00hasRef)js" "\0" "Immediate.prototype\0" R"js(function(){return %handle('has ref',this);})js" "\0"
R"js(600300700)js" "\0" "Immediate.prototype\0" R"js(hasRef )js" "\0"
R"js(020000:00setTimeout)js" "\0" "node:timers\0" R"js(setTimeout)js" "\0"
R"js(020000;00setInterval)js" "\0" "node:timers\0" R"js(setInterval)js" "\0"
R"js(020000<00setImmediate)js" "\0" "node:timers\0" R"js(setImmediate)js" "\0"
R"js(020000<00clearTimeout)js" "\0" "node:timers\0" R"js(clearTimeout)js" "\0"
R"js(020000=00clearInterval)js" "\0" "node:timers\0" R"js(clearInterval)js" "\0"
R"js(020000>00clearImmediate)js" "\0" "node:timers\0" R"js(clearImmediate)js" "\0"
R"js(500000D00promises)js" "\0" "node:timers\0" R"js(node:timers/promises)js" "\0"
R"js(600000G10)js" "\0" "node:timers\0" R"js(setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate promises )js" "\0"
R"js(060070000tick)js" "\0" "%\0"  "\0"
R"js(060080000handle)js" "\0" "%\0"  "\0"
R"js(060000H30timer_code)js" "\0" "%\0" R"js(function(handler){if(%class_of(handler)==='promise')return()=>{throw new SyntaxError(%unknown_text());};if(typeof handler==='string'?handler:%is_object(handler))%refuse('text as the code of a timer');return %ignore;})js" "\0"};
}
