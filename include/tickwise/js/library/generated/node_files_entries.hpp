#pragma once

// Written by tools/embed/run from js/library/node/files/entries.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_entries_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_files_entries_rules[] = {&rules::lists_trees_by_level};
inline constexpr library_file node_files_entries{4975945, 103, true, node_files_entries_natives, node_files_entries_rules,
"000000000AC0HY1h50m70000000000000000BI00000000009U0jN0WY0000000OL0000000CP0000000000000000000000n:0000000hL11V0;Y0EE0KD0c`0000000000000000PS07]0nO0T`1>e1EI1Q<05R0000F\\0`k0000000000000000ET02d0i61000000000MW0LK0000000000000000Eh0?=0e40;:0IJ0<60C?07f0Jo06>1kg10000003[0000000000e;0000000UG0Rk18l1>P1^V0000000G90\
060000`00()\0Stats\0function(){%refuse('calling this constructor');}\000\
600000300\0Stats\0() \000\
020000@10isFile\0Stats.prototype\0function(){return this.%is_folder===undefined?%unknown_data():!this.%is_folder;}\000\
020000d00isDirectory\0Stats.prototype\0function(){return this.%is_folder?\?%unknown_data();}\000\
020000;00isSymbolicLink\0Stats.prototype\0%is_special\000\
020000;00isBlockDevice\0Stats.prototype\0%is_special\000\
020000;00isCharacterDevice\0Stats.prototype\0%is_special\000\
020000;00isFIFO\0Stats.prototype\0%is_special\000\
020000;00isSocket\0Stats.prototype\0%is_special\000\
220000U10size\0Stats.prototype\0function(){return this.%is_folder===false?this.%number(%data_of(this.%seen).length):%unknown_data();}\000\
220000O30mode\0Stats.prototype\0function(){if(this.%is_folder===undefined)return %unknown_data();const[kind,usual]=this.%is_folder?[0o40000,0o777]:[0o100000,0o666];return this.%number(kind|(this.%seen.exactMode?\?(this.%seen.mode?\?usual)&~%usual_mask()));}\000\
220000\\00uid\0Stats.prototype\0function(){return this.%number(%user_id());}\000\
220000L00gid\0Stats.prototype\0function(){return this.uid;}\000\
220000b10dev\0Stats.prototype\0function(){%assume('all files are on the device 1, and their inodes are numbered from 1');return this.%number(1);}\000\
220000?10ino\0Stats.prototype\0function(){return this.dev*this.%number((this.%node.inode?\?=++%inodes.given));}\000\
220000U00mtimeMs\0Stats.prototype\0function(){return %unknown_number();}\000\
220000S00mtime\0Stats.prototype\0function(){return %unknown_data();}\000\
220000S00atime\0Stats.prototype\0function(){return %unknown_data();}\000\
600000020\0Stats.prototype\0isFile isDirectory isSymbolicLink isBlockDevice isCharacterDevice isFIFO isSocket size mode uid gid dev ino mtimeMs mtime atime \000\
060000`00()\0Dirent\0function(){%refuse('calling this constructor');}\000\
600000300\0Dirent\0() \000\
020000@10isFile\0Dirent.prototype\0function(){return this.%is_folder===undefined?%unknown_data():!this.%is_folder;}\000\
020000d00isDirectory\0Dirent.prototype\0function(){return this.%is_folder?\?%unknown_data();}\000\
020000;00isSymbolicLink\0Dirent.prototype\0%is_special\000\
020000;00isBlockDevice\0Dirent.prototype\0%is_special\000\
020000;00isCharacterDevice\0Dirent.prototype\0%is_special\000\
020000;00isFIFO\0Dirent.prototype\0%is_special\000\
020000;00isSocket\0Dirent.prototype\0%is_special\000\
600000B10\0Dirent.prototype\0isFile isDirectory isSymbolicLink isBlockDevice isCharacterDevice isFIFO isSocket \000\
060000900inodes\0%\0{given:0}\000\
060000510is_special\0%\0function(){return this.%is_folder===undefined?%unknown_data():false;}\000\
060000o00kind_of\0%\0function(node){return node.isAssumed?undefined:!!node.entries;}\000\
060000P00same\0%\0function(number){return number;}\000\
060000D30stats_maker\0%\0function(options,api){const number=%options(options,api,'bigint').bigint?BigInt:%same;return(node)=>({__proto__:%builtin('Stats.prototype'),%node:node,%seen:{...node},%is_folder:%kind_of(node),%number:number,});}\000\
060000j20question\0%\0function(place,syscall,answer,changes=false){const call={syscall,path:place.path};return{...%single_call([place.name],changes,()=>answer(%existing(place,call).node,call)),kind:'file',};}\000\
060000`10stat_job\0%\0function(form,path,options){return %question(%doubted(%place_of(path)),'stat',%stats_maker(options,'fs.stat'));}\000\
060000h10lstat_job\0%\0function(form,path,options){return %question(%doubted(%unlinked_place(path)),'lstat',%stats_maker(options,'fs.lstat'));}\000\
060000530fstat_job\0%\0function(form,file,options){const descriptor=%opened(file),describe=%stats_maker(options,'fs.fstat');return %single_call(descriptor.names,false,()=>describe(%check_open(descriptor,'fstat').node));}\000\
060000C30access_job\0%\0function(form,path,mode=0){if(![0,2,4,6].includes(mode))%refuse('this mode of fs.access');if(mode)%assume('permissions forbid no reading or writing');return %question(%doubted(%place_of(path)),'access',()=>{});}\000\
060000870entries_of\0%\0function(node,call,place,withFileTypes,parentPath){const names=%listing_of(%as_folder(node,call));if(!names||!withFileTypes)return names?.map(%with_ids)?\?%unknown_data();return names.map((name)=>{if(%ask_project('is link',`${place.name}/${name}`))%refuse('withFileTypes in a folder that has a symbolic link');const isFolder=%kind_of(%entry(node,name));return{__proto__:%builtin('Dirent.prototype'),name:%with_ids(name),parentPath,%is_folder:isFolder,};});}\000\
060000g60all_names\0%\0function(top,isFirstFirst){const all=[];for(const prefixes=[''];prefixes.length>0;){const prefix=isFirstFirst?prefixes.shift():prefixes.pop(),place=prefix?%place_of(`${top.path}/${prefix}`):top,call={syscall:'scandir',path:place.path};const entries=%entries_of(%existing(place,call).node,call,place,true);for(const entry of entries){all.push(prefix+entry.name);if(entry.isDirectory())prefixes.push(`${prefix}${entry.name}/`);}}return all;}\000\
060000j:0list_job\0%\0function(form,path,given){const{encoding,withFileTypes,recursive}=%file_options(given,'fs.readdir','withFileTypes','recursive',),place=%place_of(path);%is_decoded(encoding);if(withFileTypes||recursive)%needs_exact_files('withFileTypes and recursive');if(recursive&&withFileTypes)%refuse('a recursive fs.readdir with withFileTypes');if(recursive&&form!=='sync'&&form!=='promise')%refuse('a recursive fs.readdir with a callback');if(recursive)return{...%single_call([place.name],false,()=>%all_names(place,form==='sync'||%rule$lists_trees_by_level),),aloneAs:'a recursive fs.readdir',};return %question(place,'scandir',(node,call)=>%entries_of(node,call,place,withFileTypes,%with_ids(place.path)),);}\000\
060000=30real_name\0%\0function(place,node){if(place.isUnknown)%refuse('the real path of a file of unknown name');if(node.isAssumed)%assume(`no symbolic link lies on the way to ${place.path}`);return %with_ids(place.name||'/');}\000\
060000f20native_realpath_job\0%\0function(form,path,options){const place=%place_of(path);%is_decoded(%file_options(options,'fs.realpath').encoding);return %question(place,'realpath',(node)=>%real_name(place,node));}\000\
060000a80realpath_job\0%\0function(form,path,options){%refuse_unless(%is_text(path)||path instanceof URL||path instanceof Buffer,'fs.realpath');const place=%place_of(path);%is_decoded(%file_options(options,'fs.realpath').encoding);if(place.plain!==place.name)%refuse('fs.realpath through a symbolic link, or of the root');return{names:[place.name],*calls(){for(let end=0;;yield){end=`${place.name}/`.indexOf('/',end+1);const start=%place_of(place.name.slice(0,end)),{node}=%existing(start,{syscall:'lstat',path:start.path});if(end===place.name.length)return %real_name(place,node);}},};}\000\
060000a60attribute_jobs\0%\0function(syscall,check){const onPath=(form,path,...values)=>{const place=%place_of(path),change=check(...values);return %question(place,syscall,(node)=>void(%allow_change(place),change(node)),true);};const onDescriptor=(form,file,...values)=>{const descriptor=%opened(file),change=check(...values);return %single_call(descriptor.names,true,()=>void change(%check_open(descriptor,`f${syscall}`).node),);};return{onPath,onDescriptor};}\000\
060000C40chmod_jobs\0%\0%attribute_jobs('chmod',(given)=>{const mode=typeof given==='string'&&/^[0-7]+$/.test(given)?parseInt(given,8):given;%refuse_unless(typeof mode==='number'&&mode===mode>>>0,'fs.chmod');return(node)=>{%check_mode(mode,%kind_of(node)?0o700:0o600);node.exactMode=mode&0o7777;};})\000\
060000F20chown_jobs\0%\0%attribute_jobs('chown',(user,group)=>{if(![user,group].every((id)=>id===-1||id===%user_id()))%refuse('giving a file to another user');return %same;})\000\
060000?30utimes_jobs\0%\0%attribute_jobs('utime',(...times)=>{const isTime=(time)=>%is_unknown(time)||time instanceof Date||Number.isFinite(time);return times.length===2&&times.every(isTime)?%same:%refuse('these times of a file');})\000\
460110000rule$lists_trees_by_level\0%\0\000\
460020000rule$lists_trees_by_level\0%\0\000\
"};
}
