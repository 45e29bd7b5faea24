#pragma once

// Written by tools/embed/run from js/library/common/addresses.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_addresses_natives[] = {hosts::normal_path, hosts::cut};
inline constexpr library_file common_addresses{2920877, 41, true, common_addresses_natives, nullptr,
"000000000000730FG0000000000000OH0000000V602:0000000000000000000E20k10A<0b30G@0jB0\\80<L0DT0TT0dK0170000000000000R50000AQ0NO0\
520000300URL\0node:url\0URL\000\
520000?00URLSearchParams\0node:url\0URLSearchParams\000\
020000:00fileURLToPath\0node:url\0%file_path\000\
020000?10pathToFileURL\0node:url\0function(path){return new URL(%file_url(%builtin('node:path').resolve(path)));}\000\
600000`00\0node:url\0URL URLSearchParams fileURLToPath pathToFileURL \000\
020000300sep\0node:path\0'/'\000\
020000?10dirname\0node:path\0function(path){return %are_known_paths([path])?%dirname(path):%unknown_text();}\000\
020000h00normalize\0node:path\0function(path){return %builtin('node:path').join(path);}\000\
020000f10join\0node:path\0function(...parts){return %are_known_paths(parts)?%normal_path(parts.filter((part)=>part).join('/')):%unknown_text();}\000\
020000Z30resolve\0node:path\0function(...parts){if(!%are_known_paths(parts))return %unknown_text();const path=parts.reduce((start,part)=>(part[0]==='/'?part:`${start}/${part}`),'.');return %normal_path(path[0]==='/'?`${path}/.`:`${%working_folder()}/${path}/.`);}\000\
020000720extname\0node:path\0function(path){const name=%builtin('node:path').basename(path),dot=name.lastIndexOf('.');return dot>0&&name!=='..'?name.slice(dot):'';}\000\
020000o30basename\0node:path\0function(path,ending=''){if(!%are_known_paths([path,ending]))return %unknown_text();if(path===ending)return'';const name=path.split('/').filter((part)=>part).pop()?\?'';return ending&&name!==ending&&name.endsWith(ending)?name.slice(0,-ending.length):name;}\000\
600000d00\0node:path\0sep dirname normalize join resolve extname basename \000\
060000130dirname\0%\0function(path){while(path.length>1&&path.endsWith('/'))path=path.slice(0,-1);const slash=path.lastIndexOf('/');if(slash===1&&path[0]==='/')return'//';return slash<0?'.':path.slice(0,slash||1);}\000\
060010000normal_path\0%\0\000\
060000f20are_known_paths\0%\0function(parts){if(parts.some((part)=>!%is_unknown(part)&&typeof part!=='string'))throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',%unknown_text());return!parts.some(%is_unknown);}\000\
060000N10file_url\0%\0function(path){return'file://'+encodeURI(path).split('?').join('%3F').split('#').join('%23');}\000\
060000]20file_path\0%\0function(url){const{protocol,pathname}=url.%parts?\?%split_url(url);return protocol==='file:'?decodeURIComponent(pathname):%refuse('a path that is a URL of another scheme');}\000\
060020000cut\0%\0\000\
060000E60split_url\0%\0function(text){const[resource,hash]=%cut(text,'#'),[place,search]=%cut(resource,'?');const[scheme,rest]=%cut(place,'://'),[host,pathname]=%cut(rest.slice(3),'/');if(!rest)return{protocol:'',pathname:place,search,hash};const[hostname,port]=%cut(host,host[0]==='['?']:':':');const digits=%cut(port,':')[1].slice(1);return{protocol:`${scheme}:`,host,hostname,port:digits,pathname:pathname||'/',search,hash};}\000\
"};
}
