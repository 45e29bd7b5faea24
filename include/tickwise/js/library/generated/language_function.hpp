#pragma once

// Written by tools/embed/run from js/library/language/function.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_function_natives[] = {function_source, function_has_instance};
inline constexpr library_file language_function{6118640, 51, false, language_function_natives, nullptr,
"5S0000SG0@90hJ0dH0000I50VM0@70000000000000000000e90000000000EO0000000I20iI0000V?0000OL0000000OR0A;0000[30000000000000PQ0000000000`709H0YK0000240KN0e50VP0\
060000l00()\0Function\0function(source){%refuse('compiling a function from text');}\000\
600000300\0Function\0() \000\
060000l00()\0AsyncFunction\0function(source){%refuse('compiling a function from text');}\000\
600000300\0AsyncFunction\0() \000\
060000l00()\0GeneratorFunction\0function(source){%refuse('compiling a function from text');}\000\
600000300\0GeneratorFunction\0() \000\
060000l00()\0AsyncGeneratorFunction\0function(source){%refuse('compiling a function from text');}\000\
600000300\0AsyncGeneratorFunction\0() \000\
060000j00call\0Function.prototype\0function(self,...given){return %call(this,self,...given);}\000\
060000b30apply\0Function.prototype\0function(self,list){const given=[];if(list!=null&&!%is_object(list))throw %engine_error('TypeError','CreateListFromArrayLike called on non-object');for(let i=0,count=list?.length;i<count;i++)given[i]=list[i];return %call(this,self,...given);}\000\
060000K70bind\0Function.prototype\0function(self,...first){const target=%callable(this);const bound=%is_constructor(target)?function(...rest){return new.target?%construct(target,new.target===bound?target:new.target,[...first,...rest]):%call(target,self,...first,...rest);}:(...rest)=>%call(target,self,...first,...rest);bound.%bound=target;const{length}=target;%define(bound,'length',%is_unknown(length)?length:length>first.length?length-first.length:0,4,);return %define(bound,'name','bound '+target.name,4);}\000\
060010000toString\0Function.prototype\0\000\
061020000@@hasInstance\0Function.prototype\0\000\
600000W00\0Function.prototype\0call apply bind toString @@hasInstance \000\
060000?00@@toStringTag\0AsyncFunction.prototype\0'AsyncFunction'\000\
600000>00\0AsyncFunction.prototype\0@@toStringTag \000\
500000B00^\0AsyncFunction.prototype\0Function.prototype\000\
060000C00@@toStringTag\0GeneratorFunction.prototype\0'GeneratorFunction'\000\
600000>00\0GeneratorFunction.prototype\0@@toStringTag \000\
500000B00^\0GeneratorFunction.prototype\0Function.prototype\000\
060000H00@@toStringTag\0AsyncGeneratorFunction.prototype\0'AsyncGeneratorFunction'\000\
600000>00\0AsyncGeneratorFunction.prototype\0@@toStringTag \000\
500000B00^\0AsyncGeneratorFunction.prototype\0Function.prototype\000\
560000800Function\0globalThis\0Function\000\
600000900\0globalThis\0Function \000\
"};
}
