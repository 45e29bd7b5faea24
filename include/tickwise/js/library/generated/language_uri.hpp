#pragma once

// Written by tools/embed/run from js/library/language/uri.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_uri{15804475, 21, false, nullptr, nullptr,
"000000m30000000[:0QH0000o60M50C=0o009@0000000000000c>0M20000000\
060000f00encodeURIComponent\0globalThis\0function(text){return %encode_uri(%to_text(text),'');}\000\
060000110encodeURI\0globalThis\0function(text){return %encode_uri(%to_text(text),';/?:@&=+$,#');}\000\
060000h00decodeURIComponent\0globalThis\0function(text){return %decode_uri(%to_string(text),'');}\000\
060000310decodeURI\0globalThis\0function(text){return %decode_uri(%to_string(text),';/?:@&=+$,#');}\000\
060000@30escape\0globalThis\0function(text){return %to_string(text).replace(/[^\\w@*+./-]/g,(unit)=>{const digits=%in_radix(%unit(unit,0),16).toUpperCase();return digits.length>2?'%u'+digits.padStart(4,'0'):'%'+digits.padStart(2,'0');});}\000\
060000:20unescape\0globalThis\0function(text){return %to_string(text).replace(/%u([\\dA-Fa-f]{4})|%([\\dA-Fa-f]{2})/g,(all,long,short)=>%character(+`0x${long?\?short}`),);}\000\
600000:10\0globalThis\0encodeURIComponent encodeURI decodeURIComponent decodeURI escape unescape \000\
060000l00malformed_uri\0%\0function(){throw %engine_error('URIError','URI malformed');}\000\
060000180encode_uri\0%\0function(text,reserved){if(%is_unknown(text))return %unknown_text();const escape=(byte)=>'%'+'0123456789ABCDEF'[(byte>>4)&15]+'0123456789ABCDEF'[byte&15];let out='';for(const each of text){const code=%code_point(each,0);let more=code<0x80?0:code<0x800?1:code<0x10000?2:3;if(%is_surrogate(code))%malformed_uri();if(parseInt(each,36)>=0||%find(\"-_.!~*'()\"+reserved,each,0)>=0)out+=each;else out+=escape(more?(0xff80>>more)|(code>>(6*more)):code);while(more-- >0)out+=escape(0x80|((code>>(6*more))&63));}return out;}\000\
060000X:0decode_uri\0%\0function(text,reserved){let out='',at=0;const byte=()=>{const code=text[at]==='%'?parseInt(text[at+1]?\?'',16)*16+parseInt(text[at+2]?\?'',16):NaN;at+=3;return code>=0?code:%malformed_uri();};for(let from;(from=%find(text,'%',at))>=0;){out+=%slice(text,at,from);at=from;const lead=byte(),more=lead<0x80?0:lead<0xe0?1:lead<0xf0?2:3;let code=more?lead&(0x3f>>more):lead;for(let i=0,next;i<more;i++)code=(next=byte())>>6===2?(code<<6)|(next&63):%malformed_uri();if(lead>>6===2||lead>0xf4||code<[0,0x80,0x800,0x10000][more]||code>0x10ffff||%is_surrogate(code))%malformed_uri();out+=%find(reserved,%character(code),0)<0?%character(code):%slice(text,from,at);}return out+%slice(text,at);}\000\
"};
}
