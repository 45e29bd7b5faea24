#pragma once

// Written by tools/embed/run from js/library/modules/commonjs.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function modules_commonjs_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* modules_commonjs_rules[] = {&rules::requires_modules, &rules::reads_exports};
inline constexpr library_file modules_commonjs{15716785, 31, true, modules_commonjs_natives, modules_commonjs_rules,
"h:0i?0000U70M10O20gH0ZX0<Y0000?50000000000k20^Y0=Z0000000oB0h50000000000000000000000000d10000\
020000300id\0module\0'.'\000\
000000E00path\0module\0%dirname(%own_file())\000\
020000400parent\0module\0null\000\
020000k10require\0module\0function(specifier){return %has_files?%require_from(%own_file(),%builtin('module'),specifier):%require_builtin(specifier);}\000\
600000G00\0module\0id path parent require \000\
060000C10require_cache\0%\0%entry_is_module?{__proto__:null}:{__proto__:null,[%own_file()]:%builtin('module')}\000\
060000f20module_prototype\0%\0{require(specifier){return %require_from(this.filename,this,specifier);},get constructor(){return %refuse('module.constructor');},get _compile(){return %refuse('module._compile');},}\000\
060000T40resolve_required\0%\0function(specifier,importer,requirer,options=undefined){if(options!==undefined)%refuse('the options of require.resolve');if(%is_unknown(specifier)||typeof specifier!=='string'||specifier==='')%refuse('a module name that is not known text');return %resolve(specifier,importer,false,requirer);}\000\
060000]20require_from\0%\0function(importer,parent,specifier){const path=%resolve_required(specifier,importer,parent);return path[0]==='/'?%load_commonjs(path,parent).exports:%require_builtin(path);}\000\
060000P50require_for\0%\0function(path,module){const require=(specifier)=>%require_from(path,module,specifier);require.resolve=(specifier,options)=>%resolve_required(specifier,path,module,options);require.main=%entry_is_module?undefined:%builtin('module');%define(require,'extensions',()=>%refuse('require.extensions'),6,undefined);require.cache=%require_cache;return require;}\000\
060000I?0load_commonjs\0%\0function(path,parent){if(%require_cache[path])return %require_cache[path];const file=%open(path);const folder=%dirname(path);const module={__proto__:%module_prototype,id:path,path:folder,exports:{},filename:path,loaded:false,%is_of_host:true,};%define(module,'children',()=>%refuse('module.children'),6,undefined);%define(module,'paths',()=>%refuse('module.paths'),6,undefined);%define(module,'parent',parent,5);%require_cache[path]=module;try{if(file.format==='json'){module.exports=%parse_json_file(path,file.text);}else if(file.format==='commonjs'){%check_syntax(file);%call(file.code,module.exports,module.exports,%require_for(path,module),module,path,folder);}else if(%rule$requires_modules||file.hasTypes){module.exports=%require_module(path);}else{if(file.isDetected||!%rule$reads_exports)throw new SyntaxError(%unknown_text());throw %node_error(Error,'ERR_REQUIRE_ESM',%unknown_text());}module.loaded=true;}finally{if(!module.loaded)delete %require_cache[path];}return module;}\000\
460110000rule$requires_modules\0%\0\000\
460020000rule$requires_modules\0%\0\000\
460210000rule$reads_exports\0%\0\000\
460020000rule$reads_exports\0%\0\000\
"};
}
