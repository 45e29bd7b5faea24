#pragma once

// Written by tools/embed/run from js/library/browser/window.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* browser_window_rules[] = {&rules::in_browser};
inline constexpr library_file browser_window{10619484, 69, true, nullptr, browser_window_rules,
"000000000RA0000000000000000000000000@@0000850FL04W0==02K0000000000fR0i;0000000000000e30jO0I40121000000WI0`B0WF0QH09Q0kS0000000WK0000000000000L>0000RN0H?09G0?30HV05f0=Z00000000003I0000000:O0J^0000fT0`D04k0000\
5D0000:00window\0globalThis\0globalThis\000\
540000:00self\0globalThis\0globalThis\000\
0D0000A00document\0globalThis\0%start_document()\000\
040000@60postMessage\0globalThis\0function(message,origin='/',transfer){%check_receiver(this,%window);if(arguments.length===0)throw new TypeError(%unknown_text());if(origin!=='*'&&origin!=='/')%refuse('a postMessage to a named origin, or with options');const fields={data:%copy_message(message,transfer),source:%window,origin:%unknown_text()};%post('message',()=>%dispatch(%window,%host_event('MessageEvent','message',fields),true));}\000\
040000h00prompt\0globalThis\0function(text){return %show_dialog(%unknown_data,text);}\000\
040000b00confirm\0globalThis\0function(text){return %show_dialog(%either,text);}\000\
340000M00onmessage\0globalThis\0%handler_attribute('message')\000\
340000K00onerror\0globalThis\0%handler_attribute('error')\000\
340000X00onunhandledrejection\0globalThis\0%handler_attribute('unhandledrejection')\000\
340000V00onrejectionhandled\0globalThis\0%handler_attribute('rejectionhandled')\000\
600000Z10\0globalThis\0window self document postMessage prompt confirm onmessage onerror onunhandledrejection onrejectionhandled \000\
040100F10reportError\0globalThis\0function(error){%needs_arguments(arguments,1);try{throw error;}catch{%report(error);}}\000\
600100<00\0globalThis\0reportError \000\
260100g00constructor\0globalThis\0function(){%refuse(\"the class of this host's object\");}\000\
600100<00\0globalThis\0constructor \000\
500100=00^\0globalThis\0%window_names\000\
260100g00constructor\0%window_names\0function(){%refuse(\"the class of this host's object\");}\000\
660100<00\0%window_names\0constructor \000\
560100E00^\0%window_names\0EventTarget.prototype\000\
2D0000U10message\0ErrorEvent.prototype\0function(){return(%v8?'Uncaught ':this.error instanceof Error?'':'uncaught exception: ')+this.%text;}\000\
600000800\0ErrorEvent.prototype\0message \000\
500000?00^\0ErrorEvent.prototype\0Event.prototype\000\
040000G00@@toStringTag\0PromiseRejectionEvent.prototype\0'PromiseRejectionEvent'\000\
240000g00constructor\0PromiseRejectionEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0PromiseRejectionEvent.prototype\0@@toStringTag constructor \000\
500000?00^\0PromiseRejectionEvent.prototype\0Event.prototype\000\
240000g00constructor\0ErrorEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000<00\0ErrorEvent.prototype\0constructor \000\
060000`20watch_window\0%\0function(type){if(type==='error'||type==='unhandledrejection'||type==='rejectionhandled')%on_host_event(%hear_window);else if(type!=='message')%call(%watch_page,%window,type);}\000\
060000e30hear_window\0%\0function(event,reason,promise){if(event===0)return %hear_error(reason);const type=event===1?'unhandledrejection':'rejectionhandled';return!%dispatch(%window,%host_event('PromiseRejectionEvent',type,{reason,promise,cancelable:event===1}),true,);}\000\
060000D70hear_error\0%\0function(error){if(%window.%is_reporting)return false;const event=%host_event('ErrorEvent','error',{error,cancelable:true,filename:%unknown_text(),lineno:%unknown_number(),colno:%unknown_number(),});const isPlain=typeof error==='string'||(error instanceof Error&&error.constructor.name===error.name);event.%text=isPlain?`${error}`:%unknown_text();%window.%is_reporting=true;const isHandled=!%dispatch(%window,event,false);%window.%is_reporting=false;return isHandled;}\000\
060000X40reserve_id\0%\0function(id){const find=function(){return %named_element(this,id);};const shadow=function(value){if(this.%length!==undefined)%refuse('assigning to a name in a collection');%define(this,id,value);};for(const owner of['%window_names','%collection_names'])%define(%builtin(owner),id,find,4,shadow);}\000\
060000S60named_element\0%\0function(holder,id){const isCollection=holder.%length!==undefined;const isNamed=({%tag:tag,%attributes:{id:own,name}})=>own===id||(name===id&&(isCollection||tag==='form'||tag==='img'));if(!isCollection)%attributes(%window,id);const found=isCollection?[...holder].filter(isNamed):%find_elements(document,isNamed);return found.length===1?found[0]:%refuse(`the name ${id}, which is now that of no element or of several`);}\000\
060000R10show_dialog\0%\0function(answer,text=''){%assume('each dialog is dismissed at once');alert(text);return answer();}\000\
"};
}
