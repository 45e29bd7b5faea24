#pragma once

// Written by tools/embed/run from js/library/node/process.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_process_natives[] = {hosts::next_tick, hosts::performance_method, hosts::node_major, hosts::exit_code, hosts::unset_exit_code, hosts::rejections_are_fatal, hosts::exit_now, hosts::fail_in_listener, hosts::rule_is_unobserved, hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_process_rules[] = {&rules::has_process, &rules::performance_is_a_target, &rules::exit_takes_undefined, &rules::in_node, &rules::exact_streams, &rules::exit_hears_unsettled_await, &rules::passes_reason_with_stack, &rules::monitors_uncaught, &rules::uncaught_lacks_origin};
inline constexpr library_file node_process{15684311, 163, true, node_process_natives, node_process_rules,
"000]F0000000000O<0000000000000\\^06?0L`0K]04a08^0nc0o;0`H0000000aZ0000000000000Y701C0480ZS0ga0`d08Y1WY1000000000000nG0000MD1000000000000000000000000lY0=O0000:_0000^T0000@F0000^I00000000004n0000000000000f@0TV1:W1bD0hi0DB0`W1N[18\\1;>0b\\1TC0000000000Mc0000000000000000000BU0000000000000000000QA0VK0PP01c0OW0000a71VV0000000gX0000000FZ0h\\0000SR0R^19_1f_0;l0000000;X0000000000000000000000000000000Yb00000000000000000006Z1bZ1FX1_X1000Cd00007@0000>L0iQ06=0;D03K0gO0Bb0O;0L]1o]1000:G0Pg09A1DH1000g01\
021010000nextTick\0process\0\000\
020000430exit\0process\0function(code){const isMissing=code===undefined||code===null;if(!isMissing||(arguments.length>0&&%rule$exit_takes_undefined))%set_exit_code(code?\?undefined);%process.%is_in_exit=true;%exit_now();}\000\
0B0000700stdout\0process\0%stdout\000\
0B0000700stderr\0process\0%stderr\000\
520000>00hrtime\0process\0process.hrtime\000\
020000\\00uptime\0process\0function(){return %performance_now()/ 1000;}\000\
020000U00cwd\0process\0function(){return %working_folder();}\000\
020000S00memoryUsage\0process\0function(){return %unknown_data();}\000\
0B0000E00version\0process\0`v${%node_version()}`\000\
5B0000@00versions\0process\0process.versions\000\
0B0000H00platform\0process\0%on_the_machine('linux')\000\
0B0000F00arch\0process\0%on_the_machine('x64')\000\
0B0000=00pid\0process\0%process_id()\000\
020000>00getuid\0process\0()=>%user_id()\000\
020000>00getgid\0process\0()=>%user_id()\000\
020000610umask\0process\0(mask)=>(mask===undefined?%usual_mask():%refuse('changing the umask'))\000\
020000200execArgv\0process\0[]\000\
020000400domain\0process\0null\000\
020000L00chdir\0process\0%unmodelled('process.chdir')\000\
020000K00kill\0process\0%unmodelled('process.kill')\000\
020000Q00reallyExit\0process\0%unmodelled('process.reallyExit')\000\
220000g00constructor\0process\0function(){%refuse(\"the class of this host's object\");}\000\
020000<00argv\0process\0%arguments()\000\
020000B00env\0process\0%new_environment()\000\
600000\\20\0process\0nextTick exit stdout stderr hrtime uptime cwd memoryUsage version versions platform arch pid getuid getgid umask execArgv domain chdir kill reallyExit constructor argv env \000\
500000F00^\0process\0EventEmitter.prototype\000\
060100900@@toStringTag\0process\0'process'\000\
3F0100n00exitCode\0process\0{get(){return %exit_code();},set(code){%set_exit_code(code);}}\000\
660100G00\0process\0@@toStringTag exitCode \000\
060000[00()\0process.hrtime\0function(earlier){return %hrtime(earlier);}\000\
020000T00bigint\0process.hrtime\0%unmodelled('process.hrtime.bigint')\000\
600000:00\0process.hrtime\0() bigint \000\
0D0000f00userAgent\0navigator\0%rule$in_node?`Node.js/${%node_major}`:%unknown_text()\000\
0D0000A00hardwareConcurrency\0navigator\0%unknown_number()\000\
0D0000?00language\0navigator\0%unknown_text()\000\
0D0000?00platform\0navigator\0%unknown_text()\000\
600000`00\0navigator\0userAgent hardwareConcurrency language platform \000\
0F0020000now\0performance\0\000\
600000400\0performance\0now \000\
260200U10constructor\0performance\0function(){return %rule$exact_streams?%performance_class:%refuse(\"the class of this host's object\");}\000\
600200<00\0performance\0constructor \000\
500200E00^\0performance\0EventTarget.prototype\000\
560100700process\0globalThis\0process\000\
660100800\0globalThis\0process \000\
540000;00performance\0globalThis\0performance\000\
520000:00global\0globalThis\0globalThis\000\
5D0000900navigator\0globalThis\0navigator\000\
600000M00\0globalThis\0performance global navigator \000\
560000700process\0%\0process\000\
460030000node_major\0%\0\000\
060040000exit_status\0%\0\000\
060050000unset_exit_code\0%\0\000\
460060000rejections_are_fatal\0%\0\000\
060070000exit_now\0%\0\000\
060080000fail_in_listener\0%\0\000\
060000F20set_exit_code\0%\0function(code){if(code!==undefined&&code!==(code|0))%refuse('an exit code that is no integer');%process.%exit_code=code;%exit_status(code&&code&255);}\000\
060000220exit_code\0%\0function(){const status=%exit_status();return %process.%exit_code&&(%process.%exit_code&255)===status?%process.%exit_code:status;}\000\
060000i10hear_warnings\0%\0function(){%assume('Node calls nothing that the program uses deprecated or experimental');%process.%hears_warnings=true;}\000\
060000R10host_warns\0%\0function(of){return!!%process.%hears_warnings&&%refuse(`a listener for Node's warning of ${of}`);}\000\
060000K20check_delay\0%\0function(delay){if(%process.%hears_warnings&&!%is_unknown(delay)&&delay!==undefined&&!(delay>=0&&delay<2**31))%host_warns('a delay that is out of range');}\000\
060000P60watch_process\0%\0function(type){if(type==='warning'&&%rule$exact_streams)%hear_warnings();else if(%is_among(type,'warning multipleResolves newListener removeListener'))%refuse(`the '${type}' event of process`);if(%is_among(type,'message disconnect internalMessage'))%assume('no parent process sends a message');if(typeof type==='string'&&type.startsWith('SIG'))%assume('no signal reaches the process');%on_host_event(%hear_process);}\000\
060000o80hear_process\0%\0function(event,value,promise){if(event===0)return %hear_uncaught(value);try{if(event===2)return %process.emit('rejectionHandled',promise)||%host_warns('a rejection that is handled late');if(event===3)return %process.emit('beforeExit',%exit_code()?\?0);if(event===4)return %hear_exit();if(%process.emit('unhandledRejection',value,promise))return true;%process.%is_rejecting=%rejections_are_fatal;return false;}catch(error){if(%process.%is_in_exit)%refuse(\"a throw from an 'exit' listener into the caller of process.exit\");if(!%process.%has_crashed)%report(error);return true;}}\000\
060000n20hear_exit\0%\0function(){const code=%exit_code(),unset=%unset_exit_code();if(code===undefined&&unset!==0)%exit_status(unset);return %process.emit('exit',code?\?(%rule$exit_hears_unsettled_await?unset:0));}\000\
060000M30is_error_like\0%\0function(reason){if(!%is_object(reason)||typeof reason==='function')return false;const hasStack=%attributes(reason,'stack')>=0;return hasStack===reason instanceof Error||%rule$passes_reason_with_stack?hasStack:!hasStack;}\000\
060000f=0hear_uncaught\0%\0function(error){const origin=%process.%is_rejecting||%process.%is_module_failing?'unhandledRejection':'uncaughtException';if(%process.%is_rejecting&&!%is_error_like(error)){const reason=%is_object(error)?%unknown_text():%brief(error);const message='This error originated either by throwing inside of an async function without a '+'catch block, or by rejecting a promise which was not handled with .catch(). The promise '+`rejected with the reason \"${reason}\".`;error=%system_error(message,{code:'ERR_UNHANDLED_REJECTION'});error.name='UnhandledPromiseRejection';}%process.%is_rejecting=%process.%is_module_failing=false;try{if(%rule$monitors_uncaught)%process.emit('uncaughtExceptionMonitor',error,origin);%process.%has_crashed=!%process.emit('uncaughtException',error,%rule$uncaught_lacks_origin?undefined:origin,);return!%process.%has_crashed;}catch(again){%fail_in_listener(again);}}\000\
4>0390000rule$exit_takes_undefined\0%\0\000\
4603:0000rule$exit_takes_undefined\0%\0\000\
4600;0000rule$exit_takes_undefined\0%\0\000\
4604:0000rule$in_node\0%\0\000\
4600;0000rule$in_node\0%\0\000\
4605:0000rule$exact_streams\0%\0\000\
4600;0000rule$exact_streams\0%\0\000\
4606:0000rule$exit_hears_unsettled_await\0%\0\000\
4600;0000rule$exit_hears_unsettled_await\0%\0\000\
4>0790000rule$passes_reason_with_stack\0%\0\000\
4607:0000rule$passes_reason_with_stack\0%\0\000\
4600;0000rule$passes_reason_with_stack\0%\0\000\
4608:0000rule$monitors_uncaught\0%\0\000\
4600;0000rule$monitors_uncaught\0%\0\000\
4609:0000rule$uncaught_lacks_origin\0%\0\000\
4600;0000rule$uncaught_lacks_origin\0%\0\000\
"};
}
