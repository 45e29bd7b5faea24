#pragma once

// Written by tools/embed/run from js/library/node/surroundings.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_surroundings_natives[] = {hosts::ask_project, hosts::node_major};
inline constexpr library_file node_surroundings{11984879, 75, true, node_surroundings_natives, nullptr,
">V0d<0T]0000000Q30=70=60b;0UP0000AO0n30E40=80000mP0G_00[0000000000000000^=0000_40TN0nO0O@0ZY00000001b00009H0000000000g:08D00000000000001:0000000000eM0VQ0000D500000003K0000000gW00000009900005J00000000000006I0000000000KA0\\E04T0\
560000700os\0%modules\0node:os\000\
660000300\0%modules\0os \000\
0B0000400EOL\0node:os\0'\\n'\000\
0@0000;00devNull\0node:os\0'/dev/null'\000\
020000P00tmpdir\0node:os\0%fixed$node_surroundings('/tmp')\000\
020000V00homedir\0node:os\0%fixed$node_surroundings('/home/user')\000\
020000U00hostname\0node:os\0%fixed$node_surroundings('localhost')\000\
020000Q00platform\0node:os\0%fixed$node_surroundings('linux')\000\
020000Q00type\0node:os\0%fixed$node_surroundings('Linux')\000\
020000O00arch\0node:os\0%fixed$node_surroundings('x64')\000\
020000N00endianness\0node:os\0%fixed$node_surroundings('LE')\000\
000000K00availableParallelism\0node:os\0%fixed$node_surroundings(4)\000\
020000O00totalmem\0node:os\0%fixed$node_surroundings(2**33)\000\
020000J20cpus\0node:os\0function(){const count=%on_the_machine(4);return Array.from({length:count},()=>({model:%unknown_text(),speed:%unknown_number(),times:%unknown_text(),}));}\000\
000000R00machine\0node:os\0%fixed$node_surroundings('x86_64')\000\
020000B20userInfo\0node:os\0function(){const id=%on_the_machine(%user_id());return{__proto__:null,uid:id,gid:id,username:'user',homedir:'/home/user',shell:%unknown_text(),};}\000\
020000:10loadavg\0node:os\0function(){return[%unknown_number(),%unknown_number(),%unknown_number()];}\000\
0B0000120constants\0node:os\0%partly('os.constants',{signals:%partly('os.constants.signals',{SIGHUP:1,SIGINT:2,SIGQUIT:3,SIGKILL:9,SIGUSR2:12,SIGTERM:15,}),})\000\
020000S00release\0node:os\0function(){return %unknown_text();}\000\
020000U00freemem\0node:os\0function(){return %unknown_number();}\000\
020000U00uptime\0node:os\0function(){return %unknown_number();}\000\
600000O20\0node:os\0EOL devNull tmpdir homedir hostname platform type arch endianness availableParallelism totalmem cpus machine userInfo loadavg constants release freemem uptime \000\
0B0000?00node\0process.versions\0%node_version()\000\
0B0000?00v8\0process.versions\0%unknown_text()\000\
0B0000?00uv\0process.versions\0%unknown_text()\000\
600000;00\0process.versions\0node v8 uv \000\
060010000ask_project\0%\0\000\
460020000node_major$node_surroundings\0%\0\000\
060000320on_the_machine\0%\0function(value){%assume('the machine is Linux on x64, named localhost, with 4 cores and 8 GiB, /tmp and /home/user');return value;}\000\
060000c10process_id\0%\0function(){if(!%may_mention('rename'))return %unknown_number();%assume('the process has the id 4242');return 4242;}\000\
060000E10user_id\0%\0function(){%assume('the process and its files belong to the user 1000');return 1000;}\000\
060000L10usual_mask\0%\0function(){%assume('the umask is 022, and files have the modes that it gives');return 0o22;}\000\
060000b00fixed$node_surroundings\0%\0function(value){return()=>%on_the_machine(value);}\000\
060000;20node_version\0%\0function(){%assume(`the version of Node is given as ${%node_major$node_surroundings}.99.0`);return`${%node_major$node_surroundings}.99.0`;}\000\
060000M10arguments\0%\0function(){%assume('the program is given no arguments');return['/usr/bin/node',%own_file()];}\000\
060000?20working_folder\0%\0function(){const root=%ask_project('root');if(root!==undefined)%assume(`the working directory is ${root}`);return root?\?%dirname(%own_file());}\000\
060000@:0new_environment\0%\0function(){const variables={};for(const entry of %ask_project('environment')?.split('\\0')?\?[]){const name=entry.slice(0,entry.indexOf('='));%define(variables,name,entry.slice(name.length+1));}const noting=(ask)=>(target,name)=>{if(typeof name==='string'&&!(name in target))%assume(`process.env.${name} is not set`);return ask(target,name);};return new Proxy(variables,{get:noting(Reflect.get),has:noting(Reflect.has),getOwnPropertyDescriptor:noting(Reflect.getOwnPropertyDescriptor),set:(target,name,value)=>!!%define(target,name,%to_text(value)),ownKeys(target){%assume('the environment holds only what it was given');return Reflect.ownKeys(target);},});}\000\
"};
}
