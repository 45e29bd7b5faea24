#pragma once

// Written by tools/embed/run from js/library/node/util.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_util{11491925, 19, true, nullptr, nullptr,
R"js(i00W:0;;0g;0CE0QH0SB0000000000000aD0000000000000000000M90)js"
R"js(060000880())js" "\0" "util.promisify\0" R"js(function(original){%check_function(original,'original');if(original===setTimeout)return %promised_timeout;if(original===setImmediate)return %promised_immediate;const custom=Symbol.for('nodejs.util.promisify.custom');if(original[custom])return original[custom];function promised(...values){return new Promise((resolve,reject)=>{%call(original,this,...values,(error,value)=>(error?reject(error):resolve(value)));});}%expose(promised,{name:original.name,length:original.length});return %define(promised,custom,promised,4);})js" "\0"
R"js(020000Z00custom)js" "\0" "util.promisify\0" R"js(Symbol.for('nodejs.util.promisify.custom'))js" "\0"
R"js(600000:00)js" "\0" "util.promisify\0" R"js(() custom )js" "\0"
R"js(520000>00promisify)js" "\0" "node:util\0" R"js(util.promisify)js" "\0"
R"js(020000<60callbackify)js" "\0" "node:util\0" R"js(function(original){%check_function(original,'original');return function(...values){const done=values.pop();if(typeof done!=='function')%refuse('a callbackified call without a callback');const finish=(...outcome)=>%tick(()=>%call(done,this,...outcome));%call(original,this,...values).then((value)=>finish(null,value),(reason)=>finish(reason||%refuse('a falsy rejection in util.callbackify')),);};})js" "\0"
R"js(020000a10inherits)js" "\0" "node:util\0" R"js(function(Child,Parent){%define(Child,'super_',Parent,5);Object.setPrototypeOf(Child.prototype,Parent.prototype);})js" "\0"
R"js(020000700format)js" "\0" "node:util\0" R"js(%format)js" "\0"
R"js(020000b20inspect)js" "\0" "node:util\0" R"js(%expose(function inspect(value,...options){if(options.length>0)%refuse('the options of util.inspect');return %inspect(value);},{custom:Symbol.for('nodejs.util.inspect.custom')},))js" "\0"
R"js(600000^00)js" "\0" "node:util\0" R"js(promisify callbackify inherits format inspect )js" "\0"};
}
