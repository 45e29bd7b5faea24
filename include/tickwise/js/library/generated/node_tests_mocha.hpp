#pragma once

// Written by tools/embed/run from js/library/node/tests/mocha.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_tests_mocha_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_tests_mocha_rules[] = {&rules::exact_files};
inline constexpr library_file node_tests_mocha{15642966, 75, true, node_tests_mocha_natives, node_tests_mocha_rules,
"[?0`80?a0[21000000000000000L40000bQ0000;L0000000000000000^I0lJ0aG0000Xn0000000000000000c]0000000Q30`<0NY0\\>0000000\\S0]70000000000000@P0@80bF0fN0XM08:0f;0[=0000F50=Q0000000000000000000j:0000000000000000D90>60eA0DO0eZ0Bd0>21?70\
060000J00describe\0%test globals\0%describe$node_tests_mocha\000\
060000J00context\0%test globals\0%describe$node_tests_mocha\000\
060000J00suite\0%test globals\0%describe$node_tests_mocha\000\
060000O00xdescribe\0%test globals\0%describe$node_tests_mocha.skip\000\
060000300it\0%test globals\0%it\000\
060000300specify\0%test globals\0%it\000\
060000300test\0%test globals\0%it\000\
060000800xit\0%test globals\0%it.skip\000\
060000E00before\0%test globals\0%hook_adder('before')\000\
060000D00after\0%test globals\0%hook_adder('after')\000\
060000I00beforeEach\0%test globals\0%hook_adder('beforeEach')\000\
060000H00afterEach\0%test globals\0%hook_adder('afterEach')\000\
260000L00expect\0%test globals\0%of_another_runner('expect')\000\
260000O00beforeAll\0%test globals\0%of_another_runner('beforeAll')\000\
260000N00afterAll\0%test globals\0%of_another_runner('afterAll')\000\
660000a10\0%test globals\0describe context suite xdescribe it specify test xit before after beforeEach afterEach expect beforeAll afterAll \000\
060000C40timeout\0%MochaContext.prototype\0function(time){const entry=%run.step?.entry?\?this.%entry;if(time===undefined)return %inherited(entry,'timeout')?\?%usual_timeout;if(typeof time!=='number')%refuse('a timeout that is no number');if(%run.step)%run.step.restart(time);else entry.options.timeout=time;return this;}\000\
060000H00slow\0%MochaContext.prototype\0function(){return this;}\000\
060000F10skip\0%MochaContext.prototype\0function(){if(!%run.step?.isTest)%refuse('this.skip outside a test');throw %skipping;}\000\
060000T00retries\0%MochaContext.prototype\0function(){%refuse('this.retries');}\000\
260000X00test\0%MochaContext.prototype\0function(){return %refuse('this.test');}\000\
260000_00currentTest\0%MochaContext.prototype\0function(){return %refuse('this.currentTest');}\000\
660000[00\0%MochaContext.prototype\0timeout slow skip retries test currentTest \000\
060000400usual_timeout\0%\0002000\000\
060000W00skipping\0%\0Symbol('sync skip; aborting execution')\000\
060000G00describe$node_tests_mocha\0%\0%with_marks(%add_suite)\000\
060000F00it\0%\0%with_marks(%add_test)\000\
060000L10of_another_runner\0%\0function(name){return()=>%refuse(`\\`${name}\\`, which needs the runtime of Jest or Vitest`);}\000\
060000K50with_marks\0%\0function(add){const marked=(marks)=>(name,body)=>add({name:`${name}`,body,options:{...marks},call:%call_in_context,pause:%next_turn});return Object.assign(marked({}),{skip:marked({skip:true}),only:marked({only:true}),each:()=>%of_another_runner('each')(),todo:()=>%of_another_runner('todo')(),concurrent:()=>%of_another_runner('concurrent')(),});}\000\
060000110next_turn\0%\0function(){return new Promise((resolve)=>setImmediate(resolve));}\000\
060000W20context_of\0%\0function(suite){const inherited=suite.parent?%context_of(suite.parent):%builtin('%MochaContext.prototype');return(suite.context?\?={__proto__:inherited,%entry:suite});}\000\
060000730add_test\0%\0function(fields){if(!%rule$exact_files)%refuse('tests on this host');if(%run.step)%refuse('a test inside a test');return{__proto__:%builtin('%MochaContext.prototype'),%entry:%declare_entry(fields)};}\000\
060000]20add_suite\0%\0function(fields){const made=%add_test({...fields,children:[]}),suite=made.%entry;%build_suite(suite,()=>void(suite.body&&%call(suite.body,%context_of(suite))));return made;}\000\
060000j90call_in_context\0%\0async function(entry,body,interrupt,suite=entry.parent){let timer;const restart=(time)=>{const expire=()=>interrupt(new Error(`Timeout of ${time}ms exceeded`),true);clearTimeout(timer);if(time>0)timer=setTimeout(expire,time);};const step=(%run.step={entry,restart,isTest:body===entry.body});restart(%inherited(body===entry.body?entry:suite,'timeout')?\?%usual_timeout);const end=()=>{clearTimeout(timer);if(%run.step===step)%run.step=undefined;};%run.onInterrupt=end;try{await %outcome_of(entry,(...done)=>%call(body,%context_of(suite),...done),body.length>0,interrupt,);}catch(error){if(error!==%skipping)throw error;}finally{end();}}\000\
060000?30hook_adder\0%\0function(kind){return(...values)=>{const suite=%current_suite();const call=(entry,body,interrupt)=>%call_in_context(entry,body,interrupt,suite);suite.hooks[kind].push({body:values[values.length-1],call});};}\000\
460110000rule$exact_files\0%\0\000\
460020000rule$exact_files\0%\0\000\
"};
}
