#pragma once

// Written by tools/embed/run from js/library/browser/dom_tree.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_tree{10374923, 129, true, nullptr, nullptr,
"ia0[d0000Bf1000000000000000L11171Eo0DG1bV1_F0000000nG0000Ek0WM0_Y1H^1bc16D0?i0000000Eg0000@E0jN0000000000000Wc0000D70fZ0Cn0g`1000000000000000000Y<0000o_0I01000000000If0RI0JY00000000000003600B00000000000009j0451000000ZX0iK0000Q_0B21BC0I91Cb03;1LI1000000000000000000m@1000000000h^0<P02]00000009@0J`0La0000000d>0000H90000000000000@\\0fe1[J0000Ol0`T04R0`b0Ch0l]0000000000n=1nT1000000000000000\
040000\\00appendChild\0Node.prototype\0function(node){return %insert(this,[node]);}\000\
040000N10insertBefore\0Node.prototype\0function(node,next){%needs_arguments(arguments,2);return %insert(this,[node],%as_node(next));}\000\
040000\\20removeChild\0Node.prototype\0function(node){if(!%as_node(node))throw new TypeError(%unknown_text());if(node.%parent!==this)throw new DOMException(%unknown_text(),'NotFoundError');return %detach(node);}\000\
040000U10replaceChild\0Node.prototype\0function(node,old){%insert(this,[node],%as_node(old)?\?%refuse('replacing nothing'),true);return old;}\000\
040000b00cloneNode\0Node.prototype\0function(isDeep){return %clone_node(this,isDeep);}\000\
040000E10contains\0Node.prototype\0function(node){%needs_arguments(arguments,1);return %is_within(%as_node(node),this);}\000\
040000[00hasChildNodes\0Node.prototype\0function(){return this.%children.length>0;}\000\
340000?00textContent\0Node.prototype\0%text_attribute\000\
2D0000V00parentNode\0Node.prototype\0function(){return this.%parent?\?null;}\000\
2D0000h00parentElement\0Node.prototype\0function(){return this.%parent?.%tag?this.%parent:null;}\000\
2D0000[00firstChild\0Node.prototype\0function(){return this.%children[0]?\?null;}\000\
2D0000110lastChild\0Node.prototype\0function(){return this.%children[this.%children.length-1]?\?null;}\000\
2D0000T00nextSibling\0Node.prototype\0function(){return %sibling(this,1);}\000\
2D0000U00previousSibling\0Node.prototype\0function(){return %sibling(this,-1);}\000\
2D0000:10childNodes\0Node.prototype\0function(){return %live_list(this,'nodes','NodeList',()=>this.%children);}\000\
2D0000\\00ownerDocument\0Node.prototype\0function(){return this.%view?null:document;}\000\
2D0000]00isConnected\0Node.prototype\0function(){return %is_within(this,document);}\000\
2D0000F10nodeType\0Node.prototype\0function(){return this.%tag?1:this.%view?9:this.%is_fragment?11:this.%is_comment?8:3;}\000\
2D0000:20nodeName\0Node.prototype\0function(){const names={3:'#text',8:'#comment',9:'#document',11:'#document-fragment'};return this.%tag?this.tagName:names[this.nodeType];}\000\
600000P30\0Node.prototype\0appendChild insertBefore removeChild replaceChild cloneNode contains hasChildNodes textContent parentNode parentElement firstChild lastChild nextSibling previousSibling childNodes ownerDocument isConnected nodeType nodeName \000\
500000E00^\0Node.prototype\0EventTarget.prototype\000\
240000g00constructor\0Text.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
340000l00data\0Text.prototype\0{get(){return this.%data;},set(text){%set_text(this,text);}}\000\
340000?00nodeValue\0Text.prototype\0%text_attribute\000\
040000J00remove\0Text.prototype\0function(){%detach(this);}\000\
600000R00\0Text.prototype\0constructor data nodeValue remove \000\
500000>00^\0Text.prototype\0Node.prototype\000\
540000400Node\0globalThis\0Node\000\
600000500\0globalThis\0Node \000\
060000`00()\0Node\0function(){%refuse('calling this constructor');}\000\
0D0000100ELEMENT_NODE\0Node\0001\000\
0D0000100TEXT_NODE\0Node\0003\000\
0D0000100COMMENT_NODE\0Node\0008\000\
600000W00\0Node\0() ELEMENT_NODE TEXT_NODE COMMENT_NODE \000\
2D0000P00length\0NodeList.prototype\0function(){return this.%length;}\000\
040000<10item\0NodeList.prototype\0function(index){%needs_arguments(arguments,1);return this[index>>>0]?\?null;}\000\
040000G00forEach\0NodeList.prototype\0Array.prototype.forEach\000\
040000F00@@iterator\0NodeList.prototype\0Array.prototype.values\000\
040000G00entries\0NodeList.prototype\0Array.prototype.entries\000\
040000F00values\0NodeList.prototype\0Array.prototype.values\000\
600000^00\0NodeList.prototype\0length item forEach @@iterator entries values \000\
2D0000P00length\0HTMLCollection.prototype\0function(){return this.%length;}\000\
040000<10item\0HTMLCollection.prototype\0function(index){%needs_arguments(arguments,1);return this[index>>>0]?\?null;}\000\
000000G00forEach\0HTMLCollection.prototype\0Array.prototype.forEach\000\
040000F00@@iterator\0HTMLCollection.prototype\0Array.prototype.values\000\
600000O00\0HTMLCollection.prototype\0length item forEach @@iterator \000\
500000A00^\0HTMLCollection.prototype\0%collection_names\000\
060000M20new_text\0%\0function(data,isComment){const node={__proto__:%builtin('Text.prototype'),%data:%to_text(data),%children:[]};if(isComment)node.%is_comment=true;return node;}\000\
060000T10new_fragment\0%\0function(){return{__proto__:%builtin('DocumentFragment.prototype'),%is_fragment:true,%children:[]};}\000\
060000420as_node\0%\0function(given){if(given===undefined||given===null||given.%children||given.%view)return given;throw new TypeError(%unknown_text());}\000\
060000D10is_within\0%\0function(node,ancestor){while(node&&node!==ancestor)node=node.%parent;return!!node;}\000\
060000W20sibling\0%\0function(node,offset){if(node.%parent?.%view)%refuse(\"the document's own child nodes\");const all=node.%parent?.%children;return all?.[all.indexOf(node)+offset]?\?null;}\000\
060000S20element_sibling\0%\0function(element,offset){const all=element.%parent?.%children?\?[];let at=all.indexOf(element)+offset;while(all[at]&&!all[at].%tag)at+=offset;return all[at]?\?null;}\000\
060000k50splice_children\0%\0function(parent,at,count,added){const all=parent.%children;const previousSibling=all[at-1]?\?null,nextSibling=all[at+count]?\?null;const removed=all.splice(at,count,...added);for(const node of removed)node.%parent=undefined;for(const node of added)node.%parent=parent;if(added.length+count>0)%mutated(parent,'childList',{added,removed,previousSibling,nextSibling});return removed;}\000\
060000e10detach\0%\0function(node){if(node.%parent)%splice_children(node.%parent,node.%parent.%children.indexOf(node),1,[]);return node;}\000\
060000?;0insert\0%\0function(parent,given,next,replaces){if(!(parent.%tag||parent.%is_fragment)||(next&&next.%parent!==parent)||given.includes(next)||given.some((node)=>!node?.%children||node.%view||%is_within(parent,node)))%refuse('an insertion that the DOM rejects, or one into the document itself');if(given.some((node,at)=>given.indexOf(node)<at))%refuse('inserting a node twice at once');const nodes=[];for(const node of given)if(node.%is_fragment)nodes.push(...%splice_children(node,0,node.%children.length,[]));else nodes.push(%detach(node));const all=parent.%children;if(replaces&&!next)%splice_children(parent,0,all.length,nodes);else %splice_children(parent,next?all.indexOf(next):all.length,replaces?1:0,nodes);return given[0];}\000\
060000O10to_nodes\0%\0function(items){return items.map((item)=>(item?.%children||item?.%view?item:%new_text(item)));}\000\
060000U20text_within\0%\0function(node){if(!node.%tag&&!node.%is_fragment)return node.%data;return node.%children.reduce((text,child)=>(child.%is_comment?text:text+%text_within(child)),'');}\000\
060000D40set_text\0%\0function(node,given){const text=%is_same(given,null)?'':%to_text(given),oldValue=node.%data;if(node.%tag||node.%is_fragment)return %splice_children(node,0,node.%children.length,%is_same(text,'')?[]:[%new_text(text)]);node.%data=text;%mutated(node,'characterData',{oldValue});}\000\
060000420text_attribute\0%\0{get(){return this.%view?null:%text_within(this);},set(text){const given=%to_text(text?\?'');if(!this.%view)%set_text(this,given);},}\000\
060000U20fill_list\0%\0function(list,nodes){for(let i=nodes.length;i<list.%length;++i)delete list[i];nodes.forEach((node,i)=>%define(list,i,node,6));list.%length=nodes.length;return list;}\000\
060000^10node_list\0%\0function(nodes,kind='NodeList'){return %fill_list({__proto__:%builtin(`${kind}.prototype`),%length:0},nodes);}\000\
060000200tree_watchers\0%\0[]\000\
060000L30live_list\0%\0function(root,name,kind,collect){const lists=(root.%lists?\?={__proto__:null});if(!lists[name]){const list=(lists[name]=%node_list(collect(),kind));%tree_watchers.push(()=>%fill_list(list,collect()));}return lists[name];}\000\
"};
}
