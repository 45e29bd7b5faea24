#pragma once

// Written by tools/embed/run from js/library/language/number.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_number_natives[] = {library::number_constructor, library::parse_integer, library::parse_float, library::number_digits<append_fixed>, library::number_digits<append_precision>, library::number_digits<append_exponential>};
inline constexpr library_file language_number{14345508, 73, false, language_number_natives, nullptr,
"i909Q0?D0R[03?07R0000000000000K:0000Q707S0000000dU0NN0[O0K301;0c;0000000000l50000000000000Of0V<0C=0000000000`80000000000eK0L>0000000000000000000000000000GG0^40[?09I0WQ0jB0>U0m30m=04@0ET0PU0000000000000000<V0000000000J40\
560000600Number\0globalThis\0Number\000\
600000700\0globalThis\0Number \000\
061010000()\0Number\0\000\
060000c00isInteger\0Number\0function(x){return typeof x==='number'&&x % 1===0;}\000\
060000610isSafeInteger\0Number\0function(x){return typeof x==='number'&&x % 1===0&&x<2**53&&-x<2**53;}\000\
060000e00isFinite\0Number\0function(x){return typeof x==='number'&&isFinite(x);}\000\
060000b00isNaN\0Number\0function(x){return typeof x==='number'&&isNaN(x);}\000\
060000800parseInt\0Number\0parseInt\000\
060000:00parseFloat\0Number\0parseFloat\000\
160000@00MAX_SAFE_INTEGER\0Number\0009007199254740991\000\
160000A00MIN_SAFE_INTEGER\0Number\0-9007199254740991\000\
160000B00MAX_VALUE\0Number\0002**1023*(2-2**-52)\000\
160000?00MIN_VALUE\0Number\0002**-1022*2**-52\000\
160000600EPSILON\0Number\0002**-52\000\
160000400POSITIVE_INFINITY\0Number\0001/ 0\000\
160000500NEGATIVE_INFINITY\0Number\0-1/ 0\000\
160000400NaN\0Number\0000/ 0\000\
600000T20\0Number\0() isInteger isSafeInteger isFinite isNaN parseInt parseFloat MAX_SAFE_INTEGER MIN_SAFE_INTEGER MAX_VALUE MIN_VALUE EPSILON POSITIVE_INFINITY NEGATIVE_INFINITY NaN \000\
060000b00valueOf\0Number.prototype\0function(){return %this_primitive(this,'number');}\000\
060000T20toString\0Number.prototype\0function(radix){const x=%this_primitive(this,'number');if(radix===undefined)return`${x}`;return %is_unknown(x)?%random_id(x,radix):%in_radix(x,%to_integer(radix));}\000\
060000?10toFixed\0Number.prototype\0function(digits){return %with_digits(this,digits,0,%fixed,'toFixed() digits');}\000\
060000520toPrecision\0Number.prototype\0function(digits){return digits===undefined?`${%this_primitive(this,'number')}`:%with_digits(this,digits,1,%precise,'toPrecision()');}\000\
060000020toExponential\0Number.prototype\0function(digits){return %with_digits(this,digits,0,(x,count)=>%exponential(x,digits===undefined?0:count+1),'toExponential()',);}\000\
060000S00toLocaleString\0Number.prototype\0function(){return %unknown_text();}\000\
600000210\0Number.prototype\0valueOf toString toFixed toPrecision toExponential toLocaleString \000\
062020000parseInt\0globalThis\0\000\
061030000parseFloat\0globalThis\0\000\
060000U00isNaN\0globalThis\0function(x){return!((x=+x)>=0||x<0);}\000\
060000`00isFinite\0globalThis\0function(x){return(x=+x)>-Infinity&&x<Infinity;}\000\
600000S00\0globalThis\0parseInt parseFloat isNaN isFinite \000\
060040000fixed\0%\0\000\
060050000precise\0%\0\000\
060060000exponential\0%\0\000\
060000n40with_digits\0%\0function(x,count,least,write,name){x=%this_primitive(x,'number');count=%to_integer(count);if(write!==%fixed&&!%is_unknown(x)&&!isFinite(x))return`${x}`;if(count<least||count>100)throw %engine_error('RangeError',`${name} argument must be between ${least} and 100`);return %is_unknown(x)?%unknown_text():write(x,count);}\000\
060000X:0in_radix\0%\0function(x,radix){if(radix<2||radix>36)throw %engine_error('RangeError','toString() radix argument must be between 2 and 36');if(radix===10||!isFinite(x))return`${x}`;if(x<0)return'-'+%in_radix(-x,radix);let fraction=x % 1,whole=x-fraction,out='';const isPowerOfTwo=(radix&(radix-1))===0;if(!isPowerOfTwo&&(whole>2**53||(fraction&&!%v8)))%refuse(`the rounded digits of ${x} in radix ${radix}`);if(!isPowerOfTwo&&fraction)return %shortest_in_radix(x,radix);const digits='0123456789abcdefghijklmnopqrstuvwxyz';do out=digits[whole % radix]+out;while((whole=(whole-(whole % radix))/ radix));if(fraction)out+='.';for(;fraction;fraction %=1)out+=digits[(fraction*=radix)|0];return out;}\000\
060000680shortest_in_radix\0%\0function(x,radix){let fraction=x % 1,whole=x-fraction,margin=Number.MIN_VALUE,out='';while(margin*2**54<=x)margin*=2;const digits=[];while(fraction>=margin){fraction*=radix;margin*=radix;const digit=fraction|0;%push(digits,digit);fraction-=digit;if((fraction>0.5||(fraction===0.5&&digit % 2))&&fraction+margin>1){while(digits.length&&++digits[digits.length-1]===radix)digits.length--;if(!digits.length)whole++;break;}}for(const digit of digits)out+=%in_radix(digit,radix);return %in_radix(whole,radix)+(out&&'.'+out);}\000\
"};
}
