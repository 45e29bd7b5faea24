#pragma once

// Written by tools/embed/run from js/library/browser/input_events.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_input_events{16332067, 69, true, nullptr, nullptr,
"000000000QP00000003N0Z@0IG0000O70000k70NK07D0000000WA0000000000i30?30gE06?0nD0VS0000000lI07>0CH03I0000Y<0Y40H50g?0HL0000000000e:0000000000000000VO0000000`;0000000000670000000G=0;C00000000000000008M0A;0BQ0TV0\
540000:00MouseEvent\0globalThis\0MouseEvent\000\
540000=00KeyboardEvent\0globalThis\0KeyboardEvent\000\
600000I00\0globalThis\0MouseEvent KeyboardEvent \000\
060000F10()\0MouseEvent\0function(type,options){%construct_event(this,new.target,type,options).%is_mouse=true;}\000\
600000300\0MouseEvent\0() \000\
500000500^\0MouseEvent\0Event\000\
060000O20()\0KeyboardEvent\0function(type,options){const{key='',code=''}=options?\?{};%construct_event(this,new.target,type,options,{key:`${key}`,code:`${code}`,...%modifiers(options),});}\000\
600000300\0KeyboardEvent\0() \000\
500000500^\0KeyboardEvent\0Event\000\
040000<00@@toStringTag\0MouseEvent.prototype\0'MouseEvent'\000\
600000>00\0MouseEvent.prototype\0@@toStringTag \000\
500000?00^\0MouseEvent.prototype\0Event.prototype\000\
040000?00@@toStringTag\0KeyboardEvent.prototype\0'KeyboardEvent'\000\
600000>00\0KeyboardEvent.prototype\0@@toStringTag \000\
500000?00^\0KeyboardEvent.prototype\0Event.prototype\000\
040000>00@@toStringTag\0PointerEvent.prototype\0'PointerEvent'\000\
240000g00constructor\0PointerEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0PointerEvent.prototype\0@@toStringTag constructor \000\
500000D00^\0PointerEvent.prototype\0MouseEvent.prototype\000\
040000<00@@toStringTag\0InputEvent.prototype\0'InputEvent'\000\
240000g00constructor\0InputEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0InputEvent.prototype\0@@toStringTag constructor \000\
500000?00^\0InputEvent.prototype\0Event.prototype\000\
040000<00@@toStringTag\0FocusEvent.prototype\0'FocusEvent'\000\
240000g00constructor\0FocusEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0FocusEvent.prototype\0@@toStringTag constructor \000\
500000?00^\0FocusEvent.prototype\0Event.prototype\000\
040000=00@@toStringTag\0SubmitEvent.prototype\0'SubmitEvent'\000\
240000g00constructor\0SubmitEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0SubmitEvent.prototype\0@@toStringTag constructor \000\
500000?00^\0SubmitEvent.prototype\0Event.prototype\000\
060000n10modifiers\0%\0function(given){return{ctrlKey:!!given?.ctrlKey,shiftKey:!!given?.shiftKey,altKey:!!given?.altKey,metaKey:!!given?.metaKey,};}\000\
060000Y20is_heard\0%\0function(target,types){for(let at=target;at;at=at.%parent?\?at.%view)if(at.%handlers&&types.split(' ').some((type)=>%entries(at,type).length>0))return true;return false;}\000\
060000c20fire\0%\0function(target,kind,type,isTask,fields){if(!%is_heard(target,type))return true;const event=%host_event(kind,type,{bubbles:true,...fields});return %dispatch(target,event,isTask);}\000\
"};
}
