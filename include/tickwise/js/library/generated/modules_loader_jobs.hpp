#pragma once

// Written by tools/embed/run from js/library/modules/loader_jobs.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function modules_loader_jobs_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* modules_loader_jobs_rules[] = {&rules::imports_in_many_jobs, &rules::imports_in_few_jobs};
inline constexpr library_file modules_loader_jobs{12775208, 33, true, modules_loader_jobs_natives, modules_loader_jobs_rules,
"000000000MP0S10Y=0D90?<0PZ06[0000000000;@0000520g30BJ0000eF0000000000000000^C0\\[0A\\0000000000000?N0\
060000@00tasks\0%\0{__proto__:null}\000\
060000N10name_of\0%\0function({path,query}){return path.startsWith('node:')?path.slice('node:'.length):path+query;}\000\
060000950task_of\0%\0function(module){const name=%name_of(module);if(%tasks[name])return %tasks[name];const task=(%tasks[name]={module});if(%module_map[name]?.origin==='entry'||%module_map[`node:${name}`]?.origin==='entry')task.instantiated=task.linked=Promise.resolve();else if(%rule$imports_in_many_jobs)task.linked=%link_task(module);return task;}\000\
060000V20when_all\0%\0function(promises){return new Promise((resolve)=>{let left=promises.length;if(left===0)resolve();for(const each of promises)%then(each,()=>--left===0&&resolve());});}\000\
060000010resolved_task\0%\0async function(module){await undefined;return %task_of(module);}\000\
060000<20link_task\0%\0async function({dependencies}){await undefined;await %when_all(dependencies.map((each)=>%resolved_task(each).then(()=>Promise.resolve())));}\000\
060000<30visit_task\0%\0async function(task,seen){if(seen.has(task))return;seen.add(task);if(%rule$imports_in_many_jobs)await task.linked;return %when_all(task.module.dependencies.map((each)=>%visit_task(%task_of(each),seen)));}\000\
060000Z20instantiate_task\0%\0async function(task,failure){const seen=new Set();await %visit_task(task,seen);if(failure)throw failure.error;for(const each of seen)each.instantiated=Promise.resolve();}\000\
060000830run_task\0%\0async function(task,failure){await(task.instantiated?\?=%instantiate_task(task,failure));await new Promise((resolve,reject)=>%evaluate(task.module,(failed)=>(failed?reject(failed.error):resolve())),);}\000\
060000U30import_task\0%\0async function(module,failure){if(failure&&!failure.isOfLinking)throw failure.error;const task=await(%rule$imports_in_many_jobs?%resolved_task(module):%task_of(module));await %run_task(task,failure);return %namespace_of(module);}\000\
060000c10import_in_jobs\0%\0function(module,failure){const pass=async(promise)=>promise;return pass(pass(pass(%import_task(module,failure))));}\000\
060000\\90knows_jobs\0%\0function(module,failure,fresh){if(!%rule$imports_in_few_jobs&&(!%rule$imports_in_many_jobs||failure))return false;if(failure){if(%tasks.%is_half_loaded&&fresh.length>0)%refuse('import() of files after others failed to load');if(failure.error.%is_late||%tasks.%has_failed)return false;if(failure.isOfLinking)%tasks.%has_failed=true;else if(fresh.length>1)%tasks.%is_half_loaded=true;}if(!module||%rule$imports_in_few_jobs)return module?.origin!=='require';const graph=new Set([module]);for(const each of graph){if(each.origin==='require')return false;for(const needed of each.dependencies)graph.add(needed);}return true;}\000\
460110000rule$imports_in_many_jobs\0%\0\000\
460020000rule$imports_in_many_jobs\0%\0\000\
460210000rule$imports_in_few_jobs\0%\0\000\
460020000rule$imports_in_few_jobs\0%\0\000\
"};
}
