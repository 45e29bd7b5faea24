#pragma once

// Written by tools/embed/run from js/library/node/deep_equal.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_deep_equal_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_deep_equal_rules[] = {&rules::assert_equates_nan, &rules::assert_ignores_types, &rules::exact_streams};
inline constexpr library_file node_deep_equal{16666243, 27, true, node_deep_equal_natives, node_deep_equal_rules,
"000000000000000000000830000Dh00000000003X0000TU0kl0Qm07n0RQ0Vn0ck0Gl00000001F0A10\
060000M10loosely_equal\0%\0function(one,other){return one==other||(%rule$assert_equates_nan&&one!==one&&other!==other);}\000\
060000PB0deeply_equal\0%\0function(one,other,isStrict,open=[]){if(!isStrict&&%rule$assert_ignores_types&&!%are_plainly_alike(one,other))%refuse('assert.deepEqual of these values on this Node');if(!%is_object(one)||!%is_object(other))return isStrict?Object.is(one,other):!%is_object(one)&&!%is_object(other)&&%loosely_equal(one,other);if(one===other)return true;if(typeof one==='function'||typeof other==='function')return false;if(%is_buffer(one)&&%is_buffer(other))return one.equals(other);const tag=%call(Object.prototype.toString,one);if(tag!==%call(Object.prototype.toString,other))return false;if(isStrict&&%prototype_of(one)!==%prototype_of(other))return false;if(%rule$exact_streams&&one.%parts&&other.%parts)return one.href===other.href;for(const pair of open){if(pair[0]===one&&pair[1]===other)return true;if(pair[0]===one||pair[1]===other)%refuse('comparing cycles of different shapes');}const inner=[...open,[one,other]];const equal=(a,b)=>%deeply_equal(a,b,isStrict,inner);const names=%compared_keys(one,isStrict);return(%have_equal_contents(one,other,tag,equal)&&names.length===%compared_keys(other,isStrict).length&&names.every((name)=>%is_enumerable(other,name)&&equal(one[name],other[name])));}\000\
060000<;0contains\0%\0function(whole,part){if(!%is_object(whole)||!%is_object(part)||whole===part)return Object.is(whole,part);const isList=Array.isArray(part),tags=[whole,part].map((each)=>%call(Object.prototype.toString,each));if(tags[0]!==tags[1])return false;if(!isList&&tags[0]!=='[object Object]')return %deeply_equal(whole,part,true)||%refuse(`comparing these two of the kind ${tags[0]} in part`);const names=%compared_keys(part,true);if(!isList)return names.every((name)=>%is_enumerable(whole,name)&&%contains(whole[name],part[name]));if(names.length!==part.length)%refuse('comparing an array with holes or properties in part');return(whole.reduce((met,item)=>met+ +(met<part.length&&%contains(item,part[met])),0)===part.length);}\000\
060000T30are_plainly_alike\0%\0function(one,other){if(!%is_object(one)||!%is_object(other))return %is_object(one)===%is_object(other);const parent=%prototype_of(one);return parent===%prototype_of(other)&&(parent===Object.prototype||parent===Array.prototype);}\000\
060000520compared_keys\0%\0function(object,isStrict){return %own_keys(object).filter((name)=>(isStrict||typeof name==='string')&&%is_enumerable(object,name),);}\000\
060000a?0have_equal_contents\0%\0function(one,other,tag,equal){if(tag==='[object Object]')return true;if(tag==='[object Array]'||tag==='[object Arguments]')return one.length===other.length;if(tag==='[object Map]'||tag==='[object Set]')return %pair_off([...one],[...other],equal);if(tag==='[object Date]'&&one.getTime()===one.getTime())return one.getTime()===other.getTime();if(tag==='[object RegExp]'&&one.lastIndex===other.lastIndex)return`${one}`===`${other}`;if(one.%view&&other.%view&&!tag.includes('Float'))return one.length===other.length;if(%class_of(one)==='wrapper')return Object.is(one.valueOf(),other.valueOf());if(tag==='[object Error]'&&!('cause'in one||'cause'in other||'errors'in one))return one.name===other.name&&one.message===other.message;const hasSame=(name)=>name in one===name in other&&equal(one[name],other[name]);if(tag==='[object Error]'&&%rule$exact_streams&&'cause'in one==='cause'in other)return['name','message','cause','errors'].every(hasSame);return %refuse(`comparing these two of the kind ${tag} in depth`);}\000\
060000:30pair_off\0%\0function(items,others,equal){if(items.length!==others.length)return false;return items.every((item)=>{const at=others.findIndex((other)=>equal(item,other));if(at>=0)others.splice(at,1);return at>=0;});}\000\
460110000rule$assert_equates_nan\0%\0\000\
460020000rule$assert_equates_nan\0%\0\000\
460210000rule$assert_ignores_types\0%\0\000\
460020000rule$assert_ignores_types\0%\0\000\
460310000rule$exact_streams\0%\0\000\
460020000rule$exact_streams\0%\0\000\
"};
}
