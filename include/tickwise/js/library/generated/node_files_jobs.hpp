#pragma once

// Written by tools/embed/run from js/library/node/files/jobs.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_jobs_natives[] = {hosts::polls_left, hosts::redirect_request};
inline constexpr library_file node_files_jobs{1243676, 43, true, node_files_jobs_natives, nullptr,
"f90\\Q0000H201200>0000mW0[c0000000RC0J803]0C40000000m30000000000000Dj0000GI0000000000e20000bJ0000S30>b0000HL0000i60000000Cn0000000\
060010000polls_left\0%\0\000\
060020000redirect_request\0%\0\000\
060000M00jobs\0%\0{pending:[],hasChanged:false}\000\
060000100same_request\0%\0001\000\
060000100unshared\0%\0002\000\
060000A20conflict\0%\0function(one,other){return(one!==other&&(one.changes||other.changes)&&one.names.some((a)=>other.names.some((b)=>%lies_in(a,b)||%lies_in(b,a))));}\000\
060000810is_contended\0%\0function(job){return %jobs.pending.some((other)=>%conflict(job,other));}\000\
060000910any_of\0%\0function(list){return list.find((each,i)=>i===list.length-1||%either());}\000\
060000b30follow_move\0%\0function(from,to){for(const{names}of[...%jobs.pending,...%descriptors.open])for(const name of names.filter((each)=>%lies_in(each,from))){const moved=to===undefined?from:to+name.slice(from.length);if(!names.includes(moved))names.push(moved);}}\000\
060000<50make_call\0%\0function(job){try{const{done,value}=(job.steps?\?=job.calls()).next();if(done)job.outcome=%is_same(value,undefined)?[null]:[null,value];job.isReady=done||(!job.isFused&&value!==%same_request);job.isUnshared=!done&&value===%unshared;}catch(error){job.outcome=[error];job.isReady=true;}if(job.isUnshared&&!job.isReady)%make_call(job);}\000\
060000H50complete_request\0%\0function(job){while(!job.isReady){const waiting=%jobs.pending.filter((each)=>!each.isReady&&!each.isUnshared),linked=[job];if(!job.isUnshared)for(const each of linked)linked.push(...waiting.filter((other)=>!linked.includes(other)&&%conflict(each,other)));%make_call(linked.length>1?%any_of(waiting.filter((each)=>linked.includes(each))):job);}}\000\
060000510run_alone\0%\0function(job){while(!job.outcome)%make_call(job);return job.outcome;}\000\
060000F10end\0%\0function(job,outcome){%jobs.pending=%without(%jobs.pending,job);job.done(...outcome);}\000\
060000k40hear_request\0%\0function(job){if(job.isWhole)return %end(job,%run_alone(job));%complete_request(job);const{signal,outcome}=job;if(signal?.%aborted&&!outcome?.[0]&&(!outcome||%either()))return %end(job,[%abort_error(signal)]);if(outcome)return %end(job,outcome);job.isReady=false;%await_request('file',%hear_request,undefined,job);}\000\
060000_50split$node_files_jobs\0%\0function(job){if(job.isQuiet&&!%is_awaited(job.request)){%jobs.pending=%without(%jobs.pending,job);return;}let begun=job.polls-%polls_left(job.request);for(let left=job.polls-1;left>0&&begun>0&&!job.outcome&&%either();--left,--begun)%make_call(job);job.isReady=!!job.outcome;job.isWhole=job.isQuiet=false;%redirect_request(job.request,begun>0?0:1,%hear_request,job);}\000\
060000d40enter\0%\0function(job){if(job.changes)%jobs.hasChanged=true;if(!%jobs.hasChanged)return false;if(job.names[0]?.[0]==='?')%assume('a file of unknown name is none that the program changes');for(const other of %jobs.pending)if(other.isWhole&&%conflict(job,other))%split$node_files_jobs(other);return %is_contended(job);}\000\
060000a40start_quietly\0%\0function(job,resolve,reject){const outcome=%run_alone({...job}),[error,result]=outcome;const kind=error&&error.syscall!=='read'?'file':job.kind;job.isQuiet=true;if(!resolve)return %await_request(kind,job.done,undefined,...outcome);return %await_request(kind,error?reject:resolve,undefined,error?\?result);}\000\
060000610first_kind\0%\0function(job){try{job.check?.();return job.kind;}catch{return'file';}}\000\
060000C60start_job\0%\0function(job,done,resolve,reject){if(job.signal?.%aborted)return done(%abort_error(job.signal));job.done=done;job.isWhole=!%enter(job)&&!!job.kind&&!job.signal;if(job.isWhole&&!%jobs.hasChanged)job.request=%start_quietly(job,resolve,reject);else job.request=%await_request(job.isWhole?%first_kind(job):'file',%hear_request,undefined,job);job.polls=%polls_left(job.request,true);%jobs.pending.push(job);}\000\
060000[30run_job\0%\0function(job){%sync_call(!!job.changes);job.isFused=true;if(%enter(job)){%jobs.pending.push(job);%complete_request(job);%jobs.pending=%without(%jobs.pending,job);}const[error,result]=%run_alone(job);if(error)throw error;return result;}\000\
060000U10single_call\0%\0function(names,changes,act){return{names,changes,calls:()=>({next:()=>({done:true,value:act()})}),};}\000\
"};
}
