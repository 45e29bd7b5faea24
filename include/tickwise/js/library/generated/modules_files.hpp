#pragma once

// Written by tools/embed/run from js/library/modules/files.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function modules_files_natives[] = {hosts::has_files, hosts::operate_on_files, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* modules_files_rules[] = {&rules::lists_require_stack, &rules::in_browser, &rules::detects_modules};
inline constexpr library_file modules_files{8452581, 49, true, modules_files_natives, modules_files_rules,
"m20000000000J;00002o0Wo0000000000000B50:60:@0<01;:0XT0X01000000000000o70000`l0000000000]h0000PG0000000411U11Y20:40270f=0000C20000f807_0000000000000\
460010000has_files\0%\0\000\
060020000operate\0%\0\000\
060000e00bind_import\0%\0function(body,cell,link){%operate(3,body,cell,link);}\000\
060000b00read_link\0%\0function(link,name){return %operate(4,link,name);}\000\
060000O00running_file\0%\0function(){return %operate(5);}\000\
060000O00running_line\0%\0function(){return %operate(9);}\000\
060000X00stand_at\0%\0function(line){return %operate(6,line);}\000\
060000O00thrown_line\0%\0function(){return %operate(7);}\000\
060000n00given_text\0%\0function(path){return %has_files?%operate(10,path):undefined;}\000\
060000d00commonjs_names\0%\0function(path){return %operate(2,path).split('\\0');}\000\
060000020bundled_process\0%\0{env:{get NODE_ENV(){%assume(\"a bundler replaces a package's process.env.NODE_ENV with 'development'\");return'development';},},}\000\
060000n10ending_of\0%\0function(path){let at=path.length-1;while(at>0&&path[at]!=='.'&&path[at]!=='/')at--;return path[at]==='.'?%slice(path,at):'';}\000\
060000070not_found\0%\0function(message,specifier,importer,requirer){const code='MODULE_NOT_FOUND';if(!%rule$lists_require_stack||message!==`Cannot find module '${specifier}'`)return %system_error(message,{code});const requireStack=[importer];for(let each=requirer;each&&each!==%builtin('module')&&each.parent;each=each.parent)requireStack.push(each.parent.filename);return %system_error(`${message}\\nRequire stack:\\n- ${requireStack.join('\\n- ')}`,{code,requireStack});}\000\
060000d<0resolve\0%\0function(specifier,importer,isImport,requirer=undefined){const found=%operate(0,specifier,importer,isImport);if(%rule$in_browser&&specifier[0]!=='.'&&found[0]==='/')%assume('a bundler or an import map provides the packages');if(%jobs.hasChanged&&'/!'.includes(found[0]))%check_is_unchanged(specifier,importer,found[0]==='/'?found:undefined);if(found[0]!=='!')return found;const space=found.indexOf(' ');const code=found.slice(1,space);const message=found.slice(space+1)||%unknown_text();if(code==='unsupported')%refuse(message);if(%rule$in_browser)%refuse(`the module '${specifier}'`);if(code==='MODULE_NOT_FOUND')throw %not_found(message,specifier,importer,requirer);const isMisuse=code==='ERR_PACKAGE_IMPORT_NOT_DEFINED'||code==='ERR_INVALID_MODULE_SPECIFIER';throw %node_error(isMisuse?TypeError:Error,code,message);}\000\
0600007:0resolve_url\0%\0function(specifier,importer){const isPlainPath=specifier[0]==='.'&&%find(specifier,'?',0)+%find(specifier,'#',0)+%find(specifier,'%',0)===-3;if(isPlainPath)return[%resolve(specifier,importer,true),''];const isFileUrl=specifier.startsWith('file:');if(specifier[0]!=='.'&&specifier[0]!=='/'&&!isFileUrl){if(specifier.includes(':')&&!specifier.startsWith('node:'))%refuse(`the module '${specifier}'`);return[%resolve(specifier,importer,true),''];}const bare=specifier.split('?')[0].split('#')[0];const path=isFileUrl?%file_path(bare):bare.includes('%')?decodeURIComponent(bare):bare;return[%resolve(path,importer,true),specifier.slice(bare.length)];}\000\
060000E90open\0%\0function(path,isDynamic=false,isAlone=false){const ending=%ending_of(path);if(ending==='.node')%refuse('native addons');if(ending==='.tsx'||ending==='.jsx')%refuse('JSX');const opened=%operate(1,path,isDynamic,isAlone);if(typeof opened==='number'){%stand_at(Math.abs(opened));const error=new SyntaxError(%unknown_text());error.%is_late=opened<0;throw error;}if(typeof opened==='string')return{format:'json',text:opened};const[format,code,major,line,isAsync,hasTypes,isDetected,requests,imports,exports]=opened();return{format,code,major,line,isAsync,hasTypes,isDetected,requests,imports,exports};}\000\
060000Z30check_syntax\0%\0function({major,line,isDetected,hasTypes}){if(isDetected&&!hasTypes&&!%rule$detects_modules)throw new SyntaxError(%unknown_text());if(!%operate(8,major))return;%stand_at(line);throw new SyntaxError(`this syntax needs Node ${major}`);}\000\
060000f10parse_json_file\0%\0function(path,text){try{return JSON.parse(text);}catch(error){error.message=`${path}: ${error.message}`;throw error;}}\000\
460130000rule$lists_require_stack\0%\0\000\
460040000rule$lists_require_stack\0%\0\000\
460230000rule$in_browser\0%\0\000\
460040000rule$in_browser\0%\0\000\
460330000rule$detects_modules\0%\0\000\
460040000rule$detects_modules\0%\0\000\
"};
}
