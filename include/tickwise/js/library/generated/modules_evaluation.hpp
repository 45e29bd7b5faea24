#pragma once

// Written by tools/embed/run from js/library/modules/evaluation.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function modules_evaluation_natives[] = {module_awaits, rejection_line};
inline constexpr library_file modules_evaluation{14236347, 33, true, modules_evaluation_natives, nullptr,
"eZ0J205l0`b09T0S80000000[Q0000000930000000000000000000000000l10O>0I\\0L500000000006i0000000S10;L09_0\
060010000entry_awaits\0%\0\000\
060020000line_of_rejection\0%\0\000\
060000J00counters\0%\0{asyncOrder:0,requiring:0}\000\
060000l10load_graph\0%\0function(path,origin){const fresh=%fresh_modules(origin);const module=%module_at(path,'',fresh);%link(fresh);return module;}\000\
060000a20run_entry\0%\0function(){const entry=%load_graph(%own_file(),'entry');%entry_awaits(true);%evaluate(entry,(failure)=>(failure?%fail_module(failure.error,failure.line):%entry_awaits(false)));}\000\
060000W50evaluate\0%\0function(module,settle){const stack=[];try{%evaluate_inner(module,stack,0);}catch(error){const failure={error,line:%thrown_line()};for(const each of stack){each.status='evaluated';each.failure=failure;}}const root=module.cycleRoot?\?module;if(module.failure||root.status==='evaluated')settle(module.failure?\?root.failure);else(root.waiters?\?=[]).push(settle);}\000\
060000A=0evaluate_inner\0%\0function(module,stack,index){if(module.failure)throw module.failure.error;if(module.status!=='linked')return index;module.status='evaluating';module.index=module.ancestor=index++;module.pending=0;module.parents=[];stack.push(module);for(let needed of module.dependencies){index=%evaluate_inner(needed,stack,index);if(needed.status==='evaluating')module.ancestor=Math.min(module.ancestor,needed.ancestor);else needed=needed.cycleRoot;if(needed.failure)throw needed.failure.error;if(needed.asyncOrder){++module.pending;needed.parents.push(module);}}if(module.pending>0||module.isAsync)module.asyncOrder=++%counters.asyncOrder;if(module.pending===0)%execute(module);for(let member;module.ancestor===module.index&&member!==module;){member=stack.pop();member.status=member.asyncOrder?'evaluating-async':'evaluated';member.cycleRoot=module;}return index;}\000\
060000<50execute\0%\0function(module){if(module.format==='commonjs')return %execute_commonjs(module);if(module.format==='json')%share_json(module);if(module.format!=='module')return;const{body}=module;const done=body();if(module.isAsync)%then(done,()=>%module_fulfilled(module),(error)=>%module_rejected(module,{error,line:%line_of_rejection(done)}),);}\000\
060000720share_json\0%\0function({path,query,links}){if(query)return;links.default[0]=(%require_cache[path]?\?={exports:links.default[0],loaded:true}).exports;}\000\
060000?60execute_commonjs\0%\0function({path,links}){const known=%require_cache[path];if(%counters.requiring>0&&known&&(path===%own_file()||!known.loaded))%refuse_cycle();const{exports}=%load_commonjs(path,undefined);for(const name of %own_keys(links)){if(links[name]===links.default||exports==null||!Object.prototype.hasOwnProperty.call(exports,name))continue;try{links[name][0]=exports[name];}catch{}}links.default[0]=exports;}\000\
060000;10refuse_cycle\0%\0function(){%refuse('a cycle that goes through require() of an ES module');}\000\
060000F20finish_module\0%\0function(module,failure){module.status='evaluated';module.asyncOrder=0;module.failure=failure;for(const settle of module.waiters?\?[])settle(failure);}\000\
060000>30gather_ready\0%\0function(module,ready){for(const parent of module.parents)if(parent.pending>0&&!(parent.cycleRoot?\?parent).failure&&--parent.pending===0){ready.push(parent);if(!parent.isAsync)%gather_ready(parent,ready);}}\000\
060000i50module_fulfilled\0%\0function(module){if(module.status==='evaluated')return;%finish_module(module,undefined);const ready=[];%gather_ready(module,ready);for(const next of ready.sort((a,b)=>a.asyncOrder-b.asyncOrder)){if(next.status==='evaluated')continue;try{%execute(next);}catch(error){%module_rejected(next,{error,line:%thrown_line()});continue;}if(!next.isAsync)%finish_module(next,undefined);}}\000\
060000S20module_rejected\0%\0function(module,failure){if(module.status==='evaluated')return;%finish_module(module,failure);for(const parent of module.parents)%module_rejected(parent,failure);}\000\
060000>:0require_module\0%\0function(path){const module=%load_graph(path,'require');const graph=new Set([module]);for(const each of graph){if(each.status==='evaluating')%refuse_cycle();if(each.isAsync)throw %node_error(Error,'ERR_REQUIRE_ASYNC_MODULE',%unknown_text());for(const needed of each.dependencies)graph.add(needed);}++%counters.requiring;%evaluate(module,()=>--%counters.requiring);if(module.failure)throw module.failure.error;const namespace=%namespace_of(module);if('module.exports'in namespace)return namespace['module.exports'];if(!('default'in namespace)||'__esModule'in namespace)return namespace;return %fill_namespace({__proto__:null},module,{__esModule:[true]});}\000\
"};
}
