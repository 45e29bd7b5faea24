#pragma once

// Written by tools/embed/run from js/library/language/array.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_array_natives[] = {library::is_array, library::array_push, library::array_join, library::array_take<true>, library::array_take<false>, library::this_list, library::list_push, library::list_join, library::list_length, library::array_like, library::copy_elements, library::fill_elements, library::reverse_elements, library::skip_unequal};
inline constexpr library_file language_array{12913661, 103, false, language_array_natives, nullptr,
"=41000000000000000000[G10000000000000G0000?D1000a50000000000000000<I1000h81000000e40;d04=1T?1=H1lH0O`0YL1nJ0KO1PE00P0IL0000000000000RI1000UB00008S00008T1000000000000NI0::08X0000000000@J0hO1_U1W`1000AP1jM0=]1000>Z0000000000000000000lo0lG1R:0eH1000nG0OG0kl0EG1PH10000001O1000000E50Ph0A;1BF0000000000WN1NH0000000\
560000500Array\0globalThis\0Array\000\
600000600\0globalThis\0Array \000\
060000640()\0Array\0function(length,...more){const array=[];if(new.target&&new.target!==Array)%set_prototype(array,new.target.prototype);if(more.length===0&&typeof length==='number')array.length=length;else for(let i=0;i<arguments.length;i++)%push(array,arguments[i]);return array;}\000\
061010000isArray\0Array\0\000\
060000^70from\0Array\0function(items,map=undefined,self){if(map!==undefined)%callable(map);if(%is_unknown(items)||items==null)return[...items];const isIterable=items[Symbol.iterator]!=null;const length=isIterable?0:%length(items);const out=this===Array||!%is_constructor(this)?[]:isIterable?new this():new this(length);let i=0;if(isIterable)for(const item of items){%define(out,i,map?%call(map,self,item,i):item);i++;}for(;i<length;i++)%define(out,i,map?%call(map,self,items[i],i):items[i]);out.length=i;return out;}\000\
060000X20of\0Array\0function(...items){const out=%is_constructor(this)?new this(items.length):[];for(let i=0;i<items.length;i++)%define(out,i,items[i]);out.length=items.length;return out;}\000\
260000H00@@species\0Array\0function(){return this;}\000\
600000M00\0Array\0() isArray from of @@species \000\
061020000push\0Array.prototype\0\000\
061030000join\0Array.prototype\0\000\
060040000shift\0Array.prototype\0\000\
060050000pop\0Array.prototype\0\000\
060000100length\0Array.prototype\0000\000\
060000=00@@iterator\0Array.prototype\0%array_values\000\
060000=00values\0Array.prototype\0%array_values\000\
060000l00keys\0Array.prototype\0function(){return %array_iterator(%this_list(this),'keys');}\000\
060000o00entries\0Array.prototype\0function(){return %array_iterator(%this_list(this),'entries');}\000\
060000S10toString\0Array.prototype\0function(){return typeof this.join==='function'?this.join():%call(Object.prototype.toString,this);}\000\
060000X20slice\0Array.prototype\0function(start,end){const list=%this_list(this),length=%length(list);start=%position(start,length,0);return %copy_range(list,start,%position(end,length,length)-start);}\000\
060000O40splice\0Array.prototype\0function(start,count,...items){const list=%this_list(this),length=%length(list);start=%position(start,length,0);count=arguments.length===1?length-start:%clamp(count,length-start,0);const removed=%copy_range(list,start,count);%replace_range(list,length,start,count,items);return removed;}\000\
060000T10unshift\0Array.prototype\0function(item){const list=%this_list(this);return %replace_range(list,%length(list),0,0,arguments);}\000\
060000`50concat\0Array.prototype\0function(item){const list=%this_list(this),out=%array_like(list,0);let at=0;for(let i=-1;i<arguments.length;i++){const part=i<0?list:arguments[i];if(%is_array(part)){const count=%length(part);if(%copy_elements(out,at,part,0,count))at+=count;else for(let k=0;k<count;k++,at++)if(k in part)%define(out,at,part[k]);}else %define(out,at++,part);}out.length=at;return out;}\000\
060000:30indexOf\0Array.prototype\0function(wanted,from=0){const list=%this_list(this),length=%length(list);for(let i=%position(from,length,0);(i=%skip_unequal(list,wanted,i))<length;i++)if(i in list&&list[i]===wanted)return i;return-1;}\000\
060000_30lastIndexOf\0Array.prototype\0function(wanted){const list=%this_list(this),length=%length(list);const from=arguments.length>1?%to_integer(arguments[1]):-1;for(let i=from<0?length+from:from<length?from:length-1;i>=0;i--)if(i in list&&list[i]===wanted)return i;return-1;}\000\
060000h30includes\0Array.prototype\0function(wanted,from=0){const list=%this_list(this),length=%length(list);for(let i=%position(from,length,0);(i=%skip_unequal(list,wanted,i))<length;i++){const item=list[i];if(item===wanted||(wanted!==wanted&&item!==item))return true;}return false;}\000\
040000T20at\0Array.prototype\0function(index){const list=%this_list(this),length=%length(list);if((index=%to_integer(index))<0)index+=length;return index>=0&&index<length?list[index]:undefined;}\000\
060000b30fill\0Array.prototype\0function(item,start=0,end){const list=%this_list(this),length=%length(list);const first=%position(start,length,0),last=%position(end,length,length);if(!%fill_elements(list,item,first,last))for(let i=first;i<last;i++)list[i]=item;return list;}\000\
060000940reverse\0Array.prototype\0function(){const list=%this_list(this);if(%reverse_elements(list))return list;for(let low=0,high=%length(list)-1;low<high;low++,high--){const exists=low in list,item=list[low];%move_item(list,high,low);if(exists)list[high]=item;else delete list[high];}return list;}\000\
040000j10flat\0Array.prototype\0function(depth=1){const list=%this_list(this),out=%array_like(list,0);%flatten(out,0,list,%to_integer(depth));return out;}\000\
040000>10toReversed\0Array.prototype\0function(){return %call(Array.prototype.reverse,%items_of(%this_list(this)));}\000\
040000l10toSpliced\0Array.prototype\0function(start,count){const out=%items_of(%this_list(this));Reflect.apply(Array.prototype.splice,out,arguments);return out;}\000\
040000<40with\0Array.prototype\0function(index,item){const out=%items_of(%this_list(this)),given=%to_integer(index);const at=given<0?given+out.length:given;if(at<0||at>=out.length)throw %engine_error('RangeError',`Invalid index : ${%is_object(index)?%unknown_text():index}`);out[at]=item;return out;}\000\
600000[20\0Array.prototype\0push join shift pop length @@iterator values keys entries toString slice splice unshift concat indexOf lastIndexOf includes at fill reverse flat toReversed toSpliced with \000\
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
060000840flatten\0%\0function(out,at,list,depth,map,self){for(let i=0,length=%length(list);i<length;i++){if(!(i in list))continue;const item=map?%call(map,self,list[i],i,list):list[i];if(depth>0&&%is_array(item))at=%flatten(out,at,item,depth-1);else %define(out,at++,item);}return at;}\000\
"};
}
