#pragma once

// Written by tools/embed/run from js/library/language/function.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_function_natives[] = {intrinsics::nothing, function_source, function_has_instance, intrinsics::is_sloppy_function, compile_expression};
inline constexpr library_file language_function{6118640, 85, false, language_function_natives, nullptr,
"F]0000000Me0000];0000W:0000000000_a0Ih0000dV0`T0000e70lb0000000000000000000000l>0:T0MY0000Y50@[00000000000000000007;0bG0M^0000000000000000\\=0000Zl0A80R`0c800002g0UA0;l0000=d0jg00001C0060O@0JZ0Qg0000000KU0SW0L?0000X_0000o30NX0000000A>0C\\0Lf0000000000000000\
060000D10()\0Function\0function(source){return %function_from_text('function',arguments,new.target&&this);}\000\
600000300\0Function\0() \000\
060000J10()\0AsyncFunction\0function(source){return %function_from_text('async function',arguments,new.target&&this);}\000\
600000300\0AsyncFunction\0() \000\
500000800^\0AsyncFunction\0Function\000\
060000E10()\0GeneratorFunction\0function(source){return %function_from_text('function*',arguments,new.target&&this);}\000\
600000300\0GeneratorFunction\0() \000\
500000800^\0GeneratorFunction\0Function\000\
060000K10()\0AsyncGeneratorFunction\0function(source){return %function_from_text('async function*',arguments,new.target&&this);}\000\
600000300\0AsyncGeneratorFunction\0() \000\
500000800^\0AsyncGeneratorFunction\0Function\000\
060010000()\0Function.prototype\0\000\
360000O00caller\0Function.prototype\0{get:%forbidden,set:%forbidden}\000\
360000O00arguments\0Function.prototype\0{get:%forbidden,set:%forbidden}\000\
060000j00call\0Function.prototype\0function(self,...given){return %call(this,self,...given);}\000\
060000>40apply\0Function.prototype\0function(self,list){const given=[];%callable(this);if(list!=null&&!%is_object(list))throw %engine_error('TypeError','CreateListFromArrayLike called on non-object');for(let i=0,count=list?%length(list):0;i<count;i++)%push(given,list[i]);return %call(this,self,...given);}\000\
060000f;0bind\0Function.prototype\0function(self,...first){const target=%callable(this);const bound=%is_constructor(target)?function(...rest){'makes its own object';return new.target?%construct(target,new.target===bound?target:new.target,[...first,...rest]):%call(target,self,...first,...rest);}:(...rest)=>%call(target,self,...first,...rest);bound.%bound=target;const length=%attributes(target,'length')<0?0:target.length,whole=typeof length!=='number'?0:%is_unknown(length)?length:%to_integer(length),{name}=target;%define(bound,'length',%is_unknown(whole)?whole:whole>first.length?whole-first.length:0,4,);%define(bound,'name',typeof name==='string'?'bound '+name:'bound ',4);if(!%is_as_made(target)||%class_of(target)!=='function')%set_prototype(bound,%prototype_of(target));return bound;}\000\
060020000toString\0Function.prototype\0\000\
061030000@@hasInstance\0Function.prototype\0\000\
600000k00\0Function.prototype\0() caller arguments call apply bind toString @@hasInstance \000\
500000@00^\0Function.prototype\0Object.prototype\000\
560000=00constructor\0AsyncFunction.prototype\0AsyncFunction\000\
060000?00@@toStringTag\0AsyncFunction.prototype\0'AsyncFunction'\000\
600000J00\0AsyncFunction.prototype\0constructor @@toStringTag \000\
500000B00^\0AsyncFunction.prototype\0Function.prototype\000\
560000C00prototype\0GeneratorFunction.prototype\0Generator.prototype\000\
560000A00constructor\0GeneratorFunction.prototype\0GeneratorFunction\000\
060000C00@@toStringTag\0GeneratorFunction.prototype\0'GeneratorFunction'\000\
600000T00\0GeneratorFunction.prototype\0prototype constructor @@toStringTag \000\
500000B00^\0GeneratorFunction.prototype\0Function.prototype\000\
560000H00prototype\0AsyncGeneratorFunction.prototype\0AsyncGenerator.prototype\000\
560000F00constructor\0AsyncGeneratorFunction.prototype\0AsyncGeneratorFunction\000\
060000H00@@toStringTag\0AsyncGeneratorFunction.prototype\0'AsyncGeneratorFunction'\000\
600000T00\0AsyncGeneratorFunction.prototype\0prototype constructor @@toStringTag \000\
500000B00^\0AsyncGeneratorFunction.prototype\0Function.prototype\000\
560000800Function\0globalThis\0Function\000\
600000900\0globalThis\0Function \000\
060030000has_instance\0%\0\000\
060040000is_sloppy_function\0%\0\000\
060000L30forbidden\0%\0Object.freeze(%define({thrower(){if(%is_sloppy_function(this))%refuse(\"a function's `caller` or `arguments`\");%misuse(\"'caller', 'callee', and 'arguments' properties may not be accessed here\");},}.thrower,'name','',0,),)\000\
060050000compile_expression\0%\0\000\
060000F80function_from_text\0%\0function(keyword,given,model){let parameters='';for(let i=0;i<given.length-1;i++)parameters+=(i?',':'')+%to_string(given[i]);const body=given.length?%to_string(given[given.length-1]):'';%compile_expression(`(${keyword}(${parameters}\\n){})`);%compile_expression(`[${keyword}(){\\n${body}\\n}]`);const made=%compile_expression(`(${keyword}(${parameters}\\n){\\n${body}\\n})`)();made.%source_text=`${keyword} anonymous(${parameters}\\n) {\\n${body}\\n}`;return %define(model?%set_prototype(made,%prototype_of(model)):made,'name','anonymous',4);}\000\
"};
}
