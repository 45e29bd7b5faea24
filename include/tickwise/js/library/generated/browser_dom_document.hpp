#pragma once

// Written by tools/embed/run from js/library/browser/dom_document.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_document{14821247, 105, true, nullptr, nullptr,
"K80Q21341I91000RE1000000000Tc0jA0:Q04h0\\=1000000000000000;11000000000jE0WT1000000\\Z0000000000000000:X0FN1000000000`G0D\\0HO0^d0000Sa0_e0`f0000fX00000000000009j07L0TU0PR0N?0M?1000\\I0000000000000F41000Gn0Wo0000k40hS0000K51D718i0000000000000Fm0000000000000X60000e=0000000a51000kn0000000000000000131j61]:0MC0[@02k0im0A01\
040000<10querySelector\0document\0function(selector){return %find_elements(this,%matcher(selector))[0]?\?null;}\000\
040000?10querySelectorAll\0document\0function(selector){return %node_list(%find_elements(this,%matcher(selector)));}\000\
040000Z10getElementsByTagName\0document\0function(tag){return %live_search(this,`<${tag}`,(element)=>tag==='*'||element.%tag===tag.toLowerCase());}\000\
040000N20getElementsByClassName\0document\0function(names){const wanted=%words(names);return %live_search(this,`.${names}`,(element)=>wanted.length>0&&wanted.every((name)=>%has_class(element,name)),);}\000\
240000=10children\0document\0function(){return %live_search(this,'children',(each)=>each.%parent===this);}\000\
240000X00childElementCount\0document\0function(){return this.children.length;}\000\
240000Z00firstElementChild\0document\0function(){return this.children[0]?\?null;}\000\
240000o00lastElementChild\0document\0function(){return this.children[this.children.length-1]?\?null;}\000\
600000920\0document\0querySelector querySelectorAll getElementsByTagName getElementsByClassName children childElementCount firstElementChild lastElementChild \000\
040000<10querySelector\0Element.prototype\0function(selector){return %find_elements(this,%matcher(selector))[0]?\?null;}\000\
040000?10querySelectorAll\0Element.prototype\0function(selector){return %node_list(%find_elements(this,%matcher(selector)));}\000\
040000Z10getElementsByTagName\0Element.prototype\0function(tag){return %live_search(this,`<${tag}`,(element)=>tag==='*'||element.%tag===tag.toLowerCase());}\000\
040000N20getElementsByClassName\0Element.prototype\0function(names){const wanted=%words(names);return %live_search(this,`.${names}`,(element)=>wanted.length>0&&wanted.every((name)=>%has_class(element,name)),);}\000\
240000=10children\0Element.prototype\0function(){return %live_search(this,'children',(each)=>each.%parent===this);}\000\
240000X00childElementCount\0Element.prototype\0function(){return this.children.length;}\000\
240000Z00firstElementChild\0Element.prototype\0function(){return this.children[0]?\?null;}\000\
240000o00lastElementChild\0Element.prototype\0function(){return this.children[this.children.length-1]?\?null;}\000\
600000920\0Element.prototype\0querySelector querySelectorAll getElementsByTagName getElementsByClassName children childElementCount firstElementChild lastElementChild \000\
500000>00^\0Element.prototype\0Node.prototype\000\
040000E10createElement\0document\0function(tag){%check_receiver(this,document);return %new_element(tag.toLowerCase());}\000\
040000610createTextNode\0document\0function(data){%check_receiver(this,document);return %new_text(data);}\000\
040000`40createEvent\0document\0function(kind){%check_receiver(this,document);const name=kind.toLowerCase();if(%is_among(name,'event events htmlevents'))return new Event('');if(%is_among(name,'mouseevent mouseevents'))return new MouseEvent('');return name==='customevent'?new CustomEvent(''):%refuse(`document.createEvent('${kind}')`);}\000\
040000O10getElementById\0document\0function(id){return %find_elements(this,(element)=>element.%attributes.id===`${id}`)[0]?\?null;}\000\
240000W00documentElement\0document\0function(){return %root_element(this);}\000\
240000Y00head\0document\0function(){return %section(this,'head');}\000\
240000Y00body\0document\0function(){return %section(this,'body');}\000\
240000f00firstChild\0document\0function(){%refuse(\"the document's own child nodes\");}\000\
240000W00lastChild\0document\0function(){return %root_element(this);}\000\
240000S00childNodes\0document\0function(){return this.firstChild;}\000\
040000H00hasChildNodes\0document\0function(){return true;}\000\
600000020\0document\0createElement createTextNode createEvent getElementById documentElement head body firstChild lastChild childNodes hasChildNodes \000\
500000>00^\0document\0Node.prototype\000\
540000400Node\0globalThis\0Node\000\
540000700Element\0globalThis\0Element\000\
540000;00HTMLElement\0globalThis\0HTMLElement\000\
540000:00MouseEvent\0globalThis\0MouseEvent\000\
600000T00\0globalThis\0Node Element HTMLElement MouseEvent \000\
240000g00constructor\0document\0function(){%refuse(\"the class of this host's object\");}\000\
600000<00\0document\0constructor \000\
060000`00()\0Node\0function(){%refuse('calling this constructor');}\000\
600000300\0Node\0() \000\
060000`00()\0Element\0function(){%refuse('calling this constructor');}\000\
600000300\0Element\0() \000\
060000`00()\0HTMLElement\0function(){%refuse('calling this constructor');}\000\
600000300\0HTMLElement\0() \000\
060000Z10start_document\0%\0function(){const page=%builtin('document');page.%view=%window;page.%on_listeners=%watch_page;return page;}\000\
060000j30root_element\0%\0function(page){if(!page.%children){const root=%new_element('html');root.%children=[%new_element('head'),%new_element('body')];root.%children[0].%parent=root.%children[1].%parent=root;root.%parent=page;page.%children=[root];}return page.%children[0];}\000\
060000M10section\0%\0function(page,tag){return %root_element(page).%children.find((each)=>each.%tag===tag)?\?null;}\000\
060000[50find_elements\0%\0function(root,matches){const found=[],visit=(node)=>{for(const child of node.%children){if(child.%tag&&matches(child))found.push(child);visit(child);}};if(root.%view)%root_element(root);if(!root.%children)throw new TypeError(%unknown_text());if(%is_within(root,document))%assume('the page holds nothing but what the program adds to it');visit(root);return found;}\000\
060000G80compound_matcher\0%\0function(compound){const parts=[''];for(let i=0;i<compound.length;++i){if(%has_any(compound[i],'#.'))parts.push('');parts[parts.length-1]+=compound[i];}const tag=parts.shift().toLowerCase(),isAnyTag=!tag||tag==='*';if(!(isAnyTag||%is_plain_name(tag))||!parts.every((part)=>%is_plain_name(part.slice(1))))%refuse('a selector with more than tags, ids, classes and descendants');return(element)=>(isAnyTag||tag===element.%tag)&&parts.every((part)=>part[0]==='#'?element.%attributes.id===part.slice(1):%has_class(element,part.slice(1)),);}\000\
060000m50matcher\0%\0function(selector){const chains=selector.split(',').map((chain)=>%words(chain).map(%compound_matcher));if(chains.some((chain)=>chain.length===0))%refuse('an empty selector');return(element)=>chains.some((chain)=>{let left=chain.length-1;if(!chain[left](element))return false;for(let at=element.%parent;left>0&&at?.%tag;at=at.%parent)if(chain[left-1](at))--left;return left===0;});}\000\
060000\\10live_search\0%\0function(root,name,matches){return %live_list(root,name,'HTMLCollection',()=>%find_elements(root,matches));}\000\
"};
}
