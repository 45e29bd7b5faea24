#pragma once

// Written by tools/embed/run from js/library/language/intrinsics.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_intrinsics_natives[] = {intrinsics::is_object, intrinsics::callable, intrinsics::iterable, intrinsics::builtin_at, intrinsics::synchronous_call, intrinsics::class_of, intrinsics::converted<to_object>, intrinsics::converted<to_string>, intrinsics::converted<to_text>, intrinsics::converted<to_shown>, intrinsics::as_number, intrinsics::as_integer, intrinsics::as_key, intrinsics::as_primitive, intrinsics::can_construct, intrinsics::construct_with, intrinsics::unwrap, intrinsics::is_builtin, intrinsics::brief, intrinsics::refusal, intrinsics::misuse, intrinsics::error_of_engine, intrinsics::keys_of, intrinsics::attributes_of, intrinsics::is_enumerable, intrinsics::accessors_of, intrinsics::define_own, intrinsics::read_prototype, intrinsics::write_prototype, intrinsics::lock, intrinsics::make_exotic, intrinsics::confirm_permanent, intrinsics::remove_own, intrinsics::is_as_made, intrinsics::listen_to_host, intrinsics::on_v8};
inline constexpr library_file language_intrinsics{4464389, 81, false, language_intrinsics_natives, nullptr,
"c40Q90P?0a70470000000000000000l=0000b>0000000j?00002J0000750000000000000000000000M80[=0000000U<0h<0940000c30D>0480::0b50M509?0000000000N;0000N40M:0860`:0OD0N60gD0000e;0J70A=00000000000000000000009;0000000000000000>909@0h90000000000000b60h80?<0\
060010000is_object\0%\0\000\
060020000callable\0%\0\000\
060030000iterable\0%\0\000\
060040000builtin\0%\0\000\
060050000sync_call\0%\0\000\
060060000class_of\0%\0\000\
060070000to_object\0%\0\000\
060080000to_string\0%\0\000\
060090000to_text\0%\0\000\
0600:0000shown\0%\0\000\
0600;0000to_number\0%\0\000\
0600<0000to_integer\0%\0\000\
0600=0000to_key\0%\0\000\
0600>0000to_primitive\0%\0\000\
0600?0000is_constructor\0%\0\000\
0600@0000construct\0%\0\000\
0600A0000unwrap\0%\0\000\
0600B0000is_builtin\0%\0\000\
0600C0000brief\0%\0\000\
0600D0000refuse\0%\0\000\
0600E0000misuse\0%\0\000\
0600F0000engine_error\0%\0\000\
0600G0000own_keys\0%\0\000\
0600H0000attributes\0%\0\000\
0600I0000is_enumerable\0%\0\000\
0600J0000accessors\0%\0\000\
0600K0000define\0%\0\000\
0600L0000prototype_of\0%\0\000\
0600M0000set_prototype\0%\0\000\
0600N0000lock\0%\0\000\
0600O0000make_exotic\0%\0\000\
0600P0000confirm_permanent\0%\0\000\
0600Q0000remove_own\0%\0\000\
0600R0000is_as_made\0%\0\000\
0600S0000on_host_event\0%\0\000\
4600T0000v8\0%\0\000\
060000j30copy_properties\0%\0function(target,source,taken=[]){if(source==null)return target;next:for(const name of %own_keys(source)){for(const other of taken)if(%to_key(other)===name)continue next;if(%is_enumerable(source,name))%define(target,name,source[name]);}return target;}\000\
060000200templates\0%\0[]\000\
060000_40template_object\0%\0function(site,...texts){for(const known of %templates)if(known.%site===site)return known;const cooked=[],raw=[];for(let i=0;i<texts.length;i+=2){cooked[i/ 2]=texts[i];raw[i/ 2]=texts[i+1];}%define(cooked,'raw',raw,0).%site=site;%lock(raw,3);%lock(cooked,3);return(%templates[%templates.length]=cooked);}\000\
060000m40import_binding\0%\0function(module,name,specifier){if(name===undefined)return'default'in module?module:(module.%namespace?\?={__proto__:module,default:module});if(name in module)return module[name];if(name==='default')return module;throw new SyntaxError(`The requested module '${specifier}' does not provide an export named '${name}'`);}\000\
"};
}
