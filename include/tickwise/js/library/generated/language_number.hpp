#pragma once

// Written by tools/embed/run from js/library/language/number.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_number_natives[] = {library::number_constructor, library::parse_integer, library::parse_float, library::number_digits<append_fixed>, library::number_digits<append_precision>, library::number_digits<append_exponential>};
inline constexpr library_file language_number{14345508, 71, false, language_number_natives, nullptr,
R"js(000k:0];0000000000c90n?0_N0000000000iJ0000E30000RM0000000fY0K70000000000E:0;Q0000000000eF0000000000U?0000P<0==0000000dB0bT0X409D0000000D40000000000Z80000000g30=P0WS0F>0g=0000000000000WH06U0000m>0PT0BR0NU0f50000[P0)js"
R"js(560000600Number)js" "\0" "globalThis\0" R"js(Number)js" "\0"
R"js(600000700)js" "\0" "globalThis\0" R"js(Number )js" "\0"
R"js(061010000())js" "\0" "Number\0"  "\0"
R"js(060000c00isInteger)js" "\0" "Number\0" R"js(function(x){return typeof x==='number'&&x % 1===0;})js" "\0"
R"js(060000610isSafeInteger)js" "\0" "Number\0" R"js(function(x){return typeof x==='number'&&x % 1===0&&x<2**53&&-x<2**53;})js" "\0"
R"js(060000e00isFinite)js" "\0" "Number\0" R"js(function(x){return typeof x==='number'&&isFinite(x);})js" "\0"
R"js(060000b00isNaN)js" "\0" "Number\0" R"js(function(x){return typeof x==='number'&&isNaN(x);})js" "\0"
R"js(060000800parseInt)js" "\0" "Number\0" R"js(parseInt)js" "\0"
R"js(060000:00parseFloat)js" "\0" "Number\0" R"js(parseFloat)js" "\0"
R"js(160000@00MAX_SAFE_INTEGER)js" "\0" "Number\0" R"js(9007199254740991)js" "\0"
R"js(160000A00MIN_SAFE_INTEGER)js" "\0" "Number\0" R"js(-9007199254740991)js" "\0"
R"js(160000B00MAX_VALUE)js" "\0" "Number\0" R"js(2**1023*(2-2**-52))js" "\0"
R"js(160000?00MIN_VALUE)js" "\0" "Number\0" R"js(2**-1022*2**-52)js" "\0"
R"js(160000600EPSILON)js" "\0" "Number\0" R"js(2**-52)js" "\0"
R"js(160000400POSITIVE_INFINITY)js" "\0" "Number\0" R"js(1/ 0)js" "\0"
R"js(160000500NEGATIVE_INFINITY)js" "\0" "Number\0" R"js(-1/ 0)js" "\0"
R"js(160000400NaN)js" "\0" "Number\0" R"js(0/ 0)js" "\0"
R"js(600000T20)js" "\0" "Number\0" R"js(() isInteger isSafeInteger isFinite isNaN parseInt parseFloat MAX_SAFE_INTEGER MIN_SAFE_INTEGER MAX_VALUE MIN_VALUE EPSILON POSITIVE_INFINITY NEGATIVE_INFINITY NaN )js" "\0"
R"js(060000b00valueOf)js" "\0" "Number.prototype\0" R"js(function(){return %this_primitive(this,'number');})js" "\0"
R"js(060000820toString)js" "\0" "Number.prototype\0" R"js(function(radix){const x=%this_primitive(this,'number');return radix===undefined||%is_unknown(x)?`${x}`:%in_radix(x,%to_integer(radix));})js" "\0"
R"js(060000?10toFixed)js" "\0" "Number.prototype\0" R"js(function(digits){return %with_digits(this,digits,0,%fixed,'toFixed() digits');})js" "\0"
R"js(060000[10toPrecision)js" "\0" "Number.prototype\0" R"js(function(digits){return digits===undefined?`${this}`:%with_digits(this,digits,1,%precise,'toPrecision()');})js" "\0"
R"js(060000020toExponential)js" "\0" "Number.prototype\0" R"js(function(digits){return %with_digits(this,digits,0,(x,count)=>%exponential(x,digits===undefined?0:count+1),'toExponential()',);})js" "\0"
R"js(060000S00toLocaleString)js" "\0" "Number.prototype\0" R"js(function(){return %unknown_text();})js" "\0"
R"js(600000210)js" "\0" "Number.prototype\0" R"js(valueOf toString toFixed toPrecision toExponential toLocaleString )js" "\0"
R"js(062020000parseInt)js" "\0" "globalThis\0"  "\0"
R"js(061030000parseFloat)js" "\0" "globalThis\0"  "\0"
R"js(060000\00isNaN)js" "\0" "globalThis\0" R"js(function(x){return!((x=Number(x))>=0||x<0);})js" "\0"
R"js(060000g00isFinite)js" "\0" "globalThis\0" R"js(function(x){return(x=Number(x))>-Infinity&&x<Infinity;})js" "\0"
R"js(600000S00)js" "\0" "globalThis\0" R"js(parseInt parseFloat isNaN isFinite )js" "\0"
R"js(060040000fixed)js" "\0" "%\0"  "\0"
R"js(060050000precise)js" "\0" "%\0"  "\0"
R"js(060060000exponential)js" "\0" "%\0"  "\0"
R"js(060000040with_digits)js" "\0" "%\0" R"js(function(x,count,least,write,name){x=%this_primitive(x,'number');count=%to_integer(count);if(count<least||count>100)throw %engine_error('RangeError',`${name} argument must be between ${least} and 100`);return %is_unknown(x)?%unknown_text():write(x,count);})js" "\0"
R"js(060000R90in_radix)js" "\0" "%\0" R"js(function(x,radix){if(radix<2||radix>36)throw %engine_error('RangeError','toString() radix argument must be between 2 and 36');if(radix===10||!isFinite(x))return`${x}`;if(x<0)return'-'+%in_radix(-x,radix);let fraction=x % 1,whole=x-fraction,out='';const isPowerOfTwo=(radix&(radix-1))===0;if(!isPowerOfTwo&&(fraction||whole>2**53))%refuse(`the rounded digits of ${x} in radix ${radix}`);const digits='0123456789abcdefghijklmnopqrstuvwxyz';do out=digits[whole % radix]+out;while((whole=(whole-(whole % radix))/ radix));if(fraction)out+='.';for(;fraction;fraction %=1)out+=digits[(fraction*=radix)|0];return out;})js" "\0"};
}
