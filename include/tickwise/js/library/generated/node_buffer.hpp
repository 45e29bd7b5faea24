#pragma once

// Written by tools/embed/run from js/library/node/buffer.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_buffer_natives[] = {hosts::buffer_of, hosts::well_formed, hosts::byte_length};
inline constexpr library_file node_buffer{13235152, 47, true, node_buffer_natives, nullptr,
"VK00000005;0000W30e?0VJ0000000000000N908M0cM0000000SN0000j@03K00000000000004J0000;N0mP0000000000000LI0000E=0000S>00004L0880000000V60@:0=20MM0\
020000410from\0Buffer\0function(data,encoding){return %buffer_of(%text_of(data,encoding));}\000\
020000W20concat\0Buffer\0function(chunks,length){if(length!==undefined)%refuse('the second argument of Buffer.concat');return %buffer_of(chunks.reduce((text,chunk)=>text+%text_of(chunk),''));}\000\
020000610byteLength\0Buffer\0function(data,encoding){return %byte_length(%text_of(data,encoding));}\000\
020000l00isBuffer\0Buffer\0function(value){return value instanceof %builtin('Buffer');}\000\
600000P00\0Buffer\0from concat byteLength isBuffer \000\
020000<00@@toStringTag\0Buffer.prototype\0'Uint8Array'\000\
020000\\10toString\0Buffer.prototype\0function(encoding,...range){if(range.length>0)%refuse('a part of a Buffer');return %text_of(this,encoding);}\000\
220000\\00length\0Buffer.prototype\0function(){return %byte_length(this.%text);}\000\
220000\\00byteLength\0Buffer.prototype\0function(){return %byte_length(this.%text);}\000\
600000Y00\0Buffer.prototype\0@@toStringTag toString length byteLength \000\
060000k70Buffer.prototype\0%inspectors\0function(buffer){const text=buffer.%text,size=buffer.length,shownBytes=50;if(%is_unknown(text))return`<Buffer ${%unknown_text()}>`;const start=[...text.slice(0,shownBytes+1)].slice(0,shownBytes);const bytes=start.map((each)=>each<'\\x80'?each.charCodeAt(0).toString(16).padStart(2,'0'):encodeURIComponent(each).slice(1).split('%').join(' ').toLowerCase(),);const more=size-shownBytes,rest=` ... ${more} more byte${more>1?'s':''}`;return`<Buffer ${bytes.join(' ').slice(0,3*shownBytes-1)}${more>0?rest:''}>`;}\000\
660000A00\0%inspectors\0Buffer.prototype \000\
520000600Buffer\0globalThis\0Buffer\000\
600000700\0globalThis\0Buffer \000\
520000600Buffer\0node:buffer\0Buffer\000\
600000700\0node:buffer\0Buffer \000\
060000`00()\0Buffer\0function(){%refuse('calling this constructor');}\000\
600000300\0Buffer\0() \000\
060010000buffer_of\0%\0\000\
060020000well_formed\0%\0\000\
060030000byte_length\0%\0\000\
060000320is_decoded\0%\0function(encoding){if(encoding&&!%is_among(encoding,'utf8 utf-8 UTF8 UTF-8'))%refuse(`the encoding ${encoding}`);return!!encoding;}\000\
060000K30text_of\0%\0function(chunk,encoding){if(encoding)%is_decoded(encoding);if(%is_unknown(chunk)||typeof chunk==='string')return %well_formed(%to_text(chunk));return chunk?.%text?\?%refuse('data that is neither a string nor a Buffer');}\000\
"};
}
