#pragma once

// Written by tools/embed/run from js/library/common/abort.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_abort_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_abort_rules[] = {&rules::in_node, &rules::reactions_resist_stopping, &rules::dependent_signals_abort_late};
inline constexpr library_file common_abort{543684, 67, true, common_abort_natives, common_abort_rules,
R"js(8C0000000]M0000000R80000000000000j900009`0000000930B60750Y40AD01I0000000Yl0Gm09]0000000HK0Qj0jj0000000000gF0000:L0hI0jG0OB0CM0\O0000000000000i[0000000`700000000004W0HE0\J0000000]@0]T0Ck0nk0000000000000)js"
R"js(060000310())js" "\0" "AbortController\0" R"js(function(){if(!new.target)%needs_new();this.%signal=%new_signal();})js" "\0"
R"js(600000300)js" "\0" "AbortController\0" R"js(() )js" "\0"
R"js(240000P00signal)js" "\0" "AbortController.prototype\0" R"js(function(){return this.%signal;})js" "\0"
R"js(040000d00abort)js" "\0" "AbortController.prototype\0" R"js(function(reason){%abort(this.%signal,reason,false);})js" "\0"
R"js(600000=00)js" "\0" "AbortController.prototype\0" R"js(signal abort )js" "\0"
R"js(040000l00abort)js" "\0" "AbortSignal\0" R"js(function(reason){return %abort(%new_signal(),reason,false);})js" "\0"
R"js(040000E60timeout)js" "\0" "AbortSignal\0" R"js(function(delay){if(%is_unknown(delay)?%rule$in_node:delay!==delay>>>0)%refuse('this delay of AbortSignal.timeout');const signal=%new_signal();const expire=()=>%abort(signal,%abort_reason('TimeoutError','The operation was aborted due to timeout','signal timed out','The operation timed out.',),true,);if(%rule$in_node)setTimeout(expire,delay).unref();else %post_later('signal',expire,delay);return signal;})js" "\0"
R"js(040000H10any)js" "\0" "AbortSignal\0" R"js(function(given){return %dependent_signal([...given].map((each)=>%signal_option(each)));})js" "\0"
R"js(600000B00)js" "\0" "AbortSignal\0" R"js(abort timeout any )js" "\0"
R"js(240000Q00aborted)js" "\0" "AbortSignal.prototype\0" R"js(function(){return this.%aborted;})js" "\0"
R"js(240000P00reason)js" "\0" "AbortSignal.prototype\0" R"js(function(){return this.%reason;})js" "\0"
R"js(040000`00throwIfAborted)js" "\0" "AbortSignal.prototype\0" R"js(function(){if(this.%aborted)throw this.%reason;})js" "\0"
R"js(340000K00onabort)js" "\0" "AbortSignal.prototype\0" R"js(%handler_attribute('abort'))js" "\0"
R"js(600000V00)js" "\0" "AbortSignal.prototype\0" R"js(aborted reason throwIfAborted onabort )js" "\0"
R"js(500000E00^)js" "\0" "AbortSignal.prototype\0" R"js(EventTarget.prototype)js" "\0"
R"js(540000?00AbortController)js" "\0" "globalThis\0" R"js(AbortController)js" "\0"
R"js(540000;00AbortSignal)js" "\0" "globalThis\0" R"js(AbortSignal)js" "\0"
R"js(600000L00)js" "\0" "globalThis\0" R"js(AbortController AbortSignal )js" "\0"
R"js(060000`00())js" "\0" "AbortSignal\0" R"js(function(){%refuse('calling this constructor');})js" "\0"
R"js(600000300)js" "\0" "AbortSignal\0" R"js(() )js" "\0"
R"js(060000X10new_signal)js" "\0" "%\0" R"js(function(){return{__proto__:%builtin('AbortSignal.prototype'),%aborted:false,%steps:[],%dependents:[]};})js" "\0"
R"js(060000T40dependent_signal)js" "\0" "%\0" R"js(function(all){const signal=%new_signal(),aborted=all.find((each)=>each.%aborted);if(aborted)return %abort(signal,aborted.%reason,false);signal.%sources=[...new Set(all.flatMap((each)=>each.%sources??[each]))];for(const source of signal.%sources)source.%dependents.push(signal);return signal;})js" "\0"
R"js(060000m10signal_option)js" "\0" "%\0" R"js(function(signal){if(signal!==undefined&&signal?.%steps===undefined)%refuse('a signal that is no AbortSignal');return signal;})js" "\0"
R"js(060000P40on_abort)js" "\0" "%\0" R"js(function(signal,act,resists=%resists_stopping){const entry={callback:()=>void act(),capture:false,resists};if(%rule$in_node){%add_entry(signal,'abort',entry);return()=>%remove_entry(signal,'abort',entry);}signal.%steps.push(act);return()=>void(signal.%steps=%without(signal.%steps,act));})js" "\0"
R"js(060000c00resists_stopping)js" "\0" "%\0" R"js(function(){return %rule$reactions_resist_stopping;})js" "\0"
R"js(060000W20abort_reason)js" "\0" "%\0" R"js(function(name,inNode,inChromium,inFirefox){const inBrowser=()=>(%v8?inChromium:inFirefox);return new(%builtin('DOMException'))(%rule$in_node?inNode:inBrowser(),name);})js" "\0"
R"js(0600006:0abort)js" "\0" "%\0" R"js(function(signal,given,isTask){if(signal.%aborted)return signal;const reason=given!==undefined?given:%abort_reason('AbortError','This operation was aborted','signal is aborted without reason','The operation was aborted. ',);const[early,late]=%rule$dependent_signals_abort_late?[[],signal.%dependents]:[signal.%dependents,[]];const signals=[signal,...early.filter((each)=>!each.%aborted)];for(const each of signals){each.%aborted=true;each.%reason=reason;}for(const each of signals){for(const step of each.%steps.splice(0))step();%dispatch(each,%host_event('Event','abort'),isTask);}for(const each of late)%abort(each,reason,isTask);return signal;})js" "\0"
R"js(460110000rule$in_node)js" "\0" "%\0"  "\0"
R"js(460020000rule$in_node)js" "\0" "%\0"  "\0"
R"js(460210000rule$reactions_resist_stopping)js" "\0" "%\0"  "\0"
R"js(460020000rule$reactions_resist_stopping)js" "\0" "%\0"  "\0"
R"js(460310000rule$dependent_signals_abort_late)js" "\0" "%\0"  "\0"
R"js(460020000rule$dependent_signals_abort_late)js" "\0" "%\0"  "\0"};
}
