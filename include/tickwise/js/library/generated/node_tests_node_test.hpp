#pragma once

// Written by tools/embed/run from js/library/node/tests/node_test.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_tests_node_test_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_tests_node_test_rules[] = {&rules::exact_files, &rules::tests_await_subtests};
inline constexpr library_file node_tests_node_test{5392471, 105, true, node_tests_node_test_natives, node_tests_node_test_rules,
"[S0_U0000?g00000000000000004h1Zh1]N0F]06X0000T?0000Y;0mQ1000000000e500000000008D0000k40d70lA0D80il0W_1000000000Re06\\1BE0000000L504\\0K90JY0000000@a0Q>0a@0000000000eP0000SH0000000000lI0HJ1000000000000000L=0T<0000000XT0000XX1aF0B706f1R:0dV0=n0000000000000^Z05R0000UO0:K0SB0_D1000000K41000000000000000V^0000000000000\\61\
560100900test\0%modules\0node:test\000\
660100500\0%modules\0test \000\
060000610()\0node:test\0function(...values){return %add_test$node_tests_node_test({},values);}\000\
500000900test\0node:test\0node:test\000\
500000900it\0node:test\0node:test\000\
000000^00skip\0node:test\0%marked(%add_test$node_tests_node_test,'skip')\000\
000000^00todo\0node:test\0%marked(%add_test$node_tests_node_test,'todo')\000\
000000^00only\0node:test\0%marked(%add_test$node_tests_node_test,'only')\000\
000000N00describe\0node:test\0%describe$node_tests_node_test\000\
000000N00suite\0node:test\0%describe$node_tests_node_test\000\
000000Z00before\0node:test\0%hook_adder$node_tests_node_test('before')\000\
000000Y00after\0node:test\0%hook_adder$node_tests_node_test('after')\000\
000000^00beforeEach\0node:test\0%hook_adder$node_tests_node_test('beforeEach')\000\
000000]00afterEach\0node:test\0%hook_adder$node_tests_node_test('afterEach')\000\
0@0000>00mock\0node:test\0%new_tracker()\000\
600000@10\0node:test\0() test it skip todo only describe suite before after beforeEach afterEach mock \000\
260000T00name\0%TestContext.prototype\0function(){return this.%entry.name;}\000\
260000i00mock\0%TestContext.prototype\0function(){return(this.%entry.tracker?\?=%new_tracker());}\000\
260000:10signal\0%TestContext.prototype\0function(){return(this.%entry.controller?\?=new AbortController()).signal;}\000\
260000a00assert\0%TestContext.prototype\0function(){return %counting_assert(this.%entry);}\000\
260000T00fullName\0%TestContext.prototype\0function(){return this.%entry.path;}\000\
060000m20plan\0%TestContext.prototype\0function(count,options){%options(options,'plan');if(!Number.isInteger(count)||this.%entry.planned!==undefined)%refuse('this plan of a test');this.%entry.planned=count;this.%entry.checks=0;}\000\
060000<00diagnostic\0%TestContext.prototype\0function(){}\000\
060000Z00skip\0%TestContext.prototype\0function(){this.%entry.options.skip=true;}\000\
060000Z00todo\0%TestContext.prototype\0function(){this.%entry.options.todo=true;}\000\
060000010test\0%TestContext.prototype\0function(...values){return %add_subtest(this.%entry,{},values);}\000\
060000F00after\0%TestContext.prototype\0%context_hook('after')\000\
060000K00beforeEach\0%TestContext.prototype\0%context_hook('beforeEach')\000\
060000J00afterEach\0%TestContext.prototype\0%context_hook('afterEach')\000\
260000Z00before\0%TestContext.prototype\0%unmodelled$node_tests_node_test('before')\000\
260000[00runOnly\0%TestContext.prototype\0%unmodelled$node_tests_node_test('runOnly')\000\
260000[00waitFor\0%TestContext.prototype\0%unmodelled$node_tests_node_test('waitFor')\000\
260000\\00filePath\0%TestContext.prototype\0%unmodelled$node_tests_node_test('filePath')\000\
260000Z00passed\0%TestContext.prototype\0%unmodelled$node_tests_node_test('passed')\000\
260000Y00error\0%TestContext.prototype\0%unmodelled$node_tests_node_test('error')\000\
660000820\0%TestContext.prototype\0name mock signal assert fullName plan diagnostic skip todo test after beforeEach afterEach before runOnly waitFor filePath passed error \000\
060000X30describe$node_tests_node_test\0%\0Object.assign((...values)=>%add_suite$node_tests_node_test({},values),{skip:%marked(%add_suite$node_tests_node_test,'skip'),todo:%marked(%add_suite$node_tests_node_test,'todo'),only:%marked(%add_suite$node_tests_node_test,'only'),})\000\
060000110unmodelled$node_tests_node_test\0%\0function(name){return()=>%refuse(`${name} of a test's context`);}\000\
060000>50counting_assert\0%\0function(entry){const counts=entry.planned!==undefined;const get=(assert,name)=>{if(name==='snapshot'||name==='fileSnapshot')%refuse('snapshots');if(!counts||typeof assert[name]!=='function')return assert[name];return(...values)=>(++entry.checks,assert[name](...values));};return(entry.assert?\?=new Proxy(%builtin('%assert'),{get}));}\000\
060000110marked\0%\0function(add,mark){return(...values)=>add({[mark]:true},values);}\000\
060000h50fields_of\0%\0function(marks,values){const body=values.find((each)=>typeof each==='function'),given=values.find((each)=>%is_object(each)&&each!==body);const options={...%options(given,'a test','skip','todo','only','timeout','concurrency'),...marks,};const name=typeof values[0]==='string'?values[0]:body?.name||'<anonymous>';return{name,options,body:body?\?%ignore,call:%call_with_context};}\000\
060000U10context_of$node_tests_node_test\0%\0function(entry){return(entry.context?\?={__proto__:%builtin('%TestContext.prototype'),%entry:entry});}\000\
060000U=0call_with_context\0%\0async function(entry,body,interrupt,timeout=%inherited(entry,'timeout')){const context=%context_of$node_tests_node_test(entry),isTest=body===entry.body;const expire=()=>interrupt(new Error(`test timed out after ${timeout}ms`),true);const timer=timeout<Infinity?setTimeout(expire,timeout).unref():undefined;entry.clean?\?=()=>{entry.tracker?.reset();entry.controller?.abort();};try{const start=(...done)=>%as_owned(entry,()=>%call(body,context,context,...done));await %outcome_of(entry,start,body.length===2,interrupt);if(!isTest)return;if(entry.unfinished>0&&!%rule$tests_await_subtests)%refuse('a test that does not wait for its subtests, on this Node');while(entry.unfinished>0)await entry.subtests.pop();if(entry.planned!==entry.checks)interrupt(new Error(`plan expected ${entry.planned} assertions but received ${entry.checks}`),true);}finally{clearTimeout(timer);}}\000\
060000o40add_test$node_tests_node_test\0%\0function(marks,values){if(%run.tests.length>1)%refuse('adding a test, other than by t.test, while several run');if(%run.tests[0])return %add_subtest(%run.tests[0],marks,values);const test=%declare_entry(%fields_of(marks,values));return test.parent.parent?Promise.resolve():new Promise((resolve)=>(test.onEnd=resolve));}\000\
060000=70add_subtest\0%\0function(parent,marks,values){const test=%new_entry({...%fields_of(marks,values),parent});test.path=`${parent.path} > ${test.name}`;if(parent.planned!==undefined)++parent.checks;if(test.options.skip)return Promise.resolve();if(test.options.todo)%refuse('a subtest that is marked todo');parent.unfinished=(parent.unfinished?\?0)+1;const ended=%in_turn(parent,()=>%run_test(test)).then(()=>void--parent.unfinished);(parent.subtests?\?=[]).push(ended);return ended;}\000\
060000060add_suite$node_tests_node_test\0%\0function(marks,values){if(%run.tests[0])%refuse('a suite inside a test');const suite=%declare_entry({...%fields_of(marks,values),children:[]});suite.limit=suite.options.timeout;if(suite.options.todo)suite.options.skip=true;if(!suite.options.skip)%build_suite(suite,()=>suite.body(%context_of$node_tests_node_test(suite)));suite.built&&=%checked_build(suite);return Promise.resolve();}\000\
060000430checked_build\0%\0async function(suite){const{built}=suite;let isPrompt=false;built.then(()=>(isPrompt=true),()=>(isPrompt=true),);await undefined;if(!isPrompt)%refuse('a suite whose function waits');return built;}\000\
060000=30hook_of\0%\0function(body,options){%check_function(body,'fn');const{timeout}=%options(options,'a hook','timeout');return{body,call:(entry,hook,interrupt)=>%call_with_context(entry,hook,interrupt,timeout?\?Infinity),};}\000\
060000c50hook_adder$node_tests_node_test\0%\0function(kind){return(body,options)=>{if(%run.tests[0])%refuse(`${kind} inside a test`);const hook=%hook_of(body,options),suite=%current_suite();if(kind!=='before'||suite.parent)return void suite.hooks[kind].push(hook);const started=hook.call(suite,body,(error)=>%run.steps[0]?.interrupt(error,true));started.catch(%ignore);suite.hooks.before.push({call:()=>started});};}\000\
060000U10context_hook\0%\0function(kind){return function(body,options){this.%entry.hooks[kind].push(%hook_of(body,options));};}\000\
460210000rule$tests_await_subtests\0%\0\000\
460020000rule$tests_await_subtests\0%\0\000\
"};
}
