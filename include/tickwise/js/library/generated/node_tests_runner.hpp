#pragma once

// Written by tools/embed/run from js/library/node/tests/runner.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_tests_runner_natives[] = {hosts::current_line, hosts::fail_test};
inline constexpr library_file node_tests_runner{5519209, 49, true, node_tests_runner_natives, nullptr,
"000000000611000000000000000000000061000D_00000008:0`]0Ub0TJ0000000000000\\20m;0]H0C20Km0000000000000000bE0f30HZ07C1590730CS0000;d0000aX0o60000\\f0_o0\
060010000current_line\0%\0\000\
060020000record_failure\0%\0\000\
060000L00wanted\0%\0%ask_project('tests')?\?'all'\000\
060000i20run\0%\0{root:%new_entry({children:[],options:{},path:''}),suite:undefined,test:undefined,interrupt:undefined,onInterrupt:undefined,counts:{__proto__:null},isPastWanted:false,hasLeftOut:false,}\000\
060000`10new_entry\0%\0function(fields){return{hooks:{before:[],after:[],beforeEach:[],afterEach:[]},line:%current_line(),...fields,};}\000\
060000Y00current_suite\0%\0function(){return %run.suite?\?%run.root;}\000\
060000O10inherited\0%\0function(entry,option){return entry&&(entry.options[option]?\?%inherited(entry.parent,option));}\000\
060000K90declare_entry\0%\0function(fields){if(%is_unknown(fields.name))%refuse('a test whose name the model cannot know');const parent=%current_suite(),path=parent.path?`${parent.path} > ${fields.name}`:fields.name;if(parent.isOver)%refuse('a test that is added after the others have ended and their hooks have run');const entry=%new_entry({...fields,parent,path});entry.id=`${(%run.counts[path]=(%run.counts[path]?\?0)+1)} ${path}`;parent.children.push(entry);if(fields.options.only)%assume('only the tests that are marked `only` run');if(!%run.root.isRunning)%run_root(fields.pause?\?%after_jobs$node_tests_runner);return entry;}\000\
060000S20build_suite\0%\0function(suite,build){const outer=%run.suite;%run.suite=suite;try{const result=build();if(result instanceof Promise)suite.built=result;}finally{%run.suite=outer;}}\000\
060000>10after_jobs$node_tests_runner\0%\0function(){return new Promise((resolve)=>queueMicrotask(()=>%tick(resolve)));}\000\
060000?80listen_for_failures\0%\0function(){%assume('each test and hook starts once the promise jobs before it have run');const charge=(error)=>(%run.interrupt?%run.interrupt(error):%fail_test(%run.test,error));%process.on('uncaughtException',charge);%process.on('unhandledRejection',charge);%process.on('exit',()=>{if(%run.root.isRunning)%record_failure(new Error('the process exits before its tests have ended'),%run.test?.line);});%process.on('beforeExit',()=>%run.interrupt?.(new Error('the test is still waiting, and nothing is left to wake it'),true),);}\000\
060000950run_root\0%\0async function(pause){const{root}=%run;root.isRunning=true;await pause();if(!root.pause)%listen_for_failures();root.pause=pause;await %run_suite(root);if(root.hooks.before.length+root.hooks.after.length>0)root.isOver=true;root.children=[];root.isRunning=false;if((root.isOver&&%wanted==='none')||%run.hasLeftOut)%process.exit();}\000\
060000A10is_wanted\0%\0function(test){return %wanted===`up to ${test.id}`||%wanted===`only ${test.id}`;}\000\
060000230fail_test\0%\0function(test,error,line){if(test?.options.todo)return;const isAnothers=%wanted!=='all'&&!%run.isPastWanted&&(test||%run.interrupt);if(!isAnothers||%wanted==='none')%record_failure(error,line);}\000\
060000?10has_only\0%\0function(entry){return!!entry.options.only||!!entry.children?.some(%has_only);}\000\
060000j20is_skipped\0%\0function(entry){if(!entry.parent)return false;if(entry.options.skip||!entry.body)return true;return(!%has_only(entry)&&entry.parent.children.some(%has_only))||%is_skipped(entry.parent);}\000\
060000A10tests_of\0%\0function(entry){return entry.children?entry.children.flatMap(%tests_of):[entry];}\000\
060000<20will_run\0%\0function(test){if(%is_skipped(test)||%wanted==='none'||%run.isPastWanted)return false;return!%wanted.startsWith('only ')||%is_wanted(test);}\000\
060000F60attempt_step\0%\0async function(entry,body,call=entry.call){await %run.root.pause();const outer=%run.interrupt;let line;try{await new Promise((resolve,reject)=>{%run.interrupt=(error,isOurs)=>{line=isOurs?entry.line:undefined;%run.onInterrupt?.();reject(error);};call(entry,body,%run.interrupt).then(resolve,reject);});return true;}catch(error){%fail_test(%run.test,error,line);return false;}finally{%run.interrupt=outer;}}\000\
060000n10run_hooks\0%\0async function(entry,hooks){for(const{body,call}of hooks)if(!(await %attempt_step(entry,body,call)))return false;return true;}\000\
060000310lineage\0%\0function(entry){return entry?[...%lineage(entry.parent),entry]:[];}\000\
060000U40run_test\0%\0async function(test){const outer=%lineage(test.parent);if(await %run_hooks(test,outer.flatMap(({hooks})=>hooks.beforeEach),))await %attempt_step(test,test.body);await %run_hooks(test,outer.reverse().flatMap(({hooks})=>hooks.afterEach),);await %run_hooks(test,test.hooks.after);test.clean?.();}\000\
060000a<0run_suite\0%\0async function(suite){await suite.built?.catch(%ignore);if(suite.built)await %attempt_step(suite,undefined,()=>suite.built);const tests=%tests_of(suite),runs=tests.some(%will_run);const wasPast=%run.isPastWanted;%run.isPastWanted||=tests.some(%is_wanted);const isReady=!runs||(await %run_hooks(suite,suite.hooks.before));if(isReady)%run.isPastWanted=wasPast;for(const child of suite.children){if(child.children){if(isReady)await %run_suite(child);continue;}%ask_project('has test',`${child.line} ${%is_skipped(child)||child.options.todo?'skip':'run'} ${child.id}`,);%run.hasLeftOut||=%run.isPastWanted&&!%is_skipped(child);if(isReady&&%will_run(child)){%run.test=child;%run.isPastWanted=%is_wanted(child);await %run_test(child);%run.test=undefined;}child.onEnd?.();}if(runs)await %run_hooks(suite,suite.hooks.after);}\000\
060000N60outcome_of\0%\0function(call,takesCallback,interrupt){return new Promise((resolve,reject)=>{if(!takesCallback)return resolve(call());let calls=0;const result=call((error)=>{if(++calls===2)%fail_test(%run.test,new Error('the test called back more than once'));if(error)reject(error);else queueMicrotask(resolve);});if(result instanceof Promise)interrupt(new Error('the test takes a callback and also returns a promise'),true);});}\000\
"};
}
