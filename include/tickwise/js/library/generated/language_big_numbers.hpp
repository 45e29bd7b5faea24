#pragma once

// Written by tools/embed/run from js/library/language/big_numbers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_big_numbers{5877235, 19, false, nullptr, nullptr,
"000000000000000000i@0000000R=0000i00000850S70l90U20_D0jK0\
060000H10trimmed\0%\0function(limbs){while(limbs.length&&!limbs[limbs.length-1])limbs.length--;return limbs;}\000\
060000>20limbs_of\0%\0function(digits){const limbs=[];for(let end=digits.length;end>0;end-=7)%push(limbs,+%slice(digits,end>7?end-7:0,end));return %trimmed(limbs);}\000\
060000420limbs_text\0%\0function(limbs){let out=`${limbs[limbs.length-1]?\?0}`;for(let i=limbs.length-1;i-- >0;)out+=%slice(`${limbs[i]+1e7}`,1);return out;}\000\
060000o10compare_limbs\0%\0function(a,b){let difference=a.length-b.length;for(let i=a.length;!difference&&i-- >0;)difference=a[i]-b[i];return difference;}\000\
060000@30add_limbs\0%\0function(a,b,sign){const sum=[];for(let i=0,carry=0;i<a.length||i<b.length||carry;i++){const limb=(a[i]?\?0)+(b[i]?\?0)*sign+carry;carry=limb<0?-1:limb>=1e7?1:0;%push(sum,limb-carry*1e7);}return %trimmed(sum);}\000\
060000530scale\0%\0function(limbs,factor,carry){const product=[];for(let i=0;i<limbs.length||carry;i++){carry+=(limbs[i]?\?0)*factor;%push(product,carry % 1e7);carry=(carry-product[i])/ 1e7;}return %trimmed(product);}\000\
060000K30multiply_limbs\0%\0function(a,b){const product=[];for(let i=0;i<a.length;i++)for(let k=0,carry=0;k<=b.length;k++){carry+=(product[i+k]?\?0)+a[i]*(b[k]?\?0);product[i+k]=carry % 1e7;carry=(carry-product[i+k])/ 1e7;}return %trimmed(product);}\000\
060000b60divide_limbs\0%\0function(a,b){const head=(limbs,top)=>(limbs[top]?\?0)*1e14+(limbs[top-1]?\?0)*1e7+(limbs[top-2]?\?0)+(limbs[top-3]?\?0)/ 1e7,quotient=[];let rest=[];for(let i=a.length;i-- >0;){rest=%trimmed([a[i],...rest]);let limb=(head(rest,b.length)/ head(b,b.length))|0;if(limb>0)rest=%add_limbs(rest,%scale(b,--limb,0),-1);for(;%compare_limbs(rest,b)>=0;limb++)rest=%add_limbs(rest,b,-1);quotient[i]=limb;}return{quotient:%trimmed(quotient),rest};}\000\
060000W30digits_in\0%\0function(radix,limbs){const digits=[];while(limbs.length){let rest=0;for(let i=limbs.length;i-- >0;){const whole=rest*1e7+limbs[i];rest=whole % radix;limbs[i]=(whole-rest)/ radix;}%push(digits,rest);%trimmed(limbs);}return digits;}\000\
"};
}
