#pragma once

// Written by tools/embed/run from js/library/language/math.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_math_natives[] = {library::math_rounding<number::floor>, library::math_rounding<number::ceiling>, library::math_rounding<number::round>, library::math_rounding<number::truncate>, library::math_square_root, math_random, library::math_extreme<1>, library::math_extreme<-1>};
inline constexpr library_file language_math{6658993, 105, false, language_math_natives, nullptr,
"000000=;0T<0000000a70l^0I50000000000000:F00002j0480@o0000000000000b60000S\\0000G80e>0SL0]M0D^00007700S0960S_0000d50V@0000000000000000000000_`00008:00000001\\0<`0000XA0000000000K700000000000000006G0000000000IH0l=0PJ0eN0TY08]0M60Om0000000000PZ0N[0YU0]]0ed0000LI0\\Q0WB0000000000k40YC0000SK0GP0000[D0000000000=90`?0000000\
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
060000b00pow\0Math\0function(base,exponent){return(+base)**+exponent;}\000\
060000310imul\0Math\0function(a,b){return((((a|=0)*((b|=0)>>>16))<<16)+a*(b&0xffff))|0;}\000\
060000310clz32\0Math\0function(x){let zeros=32;for(x>>>=0;x;x>>>=1)zeros--;return zeros;}\000\
060000U00log2\0Math\0function(x){return %logarithm(+x,2);}\000\
060000V00log10\0Math\0function(x){return %logarithm(+x,10);}\000\
060000S00log\0Math\0function(x){return %logarithm(+x);}\000\
060000_00exp\0Math\0function(x){return %at_edges(+x,0,1,Infinity);}\000\
060000\\00cos\0Math\0function(x){return %at_edges(+x,NaN,1,NaN);}\000\
060000_00sin\0Math\0function(x){return %at_edges(+x,NaN,null,NaN);}\000\
060000_00tan\0Math\0function(x){return %at_edges(+x,NaN,null,NaN);}\000\
060000;10atan\0Math\0function(x){return %at_edges(+x,%unknown_number(),null,%unknown_number());}\000\
060000X00asin\0Math\0function(x){return %odd_function(+x,1);}\000\
060000n00atanh\0Math\0function(x){return(x=+x)===1||x===-1?x/ 0:%odd_function(x,1);}\000\
060000_00sinh\0Math\0function(x){return %odd_function(+x,Infinity);}\000\
060000_00asinh\0Math\0function(x){return %odd_function(+x,Infinity);}\000\
060000_00cbrt\0Math\0function(x){return %odd_function(+x,Infinity);}\000\
060000\\00tanh\0Math\0function(x){return %at_edges(+x,-1,null,1);}\000\
060000f00cosh\0Math\0function(x){return %at_edges(+x,Infinity,1,Infinity);}\000\
060000c00expm1\0Math\0function(x){return %at_edges(+x,-1,null,Infinity);}\000\
060000=10log1p\0Math\0function(x){return(x=+x)<=-1?%logarithm(x+1):%at_edges(x,NaN,null,Infinity);}\000\
060000110acos\0Math\0function(x){return(x=+x)===1?0:x>=-1&&x<1?%unknown_number():NaN;}\000\
060000o00acosh\0Math\0function(x){return(x=+x)>=1?%at_edges(x-1,NaN,0,Infinity):NaN;}\000\
060000D20atan2\0Math\0function(y,x){((y=+y),(x=+x));if(x!==x||y!==y)return NaN;return 1/ x>=0&&x!==-Infinity&&(y===0||(x===Infinity&&isFinite(y)))?y*0:%unknown_number();}\000\
060000V30hypot\0Math\0function(x,y){let squares=0,isInfinite=false;for(let i=0;i<arguments.length;i++){if(Math.abs((x=+arguments[i]))===Infinity)isInfinite=true;squares+=x*x||Math.abs(x);}return isInfinite?Infinity:squares>0?%unknown_number():squares;}\000\
060000V00fround\0Math\0function(x){return %round_float(x,4);}\000\
040000V00f16round\0Math\0function(x){return %round_float(x,2);}\000\
160000A00PI\0Math\0003.141592653589793\000\
160000A00E\0Math\0002.718281828459045\000\
160000B00LN2\0Math\0000.6931471805599453\000\
160000A00LN10\0Math\0002.302585092994046\000\
160000B00LOG2E\0Math\0001.4426950408889634\000\
160000B00LOG10E\0Math\0000.4342944819032518\000\
160000B00SQRT2\0Math\0001.4142135623730951\000\
160000B00SQRT1_2\0Math\0000.7071067811865476\000\
060000600@@toStringTag\0Math\0'Math'\000\
600000f30\0Math\0floor ceil round trunc sqrt random max min abs sign pow imul clz32 log2 log10 log exp cos sin tan atan asin atanh sinh asinh cbrt tanh cosh expm1 log1p acos acosh atan2 hypot fround f16round PI E LN2 LN10 LOG2E LOG10E SQRT2 SQRT1_2 @@toStringTag \000\
060000i40extreme\0%\0function(numbers,sign){for(let i=0;i<numbers.length;i++)numbers[i]=+numbers[i];let best=numbers.length?+numbers[0]:-sign/ 0;for(let i=1;i<numbers.length;i++){const x=+numbers[i];if(sign>0?x>best:x<best)best=x;else if(!%is_unknown(x)&&(x!==x||(x===0&&!%is_unknown(best)&&best===0&&sign/ x>0)))best=x;}return best;}\000\
060000830at_edges\0%\0function(x,atLowest,atZero,atHighest){if(%is_unknown(x))return %unknown_number();if(x===0)return atZero===null?x:atZero;return x===Infinity?atHighest:x===-Infinity?atLowest:x===x?%unknown_number():x;}\000\
060000H10odd_function\0%\0function(x,bound){return!%is_unknown(x)&&(x>bound||x<-bound)?NaN:%at_edges(x,x,null,x);}\000\
060000^30logarithm\0%\0function(x,base){if(%is_unknown(x))return %unknown_number();if(x===Infinity)return x;if(!(x>0))return x===0?-Infinity:NaN;for(let exponent=0,power=1;power<1e15;exponent++,power*=base)if(power===x)return exponent;return %unknown_number();}\000\
"};
}
