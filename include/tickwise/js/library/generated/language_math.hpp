#pragma once

// Written by tools/embed/run from js/library/language/math.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_math_natives[] = {library::math_rounding<number::floor>, library::math_rounding<number::ceiling>, library::math_rounding<number::round>, library::math_rounding<number::truncate>, library::math_square_root, math_random};
inline constexpr library_file language_math{6658993, 73, false, language_math_natives, nullptr,
R"js(JN0<D0?:0X<05H0000000CE0000000000ZH0000000AI0000000000@80000000000000=90A;02B05C0000nF0iI0000000000A60000\K0000000000000000000000000QT0W50K30Y400002@0mR0000000000PG0KF0000B509K0@70000000000k50D400>0PJ0000i300?0o@0m40000)js"
R"js(560000400Math)js" "\0" "globalThis\0" R"js(Math)js" "\0"
R"js(600000500)js" "\0" "globalThis\0" R"js(Math )js" "\0"
R"js(061010000floor)js" "\0" "Math\0"  "\0"
R"js(061020000ceil)js" "\0" "Math\0"  "\0"
R"js(061030000round)js" "\0" "Math\0"  "\0"
R"js(061040000trunc)js" "\0" "Math\0"  "\0"
R"js(061050000sqrt)js" "\0" "Math\0"  "\0"
R"js(060060000random)js" "\0" "Math\0"  "\0"
R"js(060000\00max)js" "\0" "Math\0" R"js(function(a,b){return %extreme(arguments,1);})js" "\0"
R"js(060000]00min)js" "\0" "Math\0" R"js(function(a,b){return %extreme(arguments,-1);})js" "\0"
R"js(060000Z00abs)js" "\0" "Math\0" R"js(function(x){return(x=Number(x))<0?-x:x+0;})js" "\0"
R"js(060000^00sign)js" "\0" "Math\0" R"js(function(x){return(x=Number(x))<0?-1:x>0?1:x;})js" "\0"
R"js(060000_00pow)js" "\0" "Math\0" R"js(function(base,exponent){return base**exponent;})js" "\0"
R"js(060000310imul)js" "\0" "Math\0" R"js(function(a,b){return((((a|=0)*((b|=0)>>>16))<<16)+a*(b&0xffff))|0;})js" "\0"
R"js(060000310clz32)js" "\0" "Math\0" R"js(function(x){let zeros=32;for(x>>>=0;x;x>>>=1)zeros--;return zeros;})js" "\0"
R"js(060000\00log2)js" "\0" "Math\0" R"js(function(x){return %logarithm(Number(x),2);})js" "\0"
R"js(060000]00log10)js" "\0" "Math\0" R"js(function(x){return %logarithm(Number(x),10);})js" "\0"
R"js(060000Z00log)js" "\0" "Math\0" R"js(function(x){return %logarithm(Number(x));})js" "\0"
R"js(060000`00exp)js" "\0" "Math\0" R"js(function(x){return %exact_at_zero(Number(x),1);})js" "\0"
R"js(060000`00cos)js" "\0" "Math\0" R"js(function(x){return %exact_at_zero(Number(x),1);})js" "\0"
R"js(060000d00sin)js" "\0" "Math\0" R"js(function(x){return %exact_at_zero((x=Number(x)),x);})js" "\0"
R"js(060000d00tan)js" "\0" "Math\0" R"js(function(x){return %exact_at_zero((x=Number(x)),x);})js" "\0"
R"js(060000d00atan)js" "\0" "Math\0" R"js(function(x){return %exact_at_zero((x=Number(x)),x);})js" "\0"
R"js(160000A00PI)js" "\0" "Math\0" R"js(3.141592653589793)js" "\0"
R"js(160000A00E)js" "\0" "Math\0" R"js(2.718281828459045)js" "\0"
R"js(160000B00LN2)js" "\0" "Math\0" R"js(0.6931471805599453)js" "\0"
R"js(160000A00LN10)js" "\0" "Math\0" R"js(2.302585092994046)js" "\0"
R"js(160000B00LOG2E)js" "\0" "Math\0" R"js(1.4426950408889634)js" "\0"
R"js(160000B00LOG10E)js" "\0" "Math\0" R"js(0.4342944819032518)js" "\0"
R"js(160000B00SQRT2)js" "\0" "Math\0" R"js(1.4142135623730951)js" "\0"
R"js(160000B00SQRT1_2)js" "\0" "Math\0" R"js(0.7071067811865476)js" "\0"
R"js(060000600@@toStringTag)js" "\0" "Math\0" R"js('Math')js" "\0"
R"js(600000N20)js" "\0" "Math\0" R"js(floor ceil round trunc sqrt random max min abs sign pow imul clz32 log2 log10 log exp cos sin tan atan PI E LN2 LN10 LOG2E LOG10E SQRT2 SQRT1_2 @@toStringTag )js" "\0"
R"js(060000?40extreme)js" "\0" "%\0" R"js(function(numbers,sign){let best=numbers.length?Number(numbers[0]):-sign/ 0;for(let i=1;i<numbers.length;i++){const x=Number(numbers[i]);if(sign>0?x>best:x<best)best=x;else if(!%is_unknown(x)&&(x!==x||(x===0&&!%is_unknown(best)&&best===0&&sign/ x>0)))best=x;}return best;})js" "\0"
R"js(060000:10exact_at_zero)js" "\0" "%\0" R"js(function(x,result){return!%is_unknown(x)&&x===0?result:%unknown_number();})js" "\0"
R"js(060000E30logarithm)js" "\0" "%\0" R"js(function(x,base){if(%is_unknown(x))return %unknown_number();if(!(x>0))return x===0?-Infinity:NaN;for(let exponent=0,power=1;power<1e15;exponent++,power*=base)if(power===x)return exponent;return %unknown_number();})js" "\0"};
}
