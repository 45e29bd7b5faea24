#pragma once

// Written by tools/embed/run from js/library/browser/forms.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* browser_forms_rules[] = {&rules::in_browser, &rules::exact_streams};
inline constexpr library_file browser_forms{9927769, 99, true, nullptr, browser_forms_rules,
"DK0D90000000000bV0d<1H\\0000000000E510004C1000L91>\\1000000000000GW1b90000000YW0000000000000a`00000006R0000000000iL1000000Fd0S315n0000460X70780N;0Z<0B>1000000Y400O0000000000000000000000000Z>0WD0000000000000Gi0000000000000;Q0000OH06J0h]0M11]210\\0M50c60:M08V00:1I:0hN1W71B_02d1^f00004B0000000000CC0000\
540100?00HTMLFormElement\0globalThis\0HTMLFormElement\000\
540100900FormData\0globalThis\0%FormData\000\
600100I00\0globalThis\0HTMLFormElement FormData \000\
040200G00FormData\0globalThis\0%unmodelled('FormData')\000\
600200900\0globalThis\0FormData \000\
060000`00()\0HTMLFormElement\0function(){%refuse('calling this constructor');}\000\
600000300\0HTMLFormElement\0() \000\
500000;00^\0HTMLFormElement\0HTMLElement\000\
340000L00name\0HTMLFormElement.prototype\0%reflected_attribute('name')\000\
340000M00noValidate\0HTMLFormElement.prototype\0%reflected_flag('novalidate')\000\
340000E10action\0HTMLFormElement.prototype\0{get(){return %unknown_text();},set(address){%set_attribute(this,'action',address);}}\000\
340000_20method\0HTMLFormElement.prototype\0{get(){const method=%to_string(this.%attributes.method?\?'').toLowerCase();return %is_among(method,'post dialog')?method:'get';},set(name){%set_attribute(this,'method',name);}}\000\
2D0000R00elements\0HTMLFormElement.prototype\0function(){return this.%controls;}\000\
2D0000Y00length\0HTMLFormElement.prototype\0function(){return this.%controls.length;}\000\
040000630requestSubmit\0HTMLFormElement.prototype\0function(submitter=null){if(submitter&&!(%is_submit_button(submitter)&&%form_of(submitter)===this))%refuse('a submitter that is no submit button of the form');%request_submit(this,submitter,false);}\000\
040000l00submit\0HTMLFormElement.prototype\0function(){%refuse('form.submit(), which leaves the page');}\000\
040000T00reset\0HTMLFormElement.prototype\0function(){%reset_form(this,false);}\000\
040000410checkValidity\0HTMLFormElement.prototype\0function(){return %check_validity([...this.%controls],false,false);}\000\
040000310reportValidity\0HTMLFormElement.prototype\0function(){return %check_validity([...this.%controls],true,false);}\000\
600000V10\0HTMLFormElement.prototype\0name noValidate action method elements length requestSubmit submit reset checkValidity reportValidity \000\
500000E00^\0HTMLFormElement.prototype\0HTMLElement.prototype\000\
360000I30value\0%RadioNodeList.prototype\0{get(){return[...this].find((each)=>each.type==='radio'&&%is_checked(each))?.value?\?'';},set(given){const radio=[...this].find((each)=>each.type==='radio'&&each.value===`${given}`);if(radio)%set_checked(radio,true);}}\000\
660000600\0%RadioNodeList.prototype\0value \000\
560000B00^\0%RadioNodeList.prototype\0NodeList.prototype\000\
060000040()\0%FormData\0function(form=undefined,submitter=null){if(!new.target)%needs_new();if(form!==undefined&&form?.%tag!=='form')throw new TypeError(%unknown_text());if(form?.%handlers?.formdata)%refuse(\"the 'formdata' event\");this.%pairs=form?%entry_list(form,submitter):[];}\000\
660000300\0%FormData\0() \000\
060000j00entries\0%FormData.prototype\0function(){return %pair_iterator(this,(pair)=>[...pair]);}\000\
060000g00keys\0%FormData.prototype\0function(){return %pair_iterator(this,([name])=>name);}\000\
060000j00values\0%FormData.prototype\0function(){return %pair_iterator(this,([,value])=>value);}\000\
060000o20forEach\0%FormData.prototype\0function(act,self=undefined){%refuse_unless(typeof act==='function','forEach');for(let i=0;i<%known_pairs(this).length;++i){const[name,value]=this.%pairs[i];%call(act,self,value,name,this);}}\000\
060000f10get\0%FormData.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs.find(%matcher$common_search_params(name))?.[1]?\?null;}\000\
060000420getAll\0%FormData.prototype\0function(name){%needs_arguments(arguments,1);return this.%pairs.filter(%matcher$common_search_params(name)).map(([,value])=>value);}\000\
060000<40set\0%FormData.prototype\0function(name,value){%needs_arguments(arguments,2);const matches=%matcher$common_search_params(name),at=this.%pairs.findIndex(matches),pairs=this.%pairs.filter((pair)=>!matches(pair));pairs.splice(at<0?pairs.length:at,0,[`${name}`,`${value}`]);%set_pairs(this,pairs);}\000\
060000c20delete\0%FormData.prototype\0function(name,value=undefined){%needs_arguments(arguments,1);const matches=%matcher$common_search_params(name,value);%set_pairs(this,this.%pairs.filter((pair)=>!matches(pair)),);}\000\
060000W00@@iterator\0%FormData.prototype\0%builtin('%FormData.prototype').entries\000\
060000:00@@toStringTag\0%FormData.prototype\0'FormData'\000\
060000@10has\0%FormData.prototype\0function(name){%needs_arguments(arguments,1);return this.getAll(name).length>0;}\000\
060000]10append\0%FormData.prototype\0function(name,value){%needs_arguments(arguments,2);this.%pairs=[...this.%pairs,[`${name}`,%to_text(value)]];}\000\
660000F10\0%FormData.prototype\0entries keys values forEach get getAll set delete @@iterator @@toStringTag has append \000\
060000B00forms\0%\0{areWatched:false}\000\
060000M20start_form\0%\0function(form){form.%controls=%node_list([],'HTMLCollection');form.%names=[];if(!%forms.areWatched)%tree_watchers.push(%watch_forms);%forms.areWatched=true;}\000\
060000810is_listed\0%\0function(element){return %is_control(element)||element.%tag==='output';}\000\
060000J40watch_forms\0%\0function(target,{attributeName,added=[],removed=[]}){const form=%form_of(target),holdsControl=(node)=>%is_listed(node)||node.%children.some(holdsControl);if(form&&(%is_among(attributeName,'id name')?%is_listed(target):[...added,...removed].some(holdsControl)))%name_controls(form);}\000\
060000K90name_controls\0%\0function(form){const controls=%find_elements(form,%is_listed),named={__proto__:null};controls.forEach((control,index)=>{const{id,name}=control.%attributes;for(const key of new Set([index,id,name]))if(key||key===0)(named[key]?\?=[]).push(control);});for(const key of form.%names){delete form[key];delete form.%controls[key];}%fill_list(form.%controls,controls);form.%names=Object.keys(named);for(const key of form.%names){const value=named[key].length>1?%node_list(named[key],'%RadioNodeList'):named[key][0];%define(form,key,value,4);if(!%is_among(key,'length item'))%define(form.%controls,key,value,4);}}\000\
060000R10is_submit_button\0%\0function(control){return %is_among(control.%tag,'button input')&&%input_type(control)==='submit';}\000\
060000480request_submit\0%\0function(form,submitter,isTask){if(form.%is_submitting||!%is_within(form,document))return;const validates=!('novalidate'in form.%attributes||(submitter&&'formnovalidate'in submitter.%attributes));form.%is_submitting=true;const leaves=(!validates||%check_validity([...form.%controls],true,isTask))&&%fire(form,'SubmitEvent','submit',isTask,{cancelable:true,submitter});form.%is_submitting=false;if(leaves&&%is_within(form,document))%refuse('a form that is submitted without preventDefault(), which leaves the page');}\000\
060000I40submit_implicitly\0%\0function(form){const controls=[...form.%controls],button=controls.find(%is_submit_button);if(button&&!%is_disabled(button))%synthesize_click(button,true,true);if(!button&&controls.filter((each)=>each.%tag==='input'&&%is_text_field(each)).length<=1)%request_submit(form,null,true);}\000\
060000M70reset_form\0%\0function(form,isTask){if(form.%is_resetting)return;if(%find_element(form,(each)=>each.%tag==='output'))%refuse('resetting a form that has an <output>');form.%is_resetting=true;if(%fire(form,'Event','reset',isTask,{cancelable:true}))for(const control of form.%controls){control.%value=control.%checked=control.%selected=undefined;control.%was_typed=false;if(control.%tag==='select')for(const option of %options_of(control))option.%is_marked=undefined;}form.%is_resetting=false;}\000\
060000O80entry_list\0%\0function(form,submitter){const counts=(control)=>{const type=%is_among(control.%tag,'input button')?%input_type(control):control.%tag;if(!control.%attributes.name||%is_disabled(control))return false;if(type==='select')return!!%chosen_option(control)&&!%is_disabled(%chosen_option(control));if(type==='checkbox'||type==='radio')return %is_checked(control);return!%is_among(type,'submit reset button fieldset output')||control===submitter;};return[...form.%controls].filter(counts).map((control)=>[control.%attributes.name,%value_of(control)]);}\000\
"};
}
