#pragma once

// Written by tools/embed/run from js/library/node/tests/mock_timers.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_tests_mock_timers_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_tests_mock_timers_rules[] = {&rules::mocks_signal_timeouts, &rules::first_mock_timers};
inline constexpr library_file node_tests_mock_timers{3136014, 57, true, node_tests_mock_timers_natives, node_tests_mock_timers_rules,
"000000000000000000000000000dI0FO0000000@_0000000000000000000oa0]D0:M02Q0GP0000>F0[20HU0NY0201jM0AW0g41VC1=D1iR0dD1GE1000`K0000000000000000aH00000K0ef0000000LL0a?0000000U<0\
060000C90enable\0%MockTimers.prototype\0function(options){const usual=['setTimeout','setInterval','setImmediate','Date','scheduler.wait'];if(%rule$mocks_signal_timeouts)usual.push('AbortSignal.timeout');const{apis=usual,now=0}=%options(options,'mock.timers.enable','apis','now');if(this.%clock)throw %invalid_state('MockTimers is already enabled!');if(!apis.every((api)=>usual.includes(api)))%refuse('these APIs in mock.timers');const clock=(this.%clock={now:%checked_time(+now),timers:[],made:0});clock.originals=apis.flatMap((api)=>%replacements(clock,api)).map(([owner,name,mocked])=>[owner,name,owner[name],(owner[name]=mocked)]);}\000\
060000W20tick\0%MockTimers.prototype\0function(time=1){const clock=%running(this);clock.now+=%checked_time(time);while(clock.timers[0]?.%due<=clock.now)%fire$node_tests_mock_timers(clock,clock.timers[0]);}\000\
060000E40runAll\0%MockTimers.prototype\0function(){const{timers,now}=%running(this);const latest=timers.at(-1);if(timers.length>2&&timers.some((each)=>each.%serial>latest.%serial&&each.%due<latest.%due))%refuse('runAll of several mocked timers that were not set in their order');if(latest)this.tick(latest.%due-now);}\000\
060000i00setTime\0%MockTimers.prototype\0function(time=0){%running(this).now=%checked_time(time);}\000\
060000m10reset\0%MockTimers.prototype\0function(){for(const[owner,name,original]of this.%clock?.originals.reverse()?\?[])owner[name]=original;this.%clock=undefined;}\000\
060000I00@@dispose\0%MockTimers.prototype\0function(){this.reset();}\000\
660000[00\0%MockTimers.prototype\0enable tick runAll setTime reset @@dispose \000\
060000800hasRef\0%MockTimeout.prototype\0()=>true\000\
060000700ref\0%MockTimeout.prototype\0%itself\000\
060000700unref\0%MockTimeout.prototype\0%itself\000\
060000700refresh\0%MockTimeout.prototype\0%itself\000\
260000e00close\0%MockTimeout.prototype\0function(){return %refuse('closing a mocked timer');}\000\
660000O00\0%MockTimeout.prototype\0hasRef ref unref refresh close \000\
060000H00itself\0%\0function(){return this;}\000\
060000M10invalid_state\0%\0function(message){return %node_error(Error,'ERR_INVALID_STATE',`Invalid state: ${message}`);}\000\
060000;20running\0%\0function({%clock:clock}){if(clock)return clock;throw %invalid_state('You should enable MockTimers first by calling the .enable function');}\000\
060000P10checked_time\0%\0function(time){return typeof time==='number'&&time>=0?time:%refuse('this time in mock.timers');}\000\
060000i10enqueue\0%\0function(clock,timer){clock.timers=[...clock.timers,timer].sort((a,b)=>a.%due-b.%due||a.%serial-b.%serial);return timer;}\000\
060000R50set\0%\0function(clock,repeats,act,given,values){if(typeof given!=='number'||given!==given)%refuse('a mocked timer whose delay is no number');const delay=given>2**31-1?1:given;return %enqueue(clock,{__proto__:%builtin('%MockTimeout.prototype'),%act:()=>%call(act,undefined,...values),%serial:++clock.made,%due:clock.now+delay,%period:repeats?delay:undefined,});}\000\
060000M20clear\0%\0function(clock,timer){if(!clock.timers.includes(timer))return;clock.timers=%without(clock.timers,timer);if(!%rule$first_mock_timers)timer.%period=undefined;}\000\
060000>40fire$node_tests_mock_timers\0%\0function(clock,timer){timer.%act();if(clock.timers[0]===timer)clock.timers=clock.timers.slice(1);if(timer.%period===undefined)return;if(clock.timers.includes(timer))%refuse('a mocked interval that sets an earlier timer');timer.%due+=timer.%period;%enqueue(clock,timer);}\000\
060000h80promised\0%\0function(clock,delay,value,options){const signal=options?.signal;if(signal?.aborted)return Promise.reject(%abort_error(signal));let timer,stopWatching;const timed=new Promise((resolve,reject)=>{timer=%set(clock,false,()=>resolve(%rule$first_mock_timers?value:undefined),delay,[]);const abort=()=>(%rule$first_mock_timers&&%clear(clock,timer),reject(%abort_error(signal)));stopWatching=signal&&%on_abort(signal,abort);});const tidied=async()=>{try{await timed;return value;}finally{stopWatching?.();%clear(clock,timer);}};return %rule$first_mock_timers?timed:tidied();}\000\
060000M40mocked_date\0%\0function(clock){function MockDate(...values){if(!new.target)return`${new Date(clock.now)}`;return values.length===0?new Date(clock.now):new Date(...values);}MockDate.prototype=Date.prototype;return Object.assign(MockDate,{now:()=>clock.now,parse:Date.parse,UTC:Date.UTC,isMock:true});}\000\
060000F>0replacements\0%\0function(clock,api){const promises=%builtin('node:timers/promises');if(api==='Date')return[[globalThis,api,%mocked_date(clock)]];if(api==='scheduler.wait')return[[promises.scheduler,'wait',(delay,options)=>%promised(clock,delay,undefined,options)]];if(api==='AbortSignal.timeout'){const timeout=(delay)=>{const controller=new AbortController();%set(clock,false,()=>controller.abort(),delay,[]);return controller.signal;};return[[AbortSignal,'timeout',timeout]];}const isImmediate=api==='setImmediate',repeats=api==='setInterval';const set=(act,...rest)=>%set(clock,repeats,act,isImmediate?-1:rest.shift(),rest),clear=(timer)=>%clear(clock,timer);const promised=(...values)=>repeats||isImmediate?%refuse(`the mocked ${api} of timers/promises`):%promised(clock,...values);return[...[globalThis,%builtin('node:timers')].flatMap((owner)=>[[owner,api,set],[owner,`clear${api.slice(3)}`,clear],]),[promises,api,promised],];}\000\
460110000rule$mocks_signal_timeouts\0%\0\000\
460020000rule$mocks_signal_timeouts\0%\0\000\
460210000rule$first_mock_timers\0%\0\000\
460020000rule$first_mock_timers\0%\0\000\
"};
}
