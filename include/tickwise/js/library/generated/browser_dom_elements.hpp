#pragma once

// Written by tools/embed/run from js/library/browser/dom_elements.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_elements{1684975, 119, true, nullptr, nullptr,
"cF1000000000000000000000ah0dE0Pf1nJ00000003<0ZG00007]0<=0<61h?1000000L21O11000?[0ic0c01=91hS1000000=>0N310003H1000000@;1000a91[:1000000000000^o0GG1000000000000000000000`T00000000000008J1El10000000007D0000000>81[K1000Bg0M710000000000006B0EP1000000000000000A:0AK1000000000000000]H1000]=1RM0kO0000000bI1Ej0R41R80;<12E1U50Ae05N11d10000000008704@0TZ1kn0@51a<1gE1\
240000g00constructor\0HTMLElement.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
040000c00append\0HTMLElement.prototype\0function(...items){%insert(this,%to_nodes(items));}\000\
040000710prepend\0HTMLElement.prototype\0function(...items){%insert(this,%to_nodes(items),this.%children?.[0]);}\000\
040000210replaceChildren\0HTMLElement.prototype\0function(...items){%insert(this,%to_nodes(items),undefined,true);}\000\
040000S00click\0HTMLElement.prototype\0function(){%click_by_script(this);}\000\
040000J00remove\0HTMLElement.prototype\0function(){%detach(this);}\000\
040000@10before\0HTMLElement.prototype\0function(...items){if(this.%parent)%insert(this.%parent,%to_nodes(items),this);}\000\
040000L10after\0HTMLElement.prototype\0function(...items){if(this.%parent)%insert(this.%parent,%to_nodes(items),this.nextSibling);}\000\
040000E10replaceWith\0HTMLElement.prototype\0function(...items){if(this.%parent)%insert(this.%parent,%to_nodes(items),this,true);}\000\
040000510matches\0HTMLElement.prototype\0function(selector){return %matcher(%text_argument(arguments))(this);}\000\
040000>10closest\0HTMLElement.prototype\0function(selector){return %closest(this,%matcher(%text_argument(arguments)));}\000\
040000Q20insertAdjacentHTML\0HTMLElement.prototype\0function(where,markup){%needs_arguments(arguments,2);const[parent,next]=%adjacent_place(this,where);%insert(parent,%parse_fragment(parent,%shown(markup)),next);}\000\
040000^10insertAdjacentElement\0HTMLElement.prototype\0function(where,element){const[parent,next]=%adjacent_place(this,where);return %insert(parent,[element],next);}\000\
040000V10insertAdjacentText\0HTMLElement.prototype\0function(where,text){%needs_arguments(arguments,2);this.insertAdjacentElement(where,%new_text(text));}\000\
240000740@@toStringTag\0HTMLElement.prototype\0function(){const names={__proto__:null,p:'Paragraph',li:'LI',span:'Span',html:'Html',head:'Head'};const kind=names[this.%tag]?\?(/^h\\d/.test(this.%tag)?'Heading':this.%kind);return kind==='Other'||this.%is_foreign||!this.%tag?%unknown_text():`HTML${kind}Element`;}\000\
340000e50innerHTML\0HTMLElement.prototype\0{get(){return this.%children.length>0&&%is_among(this.%tag,%void_tags)?%unknown_text():%inner_markup(this);},set(given){const holder=this.%content?\?this,isText=!%has_any(%shown(given),'<&\\r\\0')&&!%is_among(this.%tag,'table thead tbody tr html');if(isText)%set_text(holder,given);else %splice_children(holder,0,holder.%children.length,%parse_fragment(this,%shown(given)));}}\000\
340000>10outerHTML\0HTMLElement.prototype\0{get(){return %outer_markup(this);},set(given){%refuse('setting outerHTML');}}\000\
340000860innerText\0HTMLElement.prototype\0{get(){const isPlain=!%page.hasStyleSheets&&!%closest(this,%draws_its_own_contents)&&this.%children.every((child)=>!child.%tag&&!child.%is_comment);const text=this.textContent;return isPlain&&!%closest(this,(at)=>at.%styles)&&/^(\\S+( \\S+)*)?$/.test(%shown(text))?text:%unknown_text();},set(given){if(%has_any(%shown(given),'\\n\\r'))%refuse('a line break in innerText');%set_text(this,given);}}\000\
2D0000`00tagName\0HTMLElement.prototype\0function(){return this.localName.toUpperCase();}\000\
2D0000G10localName\0HTMLElement.prototype\0function(){return this.%is_foreign?%refuse('the name of an element of SVG'):this.%tag;}\000\
2D0000\\00nextElementSibling\0HTMLElement.prototype\0function(){return %element_sibling(this,1);}\000\
2D0000]00previousElementSibling\0HTMLElement.prototype\0function(){return %element_sibling(this,-1);}\000\
600000540\0HTMLElement.prototype\0constructor append prepend replaceChildren click remove before after replaceWith matches closest insertAdjacentHTML insertAdjacentElement insertAdjacentText @@toStringTag innerHTML outerHTML innerText tagName localName nextElementSibling previousElementSibling \000\
500000A00^\0HTMLElement.prototype\0Element.prototype\000\
340000J00href\0HTMLAnchorElement.prototype\0%address_attribute('href')\000\
600000500\0HTMLAnchorElement.prototype\0href \000\
500000E00^\0HTMLAnchorElement.prototype\0HTMLElement.prototype\000\
340000I00src\0HTMLImageElement.prototype\0%address_attribute('src')\000\
340000K00alt\0HTMLImageElement.prototype\0%reflected_attribute('alt')\000\
600000800\0HTMLImageElement.prototype\0src alt \000\
500000E00^\0HTMLImageElement.prototype\0HTMLElement.prototype\000\
2D0000Q00content\0HTMLTemplateElement.prototype\0function(){return this.%content;}\000\
600000800\0HTMLTemplateElement.prototype\0content \000\
500000E00^\0HTMLTemplateElement.prototype\0HTMLElement.prototype\000\
600000000\0HTMLDivElement.prototype\0\000\
500000E00^\0HTMLDivElement.prototype\0HTMLElement.prototype\000\
600000000\0HTMLBodyElement.prototype\0\000\
500000E00^\0HTMLBodyElement.prototype\0HTMLElement.prototype\000\
600000000\0HTMLUListElement.prototype\0\000\
500000E00^\0HTMLUListElement.prototype\0HTMLElement.prototype\000\
040000M10toString\0HTMLOtherElement.prototype\0function(){return this.%tag==='area'?%unknown_text():`[object ${this[Symbol.toStringTag]}]`;}\000\
340000O40value\0HTMLOtherElement.prototype\0{get(){return this.%tag==='output'?this.textContent:%refuse(`the value of a <${this.%tag}>`);},set(given){if(this.%tag==='progress'&&given>=0)%set_attribute(this,'value',+given);else if(this.%tag==='output')%set_text(this,%to_text(given));else %refuse(`the value of a <${this.%tag}>`);}}\000\
600000?00\0HTMLOtherElement.prototype\0toString value \000\
500000E00^\0HTMLOtherElement.prototype\0HTMLElement.prototype\000\
540000700Element\0globalThis\0Element\000\
540000;00HTMLElement\0globalThis\0HTMLElement\000\
600000D00\0globalThis\0Element HTMLElement \000\
060000`00()\0Element\0function(){%refuse('calling this constructor');}\000\
600000300\0Element\0() \000\
060000`00()\0HTMLElement\0function(){%refuse('calling this constructor');}\000\
600000300\0HTMLElement\0() \000\
060000g10draws_its_own_contents\0%\0function({%tag:tag}){return %is_among(tag,%void_tags)||%is_among(tag,'select textarea canvas progress meter details');}\000\
060000l10closest\0%\0function(element,matches){while(element?.%tag&&!matches(element))element=element.%parent;return element?.%tag?element:null;}\000\
060000830create_element\0%\0function(tag){if(%is_among(tag,'script link style meta base svg math')||!(tag[0]>='a')||%has_any(tag,' \\t\\n!\"#$%&\\'()*+,./:;<=>?@[\\\\]^`{|}~'))%refuse(`the element <${tag}>`);return %new_element(tag);}\000\
060000D60new_element\0%\0function(tag){const kind=tag==='div'?'Div':%kind_of$browser_dom_elements(tag);const element={__proto__:%builtin(`HTML${kind}Element.prototype`),%tag:tag,%kind:kind,%children:[],%attributes:{__proto__:null},%on_listeners:%watch_page,};if(tag==='template')element.%content=%new_fragment();if(%is_among(kind,'Form Input Button Select Option TextArea FieldSet Image'))%start_control(element);return element;}\000\
060000d80kind_of$browser_dom_elements\0%\0function(tag){if(tag==='body')return'Body';if(tag==='html'||tag==='head')return'Other';if(%is_among(tag,'p h1 h2 h3 h4 h5 h6'))return'Div';if(%is_among(tag,'span b i em strong small code section article header footer main nav aside'))return'';if(%is_among(tag,'template form input button select option label'))return tag[0].toUpperCase()+tag.slice(1);if(%is_among(tag,'iframe frame frameset object embed video audio'))%refuse(`the element <${tag}>`);return({__proto__:null,a:'Anchor',img:'Image',textarea:'TextArea',fieldset:'FieldSet',ul:'UList'}[tag]?\?'Other');}\000\
060000120address_attribute\0%\0function(name){return{get(){return name in this.%attributes?%unknown_text():'';},set(value){%set_attribute(this,name,value);},};}\000\
060000J50adjacent_place\0%\0function(element,where){const place=%to_text(where).toLowerCase();if(place==='afterbegin')return[element,element.%children[0]];if(place==='beforeend')return[element];if(!element.%parent?.%tag||!%is_among(place,'beforebegin afterend'))%refuse(`inserting at '${where}' here`);return[element.%parent,place==='afterend'?element.nextSibling:element];}\000\
060000T;0clone_node\0%\0function(node,isDeep){if(node.%view||%is_among(node.%tag,'script link'))%refuse('cloning this node');if(!node.%tag&&!%is_same(node.%data,undefined))return %new_text(node.%data,node.%is_comment);const copy=node.%tag?%new_element(node.%tag):%new_fragment();if(node.%is_foreign)copy.%is_foreign=true;for(const name of node.%tag?%own_keys(node.%attributes):[]){copy.%attributes[name]=node.%attributes[name];%note_attribute(copy,name);}if(node.%styles)copy.%styles={__proto__:null,...node.%styles};if(node.%tag==='input'||node.%tag==='textarea')%copy_control(node,copy);if(isDeep&&node.%content)copy.%content=%clone_node(node.%content,true);if(isDeep)%splice_children(copy,0,0,node.%children.map((child)=>%clone_node(child,true)),);return copy;}\000\
"};
}
