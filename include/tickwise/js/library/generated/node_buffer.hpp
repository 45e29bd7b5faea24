#pragma once

// Written by tools/embed/run from js/library/node/buffer.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_buffer_natives[] = {hosts::buffer_of, hosts::well_formed, hosts::byte_length, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_buffer_rules[] = {&rules::exact_streams, &rules::error_names_hold_codes};
inline constexpr library_file node_buffer{13235152, 251, true, node_buffer_natives, node_buffer_rules,
"8g20d3000c02e12000000000000`n1_o1000<J0LZ2000000000000000000000_\\0000000000000MI2L04\\V2000000gK2DB0000000Fm2000000fH3000000eX1000000000Uh2lP1A92D:2gk0b51A>4000000a;0000000000000TP2000000000Nj0000gF0=Y0000>:3000000I41_M3oQ3000000000O31000000000000000h14000000000000i13000000000000000<72<82000000000000QC1000000H]2@j3000000000000O^1S_1W`1Za1JU2Xb3000000000c03]b1I[30000000000005X3000000000000kK0000000000000000000000000J64Uc1\\Y1VZ1P[1O\\1Pd1N]1Ke1Kf1l22042Xe2;f2Yf2gj2913681]@1[=2j;1Yd2;e2^a0B03@E4_E4000f[2000000000000000e^01m2000000000GD3000VH20000001d2000000000Mh1Ri1nb0Wj1[k1952Kg1862mk2SA32<4000000`A10004>39H1eG2R43Ve30000002O2AN2000Fn0000000000Ii20D4XD4000000000Am0000L`0000000C]0L;2Q<2Q13000fQ2>S2000000_l1]m12U05M20000000003n20000006h2]k3JX2Wg2000\
020000=60from\0Buffer\0function(data,encoding,length){if(%is_text(data))return %buffer_from_text(data,encoding);if(%is_buffer(data))return %join_chunks([data]);if(data?.%bytes)return %as_buffer(new Uint8Array(data,encoding,length));const list=data?.type==='Buffer'?data.data:data;if(!Array.isArray(list)&&!list?.%view)%refuse('a Buffer of this kind of value');return %buffer_of_bytes(Array.from(list,(each)=>each&255));}\000\
020000<40alloc\0Buffer\0function(size,filler,encoding){if(typeof size!=='number'||!(size>=0&&size<2**31))%refuse('this size of a Buffer');const made=%buffer_of_bytes(Array(size|0).fill(0));made.%store.%is_unpooled=true;return filler===undefined?made:made.fill(filler,0,made.length,encoding);}\000\
020000h20allocUnsafe\0Buffer\0function(size,alignment=undefined){%refuse_unless(alignment===undefined,'Buffer.allocUnsafe');const made=Buffer.alloc(size);made.%store.fill(undefined).%is_unpooled=false;return made;}\000\
020000>10allocUnsafeSlow\0Buffer\0function(size,alignment=undefined){return Buffer.allocUnsafe(size,alignment);}\000\
020000_80concat\0Buffer\0function(chunks,length){if(!Array.isArray(chunks))throw %invalid_type('list',%rule$error_names_hold_codes?%unknown_text():'an instance of Array',chunks,);const stranger=chunks.findIndex((each)=>!(each instanceof Uint8Array));if(stranger>=0)throw %invalid_type(`list[${stranger}]`,'an instance of Buffer or Uint8Array',chunks[stranger]);const whole=%join_chunks(chunks.map((each)=>%as_buffer(each)));if(length===undefined||%is_unknown(length)||chunks.length===0||length===whole.length)return whole;const made=Buffer.alloc(length);whole.copy(made);return made;}\000\
020000_30byteLength\0Buffer\0function(data,encoding){if(!%is_text(data))return data?.byteLength?\?%refuse('the byteLength of this kind of value');%refuse_unless(!encoding||Buffer.isEncoding(encoding),'Buffer.byteLength');return %buffer_from_text(data,encoding).length;}\000\
020000930compare\0Buffer\0function(one,other){const[a,b]=[one,other].map((each)=>%bytes_of(%as_buffer(each))),at=a.findIndex((byte,i)=>byte!==b[i]);return at<0||at>=b.length?Math.sign(a.length-b.length):Math.sign(a[at]-b[at]);}\000\
020000:00isBuffer\0Buffer\0%is_buffer\000\
020000610isEncoding\0Buffer\0function(name){return typeof name==='string'&&!!%encoding_name(name);}\000\
600000E10\0Buffer\0from alloc allocUnsafe allocUnsafeSlow concat byteLength compare isBuffer isEncoding \000\
2B0000`00buffer\0Buffer.prototype\0function(){return %unpooled(this).%view.buffer;}\000\
2B0000Z00byteOffset\0Buffer.prototype\0function(){return %unpooled(this).%start;}\000\
020000l60toString\0Buffer.prototype\0function(encoding,start=0,end=undefined){const name=%known_encoding(encoding===undefined?'utf8':encoding),isWhole=start===0&&end===undefined;if(!this.%store&&isWhole&&name==='utf8')return this.%text;if(this.%ids&&isWhole&&(name==='hex'||name==='base64url'))return(this.%ids[name]?\?=%random_id());if(%is_unknown(this.%text))return %unknown_text();return %decode(%bytes_of(isWhole?this:this.slice(Math.max(start,0),end&&Math.max(end,0))),name,);}\000\
020000g00toJSON\0Buffer.prototype\0function(){return{type:'Buffer',data:%bytes_of(this)};}\000\
2B0000h00length\0Buffer.prototype\0function(){return this.%size?\?%byte_length(this.%text);}\000\
2B0000O00byteLength\0Buffer.prototype\0function(){return this.length;}\000\
020000X40slice\0Buffer.prototype\0function(start,end){const{%store:store,%size:size}=%as_view(this),place=(given)=>(given<0?Math.max(size+given,0):Math.min(given,size));const first=place(%to_integer(start)),last=end===undefined?size:place(%to_integer(end));return %buffer_of_bytes(store,this.%start+first,Math.max(last-first,0));}\000\
020000F00subarray\0Buffer.prototype\0Buffer.prototype.slice\000\
020000g00equals\0Buffer.prototype\0function(other){return Buffer.compare(this,other)===0;}\000\
020000a10compare\0Buffer.prototype\0function(other,...range){return range.length>0?%refuse('comparing parts of Buffers'):Buffer.compare(this,other);}\000\
020000A30indexOf\0Buffer.prototype\0function(sought,from=0,encoding=undefined){if(typeof from==='string')return this.indexOf(sought,0,from);const[all,part]=%as_searched(this,sought,encoding);return all.indexOf(part,from<0?all.length+from:from);}\000\
020000<40lastIndexOf\0Buffer.prototype\0function(sought,from=Infinity,encoding=undefined){if(typeof from==='string')return this.lastIndexOf(sought,Infinity,from);const[all,part]=%as_searched(this,sought,encoding);if(from<-all.length)return part?-1:0;return all.lastIndexOf(part,from<0?all.length+from:from);}\000\
020000I00toLocaleString\0Buffer.prototype\0Buffer.prototype.toString\000\
020000=10includes\0Buffer.prototype\0function(sought,from,encoding){return this.indexOf(sought,from,encoding)>=0;}\000\
020000840copy\0Buffer.prototype\0function(target,at=0,start=0,end=this.length){if(at<0||start<0||end<0||start>this.length)%refuse('this range of Buffer.copy');const{%store:store,%start:first,%size:size}=this.slice(start,end);return %put_bytes(%as_buffer(target),at,store.slice(first,first+size));}\000\
020000C80fill\0Buffer.prototype\0function(filler,start=0,end=this.length,encoding=undefined){if(%is_text(filler)&&typeof start==='string')return this.fill(filler,0,this.length,start);if(%is_text(filler)&&typeof end==='string')return this.fill(filler,start,this.length,end);const pattern=%pattern_of(filler,encoding);if(pattern.length===0||![start,end].every((at)=>Number.isInteger(at)&&at>=0)||end>this.length)%refuse('this form of Buffer.fill');%put_bytes(this,start,Array.from({length:Math.max(end-start,0)},(each,i)=>pattern[i % pattern.length]),);return this;}\000\
020000H70write\0Buffer.prototype\0function(text,...rest){const name=%known_encoding(typeof rest[rest.length-1]==='string'?rest.pop():'utf8');const[at=0,most=this.length]=rest;%refuse_unless(%is_text(text)&&typeof at==='number',\"a Buffer's write\");const bytes=%encode(`${text}`,name);let count=Math.min(bytes.length,most,this.length-%check_integer(at,'offset',0,this.length));while(name==='utf8'&&(bytes[count]&0xc0)===0x80)--count;return %put_bytes(this,at,bytes.slice(0,name==='utf16le'?count&~1:count));}\000\
020000B00readUInt8\0Buffer.prototype\0%integer_reader(1)\000\
020000B00readUInt16BE\0Buffer.prototype\0%integer_reader(2)\000\
020000B00readUInt32BE\0Buffer.prototype\0%integer_reader(4)\000\
020000G00readUInt16LE\0Buffer.prototype\0%integer_reader(2,true)\000\
020000G00readUInt32LE\0Buffer.prototype\0%integer_reader(4,true)\000\
020000M00readInt8\0Buffer.prototype\0%integer_reader(1,false,true)\000\
020000M00readInt16BE\0Buffer.prototype\0%integer_reader(2,false,true)\000\
020000M00readInt32BE\0Buffer.prototype\0%integer_reader(4,false,true)\000\
020000L00readInt16LE\0Buffer.prototype\0%integer_reader(2,true,true)\000\
020000L00readInt32LE\0Buffer.prototype\0%integer_reader(4,true,true)\000\
020000B00writeUInt8\0Buffer.prototype\0%integer_writer(1)\000\
020000B00writeUInt16BE\0Buffer.prototype\0%integer_writer(2)\000\
020000B00writeUInt32BE\0Buffer.prototype\0%integer_writer(4)\000\
020000G00writeUInt16LE\0Buffer.prototype\0%integer_writer(2,true)\000\
020000G00writeUInt32LE\0Buffer.prototype\0%integer_writer(4,true)\000\
020000M00writeInt8\0Buffer.prototype\0%integer_writer(1,false,true)\000\
020000M00writeInt16BE\0Buffer.prototype\0%integer_writer(2,false,true)\000\
020000M00writeInt32BE\0Buffer.prototype\0%integer_writer(4,false,true)\000\
020000L00writeInt16LE\0Buffer.prototype\0%integer_writer(2,true,true)\000\
020000L00writeInt32LE\0Buffer.prototype\0%integer_writer(4,true,true)\000\
020000G00readFloatBE\0Buffer.prototype\0%wide_reader('Float32')\000\
020000L00readFloatLE\0Buffer.prototype\0%wide_reader('Float32',true)\000\
020000G00readDoubleBE\0Buffer.prototype\0%wide_reader('Float64')\000\
020000L00readDoubleLE\0Buffer.prototype\0%wide_reader('Float64',true)\000\
000000H00readBigInt64BE\0Buffer.prototype\0%wide_reader('BigInt64')\000\
000000M00readBigInt64LE\0Buffer.prototype\0%wide_reader('BigInt64',true)\000\
000000I00readBigUInt64BE\0Buffer.prototype\0%wide_reader('BigUint64')\000\
000000N00readBigUInt64LE\0Buffer.prototype\0%wide_reader('BigUint64',true)\000\
020000G00writeFloatBE\0Buffer.prototype\0%wide_writer('Float32')\000\
020000L00writeFloatLE\0Buffer.prototype\0%wide_writer('Float32',true)\000\
020000G00writeDoubleBE\0Buffer.prototype\0%wide_writer('Float64')\000\
020000L00writeDoubleLE\0Buffer.prototype\0%wide_writer('Float64',true)\000\
000000H00writeBigInt64BE\0Buffer.prototype\0%wide_writer('BigInt64')\000\
000000M00writeBigInt64LE\0Buffer.prototype\0%wide_writer('BigInt64',true)\000\
000000I00writeBigUInt64BE\0Buffer.prototype\0%wide_writer('BigUint64')\000\
000000N00writeBigUInt64LE\0Buffer.prototype\0%wide_writer('BigUint64',true)\000\
600000^90\0Buffer.prototype\0buffer byteOffset toString toJSON length byteLength slice subarray equals compare indexOf lastIndexOf toLocaleString includes copy fill write readUInt8 readUInt16BE readUInt32BE readUInt16LE readUInt32LE readInt8 readInt16BE readInt32BE readInt16LE readInt32LE writeUInt8 writeUInt16BE writeUInt32BE writeUInt16LE writeUInt32LE writeInt8 writeInt16BE writeInt32BE writeInt16LE writeInt32LE readFloatBE readFloatLE readDoubleBE readDoubleLE readBigInt64BE readBigInt64LE readBigUInt64BE readBigUInt64LE writeFloatBE writeFloatLE writeDoubleBE writeDoubleLE writeBigInt64BE writeBigInt64LE writeBigUInt64BE writeBigUInt64LE \000\
500000D00^\0Buffer.prototype\0Uint8Array.prototype\000\
060000K00type\0%buffer_view\0new Uint8Array().%view.type\000\
260000l10buffer\0%buffer_view\0function(){const{%store:store}=%as_view(this.%owner);return(store.%owner?\?={__proto__:ArrayBuffer.prototype,%bytes:store});}\000\
260000`00offset\0%buffer_view\0function(){return %as_view(this.%owner).%start;}\000\
260000_00count\0%buffer_view\0function(){return %as_view(this.%owner).%size;}\000\
660000I00\0%buffer_view\0type buffer offset count \000\
060000110isNumeric\0%buffer_ways\0function(buffer,name){return %usual_ways.isNumeric(buffer,name);}\000\
060000d00length\0%buffer_ways\0function(buffer){return %usual_ways.length(buffer);}\000\
060000m00has\0%buffer_ways\0function(buffer,index){return %usual_ways.has(buffer,index);}\000\
060000a10get\0%buffer_ways\0function(buffer,index){return %usual_ways.has(buffer,index)?%bytes_of(buffer.slice(index,index+1))[0]:undefined;}\000\
060000g00set\0%buffer_ways\0function(...values){return %usual_ways.set(...values);}\000\
060000810deleteProperty\0%buffer_ways\0function(buffer,index){return %usual_ways.deleteProperty(buffer,index);}\000\
060000B10getOwnPropertyDescriptor\0%buffer_ways\0function(buffer,index){return %usual_ways.getOwnPropertyDescriptor(buffer,index);}\000\
060000n00lock\0%buffer_ways\0function(buffer,level){return %usual_ways.lock(buffer,level);}\000\
660000:10\0%buffer_ways\0isNumeric length has get set deleteProperty getOwnPropertyDescriptor lock \000\
060000260Buffer.prototype\0%inspectors\0function(buffer){const shownBytes=50;if(%is_unknown(buffer.%text))return`<Buffer ${%unknown_text()}>`;const start=buffer.%store?buffer:%buffer_of(buffer.%text.slice(0,shownBytes+1));const bytes=%bytes_of(start.slice(0,shownBytes)).map((each)=>%decode([each],'hex')),more=buffer.length-shownBytes;return`<Buffer ${bytes.join(' ')}${more>0?` ... ${more} more byte${more>1?'s':''}`:''}>`;}\000\
660000A00\0%inspectors\0Buffer.prototype \000\
520000600Buffer\0globalThis\0Buffer\000\
600000700\0globalThis\0Buffer \000\
520000600Buffer\0node:buffer\0Buffer\000\
600000700\0node:buffer\0Buffer \000\
000100400Blob\0node:buffer\0Blob\000\
000100400File\0node:buffer\0File\000\
000100400atob\0node:buffer\0atob\000\
000100400btoa\0node:buffer\0btoa\000\
020100=00kStringMaxLength\0node:buffer\0%longest_text\000\
0B0100n00constants\0node:buffer\0{MAX_LENGTH:%unknown_number(),MAX_STRING_LENGTH:%longest_text}\000\
600100_00\0node:buffer\0Blob File atob btoa kStringMaxLength constants \000\
060000`00()\0Buffer\0function(){%refuse('calling this constructor');}\000\
600000300\0Buffer\0() \000\
060000F00usual_ways\0%\0new Uint8Array().%ways\000\
060000j10unpooled\0%\0function(buffer){return buffer.%store?.%is_unpooled?buffer:%refuse('the ArrayBuffer of a Buffer that may lie in a pool');}\000\
060000800longest_text\0%\0002**29-24\000\
060010000buffer_of\0%\0\000\
060020000well_formed\0%\0\000\
060030000byte_length\0%\0\000\
060000=20buffer_of_bytes\0%\0function(store,start=0,size=store.length){const buffer=%buffer_of();buffer.%store=store;buffer.%start=start;buffer.%size=size;return buffer;}\000\
060000H50as_view\0%\0function(buffer){if(!%is_buffer(buffer))%refuse('a value that is no Buffer in place of one');if(buffer.%store)return buffer;if(%is_unknown(buffer.%text))%refuse('the bytes of contents that the model cannot know');buffer.%store=%encode(buffer.%text,'utf8');buffer.%start=0;buffer.%size=buffer.%store.length;buffer.%text=undefined;return buffer;}\000\
060000Q30bytes_of\0%\0function(buffer){const{%store:store,%start:start,%size:size}=%as_view(buffer),bytes=store.slice(start,start+size);return bytes.includes(undefined)?%refuse('reading bytes of Buffer.allocUnsafe that were never written'):bytes;}\000\
060000930put_bytes\0%\0function(buffer,at,bytes){const{%store:store,%start:start,%size:size}=%as_view(buffer),count=Math.max(Math.min(bytes.length,size-at),0);for(let i=0;i<count;++i)store[start+at+i]=bytes[i];return count;}\000\
060000M20pattern_of\0%\0function(value,encoding){if(typeof value==='number')return[value&255];return %bytes_of(%is_text(value)?%buffer_from_text(value,encoding):%as_buffer(value));}\000\
060000740as_searched\0%\0function(buffer,sought,encoding){const isPlain=encoding===undefined||(%is_text(sought)&&%known_encoding(encoding)!=='utf16le');%refuse_unless(isPlain,\"a Buffer's search\");return[%bytes_of(buffer),%pattern_of(sought,encoding)].map((each)=>%decode(each,'latin1'));}\000\
060000T40field_at\0%\0function(buffer,at,width){%refuse_unless(typeof at==='number',\"a Buffer's read or write\");if(!Number.isInteger(at)||at<0||at+width>buffer.length)throw %node_error(RangeError,buffer.length<width?'ERR_BUFFER_OUT_OF_BOUNDS':'ERR_OUT_OF_RANGE',%unknown_text(),);return buffer.slice(at,at+width);}\000\
060000e30integer_reader\0%\0function(width,isLittle,isSigned){return function(at=0){const bytes=%bytes_of(%field_at(this,at,width));const value=(isLittle?bytes.reverse():bytes).reduce((high,byte)=>high*256+byte);return isSigned?(value<<(32-8*width))>>(32-8*width):value;};}\000\
060000[50integer_writer\0%\0function(width,isLittle,isSigned){return function(value,at=0){const least=isSigned?-(2**(8*width-1)):0;if(value<least||value>least+2**(8*width)-1)throw %node_error(RangeError,'ERR_OUT_OF_RANGE',%unknown_text());const bytes=Array.from({length:width},(each,i)=>(value>>>(8*i))&255);return at+%put_bytes(%field_at(this,at,width),0,isLittle?bytes:bytes.reverse());};}\000\
060000l20wide_reader\0%\0function(type,isLittle){return function(at=0){const bytes=%bytes_of(%field_at(this,at,type==='Float32'?4:8));return new DataView(new Uint8Array(bytes).buffer)[`get${type}`](0,isLittle);};}\000\
060000g60wide_writer\0%\0function(type,isLittle){return function(value,at=0){%refuse_unless(type[0]!=='B'||typeof value==='bigint',\"a Buffer's read or write\");const bytes=new Uint8Array(type==='Float32'?4:8),view=new DataView(bytes.buffer);view[`set${type}`](0,value,isLittle);if(type[0]==='B'&&view[`get${type}`](0,isLittle)!==value)throw %node_error(RangeError,'ERR_OUT_OF_RANGE',%unknown_text());return at+%put_bytes(%field_at(this,at,bytes.length),0,bytes);};}\000\
060000410is_text\0%\0function(value){return %is_unknown(value)||typeof value==='string';}\000\
060000@10is_buffer\0%\0function(value){return!%is_unknown(value)&&value instanceof %builtin('Buffer');}\000\
060000D40as_buffer\0%\0function(value){if(%is_buffer(value))return value;if(%is_unknown(value)||!ArrayBuffer.isView(value))return undefined;const store=value.buffer.%bytes;store.%is_unpooled?\?=!store.%owner;store.%owner=value.buffer;return %buffer_of_bytes(store,value.byteOffset,value.byteLength);}\000\
060000910size_of\0%\0function(chunk){const{length}=chunk;return %is_unknown(length)?1:length;}\000\
060000D40known_encoding\0%\0function(encoding){const name=%encoding_name(encoding);if(name==='base64url'&&!%rule$exact_streams)%refuse('base64url on this Node');if(name)return name;throw %node_error(TypeError,'ERR_UNKNOWN_ENCODING',`Unknown encoding: ${%is_object(encoding)?%unknown_text():encoding}`,);}\000\
060000o00checked_encoding\0%\0function(encoding){return %known_encoding(encoding)&&encoding;}\000\
060000540buffer_from_text\0%\0function(text,encoding){const name=%known_encoding(typeof encoding==='string'&&encoding?encoding:'utf8');if(name==='utf8')return %buffer_of(%well_formed(%to_text(text)));return %is_unknown(text)?%buffer_of(%unknown_text()):%buffer_of_bytes(%encode(text,name));}\000\
060000@50join_chunks\0%\0function(chunks,areText){if(areText)return chunks.reduce((text,more)=>text+more);if(chunks.every((chunk)=>!chunk.%store))return %buffer_of(chunks.reduce((text,chunk)=>text+chunk.%text,''));if(chunks.some((chunk)=>%is_unknown(chunk.%text)))return %buffer_of(%unknown_text());return %buffer_of_bytes([].concat(...chunks.map(%bytes_of)));}\000\
060000h10is_decoded\0%\0function(encoding){if(encoding&&%encoding_name(encoding)!=='utf8')%refuse(`the encoding ${encoding}`);return!!encoding;}\000\
060000K50text_of\0%\0function(chunk,encoding){const buffer=%is_text(chunk)?%buffer_from_text(chunk,encoding):%as_buffer(chunk);if(!buffer)%refuse('data that is neither a string nor a Buffer');if(!buffer.%store)return buffer.%text;const{text,open,isFaulty}=%decode_utf8(%bytes_of(buffer));return open>0||isFaulty?%refuse('bytes that are not UTF-8 in this place'):text;}\000\
460240000rule$error_names_hold_codes\0%\0\000\
460050000rule$error_names_hold_codes\0%\0\000\
460140000rule$exact_streams\0%\0\000\
460050000rule$exact_streams\0%\0\000\
"};
}
