#pragma once

// Written by tools/embed/run from js/library/language/typed_array_classes.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_typed_array_classes{1961559, 195, false, nullptr, nullptr,
"000000000000000\\I1000A91000]>0`Z0bg0000:U0000000TP1J81DN07?1dE1n?1000K?0000jG0000000000U;1000000000000000T213\\0o=05i0000000000000BB1000000000000HT0000000000V71YM0C>16c0801h41l<10E1@G0000000000000000000000000YC1000H[0bU0C=0Jh0ok0000000000000000\\d0^11?61000000000000000000?<1000000An0000000000000TW0m^0nJ1m;0000000eN0lB1000000000000000JH0hQ1000[A0000ic0k01R519@0Vo0?a0T\\0Vi0[F1000XL1000PM1000i@0IP0000[V0000000000lI0TS11I1000000000000000000000Tb08^0:k0hO1000000000jn0000000000000000>Q0cK1K:0000000`J0WO0a90JJ1000000000JD0;I0990^R1CQ1000000000000000YS0PX0F]0C;0Y<01M0ha0Re0Hj0b61O=1<D1YF0\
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
060000h10()\0Int8Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Int',1,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Int8Array\0001\000\
600000E00\0Int8Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Int8Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Int8Array.prototype\0001\000\
600000B00\0Int8Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Int8Array.prototype\0TypedArray.prototype\000\
060000i10()\0Uint8Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Uint',1,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint8Array\0001\000\
600000E00\0Uint8Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint8Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint8Array.prototype\0001\000\
600000B00\0Uint8Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint8Array.prototype\0TypedArray.prototype\000\
060000l10()\0Uint8ClampedArray\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Clamped',1,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint8ClampedArray\0001\000\
600000E00\0Uint8ClampedArray\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint8ClampedArray\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint8ClampedArray.prototype\0001\000\
600000B00\0Uint8ClampedArray.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint8ClampedArray.prototype\0TypedArray.prototype\000\
060000h10()\0Int16Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Int',2,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Int16Array\0002\000\
600000E00\0Int16Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Int16Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Int16Array.prototype\0002\000\
600000B00\0Int16Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Int16Array.prototype\0TypedArray.prototype\000\
060000i10()\0Uint16Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Uint',2,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint16Array\0002\000\
600000E00\0Uint16Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint16Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint16Array.prototype\0002\000\
600000B00\0Uint16Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint16Array.prototype\0TypedArray.prototype\000\
060000h10()\0Int32Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Int',4,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Int32Array\0004\000\
600000E00\0Int32Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Int32Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Int32Array.prototype\0004\000\
600000B00\0Int32Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Int32Array.prototype\0TypedArray.prototype\000\
060000i10()\0Uint32Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Uint',4,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Uint32Array\0004\000\
600000E00\0Uint32Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Uint32Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Uint32Array.prototype\0004\000\
600000B00\0Uint32Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Uint32Array.prototype\0TypedArray.prototype\000\
060000j10()\0Float16Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Float',2,source,offset,length);}\000\
140000100BYTES_PER_ELEMENT\0Float16Array\0002\000\
600000E00\0Float16Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Float16Array\0TypedArray\000\
140000100BYTES_PER_ELEMENT\0Float16Array.prototype\0002\000\
600000B00\0Float16Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Float16Array.prototype\0TypedArray.prototype\000\
060000j10()\0Float32Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Float',4,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Float32Array\0004\000\
600000E00\0Float32Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Float32Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Float32Array.prototype\0004\000\
600000B00\0Float32Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Float32Array.prototype\0TypedArray.prototype\000\
060000j10()\0Float64Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'Float',8,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0Float64Array\0008\000\
600000E00\0Float64Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0Float64Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0Float64Array.prototype\0008\000\
600000B00\0Float64Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0Float64Array.prototype\0TypedArray.prototype\000\
060000k10()\0BigInt64Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'BigInt',8,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0BigInt64Array\0008\000\
600000E00\0BigInt64Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0BigInt64Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0BigInt64Array.prototype\0008\000\
600000B00\0BigInt64Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0BigInt64Array.prototype\0TypedArray.prototype\000\
060000l10()\0BigUint64Array\0function(source,offset,length){'makes its own object';return %new_typed_array(new.target,'BigUint',8,source,offset,length);}\000\
160000100BYTES_PER_ELEMENT\0BigUint64Array\0008\000\
600000E00\0BigUint64Array\0() BYTES_PER_ELEMENT \000\
500000:00^\0BigUint64Array\0TypedArray\000\
160000100BYTES_PER_ELEMENT\0BigUint64Array.prototype\0008\000\
600000B00\0BigUint64Array.prototype\0BYTES_PER_ELEMENT \000\
500000D00^\0BigUint64Array.prototype\0TypedArray.prototype\000\
"};
}
