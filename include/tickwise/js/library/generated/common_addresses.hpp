#pragma once

// Written by tools/embed/run from js/library/common/addresses.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_addresses_natives[] = {hosts::normal_path, hosts::cut};
inline constexpr library_file common_addresses{2920877, 79, true, common_addresses_natives, nullptr,
"000000kB0000000]30n70_C0o^0870R906;0P>0:D0<]0eE0fl0Bb0000000GU0=V0000000X50000cU0>T0000000000000000000000000000000000bO02b0jY0?M0P@0000000000000000\\80h;0000000RY0000000551JI0000000@:0V<0[=0000F60AC1000000000;A0000F50mh00000006@0000;G0000\
060000H10()\0URL\0function(text,base){if(!new.target)%needs_new();this.%parts=%parse_url(`${text}`,base);}\000\
600000300\0URL\0() \000\
360000A00href\0URL.prototype\0%url_part('href')\000\
360000C00origin\0URL.prototype\0%url_part('origin')\000\
360000E00protocol\0URL.prototype\0%url_part('protocol')\000\
360000A00host\0URL.prototype\0%url_part('host')\000\
360000E00hostname\0URL.prototype\0%url_part('hostname')\000\
360000A00port\0URL.prototype\0%url_part('port')\000\
360000E00pathname\0URL.prototype\0%url_part('pathname')\000\
360000C00search\0URL.prototype\0%url_part('search')\000\
360000A00hash\0URL.prototype\0%url_part('hash')\000\
060000T00toString\0URL.prototype\0function(){return this.%parts.href;}\000\
060000F00toJSON\0URL.prototype\0URL.prototype.toString\000\
600000=10\0URL.prototype\0href origin protocol host hostname port pathname search hash toString toJSON \000\
520000300URL\0node:url\0URL\000\
020000:00fileURLToPath\0node:url\0%file_path\000\
020000?10pathToFileURL\0node:url\0function(path){return new URL(%file_url(%builtin('node:path').resolve(path)));}\000\
600000P00\0node:url\0URL fileURLToPath pathToFileURL \000\
020000300sep\0node:path\0'/'\000\
020000?10dirname\0node:path\0function(path){return %are_known_paths([path])?%dirname(path):%unknown_text();}\000\
020000h00normalize\0node:path\0function(path){return %builtin('node:path').join(path);}\000\
020000f10join\0node:path\0function(...parts){return %are_known_paths(parts)?%normal_path(parts.filter((part)=>part).join('/')):%unknown_text();}\000\
020000I30resolve\0node:path\0function(...parts){if(!%are_known_paths(parts))return %unknown_text();const path=parts.reduce((start,part)=>(part[0]==='/'?part:`${start}/${part}`),'.');return path[0]==='/'?%normal_path(`${path}/.`):%unknown_text();}\000\
020000720extname\0node:path\0function(path){const name=%builtin('node:path').basename(path),dot=name.lastIndexOf('.');return dot>0&&name!=='..'?name.slice(dot):'';}\000\
020000o30basename\0node:path\0function(path,ending=''){if(!%are_known_paths([path,ending]))return %unknown_text();if(path===ending)return'';const name=path.split('/').filter((part)=>part).pop()?\?'';return ending&&name!==ending&&name.endsWith(ending)?name.slice(0,-ending.length):name;}\000\
600000d00\0node:path\0sep dirname normalize join resolve extname basename \000\
560000300URL\0globalThis\0URL\000\
600000400\0globalThis\0URL \000\
060000130dirname\0%\0function(path){while(path.length>1&&path.endsWith('/'))path=path.slice(0,-1);const slash=path.lastIndexOf('/');if(slash===1&&path[0]==='/')return'//';return slash<0?'.':path.slice(0,slash||1);}\000\
060010000normal_path\0%\0\000\
060000f20are_known_paths\0%\0function(parts){if(parts.some((part)=>!%is_unknown(part)&&typeof part!=='string'))throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',%unknown_text());return!parts.some(%is_unknown);}\000\
060000N10file_url\0%\0function(path){return'file://'+encodeURI(path).split('?').join('%3F').split('#').join('%23');}\000\
060000]20file_path\0%\0function(url){const{protocol,pathname}=url.%parts?\?%split_url(url);return protocol==='file:'?decodeURIComponent(pathname):%refuse('a path that is a URL of another scheme');}\000\
060020000cut\0%\0\000\
060000E60split_url\0%\0function(text){const[resource,hash]=%cut(text,'#'),[place,search]=%cut(resource,'?');const[scheme,rest]=%cut(place,'://'),[host,pathname]=%cut(rest.slice(3),'/');if(!rest)return{protocol:'',pathname:place,search,hash};const[hostname,port]=%cut(host,host[0]==='['?']:':':');const digits=%cut(port,':')[1].slice(1);return{protocol:`${scheme}:`,host,hostname,port:digits,pathname:pathname||'/',search,hash};}\000\
060000M30is_plain_target\0%\0function(pathname,search,hash=''){const all=pathname+search+hash;return(%is_ascii(all)&&!%has_any(all,' \\t\\n\\r\"\\'<>\\\\^`[{|}')&&search!=='?'&&hash!=='#'&&!pathname.includes('//')&&!pathname.toLowerCase().includes('%2e'));}\000\
060000e70is_plain_host\0%\0function({protocol,host,hostname,port}){if(protocol==='file:')return host==='';const isCanonical=(digits,most)=>`${digits>>>0}`===digits&&digits<=most;const labels=hostname.split('.'),isAddress=!(labels[labels.length-1][0]>'9');if(isAddress&&(labels.length!==4||!labels.every((each)=>isCanonical(each,255))))return false;if(host!==hostname&&(!isCanonical(port,65535)||%is_among(port,'80 443')))return false;return %is_ascii(host)&&host===host.toLowerCase()&&!%has_any(host,' \\t\\n\\r\"\\'<>\\\\^`@[]{|}%');}\000\
060000f=0parse_url\0%\0function(text,base){let parts=%split_url(text);if(base!==undefined&&parts.pathname&&!text.includes(':')&&!text.startsWith('//')){const from=%parse_url(`${base}`);const folder=from.pathname.slice(0,from.pathname.lastIndexOf('/')+1);const path=(text[0]==='/'?'':folder)+parts.pathname;parts={...from,pathname:path,search:parts.search,hash:parts.hash};}const{protocol,host,pathname,search,hash}=parts;const isPlain=%is_among(protocol,'file: http: https:')&&%is_plain_host(parts)&&%is_plain_target(pathname,search,hash);if(!isPlain)%refuse(`the URL '${text}', which is not a plain file, http or https one`);const endsInDots=pathname.endsWith('/.')||pathname.endsWith('/..');parts.pathname=%normal_path(endsInDots?`${pathname}/`:pathname);parts.href=`${protocol}//${host}${parts.pathname}${search}${hash}`;parts.origin=protocol==='file:'?%unknown_text():`${protocol}//${host}`;return parts;}\000\
060000L10url_part\0%\0function(name){return{get(){return this.%parts[name];},set(){%refuse('changing a URL');},};}\000\
"};
}
