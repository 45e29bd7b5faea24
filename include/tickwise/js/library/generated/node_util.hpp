#pragma once

// Written by tools/embed/run from js/library/node/util.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_util_rules[] = {&rules::exact_streams};
inline constexpr library_file node_util{11491925, 83, true, nullptr, node_util_rules,
"i21@B0_>1000a?1eX0000dC0=i0000]j0O?0000:P0\\=1000000000HS07^0M<0Ak0AH0NK0EJ0c^0an0000i30Oe0lN0000cT0000000U]0000000000BG0GL0000000491000000000000000000;>0SM0W=0=Q0000000g41JF0000000000000000@I0000000000000000000@R0000021000WE0000000000000000O\\0[h09n0\
060000880()\0util.promisify\0function(original){%check_function(original,'original');if(original===setTimeout)return %promised_timeout;if(original===setImmediate)return %promised_immediate;const custom=Symbol.for('nodejs.util.promisify.custom');if(original[custom])return original[custom];function promised(...values){return new Promise((resolve,reject)=>{%call(original,this,...values,(error,value)=>(error?reject(error):resolve(value)));});}%expose(promised,{name:original.name,length:original.length});return %define(promised,custom,promised,4);}\000\
020000Z00custom\0util.promisify\0Symbol.for('nodejs.util.promisify.custom')\000\
600000:00\0util.promisify\0() custom \000\
020000e00isPromise\0util.types\0function(value){return %class_of(value)==='promise';}\000\
020000>20isNativeError\0util.types\0function(value){return(%class_of(value)==='error'&&!(value instanceof %builtin('DOMException')&&%refuse('isNativeError of a DOMException')));}\000\
020000o00isAsyncFunction\0util.types\0function(value){return!!%class_of(value)?.startsWith('async');}\000\
020000:10isGeneratorFunction\0util.types\0function(value){return!!%class_of(value)?.endsWith('generator function');}\000\
020000G00isDate\0util.types\0(value)=>!!value?.%date\000\
020000J00isRegExp\0util.types\0(value)=>!!value?.%pattern\000\
020000T00isMap\0util.types\0(value)=>%collection_kind(value)===0\000\
020000T00isSet\0util.types\0(value)=>%collection_kind(value)===1\000\
020000R00isArrayBuffer\0util.types\0(value)=>value?.%bytes!==undefined\000\
020000R00isArrayBufferView\0util.types\0(value)=>ArrayBuffer.isView(value)\000\
020000G00isTypedArray\0util.types\0(value)=>!!value?.%view\000\
020000Z00isUint8Array\0util.types\0(value)=>value?.%view?.type.name==='Uint8'\000\
020000b00isGeneratorObject\0util.types\0(value)=>!!%class_of(value)?.endsWith('generator')\000\
020000W00isArgumentsObject\0util.types\0(value)=>%class_of(value)==='arguments'\000\
020000T00isWeakMap\0util.types\0(value)=>%collection_kind(value)===2\000\
020000T00isWeakSet\0util.types\0(value)=>%collection_kind(value)===3\000\
020000R00isAnyArrayBuffer\0util.types\0(value)=>value?.%bytes!==undefined\000\
020000e00isBoxedPrimitive\0util.types\0function(value){return %class_of(value)==='wrapper';}\000\
600000\\30\0util.types\0isPromise isNativeError isAsyncFunction isGeneratorFunction isDate isRegExp isMap isSet isArrayBuffer isArrayBufferView isTypedArray isUint8Array isGeneratorObject isArgumentsObject isWeakMap isWeakSet isAnyArrayBuffer isBoxedPrimitive \000\
060000@30()\0util.inspect\0function(value,options,...older){const{depth,...others}=%is_object(options)?options:{showHidden:options,depth:older[0],colors:older[1]};%check_usual_style(others,'util.inspect');return %inspect(value,depth);}\000\
020000X00custom\0util.inspect\0Symbol.for('nodejs.util.inspect.custom')\000\
600000:00\0util.inspect\0() custom \000\
520000>00promisify\0node:util\0util.promisify\000\
020000<60callbackify\0node:util\0function(original){%check_function(original,'original');return function(...values){const done=values.pop();if(typeof done!=='function')%refuse('a callbackified call without a callback');const finish=(...outcome)=>%tick(()=>%call(done,this,...outcome));%call(original,this,...values).then((value)=>finish(null,value),(reason)=>finish(reason||%refuse('a falsy rejection in util.callbackify')),);};}\000\
020000_20inherits\0node:util\0function(Child,Parent){%refuse_unless(Parent?.prototype!==undefined,'util.inherits');%define(Child,'super_',Parent,5);Object.setPrototypeOf(Child.prototype,Parent.prototype);}\000\
020000700format\0node:util\0%format\000\
020000j00isDeepStrictEqual\0node:util\0function(one,other){return %deeply_equal(one,other,true);}\000\
520000:00types\0node:util\0util.types\000\
020000K20debuglog\0node:util\0function(section){%refuse_unless(typeof section==='string','util.debuglog');%assume('NODE_DEBUG is not set');return Object.assign(()=>{},{enabled:false});}\000\
520000<00inspect\0node:util\0util.inspect\000\
020000Y20formatWithOptions\0node:util\0function(options,...values){%refuse_unless(%is_record(options),'util.formatWithOptions');%check_usual_style(options,'util.formatWithOptions');return %format(...values);}\000\
020000M00isArray\0node:util\0(value)=>Array.isArray(value)\000\
600000Y10\0node:util\0promisify callbackify inherits format isDeepStrictEqual types debuglog inspect formatWithOptions isArray \000\
0@0100a30aborted\0node:util\0async function(signal,resource){if(!%signal_option(signal)||!%is_object(resource))%refuse('these arguments of util.aborted');return new Promise((resolve)=>signal.aborted?resolve():%builtin('EventEmitter').addAbortListener(signal,resolve),);}\000\
000100k30stripVTControlCharacters\0node:util\0function(text){const plain=text.split('\\x1b').map((part,i)=>(i===0?part:/^\\[(?:\\d{1,3}(?:;\\d{1,3})*)?[A-Km]([^]*)/.exec(part)?.[1]));return plain.includes(undefined)||text.includes('\\x9b')?%refuse('stripping these control characters'):plain.join('');}\000\
000100S00toUSVString\0node:util\0(text)=>`${Buffer.from(`${text}`)}`\000\
600100]00\0node:util\0aborted stripVTControlCharacters toUSVString \000\
060000l20check_usual_style\0%\0function(options,api){for(const name in options)if(options[name]!==undefined&&(options[name]||!%is_among(name,'colors showHidden sorted getters')))%refuse(`the option ${name} of ${api}`);}\000\
"};
}
