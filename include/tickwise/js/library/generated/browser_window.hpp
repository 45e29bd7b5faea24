#pragma once

// Written by tools/embed/run from js/library/browser/window.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* browser_window_rules[] = {&rules::in_browser};
inline constexpr library_file browser_window{10619484, 67, true, nullptr, browser_window_rules,
R"js(000000BR0000UF0000000000OH0250_30nM0dU0X]0ZD0NJ0000930bK0000FO0000000000000000KY0000000ZB0:@03F0mG0PV0000000000000000000C40000000000UP0000000000GS0000000BT0Ei0000F>0c;0LA03I0VN00003K0Ce07=0000B?0000000)js"
R"js(540000:00window)js" "\0" "globalThis\0" R"js(globalThis)js" "\0"
R"js(540000:00self)js" "\0" "globalThis\0" R"js(globalThis)js" "\0"
R"js(040000A00document)js" "\0" "globalThis\0" R"js(%start_document())js" "\0"
R"js(040000@60postMessage)js" "\0" "globalThis\0" R"js(function(message,origin='/',transfer){%check_receiver(this,%window);if(arguments.length===0)throw new TypeError(%unknown_text());if(origin!=='*'&&origin!=='/')%refuse('a postMessage to a named origin, or with options');const fields={data:%copy_message(message,transfer),source:%window,origin:%unknown_text()};%post('message',()=>%dispatch(%window,%host_event('MessageEvent','message',fields),true));})js" "\0"
R"js(040000h00prompt)js" "\0" "globalThis\0" R"js(function(text){return %show_dialog(%unknown_data,text);})js" "\0"
R"js(040000b00confirm)js" "\0" "globalThis\0" R"js(function(text){return %show_dialog(%either,text);})js" "\0"
R"js(340000M00onmessage)js" "\0" "globalThis\0" R"js(%handler_attribute('message'))js" "\0"
R"js(340000K00onerror)js" "\0" "globalThis\0" R"js(%handler_attribute('error'))js" "\0"
R"js(340000X00onunhandledrejection)js" "\0" "globalThis\0" R"js(%handler_attribute('unhandledrejection'))js" "\0"
R"js(340000V00onrejectionhandled)js" "\0" "globalThis\0" R"js(%handler_attribute('rejectionhandled'))js" "\0"
R"js(600000Z10)js" "\0" "globalThis\0" R"js(window self document postMessage prompt confirm onmessage onerror onunhandledrejection onrejectionhandled )js" "\0"
R"js(040100h00reportError)js" "\0" "globalThis\0" R"js(function(error){try{throw error;}catch{%report(error);}})js" "\0"
R"js(600100<00)js" "\0" "globalThis\0" R"js(reportError )js" "\0"
R"js(260100g00constructor)js" "\0" "globalThis\0" R"js(function(){%refuse("the class of this host's object");})js" "\0"
R"js(600100<00)js" "\0" "globalThis\0" R"js(constructor )js" "\0"
R"js(500100=00^)js" "\0" "globalThis\0" R"js(%window_names)js" "\0"
R"js(260100g00constructor)js" "\0" "%window_names\0" R"js(function(){%refuse("the class of this host's object");})js" "\0"
R"js(660100<00)js" "\0" "%window_names\0" R"js(constructor )js" "\0"
R"js(560100E00^)js" "\0" "%window_names\0" R"js(EventTarget.prototype)js" "\0"
R"js(240000U10message)js" "\0" "ErrorEvent.prototype\0" R"js(function(){return(%v8?'Uncaught ':this.error instanceof Error?'':'uncaught exception: ')+this.%text;})js" "\0"
R"js(600000800)js" "\0" "ErrorEvent.prototype\0" R"js(message )js" "\0"
R"js(500000?00^)js" "\0" "ErrorEvent.prototype\0" R"js(Event.prototype)js" "\0"
R"js(040000G00@@toStringTag)js" "\0" "PromiseRejectionEvent.prototype\0" R"js('PromiseRejectionEvent')js" "\0"
R"js(240000g00constructor)js" "\0" "PromiseRejectionEvent.prototype\0" R"js(function(){%refuse("the class of this host's object");})js" "\0"
R"js(600000J00)js" "\0" "PromiseRejectionEvent.prototype\0" R"js(@@toStringTag constructor )js" "\0"
R"js(500000?00^)js" "\0" "PromiseRejectionEvent.prototype\0" R"js(Event.prototype)js" "\0"
R"js(240000g00constructor)js" "\0" "ErrorEvent.prototype\0" R"js(function(){%refuse("the class of this host's object");})js" "\0"
R"js(600000<00)js" "\0" "ErrorEvent.prototype\0" R"js(constructor )js" "\0"
R"js(060000R20watch_window)js" "\0" "%\0" R"js(function(type){if(type==='error'||type==='unhandledrejection'||type==='rejectionhandled')%on_host_event(%hear_window);else if(type!=='message')%watch_page(type);})js" "\0"
R"js(060000e30hear_window)js" "\0" "%\0" R"js(function(event,reason,promise){if(event===0)return %hear_error(reason);const type=event===1?'unhandledrejection':'rejectionhandled';return!%dispatch(%window,%host_event('PromiseRejectionEvent',type,{reason,promise,cancelable:event===1}),true,);})js" "\0"
R"js(060000D70hear_error)js" "\0" "%\0" R"js(function(error){if(%window.%is_reporting)return false;const event=%host_event('ErrorEvent','error',{error,cancelable:true,filename:%unknown_text(),lineno:%unknown_number(),colno:%unknown_number(),});const isPlain=typeof error==='string'||(error instanceof Error&&error.constructor.name===error.name);event.%text=isPlain?`${error}`:%unknown_text();%window.%is_reporting=true;const isHandled=!%dispatch(%window,event,false);%window.%is_reporting=false;return isHandled;})js" "\0"
R"js(060000[30reserve_id)js" "\0" "%\0" R"js(function(id){const refuse=()=>%refuse(`the id of an element as the name ${id}`);const shadow=function(value){%define(this,id,value);};for(const owner of['%window_names','%collection_names'])%define(%builtin(owner),id,refuse,4,shadow);})js" "\0"
R"js(060000R10show_dialog)js" "\0" "%\0" R"js(function(answer,text=''){%assume('each dialog is dismissed at once');alert(text);return answer();})js" "\0"};
}
