#pragma once

// Written by tools/embed/run from js/library/language/bigint.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_bigint_natives[] = {intrinsics::bigint_of};
inline constexpr library_file language_bigint{8060446, 49, false, language_bigint_natives, nullptr,
"000C20B30I>07C0TE0WZ0o^0Be0000000000000ZS0000e200009M04=01G0\\V0000000000:90M>1000000000000000000000000P<0000^F0Z[0;]0000000000f:0T61000N;1000000cD0\
560000600BigInt\0globalThis\0BigInt\000\
600000700\0globalThis\0BigInt \000\
060000T50()\0BigInt\0function(value){if(new.target)throw %engine_error('TypeError','BigInt is not a constructor');value=%to_primitive(value,'number');if(typeof value!=='number')return %to_bigint(value);if(%to_number(value)% 1===0)return %exact_bigint(value);throw %engine_error('RangeError',`The number ${value} cannot be converted to a BigInt because it is not an integer`,);}\000\
060000C10asUintN\0BigInt\0function(bits,value){return %wrap_bigint(%to_index(bits),%to_bigint(value),false);}\000\
060000B10asIntN\0BigInt\0function(bits,value){return %wrap_bigint(%to_index(bits),%to_bigint(value),true);}\000\
600000B00\0BigInt\0() asUintN asIntN \000\
060000b00valueOf\0BigInt.prototype\0function(){return %this_primitive(this,'bigint');}\000\
060000:40toString\0BigInt.prototype\0function(radix=10){const value=%this_primitive(this,'bigint');%in_radix(0,(radix=%to_integer(radix)));if(radix===10)return`${value}`;let out='';for(const digit of %digits_in(radix,%magnitude(value)))out=%in_radix(digit,radix)+out;return(value<0n?'-':'')+(out||'0');}\000\
060000210toLocaleString\0BigInt.prototype\0function(){%this_primitive(this,'bigint');return %unknown_text();}\000\
060000800@@toStringTag\0BigInt.prototype\0'BigInt'\000\
600000^00\0BigInt.prototype\0valueOf toString toLocaleString @@toStringTag \000\
060010000bigint\0%\0\000\
060000b50to_bigint\0%\0function(value){value=%known(%to_primitive(value,'number'));if(typeof value==='bigint')return value;if(typeof value==='boolean')return value?1n:0n;const parsed=typeof value==='string'?%parse_bigint(value):undefined;if(parsed!==undefined)return parsed;throw %engine_error(typeof value==='string'?'SyntaxError':'TypeError',`Cannot convert ${%brief(value)} to a BigInt`,);}\000\
060000860parse_bigint\0%\0function(text){text=text.trim();const marked=text[0]==='0'?%find('bBoOxX',text[1]?\?'.',0):-1,radix=marked<0?10:[2,8,16][marked>>1],start=marked>=0?2:text[0]==='-'||text[0]==='+'?1:0;let limbs=[];for(let i=start;i<text.length;i++){const digit=parseInt(text[i],radix);if(digit!==digit)return;limbs=%scale(limbs,radix,digit);}if(start===0||start<text.length)return %signed(text[0]==='-',limbs);}\000\
060000Y20exact_bigint\0%\0function(whole){let doublings=0;for(;whole>2**53||whole<-(2**53);whole/=2)doublings++;return doublings?%bigint(`${whole}`)<<%bigint(`${doublings}`):%bigint(`${whole}`);}\000\
060000S30wrap_bigint\0%\0function(bits,value,isSigned){if(bits>4*`${value}`.length&&(isSigned||value>=0n))return value;const modulus=1n<<%exact_bigint(bits),rest=((value % modulus)+modulus)% modulus;return isSigned&&rest*2n>=modulus?rest-modulus:rest;}\000\
060000[00is_negative\0%\0function(value){return`${value}`[0]==='-';}\000\
060000;10magnitude\0%\0function(value){return %limbs_of(%slice(`${value}`,+%is_negative(value)));}\000\
060000Q10signed\0%\0function(isNegative,limbs){return %bigint((isNegative&&limbs.length?'-':'')+%limbs_text(limbs));}\000\
060000i50compare_mixed\0%\0function(a,b){if(typeof a!=='bigint')return-%compare_mixed(b,a);if(typeof b==='string')b=%parse_bigint(b)?\?NaN;if(typeof b==='bigint'){if(%is_negative(a)!==%is_negative(b))return %is_negative(a)?-1:1;return %compare_limbs(%magnitude(a),%magnitude(b))*(%is_negative(a)?-1:1);}if(!isFinite((b=%to_number(b))))return-b;return %compare_mixed(a,%exact_bigint(b-(b % 1)))||-(b % 1);}\000\
060000e@0bigint_operation\0%\0function(sign,a,b){if(sign==='<')return %compare_mixed(a,b)<0;if(sign==='<=')return %compare_mixed(a,b)<=0;if(sign==='==')return %compare_mixed(a,b)===0;if(typeof a!==typeof b)throw %engine_error('TypeError','Cannot mix BigInt and other types, use explicit conversions');if(sign==='>>>')throw %engine_error('TypeError','BigInts have no unsigned right shift, use >> instead');if(sign==='<<'||sign==='>>')return %shift(a,sign==='<<'?b:-b);if(sign==='**')return %raise(a,b);if(sign==='&'||sign==='|'||sign==='^')return %combine_bits(sign,a,b);const x=%magnitude(a),y=%magnitude(b),isNegative=%is_negative(a),differ=isNegative!==%is_negative(b);if(sign==='*')return %signed(differ,%multiply_limbs(x,y));if(sign==='/'||sign==='%'){if(b===0n)throw %engine_error('RangeError','Division by zero');const{quotient,rest}=%divide_limbs(x,y);return sign==='/'?%signed(differ,quotient):%signed(isNegative,rest);}if(differ===(sign==='-'))return %signed(isNegative,%add_limbs(x,y,1));return %compare_limbs(x,y)<0?%signed(!isNegative,%add_limbs(y,x,-1)):%signed(isNegative,%add_limbs(x,y,-1));}\000\
060000X40raise\0%\0function(base,exponent){if(exponent<0n)throw %engine_error('RangeError',%unknown_text());if(exponent>100000n&&(base>1n||base<-1n))%refuse('a BigInt this large');let power=1n;const bits=%digits_in(2,%magnitude(exponent));for(let i=bits.length;i-- >0;)power*=bits[i]?power*base:power;return power;}\000\
060000]20shift\0%\0function(value,left){if(left>=0n)return value&&value*2n**left;if(-left>4*`${value}`.length)return value<0n?-1n:0n;return value<0n?(value+1n)/ 2n**-left-1n:value/ 2n**-left;}\000\
060000Y60combine_bits\0%\0function(sign,a,b){const word=2**24,apply=(p,q)=>(sign==='&'?p&q:sign==='|'?p|q:p^q),wordsOf=(value)=>%digits_in(word,%magnitude(value<0n?-1n-value:value));const x=wordsOf(a),y=wordsOf(b),xFill=-(a<0n),yFill=-(b<0n),fill=apply(xFill,yFill);let limbs=[];for(let i=x.length>y.length?x.length:y.length;i-- >0;)limbs=%scale(limbs,word,apply(x[i]^xFill,y[i]^yFill)^fill);return fill?-1n-%signed(false,limbs):%signed(false,limbs);}\000\
"};
}
