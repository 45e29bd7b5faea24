#pragma once

// Written by tools/embed/run from js/library/node/thread_pool.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_thread_pool_rules[] = {&rules::exact_streams, &rules::in_browser};
inline constexpr library_file node_thread_pool{6534185, 57, true, nullptr, node_thread_pool_rules,
"IC0DS0lV0mM0000000000000WR0000000000PB0000<50000000000<@0000000000000000000RZ0000000YX0000PW00008K07L00003O0000000[20e70GA0000000000_30@30i;0000VJ0UK0gH0`O0000hS0P40oC0TL0\
560100;00crypto\0%modules\0node:crypto\000\
560100800dns\0%modules\0node:dns\000\
560100A00dns/promises\0%modules\0node:dns/promises\000\
660100H00\0%modules\0crypto dns dns/promises \000\
000000820randomUUID\0node:crypto\0function(options){%refuse_unless(options!==null,'randomUUID');%options(options,'randomUUID','disableEntropyCache');return %random_id();}\000\
020000R30randomBytes\0node:crypto\0function(size,done){%check_integer(size,'size',0,2**31-1);if(size===0)%refuse('no random bytes');const bytes=%unknown_bytes();if(size>=4)bytes.%ids={};bytes.%size=size;return done===undefined?bytes:%derive(done,'file',bytes);}\000\
000000c30randomInt\0node:crypto\0function(...bounds){const[least,end]=bounds.length===1?[0,...bounds]:bounds;if(bounds.length>2||!Number.isInteger(least)||!Number.isInteger(end)||end<=least)%refuse('this form of randomInt');return least+Math.floor(Math.random()*(end-least));}\000\
0@0000U00getRandomValues\0node:crypto\0%unmodelled('crypto.getRandomValues')\000\
020000T00randomFillSync\0node:crypto\0%unmodelled('crypto.randomFillSync')\000\
020000L00scrypt\0node:crypto\0%unmodelled('crypto.scrypt')\000\
5@0000600webcrypto\0node:crypto\0crypto\000\
020000K40pbkdf2\0node:crypto\0function(password,salt,iterations,length,digest,done){%check_integer(iterations,'iterations',1,2**31-1);%check_integer(length,'keylen',0,2**31-1);if(!['md5','sha1','sha256','sha384','sha512'].includes(digest))%refuse(`the digest ${digest}`);%derive(done,'network',%unknown_bytes());}\000\
600000H10\0node:crypto\0randomUUID randomBytes randomInt getRandomValues randomFillSync scrypt webcrypto pbkdf2 \000\
5D0100600crypto\0globalThis\0crypto\000\
600100700\0globalThis\0crypto \000\
5D0200600crypto\0globalThis\0crypto\000\
600200700\0globalThis\0crypto \000\
040000m00randomUUID\0crypto\0function(){%check_receiver(this,crypto);return %random_id();}\000\
040000U00getRandomValues\0crypto\0%unmodelled('crypto.getRandomValues')\000\
600000K00\0crypto\0randomUUID getRandomValues \000\
020000M20lookup\0node:dns\0function(host,...rest){const done=rest.pop();%check_function(done,'callback');%resolve_name(host,rest[0],(address,family)=>done(null,address,family),%tick);}\000\
5B0000A00promises\0node:dns\0node:dns/promises\000\
600000@00\0node:dns\0lookup promises \000\
000000Q20lookup\0node:dns/promises\0function(host,options){return new Promise((resolve)=>%resolve_name(host,options,(address,family)=>resolve({address,family}),(act,...values)=>act(...values),),);}\000\
600000700\0node:dns/promises\0lookup \000\
060000_00unknown_bytes\0%\0function(){return %buffer_of(%unknown_text());}\000\
060000V10derive\0%\0function(done,kind,bytes){%check_function(done,'callback');%await_request(kind,()=>done(null,bytes));}\000\
060000R50resolve_name\0%\0function(host,options,done,atOnce){%options(options,'dns.lookup');if(typeof host!=='string'||host===''||host.includes(':'))%refuse('looking up this kind of name');if(%ip_version(host)===4)return atOnce(done,host,4);%assume(`${%shown(host)} has an address`);%await_request(host==='localhost'?'file':'network',()=>done(%unknown_text(),%unknown_number()));}\000\
"};
}
