#pragma once

// Written by tools/embed/run from js/library/language/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_errors_natives[] = {error_constructor, error_to_string};
inline constexpr library_file language_errors{16533382, 155, false, language_errors_natives, nullptr,
"000gZ0V210000006g0000000000Tk0000000000YB0n31B110004X0`c0000000aj0000000SG0P01000000000000ce01j00000008N0000RC0C_0000000iH0000000000000Ab05C0JH0R^0000000000000Ll0000Sa0Oh0nG00000000000000002M0LA0000000000000000000f:0m\\0UL0Of0000000=\\0000000B@0BE07`0fo0<31000T80=B02:0P[00P0000000HY04e0^n0A70dA02D0000LF0Ei00001A01F0\\X0\\N0Hd00000000000007Z0Y@0YE0e]00000000002?0?O0eD0eV09G0i`0000000000FW02c0jm0KD0>o0bF0n110000000000009m0000000000000000RM0000000000000g80ag0000000000\
040000k00isError\0Error\0function(value){return %class_of(%known(value))==='error';}\000\
061010000()\0Error\0\000\
060000Y00captureStackTrace\0Error\0function(object){%capture_stack(object);}\000\
000000B00prepareStackTrace\0Error\0%usual_preparation\000\
360000\\30stackTraceLimit\0Error\0{get(){return %stack_frames.limit;},set(limit){if(typeof limit!=='number')%refuse('an Error.stackTraceLimit that is no number');%stack_frames.limit=limit;if(!(limit>=1)||Error.%on_error)Error.%on_error=limit>=1?undefined:%drop_frames;}}\000\
600000o00\0Error\0isError () captureStackTrace prepareStackTrace stackTraceLimit \000\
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
060000@30()\0AggregateError\0function(errors,message,...options){const error=%set_prototype(new Error(message,...options),new.target?%prototype_of(this):AggregateError.prototype,);return %define(error,'errors',[...%iterable(errors)],5);}\000\
600000300\0AggregateError\0() \000\
500000500^\0AggregateError\0Error\000\
060000700name\0Error.prototype\0'Error'\000\
060000200message\0Error.prototype\0''\000\
060020000toString\0Error.prototype\0\000\
600000F00\0Error.prototype\0name message toString \000\
360000E60stack\0Error.prototype\0{get(){let error=this;while(error&&%class_of(error)!=='error')error=%prototype_of(error);if(!error)return %v8?undefined:%unknown_data();if(%preparation())return %prepared_stack(error);error.%first_read?\?={name:error.name,message:error.message};if(!%v8)return %unknown_text();return %stack_text(%call(%error_line,error.%first_read));},set(stack){%define(this,'stack',stack,%class_of(this)==='error'?5:7);}}\000\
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
"};
}
