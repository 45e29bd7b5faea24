#pragma once

// Written by tools/embed/run from js/library/browser/mutations.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_mutations{5052239, 33, true, nullptr, nullptr,
R"js(k@0OO0000000000000S10hN0000000000dE0000000000000_D0d609K0gO0000?C0WG0C70cR0000000000PI0ZL00000002N0)js"
R"js(060000c40())js" "\0" "MutationObserver\0" R"js(function(callback){if(!new.target)%needs_new();if(typeof callback!=='function')%check_function(callback);this.%watches=[];this.%records=[];this.%id=%observer('create',()=>{this.%watches=this.%watches.filter((watch)=>!watch.isTransient);%call(callback,this,this.takeRecords(),this);});%observers.push(this);})js" "\0"
R"js(600000300)js" "\0" "MutationObserver\0" R"js(() )js" "\0"
R"js(040000k80observe)js" "\0" "MutationObserver.prototype\0" R"js(function(node,given){const options={...given};options.attributes??=options.attributeOldValue!==undefined||options.attributeFilter!==undefined;options.characterData??=options.characterDataOldValue!==undefined;const{attributes,characterData}=options;if(!(node?.%children||node?.%view)||!(attributes||characterData||options.childList)||(!attributes&&(options.attributeOldValue||options.attributeFilter))||(!characterData&&options.characterDataOldValue))throw new TypeError(%unknown_text());this.%watches=[...this.%watches.filter((watch)=>watch.node!==node),{node,options}];})js" "\0"
R"js(040000S10takeRecords)js" "\0" "MutationObserver.prototype\0" R"js(function(){const records=this.%records;this.%records=[];%observer('drop',this.%id);return records;})js" "\0"
R"js(040000`00disconnect)js" "\0" "MutationObserver.prototype\0" R"js(function(){this.%watches=[];this.takeRecords();})js" "\0"
R"js(600000O00)js" "\0" "MutationObserver.prototype\0" R"js(observe takeRecords disconnect )js" "\0"
R"js(240000510addedNodes)js" "\0" "MutationRecord.prototype\0" R"js(function(){return(this.%added??=%node_list(this.%change.added??[]));})js" "\0"
R"js(240000910removedNodes)js" "\0" "MutationRecord.prototype\0" R"js(function(){return(this.%removed??=%node_list(this.%change.removed??[]));})js" "\0"
R"js(240000f00previousSibling)js" "\0" "MutationRecord.prototype\0" R"js(function(){return this.%change.previousSibling??null;})js" "\0"
R"js(240000b00nextSibling)js" "\0" "MutationRecord.prototype\0" R"js(function(){return this.%change.nextSibling??null;})js" "\0"
R"js(600000d00)js" "\0" "MutationRecord.prototype\0" R"js(addedNodes removedNodes previousSibling nextSibling )js" "\0"
R"js(540000@00MutationObserver)js" "\0" "globalThis\0" R"js(MutationObserver)js" "\0"
R"js(600000A00)js" "\0" "globalThis\0" R"js(MutationObserver )js" "\0"
R"js(060000200observers)js" "\0" "%\0" R"js([])js" "\0"
R"js(060000X20mutated)js" "\0" "%\0" R"js(function(target,type,change){for(let i=0;i<%live_lists.length;++i)%live_lists[i]();for(let i=0;i<%observers.length;++i)%offer_record(%observers[i],target,type,change);})js" "\0"
R"js(060000k<0offer_record)js" "\0" "%\0" R"js(function(observer,target,type,change){const{attributeName=null,removed=[]}=change;let isWanted=false,wantsOld=false;for(const watch of observer.%watches){const{node,options}=watch;if(node!==target&&!(options.subtree&&%is_within(target,node)))continue;for(let i=0;options.subtree&&i<removed.length;++i)observer.%watches=[...observer.%watches,{node:removed[i],options,isTransient:true}];if(!options[type]||(attributeName&&options.attributeFilter?.includes(attributeName)===false))continue;isWanted=true;wantsOld||=options[attributeName?'attributeOldValue':`${type}OldValue`];}if(!isWanted)return;const record={__proto__:%builtin('MutationRecord.prototype'),%change:change};const oldValue=wantsOld?change.oldValue:null;observer.%records.push(%expose(record,{type,target,attributeName,oldValue}));%observer('record',observer.%id);})js" "\0"};
}
