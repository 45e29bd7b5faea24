#pragma once

// Written by tools/embed/run from js/library/language/array_buffer.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_array_buffer{5044161, 59, false, nullptr, nullptr,
"0000000000000003?00000000003M0000<A0^D0;C0eY0000000000Za0^<0^?0oE0CQ0hl0000000000000000000000000000000;\\0000000<^0;<1000000o30@S00k0M30;>00e0;X0lf04V0a20e11K910000000007c00009U0\
560000;00ArrayBuffer\0globalThis\0ArrayBuffer\000\
600000<00\0globalThis\0ArrayBuffer \000\
060000F80()\0ArrayBuffer\0function(length,options=undefined){'makes its own object';if(!new.target)throw %engine_error('TypeError',\"Constructor ArrayBuffer requires 'new'\");length=%to_index(length);let most=%is_object(options)&&'resize'in ArrayBuffer.prototype?options.maxByteLength:undefined;if(most!==undefined&&length>(most=%to_index(most)))%throw_range_error('Invalid array buffer max length');const made=%instance_for(new.target,ArrayBuffer.prototype);if(most!==undefined)made.%most_bytes=%possible_size(most);made.%bytes=%resized([],length);return made;}\000\
060000010isView\0ArrayBuffer\0function(value){return!!(%known(value)?.%view?\?value?.%window);}\000\
260000H00@@species\0ArrayBuffer\0function(){return this;}\000\
600000D00\0ArrayBuffer\0() isView @@species \000\
260000c00byteLength\0ArrayBuffer.prototype\0function(){return %buffer(this).%bytes?.length?\?0;}\000\
240000A10maxByteLength\0ArrayBuffer.prototype\0function(){return %buffer(this).%bytes?(this.%most_bytes?\?this.%bytes.length):0;}\000\
240000i00resizable\0ArrayBuffer.prototype\0function(){return %buffer(this).%most_bytes!==undefined;}\000\
240000X00detached\0ArrayBuffer.prototype\0function(){return!%buffer(this).%bytes;}\000\
060000N60slice\0ArrayBuffer.prototype\0function(start,end){const{length}=%attached_bytes(this),first=%position(start,length,0),count=%clamp(%position(end,length,length)-first,length);const made=new(%species_of(this,ArrayBuffer))(count),bytes=%attached_bytes(made);if(made===this||bytes.length<count)%misuse('The species made an unfit ArrayBuffer');for(let i=0,own=%attached_bytes(this);i<count&&first+i<own.length;i++)bytes[i]=own[first+i];return made;}\000\
040000Y30resize\0ArrayBuffer.prototype\0function(length){if(%buffer(this).%most_bytes===undefined)%wrong_receiver();length=%to_index(length);const bytes=%attached_bytes(this);if(length>this.%most_bytes)%throw_range_error('Invalid length parameter');%resized(bytes,length);}\000\
040000D10transfer\0ArrayBuffer.prototype\0function(length=undefined){return %transfer(%buffer(this),length,this.%most_bytes);}\000\
040000310transferToFixedLength\0ArrayBuffer.prototype\0function(length=undefined){return %transfer(%buffer(this),length);}\000\
060000=00@@toStringTag\0ArrayBuffer.prototype\0'ArrayBuffer'\000\
600000V10\0ArrayBuffer.prototype\0byteLength maxByteLength resizable detached slice resize transfer transferToFixedLength @@toStringTag \000\
060000<10throw_range_error\0%\0function(message){throw %engine_error('RangeError',%unknown_text(message));}\000\
060000120to_index\0%\0function(value){const index=%to_integer(value);return index>=0&&index<2**53?index:%throw_range_error('Invalid index or length');}\000\
060000X10instance_for\0%\0function(target,usual){const{prototype}=target;return{__proto__:%is_object(prototype)?prototype:usual};}\000\
060000730species_of\0%\0function(object,usual){const type=object.constructor;if(type===undefined)return usual;const species=%reflected(type)[Symbol.species]?\?usual;return %is_constructor(species)?species:%wrong_receiver();}\000\
060000:10buffer\0%\0function(value){return value?.%bytes===undefined?%wrong_receiver():value;}\000\
060000N10attached_bytes\0%\0function(buffer){return %buffer(buffer).%bytes?\?%misuse('Cannot use a detached ArrayBuffer');}\000\
060000R10possible_size\0%\0function(length){return length<2**50?length:%throw_range_error('Array buffer allocation failed');}\000\
060000`30resized\0%\0function(bytes,length){const old=bytes.length;if(%possible_size(length)>=2**31)%refuse('an ArrayBuffer of 2 GB or more');bytes.length=length;if(!%fill_elements(bytes,0,old,length))for(let i=old;i<length;i++)%define(bytes,i,0);return bytes;}\000\
060000Q10new_buffer\0%\0function(length,bytes=[]){return{__proto__:ArrayBuffer.prototype,%bytes:%resized(bytes,length)};}\000\
060000X40transfer\0%\0function(buffer,length,most){length=length===undefined?%attached_bytes(buffer).length:%to_index(length);const bytes=%attached_bytes(buffer);if(length>most)%throw_range_error('Invalid array buffer length');const made=%new_buffer(length,bytes);made.%most_bytes=most;buffer.%bytes=null;return made;}\000\
060000A70new_view\0%\0function(buffer,type,offset,count){offset=%to_index(offset);if(offset % type.size)%throw_range_error('The start offset should be a multiple of the size of an item');if(count!==undefined)count=%to_index(count);const room=%attached_bytes(buffer).length-offset;if(count===undefined&&buffer.%most_bytes===undefined)count=room/ type.size;if(room<0||count % 1||count*type.size>room)%throw_range_error('The view does not fit its buffer');return{buffer,type,offset,count};}\000\
060000H20view_length\0%\0function({buffer,type,offset,count}){const room=(buffer.%bytes?.length?\?-1)-offset;return room<0||count*type.size>room?-1:(count?\?(room/ type.size)|0);}\000\
060000h10usable_length\0%\0function(view){const length=%view_length(view);return length<0?%misuse('The view is detached or out of bounds'):length;}\000\
"};
}
