#pragma once

// Written by tools/embed/run from js/library/language/typed_array_classes.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_typed_array_classes{1961559, 195, false, nullptr, nullptr,
"0000000000000005F1000Y61000]>0LY0de0000;T0000000XL1b51ZM0:<1RB11=1000K?0000UG0000000000X81000000000000000A01_Z0o=07g00000000000000?1000000000000IS0000000000n41oL0F;1Ma0em0@21o91^A1kF0000000000000000000000000G@10004Z0cT0C=0Lf01j00000000000000003c0Ko0W31000000000000000000B91000000nk0000000000000UV0Y]0GG1m;0000000;N0Z?10000000000000005H0lM1000[A0000@b0Xn0j219@0Cm0V_0@[0Xg0IC10001I1000iI1000i@0_O0000\\U0000000000WI0XO1JE1000000000000000000000k`0d\\0<i0lK1000000000Wl0000000000000000TP0<H1K:0000000KJ0mN0a90cF1000000000JD0fH0990bN1GM1000000000000000ZR0QW02\\0C;0Y<0GL0?`0ic0Jh0:41R:1j@1DF0\
560000900Int8Array\0globalThis\0Int8Array\000\
560000:00Uint8Array\0globalThis\0Uint8Array\000\
560000A00Uint8ClampedArray\0globalThis\0Uint8ClampedArray\000\
560000:00Int16Array\0globalThis\0Int16Array\000\
560000;00Uint16Array\0globalThis\0Uint16Array\000\
560000:00Int32Array\0globalThis\0Int32Array\000\
560000;00Uint32Array\0globalThis\0Uint32Array\000\
540000<00Float16Array\0globalThis\0Float16Array\000\
560000<00Float32Array\0globalThis\0Float32Array\000\
560000<00Float64Array\0globalThis\0Float64Array\000\
560000=00BigInt64Array\0globalThis\0BigInt64Array\000\
560000>00BigUint64Array\0globalThis\0BigUint64Array\000\
600000I20\0globalThis\0Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array \000\
060000S10()\0Int8Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Int',1,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Int8Array\0001\000\
600000E00\0Int8Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Int8Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Int8Array.prototype\0001\000\
600000B00\0Int8Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Int8Array.prototype\0TypedArray.prototype\000\
060000T10()\0Uint8Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Uint',1,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint8Array\0001\000\
600000E00\0Uint8Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint8Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint8Array.prototype\0001\000\
600000B00\0Uint8Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint8Array.prototype\0TypedArray.prototype\000\
060000W10()\0Uint8ClampedArray\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Clamped',1,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint8ClampedArray\0001\000\
600000E00\0Uint8ClampedArray\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint8ClampedArray\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint8ClampedArray.prototype\0001\000\
600000B00\0Uint8ClampedArray.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint8ClampedArray.prototype\0TypedArray.prototype\000\
060000S10()\0Int16Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Int',2,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Int16Array\0002\000\
600000E00\0Int16Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Int16Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Int16Array.prototype\0002\000\
600000B00\0Int16Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Int16Array.prototype\0TypedArray.prototype\000\
060000T10()\0Uint16Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Uint',2,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint16Array\0002\000\
600000E00\0Uint16Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint16Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint16Array.prototype\0002\000\
600000B00\0Uint16Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint16Array.prototype\0TypedArray.prototype\000\
060000S10()\0Int32Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Int',4,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Int32Array\0004\000\
600000E00\0Int32Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Int32Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Int32Array.prototype\0004\000\
600000B00\0Int32Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Int32Array.prototype\0TypedArray.prototype\000\
060000T10()\0Uint32Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Uint',4,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint32Array\0004\000\
600000E00\0Uint32Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint32Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint32Array.prototype\0004\000\
600000B00\0Uint32Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint32Array.prototype\0TypedArray.prototype\000\
060000U10()\0Float16Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Float',2,source,offset,length);}\000\
140000100BYTES_PER_ELEMENT\0Float16Array\0002\000\
600000E00\0Float16Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Float16Array\0TypedArray\000\
140000100BYTES_PER_ELEMENT\0Float16Array.prototype\0002\000\
600000B00\0Float16Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Float16Array.prototype\0TypedArray.prototype\000\
060000U10()\0Float32Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Float',4,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Float32Array\0004\000\
600000E00\0Float32Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Float32Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Float32Array.prototype\0004\000\
600000B00\0Float32Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Float32Array.prototype\0TypedArray.prototype\000\
060000U10()\0Float64Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'Float',8,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Float64Array\0008\000\
600000E00\0Float64Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Float64Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Float64Array.prototype\0008\000\
600000B00\0Float64Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Float64Array.prototype\0TypedArray.prototype\000\
060000V10()\0BigInt64Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'BigInt',8,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0BigInt64Array\0008\000\
600000E00\0BigInt64Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0BigInt64Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0BigInt64Array.prototype\0008\000\
600000B00\0BigInt64Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0BigInt64Array.prototype\0TypedArray.prototype\000\
060000W10()\0BigUint64Array\0function(source,offset,length){%set_up_typed_array(new.target&&this,'BigUint',8,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0BigUint64Array\0008\000\
600000E00\0BigUint64Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0BigUint64Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0BigUint64Array.prototype\0008\000\
600000B00\0BigUint64Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0BigUint64Array.prototype\0TypedArray.prototype\000\
"};
}
