#pragma once

// Written by tools/embed/run from js/library/node/assert.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_assert_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_assert_rules[] = {&rules::assert_compares_in_part, &rules::assert_differs_from_ok, &rules::error_names_hold_codes, &rules::assert_appends_diff, &rules::assert_has_match, &rules::assert_wraps_wrong_errors};
inline constexpr library_file node_assert{9661680, 161, true, node_assert_natives, node_assert_rules,
"000000000000n13S23000:B12<0\\H2000iP1RW0000mf0000000:O1R>00000004P0\\c2BB0000eU1000000000000000000ek0l51S70C`1=<2000000C:0000ca03L1PN1000:E1000H\\1000000000dM2000000]?1000N91lK0No2603000bF1000000000YM1nE2Se0000000000000b=0Xh0^G15M18P12d1000000;=0RS0000PL1000^03F13000000000G;1000000000000000000000000mE1:?2000ND1833:J0IH0Sl0Q90S=1<^0Z330000007;0IC1:Y1:n1000000000000Uj0000000k02000000000000000000Jm0UK1000000JR0A113[2V71000_g0000f800006R1000Si0VZ0000000PT00000000000000001N0<43g43000fF0\
070000n00()\0%assert\0function(value,message){if(!value)%fail_falsy(value,message);}\000\
070000=00strictEqual\0%assert\0%strict_equal\000\
070000A00notStrictEqual\0%assert\0%not_strict_equal\000\
070000B00deepStrictEqual\0%assert\0%deep_strict_equal\000\
070000F00notDeepStrictEqual\0%assert\0%not_deep_strict_equal\000\
070000d00ok\0%assert\0%rule$assert_differs_from_ok?%ok:%builtin('%assert')\000\
570000>00strict\0%assert\0%assert.strict\000\
070000?00AssertionError\0%assert\0%AssertionError\000\
070000I30fail\0%assert\0function(message,...more){if(more.length>0)%refuse('assert.fail with several arguments');const isBlank=arguments.length>0&&message==null;%fail$node_assert({operator:'fail',message,[isBlank?'said':'exact']:'Failed'});}\000\
070000:40ifError\0%assert\0function(value){if(value==null)return;const message=`ifError got unwanted exception: ${%unknown_text()}`;const said=`ifError got unwanted exception: ${%in_brief(value.message?\?value)}`;%fail$node_assert({actual:value,expected:null,operator:'ifError',message,said});}\000\
070000;10match\0%assert\0function(text,pattern,message){%check_match(text,pattern,message,'match');}\000\
070000B10doesNotMatch\0%assert\0function(text,pattern,message){%check_match(text,pattern,message,'doesNotMatch');}\000\
070000I10throws\0%assert\0function(work,...wanted){%expect_error(%thrown_by(work),'throws','exception',...wanted);}\000\
070000V10doesNotThrow\0%assert\0function(work,...unwanted){%expect_no_error(%thrown_by(work),'doesNotThrow','exception',...unwanted);}\000\
070000Y10rejects\0%assert\0async function(work,...wanted){%expect_error(await %rejection_of(work),'rejects','rejection',...wanted);}\000\
070000f10doesNotReject\0%assert\0async function(work,...unwanted){%expect_no_error(await %rejection_of(work),'doesNotReject','rejection',...unwanted);}\000\
270000Z00CallTracker\0%assert\0function(){%refuse('assert.CallTracker');}\000\
270000U00Assert\0%assert\0function(){%refuse('assert.Assert');}\000\
070000Z20equal\0%assert\0function(actual,expected,message){%needs_arguments(arguments,2);if(!%loosely_equal(actual,expected))%fail$node_assert({actual,expected,operator:'==',message,sign:'=='});}\000\
070000Y20notEqual\0%assert\0function(actual,expected,message){%needs_arguments(arguments,2);if(%loosely_equal(actual,expected))%fail$node_assert({actual,expected,operator:'!=',message,sign:'!='});}\000\
070000:30deepEqual\0%assert\0function(actual,expected,message){%needs_arguments(arguments,2);if(!%deeply_equal(actual,expected,false))%fail$node_assert({actual,expected,operator:'deepEqual',message,sign:'is not deeply equal to'});}\000\
070000830notDeepEqual\0%assert\0function(actual,expected,message){%needs_arguments(arguments,2);if(%deeply_equal(actual,expected,false))%fail$node_assert({actual,expected,operator:'notDeepEqual',message,sign:'is deeply equal to'});}\000\
670000M30\0%assert\0() strictEqual notStrictEqual deepStrictEqual notDeepStrictEqual ok strict AssertionError fail ifError match doesNotMatch throws doesNotThrow rejects doesNotReject CallTracker Assert equal notEqual deepEqual notDeepEqual \000\
070000n00()\0%assert.strict\0function(value,message){if(!value)%fail_falsy(value,message);}\000\
070000=00strictEqual\0%assert.strict\0%strict_equal\000\
070000A00notStrictEqual\0%assert.strict\0%not_strict_equal\000\
070000B00deepStrictEqual\0%assert.strict\0%deep_strict_equal\000\
070000F00notDeepStrictEqual\0%assert.strict\0%not_deep_strict_equal\000\
070000d00ok\0%assert.strict\0%rule$assert_differs_from_ok?%ok:%builtin('%assert')\000\
570000>00strict\0%assert.strict\0%assert.strict\000\
070000?00AssertionError\0%assert.strict\0%AssertionError\000\
070000I30fail\0%assert.strict\0function(message,...more){if(more.length>0)%refuse('assert.fail with several arguments');const isBlank=arguments.length>0&&message==null;%fail$node_assert({operator:'fail',message,[isBlank?'said':'exact']:'Failed'});}\000\
070000:40ifError\0%assert.strict\0function(value){if(value==null)return;const message=`ifError got unwanted exception: ${%unknown_text()}`;const said=`ifError got unwanted exception: ${%in_brief(value.message?\?value)}`;%fail$node_assert({actual:value,expected:null,operator:'ifError',message,said});}\000\
070000;10match\0%assert.strict\0function(text,pattern,message){%check_match(text,pattern,message,'match');}\000\
070000B10doesNotMatch\0%assert.strict\0function(text,pattern,message){%check_match(text,pattern,message,'doesNotMatch');}\000\
070000I10throws\0%assert.strict\0function(work,...wanted){%expect_error(%thrown_by(work),'throws','exception',...wanted);}\000\
070000V10doesNotThrow\0%assert.strict\0function(work,...unwanted){%expect_no_error(%thrown_by(work),'doesNotThrow','exception',...unwanted);}\000\
070000Y10rejects\0%assert.strict\0async function(work,...wanted){%expect_error(await %rejection_of(work),'rejects','rejection',...wanted);}\000\
070000f10doesNotReject\0%assert.strict\0async function(work,...unwanted){%expect_no_error(await %rejection_of(work),'doesNotReject','rejection',...unwanted);}\000\
270000Z00CallTracker\0%assert.strict\0function(){%refuse('assert.CallTracker');}\000\
270000U00Assert\0%assert.strict\0function(){%refuse('assert.Assert');}\000\
070000=00equal\0%assert.strict\0%strict_equal\000\
070000A00notEqual\0%assert.strict\0%not_strict_equal\000\
070000B00deepEqual\0%assert.strict\0%deep_strict_equal\000\
070000F00notDeepEqual\0%assert.strict\0%not_deep_strict_equal\000\
670000M30\0%assert.strict\0() strictEqual notStrictEqual deepStrictEqual notDeepStrictEqual ok strict AssertionError fail ifError match doesNotMatch throws doesNotThrow rejects doesNotReject CallTracker Assert equal notEqual deepEqual notDeepEqual \000\
060000200prototype\0%assert\0{}\000\
660000:00\0%assert\0prototype \000\
060000200prototype\0%assert.strict\0{}\000\
660000:00\0%assert.strict\0prototype \000\
060100>00partialDeepStrictEqual\0%assert\0%partial_equal\000\
660100G00\0%assert\0partialDeepStrictEqual \000\
060100>00partialDeepStrictEqual\0%assert.strict\0%partial_equal\000\
660100G00\0%assert.strict\0partialDeepStrictEqual \000\
060000n00ok\0%\0function(value,message){if(!value)%fail_falsy(value,message);}\000\
060000E30partial_equal\0%\0function(actual,expected,message){%needs_arguments(arguments,2);if(!%contains(actual,expected))%fail$node_assert({actual,expected,operator:'partialDeepStrictEqual',message,sign:'does not contain',hasDiff:true,});}\000\
060000l20strict_equal\0%\0function(actual,expected,message){%needs_arguments(arguments,2);if(!Object.is(actual,expected))%fail$node_assert({actual,expected,operator:'strictEqual',message,sign:'!==',hasDiff:true});}\000\
060000a20not_strict_equal\0%\0function(actual,expected,message){%needs_arguments(arguments,2);if(Object.is(actual,expected))%fail$node_assert({actual,expected,operator:'notStrictEqual',message,sign:'==='});}\000\
060000M30deep_strict_equal\0%\0function(actual,expected,message){%needs_arguments(arguments,2);if(!%deeply_equal(actual,expected,true))%fail$node_assert({actual,expected,operator:'deepStrictEqual',message,sign:'is not deeply equal to',hasDiff:true,});}\000\
060000=30not_deep_strict_equal\0%\0function(actual,expected,message){%needs_arguments(arguments,2);if(%deeply_equal(actual,expected,true))%fail$node_assert({actual,expected,operator:'notDeepStrictEqual',message,sign:'is deeply equal to'});}\000\
060000]90AssertionError\0%\0class AssertionError extends Error{constructor(options){if(!%is_record(options))%refuse('an AssertionError without options');super(options.message?\?%unknown_text());this.generatedMessage=!options.message;%define(this,'name',%rule$error_names_hold_codes?'AssertionError [ERR_ASSERTION]':'AssertionError',5,);if(!%rule$error_names_hold_codes)this.%code='ERR_ASSERTION';this.code='ERR_ASSERTION';this.actual=options.actual;this.expected=options.expected;this.operator=options.operator;}toString(){return`AssertionError [ERR_ASSERTION]: ${this.message}`;}[Symbol.for('nodejs.util.inspect.custom')](){return %unknown_text();}}\000\
060000L20in_brief\0%\0function(value){const lines=%shown(%is_object(value)&&value.%parts?value.href:%inspect(value)).split('\\n');return lines.map((line)=>line.trim()).join(' ');}\000\
060000e:0fail$node_assert\0%\0function({actual,expected,operator,message,sign,exact,said,hasDiff}){if(message instanceof Error)throw message;if(typeof message==='function')%refuse('a function as the message of an assertion');const error=new %AssertionError({actual,expected,operator,message:message?\?exact});const values=sign&&`${%in_brief(actual)} ${sign} ${%in_brief(expected)}`;error.generatedMessage=message==null;if(message==null&&sign===operator&&!%is_object(actual)&&!%is_object(expected))error.message=values;if(message!=null&&hasDiff&&%rule$assert_appends_diff)error.message=`${message}${%unknown_text()}`;error.%said=said?\?(message==null?(values?\?exact):values?`${message} (${values})`:`${message}`);throw error;}\000\
060000V20fail_falsy\0%\0function(actual,message){const said=message==null?`the value is ${%in_brief(actual)}`:undefined;%fail$node_assert({actual,expected:true,operator:'==',message,said});}\000\
060000L60check_match\0%\0function(actual,expected,message,operator){if(!%rule$assert_has_match)%refuse(`assert.${operator} on this Node`);if(!(expected instanceof RegExp))throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',%unknown_text());const wantsMatch=operator==='match';if(typeof actual!=='string'||expected.test(actual)!==wantsMatch)%fail$node_assert({actual,expected,operator,message,sign:wantsMatch?'does not match':'matches'});}\000\
060000H20thrown_by\0%\0function(work){if(typeof work!=='function')throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',%unknown_text());try{work();}catch(error){return{error};}}\000\
060000_40rejection_of\0%\0async function(work){const promise=typeof work==='function'?work():work;if(typeof promise?.then!=='function'||typeof promise.catch!=='function')throw %node_error(TypeError,promise===work?'ERR_INVALID_ARG_TYPE':'ERR_INVALID_RETURN_VALUE',%unknown_text(),);try{await promise;}catch(error){return{error};}}\000\
060000f<0expect_error\0%\0function(thrown,operator,noun,expected,message){if(typeof expected==='string'){if(message!==undefined||(thrown&&(thrown.error?.message?\?thrown.error)===expected))%refuse(`this text as the second argument of assert.${operator}`);[expected,message]=[undefined,expected];}%refuse_unless(%is_object(expected?\?{}),`assert.${operator}`);if(!thrown){const ending=`${expected?.name?` (${expected.name})`:''}${message?`: ${message}`:'.'}`;%fail$node_assert({expected,operator,message:`Missing expected ${noun}${ending}`});}const actual=thrown.error;if(expected==null||%fits(actual,expected))return;if(!%rule$assert_wraps_wrong_errors)%refuse(`assert.${operator} with the wrong error on this Node`);const said=message==null?`the ${noun} is not the expected one`:undefined;%fail$node_assert({actual,expected,operator,message,said});}\000\
060000=80expect_no_error\0%\0function(thrown,operator,noun,expected,message){if(!thrown)return;const actual=thrown.error;if(typeof expected==='string')[expected,message]=[undefined,expected];if(expected&&typeof expected!=='function'&&!(expected instanceof RegExp))throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',%unknown_text());if(expected&&!%fits(actual,expected))throw actual;const heading=`Got unwanted ${noun}${message?`: ${message}`:'.'}`;%fail$node_assert({actual,expected,operator,message:`${heading}\\nActual message: \"${actual?.message}\"`});}\000\
060000Q;0fits\0%\0function(error,expected){if(expected instanceof RegExp)return expected.test(String(error));if(typeof expected==='function'){if(expected.prototype!==undefined&&error instanceof expected)return true;const isClass=expected===Error||%call(Object.prototype.isPrototypeOf,Error,expected);return!isClass&&%call(expected,{},error)===true;}const names=%is_object(expected)?Object.keys(expected):[];if(expected instanceof Error)names.push('name','message');if(names.length===0)%refuse('an expected error with no properties');const fits=(name)=>typeof error[name]==='string'&&expected[name]instanceof RegExp?expected[name].test(error[name]):name in error&&%deeply_equal(error[name],expected[name],true);return %is_object(error)&&names.every(fits);}\000\
460210000rule$assert_differs_from_ok\0%\0\000\
460020000rule$assert_differs_from_ok\0%\0\000\
460310000rule$error_names_hold_codes\0%\0\000\
460020000rule$error_names_hold_codes\0%\0\000\
460410000rule$assert_appends_diff\0%\0\000\
460020000rule$assert_appends_diff\0%\0\000\
460510000rule$assert_has_match\0%\0\000\
460020000rule$assert_has_match\0%\0\000\
460610000rule$assert_wraps_wrong_errors\0%\0\000\
460020000rule$assert_wraps_wrong_errors\0%\0\000\
"};
}
