#pragma once

// Written by tools/embed/run from js/library/language/with.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_with{5891053, 7, false, nullptr, nullptr,
"J40000000000E00g10000\
060000<10with_link\0%\0function(object,outer,scope){return{object:%to_object(object),outer,scope};}\000\
060000;20has_binding\0%\0function(object,name){if(!(name in object))return false;const hidden=object[Symbol.unscopables];return!(%is_object(hidden)&&hidden[name]);}\000\
060000g<0with_base\0%\0function(link,declared,name,use,isStrict,read,write){while(link&&link.scope>declared&&!%has_binding(link.object,name))link=link.outer;const object=link&&link.scope>declared?link.object:undefined;if(use==='delete')return object?\?(declared<0?%window:%define({},name,0,0));if(object){const isThere=()=>{if(name in object)return true;if(isStrict)throw %engine_error('ReferenceError',`${name} is not defined`);};read=()=>(isThere()?object[name]:undefined);write=(value)=>{isThere();if(isStrict)object[name]=value;else %reflection.set(object,name,value);};}const get=()=>{let value;try{value=read();}catch(error){if(use!=='typeof'||object||declared>=0||name in %window)throw error;}return use==='call'&&typeof value==='function'?(...given)=>%call(value,object,...given):value;};return %define({__proto__:null},name,get,0,write);}\000\
"};
}
