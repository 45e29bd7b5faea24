#pragma once

// Written by tools/embed/run from js/library/language/math.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_math_natives[] = {library::math_rounding<number::floor>, library::math_rounding<number::ceiling>, library::math_rounding<number::round>, library::math_rounding<number::truncate>, library::math_square_root, math_random, library::math_extreme<1>, library::math_extreme<-1>};
inline constexpr library_file language_math{6658993, 73, false, language_math_natives, nullptr,
"kK0kA0X801;0VE0000000kB0000000000;F0000000bF0000000000g60000000000000]70Z90o?0k@0000OD0JG0000000000A60000=I0000000000000000000000000dQ0W50K30Y40000=>0@P00000000001E0lC0000B50ZH0T60000000000k50D40I<01H0000i30B=03?0m40000\
560000400Math\0globalThis\0Math\000\
600000500\0globalThis\0Math \000\
061010000floor\0Math\0\000\
061020000ceil\0Math\0\000\
061030000round\0Math\0\000\
061040000trunc\0Math\0\000\
061050000sqrt\0Math\0\000\
060060000random\0Math\0\000\
062070000max\0Math\0\000\
062080000min\0Math\0\000\
060000S00abs\0Math\0function(x){return(x=+x)<0?-x:x+0;}\000\
060000W00sign\0Math\0function(x){return(x=+x)<0?-1:x>0?1:x;}\000\
060000_00pow\0Math\0function(base,exponent){return base**exponent;}\000\
060000310imul\0Math\0function(a,b){return((((a|=0)*((b|=0)>>>16))<<16)+a*(b&0xffff))|0;}\000\
060000310clz32\0Math\0function(x){let zeros=32;for(x>>>=0;x;x>>>=1)zeros--;return zeros;}\000\
060000U00log2\0Math\0function(x){return %logarithm(+x,2);}\000\
060000V00log10\0Math\0function(x){return %logarithm(+x,10);}\000\
060000S00log\0Math\0function(x){return %logarithm(+x);}\000\
060000Y00exp\0Math\0function(x){return %exact_at_zero(+x,1);}\000\
060000Y00cos\0Math\0function(x){return %exact_at_zero(+x,1);}\000\
060000]00sin\0Math\0function(x){return %exact_at_zero((x=+x),x);}\000\
060000]00tan\0Math\0function(x){return %exact_at_zero((x=+x),x);}\000\
060000]00atan\0Math\0function(x){return %exact_at_zero((x=+x),x);}\000\
160000A00PI\0Math\0003.141592653589793\000\
160000A00E\0Math\0002.718281828459045\000\
160000B00LN2\0Math\0000.6931471805599453\000\
160000A00LN10\0Math\0002.302585092994046\000\
160000B00LOG2E\0Math\0001.4426950408889634\000\
160000B00LOG10E\0Math\0000.4342944819032518\000\
160000B00SQRT2\0Math\0001.4142135623730951\000\
160000B00SQRT1_2\0Math\0000.7071067811865476\000\
060000600@@toStringTag\0Math\0'Math'\000\
600000N20\0Math\0floor ceil round trunc sqrt random max min abs sign pow imul clz32 log2 log10 log exp cos sin tan atan PI E LN2 LN10 LOG2E LOG10E SQRT2 SQRT1_2 @@toStringTag \000\
060000140extreme\0%\0function(numbers,sign){let best=numbers.length?+numbers[0]:-sign/ 0;for(let i=1;i<numbers.length;i++){const x=+numbers[i];if(sign>0?x>best:x<best)best=x;else if(!%is_unknown(x)&&(x!==x||(x===0&&!%is_unknown(best)&&best===0&&sign/ x>0)))best=x;}return best;}\000\
060000:10exact_at_zero\0%\0function(x,result){return!%is_unknown(x)&&x===0?result:%unknown_number();}\000\
060000E30logarithm\0%\0function(x,base){if(%is_unknown(x))return %unknown_number();if(!(x>0))return x===0?-Infinity:NaN;for(let exponent=0,power=1;power<1e15;exponent++,power*=base)if(power===x)return exponent;return %unknown_number();}\000\
"};
}
