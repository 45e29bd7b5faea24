#pragma once

// Written by tools/embed/run from js/library/node/unmodelled.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_unmodelled_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_unmodelled_rules[] = {&rules::exact_streams, &rules::has_zstd};
inline constexpr library_file node_unmodelled{3436122, 95, true, node_unmodelled_natives, node_unmodelled_rules,
"000000000000Q80000000000IO0U704;0iP0n80mR0VZ0<f00000006K0000000000O60TK0000000000270480M408C0VD0fF0\\I0YW0000F?11;1e?1000000nM06P0000SF0000000000000000000>A0000000000000000J;0000000000000000\\T0Mj0221000000000000000\\50R>1l>1Y<0V:0EB0W61000000000000lQ0j=00F0fV07`0000000DM0=I0000O901D0000\
060100b00constants\0%modules\0%partly('constants',%file_constants(),'O_SYMLINK')\000\
560100B00child_process\0%modules\0node:child_process\000\
560100:00dgram\0%modules\0node:dgram\000\
560100:00http2\0%modules\0node:http2\000\
560100800tls\0%modules\0node:tls\000\
560100700v8\0%modules\0node:v8\000\
560100700vm\0%modules\0node:vm\000\
560100900zlib\0%modules\0node:zlib\000\
660100c00\0%modules\0constants child_process dgram http2 tls v8 vm zlib \000\
600000000\0node:child_process\0\000\
600000000\0node:dgram\0\000\
020000W00Http2ServerRequest\0node:http2\0%unmodelled('http2.Http2ServerRequest')\000\
020000X00Http2ServerResponse\0node:http2\0%unmodelled('http2.Http2ServerResponse')\000\
020000e20constants\0node:http2\0%partly('http2.constants',{HTTP2_HEADER_AUTHORITY:':authority',HTTP2_HEADER_METHOD:':method',HTTP2_HEADER_PATH:':path',HTTP2_HEADER_SCHEME:':scheme',HTTP2_HEADER_STATUS:':status',})\000\
600000a00\0node:http2\0Http2ServerRequest Http2ServerResponse constants \000\
020000I00Server\0node:tls\0%unmodelled('tls.Server')\000\
020000L00TLSSocket\0node:tls\0%unmodelled('tls.TLSSocket')\000\
600000A00\0node:tls\0Server TLSSocket \000\
000000h00startupSnapshot\0node:v8\0%partly('v8.startupSnapshot',{isBuildingSnapshot:()=>0})\000\
600000@00\0node:v8\0startupSnapshot \000\
600000000\0node:vm\0\000\
0B0000i10constants\0node:zlib\0%partly('zlib.constants',{Z_SYNC_FLUSH:2,BROTLI_OPERATION_FLUSH:1,...(%rule$has_zstd&&{ZSTD_e_flush:1})},'ZSTD_e_flush',)\000\
600000:00\0node:zlib\0constants \000\
060100m00Atomics\0globalThis\0%partly('Atomics',%define({},Symbol.toStringTag,'Atomics',4))\000\
560100400Intl\0globalThis\0Intl\000\
020100910SharedArrayBuffer\0globalThis\0%as_in_the_language(%unmodelled('SharedArrayBuffer'),'SharedArrayBuffer')\000\
060100@00eval\0globalThis\0%evaluate_lazily\000\
040100110Blob\0globalThis\0%unmodelled('Blob',{stream:%unmodelled('Blob.prototype.stream')})\000\
040100C00File\0globalThis\0%unmodelled('File')\000\
040100B00Performance\0globalThis\0%performance_class\000\
040100N00TransformStream\0globalThis\0%unmodelled('TransformStream')\000\
040100M00WritableStream\0globalThis\0%unmodelled('WritableStream')\000\
600100I10\0globalThis\0Atomics Intl SharedArrayBuffer eval Blob File Performance TransformStream WritableStream \000\
060000\\10performance_class\0%\0Object.defineProperty(%unmodelled('Performance'),Symbol.hasInstance,{value:(object)=>object===performance,})\000\
060000I00never_members\0%\0'__esModule default then'\000\
060000T20check_member\0%\0function(name,target,key,absent){if(typeof key==='string'&&!(key in target)&&!%is_among(key,`${%never_members} ${absent}`))%refuse(`${name}.${key}`);return target;}\000\
060000>50partly\0%\0function(name,members,absent=''){const checked=(ask)=>(target,key,receiver)=>ask(%check_member(name,target,key,absent),key,receiver);return new Proxy(members,{get:checked(Reflect.get),has:checked(Reflect.has),getOwnPropertyDescriptor:checked(Reflect.getOwnPropertyDescriptor),ownKeys:()=>%refuse(`listing the members of ${name}`),});}\000\
060000^50unmodelled\0%\0function(name,methods){const refuse=()=>%refuse(name);function target(){}target.prototype=%partly(`${name}.prototype`,{constructor:undefined,...methods});const get=(_,key)=>key==='name'?%unknown_text():key==='length'?%unknown_number():%check_member(name,target,key,'')[key];return(target.prototype.constructor=new Proxy(target,{apply:refuse,construct:refuse,get}));}\000\
060000b30as_in_the_language\0%\0function(type,tag){Object.defineProperty(type.prototype,'constructor',{enumerable:false});Object.defineProperty(type.prototype,Symbol.toStringTag,{value:tag,configurable:true});return Object.defineProperty(type,'prototype',{writable:false});}\000\
060000<70plain_values\0%\0'Cipher Decipher assert asyncWrapProviders builtinModules codes constants delimiter devNull fips globalAgent globalPaths '+'isInternalThread isMainThread kMaxLength kStringMaxLength lchmod lchmodSync length locks maxHeaderSize mock name parentPort '+'performance posix promiseHooks promises prototype resourceLimits rootCertificates scheduler sensitiveHeaders sep snapshot '+'startupSnapshot subtle threadId threadName types webcrypto win32 workerData wrapper'\000\
060000840lacking_function\0%\0function(module,key){if(!%rule$exact_streams||!/^[A-Z]?[a-z][a-zA-Z\\d]*$/.test(key)||%is_among(key,%plain_values))return undefined;const name=`${module.slice(5)}.${key}`;return Object.defineProperty(%unmodelled(name),Symbol.hasInstance,{value:()=>%refuse(name)});}\000\
060000n30evaluate_lazily\0%\0function(text){const inside=typeof text==='string'&&/^\\(function (\\([^]*\\})\\)$/.exec(text)?.[1];try{if(inside&&Function(`'use strict';${text}`)&&Function(`({ only${inside} })`))return %unmodelled('a function that eval has made');}catch{}%refuse('eval');}\000\
060000630file_constants\0%\0function(){const names='F_OK R_OK W_OK X_OK O_RDONLY O_WRONLY O_RDWR O_CREAT O_EXCL O_TRUNC O_APPEND'.split(' ');return Object.fromEntries(names.map((name)=>[name,%builtin('fs.constants')[name]]));}\000\
460210000rule$has_zstd\0%\0\000\
460020000rule$has_zstd\0%\0\000\
460110000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
