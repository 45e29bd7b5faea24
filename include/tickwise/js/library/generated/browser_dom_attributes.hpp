#pragma once

// Written by tools/embed/run from js/library/browser/dom_attributes.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_attributes{2837209, 73, true, nullptr, nullptr,
"000000000j_0_70gJ0?a0000000I>0HD1RC0000000000000XU0000@e0000000HA0TM0000000000000B<0fc00?1000000000000_k0AS0000OB03O0K30b50K@0`f0<T1000000000DB1000MO1RF1000000W[0PX05J1000LQ0SD0000000000000000000000Z21dQ1000000<H10M1Bi0\
040000Z10setAttribute\0HTMLElement.prototype\0function(name,value){%needs_arguments(arguments,2);%set_attribute(this,%attribute_name(`${name}`),value);}\000\
040000=10removeAttribute\0HTMLElement.prototype\0function(name){%set_attribute(this,%text_argument(arguments).toLowerCase());}\000\
040000c30toggleAttribute\0HTMLElement.prototype\0function(given,force=undefined){const name=%attribute_name(%looked_up(this,%text_argument(arguments))),isSet=name in this.%attributes,isWanted=force===undefined?!isSet:!!force;if(isWanted!==isSet)%set_flag(this,name,isWanted);return isWanted;}\000\
040000J10getAttribute\0HTMLElement.prototype\0function(name){return this.%attributes[%looked_up(this,%text_argument(arguments))]?\?null;}\000\
040000E10hasAttribute\0HTMLElement.prototype\0function(name){return %looked_up(this,%text_argument(arguments))in this.%attributes;}\000\
340000J00id\0HTMLElement.prototype\0%reflected_attribute('id')\000\
340000M00className\0HTMLElement.prototype\0%reflected_attribute('class')\000\
340000M00title\0HTMLElement.prototype\0%reflected_attribute('title')\000\
340000L00lang\0HTMLElement.prototype\0%reflected_attribute('lang')\000\
340000]50hidden\0HTMLElement.prototype\0{get(){const{hidden}=this.%attributes;return hidden!==undefined&&(%ascii_lower(hidden)!=='until-found'||'until-found');},set(value){const isText=typeof value==='symbol'||%is_object(value)||typeof value==='string';if(isText&&%ascii_lower(`${value}`)==='until-found')%set_attribute(this,'hidden','until-found');else %set_flag(this,'hidden',isText?`${value}`:value);}}\000\
340000320classList\0HTMLElement.prototype\0{get(){return(this.%class_list?\?={__proto__:%builtin('DOMTokenList.prototype'),%element:this});},set(value){this.className=value;}}\000\
2D0000g00dataset\0HTMLElement.prototype\0function(){return(this.%dataset?\?=%new_dataset(this));}\000\
600000h10\0HTMLElement.prototype\0setAttribute removeAttribute toggleAttribute getAttribute hasAttribute id className title lang hidden classList dataset \000\
040000;10contains\0DOMTokenList.prototype\0function(name){return %has_class(this.%element,%text_argument(arguments));}\000\
040000b10add\0DOMTokenList.prototype\0function(...names){names.forEach(%check_class_name);%set_classes(this.%element,%classes(this.%element,...names));}\000\
040000@20remove\0DOMTokenList.prototype\0function(...names){names.forEach(%check_class_name);%set_classes(this.%element,%classes(this.%element).filter((name)=>!names.includes(name)),);}\000\
040000O20toggle\0DOMTokenList.prototype\0function(name,isWanted=!this.contains(name)){%check_class_name(name);if(!!isWanted!==this.contains(name))this[isWanted?'add':'remove'](name);return!!isWanted;}\000\
040000Z30replace\0DOMTokenList.prototype\0function(former,name){[former,name].forEach(%check_class_name);if(!this.contains(former))return false;const all=%classes(this.%element).map((each)=>(each===former?name:each));%set_classes(this.%element,[...new Set(all)]);return true;}\000\
040000[00toString\0DOMTokenList.prototype\0function(){return this.%element.className;}\000\
040000k10@@iterator\0DOMTokenList.prototype\0function(){const read=(_,key)=>%classes(this.%element)[key];return %call(Array.prototype.values,new Proxy({},{get:read}));}\000\
2D0000b00length\0DOMTokenList.prototype\0function(){return %classes(this.%element).length;}\000\
600000n00\0DOMTokenList.prototype\0contains add remove toggle replace toString @@iterator length \000\
060000<20looked_up\0%\0function(element,name){if(element.%is_foreign&&name!==name.toLowerCase())%refuse(`the attribute ${name} of SVG`);return name.toLowerCase();}\000\
060000220attribute_name\0%\0function(given){const name=given.toLowerCase();return name[0]>='a'&&!%has_any(name,' /=>')?name:%refuse(`the attribute ${name}`);}\000\
060000Q60set_attribute\0%\0function(element,attributeName,...value){const attributes=element.%attributes,isSet=attributeName in attributes,oldValue=isSet?attributes[attributeName]:null;if(!isSet&&value.length===0)return;if(value.length>0)attributes[attributeName]=%to_text(value[0]);else delete attributes[attributeName];if(attributeName!=='class')%note_attribute(element,attributeName);%mutated(element,'attributes',{attributeName,oldValue});}\000\
060000k;0note_attribute\0%\0function(element,name,from){const value=element.%attributes[name],isSet=name in element.%attributes;if(name==='id')return isSet&&%reserve_id(%shown(value));if(name[0]==='o'&&name[1]==='n')return %set_handler_code(element,name,value,from);if(name==='style')return(element.%styles=isSet?%read_styles(%shown(value)):undefined);if(element.%tag==='img'&&%is_among(name,'src srcset'))return(%page.loadsMore=true);if(%is_among(name,'src contenteditable popover popovertarget commandfor inert form is'))if(name!=='src'||!%is_among(element.%tag,'script source'))%refuse(`the attribute ${name}`);if(name==='autofocus'&&%page.readyState!=='loading')%refuse('autofocus, other than in the markup of a page');if(element.%heeds_attributes)%note_control_attribute(element,name);}\000\
060000d20reflected_attribute\0%\0function(name){return{get(){return this.%attributes[name]?\?'';},set(value){if(this.%is_foreign&&name==='class')%refuse('the className of SVG');%set_attribute(this,name,value);},};}\000\
060000_10set_flag\0%\0function(element,name,isWanted){if(isWanted)%set_attribute(element,name,'');else %set_attribute(element,name);}\000\
060000_10reflected_flag\0%\0function(name){return{get(){return name in this.%attributes;},set(isWanted){%set_flag(this,name,isWanted);},};}\000\
060000B10ascii_lower\0%\0function(text){return text.replace(/[A-Z]+/g,(capitals)=>capitals.toLowerCase());}\000\
060000W10words\0%\0function(text=''){return text.split(%has_any(text,'\\t\\n\\f\\r')?/[\\t\\n\\f\\r ]/:' ').filter((word)=>word);}\000\
060000U20has_class\0%\0function(element,name){const all=%to_string(element.%attributes.class?\?'');return %has_any(all,'\\t\\n\\f\\r')?%words(all).includes(`${name}`):%is_among(`${name}`,all);}\000\
060000920classes\0%\0function(element,...more){const all=[...%words(element.%attributes.class),...more];return all.filter((name,at)=>all.indexOf(name)===at);}\000\
060000j10check_class_name\0%\0function(name){if(typeof name!=='string'||!name||%has_any(name,' \\t\\n\\f\\r'))%refuse('a class name that is not one word');}\000\
060000020set_classes\0%\0function(element,classes){if(classes.length>0||'class'in element.%attributes)%set_attribute(element,'class',classes.join(' '));}\000\
060000\\>0new_dataset\0%\0function(element){const attributes=element.%attributes;const nameOf=(key)=>typeof key!=='string'||/-[a-z]/.test(key)?'':`data-${key.replace(/[A-Z]/g,(capital)=>`-${capital.toLowerCase()}`)}`;return new Proxy({},{has:(plain,key)=>nameOf(key)in attributes||key in plain,get:(plain,key)=>attributes[nameOf(key)]?\?(key===Symbol.toStringTag?'DOMStringMap':plain[key]),set(plain,key,value){%set_attribute(element,%attribute_name(nameOf(key)||%refuse('this name in a dataset')),value);return true;},deleteProperty(plain,key){%set_attribute(element,nameOf(key));return true;},defineProperty:()=>%refuse('defining a property of a dataset'),ownKeys:()=>%own_keys(attributes).filter((name)=>name.startsWith('data-')).map((name)=>name.slice(5).replace(/-[a-z]/g,(pair)=>pair[1].toUpperCase())),getOwnPropertyDescriptor:(plain,key)=>nameOf(key)in attributes?{value:attributes[nameOf(key)],writable:true,enumerable:true,configurable:true}:undefined,},);}\000\
"};
}
