#pragma once

// Written by tools/embed/run from js/library/modules/dynamic.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function modules_dynamic_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* modules_dynamic_rules[] = {&rules::reads_modules_in_the_loop, &rules::meta_has_filename, &rules::meta_has_main, &rules::meta_resolves, &rules::in_browser};
inline constexpr library_file modules_dynamic{13219012, 43, true, modules_dynamic_natives, modules_dynamic_rules,
"mk0Ll0hl0000000n?00000003\\0000000000H40000000Q[0000000000G70000000000000120ON03O0AX0Oe04h0_h0Ji0mi0Pj08T0oj0000000000000000000Nk0\
060000`10after_jobs$modules_dynamic\0%\0function(count,action){%then(Promise.resolve(),count>1?()=>%after_jobs$modules_dynamic(count-1,action):action);}\000\
060000S20after_some_jobs\0%\0function(line,action){%after_jobs$modules_dynamic(3,()=>{%stand_at(line);if(%has_jobs())%refuse('this import() while other promise jobs are waiting');action();});}\000\
060000<80type_attribute\0%\0function(options){if(options===undefined)return undefined;const attributes=%is_object(options)?options.with:null;if(attributes===undefined)return'assert'in options?%refuse('the option `assert` of import()'):undefined;if(!%is_object(attributes))throw new TypeError(%unknown_text());const entries=Object.entries(attributes);if(entries.some(([,value])=>typeof value!=='string'))throw new TypeError(%unknown_text());if(entries.some(([name])=>name!=='type'))%refuse('import attributes other than `type`');return entries[0]?.[1];}\000\
0600009>0import_file\0%\0function(importer,specifier,options){let name,type,module,failure;try{name=%string_for_host(specifier);type=%type_attribute(options);}catch(error){return Promise.reject(error);}const line=%running_line(),fresh=%fresh_modules('import');try{module=%find_module(name,importer,type,type&&'with',fresh);%link(fresh);}catch(error){failure={error,isOfLinking:fresh.%is_loaded};}if(%knows_jobs(module,failure,fresh))return %import_in_jobs(module,failure);if(!failure&&fresh[0]?.format==='builtin')return %import_builtin(module,line);return new Promise((resolve,reject)=>{const finish=(failed)=>%after_some_jobs(line,()=>(failed?reject(failed.error):resolve(%namespace_of(module))));const start=()=>(failure?reject(failure.error):%evaluate(module,finish));if(%is_read_in_the_loop(module,fresh,failure))%await_request('file',()=>%after_jobs$modules_dynamic(1,start),undefined);else %after_some_jobs(line,start);});}\000\
060000?00builtins\0%\0{starting:null}\000\
060000Z40import_builtin\0%\0function(module,line){if(!%builtins.starting){const batch=(%builtins.starting=[]);%after_jobs$modules_dynamic(1,()=>{%builtins.starting=null;%after_some_jobs(line,()=>batch.forEach((finish)=>finish()));});}return new Promise((resolve)=>%builtins.starting.push(()=>resolve(%namespace_of(module))));}\000\
060000Y30is_read_in_the_loop\0%\0function(module,fresh,failure){if(!%rule$reads_modules_in_the_loop||module?.format==='builtin')return false;if(!failure&&module.status!=='linked')return false;return(!failure&&module.format==='module'&&fresh[0]===module)||%either();}\000\
060000e20resolve_to_url\0%\0function(specifier,importer){const[path,query]=%resolve_url(%to_string(specifier),importer);return path[0]==='/'?%file_url(path)+query:path.startsWith('node:')?path:`node:${path}`;}\000\
060000@00metas\0%\0{__proto__:null}\000\
060000890meta_of\0%\0function(path){if(%metas[path])return %metas[path];if(!%module_map[path]&&path!==%own_file())%refuse('import.meta in a module that was imported with a query');const meta={__proto__:null};if(%rule$meta_has_filename)Object.assign(meta,{dirname:%dirname(path),filename:path});if(%rule$meta_has_main)meta.main=path===%own_file();if(%rule$meta_resolves)meta.resolve=(specifier)=>%resolve_for_meta(specifier,path);if(%rule$in_browser)%define(meta,'resolve',()=>%refuse('import.meta.resolve'),6,undefined);meta.url=%rule$in_browser?%unknown_text():%file_url(path);return(%metas[path]=meta);}\000\
060000820resolve_for_meta\0%\0function(specifier,path){try{return %resolve_to_url(specifier,path);}catch{%refuse('import.meta.resolve of a module that is missing');}}\000\
460110000rule$reads_modules_in_the_loop\0%\0\000\
460020000rule$reads_modules_in_the_loop\0%\0\000\
460210000rule$meta_has_filename\0%\0\000\
460020000rule$meta_has_filename\0%\0\000\
460310000rule$meta_has_main\0%\0\000\
460020000rule$meta_has_main\0%\0\000\
460410000rule$meta_resolves\0%\0\000\
460020000rule$meta_resolves\0%\0\000\
460510000rule$in_browser\0%\0\000\
460020000rule$in_browser\0%\0\000\
"};
}
