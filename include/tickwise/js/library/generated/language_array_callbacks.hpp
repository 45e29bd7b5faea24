#pragma once

// Written by tools/embed/run from js/library/language/array_callbacks.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_array_callbacks{11464333, 33, false, nullptr, nullptr,
"LW0000E=0]T0R40OG0hE0S10AO00000000000000005I0000000000GD0000000[@0000m>0000190000000000000aJ0PB0GM0\
060000M20forEach\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list);%callable(f);for(let i=0;i<length;i++)if(i in list)%call(f,self,list[i],i,list);}\000\
060000140map\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list);%callable(f);const out=%array_like(list,length);for(let i=0;i<length;i++)if(i in list)%define(out,i,%call(f,self,list[i],i,list));if(out.length<length)out.length=length;return out;}\000\
060000c30filter\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),length=%length(list);%callable(f);const out=%array_like(list,0);for(let i=0,kept=0,item;i<length;i++)if(i in list&&%call(f,self,(item=list[i]),i,list))%define(out,kept++,item);return out;}\000\
060000710reduce\0Array.prototype\0function(f){return %reduce(%this_list(this),%callable(f),arguments,1);}\000\
060000810reduceRight\0Array.prototype\0function(f){return %reduce(%this_list(this),%callable(f),arguments,-1);}\000\
060000F10some\0Array.prototype\0function(f,self=undefined){return %any_item(%this_list(this),%callable(f),self,true);}\000\
060000G10every\0Array.prototype\0function(f,self=undefined){return!%any_item(%this_list(this),%callable(f),self,false);}\000\
060000210find\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,1).item;}\000\
060000310findIndex\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,1).index;}\000\
040000310findLast\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,-1).item;}\000\
040000410findLastIndex\0Array.prototype\0function(f,self=undefined){return %find_item(this,f,self,-1).index;}\000\
040000420flatMap\0Array.prototype\0function(f,self=undefined){const list=%this_list(this),out=%array_like(list,0);%flatten(out,0,list,1,%callable(f),self);return out;}\000\
600000O10\0Array.prototype\0forEach map filter reduce reduceRight some every find findIndex findLast findLastIndex flatMap \000\
060000950reduce\0%\0function(list,f,given,step){let started=given.length>1,total=started?given[1]:undefined,left=%length(list);for(let i=step>0?0:left-1;left-- >0;i+=step)if(i in list){total=started?f(total,list[i],i,list):list[i];started=true;}if(started)return total;throw %engine_error('TypeError','Reduce of empty array with no initial value');}\000\
060000J20any_item\0%\0function(list,f,self,wanted){for(let i=0,length=%length(list);i<length;i++)if(i in list&&!%call(f,self,list[i],i,list)!==wanted)return true;return false;}\000\
060000^30find_item\0%\0function(list,f,self,step){let left=%length((list=%this_list(list)));%callable(f);for(let index=step>0?0:left-1,item;left-- >0;index+=step)if(%call(f,self,(item=list[index]),index,list))return{item,index};return{item:undefined,index:-1};}\000\
"};
}
