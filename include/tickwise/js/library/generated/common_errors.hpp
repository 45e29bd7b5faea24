#pragma once

// Written by tools/embed/run from js/library/common/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function common_errors_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* common_errors_rules[] = {&rules::error_names_hold_codes, &rules::in_browser, &rules::invalid_callback_code};
inline constexpr library_file common_errors{16286366, 51, true, common_errors_natives, common_errors_rules,
R"js(000TE0000n60Y^07G05_0o80000000O?0Q_08`0000k700000000009:0`@0nQ0000]>0000000000KL00005S0000hT0000WY0[=0I]0I201^0000000000000000000000NZ0000S60000=@0000000)js"
R"js(060000`30())js" "\0" "DOMException\0" R"js(function(message='',name='Error'){if(!new.target)%needs_new();if(typeof name==='object')%refuse('the options of DOMException');const error=%construct(Error,new.target,[]);error.%message=%to_text(message);error.%name=`${name}`;return error;})js" "\0"
R"js(600000300)js" "\0" "DOMException\0" R"js(() )js" "\0"
R"js(060000>00@@toStringTag)js" "\0" "DOMException.prototype\0" R"js('DOMException')js" "\0"
R"js(260000N00name)js" "\0" "DOMException.prototype\0" R"js(function(){return this.%name;})js" "\0"
R"js(260000Q00message)js" "\0" "DOMException.prototype\0" R"js(function(){return this.%message;})js" "\0"
R"js(260000l20code)js" "\0" "DOMException.prototype\0" R"js(function(){const codes={HierarchyRequestError:3,NotFoundError:8,InvalidStateError:11,AbortError:20,TimeoutError:23,DataCloneError:25,Error:0,};return codes[this.%name]??%unknown_number();})js" "\0"
R"js(660000P00)js" "\0" "DOMException.prototype\0" R"js(@@toStringTag name message code )js" "\0"
R"js(500000?00^)js" "\0" "DOMException.prototype\0" R"js(Error.prototype)js" "\0"
R"js(540000<00DOMException)js" "\0" "globalThis\0" R"js(DOMException)js" "\0"
R"js(600000=00)js" "\0" "globalThis\0" R"js(DOMException )js" "\0"
R"js(060000M40node_error)js" "\0" "%\0" R"js(function(Type,code,message){const error=new Type(message);if(%rule$error_names_hold_codes){%define(error,'name',`${error.name} [${code}]`,5);}else{error.%code=code;%define(error,'toString',function(){return`${this.name} [${code}]: ${this.message}`;},5,);}error.code=code;return error;})js" "\0"
R"js(060000:10system_error)js" "\0" "%\0" R"js(function(message,fields){return Object.assign(new Error(message),fields);})js" "\0"
R"js(060000o40received)js" "\0" "%\0" R"js(function(value){const type=typeof value;if(%rule$error_names_hold_codes)return`type ${type}`;if(type==='undefined'||(type==='object'&&!value))return`${value}`;if(type==='object')return`an instance of ${value.constructor.name}`;return`type ${type} (${type==='string'&&value.length>25?%unknown_text():%inspect(value)})`;})js" "\0"
R"js(060000850check_function)js" "\0" "%\0" R"js(function(value,name){if(typeof value==='function')return;if(%rule$in_browser)throw new TypeError(%unknown_text());const type=%rule$error_names_hold_codes&&name==='listener'?'Function':'function';throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',`The "${name}" argument must be of type ${type}. Received ${%received(value)}`,);})js" "\0"
R"js(060000a00needs_new)js" "\0" "%\0" R"js(function(){throw new TypeError(%unknown_text());})js" "\0"
R"js(060000H10check_receiver)js" "\0" "%\0" R"js(function(given,owner){if((given??%window)!==owner)throw new TypeError(%unknown_text());})js" "\0"
R"js(060000D40check_callback)js" "\0" "%\0" R"js(function(value,name='callback'){if(typeof value==='function'||!%rule$invalid_callback_code)return %check_function(value,name);throw %node_error(TypeError,'ERR_INVALID_CALLBACK',`Callback must be a function${%rule$error_names_hold_codes?'':`. Received ${%inspect(value)}`}`,);})js" "\0"
R"js(060000P00AbortError)js" "\0" "%\0" R"js(class AbortError extends Error{})js" "\0"
R"js(060000S20abort_error)js" "\0" "%\0" R"js(function(signal){const error=new %AbortError('The operation was aborted',{cause:signal.%reason});return Object.assign(error,{code:'ABORT_ERR',name:'AbortError'});})js" "\0"
R"js(460110000rule$error_names_hold_codes)js" "\0" "%\0"  "\0"
R"js(460020000rule$error_names_hold_codes)js" "\0" "%\0"  "\0"
R"js(460210000rule$in_browser)js" "\0" "%\0"  "\0"
R"js(460020000rule$in_browser)js" "\0" "%\0"  "\0"
R"js(460310000rule$invalid_callback_code)js" "\0" "%\0"  "\0"
R"js(460020000rule$invalid_callback_code)js" "\0" "%\0"  "\0"};
}
