#pragma once

// Written by tools/embed/run from js/library/browser/dom_elements.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_elements{1684975, 117, true, nullptr, nullptr,
"000000jL0T11000;N0000000000000000_P0000000000_I0bH0K[0000000000mA00Q1000000000000LO0000000000Jh0000@=1000000A<0fJ07F0>I1_L1ST0kY0000000000000000h80000000aj0Ug0S@0000000ng0000000000fQ02]1000000000WU1000000ZC0O50YV0801b]0Ic0cd0Ci0a011j0Z`0W:0^31<41_51C81000@70ge0J21000000000SN1000iK0^k0Bm0000>n0NK10005o0000000000]Y1000000f21000000000000000000L61?S1[D0\
040000410setAttribute\0HTMLElement.prototype\0function(name,value){%set_attribute(this,name.toLowerCase(),value);}\000\
040000h00removeAttribute\0HTMLElement.prototype\0function(name){%set_attribute(this,name.toLowerCase());}\000\
040000210getAttribute\0HTMLElement.prototype\0function(name){return this.%attributes[name.toLowerCase()]?\?null;}\000\
040000m00hasAttribute\0HTMLElement.prototype\0function(name){return name.toLowerCase()in this.%attributes;}\000\
040000\\30click\0HTMLElement.prototype\0function(){if(this.%is_clicking)return;%check_activation(this);this.%is_clicking=true;const fields={bubbles:true,cancelable:true,isTrusted:false};%dispatch(this,%host_event('PointerEvent','click',fields),false);this.%is_clicking=false;}\000\
040000c00append\0HTMLElement.prototype\0function(...items){%insert(this,%to_nodes(items));}\000\
040000510prepend\0HTMLElement.prototype\0function(...items){%insert(this,%to_nodes(items),this.%children[0]);}\000\
040000J00remove\0HTMLElement.prototype\0function(){%detach(this);}\000\
040000d00matches\0HTMLElement.prototype\0function(selector){return %matcher(selector)(this);}\000\
040000320closest\0HTMLElement.prototype\0function(selector){let at=this;for(const matches=%matcher(selector);at?.%tag&&!matches(at);)at=at.%parent;return at?.%tag?at:null;}\000\
340000J00id\0HTMLElement.prototype\0%reflected_attribute('id')\000\
340000M00className\0HTMLElement.prototype\0%reflected_attribute('class')\000\
340000M00title\0HTMLElement.prototype\0%reflected_attribute('title')\000\
340000L00lang\0HTMLElement.prototype\0%reflected_attribute('lang')\000\
340000W00innerHTML\0HTMLElement.prototype\0%plain_text_attribute('innerHTML','<&')\000\
340000W00innerText\0HTMLElement.prototype\0%plain_text_attribute('innerText','\\n')\000\
240000[00tagName\0HTMLElement.prototype\0function(){return this.%tag.toUpperCase();}\000\
240000M00localName\0HTMLElement.prototype\0function(){return this.%tag;}\000\
340000320classList\0HTMLElement.prototype\0{get(){return(this.%class_list?\?={__proto__:%builtin('DOMTokenList.prototype'),%element:this});},set(value){this.className=value;}}\000\
340000P10style\0HTMLElement.prototype\0{get(){return(this.%style?\?=%new_style(this));},set(value){%set_attribute(this,'style',value);}}\000\
600000a20\0HTMLElement.prototype\0setAttribute removeAttribute getAttribute hasAttribute click append prepend remove matches closest id className title lang innerHTML innerText tagName localName classList style \000\
040000f00contains\0DOMTokenList.prototype\0function(name){return %has_class(this.%element,name);}\000\
040000b10add\0DOMTokenList.prototype\0function(...names){names.forEach(%check_class_name);%set_classes(this.%element,%classes(this.%element,...names));}\000\
040000@20remove\0DOMTokenList.prototype\0function(...names){names.forEach(%check_class_name);%set_classes(this.%element,%classes(this.%element).filter((name)=>!names.includes(name)),);}\000\
040000720toggle\0DOMTokenList.prototype\0function(name,isWanted=!this.contains(name)){if(!!isWanted!==this.contains(name))this[isWanted?'add':'remove'](name);return!!isWanted;}\000\
240000b00length\0DOMTokenList.prototype\0function(){return %classes(this.%element).length;}\000\
600000R00\0DOMTokenList.prototype\0contains add remove toggle length \000\
060000F10()\0MouseEvent\0function(type,options){%construct_event(this,new.target,type,options).%is_mouse=true;}\000\
600000300\0MouseEvent\0() \000\
500000500^\0MouseEvent\0Event\000\
040000<00@@toStringTag\0MouseEvent.prototype\0'MouseEvent'\000\
600000>00\0MouseEvent.prototype\0@@toStringTag \000\
500000?00^\0MouseEvent.prototype\0Event.prototype\000\
040000>00@@toStringTag\0PointerEvent.prototype\0'PointerEvent'\000\
240000g00constructor\0PointerEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0PointerEvent.prototype\0@@toStringTag constructor \000\
500000D00^\0PointerEvent.prototype\0MouseEvent.prototype\000\
340000K00onclick\0HTMLElement.prototype\0%handler_attribute('click')\000\
600000800\0HTMLElement.prototype\0onclick \000\
500000A00^\0HTMLElement.prototype\0Element.prototype\000\
340000K00onclick\0document\0%handler_attribute('click')\000\
600000800\0document\0onclick \000\
340000K00onclick\0globalThis\0%handler_attribute('click')\000\
600000800\0globalThis\0onclick \000\
240000g00constructor\0HTMLElement.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000<00\0HTMLElement.prototype\0constructor \000\
060000M10is_plain_name\0%\0function(name){return name[0]>='A'&&!%has_any(name,' \\t\\n!\"#$%&\\'()*+,./:;<=>?@[\\\\]^`{|}~');}\000\
060000U40new_element\0%\0function(tag){if(%is_among(tag,'script iframe template details dialog object embed video audio link style')||!%is_plain_name(tag))%refuse(`the element <${tag}>`);return{__proto__:%builtin('HTMLElement.prototype'),%tag:tag,%children:[],%attributes:{__proto__:null},%on_listeners:%watch_page,};}\000\
060000T;0set_attribute\0%\0function(element,attributeName,...value){const attributes=element.%attributes,isSet=attributeName in attributes;if(attributeName[0]+attributeName[1]==='on'||%is_among(attributeName,'src srcset autofocus')||!(attributeName[0]>='a')||%has_any(attributeName,' /=>'))%refuse(`the attribute ${attributeName}`);const oldValue=isSet?attributes[attributeName]:null;if(value.length>0)attributes[attributeName]=%to_text(value[0]);else delete attributes[attributeName];if(attributeName==='id'&&value.length>0)%reserve_id(%shown(attributes.id));if(attributeName==='class'&&%has_any(%shown(attributes.class?\?''),'\\t\\n'))%refuse('a tab or a line break among class names');if(isSet||value.length>0)%mutated(element,'attributes',{attributeName,oldValue});}\000\
060000`10reflected_attribute\0%\0function(name){return{get(){return this.%attributes[name]?\?'';},set(value){%set_attribute(this,name,value);},};}\000\
060000o00words\0%\0function(text=''){return text.split(' ').filter((word)=>word);}\000\
060000N10has_class\0%\0function(element,name){return %is_among(`${name}`,%to_string(element.%attributes.class?\?''));}\000\
060000920classes\0%\0function(element,...more){const all=[...%words(element.%attributes.class),...more];return all.filter((name,at)=>all.indexOf(name)===at);}\000\
060000b10check_class_name\0%\0function(name){if(typeof name!=='string'||!name||%has_any(name,' '))%refuse('a class name that is not one word');}\000\
060000020set_classes\0%\0function(element,classes){if(classes.length>0||'class'in element.%attributes)%set_attribute(element,'class',classes.join(' '));}\000\
060000Y30check_activation\0%\0function(element){for(let at=element;at?.%tag;at=at.%parent)if(%is_among(at.%tag,'label form summary input')||'href'in at.%attributes||'disabled'in at.%attributes)%refuse(`a click in <${at.%tag}>, which has a behaviour of its own`);}\000\
060000d20plain_text_attribute\0%\0function(name,marks){return{get(){%refuse(`reading ${name}`);},set(given){if(%has_any(%shown(given),marks))%refuse(`anything but plain text in ${name}`);%set_text(this,given);},};}\000\
060000P:0new_style\0%\0function(element){const style={__proto__:%builtin('CSSStyleDeclaration.prototype')},given={};const names=`color background backgroundColor display visibility opacity transform transition position\n        left top right bottom width height margin marginLeft marginTop padding border fontSize fontWeight`;for(const name of %words(names.split('\\n').join('')))Object.defineProperty(style,name,{get:()=>%unknown_text(),set(value){if(%is_same(given[name]?\?'',%to_text(value)))return;given[name]=%to_text(value);if(%observers.length>0)%assume('each new value given to a style property is valid, and changes it');%set_attribute(element,'style',%unknown_text());},});return style;}\000\
"};
}
