#pragma once

// Written by tools/embed/run from js/library/modules/dynamic.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function modules_dynamic_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* modules_dynamic_rules[] = {&rules::imports_in_few_jobs, &rules::imports_in_many_jobs, &rules::reads_modules_in_the_loop, &rules::meta_has_filename, &rules::meta_has_main, &rules::meta_resolves, &rules::in_browser};
inline constexpr library_file modules_dynamic{13219012, 51, true, modules_dynamic_natives, modules_dynamic_rules,
"eo0000000dl0Im0P01311R31n31Z=0000000?j0000nm0Tn00000000009W0hX0000000000V111]0521000000000000000000000000000000000000T21331A`0000AF0c`0000I20_70000:o0`40\
060000`10after_jobs$modules_dynamic\0%\0function(count,action){%then(Promise.resolve(),count>1?()=>%after_jobs$modules_dynamic(count-1,action):action);}\000\
060000S20after_some_jobs\0%\0function(line,action){%after_jobs$modules_dynamic(3,()=>{%stand_at(line);if(%has_jobs())%refuse('this import() while other promise jobs are waiting');action();});}\000\
060000R50jobs_to_load\0%\0function(module,fresh){const isFlat=module.dependencies.every((each)=>each.dependencies.length===0&&fresh.includes(each));if(fresh[0]!==module||!isFlat||module.format==='builtin'||module.format==='json')return 0;if(%rule$imports_in_few_jobs)return module.dependencies.length>0?7:5;return %rule$imports_in_many_jobs?(module.dependencies.length>0?16:8):0;}\000\
060000<80type_attribute\0%\0function(options){if(options===undefined)return undefined;const attributes=%is_object(options)?options.with:null;if(attributes===undefined)return'assert'in options?%refuse('the option `assert` of import()'):undefined;if(!%is_object(attributes))throw new TypeError(%unknown_text());const entries=Object.entries(attributes);if(entries.some(([,value])=>typeof value!=='string'))throw new TypeError(%unknown_text());if(entries.some(([name])=>name!=='type'))%refuse('import attributes other than `type`');return entries[0]?.[1];}\000\
060000P@0import_file\0%\0function(importer,specifier,options){return new Promise((resolve,reject)=>{const name=%to_string(specifier);const type=%type_attribute(options);const line=%running_line();const fresh=[];fresh.%is_dynamic=true;let module,failure;try{module=%find_module(name,importer,type,type&&'with',fresh);%link(fresh);}catch(error){failure={error};}const jobs=failure?0:%jobs_to_load(module,fresh);const finish=(failed)=>{const settle=()=>(failed?reject(failed.error):resolve(%namespace_of(module)));if(jobs>0&&!failed)%after_jobs$modules_dynamic(5,settle);else %after_some_jobs(line,settle);};const start=()=>(failure?reject(failure.error):%evaluate(module,finish));if(module?.wasImported&&module.status==='evaluated'&&!module.failure&&%jobs_to_import_again()>0)return %after_jobs$modules_dynamic(%jobs_to_import_again(),()=>resolve(%namespace_of(module)));if(jobs>0)%after_jobs$modules_dynamic(jobs,start);else if(%is_read_in_the_loop(module,fresh,failure))%await_request('file',start,undefined);else %after_some_jobs(line,start);if(module)module.wasImported=true;});}\000\
060000>10jobs_to_import_again\0%\0function(){return %rule$imports_in_few_jobs?7:%rule$imports_in_many_jobs?8:0;}\000\
060000Y30is_read_in_the_loop\0%\0function(module,fresh,failure){if(!%rule$reads_modules_in_the_loop||module?.format==='builtin')return false;if(!failure&&module.status!=='linked')return false;return(!failure&&module.format==='module'&&fresh[0]===module)||%either();}\000\
060000e20resolve_to_url\0%\0function(specifier,importer){const[path,query]=%resolve_url(%to_string(specifier),importer);return path[0]==='/'?%file_url(path)+query:path.startsWith('node:')?path:`node:${path}`;}\000\
060000@00metas\0%\0{__proto__:null}\000\
060000890meta_of\0%\0function(path){if(%metas[path])return %metas[path];if(!%module_map[path]&&path!==%own_file())%refuse('import.meta in a module that was imported with a query');const meta={__proto__:null};if(%rule$meta_has_filename)Object.assign(meta,{dirname:%dirname(path),filename:path});if(%rule$meta_has_main)meta.main=path===%own_file();if(%rule$meta_resolves)meta.resolve=(specifier)=>%resolve_for_meta(specifier,path);if(%rule$in_browser)%define(meta,'resolve',()=>%refuse('import.meta.resolve'),6,undefined);meta.url=%rule$in_browser?%unknown_text():%file_url(path);return(%metas[path]=meta);}\000\
060000820resolve_for_meta\0%\0function(specifier,path){try{return %resolve_to_url(specifier,path);}catch{%refuse('import.meta.resolve of a module that is missing');}}\000\
460110000rule$imports_in_few_jobs\0%\0\000\
460020000rule$imports_in_few_jobs\0%\0\000\
460210000rule$imports_in_many_jobs\0%\0\000\
460020000rule$imports_in_many_jobs\0%\0\000\
460310000rule$reads_modules_in_the_loop\0%\0\000\
460020000rule$reads_modules_in_the_loop\0%\0\000\
460410000rule$meta_has_filename\0%\0\000\
460020000rule$meta_has_filename\0%\0\000\
460510000rule$meta_has_main\0%\0\000\
460020000rule$meta_has_main\0%\0\000\
460610000rule$meta_resolves\0%\0\000\
460020000rule$meta_resolves\0%\0\000\
460710000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
"};
}
