#pragma once

// Written by tools/embed/run from js/library/language/typed_array_methods.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_typed_array_methods_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* language_typed_array_methods_rules[] = {&rules::typed_set_rejects_numbers};
inline constexpr library_file language_typed_array_methods{8344484, 93, false, language_typed_array_methods_natives, language_typed_array_methods_rules,
"000dY1`g0000i90000LW0T<0W41aW1bT1000000000i01000JR05?1ZG1Hf13g10006f0d]1o91000000BB05c0000000000000<?0GI1R_10000000000000000000000008V1000T=0000000000Q80X;1n71G=1GD1Em0G40?Q1000000000000000Td0:S1000e[11L0e[0aa1C;0]a0000VO1000000000000=70i@1000000000000000:K1A61000000000`21000000\
040000D20at\0TypedArray.prototype\0function(index){const length=%typed_length(this);if((index=%to_integer(index))<0)index+=length;return index>=0&&index<length?this[index]:undefined;}\000\
060000`00keys\0TypedArray.prototype\0function(){return %typed_iterator(this,'keys');}\000\
060000b00values\0TypedArray.prototype\0function(){return %typed_iterator(this,'values');}\000\
060000c00entries\0TypedArray.prototype\0function(){return %typed_iterator(this,'entries');}\000\
060000W00@@iterator\0TypedArray.prototype\0%builtin('TypedArray.prototype').values\000\
060000H00toString\0TypedArray.prototype\0Array.prototype.toString\000\
060000j00toLocaleString\0TypedArray.prototype\0function(){return %locale_list(this,%typed_length(this));}\000\
060000R20join\0TypedArray.prototype\0function(separator){const length=%typed_length(this);separator=separator===undefined?',':%to_string(separator);return %join(%typed_items(this,length),separator);}\000\
060000<90set\0TypedArray.prototype\0function(source,offset=0){const{type}=%view_of(this);if((offset=%to_integer(offset))<0)%throw_range_error('offset is out of bounds');if(typeof source==='number'&&%rule$typed_set_rejects_numbers)%misuse('invalid_argument');const length=%typed_length(this),count=source?.%view?%typed_length(source):%length((source=%to_object(source)));if(source.%view&&source.%view.type.isBig!==type.isBig)%to_item(type,type.isBig?0:0n);if(offset+count>length)%throw_range_error('offset is out of bounds');if(source.%view)source=%typed_items(source,count);for(let i=0;i<count;i++)this[offset+i]=source[i];}\000\
060000a50subarray\0TypedArray.prototype\0function(start,end){const{buffer,type,offset,count}=%view_of(this),length=%item_count(this),first=%position(start,length,0),given=[buffer,offset+first*type.size];if(count!==undefined||end!==undefined)%push(given,%clamp(%position(end,length,length)-first,length));const made=new(%species_of(this,%class_for(this)))(...given);%typed_length(made);return %like(this,made);}\000\
060000M40slice\0TypedArray.prototype\0function(start,end){const length=%typed_length(this),first=%position(start,length,0),last=%position(end,length,length),made=%typed_species(this,%clamp(last-first,length));const left=last>first?%typed_length(this):0;for(let i=first;i<last&&i<left;i++)made[i-first]=this[i];return made;}\000\
060000e30fill\0TypedArray.prototype\0function(value,start=0,end){const length=%typed_length(this);value=%to_item(this.%view.type,value);const first=%position(start,length,0),last=%position(end,length,length);%typed_length(this);for(let i=first;i<last;i++)this[i]=value;return this;}\000\
060000>50copyWithin\0TypedArray.prototype\0function(target,start,end=undefined){const length=%typed_length(this),to=%position(target,length,0),from=%position(start,length,0),count=%clamp(%position(end,length,length)-from,length-to);const items=count>0?%typed_items(this,%typed_length(this)):[];for(let i=0;i<count&&from+i<items.length;i++)this[to+i]=items[from+i];return this;}\000\
060000a00reverse\0TypedArray.prototype\0function(){return %refill(this,%reversed(this));}\000\
040000e00toReversed\0TypedArray.prototype\0function(){return %typed_copy(this,%reversed(this));}\000\
060000n00sort\0TypedArray.prototype\0function(compare){return %refill(this,%sorted(this,compare));}\000\
040000210toSorted\0TypedArray.prototype\0function(compare){return %typed_copy(this,%sorted(this,compare));}\000\
040000150with\0TypedArray.prototype\0function(index,value){const length=%typed_length(this);if((index=%to_integer(index))<0)index+=length;value=%to_item(this.%view.type,value);if(index<0||!(index in this))%throw_range_error('Invalid typed array index');const items=%typed_items(this,length);if(index<length)items[index]=value;return %typed_copy(this,items);}\000\
060000l20includes\0TypedArray.prototype\0function(wanted,from=0){const length=%typed_length(this);for(let i=length&&%position(from,length,0);i<length;i++)if(this[i]===wanted||%same_value(this[i],wanted))return true;return false;}\000\
060000@10indexOf\0TypedArray.prototype\0function(wanted,from=0){return %index_of(this,%typed_length(this),wanted,from);}\000\
060000<10lastIndexOf\0TypedArray.prototype\0function(wanted){return %last_index_of(this,%typed_length(this),arguments);}\000\
060000310forEach\0TypedArray.prototype\0function(f,self=undefined){%typed_search(this,f,self,1,()=>false);}\000\
060000910some\0TypedArray.prototype\0function(f,self=undefined){return %typed_search(this,f,self,1).index>=0;}\000\
060000L10every\0TypedArray.prototype\0function(f,self=undefined){return %typed_search(this,f,self,1,(verdict)=>!verdict).index<0;}\000\
060000510find\0TypedArray.prototype\0function(f,self=undefined){return %typed_search(this,f,self,1).item;}\000\
060000610findIndex\0TypedArray.prototype\0function(f,self=undefined){return %typed_search(this,f,self,1).index;}\000\
040000610findLast\0TypedArray.prototype\0function(f,self=undefined){return %typed_search(this,f,self,-1).item;}\000\
040000710findLastIndex\0TypedArray.prototype\0function(f,self=undefined){return %typed_search(this,f,self,-1).index;}\000\
060000k20map\0TypedArray.prototype\0function(f,self=undefined){const length=%typed_length(this);%callable(f);const made=%typed_species(this,length);for(let i=0;i<length;i++)made[i]=%call(f,self,this[i],i,this);return made;}\000\
060000]20filter\0TypedArray.prototype\0function(f,self=undefined){const kept=[];%typed_search(this,f,self,1,(verdict,item)=>void(verdict&&%push(kept,item)));return %refill(%typed_species(this,kept.length),kept);}\000\
060000710reduce\0TypedArray.prototype\0function(f){return %reduce(this,%typed_length(this),arguments,1,true);}\000\
060000810reduceRight\0TypedArray.prototype\0function(f){return %reduce(this,%typed_length(this),arguments,-1,true);}\000\
600000l30\0TypedArray.prototype\0at keys values entries @@iterator toString toLocaleString join set subarray slice fill copyWithin reverse toReversed sort toSorted with includes indexOf lastIndexOf forEach some every find findIndex findLast findLastIndex map filter reduce reduceRight \000\
060000>10typed_iterator\0%\0function(array,part){%typed_length(array);return %array_iterator(array,part);}\000\
060000S10typed_items\0%\0function(array,length){const items=[];for(let i=0;i<length;i++)%push(items,array[i]);return items;}\000\
060000E10refill\0%\0function(array,items){for(let i=0;i<items.length;i++)array[i]=items[i];return array;}\000\
060000010class_for\0%\0function(array){return %builtin(array.%view.type.name+'Array');}\000\
060000B10typed_copy\0%\0function(array,items){return %refill(new(%class_for(array))(items.length),items);}\000\
060000b10like\0%\0function(model,made){return made.%view.type.isBig===model.%view.type.isBig?made:%misuse('Content type mismatch');}\000\
060000W10typed_species\0%\0function(array,length){return %like(array,%create_typed(%species_of(array,%class_for(array)),length));}\000\
060000Z10reversed\0%\0function(array){const items=[];for(let i=%typed_length(array);i-- >0;)%push(items,array[i]);return items;}\000\
060000B10compare_numbers\0%\0function(a,b){return a<b?-1:a>b?1:a===0&&b===0?(1/ a>0)-(1/ b>0):(a!==a)-(b!==b);}\000\
060000l10sorted\0%\0function(array,compare=%compare_numbers){%callable(compare);return %sort(%typed_items(array,%typed_length(array)),compare);}\000\
060000>40typed_search\0%\0function(array,f,self,step,ends=(verdict)=>verdict){let left=%typed_length(array);%callable(f);for(let index=step>0?0:left-1;left-- >0;index+=step){const item=array[index];if(ends(%call(f,self,item,index,array),item))return{item,index};}return{item:undefined,index:-1};}\000\
460110000rule$typed_set_rejects_numbers\0%\0\000\
460020000rule$typed_set_rejects_numbers\0%\0\000\
"};
}
