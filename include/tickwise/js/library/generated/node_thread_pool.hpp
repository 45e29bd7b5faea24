#pragma once

// Written by tools/embed/run from js/library/node/thread_pool.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_thread_pool_rules[] = {&rules::exact_streams};
inline constexpr library_file node_thread_pool{6534185, 33, true, nullptr, node_thread_pool_rules,
"_D0000000000000CE00000000000007A0[A0440000000000000LF0000000820780^<0S=0S10000000W20JH0H30J@0000550\
560100;00crypto\0%modules\0node:crypto\000\
560100800dns\0%modules\0node:dns\000\
560100A00dns/promises\0%modules\0node:dns/promises\000\
660100H00\0%modules\0crypto dns dns/promises \000\
000000P00randomUUID\0node:crypto\0function(){return %random_id();}\000\
020000P20randomBytes\0node:crypto\0function(size,done){%check_integer(size,'size',0,2**31-1);if(size===0)%refuse('no random bytes');return done===undefined?%unknown_bytes():%derive(done,'file');}\000\
020000:40pbkdf2\0node:crypto\0function(password,salt,iterations,length,digest,done){%check_integer(iterations,'iterations',1,2**31-1);%check_integer(length,'keylen',0,2**31-1);if(!['md5','sha1','sha256','sha384','sha512'].includes(digest))%refuse(`the digest ${digest}`);%derive(done,'network');}\000\
600000N00\0node:crypto\0randomUUID randomBytes pbkdf2 \000\
020000M20lookup\0node:dns\0function(host,...rest){const done=rest.pop();%check_function(done,'callback');%resolve_name(host,rest[0],(address,family)=>done(null,address,family),%tick);}\000\
520000A00promises\0node:dns\0node:dns/promises\000\
600000@00\0node:dns\0lookup promises \000\
000000Q20lookup\0node:dns/promises\0function(host,options){return new Promise((resolve)=>%resolve_name(host,options,(address,family)=>resolve({address,family}),(act,...values)=>act(...values),),);}\000\
600000700\0node:dns/promises\0lookup \000\
060000_00unknown_bytes\0%\0function(){return %buffer_of(%unknown_text());}\000\
060000[10derive\0%\0function(done,kind){%check_function(done,'callback');%await_request(kind,()=>done(null,%unknown_bytes()));}\000\
060000=60resolve_name\0%\0function(host,options,done,atOnce){%options(options,'dns.lookup');if(typeof host!=='string'||host===''||host.includes(':'))%refuse('looking up this kind of name');if(/^((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}$/.test(host))return atOnce(done,host,4);%assume(`${%shown(host)} has an address`);%await_request(host==='localhost'?'file':'network',()=>done(%unknown_text(),%unknown_number()));}\000\
"};
}
