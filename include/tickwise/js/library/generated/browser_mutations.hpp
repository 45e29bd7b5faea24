#pragma once

// Written by tools/embed/run from js/library/browser/mutations.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_mutations{5052239, 33, true, nullptr, nullptr,
"dE0S10000000_D00002N0OO0000000000hN09K0?C0WG06S0PI0000000d60gO0000ZL0000000000000000000000000k@0C70\
060000c40()\0MutationObserver\0function(callback){if(!new.target)%needs_new();if(typeof callback!=='function')%check_function(callback);this.%watches=[];this.%records=[];this.%id=%observer('create',()=>{this.%watches=this.%watches.filter((watch)=>!watch.isTransient);%call(callback,this,this.takeRecords(),this);});%observers.push(this);}\000\
600000300\0MutationObserver\0() \000\
040000k80observe\0MutationObserver.prototype\0function(node,given){const options={...given};options.attributes?\?=options.attributeOldValue!==undefined||options.attributeFilter!==undefined;options.characterData?\?=options.characterDataOldValue!==undefined;const{attributes,characterData}=options;if(!(node?.%children||node?.%view)||!(attributes||characterData||options.childList)||(!attributes&&(options.attributeOldValue||options.attributeFilter))||(!characterData&&options.characterDataOldValue))throw new TypeError(%unknown_text());this.%watches=[...this.%watches.filter((watch)=>watch.node!==node),{node,options}];}\000\
040000S10takeRecords\0MutationObserver.prototype\0function(){const records=this.%records;this.%records=[];%observer('drop',this.%id);return records;}\000\
040000`00disconnect\0MutationObserver.prototype\0function(){this.%watches=[];this.takeRecords();}\000\
600000O00\0MutationObserver.prototype\0observe takeRecords disconnect \000\
2D0000510addedNodes\0MutationRecord.prototype\0function(){return(this.%added?\?=%node_list(this.%change.added?\?[]));}\000\
2D0000910removedNodes\0MutationRecord.prototype\0function(){return(this.%removed?\?=%node_list(this.%change.removed?\?[]));}\000\
2D0000f00previousSibling\0MutationRecord.prototype\0function(){return this.%change.previousSibling?\?null;}\000\
2D0000b00nextSibling\0MutationRecord.prototype\0function(){return this.%change.nextSibling?\?null;}\000\
600000d00\0MutationRecord.prototype\0addedNodes removedNodes previousSibling nextSibling \000\
540000@00MutationObserver\0globalThis\0MutationObserver\000\
600000A00\0globalThis\0MutationObserver \000\
060000200observers\0%\0[]\000\
060000k20mutated\0%\0function(target,type,change){for(let i=0;i<%tree_watchers.length;++i)%tree_watchers[i](target,change);for(let i=0;i<%observers.length;++i)%offer_record(%observers[i],target,type,change);}\000\
060000k<0offer_record\0%\0function(observer,target,type,change){const{attributeName=null,removed=[]}=change;let isWanted=false,wantsOld=false;for(const watch of observer.%watches){const{node,options}=watch;if(node!==target&&!(options.subtree&&%is_within(target,node)))continue;for(let i=0;options.subtree&&i<removed.length;++i)observer.%watches=[...observer.%watches,{node:removed[i],options,isTransient:true}];if(!options[type]||(attributeName&&options.attributeFilter?.includes(attributeName)===false))continue;isWanted=true;wantsOld||=options[attributeName?'attributeOldValue':`${type}OldValue`];}if(!isWanted)return;const record={__proto__:%builtin('MutationRecord.prototype'),%change:change};const oldValue=wantsOld?change.oldValue:null;observer.%records.push(%expose(record,{type,target,attributeName,oldValue}));%observer('record',observer.%id);}\000\
"};
}
