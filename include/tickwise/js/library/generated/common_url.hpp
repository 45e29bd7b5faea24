#pragma once

// Written by tools/embed/run from js/library/common/url.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_url_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_url_rules[] = {&rules::in_node, &rules::in_browser, &rules::exact_streams};
inline constexpr library_file common_url{5307384, 81, true, common_url_natives, common_url_rules,
"DM1000000Y40Ce0An0000e60000000000000;Y0000000G;0000000000EI0000000000000Q[0000000eG0000000000U80UD0_C0000c30000000000000ER0T12m12oF0a=00007A0YP0000f:02<0000FN0?40000F22b22AF0000CH1000000KE0WH0JL0QM0el1000iB0:S0>32]32dT0000000000000000000000i71\
560000300URL\0globalThis\0URL\000\
600000400\0globalThis\0URL \000\
060000k10()\0URL\0function(text,base=undefined){if(!new.target)%needs_new();%needs_arguments(arguments,1);this.%parts=%url_parts(text,base);}\000\
040000I10canParse\0URL\0function(text,base=undefined){%needs_arguments(arguments,1);return!!%try_url(text,base);}\000\
040000m10parse\0URL\0function(text,base=undefined){%needs_arguments(arguments,1);return %try_url(text,base)?new(%builtin('URL'))(text,base):null;}\000\
600000B00\0URL\0() canParse parse \000\
060000500@@toStringTag\0URL.prototype\0'URL'\000\
360000B10href\0URL.prototype\0{get(){return %href(this.%parts);},set(text){%change_url(this,%url_parts(text));}}\000\
2F0000g20origin\0URL.prototype\0function(){const{protocol}=this.%parts;if(protocol==='file:'||protocol==='blob:')return %unknown_text();return protocol in %default_ports?`${protocol}//${%host(this.%parts)}`:'null';}\000\
360000E10host\0URL.prototype\0{get(){return %host(this.%parts);},set(text){%refuse('changing the host of a URL');}}\000\
360000E00protocol\0URL.prototype\0%url_part('protocol')\000\
360000E00username\0URL.prototype\0%url_part('username')\000\
360000E00password\0URL.prototype\0%url_part('password')\000\
360000E00hostname\0URL.prototype\0%url_part('hostname')\000\
360000A00port\0URL.prototype\0%url_part('port')\000\
360000E00pathname\0URL.prototype\0%url_part('pathname')\000\
360000C00search\0URL.prototype\0%url_part('search')\000\
360000A00hash\0URL.prototype\0%url_part('hash')\000\
2F0000P20searchParams\0URL.prototype\0function(){const pairs=()=>%parse_query(this.%parts.search);return(this.%params?\?={__proto__:%builtin('URLSearchParams.prototype'),%pairs:pairs(),%url:this,});}\000\
060000V00toString\0URL.prototype\0function(){return %href(this.%parts);}\000\
060000F00toJSON\0URL.prototype\0URL.prototype.toString\000\
600000j10\0URL.prototype\0@@toStringTag href origin host protocol username password hostname port pathname search hash searchParams toString toJSON \000\
060000B10default_ports\0%\0{__proto__:null,'http:':80,'https:':443,'ws:':80,'wss:':443,'ftp:':21,'file:':-1,}\000\
060000G00marker$common_url\0%\0%shown(%unknown_text())\000\
060000I10host\0%\0function({hostname,port}){return %is_unknown(port)||port?`${hostname}:${port}`:hostname;}\000\
060000640href\0%\0function(parts){const{protocol,hasHost,username,password,pathname,search,hash}=parts;const credentials=username||password?`${username}${password&&`:${password}`}@`:'';return`${protocol}${hasHost?`//${credentials}${%host(parts)}`:''}${pathname}${search}${hash}`;}\000\
060000o10change_url\0%\0function(url,changes){url.%parts={...url.%parts,...changes};if(url.%params)url.%params.%pairs=%parse_query(url.%parts.search);}\000\
060000M90url_part\0%\0function(name){return{get(){const text=this.%parts[name];return %is_among(text,'? #')?'':text;},set(value){const text=`${value}`,marked=(mark)=>(text===''||text[0]===mark?text:mark+text);if(!%is_among(this.%parts.protocol,'http: https:')||%has_any(text,'\\t\\n\\r'))%refuse('this change to a URL');if(name==='search')%change_url(this,{search:%percent_encode(marked('?'),' \"#<>\\'')});else if(name==='hash')%change_url(this,{hash:%percent_encode(marked('#'),' \"<>`')});else if(name==='pathname')%change_url(this,{pathname:%clean_path(marked('/')||'/',true)});else %refuse(`changing the ${name} of a URL`);},};}\000\
060000W80clean_path\0%\0function(given,isSpecial){if(%has_any(given,'^|'))%refuse(\"a URL whose path has '^' or '|', on which hosts differ\");const path=%percent_encode(isSpecial&&given.includes('\\\\')?given.split('\\\\').join('/'):given,' \"#<>?`{}',);if(!%has_any(path,'.%'))return path;const kept=[],segments=path.slice(1).split('/');for(const[i,segment]of segments.entries()){const dots=segment.toLowerCase().split('%2e').join('.');if(dots==='..')kept.pop();if(dots!=='.'&&dots!=='..')kept.push(segment);else if(i===segments.length-1)kept.push('');}return`/${kept.join('/')}`;}\000\
060000=90clean_hostname\0%\0function(given,isSpecial){if(%is_among(given,'[::1] [::]'))return given;if(!%is_ascii(given)||%has_any(given,'[%\"`{}*')||given.includes('xn--'))%refuse(`the host '${given}' in a URL`);if(%has_any(given,' <>\\\\]^|'))return %rule$in_node?undefined:%refuse(`the host '${given}' in a URL`);if(!isSpecial)return given;const labels=given.split('.'),last=labels[labels.length-1]||labels[labels.length-2]||'x';const isAddress=labels.length===4&&labels.every((each)=>`${each&255}`===each);if(last[0]>='0'&&last[0]<='9'&&!isAddress)%refuse(`the host '${given}' in a URL`);return given.toLowerCase();}\000\
060000n?0parse_authority\0%\0function(authority,protocol){const at=authority.lastIndexOf('@'),place=authority.slice(at+1),isSpecial=protocol in %default_ports;const[username,password]=%cut(authority.slice(0,Math.max(at,0)),':');const[name,tail]=place[0]==='['?[%cut(place,']')[0]+']',%cut(place,']')[1].slice(1)]:%cut(place,':');const digits=tail.slice(1),isUnknown=digits===%marker$common_url,hostname=%clean_hostname(name,isSpecial);const isPort=isUnknown||([...digits].every((each)=>each>='0'&&each<='9')&&digits<65536);if(protocol==='file:'&&authority)%refuse('a file: URL with a host');if(hostname===undefined||!isPort||(!hostname&&protocol!=='file:'&&(isSpecial||authority)))return undefined;const encode=(text)=>%percent_encode(text,' \"#<>?`{}/:;=@[\\\\]^|');const port=isUnknown?%unknown_text():digits===''||+digits===%default_ports[protocol]?'':`${+digits}`;const portNumber=isUnknown?%unknown_number():+port||%default_ports[protocol];return{hasHost:true,username:encode(username),password:encode(password.slice(1)),hostname,port,portNumber,};}\000\
060000[40scheme_of\0%\0function(text){const[scheme,rest]=%cut(text,':'),name=scheme.toLowerCase();const isLetter=(each)=>each>='a'&&each<='z';const isScheme=%is_among(name,'http https file')||(isLetter(name[0])&&[...name].every((each)=>isLetter(each)||'0123456789+-.'.includes(each)));return rest&&isScheme?`${name}:`:'';}\000\
060000=O0try_url\0%\0function(given,base){let text=%shown(given?.%parts?%href(given.%parts):%to_text(given));if(%has_any(text,' \\t\\n\\r'))text=text.replace(/^[\\0- ]+|[\\0- ]+$|[\\t\\n\\r]/g,'');const from=base===undefined?undefined:%try_url(base),scheme=%scheme_of(text);if(base!==undefined&&!from)return undefined;if(text.startsWith(%marker$common_url))%refuse('a URL that the model cannot know');const protocol=scheme||from?.protocol,isSpecial=protocol in %default_ports;if(!protocol)return undefined;const[resource,fragment]=%cut(text.slice(scheme.length),'#'),[spelled,query]=%cut(resource,'?');let place=isSpecial&&spelled.includes('\\\\')?spelled.split('\\\\').join('/'):spelled;const isRelative=!place.startsWith('//')&&(!scheme||(isSpecial&&scheme===from?.protocol));let parts=isRelative?from:{hasHost:false,username:'',password:'',hostname:'',port:''};if(isRelative&&!from.hasHost)%refuse('a URL that is relative to one with no host');if(!isRelative&&(isSpecial||place.startsWith('//'))){if(protocol==='file:'&&!place.startsWith('//'))%refuse('a file: URL without its slashes');if(!isSpecial&&%rule$in_browser)%refuse('a URL of this scheme with a host, on which browsers differ');let start=place.startsWith('//')?2:0;while(isSpecial&&protocol!=='file:'&&place[start]==='/')++start;const[authority,path]=%cut(place.slice(start),'/');if(!(parts=%parse_authority(authority,protocol)))return undefined;place=path||(isSpecial?'/':'');}else if(isRelative&&place[0]!=='/'){place=place?(from.pathname.slice(0,from.pathname.lastIndexOf('/')+1)||'/')+place:from.pathname;}if((place+query+fragment).includes(%marker$common_url))%refuse('a URL whose path the model cannot know');if(!parts.hasHost&&(place[0]==='/'||place.endsWith(' ')))%refuse('a URL with this kind of path and no host');return{...parts,protocol,pathname:parts.hasHost?%clean_path(place,isSpecial):%percent_encode(place,''),search:isRelative&&!spelled&&!query?from.search:%percent_encode(query,isSpecial?' \"<>\\'':' \"<>'),hash:%percent_encode(fragment,' \"<>`'),};}\000\
060000I40url_parts\0%\0function(text,base){const parts=%try_url(text,base);if(parts)return parts;if(%rule$in_browser)throw new TypeError(%unknown_text());const error=%node_error(TypeError,'ERR_INVALID_URL',%rule$exact_streams?'Invalid URL':%unknown_text(),);throw Object.assign(error,{input:`${text}`});}\000\
460110000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
460210000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
460310000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
