#pragma once

// Written by tools/embed/run from js/library/node/files.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_natives[] = {hosts::read_file, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_files_rules[] = {&rules::exact_files};
inline constexpr library_file node_files{16770192, 279, true, node_files_natives, node_files_rules,
"000000000_M13]1000000000000000000\\e0000^F0000000I^0MJ1Q81oJ1000000000000\\b1000FM1000IC0000AU0jG1KH1000000000000000000000iM0842000000000000000000000jj0j\\2OT06S18[0R82:@2000hT1@>0gl1VA0Wd1000UB08I07`0000000P]0:52000JF10000000000006R2V61\\a1<O0iI0B>1To1000000I72P21000[f1_V1Ye1R415=0YS0k`00000000009\\1000000000000000000000Pl0LX2000gE0000000000bk0000N71Pc1000on0dU1d92Eb0nc0lI16e2Se2000000000000__1UK2[`1000000000000P=0cY1bJ0Q[20000000000000002?0000000\\01000Li0000000000000000000000:g0000000000cD2QG0000FY0000[\\0000j[0Jf02=1P91H62000000Y=1Y@0Z51000000000000000000000gR0:j0000H;1000000PE1FH0000OL0dd0532]K0000000eA2gF1000:m0lH1f?0mE1B^2>d2>Z0N:1S31DG19D0Ek1KX0451UW0k^1_g1TN0KI1000000SK1000Yh0000G_00000000007c00000000000003M0jg0000d020000001^1000000000000bW1522nS1000000000[a0S<1gX1000000000000CG2000:>2000000000000000000X11TZ1Ui1Gn1ZO2000000\
023010000readFile\0node:fs\0\000\
020000I00stat\0node:fs\0%with_callback(%stat_job)\000\
020000J00lstat\0node:fs\0%with_callback(%lstat_job)\000\
020000K00access\0node:fs\0%with_callback(%access_job)\000\
020000I00readdir\0node:fs\0%with_callback(%list_job)\000\
020000Q00writeFile\0node:fs\0%with_callback(%write_file_job,3)\000\
020000R00appendFile\0node:fs\0%with_callback(%append_file_job,3)\000\
020000K00unlink\0node:fs\0%with_callback(%unlink_job)\000\
020000I00open\0node:fs\0%with_callback(%open_job)\000\
020000F10close\0node:fs\0function(descriptor,done=%ignore){%start_job(%close_job('callback',descriptor),done);}\000\
020000H00readFileSync\0node:fs\0%at_once(%read_file_job)\000\
020000H00statSync\0node:fs\0%stat_at_once(%stat_job)\000\
020000I00lstatSync\0node:fs\0%stat_at_once(%lstat_job)\000\
020000E00accessSync\0node:fs\0%at_once(%access_job)\000\
020000C00readdirSync\0node:fs\0%at_once(%list_job)\000\
020000I00writeFileSync\0node:fs\0%at_once(%write_file_job)\000\
020000J00appendFileSync\0node:fs\0%at_once(%append_file_job)\000\
020000E00unlinkSync\0node:fs\0%at_once(%unlink_job)\000\
020000700existsSync\0node:fs\0%exists\000\
020000C00createReadStream\0node:fs\0%create_read_stream\000\
5B0000@00promises\0node:fs\0node:fs/promises\000\
5B0000<00constants\0node:fs\0fs.constants\000\
600000H30\0node:fs\0readFile stat lstat access readdir writeFile appendFile unlink open close readFileSync statSync lstatSync accessSync readdirSync writeFileSync appendFileSync unlinkSync existsSync createReadStream promises constants \000\
020100J00mkdir\0node:fs\0%with_callback(%mkdir_job)\000\
020100L00mkdtemp\0node:fs\0%with_callback(%mkdtemp_job)\000\
020100J00rmdir\0node:fs\0%with_callback(%rmdir_job)\000\
000100o10rm\0node:fs\0function(...values){%refuse_unless(values.some((each)=>typeof each==='function'),'fs.rm',);%with_callback(%rm_job)(...values);}\000\
020100M00rename\0node:fs\0%with_callback(%rename_job,3)\000\
020100P00copyFile\0node:fs\0%with_callback(%copy_file_job,3)\000\
020100M00truncate\0node:fs\0%with_callback(%truncate_job)\000\
020100N00ftruncate\0node:fs\0%with_callback(%ftruncate_job)\000\
020100J00fstat\0node:fs\0%with_callback(%fstat_job)\000\
020100I00fsync\0node:fs\0%with_callback(%sync_job)\000\
020100I00fdatasync\0node:fs\0%with_callback(%sync_job)\000\
020100R00read\0node:fs\0%with_count(%read_job,'bytesRead')\000\
020100V00write\0node:fs\0%with_count(%write_job,'bytesWritten')\000\
020100D00mkdirSync\0node:fs\0%at_once(%mkdir_job)\000\
020100F00mkdtempSync\0node:fs\0%at_once(%mkdtemp_job)\000\
020100D00rmdirSync\0node:fs\0%at_once(%rmdir_job)\000\
000100A00rmSync\0node:fs\0%at_once(%rm_job)\000\
020100E00renameSync\0node:fs\0%at_once(%rename_job)\000\
020100H00copyFileSync\0node:fs\0%at_once(%copy_file_job)\000\
020100G00truncateSync\0node:fs\0%at_once(%truncate_job)\000\
020100H00ftruncateSync\0node:fs\0%at_once(%ftruncate_job)\000\
020100C00openSync\0node:fs\0%at_once(%open_job)\000\
020100D00closeSync\0node:fs\0%at_once(%close_job)\000\
020100D00fstatSync\0node:fs\0%at_once(%fstat_job)\000\
020100C00fsyncSync\0node:fs\0%at_once(%sync_job)\000\
020100C00fdatasyncSync\0node:fs\0%at_once(%sync_job)\000\
020100C00readSync\0node:fs\0%at_once(%read_job)\000\
020100D00writeSync\0node:fs\0%at_once(%write_job)\000\
020100D00createWriteStream\0node:fs\0%create_write_stream\000\
000100I00cp\0node:fs\0%with_callback(%cp_job,3)\000\
000100A00cpSync\0node:fs\0%at_once(%cp_job)\000\
020100J10realpath\0node:fs\0Object.assign(%with_callback(%realpath_job),{native:%with_callback(%native_realpath_job)})\000\
020100>10realpathSync\0node:fs\0Object.assign(%at_once(%realpath_job),{native:%at_once(%native_realpath_job)})\000\
020100T00chmod\0node:fs\0%with_callback(%chmod_jobs.onPath,3)\000\
020100L00chmodSync\0node:fs\0%at_once(%chmod_jobs.onPath)\000\
020100Z00fchmod\0node:fs\0%with_callback(%chmod_jobs.onDescriptor,3)\000\
020100R00fchmodSync\0node:fs\0%at_once(%chmod_jobs.onDescriptor)\000\
020100900lchmod\0node:fs\0undefined\000\
020100900lchmodSync\0node:fs\0undefined\000\
020100T00chown\0node:fs\0%with_callback(%chown_jobs.onPath,4)\000\
020100L00chownSync\0node:fs\0%at_once(%chown_jobs.onPath)\000\
020100Z00fchown\0node:fs\0%with_callback(%chown_jobs.onDescriptor,4)\000\
020100R00fchownSync\0node:fs\0%at_once(%chown_jobs.onDescriptor)\000\
020100U00utimes\0node:fs\0%with_callback(%utimes_jobs.onPath,4)\000\
020100M00utimesSync\0node:fs\0%at_once(%utimes_jobs.onPath)\000\
020100c00Stats\0node:fs\0%define(%builtin('Stats'),'name',%unknown_text(),4)\000\
520100600Dirent\0node:fs\0Dirent\000\
520100:00ReadStream\0node:fs\0ReadStream\000\
520100;00WriteStream\0node:fs\0WriteStream\000\
600100k60\0node:fs\0mkdir mkdtemp rmdir rm rename copyFile truncate ftruncate fstat fsync fdatasync read write mkdirSync mkdtempSync rmdirSync rmSync renameSync copyFileSync truncateSync ftruncateSync openSync closeSync fstatSync fsyncSync fdatasyncSync readSync writeSync createWriteStream cp cpSync realpath realpathSync chmod chmodSync fchmod fchmodSync lchmod lchmodSync chown chownSync fchown fchownSync utimes utimesSync Stats Dirent ReadStream WriteStream \000\
0B0000100F_OK\0fs.constants\0000\000\
0B0000100X_OK\0fs.constants\0001\000\
0B0000100W_OK\0fs.constants\0002\000\
0B0000100R_OK\0fs.constants\0004\000\
0B0000100COPYFILE_EXCL\0fs.constants\0001\000\
0B0000100O_RDONLY\0fs.constants\0000\000\
0B0000100O_WRONLY\0fs.constants\0001\000\
0B0000100O_RDWR\0fs.constants\0002\000\
0B0000200O_CREAT\0fs.constants\00064\000\
0B0000300O_EXCL\0fs.constants\000128\000\
0B0000300O_TRUNC\0fs.constants\000512\000\
0B0000400O_APPEND\0fs.constants\0001024\000\
600000K10\0fs.constants\0F_OK X_OK W_OK R_OK COPYFILE_EXCL O_RDONLY O_WRONLY O_RDWR O_CREAT O_EXCL O_TRUNC O_APPEND \000\
500000000^\0fs.constants\0\000\
020000c40readFile\0node:fs/promises\0function(path,options){if(!%is_same(path,%own_file())||(options!==undefined&&!%is_same(options,'utf8')))return %promise_job(%read_file_job,path,options);const contents=options?%own_source():%buffer_of(%own_source());return new Promise((resolve)=>%await_request('promised read',resolve,undefined,contents));}\000\
020000H00stat\0node:fs/promises\0%with_promise(%stat_job)\000\
020000I00lstat\0node:fs/promises\0%with_promise(%lstat_job)\000\
020000J00access\0node:fs/promises\0%with_promise(%access_job)\000\
020000H00readdir\0node:fs/promises\0%with_promise(%list_job)\000\
020000N00writeFile\0node:fs/promises\0%with_promise(%write_file_job)\000\
020000O00appendFile\0node:fs/promises\0%with_promise(%append_file_job)\000\
020000J00unlink\0node:fs/promises\0%with_promise(%unlink_job)\000\
500000<00constants\0node:fs/promises\0fs.constants\000\
600000910\0node:fs/promises\0readFile stat lstat access readdir writeFile appendFile unlink constants \000\
020100I00mkdir\0node:fs/promises\0%with_promise(%mkdir_job)\000\
020100K00mkdtemp\0node:fs/promises\0%with_promise(%mkdtemp_job)\000\
020100I00rmdir\0node:fs/promises\0%with_promise(%rmdir_job)\000\
000100F00rm\0node:fs/promises\0%with_promise(%rm_job)\000\
020100J00rename\0node:fs/promises\0%with_promise(%rename_job)\000\
020100M00copyFile\0node:fs/promises\0%with_promise(%copy_file_job)\000\
020100L00truncate\0node:fs/promises\0%with_promise(%truncate_job)\000\
000100F00cp\0node:fs/promises\0%with_promise(%cp_job)\000\
020100S00realpath\0node:fs/promises\0%with_promise(%native_realpath_job)\000\
020100Q00chmod\0node:fs/promises\0%with_promise(%chmod_jobs.onPath)\000\
020100Q00chown\0node:fs/promises\0%with_promise(%chown_jobs.onPath)\000\
020100R00utimes\0node:fs/promises\0%with_promise(%utimes_jobs.onPath)\000\
020100F10open\0node:fs/promises\0function(path,flags,mode){return %promise_job(%open_job,path,flags,mode,%new_handle);}\000\
600100D10\0node:fs/promises\0mkdir mkdtemp rmdir rm rename copyFile truncate cp realpath chmod chown utimes open \000\
220000g00constructor\0FileHandle.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
2B0000n00fd\0FileHandle.prototype\0function(){return this.%is_closed?-1:this.%descriptor.number;}\000\
020000U00readFile\0FileHandle.prototype\0%on_handle(%read_file_job,'readFile')\000\
020000W00writeFile\0FileHandle.prototype\0%on_handle(%write_file_job,'writeFile')\000\
020000W00appendFile\0FileHandle.prototype\0%on_handle(%write_file_job,'writeFile')\000\
020000L00read\0FileHandle.prototype\0%on_handle(%read_job,'read')\000\
020000N00write\0FileHandle.prototype\0%on_handle(%write_job,'write')\000\
020000N00stat\0FileHandle.prototype\0%on_handle(%fstat_job,'fstat')\000\
020000V00truncate\0FileHandle.prototype\0%on_handle(%ftruncate_job,'ftruncate')\000\
020000M00sync\0FileHandle.prototype\0%on_handle(%sync_job,'fsync')\000\
020000Q00datasync\0FileHandle.prototype\0%on_handle(%sync_job,'fdatasync')\000\
020000]00chmod\0FileHandle.prototype\0%on_handle(%chmod_jobs.onDescriptor,'fchmod')\000\
020000a30close\0FileHandle.prototype\0function(){if(this.%is_closed)return Promise.resolve();return(this.%closing?\?=new Promise((resolve)=>{this.%when_idle=()=>{this.%is_closed=true;%start_job(%close_job('promise',this),()=>resolve());};if(this.%calls===0)this.%when_idle();}));}\000\
600000P10\0FileHandle.prototype\0constructor fd readFile writeFile appendFile read write stat truncate sync datasync chmod close \000\
060000H10exists\0%\0function(path){try{%run_job(%access_job('sync',path));return true;}catch{return false;}}\000\
060000W20new_handle\0%\0function(descriptor){%number_for(descriptor);return{__proto__:%builtin('FileHandle.prototype'),%descriptor:descriptor,%calls:0,%descends_from:%handle_descends_from,};}\000\
060000o10handle_descends_from\0%\0function(name){return(name==='EventEmitter'&&(%rule$exact_files||%refuse('whether a FileHandle is an emitter on this Node')));}\000\
060000l30on_handle\0%\0function(make,syscall){return async function(...values){if(this.%is_closed)throw %system_error('file closed',{code:'EBADF',syscall});++this.%calls;try{return await %promise_job(make,this,...values);}finally{if(--this.%calls===0)this.%when_idle?.();}};}\000\
060000[30take_callback\0%\0function(values,arity){while(values.length>2&&values[values.length-1]===undefined)values.pop();const done=values.length>1&&values.length>=arity?values.pop():undefined;if(typeof done!=='function')%check_callback(done,'cb');return done;}\000\
060000220with_callback\0%\0function(make,arity=2){return(...values)=>{const done=%take_callback(values,arity);%start_job(make('callback',...values),done);};}\000\
060000o50with_count\0%\0function(make,countName){const call=(...values)=>{const done=%take_callback(values,2),job=make('callback',...values);%start_job(job,(error,count=0)=>done(error,count,job.buffer));};call[Symbol.for('nodejs.util.promisify.custom')]=(...values)=>new Promise((resolve,reject)=>call(...values,(error,count,buffer)=>error?reject(error):resolve({[countName]:count,buffer}),),);return call;}\000\
060000]20promise_job\0%\0function(make,...values){return new Promise((resolve,reject)=>%start_job(make('promise',...values),(error,result)=>(error?reject(error):resolve(result)),resolve,reject,),);}\000\
060000010with_promise\0%\0function(make){return(...values)=>%promise_job(make,...values);}\000\
060000410at_once\0%\0function(make){return(...values)=>%run_job(make('sync',...values));}\000\
060000S50stat_at_once\0%\0function(make){return(path,options)=>{const{throwIfNoEntry=true,...others}=options?\?{};if(!throwIfNoEntry)%needs_exact_files('throwIfNoEntry');try{return %run_job(make('sync',path,others));}catch(error){if(!throwIfNoEntry&&error.code==='ENOTDIR')%refuse('throwIfNoEntry for a path through a file');if(throwIfNoEntry||error.code!=='ENOENT')throw error;}};}\000\
060000N00read_any_file\0%\0%with_callback(%read_file_job)\000\
460120000rule$exact_files\0%\0\000\
460030000rule$exact_files\0%\0\000\
"};
}
