#pragma once

// Written by tools/embed/run from js/library/language/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_errors_natives[] = {error_constructor, error_to_string};
inline constexpr library_file language_errors{16533382, 139, false, language_errors_natives, nullptr,
"000De0000000000QJ0iQ06f0000WY00h0000dB0000J`0000NB0\\[0000`U0N;0M@0^b0Rc0Q604@0[<0JR0Zd0bf0D<0bh00001X0000000LD0000BK0000gj0b_0000000000000;U00005b0Pj0000a80000000T?0000000000000000HW00003B00D0000\\S0000UC0000000nI0o\\00000000000002d0dH00000000007?0d60eX0000[>0000000nZ0[A0000000?>0DA08S0000000000000000000000000DH0000000000000000000>^0000000l^0000000000000KT0f=0=a0JI0=Z0N=0;C0000000000@\\0000gG0000PV0g@0kD0Jg0000[]03=0\
061010000()\0Error\0\000\
060000K10captureStackTrace\0Error\0function(object){if(%class_of(object)!=='error')%define(object,'stack',%unknown_text(),5);}\000\
360000=20stackTraceLimit\0Error\0{get(){return %stack_frames.limit;},set(limit){%stack_frames.limit=limit>0?limit:%refuse('an Error.stackTraceLimit that leaves no frames');}}\000\
600000U00\0Error\0() captureStackTrace stackTraceLimit \000\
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
060000P20()\0AggregateError\0function(errors,message,...options){const error=%construct(Error,new.target?\?AggregateError,[message,...options]);return %define(error,'errors',[...errors],5);}\000\
600000300\0AggregateError\0() \000\
500000500^\0AggregateError\0Error\000\
060000700name\0Error.prototype\0'Error'\000\
060000200message\0Error.prototype\0''\000\
060020000toString\0Error.prototype\0\000\
600000F00\0Error.prototype\0name message toString \000\
360000760stack\0Error.prototype\0{get(){let error=this;while(error&&%class_of(error)!=='error')error=%prototype_of(error);if(!error)return %v8?undefined:%unknown_data();error.%first_read?\?={name:error.name,message:error.message};if(!%v8)return %unknown_text();return %unknown_text(`${%call(%error_line,error.%first_read)}\\n    at ${%unknown_text()}`);},set(stack){%define(this,'stack',stack,%class_of(this)==='error'?5:7);}}\000\
660000600\0Error.prototype\0stack \000\
060000;00name\0TypeError.prototype\0'TypeError'\000\
600000500\0TypeError.prototype\0name \000\
500000?00^\0TypeError.prototype\0Error.prototype\000\
060000<00name\0RangeError.prototype\0'RangeError'\000\
600000500\0RangeError.prototype\0name \000\
500000?00^\0RangeError.prototype\0Error.prototype\000\
060000@00name\0ReferenceError.prototype\0'ReferenceError'\000\
600000500\0ReferenceError.prototype\0name \000\
500000?00^\0ReferenceError.prototype\0Error.prototype\000\
060000=00name\0SyntaxError.prototype\0'SyntaxError'\000\
600000500\0SyntaxError.prototype\0name \000\
500000?00^\0SyntaxError.prototype\0Error.prototype\000\
060000;00name\0EvalError.prototype\0'EvalError'\000\
600000500\0EvalError.prototype\0name \000\
500000?00^\0EvalError.prototype\0Error.prototype\000\
060000:00name\0URIError.prototype\0'URIError'\000\
600000500\0URIError.prototype\0name \000\
500000?00^\0URIError.prototype\0Error.prototype\000\
000000?00name\0InternalError.prototype\0'InternalError'\000\
600000500\0InternalError.prototype\0name \000\
500000?00^\0InternalError.prototype\0Error.prototype\000\
040000@00name\0AggregateError.prototype\0'AggregateError'\000\
600000500\0AggregateError.prototype\0name \000\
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
