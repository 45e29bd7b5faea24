#pragma once

// Written by tools/embed/run from js/library/node/path.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_path_natives[] = {hosts::spell_ids, hosts::with_ids, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_path_rules[] = {&rules::exact_files};
inline constexpr library_file node_path{4142814, 71, true, node_path_natives, node_path_rules,
"000BB0000000;d0000000Y>0aW0000000000bO0RZ0150000000000000000000000P60EN0Xh0HG0>M0Dg0000h<0f30:21W210000004A0No0000000000000000000E30L50\\80Ql0X700008a0000E;0AI0000m50000000M40GO0000000000_N0f90000ZM00005<00000000N0\
560000900path\0%modules\0node:path\000\
560000900path/posix\0%modules\0node:path\000\
660000@00\0%modules\0path path/posix \000\
020000300sep\0node:path\0'/'\000\
020000300delimiter\0node:path\0':'\000\
520000900posix\0node:path\0node:path\000\
020000^00win32\0node:path\0%partly('path.win32',{sep:'\\\\',delimiter:';'})\000\
020000X00dirname\0node:path\0%on_paths((paths)=>%dirname(paths[0]),1)\000\
020000\\00normalize\0node:path\0%on_paths((paths)=>%normal_path(paths[0]),1)\000\
020000610join\0node:path\0%on_paths((parts)=>%normal_path(parts.filter((part)=>part).join('/')))\000\
020000D00resolve\0node:path\0%on_paths(%resolved)\000\
020000F00relative\0node:path\0%on_paths(%relative,2)\000\
020000B10isAbsolute\0node:path\0function(path){return %known_paths([path])?.[0].startsWith('/')?\?%unknown_data();}\000\
020000n10basename\0node:path\0function(path,ending=''){const known=%known_paths([path,ending]);return known?%with_ids(%basename(...known)):%unknown_text();}\000\
020000b00extname\0node:path\0%on_paths(([path])=>%extension(%basename(path)),1)\000\
020000\\40parse\0node:path\0function(path){if(%is_unknown(path))return %unknown_data();const base=%basename(%known_paths([path])[0]),ext=%extension(base),root=path[0]==='/'?'/':'';const dir=path.slice(0,Math.max(path.lastIndexOf(base)-1,0));return{root,dir:(base&&dir)||root,base,ext,name:base.slice(0,base.length-ext.length)};}\000\
600000T10\0node:path\0sep delimiter posix win32 dirname normalize join resolve relative isAbsolute basename extname parse \000\
020100R30format\0node:path\0function(parts){%refuse_unless(%is_record(parts),'path.format');const{root,dir,base,name,ext}=parts;const file=base||`${name||''}${!ext||ext[0]==='.'?'':'.'}${ext||''}`;return dir&&dir!==root?`${dir}/${file}`:(root||'')+file;}\000\
600100700\0node:path\0format \000\
060010000spell_ids\0%\0\000\
060020000with_ids\0%\0\000\
060000600id_mark\0%\0'\\x01'\000\
060000>00stand_in_mark\0%\0`${%id_mark}?`\000\
060000200stood_in_for\0%\0[]\000\
060000X70known_path\0%\0function(path,isTemporary){const spelled=%spell_ids(path);if(spelled!==undefined||!%rule$exact_files||!(isTemporary||%shown(path).startsWith('/tmp/')))return spelled;%assume('an unknown part of a path in /tmp makes a name that no known text does');if(!%stood_in_for.some((each)=>%is_same(each,path)))%stood_in_for.push(path);const serial=%stood_in_for.findIndex((each)=>%is_same(each,path));return %shown(path).replaceAll(%shown(%unknown_text()),`${%stand_in_mark}${serial}${%id_mark}`);}\000\
060000E20may_be_one_name\0%\0function(one,other){const shape=(name)=>%shown(%with_ids(name));return one!==other&&(one+other).includes(%stand_in_mark)&&shape(one)===shape(other);}\000\
060000>60known_paths\0%\0function(paths){if(paths.some((path)=>!%is_unknown(path)&&typeof path!=='string'))throw %node_error(TypeError,'ERR_INVALID_ARG_TYPE',%unknown_text());const isTemporary=%is_same(paths[0],'/tmp')||(typeof paths[0]==='string'&&%shown(paths[0]).startsWith('/tmp/'));const known=paths.map((path)=>(%is_unknown(path)?%known_path(path,isTemporary):path));return known.includes(undefined)?undefined:known;}\000\
060000^20on_paths\0%\0function(compute,count){return(...given)=>{const known=%known_paths(count?[given[0],given[1]].slice(0,count):given);return known?%with_ids(compute(known)):%unknown_text();};}\000\
060000d20resolved\0%\0function(parts){const path=parts.reduce((start,part)=>(part[0]==='/'?part:`${start}/${part}`),'.');return %normal_path(path[0]==='/'?`${path}/.`:`${%working_folder()}/${path}/.`);}\000\
060000l00names_along\0%\0function(path){return path.split('/').filter((name)=>name);}\000\
060000T30relative\0%\0function(paths){const[from,to]=paths.map((path)=>%names_along(%resolved([path])));let shared=0;while(shared<from.length&&from[shared]===to[shared])++shared;return[...from.slice(shared).fill('..'),...to.slice(shared)].join('/');}\000\
060000X20basename\0%\0function(path,ending){const name=path===ending?'':(%names_along(path).pop()?\?'');return ending&&name!==ending&&name.endsWith(ending)?name.slice(0,-ending.length):name;}\000\
060000F20extension\0%\0function(name){const dot=name.lastIndexOf('.');if(name.lastIndexOf(%id_mark)>dot)return %unknown_text();return dot>0&&name!=='..'?name.slice(dot):'';}\000\
460130000rule$exact_files\0%\0\000\
460040000rule$exact_files\0%\0\000\
"};
}
