#pragma once

// Written by tools/embed/run from js/library/language/function.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_function_natives[] = {function_source, function_has_instance};
inline constexpr library_file language_function{6118640, 51, false, language_function_natives, nullptr,
R"js(5S0000SG0@90hJ0dH0000I50VM0@70000000000000000000e90000000000EO0000000I20iI0000V?0000OL0000000OR0A;0000[30000000000000PQ0000000000`709H0YK0000240KN0e50VP0)js"
R"js(060000l00())js" "\0" "Function\0" R"js(function(source){%refuse('compiling a function from text');})js" "\0"
R"js(600000300)js" "\0" "Function\0" R"js(() )js" "\0"
R"js(060000l00())js" "\0" "AsyncFunction\0" R"js(function(source){%refuse('compiling a function from text');})js" "\0"
R"js(600000300)js" "\0" "AsyncFunction\0" R"js(() )js" "\0"
R"js(060000l00())js" "\0" "GeneratorFunction\0" R"js(function(source){%refuse('compiling a function from text');})js" "\0"
R"js(600000300)js" "\0" "GeneratorFunction\0" R"js(() )js" "\0"
R"js(060000l00())js" "\0" "AsyncGeneratorFunction\0" R"js(function(source){%refuse('compiling a function from text');})js" "\0"
R"js(600000300)js" "\0" "AsyncGeneratorFunction\0" R"js(() )js" "\0"
R"js(060000j00call)js" "\0" "Function.prototype\0" R"js(function(self,...given){return %call(this,self,...given);})js" "\0"
R"js(060000b30apply)js" "\0" "Function.prototype\0" R"js(function(self,list){const given=[];if(list!=null&&!%is_object(list))throw %engine_error('TypeError','CreateListFromArrayLike called on non-object');for(let i=0,count=list?.length;i<count;i++)given[i]=list[i];return %call(this,self,...given);})js" "\0"
R"js(060000K70bind)js" "\0" "Function.prototype\0" R"js(function(self,...first){const target=%callable(this);const bound=%is_constructor(target)?function(...rest){return new.target?%construct(target,new.target===bound?target:new.target,[...first,...rest]):%call(target,self,...first,...rest);}:(...rest)=>%call(target,self,...first,...rest);bound.%bound=target;const{length}=target;%define(bound,'length',%is_unknown(length)?length:length>first.length?length-first.length:0,4,);return %define(bound,'name','bound '+target.name,4);})js" "\0"
R"js(060010000toString)js" "\0" "Function.prototype\0"  "\0"
R"js(061020000@@hasInstance)js" "\0" "Function.prototype\0"  "\0"
R"js(600000W00)js" "\0" "Function.prototype\0" R"js(call apply bind toString @@hasInstance )js" "\0"
R"js(060000?00@@toStringTag)js" "\0" "AsyncFunction.prototype\0" R"js('AsyncFunction')js" "\0"
R"js(600000>00)js" "\0" "AsyncFunction.prototype\0" R"js(@@toStringTag )js" "\0"
R"js(500000B00^)js" "\0" "AsyncFunction.prototype\0" R"js(Function.prototype)js" "\0"
R"js(060000C00@@toStringTag)js" "\0" "GeneratorFunction.prototype\0" R"js('GeneratorFunction')js" "\0"
R"js(600000>00)js" "\0" "GeneratorFunction.prototype\0" R"js(@@toStringTag )js" "\0"
R"js(500000B00^)js" "\0" "GeneratorFunction.prototype\0" R"js(Function.prototype)js" "\0"
R"js(060000H00@@toStringTag)js" "\0" "AsyncGeneratorFunction.prototype\0" R"js('AsyncGeneratorFunction')js" "\0"
R"js(600000>00)js" "\0" "AsyncGeneratorFunction.prototype\0" R"js(@@toStringTag )js" "\0"
R"js(500000B00^)js" "\0" "AsyncGeneratorFunction.prototype\0" R"js(Function.prototype)js" "\0"
R"js(560000800Function)js" "\0" "globalThis\0" R"js(Function)js" "\0"
R"js(600000900)js" "\0" "globalThis\0" R"js(Function )js" "\0"};
}
