#pragma once

// Written by tools/embed/run from js/library/node/string_decoder.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_string_decoder_rules[] = {&rules::exact_streams};
inline constexpr library_file node_string_decoder{12247097, 27, true, nullptr, node_string_decoder_rules,
"k>0R30L50eH0?40000620000XA0QF0A10000000h50NB0000000000000Y20000000000000000000n<0\
560100C00string_decoder\0%modules\0node:string_decoder\000\
660100?00\0%modules\0string_decoder \000\
520000=00StringDecoder\0node:string_decoder\0StringDecoder\000\
600000>00\0node:string_decoder\0StringDecoder \000\
060000b00()\0StringDecoder\0function(encoding){%start_decoder(this,encoding);}\000\
600000300\0StringDecoder\0() \000\
020000N60write\0StringDecoder.prototype\0function(chunk){if(%is_text(chunk))return chunk;const buffer=%as_buffer(chunk);if(!buffer)throw %invalid_type('buf','an instance of Buffer, TypedArray, or DataView',chunk);if(!buffer.%store&&this.%held.length===0&&this.encoding==='utf8')return buffer.%text;const bytes=[...this.%held,...%bytes_of(buffer)];this.%held=bytes.splice(bytes.length-%open_bytes(bytes,this.encoding));return %decode(bytes,this.encoding);}\000\
2B0000B10lastNeed\0StringDecoder.prototype\0function(){return this.%held.length===0?0:%refuse('lastNeed within a character');}\000\
020000720end\0StringDecoder.prototype\0function(chunk){return((chunk===undefined?'':this.write(chunk))+(this.%held.length>0?%decode(this.%held.splice(0),this.encoding):''));}\000\
600000C00\0StringDecoder.prototype\0write lastNeed end \000\
060000\\30open_bytes\0%\0function(bytes,encoding){if(encoding==='utf8')return %decode_utf8(bytes).open;if(encoding.startsWith('base64'))return bytes.length % 3;if(encoding!=='utf16le')return 0;return bytes.length % 2||((bytes[bytes.length-1]&0xfc)===0xd8?2:0);}\000\
060000j10start_decoder\0%\0function(decoder,encoding){%define(decoder,'encoding',%known_encoding(encoding||'utf8'));decoder.%held=[];return decoder;}\000\
060000T10new_decoder\0%\0function(encoding){return %start_decoder({__proto__:%builtin('StringDecoder.prototype')},encoding);}\000\
"};
}
