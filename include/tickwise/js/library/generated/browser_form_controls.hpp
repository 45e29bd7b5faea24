#pragma once

// Written by tools/embed/run from js/library/browser/form_controls.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_form_controls{12865641, 187, true, nullptr, nullptr,
"HQ06m0000bg2e81000000I=2j90jB0000000000JB1042l=1000000000f`10000000000009l0SK1<<0[V1M[1000TR0f[0Bn0000000000000@A00;0LJ0Qd0G51PL1000000000000000og0SA1000000000000JF2000Fl1000000000]S0Ko0Fa2BW2000LX0000000000VO1BG0W?1k62000000000000000000Uj1000000000000000d]0000000000000000l[1G`08V0000000000000000]m19F0bf0X71OF1?Z1A<1>a0Z01@f2C^1X^2000000000000NX1000000000Gi2\\Q2FY1;_0T\\1000000000V?0c]1000000000U21ki0o91ZM1000000000000000XW1Tb10000000004k0eD09I1LP0K41lT0WU1QQ1l^1E=00000000000000000009Z0000000a80jL2000WM0]31000Rc0V11[e0Q61Cc2000\\d2000000=I0000000000000ZK0LD1\
340000K00disabled\0HTMLInputElement.prototype\0%reflected_flag('disabled')\000\
340000L00name\0HTMLInputElement.prototype\0%reflected_attribute('name')\000\
2D0000R00form\0HTMLInputElement.prototype\0function(){return %form_of(this);}\000\
340000K00required\0HTMLInputElement.prototype\0%reflected_flag('required')\000\
340000V10value\0HTMLInputElement.prototype\0{get(){return %value_of(this);},set(given){%set_value(this,%is_same(given,null)?'':%to_text(given));}}\000\
040000g00checkValidity\0HTMLInputElement.prototype\0function(){return %check_validity([this],false,false);}\000\
040000f00reportValidity\0HTMLInputElement.prototype\0function(){return %check_validity([this],true,false);}\000\
040000410setCustomValidity\0HTMLInputElement.prototype\0function(message){this.%is_rejected=%text_argument(arguments)!=='';}\000\
340000S00placeholder\0HTMLInputElement.prototype\0%reflected_attribute('placeholder')\000\
340000K00readOnly\0HTMLInputElement.prototype\0%reflected_flag('readonly')\000\
340000A10type\0HTMLInputElement.prototype\0{get(){return %input_type(this);},set(given){%set_attribute(this,'type',given);}}\000\
340000M00defaultValue\0HTMLInputElement.prototype\0%reflected_attribute('value')\000\
340000J00defaultChecked\0HTMLInputElement.prototype\0%reflected_flag('checked')\000\
340000@10checked\0HTMLInputElement.prototype\0{get(){return %is_checked(this);},set(isWanted){%set_checked(this,!!isWanted);}}\000\
600000?20\0HTMLInputElement.prototype\0disabled name form required value checkValidity reportValidity setCustomValidity placeholder readOnly type defaultValue defaultChecked checked \000\
500000E00^\0HTMLInputElement.prototype\0HTMLElement.prototype\000\
340000K00disabled\0HTMLTextAreaElement.prototype\0%reflected_flag('disabled')\000\
340000L00name\0HTMLTextAreaElement.prototype\0%reflected_attribute('name')\000\
2D0000R00form\0HTMLTextAreaElement.prototype\0function(){return %form_of(this);}\000\
340000K00required\0HTMLTextAreaElement.prototype\0%reflected_flag('required')\000\
340000V10value\0HTMLTextAreaElement.prototype\0{get(){return %value_of(this);},set(given){%set_value(this,%is_same(given,null)?'':%to_text(given));}}\000\
040000g00checkValidity\0HTMLTextAreaElement.prototype\0function(){return %check_validity([this],false,false);}\000\
040000f00reportValidity\0HTMLTextAreaElement.prototype\0function(){return %check_validity([this],true,false);}\000\
040000410setCustomValidity\0HTMLTextAreaElement.prototype\0function(message){this.%is_rejected=%text_argument(arguments)!=='';}\000\
340000S00placeholder\0HTMLTextAreaElement.prototype\0%reflected_attribute('placeholder')\000\
340000K00readOnly\0HTMLTextAreaElement.prototype\0%reflected_flag('readonly')\000\
0D0000:00type\0HTMLTextAreaElement.prototype\0'textarea'\000\
600000[10\0HTMLTextAreaElement.prototype\0disabled name form required value checkValidity reportValidity setCustomValidity placeholder readOnly type \000\
500000E00^\0HTMLTextAreaElement.prototype\0HTMLElement.prototype\000\
340000K00disabled\0HTMLButtonElement.prototype\0%reflected_flag('disabled')\000\
340000L00name\0HTMLButtonElement.prototype\0%reflected_attribute('name')\000\
2D0000R00form\0HTMLButtonElement.prototype\0function(){return %form_of(this);}\000\
340000A10type\0HTMLButtonElement.prototype\0{get(){return %input_type(this);},set(given){%set_attribute(this,'type',given);}}\000\
340000M00value\0HTMLButtonElement.prototype\0%reflected_attribute('value')\000\
600000N00\0HTMLButtonElement.prototype\0disabled name form type value \000\
500000E00^\0HTMLButtonElement.prototype\0HTMLElement.prototype\000\
340000K00disabled\0HTMLFieldSetElement.prototype\0%reflected_flag('disabled')\000\
340000L00name\0HTMLFieldSetElement.prototype\0%reflected_attribute('name')\000\
2D0000R00form\0HTMLFieldSetElement.prototype\0function(){return %form_of(this);}\000\
600000C00\0HTMLFieldSetElement.prototype\0disabled name form \000\
500000E00^\0HTMLFieldSetElement.prototype\0HTMLElement.prototype\000\
340000K00htmlFor\0HTMLLabelElement.prototype\0%reflected_attribute('for')\000\
600000800\0HTMLLabelElement.prototype\0htmlFor \000\
500000E00^\0HTMLLabelElement.prototype\0HTMLElement.prototype\000\
340000K00disabled\0HTMLSelectElement.prototype\0%reflected_flag('disabled')\000\
340000L00name\0HTMLSelectElement.prototype\0%reflected_attribute('name')\000\
2D0000R00form\0HTMLSelectElement.prototype\0function(){return %form_of(this);}\000\
340000K00required\0HTMLSelectElement.prototype\0%reflected_flag('required')\000\
340000V10value\0HTMLSelectElement.prototype\0{get(){return %value_of(this);},set(given){%set_value(this,%is_same(given,null)?'':%to_text(given));}}\000\
040000g00checkValidity\0HTMLSelectElement.prototype\0function(){return %check_validity([this],false,false);}\000\
040000f00reportValidity\0HTMLSelectElement.prototype\0function(){return %check_validity([this],true,false);}\000\
040000410setCustomValidity\0HTMLSelectElement.prototype\0function(message){this.%is_rejected=%text_argument(arguments)!=='';}\000\
0D0000<00type\0HTMLSelectElement.prototype\0'select-one'\000\
040000E10remove\0HTMLSelectElement.prototype\0function(index){%detach(arguments.length===0?this:(%options_of(this)[index|0]?\?{}));}\000\
2D0000E10options\0HTMLSelectElement.prototype\0function(){return %live_list(this,'options','HTMLCollection',()=>%options_of(this));}\000\
340000f10selectedIndex\0HTMLSelectElement.prototype\0{get(){return %options_of(this).indexOf(%chosen_option(this));},set(index){%choose(this,%options_of(this)[index|0]);}}\000\
600000c10\0HTMLSelectElement.prototype\0disabled name form required value checkValidity reportValidity setCustomValidity type remove options selectedIndex \000\
500000E00^\0HTMLSelectElement.prototype\0HTMLElement.prototype\000\
340000K00disabled\0HTMLOptionElement.prototype\0%reflected_flag('disabled')\000\
340000@10value\0HTMLOptionElement.prototype\0{get(){return %value_of(this);},set(given){%set_attribute(this,'value',given);}}\000\
340000@10text\0HTMLOptionElement.prototype\0{get(){return %option_text(this);},set(given){%set_text(this,%to_text(given));}}\000\
340000G30selected\0HTMLOptionElement.prototype\0{get(){return %is_checked(this);},set(isWanted){const select=%select_of(this);if(!select)this.%is_marked=!!isWanted;else if(isWanted)%choose(select,this);else if(%is_checked(this))%refuse('unselecting an option');}}\000\
600000M00\0HTMLOptionElement.prototype\0disabled value text selected \000\
500000E00^\0HTMLOptionElement.prototype\0HTMLElement.prototype\000\
540000@00HTMLInputElement\0globalThis\0HTMLInputElement\000\
540000A00HTMLButtonElement\0globalThis\0HTMLButtonElement\000\
600000S00\0globalThis\0HTMLInputElement HTMLButtonElement \000\
060000`00()\0HTMLInputElement\0function(){%refuse('calling this constructor');}\000\
600000300\0HTMLInputElement\0() \000\
500000;00^\0HTMLInputElement\0HTMLElement\000\
060000`00()\0HTMLButtonElement\0function(){%refuse('calling this constructor');}\000\
600000300\0HTMLButtonElement\0() \000\
500000;00^\0HTMLButtonElement\0HTMLElement\000\
060000P10start_control\0%\0function(element){element.%heeds_attributes=true;if(element.%tag==='form')%start_form(element);}\000\
060000E10copy_control\0%\0function(original,copy){copy.%value=original.%value;copy.%checked=original.%checked;}\000\
060000N70note_control_attribute\0%\0function(element,name){const{%tag:tag,%attributes:attributes}=element;if(name==='multiple'||(tag==='select'&&name==='size'))%refuse(`the attribute ${name}`);if(name==='type'&&element.%value!==undefined&&!%is_text_field(element))%refuse('giving this type to an input that has a value');if(name!=='name'||!(name in attributes)||(tag!=='form'&&tag!=='img'))return;const id=%shown(attributes.name);%reserve_id(id);%define(document,id,()=>%builtin('%window_names')[id],4,undefined);}\000\
060000J10is_control\0%\0function(element){return %is_among(element.%tag,'input button select textarea fieldset');}\000\
060000310form_of\0%\0function(control){return %closest(control,(at)=>at.%tag==='form');}\000\
060000l50input_type\0%\0function(control){const type=%to_string(control.%attributes.type?\?'').toLowerCase();if(control.%tag==='button')return %is_among(type,'button reset')?type:'submit';const isKnown=%is_among(type,'search password tel url email number hidden checkbox radio submit reset button')||%is_among(type,'file image color range date time datetime-local month week');return isKnown?type:'text';}\000\
060000Q20is_text_field\0%\0function(element){if(element.%tag!=='input')return element.%tag==='textarea';return %is_among(%input_type(element),'text search password tel url email number');}\000\
060000660is_disabled\0%\0function(element){if(!%is_control(element)&&element.%tag!=='option')return false;if('disabled'in element.%attributes)return true;for(let at=element;at.%parent?.%tag;at=at.%parent){const{%tag:tag,%attributes:attributes,%children:children}=at.%parent;if(tag==='fieldset'&&'disabled'in attributes&&at!==children.find((each)=>each.%tag==='legend'))return element.%tag!=='option';}return false;}\000\
060000\\80value_of\0%\0function(control){const{%tag:tag,%attributes:attributes}=control;if(tag==='option')return attributes.value?\?%option_text(control);if(tag==='select')return %chosen_option(control)?.value?\?'';if(tag==='textarea')return control.%value?\?control.textContent;const type=%input_type(control);if(%is_text_field(control))return %sanitized(type,control.%value?\?attributes.value?\?'');if(!%is_among(type,'hidden checkbox radio submit reset button'))%refuse(`the value of an input of type ${type}`);return attributes.value?\?(type==='checkbox'||type==='radio'?'on':'');}\000\
060000:60set_value\0%\0function(control,text){if(control.%tag==='select')return %choose(control,%options_of(control).find((each)=>%value_of(each)===text),);const former=%value_of(control);if(!%is_text_field(control))return %set_attribute(control,'value',text);if(%has_any(%shown(text),'\\r'))%refuse('a carriage return in a value');control.%value=text;if(!%is_same(former,%value_of(control)))control.%was_typed=false;}\000\
060000L40sanitized\0%\0function(type,value){if(%is_unknown(value))return value;if(type==='number')return/^-?(\\d+|\\d*\\.\\d+)([eE][-+]?\\d+)?$/.test(value)?value:'';const line=%has_any(value,'\\n')?value.replaceAll('\\n',''):value;return type==='email'||type==='url'?line.replace(/^[ \\t\\f]+|[ \\t\\f]+$/g,''):line;}\000\
060000>50radio_group\0%\0function(radio){const{name}=radio.%attributes,form=%form_of(radio);let root=form?\?radio;while(!form&&root.%parent)root=root.%parent;if(!name||root===radio)return[radio];const isOfGroup=(each)=>each.%tag==='input'&&each.%attributes.name===name&&%input_type(each)==='radio'&&%form_of(each)===form;return %find_elements(root,isOfGroup);}\000\
060000o60is_checked\0%\0function(element){if(element.%tag==='option'){const select=%select_of(element);return select?%chosen_option(select)===element:%is_marked(element);}const isMarked=(input)=>input.%checked?\?'checked'in input.%attributes;if(element.%tag!=='input'||!isMarked(element))return false;if(%input_type(element)==='radio'&&%radio_group(element).filter(isMarked).length>1)%refuse('a group of radio buttons of which several were given as checked');return true;}\000\
060000F20set_checked\0%\0function(input,isWanted){if(isWanted&&%input_type(input)==='radio')for(const each of %radio_group(input))each.%checked=false;input.%checked=isWanted;}\000\
060000U10option_text\0%\0function(option){const text=option.textContent;return %is_unknown(text)?text:%words(text).join(' ');}\000\
060000310select_of\0%\0function(option){return %closest(option,(at)=>at.%tag==='select');}\000\
060000=10options_of\0%\0function(select){return %find_elements(select,(each)=>each.%tag==='option');}\000\
060000<10is_marked\0%\0function(option){return option.%is_marked?\?'selected'in option.%attributes;}\000\
060000B10choose\0%\0function(select,chosen=null){select.%selected={chosen,among:%options_of(select)};}\000\
060000K50chosen_option\0%\0function(select){const options=%options_of(select),{chosen,among=[]}=select.%selected?\?{};const added=options.filter((each)=>!among.includes(each));if(chosen===null&&added.length===0&&options.length===among.length)return null;return(added.findLast(%is_marked)?\?(options.includes(chosen)?chosen:(options.find((each)=>!%is_disabled(each))?\?null)));}\000\
"};
}
