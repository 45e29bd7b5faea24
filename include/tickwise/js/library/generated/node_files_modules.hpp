#pragma once

// Written by tools/embed/run from js/library/node/files/modules.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_files_modules{12658473, 15, true, nullptr, nullptr,
"]007B0dH0000B<0000000:G0000000O20000000000CE0\
060000H10folders_above\0%\0function(path){return path==='/'?[]:[%dirname(path),...%folders_above(%dirname(path))];}\000\
060000G90paths_consulted\0%\0function(specifier,importer,found){const above=%folders_above(importer);const starts='./'.includes(specifier[0])?[specifier[0]==='/'?specifier:`${above[0]}/${specifier}`]:above.map((folder)=>`${folder}/node_modules/${specifier}`);const endings=['','.js','.json','.node','/index.js','/index.json','/package.json'];const scopes=[...above,...%folders_above(found?\?'/')].map((folder)=>`${folder}/package.json`);const tried=[].concat(...starts.map((start)=>endings.map((ending)=>start+ending)));return[found?\?importer,...scopes,...(starts.map(%normal_path).includes(found)?[]:tried)].map(%normal_path,);}\000\
060000F50check_is_unchanged\0%\0function(specifier,importer,found){const written=[].concat(...%jobs.pending.map(({changes,names})=>(changes?names:[])));const mayDiffer=(path)=>%is_changed(path)||written.some((name)=>%lies_in(path,name));if(%paths_consulted(specifier,importer,found).some(mayDiffer))%refuse('loading a module from a file that the program may have changed');}\000\
060000[20check_is_not_loading\0%\0function(name){for(const key in %module_map)if(%module_map[key].status==='linked'&&%lies_in(%module_map[key].path,name))%refuse('changing a file that is being imported');}\000\
060000N10loaded_files\0%\0function(){return %has_files?[...Object.keys(%require_cache),...Object.keys(%module_map)]:[];}\000\
060000A10has_packages\0%\0function(){return %loaded_files().some((path)=>path.includes('/node_modules/'));}\000\
060000;20may_mention\0%\0function(word){const isOther=(path)=>path[0]==='/'&&path!==%own_file();return %loaded_files().some(isOther)||%own_source().includes(word);}\000\
"};
}
