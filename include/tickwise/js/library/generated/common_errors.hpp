#pragma once

// Written by tools/embed/run from js/library/common/errors.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file common_errors{16286366, 39, nullptr, nullptr,
R"js(000o50000000000000000000KX0000000?K0U90<@0000000000000AS0000000000000?F0000000G70J60NQ00007=0K80\D0TW09>0e10Y?0k>0GP0)js"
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
R"js(060000940node_error)js" "\0" "%\0" R"js(function(Type,code,message){const error=new Type(message);if(%node<12){%define(error,'name',`${error.name} [${code}]`,5);}else{error.%code=code;%define(error,'toString',function(){return`${this.name} [${code}]: ${this.message}`;},5,);}error.code=code;return error;})js" "\0"
R"js(060000:10system_error)js" "\0" "%\0" R"js(function(message,fields){return Object.assign(new Error(message),fields);})js" "\0"
R"js(060000[40received)js" "\0" "%\0" R"js(function(value){const type=typeof value;if(%node<12)return`type ${type}`;if(type==='undefined'||(type==='object'&&!value))return`${value}`;if(type==='object')return`an instance of ${value.constructor.name}`;return`type ${type} (${type==='string'&&value.length>25?%unknown_text():%inspect(value)})`;})js" "\0"
R"js(060000]40check_function)js" "\0" "%\0" R"js(function(value,name){if(typeof value==='function')return;if(%node===0)throw new TypeError(%unknown_text());const type=%node<12&&name==='listener'?'Function':'function';throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',`The "${name}" argument must be of type ${type}. Received ${%received(value)}`,);})js" "\0"
R"js(060000a00needs_new)js" "\0" "%\0" R"js(function(){throw new TypeError(%unknown_text());})js" "\0"
R"js(060000H10check_receiver)js" "\0" "%\0" R"js(function(given,owner){if((given??%window)!==owner)throw new TypeError(%unknown_text());})js" "\0"
R"js(060000h30check_callback)js" "\0" "%\0" R"js(function(value,name='callback'){if(typeof value==='function'||%node===0||%node>=18)return %check_function(value,name);throw %node_error(TypeError,'ERR_INVALID_CALLBACK',`Callback must be a function${%node<12?'':`. Received ${%inspect(value)}`}`,);})js" "\0"
R"js(060000P00AbortError)js" "\0" "%\0" R"js(class AbortError extends Error{})js" "\0"
R"js(060000<30abort_error)js" "\0" "%\0" R"js(function(signal){const options=%node<16?undefined:{cause:signal.%reason};const error=new %AbortError('The operation was aborted',options);return Object.assign(error,{code:'ABORT_ERR',name:'AbortError'});})js" "\0"};
}
