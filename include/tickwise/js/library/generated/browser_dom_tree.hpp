#pragma once

// Written by tools/embed/run from js/library/browser/dom_tree.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_tree{10374923, 99, true, nullptr, nullptr,
"hD0b81o:0000OS0000000000KT0000QB0000`90000000000@X0000000000000000hG0000DW04d08V0;71000000000UR0g:15=0Jb0000000000;D10000004U0000000000000000m@0000>Y0000Y]0000000000000000000Y40W\\0000E[0cQ00000000000000000007m0^?0of0000000000V`0;Z0mN0?F1A<0?>0VF0j508I0]^0=?1XF1ZC0hJ0`_0?o0@A1=N0IP0000000000F70000\
040000\\00appendChild\0Node.prototype\0function(node){return %insert(this,[node]);}\000\
040000f00insertBefore\0Node.prototype\0function(node,next){return %insert(this,[node],next);}\000\
040000e10removeChild\0Node.prototype\0function(node){if(node?.%parent!==this)throw new DOMException(%unknown_text(),'NotFoundError');return %detach(node);}\000\
040000]00contains\0Node.prototype\0function(node){return %is_within(node,this);}\000\
040000[00hasChildNodes\0Node.prototype\0function(){return this.%children.length>0;}\000\
340000?00textContent\0Node.prototype\0%text_attribute\000\
240000V00parentNode\0Node.prototype\0function(){return this.%parent?\?null;}\000\
240000h00parentElement\0Node.prototype\0function(){return this.%parent?.%tag?this.%parent:null;}\000\
240000[00firstChild\0Node.prototype\0function(){return this.%children[0]?\?null;}\000\
240000110lastChild\0Node.prototype\0function(){return this.%children[this.%children.length-1]?\?null;}\000\
240000T00nextSibling\0Node.prototype\0function(){return %sibling(this,1);}\000\
240000U00previousSibling\0Node.prototype\0function(){return %sibling(this,-1);}\000\
240000:10childNodes\0Node.prototype\0function(){return %live_list(this,'nodes','NodeList',()=>this.%children);}\000\
240000]00isConnected\0Node.prototype\0function(){return %is_within(this,document);}\000\
240000^00nodeType\0Node.prototype\0function(){return this.%tag?1:this.%view?9:3;}\000\
240000>10nodeName\0Node.prototype\0function(){return this.%tag?.toUpperCase()?\?(this.%view?'#document':'#text');}\000\
600000k20\0Node.prototype\0appendChild insertBefore removeChild contains hasChildNodes textContent parentNode parentElement firstChild lastChild nextSibling previousSibling childNodes isConnected nodeType nodeName \000\
500000E00^\0Node.prototype\0EventTarget.prototype\000\
240000g00constructor\0Text.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
340000l00data\0Text.prototype\0{get(){return this.%data;},set(text){%set_text(this,text);}}\000\
340000?00nodeValue\0Text.prototype\0%text_attribute\000\
040000J00remove\0Text.prototype\0function(){%detach(this);}\000\
600000R00\0Text.prototype\0constructor data nodeValue remove \000\
500000>00^\0Text.prototype\0Node.prototype\000\
240000P00length\0NodeList.prototype\0function(){return this.%length;}\000\
040000Z00item\0NodeList.prototype\0function(index){return this[index]?\?null;}\000\
040000G00forEach\0NodeList.prototype\0Array.prototype.forEach\000\
040000F00@@iterator\0NodeList.prototype\0Array.prototype.values\000\
600000O00\0NodeList.prototype\0length item forEach @@iterator \000\
240000P00length\0HTMLCollection.prototype\0function(){return this.%length;}\000\
040000Z00item\0HTMLCollection.prototype\0function(index){return this[index]?\?null;}\000\
000000G00forEach\0HTMLCollection.prototype\0Array.prototype.forEach\000\
040000F00@@iterator\0HTMLCollection.prototype\0Array.prototype.values\000\
600000O00\0HTMLCollection.prototype\0length item forEach @@iterator \000\
500000A00^\0HTMLCollection.prototype\0%collection_names\000\
060000O10new_text\0%\0function(data){return{__proto__:%builtin('Text.prototype'),%data:%to_text(data),%children:[]};}\000\
060000D10is_within\0%\0function(node,ancestor){while(node&&node!==ancestor)node=node.%parent;return!!node;}\000\
060000W20sibling\0%\0function(node,offset){if(node.%parent?.%view)%refuse(\"the document's own child nodes\");const all=node.%parent?.%children;return all?.[all.indexOf(node)+offset]?\?null;}\000\
060000\\50splice_children\0%\0function(parent,at,count,added){const all=parent.%children;const previousSibling=all[at-1]?\?null,nextSibling=all[at+count]?\?null;const removed=all.splice(at,count,...added);for(const node of removed)node.%parent=undefined;for(const node of added)node.%parent=parent;if(added.length+count>0)%mutated(parent,'childList',{added,removed,previousSibling,nextSibling});}\000\
060000e10detach\0%\0function(node){if(node.%parent)%splice_children(node.%parent,node.%parent.%children.indexOf(node),1,[]);return node;}\000\
060000Y70insert\0%\0function(parent,nodes,next){if(!parent.%tag||(next&&next.%parent!==parent)||nodes.includes(next)||nodes.some((node)=>!node?.%children||node.%view||%is_within(parent,node)))%refuse('an insertion that the DOM rejects, or one into the document itself');if(nodes.some((node,at)=>nodes.indexOf(node)<at))%refuse('inserting a node twice at once');for(const node of nodes)%detach(node);%splice_children(parent,next?parent.%children.indexOf(next):parent.%children.length,0,nodes);return nodes[0];}\000\
060000B10to_nodes\0%\0function(items){return items.map((item)=>(item?.%children?item:%new_text(item)));}\000\
060000]10text_within\0%\0function(node){return node.%tag?node.%children.reduce((text,child)=>text+%text_within(child),''):node.%data;}\000\
060000140set_text\0%\0function(node,given){const text=%is_same(given,null)?'':%to_text(given),oldValue=node.%data;if(node.%tag)return %splice_children(node,0,node.%children.length,%is_same(text,'')?[]:[%new_text(text)]);node.%data=text;%mutated(node,'characterData',{oldValue});}\000\
060000X10text_attribute\0%\0{get(){return this.%view?null:%text_within(this);},set(text){if(!this.%view)%set_text(this,text?\?'');},}\000\
060000U20fill_list\0%\0function(list,nodes){for(let i=nodes.length;i<list.%length;++i)delete list[i];nodes.forEach((node,i)=>%define(list,i,node,6));list.%length=nodes.length;return list;}\000\
060000^10node_list\0%\0function(nodes,kind='NodeList'){return %fill_list({__proto__:%builtin(`${kind}.prototype`),%length:0},nodes);}\000\
060000200live_lists\0%\0[]\000\
060000I30live_list\0%\0function(root,name,kind,collect){const lists=(root.%lists?\?={__proto__:null});if(!lists[name]){const list=(lists[name]=%node_list(collect(),kind));%live_lists.push(()=>%fill_list(list,collect()));}return lists[name];}\000\
"};
}
