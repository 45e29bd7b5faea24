#pragma once

// Written by tools/embed/run from js/library/browser/focus.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_focus{14067493, 31, true, nullptr, nullptr,
"000000000DE0dY0E90000000M@0ML0o30B:0FI0000000eb00000000000000000008;0000M50M102\\0960c80000000\
040000l10focus\0HTMLElement.prototype\0function(options=undefined){%refuse_unless(%is_object(options?\?{}),'focus');if(%is_focusable(this))%move_focus(this,false);}\000\
040000i00blur\0HTMLElement.prototype\0function(){if(%focused()===this)%move_focus(null,false);}\000\
600000;00\0HTMLElement.prototype\0focus blur \000\
2D0000920activeElement\0document\0function(){if(%focus.doubted)%refuse('activeElement, which the browser changes here when it next renders');return %focused()?\?this.body;}\000\
600000>00\0document\0activeElement \000\
060000[00focus\0%\0{element:null,doubted:null,isWatched:false}\000\
060000R00focused\0%\0function(){return %focus.element;}\000\
060000n40key_target\0%\0function(){const{doubted}=%focus;if(doubted&&%is_focusable(doubted)){%focus.doubted=null;if(!%either())%focus.element=doubted;}else if(doubted&&%is_heard(doubted,'keydown keypress keyup')){%refuse('a key whose element has just been disabled or hidden, on which browsers differ');}return %focus.element?\?document.body;}\000\
060000R40is_shown\0%\0function(element){const hides=(at)=>'hidden'in at.%attributes||at.%styles?.display==='none'||%is_among(at.%tag,'head noscript')||(at.%tag==='dialog'&&!('open'in at.%attributes))||(at.%tag==='input'&&%input_type(at)==='hidden');return %is_within(element,document)&&!%closest(element,hides);}\000\
060000Y30is_focusable\0%\0function(element){const attributes=element.%attributes;return((%is_among(element.%tag,'input button select textarea')||'tabindex'in attributes||(element.%tag==='a'&&'href'in attributes))&&!%is_disabled(element)&&%is_shown(element));}\000\
060000^20commit_edits\0%\0function(field,isTask){const before=field.%unedited;if(before===undefined)return;field.%unedited=undefined;if(before!==%value_of(field))%fire(field,'Event','change',isTask);}\000\
0600000=0move_focus\0%\0function(element,isTask){const former=%focus.element;if(former===element&&!%focus.doubted)return;if(%focus.doubted&&element&&%is_heard(element,'focus focusin'))%refuse('a listener for the focus, after the element that had it was disabled or hidden');const tell=(target,types,relatedTarget)=>{if(!%is_heard(target,types))return;if(!isTask)%assume('the page has the focus');const[own,bubbling]=types.split(' ');%fire(target,'FocusEvent',own,isTask,{bubbles:false,relatedTarget});%fire(target,'FocusEvent',bubbling,isTask,{relatedTarget});};%focus.element=null;%focus.doubted=null;if(former){%commit_edits(former,isTask);tell(former,'blur focusout',element);if(%focus.element)%refuse('moving the focus while it leaves an element');}if(!element||!%is_focusable(element))return;%give_focus(element);tell(element,'focus focusin',former);}\000\
060000g10give_focus\0%\0function(element){%focus.element=element;if(!%focus.isWatched)%tree_watchers.push(%check_focus);%focus.isWatched=true;}\000\
060000K60check_focus\0%\0function(){const{element}=%focus;if(!element||%is_focusable(element))return;const types=element.%unedited===undefined?'blur focusout':'blur focusout change';if(%is_heard(element,types)||(!element.isConnected&&%is_heard(document,types)))%refuse(\"disabling, hiding or removing the focused element while its 'blur' or 'change' is listened for\");%focus.element=null;%focus.doubted=element.isConnected?element:null;}\000\
060000o20autofocus\0%\0function(element){if(%focus.element||!%is_focusable(element))return;if(%is_heard(element,'focus focusin'))%refuse('autofocus on an element whose focus is listened for');%give_focus(element);}\000\
"};
}
