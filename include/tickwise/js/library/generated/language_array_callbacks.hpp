#pragma once

// Written by tools/embed/run from js/library/language/array_callbacks.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_array_callbacks{11464333, 33, false, nullptr, nullptr,
"8H0b=0S100005Q00Z0000nV0[?0000ZA00E0000000000N90QF0000000^I0JK0000000R40DC0000000;O0000000000000000\
060000M20forEach\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list);%callable(f);for(let i=0;i<length;i++)if(i in list)%call(f,self,list[i],i,list);}\000\
060000N40map\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list);%callable(f);const out=%array_like(list,length);for(let i=0;i<length;i++)if(i in list)%define(out,i,%call(f,self,list[i],i,list));if(out.length<length&&!out.%proxy&&%is_array(out))out.length=length;return out;}\000\
060000c30filter\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list);%callable(f);const out=%array_like(list,0);for(let i=0,kept=0,item;i<length;i++)if(i in list&&%call(f,self,(item=list[i]),i,list))%define(out,kept++,item);return out;}\000\
060000H10reduce\0Array.prototype\0function(f){const list=%this_list(this);return %reduce(list,%length(list),arguments,1);}\000\
060000I10reduceRight\0Array.prototype\0function(f){const list=%this_list(this);return %reduce(list,%length(list),arguments,-1);}\000\
060000;10some\0Array.prototype\0function(f,self=undefined){return %any_item(%this_list(this),f,self,true);}\000\
060000<10every\0Array.prototype\0function(f,self=undefined){return!%any_item(%this_list(this),f,self,false);}\000\
060000210find\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,1).item;}\000\
060000310findIndex\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,1).index;}\000\
040000310findLast\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,-1).item;}\000\
040000410findLastIndex\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,-1).index;}\000\
040000?30flatMap\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list),out=typeof f==='function'?%array_like(list,0):%misuse('flatMap needs a function');%flatten(out,0,list,length,1,f,self);return out;}\000\
600000O10\0Array.prototype\0forEach map filter reduce reduceRight some every find findIndex findLast findLastIndex flatMap \000\
060000V50reduce\0%\0function(list,left,given,step,isDense){const f=%callable(given[0]);let started=given.length>1,total=started?given[1]:undefined;for(let i=step>0?0:left-1;left-- >0;i+=step)if(isDense||i in list){total=started?f(total,list[i],i,list):list[i];started=true;}if(started)return total;throw %engine_error('TypeError','Reduce of empty array with no initial value');}\000\
060000]20any_item\0%\0function(list,f,self,wanted){const length=%length(list);%callable(f);for(let i=0;i<length;i++)if(i in list&&!%call(f,self,list[i],i,list)!==wanted)return true;return false;}\000\
060000^30find_item\0%\0function(list,f,self,step){let left=%length((list=%this_list(list)));%callable(f);for(let index=step>0?0:left-1,item;left-- >0;index+=step)if(%call(f,self,(item=list[index]),index,list))return{item,index};return{item:undefined,index:-1};}\000\
"};
}
