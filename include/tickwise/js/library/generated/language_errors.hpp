#pragma once

// Written by tools/embed/run from js/library/language/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_errors_natives[] = {error_constructor, error_to_string};
inline constexpr library_file language_errors{16533382, 155, false, language_errors_natives, nullptr,
"000000000YB0000000000BE0000eD02:00000000005C0000000m\\0YE0Oh0<31000000=\\0000000FW0000000000Tk0Ab0LA00000001F0RM02M0R^0Of0000000000dA0n310000002D0Hd0000T80000000?O0eV0aj0000000KD0SG0=B0HY07`0000000jm0000000\\N0nG0B@0P01P[00P0e]0iH0g80ce0B11000Sa0Y@0000000000`c0JH0UL00000006g08N0000000000000000^n01A0f:0LF0fo01j0000000000000ag0000000bF0\\X0gZ00009m0A70000000i`02c0RC0>o0000000V210000002?09G0000000000000000000000000000000000Ei0C_00007Z00000000000004X0000000000Ll04e0n11\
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
