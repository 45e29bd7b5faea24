#pragma once

// Written by tools/embed/run from js/library/browser/dom_document.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_document{14821247, 141, true, nullptr, nullptr,
"1[0LL0KG0=E0dX0000000dm0000Ck10k0000000000Ne1000000000000702000nI1000000VD1000000000Pn0YM00000007I00000006R1d:1ka1b82^D2000K12000@g1;@0D51fH2Z71000AQ1000000YM1XW1000C=0000bK1?;0O22?82000KV1000aB2`P06o1I428:2000;O0X:2jS0kl1000000000000000oY1000000000000000000000gV0Te0000;i0000Mf1P32=c05n1000000000000000000S_1000000000000000<O2000000000000Bh1801hL2000000000ET10A2000000Ig0000000000W60000>31XB1000QF1000OH12^08@1K90000]<2`J0\
040000C20@@unscopables\0document\0{__proto__:null,...Object.fromEntries('after append before prepend remove replaceChildren replaceWith slot'.split(' ').map((name)=>[name,true]),),}\000\
040000C10querySelector\0document\0function(selector){return %find_element(this,%matcher(%text_argument(arguments)));}\000\
040000P10querySelectorAll\0document\0function(selector){return %node_list(%find_elements(this,%matcher(%text_argument(arguments))));}\000\
040000@20getElementsByTagName\0document\0function(given){const tag=%text_argument(arguments);return %live_search(this,`<${tag}`,(element)=>tag==='*'||element.%tag===tag.toLowerCase());}\000\
040000H40getElementsByClassName\0document\0function(given){const names=%text_argument(arguments),wanted=%words(names);if(%page.hasQuirks)return %live_search(this,`.${names}`,%matcher(`.${wanted.join('.')}`));return %live_search(this,`.${names}`,(element)=>wanted.length>0&&wanted.every((name)=>%has_class(element,name)),);}\000\
2D0000b10children\0document\0function(){return %live_list(this,'children','HTMLCollection',()=>%child_nodes(this).filter((each)=>each.%tag),);}\000\
2D0000710childElementCount\0document\0function(){return %child_nodes(this).filter((each)=>each.%tag).length;}\000\
2D0000410firstElementChild\0document\0function(){return %child_nodes(this).find((each)=>each.%tag)?\?null;}\000\
2D0000810lastElementChild\0document\0function(){return %child_nodes(this).findLast((each)=>each.%tag)?\?null;}\000\
040000c00append\0document\0function(...items){%insert(this,%to_nodes(items));}\000\
040000710prepend\0document\0function(...items){%insert(this,%to_nodes(items),this.%children?.[0]);}\000\
040000210replaceChildren\0document\0function(...items){%insert(this,%to_nodes(items),undefined,true);}\000\
600000f20\0document\0@@unscopables querySelector querySelectorAll getElementsByTagName getElementsByClassName children childElementCount firstElementChild lastElementChild append prepend replaceChildren \000\
040000C20@@unscopables\0Element.prototype\0{__proto__:null,...Object.fromEntries('after append before prepend remove replaceChildren replaceWith slot'.split(' ').map((name)=>[name,true]),),}\000\
040000C10querySelector\0Element.prototype\0function(selector){return %find_element(this,%matcher(%text_argument(arguments)));}\000\
040000P10querySelectorAll\0Element.prototype\0function(selector){return %node_list(%find_elements(this,%matcher(%text_argument(arguments))));}\000\
040000@20getElementsByTagName\0Element.prototype\0function(given){const tag=%text_argument(arguments);return %live_search(this,`<${tag}`,(element)=>tag==='*'||element.%tag===tag.toLowerCase());}\000\
040000H40getElementsByClassName\0Element.prototype\0function(given){const names=%text_argument(arguments),wanted=%words(names);if(%page.hasQuirks)return %live_search(this,`.${names}`,%matcher(`.${wanted.join('.')}`));return %live_search(this,`.${names}`,(element)=>wanted.length>0&&wanted.every((name)=>%has_class(element,name)),);}\000\
2D0000b10children\0Element.prototype\0function(){return %live_list(this,'children','HTMLCollection',()=>%child_nodes(this).filter((each)=>each.%tag),);}\000\
2D0000710childElementCount\0Element.prototype\0function(){return %child_nodes(this).filter((each)=>each.%tag).length;}\000\
2D0000410firstElementChild\0Element.prototype\0function(){return %child_nodes(this).find((each)=>each.%tag)?\?null;}\000\
2D0000810lastElementChild\0Element.prototype\0function(){return %child_nodes(this).findLast((each)=>each.%tag)?\?null;}\000\
600000G20\0Element.prototype\0@@unscopables querySelector querySelectorAll getElementsByTagName getElementsByClassName children childElementCount firstElementChild lastElementChild \000\
500000>00^\0Element.prototype\0Node.prototype\000\
240000g00constructor\0DocumentFragment.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
040000C20@@unscopables\0DocumentFragment.prototype\0{__proto__:null,...Object.fromEntries('after append before prepend remove replaceChildren replaceWith slot'.split(' ').map((name)=>[name,true]),),}\000\
040000C10querySelector\0DocumentFragment.prototype\0function(selector){return %find_element(this,%matcher(%text_argument(arguments)));}\000\
040000P10querySelectorAll\0DocumentFragment.prototype\0function(selector){return %node_list(%find_elements(this,%matcher(%text_argument(arguments))));}\000\
000000@20getElementsByTagName\0DocumentFragment.prototype\0function(given){const tag=%text_argument(arguments);return %live_search(this,`<${tag}`,(element)=>tag==='*'||element.%tag===tag.toLowerCase());}\000\
000000H40getElementsByClassName\0DocumentFragment.prototype\0function(given){const names=%text_argument(arguments),wanted=%words(names);if(%page.hasQuirks)return %live_search(this,`.${names}`,%matcher(`.${wanted.join('.')}`));return %live_search(this,`.${names}`,(element)=>wanted.length>0&&wanted.every((name)=>%has_class(element,name)),);}\000\
2D0000b10children\0DocumentFragment.prototype\0function(){return %live_list(this,'children','HTMLCollection',()=>%child_nodes(this).filter((each)=>each.%tag),);}\000\
2D0000710childElementCount\0DocumentFragment.prototype\0function(){return %child_nodes(this).filter((each)=>each.%tag).length;}\000\
2D0000410firstElementChild\0DocumentFragment.prototype\0function(){return %child_nodes(this).find((each)=>each.%tag)?\?null;}\000\
2D0000810lastElementChild\0DocumentFragment.prototype\0function(){return %child_nodes(this).findLast((each)=>each.%tag)?\?null;}\000\
040000c00append\0DocumentFragment.prototype\0function(...items){%insert(this,%to_nodes(items));}\000\
040000710prepend\0DocumentFragment.prototype\0function(...items){%insert(this,%to_nodes(items),this.%children?.[0]);}\000\
040000210replaceChildren\0DocumentFragment.prototype\0function(...items){%insert(this,%to_nodes(items),undefined,true);}\000\
600000230\0DocumentFragment.prototype\0constructor @@unscopables querySelector querySelectorAll getElementsByTagName getElementsByClassName children childElementCount firstElementChild lastElementChild append prepend replaceChildren \000\
500000>00^\0DocumentFragment.prototype\0Node.prototype\000\
040000^10createElement\0document\0function(tag){%check_receiver(this,document);return %create_element(%text_argument(arguments).toLowerCase());}\000\
040000T10createTextNode\0document\0function(data){%check_receiver(this,document);%needs_arguments(arguments,1);return %new_text(data);}\000\
040000S00createDocumentFragment\0document\0function(){return %new_fragment();}\000\
040000i10importNode\0document\0function(node,isDeep){%refuse_unless(node?.%children&&!%is_object(isDeep),'importNode');return %clone_node(node,isDeep);}\000\
040000550createEvent\0document\0function(kind){%check_receiver(this,document);const name=%text_argument(arguments).toLowerCase();if(%is_among(name,'event events htmlevents'))return new Event('');if(%is_among(name,'mouseevent mouseevents'))return new MouseEvent('');return name==='customevent'?new CustomEvent(''):%refuse(`document.createEvent('${kind}')`);}\000\
040000f10getElementById\0document\0function(given){const id=%text_argument(arguments);return %find_element(this,(element)=>element.%attributes.id===id);}\000\
040000n20getElementsByName\0document\0function(given){const name=%text_argument(arguments);const collect=()=>%find_elements(this,(element)=>element.%attributes.name===name);return %live_list(this,`=${name}`,'NodeList',collect);}\000\
2D0000L00visibilityState\0document\0function(){return'visible';}\000\
2D0000I00hidden\0document\0function(){return false;}\000\
2D0000T00readyState\0document\0function(){return %page.readyState;}\000\
340000X20title\0document\0{get(){return %words(%title_element(this)?.textContent).join(' ');},set(text){%set_text(%title_element(this)?\?this.head.appendChild(%new_element('title')),`${text}`);}}\000\
2D0000?10forms\0document\0function(){return %live_search(this,'<form',(element)=>element.%tag==='form');}\000\
2D0000W00documentElement\0document\0function(){return %root_element(this);}\000\
2D0000Y00head\0document\0function(){return %section(this,'head');}\000\
240000Y00body\0document\0function(){return %section(this,'body');}\000\
2D0000f00firstChild\0document\0function(){%refuse(\"the document's own child nodes\");}\000\
2D0000W00lastChild\0document\0function(){return %root_element(this);}\000\
2D0000S00childNodes\0document\0function(){return this.firstChild;}\000\
040000H00hasChildNodes\0document\0function(){return true;}\000\
600000R30\0document\0createElement createTextNode createDocumentFragment importNode createEvent getElementById getElementsByName visibilityState hidden readyState title forms documentElement head body firstChild lastChild childNodes hasChildNodes \000\
500000>00^\0document\0Node.prototype\000\
240000g00constructor\0document\0function(){%refuse(\"the class of this host's object\");}\000\
600000<00\0document\0constructor \000\
060000Z10start_document\0%\0function(){const page=%builtin('document');page.%view=%window;page.%on_listeners=%watch_page;return page;}\000\
060000j30root_element\0%\0function(page){if(!page.%children){const root=%new_element('html');root.%children=[%new_element('head'),%new_element('body')];root.%children[0].%parent=root.%children[1].%parent=root;root.%parent=page;page.%children=[root];}return page.%children[0];}\000\
060000M10section\0%\0function(page,tag){return %root_element(page).%children.find((each)=>each.%tag===tag)?\?null;}\000\
060000S10title_element\0%\0function(page){return %find_element(page,(element)=>element.%tag==='title'&&!element.%is_foreign);}\000\
060000`30child_nodes\0%\0function(root){if(root.%view)%root_element(root);if(!root.%children)throw new TypeError(%unknown_text());if(!%page.isMarkup&&%is_within(root,document))%assume('the page holds nothing but what the program adds to it');return root.%children;}\000\
060000Y30find_element\0%\0function(root,matches){const search=(nodes)=>{for(let i=0;i<nodes.length;++i){const found=nodes[i].%tag&&(matches(nodes[i])?nodes[i]:search(nodes[i].%children));if(found)return found;}return null;};return search(%child_nodes(root));}\000\
060000j10find_elements\0%\0function(root,matches){const found=[];%find_element(root,(element)=>matches(element)&&!found.push(element));return found;}\000\
060000\\10live_search\0%\0function(root,name,matches){return %live_list(root,name,'HTMLCollection',()=>%find_elements(root,matches));}\000\
"};
}
