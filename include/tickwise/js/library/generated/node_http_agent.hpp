#pragma once

// Written by tools/embed/run from js/library/node/http/agent.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_agent_natives[] = {hosts::rule_holds, hosts::rule_fails};
inline constexpr const engine::library_rule* node_http_agent_rules[] = {&rules::http_keeps_alive};
inline constexpr library_file node_http_agent{15427608, 41, true, node_http_agent_natives, node_http_agent_rules,
"000VZ0000000000000M801F0e>0@G0cN0[S0000000000R<0E60^;0D=0000R?0000000R90ib0000000000\\H0S50000g50000000000gk0k10Il0000000000\
060000E30()\0Agent\0function(options){if(new.target&&new.target!==%builtin('Agent'))%refuse('a subclass of http.Agent');%needs_recent_node('http.Agent');return %new_agent(%options(options,'http.Agent',...%agent_options.split(' ')));}\000\
600000300\0Agent\0() \000\
500000<00^\0Agent\0EventEmitter\000\
220000V10options\0Agent.prototype\0function(){return %partly('the options of an Agent',{...this.%options},`proxyEnv ${%agent_options}`);}\000\
220000R00protocol\0Agent.prototype\0function(){return this.%protocol;}\000\
020000Z10destroy\0Agent.prototype\0function(){for(const pool of this.%pools)for(const socket of[...pool.idle,...pool.busy])socket.destroy();}\000\
600000I00\0Agent.prototype\0options protocol destroy \000\
500000F00^\0Agent.prototype\0EventEmitter.prototype\000\
060000710agent_options\0%\0'keepAlive keepAliveMsecs maxSockets maxFreeSockets scheduling timeout'\000\
060000E00SecureAgent\0%\0%secure_agent_class()\000\
060000060secure_agent_class\0%\0function(){function Agent(options){if(new.target&&new.target!==Agent)%refuse('a subclass of https.Agent');const names=`${%agent_options} ca cert key rejectUnauthorized`.split(' '),agent=%new_agent(%options(options,'https.Agent',...names));agent.%protocol='https:';return %set_prototype(agent,Agent.prototype);}%set_prototype(Agent.prototype,%builtin('Agent.prototype'));return Agent;}\000\
060000_00global_secure_agent\0%\0new %SecureAgent({keepAlive:true,timeout:5000})\000\
060000310global_agent\0%\0%new_agent(%rule$http_keeps_alive?{keepAlive:true,timeout:5000}:{})\000\
060000a50new_agent\0%\0function(options){const{keepAlive=false,maxSockets,maxFreeSockets,scheduling,timeout}=options;const agent={__proto__:%builtin('Agent.prototype'),%protocol:'http:',%pools:[],%timeout:timeout,keepAlive,maxSockets:maxSockets||Infinity,maxFreeSockets:maxFreeSockets||256,scheduling:scheduling||'lifo',};agent.%options=options;return %watch_listeners(agent,'Agent','free');}\000\
060000S40pool_for\0%\0function(agent,{host,port}){const server=%find_server(host,port),name=`${%shown(host)}:${%shown(port)}`;const fresh={name,server,idle:[],busy:[],waiting:[]};const found=agent.%pools.find((pool)=>pool.name===name&&pool.server===server);if(!found)agent.%pools.push(fresh);return found?\?fresh;}\000\
060000Q60borrow_socket\0%\0function(agent,borrower,pool=%pool_for(agent,borrower)){pool.idle=pool.idle.filter((socket)=>!socket.destroyed);const idle=agent.scheduling==='fifo'?pool.idle.shift():pool.idle.pop();if(!idle&&pool.busy.length>=agent.maxSockets)return void pool.waiting.push(borrower);const socket=idle?.ref()?\?%open_socket(agent,pool,borrower);if(idle)%set_idle_timeout(socket,0);pool.busy.push(socket);borrower.take(socket,!!idle);}\000\
060000k70open_socket\0%\0function(agent,pool,{host,port,callElsewhere}){const socket=%new_socket().setNoDelay();socket.%call_elsewhere=(name)=>callElsewhere(socket,name);socket.%give_back=(idleLimit)=>{%give_back(agent,pool,socket,idleLimit);socket.emit('free');};%listen_as_host(socket,'timeout',()=>pool.idle.includes(socket)&&socket.destroy());%listen_as_host(socket,'close',()=>{pool.busy=%without(pool.busy,socket);if(pool.waiting.length>0)%borrow_socket(agent,pool.waiting.shift(),pool);});return socket.connect({host,port});}\000\
060000X80give_back\0%\0function(agent,pool,socket,idleLimit){if(socket.writable&&pool.waiting.length>0)return pool.waiting.shift().take(socket,false);const hint=idleLimit?Math.floor(idleLimit/ 1000)*1000-1000:Infinity;if(!socket.writable||!agent.keepAlive||hint<=0||pool.idle.length>=agent.maxFreeSockets)return void socket.destroy();pool.busy=%without(pool.busy,socket);pool.idle.push(socket.unref());const limit=Math.min(agent.%timeout?\?0,hint);%set_idle_timeout(socket,0);if(limit&&socket.%wire.peer)%time_idleness(socket.%wire,limit,()=>%set_idle_timeout(socket,limit));}\000\
460110000rule$http_keeps_alive\0%\0\000\
460020000rule$http_keeps_alive\0%\0\000\
"};
}
