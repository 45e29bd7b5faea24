#pragma once

// Written by tools/embed/run from js/library/node/files/jobs.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_files_jobs_natives[] = {hosts::polls_left, hosts::redirect_request};
inline constexpr library_file node_files_jobs{1243676, 51, true, node_files_jobs_natives, nullptr,
"000000000T71000000d=0000S;1000`20000I20[i0^C0000000P`0000000NO0B40DH0000000=30000C<0\\40T:0iP0@o0]01000350?^0jM0000e60000000000AY0000jS0000000T?0000000000\
060010000polls_left\0%\0\000\
060020000redirect_request\0%\0\000\
060000d00jobs\0%\0{pending:[],quiet:{__proto__:null},hasChanged:false}\000\
060000100same_request\0%\0000\000\
060000100and_close\0%\0002\000\
060000N10overlap\0%\0function(a,b){return a.length===b.length?a===b:a.length>b.length?%lies_in(a,b):%lies_in(b,a);}\000\
060000J30conflict\0%\0function(one,other){if(one===other||!(one.changes||other.changes))return false;for(let i=0;i<one.names.length;++i)for(let j=0;j<other.names.length;++j)if(%overlap(one.names[i],other.names[j]))return true;return false;}\000\
060000K10is_idle\0%\0function(){return!%jobs.pending.some(({done})=>done)&&Object.keys(%jobs.quiet).length===0;}\000\
060000810is_contended\0%\0function(job){return %jobs.pending.some((other)=>%conflict(job,other));}\000\
060000M10any_of\0%\0function(list){let at=0;while(at<list.length-1&&!(list[at]&&%either()))++at;return list[at];}\000\
060000b30follow_move\0%\0function(from,to){for(const{names}of[...%jobs.pending,...%descriptors.open])for(const name of names.filter((each)=>%lies_in(each,from))){const moved=to===undefined?from:to+name.slice(from.length);if(!names.includes(moved))names.push(moved);}}\000\
060000@40make_call\0%\0function(job){try{const{done,value}=(job.steps?\?=job.calls()).next();if(done)job.outcome=%is_same(value,undefined)?[null]:[null,value];job.isReady=done||(!job.isFused&&value!==%same_request);if(!done)job.polls=value?\?1;}catch(error){job.outcome=[error];job.isReady=true;}}\000\
060000@50linked_to\0%\0function(job){const{pending}=%jobs,linked=[job],ordered=[];for(let i=0;i<linked.length;++i)for(let at=0;at<pending.length;++at){const other=pending[at];if(ordered[at]||other.isReady||(other!==job&&!%conflict(linked[i],other)))continue;ordered[at]=other;if(other!==job)linked[linked.length]=other;}return linked.length>1?ordered:linked;}\000\
060000710complete_request\0%\0function(job){while(!job.isReady)%make_call(%any_of(%linked_to(job)));}\000\
060000510run_alone\0%\0function(job){while(!job.outcome)%make_call(job);return job.outcome;}\000\
060000a20end\0%\0function(job,outcome){const{done}=job;job.names=[];job.isReady=true;job.isWhole=false;job.done=job.outcome=job.steps=job.calls=job.check=job.request=undefined;done(...outcome);}\000\
060000n40hear_request\0%\0function(job){if(job.isWhole)return %end(job,%run_alone(job));%complete_request(job);const{signal,outcome}=job;if(signal?.%aborted&&!outcome?.[0]&&(!outcome||%either()))return %end(job,[%abort_error(signal)]);if(outcome)return %end(job,outcome);job.isReady=false;%await_request(job.polls,%hear_request,undefined,job);}\000\
060000L40split$node_files_jobs\0%\0function(job){let begun=job.polls-%polls_left(job.request);job.polls=1;for(;!job.isFused&&job.polls===1&&begun>0&&!job.outcome&&%either();--begun)%make_call(job);job.isReady=!!job.outcome;job.isWhole=false;%redirect_request(job.request,Math.max(job.polls-begun,0),%hear_request,job);}\000\
060000020wake\0%\0function(name){for(const job of %jobs.quiet[name])if(%is_awaited(job.request))%jobs.pending.push(job);delete %jobs.quiet[name];}\000\
060000i80enter\0%\0function(job){if(job.changes)%jobs.hasChanged=true;if(!%jobs.hasChanged)return false;if(job.names[0]?.[0]==='?')%assume('a file of unknown name is none that the program changes');%jobs.pending=%jobs.pending.filter(({done})=>done);if(job.changes)for(const name in %jobs.quiet)if(job.names.some((own)=>%overlap(own,name)))%wake(name);for(const other of %jobs.pending){if(!%conflict(job,other))continue;if(job.aloneAs||other.aloneAs)%refuse(`a call that races with ${job.aloneAs?\?other.aloneAs}`);if(other.isWhole)%split$node_files_jobs(other);}return %is_contended(job);}\000\
060000;50start_quietly\0%\0function(job,resolve,reject){const outcome=%run_alone({...job}),[error,result]=outcome;const kind=error&&error.syscall!=='read'?'file':job.kind;(%jobs.quiet[job.names[0]]?\?=[]).push(job);if(!resolve)return %await_request(kind,job.done,undefined,...outcome);return %await_request(kind,error?reject:resolve,undefined,error?\?result);}\000\
060000610first_kind\0%\0function(job){try{job.check?.();return job.kind;}catch{return'file';}}\000\
060000Q60start_job\0%\0function(job,done,resolve,reject){if(job.signal?.%aborted)return done(%abort_error(job.signal));job.done=done;job.isWhole=!%enter(job)&&!!job.kind&&!job.signal;const isQuiet=job.isWhole&&!%jobs.hasChanged;job.request=isQuiet?%start_quietly(job,resolve,reject):%await_request(job.isWhole?%first_kind(job):'file',%hear_request,undefined,job);job.polls=%polls_left(job.request,true);if(!isQuiet)%jobs.pending.push(job);}\000\
060000[30run_job\0%\0function(job){%sync_call(!!job.changes);job.isFused=true;if(%enter(job)){%jobs.pending.push(job);%complete_request(job);%jobs.pending=%without(%jobs.pending,job);}const[error,result]=%run_alone(job);if(error)throw error;return result;}\000\
060000U10single_call\0%\0function(names,changes,act){return{names,changes,calls:()=>({next:()=>({done:true,value:act()})}),};}\000\
"};
}
