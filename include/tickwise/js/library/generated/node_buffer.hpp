#pragma once

// Written by tools/embed/run from js/library/node/buffer.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_buffer_natives[] = {hosts::buffer_of, hosts::well_formed, hosts::byte_length};
inline constexpr library_file node_buffer{13235152, 47, true, node_buffer_natives, nullptr,
R"js(VK00000005;0000W30e?0VJ0000000000000N908M0cM0000000SN0000j@03K00000000000004J0000;N0mP0000000000000LI0000E=0000S>00004L0880000000V60@:0=20MM0)js"
R"js(020000410from)js" "\0" "Buffer\0" R"js(function(data,encoding){return %buffer_of(%text_of(data,encoding));})js" "\0"
R"js(020000W20concat)js" "\0" "Buffer\0" R"js(function(chunks,length){if(length!==undefined)%refuse('the second argument of Buffer.concat');return %buffer_of(chunks.reduce((text,chunk)=>text+%text_of(chunk),''));})js" "\0"
R"js(020000610byteLength)js" "\0" "Buffer\0" R"js(function(data,encoding){return %byte_length(%text_of(data,encoding));})js" "\0"
R"js(020000l00isBuffer)js" "\0" "Buffer\0" R"js(function(value){return value instanceof %builtin('Buffer');})js" "\0"
R"js(600000P00)js" "\0" "Buffer\0" R"js(from concat byteLength isBuffer )js" "\0"
R"js(020000<00@@toStringTag)js" "\0" "Buffer.prototype\0" R"js('Uint8Array')js" "\0"
R"js(020000\10toString)js" "\0" "Buffer.prototype\0" R"js(function(encoding,...range){if(range.length>0)%refuse('a part of a Buffer');return %text_of(this,encoding);})js" "\0"
R"js(220000\00length)js" "\0" "Buffer.prototype\0" R"js(function(){return %byte_length(this.%text);})js" "\0"
R"js(220000\00byteLength)js" "\0" "Buffer.prototype\0" R"js(function(){return %byte_length(this.%text);})js" "\0"
R"js(600000Y00)js" "\0" "Buffer.prototype\0" R"js(@@toStringTag toString length byteLength )js" "\0"
R"js(060000k70Buffer.prototype)js" "\0" "%inspectors\0" R"js(function(buffer){const text=buffer.%text,size=buffer.length,shownBytes=50;if(%is_unknown(text))return`<Buffer ${%unknown_text()}>`;const start=[...text.slice(0,shownBytes+1)].slice(0,shownBytes);const bytes=start.map((each)=>each<'\x80'?each.charCodeAt(0).toString(16).padStart(2,'0'):encodeURIComponent(each).slice(1).split('%').join(' ').toLowerCase(),);const more=size-shownBytes,rest=` ... ${more} more byte${more>1?'s':''}`;return`<Buffer ${bytes.join(' ').slice(0,3*shownBytes-1)}${more>0?rest:''}>`;})js" "\0"
R"js(660000A00)js" "\0" "%inspectors\0" R"js(Buffer.prototype )js" "\0"
R"js(520000600Buffer)js" "\0" "globalThis\0" R"js(Buffer)js" "\0"
R"js(600000700)js" "\0" "globalThis\0" R"js(Buffer )js" "\0"
R"js(520000600Buffer)js" "\0" "node:buffer\0" R"js(Buffer)js" "\0"
R"js(600000700)js" "\0" "node:buffer\0" R"js(Buffer )js" "\0"
R"js(060000`00())js" "\0" "Buffer\0" R"js(function(){%refuse('calling this constructor');})js" "\0"
R"js(600000300)js" "\0" "Buffer\0" R"js(() )js" "\0"
R"js(060010000buffer_of)js" "\0" "%\0"  "\0"
R"js(060020000well_formed)js" "\0" "%\0"  "\0"
R"js(060030000byte_length)js" "\0" "%\0"  "\0"
R"js(060000320is_decoded)js" "\0" "%\0" R"js(function(encoding){if(encoding&&!%is_among(encoding,'utf8 utf-8 UTF8 UTF-8'))%refuse(`the encoding ${encoding}`);return!!encoding;})js" "\0"
R"js(060000K30text_of)js" "\0" "%\0" R"js(function(chunk,encoding){if(encoding)%is_decoded(encoding);if(%is_unknown(chunk)||typeof chunk==='string')return %well_formed(%to_text(chunk));return chunk?.%text??%refuse('data that is neither a string nor a Buffer');})js" "\0"};
}
