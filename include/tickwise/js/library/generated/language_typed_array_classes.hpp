#pragma once

// Written by tools/embed/run from js/library/language/typed_array_classes.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_typed_array_classes{1961559, 195, false, nullptr, nullptr,
"000000000000000000000000000WO0R51JJ1000000000000000000000000lI0000YS0990lB1000000000YF0000o=0IP0V71C>1n?10E1?a0nJ10001M0000000000Tb0000A91CQ1000T\\0Vi00000000000000008^0:k0000l<1;I0000000An0`Z0bg0\\d0^11000HT0000bU0hQ1000000@G0000000>Q0000a90000cK1ha0JD0TP1YM0000000000000:U0m^0000PM1`J0]>0i@0jG0F]0Hj0h41?<1000XL1ic0k01K:0DN0000000000000000000000000000000000000b61O=1<D1000000000000000000000Vo03\\05i00000000000001I1TW0TS1000000000000000000000JH00000000000009@0T21000000000000eN0m;0K?0000C;0Y<0C=0000?61000000jn0H[0Jh0BB1[A0hO1000000[V0ok0PX0Re0YC1^R1\\I1000U;1000000J817?1dE10006c0801[F1\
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
