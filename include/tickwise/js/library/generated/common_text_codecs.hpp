#pragma once

// Written by tools/embed/run from js/library/common/text_codecs.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file common_text_codecs{2314714, 41, true, nullptr, nullptr,
"000460OA0000000000000W20G50000000000000000ZK0000C30mR0000=:0iJ0000000O70R80L@0000000000140000MS02@0000UN0570n:0000k10\\40000\
540000;00TextEncoder\0globalThis\0TextEncoder\000\
540000;00TextDecoder\0globalThis\0TextDecoder\000\
600000H00\0globalThis\0TextEncoder TextDecoder \000\
520000;00TextEncoder\0node:util\0TextEncoder\000\
520000;00TextDecoder\0node:util\0TextDecoder\000\
600000H00\0node:util\0TextEncoder TextDecoder \000\
060000X00()\0TextEncoder\0function(){if(!new.target)%needs_new();}\000\
600000300\0TextEncoder\0() \000\
2F0000J00encoding\0TextEncoder.prototype\0function(){return'utf-8';}\000\
060000410encode\0TextEncoder.prototype\0function(text=''){return new Uint8Array(%encode(`${text}`,'utf8'));}\000\
600000@00\0TextEncoder.prototype\0encoding encode \000\
060000[40()\0TextDecoder\0function(label='utf-8',options=undefined){if(!new.target)%needs_new();if(!%is_among(`${label}`.toLowerCase(),'utf-8 utf8'))%refuse(`a TextDecoder for ${label}`);const{fatal,ignoreBOM}=%options(options,'TextDecoder','fatal','ignoreBOM');this.%is_fatal=fatal;this.%keeps_mark=ignoreBOM;this.%held=[];}\000\
600000300\0TextDecoder\0() \000\
2F0000J00encoding\0TextDecoder.prototype\0function(){return'utf-8';}\000\
060000c80decode\0TextDecoder.prototype\0function(input=undefined,options=undefined){const given=input===undefined?[]:(input?.%bytes?\?%bytes_of(%as_buffer(input)));const bytes=[...this.%held,...given],goesOn=!!options?.stream,{text,open,isFaulty}=%decode_utf8(bytes);if(this.%is_fatal&&(isFaulty||(open>0&&!goesOn)))%refuse('faulty bytes in a fatal TextDecoder');const dropsMark=!this.%has_begun&&!this.%keeps_mark&&text[0]==='\\ufeff';this.%held=goesOn?bytes.slice(bytes.length-open):[];this.%has_begun=goesOn&&(this.%has_begun||text!=='');return text.slice(dropsMark?1:0)+(open>0&&!goesOn?'\\ufffd':'');}\000\
600000@00\0TextDecoder.prototype\0encoding decode \000\
040000Q20btoa\0globalThis\0function(given){%needs_arguments(arguments,1);const text=`${given}`;return/[^\\0-\\xff]/.test(text)?%invalid_character():%decode(%encode(text,'latin1'),'base64');}\000\
040000n30atob\0globalThis\0function(given){%needs_arguments(arguments,1);const text=`${given}`.replace(/[\\t\\n\\f\\r ]/g,'');const isValid=/^([a-z\\d+/]{4})*([a-z\\d+/]{2}(==)?|[a-z\\d+/]{3}=?)?$/i.test(text);return isValid?%decode(%encode(text,'base64'),'latin1'):%invalid_character();}\000\
600000:00\0globalThis\0btoa atob \000\
060000<10invalid_character\0%\0function(){throw new DOMException(%unknown_text(),'InvalidCharacterError');}\000\
"};
}
