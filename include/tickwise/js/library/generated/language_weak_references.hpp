#pragma once

// Written by tools/embed/run from js/library/language/weak_references.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_weak_references_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_weak_references_rules[] = {&rules::symbols_as_weak_keys};
inline constexpr library_file language_weak_references{11513620, 39, false, language_weak_references_natives, language_weak_references_rules,
"000I90fF0000PH08M0V80^M0000;K0000000000Z60000CB0000G30000000000000:40070::0e10ZE0000^=0MD0I20000000000000000;=0000000\
540000700WeakRef\0globalThis\0WeakRef\000\
540000D00FinalizationRegistry\0globalThis\0FinalizationRegistry\000\
600000M00\0globalThis\0WeakRef FinalizationRegistry \000\
060000;20()\0WeakRef\0function(target){if(!new.target)throw %engine_error('TypeError',\"Constructor WeakRef requires 'new'\");this.%referent=%weakly_held(target);}\000\
600000300\0WeakRef\0() \000\
040000410deref\0WeakRef.prototype\0function(){return %uncollected(this?.%referent?\?%wrong_receiver());}\000\
040000900@@toStringTag\0WeakRef.prototype\0'WeakRef'\000\
600000D00\0WeakRef.prototype\0deref @@toStringTag \000\
060000O20()\0FinalizationRegistry\0function(cleanUp){if(!new.target)throw %engine_error('TypeError',\"Constructor FinalizationRegistry requires 'new'\");%callable(cleanUp);this.%tokens=new Set();}\000\
600000300\0FinalizationRegistry\0() \000\
040000c30register\0FinalizationRegistry.prototype\0function(target,held,token=undefined){const tokens=this?.%tokens?\?%wrong_receiver();if(%uncollected(%weakly_held(target))===held)%misuse('The target and what is held must not be the same');if(token!==undefined)tokens.add(%weakly_held(token));}\000\
040000F10unregister\0FinalizationRegistry.prototype\0function(token){return(this?.%tokens?\?%wrong_receiver()).delete(%weakly_held(token));}\000\
040000F00@@toStringTag\0FinalizationRegistry.prototype\0'FinalizationRegistry'\000\
600000R00\0FinalizationRegistry.prototype\0register unregister @@toStringTag \000\
060000B10uncollected\0%\0function(target){%assume('what is held weakly is never collected');return target;}\000\
060000<20can_be_held_weakly\0%\0function(value){return(%is_object(%known(value))||(typeof value==='symbol'&&%rule$symbols_as_weak_keys&&Symbol.keyFor(value)===undefined));}\000\
060000U10weakly_held\0%\0function(value){return %can_be_held_weakly(value)?value:%misuse('This value cannot be held weakly');}\000\
460110000rule$symbols_as_weak_keys\0%\0\000\
460020000rule$symbols_as_weak_keys\0%\0\000\
"};
}
