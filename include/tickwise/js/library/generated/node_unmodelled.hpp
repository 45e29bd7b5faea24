#pragma once

// Written by tools/embed/run from js/library/node/unmodelled.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_unmodelled_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_unmodelled_rules[] = {&rules::exact_streams, &rules::has_zstd};
inline constexpr library_file node_unmodelled{3436122, 163, true, node_unmodelled_natives, node_unmodelled_rules,
"e>0\\e0000K_0b=0iW0P`0K;1000000h80:G0CT0000000000000000000000H^06W1Ng0000k>1000000000Wb0000Aa0A[0Ul0000000:<0?h0000000i21_Q0BU0cK1000000000000000000000000E@1nV0000000000000000000000000000091cE0j;1A>1`H0VD0\\J0:M0[<0Vo0@;0>:0a:0Xm0:A1DQ1000000000000000000000CA0>[1000000YI0000000000000K]00000C1000Qf0Yn0000000kK0iE1oi08i0@k0mA1000000Y01:=1[90];00Y0ed0@51000=H00000000000001D1fH1;V0gY0KN0QC0\\c0000000000000000000X?10000000000000@0000\\<1000000000L\\0_^19_1NB0NS0X113H1000000000Y70000000000000000\
060100b00constants\0%modules\0%partly('constants',%file_constants(),'O_SYMLINK')\000\
560100B00child_process\0%modules\0node:child_process\000\
560100:00dgram\0%modules\0node:dgram\000\
560100:00http2\0%modules\0node:http2\000\
560100800tls\0%modules\0node:tls\000\
560100700v8\0%modules\0node:v8\000\
560100700vm\0%modules\0node:vm\000\
560100900zlib\0%modules\0node:zlib\000\
660100c00\0%modules\0constants child_process dgram http2 tls v8 vm zlib \000\
020000Q00exec\0node:child_process\0%unmodelled('child_process.exec')\000\
020000U00execFile\0node:child_process\0%unmodelled('child_process.execFile')\000\
020000Y00execFileSync\0node:child_process\0%unmodelled('child_process.execFileSync')\000\
020000U00execSync\0node:child_process\0%unmodelled('child_process.execSync')\000\
020000Q00fork\0node:child_process\0%unmodelled('child_process.fork')\000\
020000R00spawn\0node:child_process\0%unmodelled('child_process.spawn')\000\
020000V00spawnSync\0node:child_process\0%unmodelled('child_process.spawnSync')\000\
600000i00\0node:child_process\0exec execFile execFileSync execSync fork spawn spawnSync \000\
020000Q00createSocket\0node:dgram\0%unmodelled('dgram.createSocket')\000\
600000=00\0node:dgram\0createSocket \000\
020000L00connect\0node:http2\0%unmodelled('http2.connect')\000\
020000Q00createServer\0node:http2\0%unmodelled('http2.createServer')\000\
020000W00createSecureServer\0node:http2\0%unmodelled('http2.createSecureServer')\000\
020000W00Http2ServerRequest\0node:http2\0%unmodelled('http2.Http2ServerRequest')\000\
020000X00Http2ServerResponse\0node:http2\0%unmodelled('http2.Http2ServerResponse')\000\
020000e20constants\0node:http2\0%partly('http2.constants',{HTTP2_HEADER_AUTHORITY:':authority',HTTP2_HEADER_METHOD:':method',HTTP2_HEADER_PATH:':path',HTTP2_HEADER_SCHEME:':scheme',HTTP2_HEADER_STATUS:':status',})\000\
600000I10\0node:http2\0connect createServer createSecureServer Http2ServerRequest Http2ServerResponse constants \000\
020000J00connect\0node:tls\0%unmodelled('tls.connect')\000\
020000O00createServer\0node:tls\0%unmodelled('tls.createServer')\000\
020000L00TLSSocket\0node:tls\0%unmodelled('tls.TLSSocket')\000\
600000O00\0node:tls\0connect createServer TLSSocket \000\
020000M00deserialize\0node:v8\0%unmodelled('v8.deserialize')\000\
020000S00getHeapStatistics\0node:v8\0%unmodelled('v8.getHeapStatistics')\000\
020000K00serialize\0node:v8\0%unmodelled('v8.serialize')\000\
000000h00startupSnapshot\0node:v8\0%partly('v8.startupSnapshot',{isBuildingSnapshot:()=>0})\000\
600000h00\0node:v8\0deserialize getHeapStatistics serialize startupSnapshot \000\
020000O00createContext\0node:vm\0%unmodelled('vm.createContext')\000\
020000N00runInContext\0node:vm\0%unmodelled('vm.runInContext')\000\
020000Q00runInNewContext\0node:vm\0%unmodelled('vm.runInNewContext')\000\
020000R00runInThisContext\0node:vm\0%unmodelled('vm.runInThisContext')\000\
020000H00Script\0node:vm\0%unmodelled('vm.Script')\000\
600000310\0node:vm\0createContext runInContext runInNewContext runInThisContext Script \000\
020000R00brotliCompress\0node:zlib\0%unmodelled('zlib.brotliCompress')\000\
020000T00brotliDecompress\0node:zlib\0%unmodelled('zlib.brotliDecompress')\000\
020000K00deflate\0node:zlib\0%unmodelled('zlib.deflate')\000\
020000J00gunzip\0node:zlib\0%unmodelled('zlib.gunzip')\000\
020000N00gunzipSync\0node:zlib\0%unmodelled('zlib.gunzipSync')\000\
020000H00gzip\0node:zlib\0%unmodelled('zlib.gzip')\000\
020000L00gzipSync\0node:zlib\0%unmodelled('zlib.gzipSync')\000\
020000K00inflate\0node:zlib\0%unmodelled('zlib.inflate')\000\
020000X00createBrotliCompress\0node:zlib\0%unmodelled('zlib.createBrotliCompress')\000\
020000Z00createBrotliDecompress\0node:zlib\0%unmodelled('zlib.createBrotliDecompress')\000\
020000Q00createDeflate\0node:zlib\0%unmodelled('zlib.createDeflate')\000\
020000P00createGunzip\0node:zlib\0%unmodelled('zlib.createGunzip')\000\
020000N00createGzip\0node:zlib\0%unmodelled('zlib.createGzip')\000\
020000Q00createInflate\0node:zlib\0%unmodelled('zlib.createInflate')\000\
020000O00createUnzip\0node:zlib\0%unmodelled('zlib.createUnzip')\000\
000000X00createZstdDecompress\0node:zlib\0%unmodelled('zlib.createZstdDecompress')\000\
020000i10constants\0node:zlib\0%partly('zlib.constants',{Z_SYNC_FLUSH:2,BROTLI_OPERATION_FLUSH:1,...(%rule$has_zstd&&{ZSTD_e_flush:1})},'ZSTD_e_flush',)\000\
600000K30\0node:zlib\0brotliCompress brotliDecompress deflate gunzip gunzipSync gzip gzipSync inflate createBrotliCompress createBrotliDecompress createDeflate createGunzip createGzip createInflate createUnzip createZstdDecompress constants \000\
060000m10DateTimeFormat\0Intl\0Object.assign(%unmodelled('Intl.DateTimeFormat'),{supportedLocalesOf:%unmodelled('Intl.DateTimeFormat.supportedLocalesOf'),})\000\
600000?00\0Intl\0DateTimeFormat \000\
060100E00Atomics\0globalThis\0%partly('Atomics',{})\000\
560100400Intl\0globalThis\0Intl\000\
020100P00SharedArrayBuffer\0globalThis\0%unmodelled('SharedArrayBuffer')\000\
060100@00eval\0globalThis\0%evaluate_lazily\000\
040100C00Blob\0globalThis\0%unmodelled('Blob')\000\
040100C00File\0globalThis\0%unmodelled('File')\000\
040100G00FormData\0globalThis\0%unmodelled('FormData')\000\
040100B00Performance\0globalThis\0%performance_class\000\
040100N00TransformStream\0globalThis\0%unmodelled('TransformStream')\000\
040100M00WritableStream\0globalThis\0%unmodelled('WritableStream')\000\
600100R10\0globalThis\0Atomics Intl SharedArrayBuffer eval Blob File FormData Performance TransformStream WritableStream \000\
060000\\10performance_class\0%\0Object.defineProperty(%unmodelled('Performance'),Symbol.hasInstance,{value:(object)=>object===performance,})\000\
060000I00never_members\0%\0'__esModule default then'\000\
060000T20check_member\0%\0function(name,target,key,absent){if(typeof key==='string'&&!(key in target)&&!%is_among(key,`${%never_members} ${absent}`))%refuse(`${name}.${key}`);return target;}\000\
060000>50partly\0%\0function(name,members,absent=''){const checked=(ask)=>(target,key,receiver)=>ask(%check_member(name,target,key,absent),key,receiver);return new Proxy(members,{get:checked(Reflect.get),has:checked(Reflect.has),getOwnPropertyDescriptor:checked(Reflect.getOwnPropertyDescriptor),ownKeys:()=>%refuse(`listing the members of ${name}`),});}\000\
060000K50unmodelled\0%\0function(name){const refuse=()=>%refuse(name);function target(){}target.prototype=%partly(`${name}.prototype`,{constructor:undefined});const get=(_,key)=>key==='name'?%unknown_text():key==='length'?%unknown_number():%check_member(name,target,key,'')[key];return(target.prototype.constructor=new Proxy(target,{apply:refuse,construct:refuse,get}));}\000\
060000\\30evaluate_lazily\0%\0function(text){const inside=typeof text==='string'&&/^\\(function (\\([^]*\\})\\)$/.exec(text)?.[1];try{if(inside&&Function(text)&&Function(`({ only${inside} })`))return %unmodelled('a function that eval has made');}catch{}%refuse('eval');}\000\
060000630file_constants\0%\0function(){const names='F_OK R_OK W_OK X_OK O_RDONLY O_WRONLY O_RDWR O_CREAT O_EXCL O_TRUNC O_APPEND'.split(' ');return Object.fromEntries(names.map((name)=>[name,%builtin('fs.constants')[name]]));}\000\
460210000rule$has_zstd\0%\0\000\
460020000rule$has_zstd\0%\0\000\
"};
}
