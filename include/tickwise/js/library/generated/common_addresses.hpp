#pragma once

// Written by tools/embed/run from js/library/common/addresses.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_addresses_natives[] = {hosts::normal_path, hosts::cut};
inline constexpr library_file common_addresses{2920877, 23, true, common_addresses_natives, nullptr,
"`50000000000000000C>0510M90@;0A20000000S>0000590000000000000O10\\40l20\
520000300URL\0node:url\0URL\000\
520000?00URLSearchParams\0node:url\0URLSearchParams\000\
020000:00fileURLToPath\0node:url\0%file_path\000\
020000?10pathToFileURL\0node:url\0function(path){return new URL(%file_url(%builtin('node:path').resolve(path)));}\000\
600000`00\0node:url\0URL URLSearchParams fileURLToPath pathToFileURL \000\
060000130dirname\0%\0function(path){while(path.length>1&&path.endsWith('/'))path=path.slice(0,-1);const slash=path.lastIndexOf('/');if(slash===1&&path[0]==='/')return'//';return slash<0?'.':path.slice(0,slash||1);}\000\
060010000normal_path\0%\0\000\
060000N10file_url\0%\0function(path){return'file://'+encodeURI(path).split('?').join('%3F').split('#').join('%23');}\000\
060000]20file_path\0%\0function(url){const{protocol,pathname}=url.%parts?\?%split_url(url);return protocol==='file:'?decodeURIComponent(pathname):%refuse('a path that is a URL of another scheme');}\000\
060020000cut\0%\0\000\
060000E60split_url\0%\0function(text){const[resource,hash]=%cut(text,'#'),[place,search]=%cut(resource,'?');const[scheme,rest]=%cut(place,'://'),[host,pathname]=%cut(rest.slice(3),'/');if(!rest)return{protocol:'',pathname:place,search,hash};const[hostname,port]=%cut(host,host[0]==='['?']:':':');const digits=%cut(port,':')[1].slice(1);return{protocol:`${scheme}:`,host,hostname,port:digits,pathname:pathname||'/',search,hash};}\000\
"};
}
