#pragma once

// Written by tools/embed/run from js/library/common/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_errors_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_errors_rules[] = {&rules::error_names_hold_codes, &rules::in_browser, &rules::in_node, &rules::invalid_callback_code};
inline constexpr library_file common_errors{16286366, 69, true, common_errors_natives, common_errors_rules,
"LO0000000000000000]@0000000000000000000000Nf0d708W0am0000000n01000?30k?0a[0T61m`0000_;18<1000000000000000KA0000XS0]51W91?:1I70000e90a80bF0000Ug0Hl0o:0000000000000000g:1C;1000Q<18=1EH0000nA0000000000000i>0?i0\
060000`30()\0DOMException\0function(message='',name='Error'){if(!new.target)%needs_new();if(typeof name==='object')%refuse('the options of DOMException');const error=%construct(Error,new.target,[]);error.%message=%to_text(message);error.%name=`${name}`;return error;}\000\
600000300\0DOMException\0() \000\
060000>00@@toStringTag\0DOMException.prototype\0'DOMException'\000\
2F0000N00name\0DOMException.prototype\0function(){return this.%name;}\000\
2F0000Q00message\0DOMException.prototype\0function(){return this.%message;}\000\
2F0000D30code\0DOMException.prototype\0function(){const codes={HierarchyRequestError:3,InvalidCharacterError:5,NotFoundError:8,InvalidStateError:11,AbortError:20,TimeoutError:23,DataCloneError:25,Error:0,};return codes[this.%name]?\?%unknown_number();}\000\
660000P00\0DOMException.prototype\0@@toStringTag name message code \000\
500000?00^\0DOMException.prototype\0Error.prototype\000\
540000<00DOMException\0globalThis\0DOMException\000\
600000=00\0globalThis\0DOMException \000\
060000M40node_error\0%\0function(Type,code,message){const error=new Type(message);if(%rule$error_names_hold_codes){%define(error,'name',`${error.name} [${code}]`,5);}else{error.%code=code;%define(error,'toString',function(){return`${this.name} [${code}]: ${this.message}`;},5,);}error.code=code;return error;}\000\
060000:10system_error\0%\0function(message,fields){return Object.assign(new Error(message),fields);}\000\
060000b60received\0%\0function(value){const type=typeof value;if(%rule$error_names_hold_codes)return`type ${type}`;if(type==='undefined'||(type==='object'&&!value))return`${value}`;if(type==='object')return value.constructor?`an instance of ${value.constructor.name}`:%inspect(value);if(type==='function')return value.name?`function ${value.name}`:%unknown_text();return`type ${type} (${type==='string'&&value.length>25?%unknown_text():%inspect(value)})`;}\000\
060000c30invalid_type\0%\0function(name,expected,value){const subject=`\"${name}\" ${name.includes('.')?'property':'argument'}`;const message=`The ${subject} must be ${expected}. Received ${%received(value)}`;return %node_error(TypeError,'ERR_INVALID_ARG_TYPE',message);}\000\
060000630invalid_value\0%\0function(name,value){const message=`The ${name.includes('.')?'property':'argument'} '${name}' is invalid. Received ${%inspect(value)}`;return %node_error(TypeError,'ERR_INVALID_ARG_VALUE',message);}\000\
060000@40out_of_range\0%\0function(name,range,value){const shown=Math.abs(value)>2**32&&Number.isInteger(value)?%unknown_text():%inspect(value);const message=`The value of \"${name}\" is out of range. It must be ${range}. Received ${shown}`;return %node_error(RangeError,'ERR_OUT_OF_RANGE',message);}\000\
060000b40check_integer\0%\0function(value,name,least,most=Number.MAX_SAFE_INTEGER){if(typeof value!=='number')throw %invalid_type(name,'of type number',value);if(!Number.isInteger(value))throw %out_of_range(name,'an integer',value);if(value<least||value>most)throw %out_of_range(name,`>= ${least} && <= ${most}`,value);return value;}\000\
060000650check_function\0%\0function(value,name){if(typeof value==='function')return;if(%rule$in_browser)throw new TypeError(%unknown_text());const varies=name==='fn'||(%rule$error_names_hold_codes&&name!=='listener');const type=varies?%unknown_text():%rule$error_names_hold_codes?'Function':'function';throw %invalid_type(name,`of type ${type}`,value);}\000\
060000a00needs_new\0%\0function(){throw new TypeError(%unknown_text());}\000\
060000@10refuse_unless\0%\0function(areModelled,api){if(!areModelled)%refuse(`these arguments of ${api}`);}\000\
060000]20needs_arguments\0%\0function(given,least){if(given.length>=least)return;if(%rule$in_node)%refuse(\"calling one of Node's functions with too few arguments\");throw new TypeError(%unknown_text());}\000\
060000o00text_argument\0%\0function(given){%needs_arguments(given,1);return`${given[0]}`;}\000\
060000b20check_receiver\0%\0function(given,owner){if((given?\?%window)===owner)return;if(%rule$in_node)%refuse(\"calling one of Node's methods on another kind of value\");throw new TypeError(%unknown_text());}\000\
060000D40check_callback\0%\0function(value,name='callback'){if(typeof value==='function'||!%rule$invalid_callback_code)return %check_function(value,name);throw %node_error(TypeError,'ERR_INVALID_CALLBACK',`Callback must be a function${%rule$error_names_hold_codes?'':`. Received ${%inspect(value)}`}`,);}\000\
060000P00AbortError\0%\0class AbortError extends Error{}\000\
060000[20abort_error\0%\0function(signal){const error=new %AbortError('The operation was aborted',signal&&{cause:signal.%reason});return Object.assign(error,{code:'ABORT_ERR',name:'AbortError'});}\000\
460110000rule$error_names_hold_codes\0%\0\000\
460020000rule$error_names_hold_codes\0%\0\000\
460210000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
460310000rule$in_node\0%\0\000\
460020000rule$in_node\0%\0\000\
460410000rule$invalid_callback_code\0%\0\000\
460020000rule$invalid_callback_code\0%\0\000\
"};
}
