#pragma once

// Written by tools/embed/run from js/library/language/typed_arrays.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_typed_arrays{8570788, 49, false, nullptr, nullptr,
"000000n>00002L0MO0i`0000000000JF0R@0A^0000000000000je0000000?d0^80000C21000g30T<0BB0000000i;06H0>E0000000U\\02;0C20lC0000000000Jg0000000c=0GI0000000\
060000<10()\0TypedArray\0function(){%misuse('Abstract class TypedArray not directly constructable');}\000\
060000M40from\0TypedArray\0function(source,map=undefined,self){if(!%is_constructor(this))%wrong_receiver();if(map!==undefined)%callable(map);const items=%list_from(source),length=%length(items),made=%create_typed(this,length);for(let i=0;i<length;i++)made[i]=map?%call(map,self,items[i],i):items[i];return made;}\000\
060000l10of\0TypedArray\0function(...items){const made=%create_typed(this,items.length);for(let i=0;i<items.length;i++)made[i]=items[i];return made;}\000\
260000H00@@species\0TypedArray\0function(){return this;}\000\
600000E00\0TypedArray\0() from of @@species \000\
260000Y00buffer\0TypedArray.prototype\0function(){return %view_of(this).buffer;}\000\
260000U00length\0TypedArray.prototype\0function(){return %item_count(this);}\000\
260000j00byteLength\0TypedArray.prototype\0function(){return %item_count(this)*this.%view.type.size;}\000\
260000610byteOffset\0TypedArray.prototype\0function(){return %view_length(%view_of(this))<0?0:this.%view.offset;}\000\
260000m00@@toStringTag\0TypedArray.prototype\0function(){return this?.%view&&this.%view.type.name+'Array';}\000\
600000b00\0TypedArray.prototype\0buffer length byteLength byteOffset @@toStringTag \000\
060000h00view_of\0%\0function(array){return array?.%view?\?%wrong_receiver();}\000\
060000E10item_count\0%\0function(array){const length=%view_length(%view_of(array));return length<0?0:length;}\000\
060000h00typed_length\0%\0function(array){return %usable_length(%view_of(array));}\000\
060000B20create_typed\0%\0function(type,length){const made=new type(length);return %typed_length(made)<length?%misuse('The constructor made too short a typed array'):made;}\000\
060000530list_from\0%\0function(source){if(source==null)%misuse(`${source} is not iterable`);const method=source[Symbol.iterator];return method==null?%to_object(source):[...{[Symbol.iterator]:()=>%call(method,source)}];}\000\
060000\\<0new_typed_array\0%\0function(target,form,size,source,offset,length){const type=%number_type(form,size);if(!target)throw %engine_error('TypeError',`Constructor ${type.name}Array requires 'new'`);if(!%is_object(source))source=%to_index(source);const array=%instance_for(target,%builtin(type.name+'Array.prototype'));%make_exotic(array,%typed_array_ways,true);if(source.%bytes!==undefined){array.%view=%new_view(source,type,offset,length);return array;}const items=!%is_object(source)?null:source.%view?source:%list_from(source);const count=!items?source:items.%view?%typed_length(items):%to_integer(items.length);if(items?.%view&&items.%view.type.isBig!==type.isBig)%to_item(type,type.isBig?0:0n);array.%view=%new_view(%new_buffer(count>0?count*size:0),type,0);for(let i=0;items&&i<count;i++)%put_item(array,i,items[i]);return array;}\000\
060000G10has_item\0%\0function(array,index){return typeof index==='number'&&index<%view_length(array.%view);}\000\
060000D20item_at\0%\0function(array,index){const{buffer,type,offset}=array.%view;if(%has_item(array,index))return %load_item(buffer.%bytes,offset+index*type.size,type);}\000\
060000130put_item\0%\0function(array,index,value){const{buffer,type,offset}=array.%view;value=%to_item(type,value);if(%has_item(array,index))%store_item(buffer.%bytes,offset+index*type.size,type,value);return true;}\000\
060000@10is_numeric_key\0%\0function(name){return typeof name==='string'&&(name==='-0'||name===`${+name}`);}\000\
060000310has_fixed_length\0%\0function(array){return array.%view.buffer.%most_bytes===undefined;}\000\
060000L:0typed_array_ways\0%\0{isNumeric:(array,name)=>%is_numeric_key(name),length:%item_count,has:%has_item,get:%item_at,set:(array,index,value,receiver)=>array===receiver?%put_item(array,index,value):!%has_item(array,index)||(%is_object(receiver)&&%set_on_receiver(receiver,`${index}`,value)),deleteProperty:(array,index)=>!%has_item(array,index),getOwnPropertyDescriptor:(array,index)=>%has_item(array,index)&&{value:%item_at(array,index),writable:true,enumerable:true,configurable:true,},lock(array,level){if(level===2&&%item_count(array))%refuse('sealing a typed array');if(!%has_fixed_length(array)||(level>1&&%item_count(array)))%misuse('Cannot freeze array buffer views with elements');},}\000\
060000?50define_typed_item\0%\0function(array,name,wanted){const index=name===`${name>>>0}`?+name:name;if(!%has_item(array,index))return'Invalid typed array index';if(%is_accessor(wanted)||wanted.configurable===false||wanted.enumerable===false||wanted.writable===false)return'Cannot redefine property: '+name;if('value'in wanted)%put_item(array,index,wanted.value);}\000\
"};
}
