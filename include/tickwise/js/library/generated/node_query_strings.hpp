#pragma once

// Written by tools/embed/run from js/library/node/query_strings.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_query_strings_rules[] = {&rules::exact_streams};
inline constexpr library_file node_query_strings{4525555, 41, true, nullptr, node_query_strings_rules,
"000I908?0000000Z20g30670n807>00004I0000000000k10l90000000000000:30JX0d70000000\\>0460000000000F50;E08Q0U40nd0000000000000000\
560100@00querystring\0%modules\0node:querystring\000\
660100<00\0%modules\0querystring \000\
020000<00parse\0node:querystring\0%parse_pairs\000\
020000<00decode\0node:querystring\0%parse_pairs\000\
020000<00stringify\0node:querystring\0%spell_pairs\000\
020000<00encode\0node:querystring\0%spell_pairs\000\
020000P00escape\0node:querystring\0(text)=>encodeURIComponent(text)\000\
020000:00unescape\0node:querystring\0%unescaped\000\
600000^00\0node:querystring\0parse decode stringify encode escape unescape \000\
020100400Url\0node:url\0%Url\000\
020100:00parse\0node:url\0%parse_url\000\
020100a30format\0node:url\0function(url,options){if(options!==undefined)%refuse('the options of url.format');%refuse_unless(typeof url==='string'||%is_record(url),'url.format');return url instanceof URL?url.href:%format_url(typeof url==='string'?%parse_url(url):url);}\000\
600100A00\0node:url\0Url parse format \000\
060000<00Url\0%\0%url_class()\000\
060000]50url_class\0%\0function(){function Url(){const fields='protocol slashes auth host port hostname hash search query pathname path href';for(const name of fields.split(' '))this[name]=null;}for(const name of['parse','resolve','resolveObject','parseHost'])Url.prototype[name]=%unmodelled(`Url.prototype.${name}`);Url.prototype.format=function(){return %format_url(this);};return Url;}\000\
060000S30unescaped\0%\0function(text){try{return decodeURIComponent(text);}catch{const bytes=text.replace(/%([\\da-f]{2})/gi,(escape,digits)=>String.fromCharCode(parseInt(digits,16)),);return bytes===text?text:Buffer.from(bytes,'latin1').toString();}}\000\
060000\\70parse_pairs\0%\0function(text,between,within,options){const{maxKeys=1000}=%options(options,'querystring.parse','maxKeys'),found={__proto__:null};if(typeof text!=='string')return found;for(const pair of text.split(between||'&',maxKeys>0?maxKeys:undefined).filter((each)=>each)){const mark=within||'=',[before,rest]=%cut(pair,mark);const[name,value]=[before,rest.slice(mark.length)].map((each)=>%unescaped(each.replaceAll('+',' ')),);found[name]=name in found?[].concat(found[name],value):value;}return found;}\000\
060000j60spell_pairs\0%\0function(given,between,within,options){%options(options,'querystring.stringify');const isSpelled=(value)=>['string','boolean','bigint'].includes(typeof value)||Number.isFinite(value);const spell=(name,value)=>encodeURIComponent(name)+(within||'=')+(isSpelled(value)?encodeURIComponent(value):'');return Object.entries(%is_object(given)?given:{}).flatMap(([name,values])=>[].concat(values).map((value)=>spell(name,value))).join(between||'&');}\000\
060000><0parse_url\0%\0function(text,parsesQuery,slashesDenoteHost){if(text instanceof %Url)return text;if(typeof text!=='string')throw %invalid_type('url','of type string',text);const found=/^(?:(https?:|wss?:)\\/\\/([a-z\\d.-]+)(?::(\\d+))?)?(\\/[^?#]*)?(\\?[^#]*)?(#.*)?$/.exec(text);if(!found||/[^\\w!#-&(-/:;=?@[\\]~]/.test(text)||slashesDenoteHost||text.startsWith('//')||!(found[1]?\?found[4]))%refuse('url.parse of this text');const[,protocol=null,hostname=null,port=null,pathname='/',search=null,hash=null]=found;const query=search&&search.slice(1);const url=Object.assign(new %Url(),{protocol,slashes:protocol&&true,host:port?`${hostname}:${port}`:hostname,port,hostname,hash,search,query:parsesQuery?%parse_pairs(query):query,pathname,path:pathname+(search?\?''),});url.href=%format_url(url);return url;}\000\
060000590format_url\0%\0function({protocol,auth,host,hostname,port,pathname,search,query,hash}){const marked=(mark,text)=>(!text||text[0]===mark?(text?\?''):mark+text);const place=host||(hostname&&port?`${hostname}:${port}`:hostname),path=(pathname?\?'').replace(/[#?]/g,encodeURIComponent);if(auth||hostname?.includes(':')||(protocol||place?!place||!/^(http|ws)s?:?$/.test(protocol):false))%refuse('url.format of this address');const start=place?`${protocol.replace(':','')}://${place}${marked('/',path)}`:path;return start+marked('?',(search||%spell_pairs(query)).replaceAll('#','%23'))+marked('#',hash);}\000\
"};
}
