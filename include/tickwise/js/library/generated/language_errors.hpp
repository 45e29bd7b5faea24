#pragma once

// Written by tools/embed/run from js/library/language/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_errors_natives[] = {error_constructor, error_to_string};
inline constexpr library_file language_errors{16533382, 157, false, language_errors_natives, nullptr,
"8N0fE0Z80000000000@U0[h0000000<o0l`0m31gZ0:K0dL07Z0000000<G00000000e0Jn0000000000000;`00008C0000m80Id0If0EB0000000000VV0eA00001X0000Bb0l@0L\\0dk0000000nU00000005E0D?01^0AF0W=0ZK0U>0DD0_[0Za0h11UC0000kg0000000000000Ni0000000]J0JY0000?g0000000000000`m0000000611aX0000M_0000P@0^B0GM0_T0V31_?0Xl0000000c^0HA0@L0000000j:03k0000000000000000000000000l>0Fj0000000000lC0[e0000000000000000000000000000000000000G708m0000BW0000000ho0000nb0000=]0000000]c00000000007@0LE0000]F0P01_D0000\
040000k00isError\0Error\0function(value){return %class_of(%known(value))==='error';}\000\
061010000()\0Error\0\000\
060000K10captureStackTrace\0Error\0function(object){if(%class_of(object)!=='error')%define(object,'stack',%unknown_text(),5);}\000\
360000=20stackTraceLimit\0Error\0{get(){return %stack_frames.limit;},set(limit){%stack_frames.limit=limit>0?limit:%refuse('an Error.stackTraceLimit that leaves no frames');}}\000\
600000]00\0Error\0isError () captureStackTrace stackTraceLimit \000\
061010000()\0TypeError\0\000\
600000300\0TypeError\0() \000\
500000500^\0TypeError\0Error\000\
061010000()\0RangeError\0\000\
600000300\0RangeError\0() \000\
500000500^\0RangeError\0Error\000\
061010000()\0ReferenceError\0\000\
600000300\0ReferenceError\0() \000\
500000500^\0ReferenceError\0Error\000\
061010000()\0SyntaxError\0\000\
600000300\0SyntaxError\0() \000\
500000500^\0SyntaxError\0Error\000\
061010000()\0EvalError\0\000\
600000300\0EvalError\0() \000\
500000500^\0EvalError\0Error\000\
061010000()\0URIError\0\000\
600000300\0URIError\0() \000\
500000500^\0URIError\0Error\000\
061010000()\0InternalError\0\000\
600000300\0InternalError\0() \000\
500000500^\0InternalError\0Error\000\
060000530()\0AggregateError\0function(errors,message,...options){const error=%set_prototype(new Error(message,...options),new.target?%prototype_of(this):AggregateError.prototype,);return %define(error,'errors',[...errors],5);}\000\
600000300\0AggregateError\0() \000\
500000500^\0AggregateError\0Error\000\
060000700name\0Error.prototype\0'Error'\000\
060000200message\0Error.prototype\0''\000\
060020000toString\0Error.prototype\0\000\
600000F00\0Error.prototype\0name message toString \000\
360000760stack\0Error.prototype\0{get(){let error=this;while(error&&%class_of(error)!=='error')error=%prototype_of(error);if(!error)return %v8?undefined:%unknown_data();error.%first_read?\?={name:error.name,message:error.message};if(!%v8)return %unknown_text();return %unknown_text(`${%call(%error_line,error.%first_read)}\\n    at ${%unknown_text()}`);},set(stack){%define(this,'stack',stack,%class_of(this)==='error'?5:7);}}\000\
660000600\0Error.prototype\0stack \000\
060000;00name\0TypeError.prototype\0'TypeError'\000\
060000200message\0TypeError.prototype\0''\000\
600000=00\0TypeError.prototype\0name message \000\
500000?00^\0TypeError.prototype\0Error.prototype\000\
060000<00name\0RangeError.prototype\0'RangeError'\000\
060000200message\0RangeError.prototype\0''\000\
600000=00\0RangeError.prototype\0name message \000\
500000?00^\0RangeError.prototype\0Error.prototype\000\
060000@00name\0ReferenceError.prototype\0'ReferenceError'\000\
060000200message\0ReferenceError.prototype\0''\000\
600000=00\0ReferenceError.prototype\0name message \000\
500000?00^\0ReferenceError.prototype\0Error.prototype\000\
060000=00name\0SyntaxError.prototype\0'SyntaxError'\000\
060000200message\0SyntaxError.prototype\0''\000\
600000=00\0SyntaxError.prototype\0name message \000\
500000?00^\0SyntaxError.prototype\0Error.prototype\000\
060000;00name\0EvalError.prototype\0'EvalError'\000\
060000200message\0EvalError.prototype\0''\000\
600000=00\0EvalError.prototype\0name message \000\
500000?00^\0EvalError.prototype\0Error.prototype\000\
060000:00name\0URIError.prototype\0'URIError'\000\
060000200message\0URIError.prototype\0''\000\
600000=00\0URIError.prototype\0name message \000\
500000?00^\0URIError.prototype\0Error.prototype\000\
000000?00name\0InternalError.prototype\0'InternalError'\000\
000000200message\0InternalError.prototype\0''\000\
600000=00\0InternalError.prototype\0name message \000\
500000?00^\0InternalError.prototype\0Error.prototype\000\
040000@00name\0AggregateError.prototype\0'AggregateError'\000\
040000200message\0AggregateError.prototype\0''\000\
600000=00\0AggregateError.prototype\0name message \000\
500000?00^\0AggregateError.prototype\0Error.prototype\000\
560000500Error\0globalThis\0Error\000\
560000900TypeError\0globalThis\0TypeError\000\
560000:00RangeError\0globalThis\0RangeError\000\
560000>00ReferenceError\0globalThis\0ReferenceError\000\
560000;00SyntaxError\0globalThis\0SyntaxError\000\
560000900EvalError\0globalThis\0EvalError\000\
560000800URIError\0globalThis\0URIError\000\
540000>00AggregateError\0globalThis\0AggregateError\000\
600000H10\0globalThis\0Error TypeError RangeError ReferenceError SyntaxError EvalError URIError AggregateError \000\
060020000error_line\0%\0\000\
060000:00stack_frames\0%\0{limit:10}\000\
"};
}
