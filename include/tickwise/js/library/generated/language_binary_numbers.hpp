#pragma once

// Written by tools/embed/run from js/library/language/binary_numbers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_binary_numbers{11001711, 23, false, nullptr, nullptr,
"000000000f=00000701M0>[00000002G05100000000000005;0000:U0:90D30d40000\
060000g10number_type\0%\0function(form,size){const name=form==='Clamped'?'Uint8Clamped':form+size*8;return{name,size,form,isBig:form[0]==='B'};}\000\
060000<10to_item\0%\0function(type,value){return type.isBig?%to_bigint(value):%to_number(value);}\000\
060000b10round_to_even\0%\0function(x){const fraction=x % 1,whole=x-fraction;return fraction>0.5||(fraction===0.5&&whole % 2)?whole+1:whole;}\000\
060000b10store_whole\0%\0function(bytes,at,count,whole){for(let i=0;i<count;i++)whole=(whole-(bytes[at+i]=whole % 256))/ 256;return whole;}\000\
060000T10load_whole\0%\0function(bytes,at,count){let whole=0;while(count-- >0)whole=whole*256+bytes[at+count];return whole;}\000\
060000H20float_format\0%\0function(size){const digits=size===8?52:size===4?23:10,bias=2**(size*8-digits-2)-1;return{one:2**digits,bias,top:2*bias+1,unit:2**(digits-(size-2)*8)};}\000\
060000d80store_float\0%\0function(bytes,at,size,x){const{one,bias,top,unit}=%float_format(size),isNegative=x<0||1/ x<0,magnitude=isNegative?-x:x;let exponent=1;for(let step=bias+1;step>=1;step/=2)if(exponent+step<=top&&magnitude>=2**(exponent+step-bias))exponent+=step;let fraction=exponent===top?one:%round_to_even((magnitude/ 2**(exponent-bias))*one);if(fraction===2*one)((fraction=one),exponent++);if(x!==x)((fraction=one*1.5),(exponent=top));const high=%store_whole(bytes,at,size-2,fraction % one);%store_whole(bytes,at+size-2,2,isNegative*0x8000+(fraction<one?0:exponent)*unit+high);}\000\
060000X50load_float\0%\0function(bytes,at,size){const{one,bias,top,unit}=%float_format(size),high=%load_whole(bytes,at+size-2,2),exponent=((high&0x7fff)/ unit)|0,fraction=((high % unit)*256**(size-2)+%load_whole(bytes,at,size-2))/ one;const magnitude=exponent===top?fraction?NaN:Infinity:(exponent?1+fraction:fraction)*2**((exponent||1)-bias);return high&0x8000?-magnitude:magnitude;}\000\
060000b70store_item\0%\0function(bytes,at,{form,size,isBig},value){if(form==='Float'&&value!==value)%assume('nothing depends on the bits of a NaN');if(form==='Float')%store_float(bytes,at,size,value);else if(form==='Clamped')bytes[at]=value>255?255:value>0?%round_to_even(value):0;else if(size===1)bytes[at]=value&255;else if(!isBig)%store_whole(bytes,at,size,value>>>0);else{value=%wrap_bigint(64,value,false);%store_whole(bytes,at,4,Number(value % 0x100000000n));%store_whole(bytes,at+4,4,Number(value/ 0x100000000n));}}\000\
060000^50load_item\0%\0function(bytes,at,{form,size,isBig}){if(form==='Float')return %load_float(bytes,at,size);if(isBig){const high=%load_whole(bytes,at+4,4);return(%exact_bigint(form==='BigInt'?high|0:high)*0x100000000n+%exact_bigint(%load_whole(bytes,at,4)));}const whole=size===1?bytes[at]:%load_whole(bytes,at,size),unused=32-size*8;return form==='Int'?(whole<<unused)>>unused:whole;}\000\
060000?20round_float\0%\0function(x,size){if(%is_unknown((x=+x)))return %unknown_number();const bytes=[];%store_float(bytes,0,size,x);return %load_float(bytes,0,size);}\000\
"};
}
