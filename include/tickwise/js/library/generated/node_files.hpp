#pragma once

// Written by tools/embed/run from js/library/node/files.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_natives[] = {hosts::read_file, hosts::own_source, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_files_rules[] = {&rules::takes_signals, &rules::read_file_heeds_signal, &rules::read_file_is_one_request};
inline constexpr library_file node_files{16770192, 125, true, node_files_natives, node_files_rules,
"000000000jO0RD1000000000bn00002l04D0870M_1G82JZ0ei1eE0000000@]1@f1K22000000000000000Q?0000000000000000000RH1000000000000000_\\0YG0HB0000000000000000000000DP10000000000l10000000000001T0000000kD07U0jP09V0nb1000a:0lX0000000a;0080=I0^J0lN0A]0KK1000000000000000B609=2a=20003J0I>23?2000lQ0L11000[<0000B;2000_[1000j80000H\\0@C0jM0aF0TW0Vk0B816X1;<2mR0g50Z<2000000000000000000c90000U[0\
023010000readFile\0node:fs\0\000\
020000O00stat\0node:fs\0%with_callback(%stat_operation)\000\
020000P00lstat\0node:fs\0%with_callback(%lstat_operation)\000\
020000Q00access\0node:fs\0%with_callback(%access_operation)\000\
020000O00readdir\0node:fs\0%with_callback(%list_operation)\000\
020000R00writeFile\0node:fs\0%with_callback(%write_operation,3)\000\
020000S00appendFile\0node:fs\0%with_callback(%append_operation,3)\000\
020000Q00unlink\0node:fs\0%with_callback(%unlink_operation)\000\
020000O20open\0node:fs\0%with_callback((path,flags='r')=>{if(flags!=='r')%refuse('fs.open for anything but reading');return %reading(%find_file(path),'file','open',%unknown_number);})\000\
020000O20close\0node:fs\0function(descriptor,done=%ignore){if(!%is_unknown(descriptor))%refuse('closing a descriptor that fs.open did not give');%await_request('file',()=>done(null));}\000\
020000I00readFileSync\0node:fs\0%at_once(%read_operation)\000\
020000I00statSync\0node:fs\0%at_once(%stat_operation)\000\
020000I00readdirSync\0node:fs\0%at_once(%list_operation)\000\
020000J00writeFileSync\0node:fs\0%at_once(%write_operation)\000\
020000K00appendFileSync\0node:fs\0%at_once(%append_operation)\000\
020000K00unlinkSync\0node:fs\0%at_once(%unlink_operation)\000\
020000710existsSync\0node:fs\0function(path){%sync_call();return!%access_operation(path).outcome[0];}\000\
020000C00createReadStream\0node:fs\0%create_read_stream\000\
520000@00promises\0node:fs\0node:fs/promises\000\
600000i20\0node:fs\0readFile stat lstat access readdir writeFile appendFile unlink open close readFileSync statSync readdirSync writeFileSync appendFileSync unlinkSync existsSync createReadStream promises \000\
020000N00readFile\0node:fs/promises\0%with_promise(%read_operation)\000\
020000N00stat\0node:fs/promises\0%with_promise(%stat_operation)\000\
020000O00lstat\0node:fs/promises\0%with_promise(%lstat_operation)\000\
020000P00access\0node:fs/promises\0%with_promise(%access_operation)\000\
020000N00readdir\0node:fs/promises\0%with_promise(%list_operation)\000\
020000O00writeFile\0node:fs/promises\0%with_promise(%write_operation)\000\
020000P00appendFile\0node:fs/promises\0%with_promise(%append_operation)\000\
020000P00unlink\0node:fs/promises\0%with_promise(%unlink_operation)\000\
600000o00\0node:fs/promises\0readFile stat lstat access readdir writeFile appendFile unlink \000\
020000g00isFile\0Stats.prototype\0function(){return this.%is_known?true:%unknown_data();}\000\
020000h00isDirectory\0Stats.prototype\0function(){return this.%is_known?false:%unknown_data();}\000\
220000\\00size\0Stats.prototype\0function(){return %byte_length(this.%text);}\000\
600000H00\0Stats.prototype\0isFile isDirectory size \000\
060020000own_source\0%\0\000\
060000@00files\0%\0{__proto__:null}\000\
060000o=0find_file\0%\0function(given){const path=!%is_unknown(given)&&given?.%parts?%file_path(given):given;if(!%is_unknown(path)&&typeof path!=='string')%refuse('a file that is named by neither a string nor a URL');const name=%is_unknown(path)?%shown(path):%normal_path(path);if(name===%own_file())return{path,text:%own_source(),isOwn:true,isKnown:true};if(%find(name,`${%own_file()}/`,0)===0)%refuse(\"a path that goes through the program's own file\");if(%is_same(path,'')||%find(`${name}/`,'/nonexistent/',0)===0)return{path,isMissing:true,isKnown:true,isForbidden:true};for(const other of %changed_files)if(%may_be_same_file(name,other)||%may_be_same_file(other,name))%refuse('a changed file under both a relative and an absolute path');const isFolder=name==='.'||name[name.length-1]==='/'||%find(%own_file(),`${name}/`,0)===0;return(%files[name]?\?={path,name,isFolder,text:%unknown_text(),readers:[],writers:0});}\000\
060000200changed_files\0%\0[]\000\
060000C20may_be_same_file\0%\0function(absolute,relative){const ending=`/${relative.split('../').pop()}`;return absolute[0]==='/'&&relative[0]!=='/'&&absolute.endsWith(ending);}\000\
060000A20missing_file\0%\0function({path},syscall){return %system_error(`ENOENT: no such file or directory, ${syscall} '${path}'`,{errno:-2,code:'ENOENT',syscall,path,});}\000\
060000R60reading\0%\0function(file,kind,syscall,result){if(file.writers>0)%refuse('reading a file while it is being written');if(file.isMissing)return{kind:'file',file,outcome:[%missing_file(file,syscall)]};if(file.isFolder&&syscall==='open')%refuse('opening a folder as a file');if(!file.isKnown)%assume(`${%shown(file.path)} exists and can be read; its contents are unknown`);return{kind,file,outcome:result?[null,result(file)]:[null]};}\000\
060000l;0writing\0%\0function(file,kind,syscall,change){if(file.isOwn||file.isFolder||%is_unknown(file.path))%refuse(\"changing the program's own file, a folder, or a file of unknown name\");if(file.isForbidden||(file.isMissing&&syscall==='unlink'))return %reading(file,kind,syscall);if(file.readers.some(%is_awaited))%refuse('reading a file while it is being written');if(file.writers>0&&(syscall==='unlink'||file.isGoing))%refuse('removing a file while it is being written');%assume(`${file.path} can be changed`);if(!%changed_files.includes(file.name))%changed_files.push(file.name);file.isContested=file.writers++>0;file.isGoing=syscall==='unlink';return{kind,outcome:[null],finish(){--file.writers;Object.assign(file,change(file));if(file.isContested)file.text=%unknown_text();},};}\000\
060000W30request_file\0%\0function({kind,file,finish},done,...values){if(file?.readers&&!file.readers.includes(done))file.readers.push(done);const finishFirst=()=>{finish();done(...values);};%await_request(kind,finish?finishFirst:done,undefined,...values);}\000\
060000R20wants_text\0%\0function(options,api,...others){if(typeof options==='string')return %is_decoded(options);return %is_decoded(%options(options,api,'encoding',...others).encoding);}\000\
060000N40read_operation\0%\0function(path,options){const isText=%wants_text(options,'fs.readFile','signal');const contents=({text})=>(isText?text:%buffer_of(text));const started=%reading(%find_file(path),'read','open',contents);if(%rule$takes_signals)started.signal=%signal_option(options?.signal);return started;}\000\
060000G70read_abortably\0%\0function(started,done){const{signal,outcome}=started,abort=()=>done(%abort_error(signal));if(!%rule$read_file_heeds_signal)%refuse('a signal in fs.readFile on this Node');if(signal.%aborted)return abort();const lastStep=()=>(signal.%aborted&&%either()?abort():done(...outcome));%request_file({...started,kind:'file'},%rule$read_file_is_one_request?lastStep:()=>{if(outcome[0])return done(...outcome);if(signal.%aborted)return abort();%await_request('file',lastStep);},);}\000\
060000>30stat_operation\0%\0function(path,options,syscall='stat'){%options(options,'fs.stat');return %reading(%find_file(path),'file',syscall,({text,isKnown})=>({__proto__:%builtin('Stats.prototype'),%text:text,%is_known:isKnown,}));}\000\
060000510lstat_operation\0%\0function(path,options){return %stat_operation(path,options,'lstat');}\000\
060000`10access_operation\0%\0function(path,mode){if(mode)%refuse('the mode of fs.access');return %reading(%find_file(path),'file','access');}\000\
060000630list_operation\0%\0function(path,options){const file=%find_file(path);if(options||(file.isKnown&&!file.isMissing))%refuse('fs.readdir with options, or of a file');return %reading(file,'file','scandir',%unknown_data);}\000\
060000f20write_operation\0%\0function(path,data,options){%wants_text(options,'fs.writeFile');const text=%text_of(data);return %writing(%find_file(path),'write','open',()=>({text,isKnown:true,isMissing:false}));}\000\
060000830append_operation\0%\0function(path,data,options){%wants_text(options,'fs.appendFile');const more=%text_of(data);return %writing(%find_file(path),'write','open',({text})=>({text:text+more,isKnown:true,isMissing:false,}));}\000\
060000^10unlink_operation\0%\0function(path){return %writing(%find_file(path),'file','unlink',()=>({text:'',isKnown:true,isMissing:true}));}\000\
060000160with_callback\0%\0function(operation,arity=2){return(...values)=>{while(values.length>2&&values[values.length-1]===undefined)values.pop();const done=values.length>1&&values.length>=arity?values.pop():undefined;if(typeof done!=='function')%check_callback(done,'cb');const started=operation(...values);if(started.signal)%read_abortably(started,done);else %request_file(started,done,...started.outcome);};}\000\
060000S50with_promise\0%\0function(operation){return(...values)=>new Promise((resolve,reject)=>{const started=operation(...values),[error,result]=started.outcome;if(started.signal)return %read_abortably(started,(failure)=>(failure?reject(failure):resolve(result)));if(started.kind==='read')started.kind='promised read';%request_file(started,error?reject:resolve,error?\?result);});}\000\
060000W20at_once\0%\0function(operation){return(...values)=>{const{outcome,finish}=operation(...values);%sync_call(!!finish);if(outcome[0])throw outcome[0];finish?.();return outcome[1];};}\000\
060000O00read_any_file\0%\0%with_callback(%read_operation)\000\
460130000rule$takes_signals\0%\0\000\
460040000rule$takes_signals\0%\0\000\
460230000rule$read_file_heeds_signal\0%\0\000\
460040000rule$read_file_heeds_signal\0%\0\000\
460330000rule$read_file_is_one_request\0%\0\000\
460040000rule$read_file_is_one_request\0%\0\000\
"};
}
