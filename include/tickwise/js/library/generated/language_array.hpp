#pragma once

// Written by tools/embed/run from js/library/language/array.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_array_natives[] = {library::is_array, library::array_push, library::array_join, library::array_take<true>, library::array_take<false>, library::this_list, library::list_push, library::list_join, library::list_length, library::array_like, library::copy_elements, library::fill_elements, library::reverse_elements, library::skip_unequal};
inline constexpr library_file language_array{12913661, 125, false, language_array_natives, nullptr,
"000000J01e42000oK0c60XJ0Bn09W1Yc1A92LM0GP0MV1fI0K\\1000G60i[1000000000>N0000kF0000DC2NL0_<2000lN0000000000000000000:\\13]1Od1000Fd06V0S;0`]1000000000mi1000OH1=T0000_?2000000S[10006:1000eb1000;;0R21000000000000000EE0>\\0g50:C1000000Fh1000000000000571000000000000000?c1000000000hQ00U1K12000000WQ1G>1dU1J]1000000Lf0XL10000000007F2000^\\1nL0PK0=F1g`1000000000000000000F_00000000006d1\
560000500Array\0globalThis\0Array\000\
600000600\0globalThis\0Array \000\
060000540()\0Array\0function(length,...more){const array=[];if(new.target&&new.target!==Array)%set_prototype(array,%prototype_of(this));if(more.length===0&&typeof length==='number')array.length=length;else for(let i=0;i<arguments.length;i++)%push(array,arguments[i]);return array;}\000\
061010000isArray\0Array\0\000\
060000M90from\0Array\0function(items,map=undefined,self){if(map!==undefined)%callable(map);if(%is_unknown(items)||items==null)return[...items];const method=items[Symbol.iterator],isIterable=method!=null;const length=isIterable?0:%length(items);const out=this===Array||!%is_constructor(this)?[]:isIterable?new this():new this(length);let i=0;if(isIterable)for(const item of %class_of(items)==='array'&&%iterable(items)===items?items:{[Symbol.iterator]:()=>%call(method,items)}){%define(out,i,map?%call(map,self,item,i):item);i++;}for(;i<length;i++)%define(out,i,map?%call(map,self,items[i],i):items[i]);out.length=i;return out;}\000\
040000<10fromAsync\0Array\0function(items,map=undefined,self){return %from_async(this,items,map,self);}\000\
060000X20of\0Array\0function(...items){const out=%is_constructor(this)?new this(items.length):[];for(let i=0;i<items.length;i++)%define(out,i,items[i]);out.length=items.length;return out;}\000\
260000H00@@species\0Array\0function(){return this;}\000\
600000W00\0Array\0() isArray from fromAsync of @@species \000\
061020000push\0Array.prototype\0\000\
061030000join\0Array.prototype\0\000\
060040000shift\0Array.prototype\0\000\
060050000pop\0Array.prototype\0\000\
060000=00@@iterator\0Array.prototype\0%array_values\000\
060000=00values\0Array.prototype\0%array_values\000\
060000l00keys\0Array.prototype\0function(){return %array_iterator(%this_list(this),'keys');}\000\
060000o00entries\0Array.prototype\0function(){return %array_iterator(%this_list(this),'entries');}\000\
060000b10toString\0Array.prototype\0function(){const list=%this_list(this),{join}=list;return %call(typeof join==='function'?join:%object_text,list);}\000\
060000@10toLocaleString\0Array.prototype\0function(){const list=%this_list(this);return %locale_list(list,%length(list));}\000\
060000S50copyWithin\0Array.prototype\0function(target,start,end=undefined){const list=%this_list(this),length=%length(list),to=%position(target,length,0),from=%position(start,length,0),count=%clamp(%position(end,length,length)-from,length-to);if(from<to&&to<from+count)for(let i=count;i-- >0;)%move_item(list,from+i,to+i);else for(let i=0;i<count;i++)%move_item(list,from+i,to+i);return list;}\000\
060000X20slice\0Array.prototype\0function(start,end){const list=%this_list(this),length=%length(list);start=%position(start,length,0);return %copy_range(list,start,%position(end,length,length)-start);}\000\
060000O40splice\0Array.prototype\0function(start,count,...items){const list=%this_list(this),length=%length(list);start=%position(start,length,0);count=arguments.length===1?length-start:%clamp(count,length-start,0);const removed=%copy_range(list,start,count);%replace_range(list,length,start,count,items);return removed;}\000\
060000T10unshift\0Array.prototype\0function(item){const list=%this_list(this);return %replace_range(list,%length(list),0,0,arguments);}\000\
060000E70concat\0Array.prototype\0function(item){const list=%this_list(this),out=%array_like(list,0);let at=0;for(let i=-1;i<arguments.length;i++){const part=i<0?list:arguments[i];const spreads=%is_object(part)?part[Symbol.isConcatSpreadable]:undefined;if(spreads===undefined?%is_array(part):spreads){const count=%length(part);if(%copy_elements(out,at,part,0,count))at+=count;else for(let k=0;k<count;k++,at++)if(k in part)%define(out,at,part[k]);}else %define(out,at++,part);}out.length=at;return out;}\000\
060000V10indexOf\0Array.prototype\0function(wanted,from=0){const list=%this_list(this);return %index_of(list,%length(list),wanted,from);}\000\
060000R10lastIndexOf\0Array.prototype\0function(wanted){const list=%this_list(this);return %last_index_of(list,%length(list),arguments);}\000\
060000040includes\0Array.prototype\0function(wanted,from=0){const list=%this_list(this),length=%length(list);for(let i=length&&%position(from,length,0);(i=%skip_unequal(list,wanted,i))<length;i++){const item=list[i];if(item===wanted||(wanted!==wanted&&item!==item))return true;}return false;}\000\
040000T20at\0Array.prototype\0function(index){const list=%this_list(this),length=%length(list);if((index=%to_integer(index))<0)index+=length;return index>=0&&index<length?list[index]:undefined;}\000\
060000b30fill\0Array.prototype\0function(item,start=0,end){const list=%this_list(this),length=%length(list);const first=%position(start,length,0),last=%position(end,length,length);if(!%fill_elements(list,item,first,last))for(let i=first;i<last;i++)list[i]=item;return list;}\000\
060000A40reverse\0Array.prototype\0function(){const list=%this_list(this);if(%reverse_elements(list))return list;for(let low=0,high=%length(list)-1;low<high;low++,high--){const exists=low in list,item=exists&&list[low];%move_item(list,high,low);if(exists)list[high]=item;else delete list[high];}return list;}\000\
040000T20flat\0Array.prototype\0function(depth=1){const list=%this_list(this),length=%length(list),levels=%to_integer(depth),out=%array_like(list,0);%flatten(out,0,list,length,levels);return out;}\000\
040000]10toReversed\0Array.prototype\0function(){const list=%this_list(this),out=[];for(let i=%length(list);i-- >0;)%push(out,list[i]);return out;}\000\
040000U30toSpliced\0Array.prototype\0function(start,count,...items){const list=%this_list(this),length=%length(list);start=%position(start,length,0);count=arguments.length===1?length-start:%clamp(count,length-start,0);return %spliced(list,length,start,count,items);}\000\
040000P40with\0Array.prototype\0function(index,item){const list=%this_list(this),length=%length(list),given=%to_integer(index);const at=given<0?given+length:given;if(at<0||at>=length)throw %engine_error('RangeError',`Invalid index : ${%is_object(index)?%unknown_text():index}`);return %spliced(list,length,at,1,[item]);}\000\
600000n20\0Array.prototype\0push join shift pop @@iterator values keys entries toString toLocaleString copyWithin slice splice unshift concat indexOf lastIndexOf includes at fill reverse flat toReversed toSpliced with \000\
060000<00@@unscopables\0Array.prototype\0%unscopables\000\
600000>00\0Array.prototype\0@@unscopables \000\
500000@00^\0Array.prototype\0Object.prototype\000\
060000240unscopables\0%\0(()=>{const names={__proto__:null};for(const name of %split('at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys toReversed toSorted toSpliced values',' ',))if(name in Array.prototype)names[name]=true;return names;})()\000\
060060000this_list\0%\0\000\
060070000push\0%\0\000\
060080000join\0%\0\000\
060090000length\0%\0\000\
060010000is_array\0%\0\000\
0600:0000array_like\0%\0\000\
060000200joining\0%\0[]\000\
060000]20species_array\0%\0function(model,length){let maker=model.constructor;if(%is_object(maker))maker=maker[Symbol.species]?\?undefined;return maker===undefined||maker===Array?[]:new maker(length);}\000\
060000Y10items_of\0%\0function(list){const out=[];for(let i=0,length=%length(list);i<length;i++)%push(out,list[i]);return out;}\000\
0600;0000copy_elements\0%\0\000\
0600<0000fill_elements\0%\0\000\
0600=0000reverse_elements\0%\0\000\
0600>0000skip_unequal\0%\0\000\
060000P30copy_range\0%\0function(list,start,count){if(count<0)count=0;const out=%array_like(list,count);if(!%copy_elements(out,0,list,start,count))for(let i=0;i<count;i++)if(start+i in list)%define(out,i,list[start+i]);out.length=count;return out;}\000\
060000A10move_item\0%\0function(list,from,to){if(from in list)list[to]=list[from];else delete list[to];}\000\
060000470replace_range\0%\0function(list,length,start,count,items){const growth=items.length-count;if(growth&&!%copy_elements(list,start+items.length,list,start+count,length-start-count)){if(growth>0)for(let i=length-1;i>=start+count;i--)%move_item(list,i,i+growth);else for(let i=start+count;i<length;i++)%move_item(list,i,i+growth);for(let i=length-1;i>=length+growth;i--)delete list[i];}for(let i=0;i<items.length;i++)list[start+i]=items[i];return(list.length=length+growth);}\000\
060000930take\0%\0function(list,isFirst){const length=%length((list=%this_list(list))),at=isFirst?0:length-1;if(length===0)return void(list.length=0);const item=list[at];%replace_range(list,length,at,1,[]);return item;}\000\
060000840flatten\0%\0function(out,at,list,length,depth,map,self){for(let i=0;i<length;i++){if(!(i in list))continue;const item=map?%call(map,self,list[i],i,list):list[i];if(depth>0&&%is_array(item))at=%flatten(out,at,item,%length(item),depth-1);else %define(out,at++,item);}return at;}\000\
060000:30spliced\0%\0function(list,length,start,count,items){const out=[];for(let i=0;i<start;i++)%push(out,list[i]);for(const item of items)%push(out,item);for(let i=start+count;i<length;i++)%push(out,list[i]);return out;}\000\
060000[20index_of\0%\0function(list,length,wanted,from){for(let i=length&&%position(from,length,0);(i=%skip_unequal(list,wanted,i))<length;i++)if(i in list&&list[i]===wanted)return i;return-1;}\000\
060000;30last_index_of\0%\0function(list,length,given){const from=length&&given.length>1?%to_integer(given[1]):-1;for(let i=from<0?length+from:from<length?from:length-1;i>=0;i--)if(i in list&&list[i]===given[0])return i;return-1;}\000\
060000K20locale_list\0%\0function(list,length){let out='';for(let i=0;i<length;i++){const item=list[i];out+=(i?',':'')+(item==null?'':%to_text(item.toLocaleString()));}return out;}\000\
0600005:0from_async\0%\0async function(type,items,map,self){if(map!==undefined)%callable(map);const awaited=items[Symbol.asyncIterator],method=awaited?\?items[Symbol.iterator],length=method==null?%to_length(%to_object(items).length):void %callable(method),out=!%is_constructor(type)?[]:method?new type():new type(length);if(length>=2**32&&!%is_constructor(type))out.length=length;let i=0;if(method)for await(const item of{[awaited?Symbol.asyncIterator:Symbol.iterator]:()=>%call(method,items),}){%define(out,i,map?await %call(map,self,item,i):item);i++;}for(;i<length;i++)%define(out,i,map?await %call(map,self,await items[i],i):await items[i]);out.length=i;return out;}\000\
"};
}
