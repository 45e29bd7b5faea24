#pragma once

// Written by tools/embed/run from js/library/common/abort.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_abort_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_abort_rules[] = {&rules::in_node, &rules::in_browser, &rules::reactions_resist_stopping, &rules::dependent_signals_abort_late};
inline constexpr library_file common_abort{543684, 71, true, common_abort_natives, common_abort_rules,
"C50^80000000CO0000e40PI0000000000N60000000000000000^D0CV05D0iN0000000O]07o0gE0eo0000000000000000NK0000_a0000WJ0000000l707l0Pl0000nF0ZX0il0i@0Em0BL0am0Ln0000E30000000000_^0000000000000000MH0nL0BQ0`M00000000006:0000\
060000310()\0AbortController\0function(){if(!new.target)%needs_new();this.%signal=%new_signal();}\000\
600000300\0AbortController\0() \000\
2D0000P00signal\0AbortController.prototype\0function(){return this.%signal;}\000\
040000d00abort\0AbortController.prototype\0function(reason){%abort(this.%signal,reason,false);}\000\
600000=00\0AbortController.prototype\0signal abort \000\
040000l00abort\0AbortSignal\0function(reason){return %abort(%new_signal(),reason,false);}\000\
040000E60timeout\0AbortSignal\0function(delay){if(%is_unknown(delay)?%rule$in_node:delay!==delay>>>0)%refuse('this delay of AbortSignal.timeout');const signal=%new_signal();const expire=()=>%abort(signal,%abort_reason('TimeoutError','The operation was aborted due to timeout','signal timed out','The operation timed out.',),true,);if(%rule$in_node)setTimeout(expire,delay).unref();else %post_later('signal',expire,delay);return signal;}\000\
040000b20any\0AbortSignal\0function(given){if(%rule$in_browser&&!given?.[Symbol.iterator])throw new TypeError(%unknown_text());return %dependent_signal(%sequence(given).map((each)=>%signal_option(each)));}\000\
600000B00\0AbortSignal\0abort timeout any \000\
2D0000Q00aborted\0AbortSignal.prototype\0function(){return this.%aborted;}\000\
2D0000P00reason\0AbortSignal.prototype\0function(){return this.%reason;}\000\
040000`00throwIfAborted\0AbortSignal.prototype\0function(){if(this.%aborted)throw this.%reason;}\000\
340000K00onabort\0AbortSignal.prototype\0%handler_attribute('abort')\000\
600000V00\0AbortSignal.prototype\0aborted reason throwIfAborted onabort \000\
500000E00^\0AbortSignal.prototype\0EventTarget.prototype\000\
540000?00AbortController\0globalThis\0AbortController\000\
540000;00AbortSignal\0globalThis\0AbortSignal\000\
600000L00\0globalThis\0AbortController AbortSignal \000\
060000`00()\0AbortSignal\0function(){%refuse('calling this constructor');}\000\
600000300\0AbortSignal\0() \000\
060000X10new_signal\0%\0function(){return{__proto__:%builtin('AbortSignal.prototype'),%aborted:false,%steps:[],%dependents:[]};}\000\
060000T40dependent_signal\0%\0function(all){const signal=%new_signal(),aborted=all.find((each)=>each.%aborted);if(aborted)return %abort(signal,aborted.%reason,false);signal.%sources=[...new Set(all.flatMap((each)=>each.%sources?\?[each]))];for(const source of signal.%sources)source.%dependents.push(signal);return signal;}\000\
060000m10signal_option\0%\0function(signal){if(signal!==undefined&&signal?.%steps===undefined)%refuse('a signal that is no AbortSignal');return signal;}\000\
060000P40on_abort\0%\0function(signal,act,resists=%resists_stopping){const entry={callback:()=>void act(),capture:false,resists};if(%rule$in_node){%add_entry(signal,'abort',entry);return()=>%remove_entry(signal,'abort',entry);}signal.%steps.push(act);return()=>void(signal.%steps=%without(signal.%steps,act));}\000\
060000c00resists_stopping\0%\0function(){return %rule$reactions_resist_stopping;}\000\
060000W20abort_reason\0%\0function(name,inNode,inChromium,inFirefox){const inBrowser=()=>(%v8?inChromium:inFirefox);return new(%builtin('DOMException'))(%rule$in_node?inNode:inBrowser(),name);}\000\
0600006:0abort\0%\0function(signal,given,isTask){if(signal.%aborted)return signal;const reason=given!==undefined?given:%abort_reason('AbortError','This operation was aborted','signal is aborted without reason','The operation was aborted. ',);const[early,late]=%rule$dependent_signals_abort_late?[[],signal.%dependents]:[signal.%dependents,[]];const signals=[signal,...early.filter((each)=>!each.%aborted)];for(const each of signals){each.%aborted=true;each.%reason=reason;}for(const each of signals){for(const step of each.%steps.splice(0))step();%dispatch(each,%host_event('Event','abort'),isTask);}for(const each of late)%abort(each,reason,isTask);return signal;}\000\
460110000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
460210000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
460310000rule$reactions_resist_stopping\0%\0\000\
460020000rule$reactions_resist_stopping\0%\0\000\
460410000rule$dependent_signals_abort_late\0%\0\000\
460020000rule$dependent_signals_abort_late\0%\0\000\
"};
}
