#pragma once

// Written by tools/embed/run from js/library/browser/xml_http_request.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_xml_http_request{7958134, 109, true, nullptr, nullptr,
"m=0000000000000000000000_e0V01fR1]80Fh0Fn0000:81000000fW0000000000m[0000000a=1mJ1000000000000b@0S;0000000000i50HJ0000000cA0db0000000750@m02@1YA1lC1000o60000N60d^0<l0000\\<0[M0X>0;U0;800k0Lo0nS0991[;1N<1lG10000009@0bi0000000000^:1000B=0DM1000000@71000EV0000M?0000000000000000`11000000000000000000BR0000000000jH0TP0<90HY0000000P70\
540000>00XMLHttpRequest\0globalThis\0XMLHttpRequest\000\
600000?00\0globalThis\0XMLHttpRequest \000\
0D0000100UNSENT\0XMLHttpRequest\0000\000\
0D0000100OPENED\0XMLHttpRequest\0001\000\
0D0000100HEADERS_RECEIVED\0XMLHttpRequest\0002\000\
0D0000100LOADING\0XMLHttpRequest\0003\000\
0D0000100DONE\0XMLHttpRequest\0004\000\
060000k10()\0XMLHttpRequest\0function(){if(!new.target)%needs_new();this.%state=this.%status=this.%timeout=0;this.%type='';this.%has_credentials=false;}\000\
600000_00\0XMLHttpRequest\0UNSENT OPENED HEADERS_RECEIVED LOADING DONE () \000\
500000;00^\0XMLHttpRequest\0EventTarget\000\
0D0000100UNSENT\0XMLHttpRequest.prototype\0000\000\
0D0000100OPENED\0XMLHttpRequest.prototype\0001\000\
0D0000100HEADERS_RECEIVED\0XMLHttpRequest.prototype\0002\000\
0D0000100LOADING\0XMLHttpRequest.prototype\0003\000\
0D0000100DONE\0XMLHttpRequest.prototype\0004\000\
040000@00@@toStringTag\0XMLHttpRequest.prototype\0'XMLHttpRequest'\000\
040000O60open\0XMLHttpRequest.prototype\0function(method,url,isAsync){if(arguments.length<2)throw new TypeError(%unknown_text());if(arguments.length>2&&!isAsync)%refuse('a synchronous XMLHttpRequest');this.%method=`${method}`.toUpperCase();if(!%is_among(this.%method,'GET HEAD POST PUT PATCH DELETE OPTIONS'))%refuse(`the method ${method}`);this.%url=%to_text(url);%end_transfer(this);%forget_response(this);if(this.%state!==1)%change_state(this,1,false);}\000\
040000Z00setRequestHeader\0XMLHttpRequest.prototype\0function(name,value){%check_unsent(this);}\000\
040000[20send\0XMLHttpRequest.prototype\0function(body=undefined){%check_unsent(this);const transfer=(this.%transfer={});%tell(this,'loadstart',false);if(this.%transfer===transfer)%start_transfer(this,transfer);}\000\
040000@20abort\0XMLHttpRequest.prototype\0function(){if(this.%transfer)%fail$browser_xml_http_request(this,'abort',false);if(this.%state!==4)return;this.%state=0;%forget_response(this);}\000\
040000i00getResponseHeader\0XMLHttpRequest.prototype\0function(name){return this.%status?%unknown_data():null;}\000\
040000c00getAllResponseHeaders\0XMLHttpRequest.prototype\0function(){return this.%status?%unknown_text():'';}\000\
2D0000O00readyState\0XMLHttpRequest.prototype\0function(){return this.%state;}\000\
2D0000P00status\0XMLHttpRequest.prototype\0function(){return this.%status;}\000\
2D0000c00statusText\0XMLHttpRequest.prototype\0function(){return this.%status?%unknown_text():'';}\000\
2D0000c00responseURL\0XMLHttpRequest.prototype\0function(){return this.%status?%unknown_text():'';}\000\
2D0000e10responseText\0XMLHttpRequest.prototype\0function(){if(this.%type==='json')throw new DOMException(%unknown_text(),'InvalidStateError');return this.%text?\?'';}\000\
2D0000;20response\0XMLHttpRequest.prototype\0function(){if(this.%type!=='json')return this.%text?\?'';return this.%state===4&&this.%status?(this.%json?\?=[%parsed(this.%text)])[0]:null;}\000\
340000@30responseType\0XMLHttpRequest.prototype\0{get(){return this.%type;},set(type){if(this.%state>=3)throw new DOMException(%unknown_text(),'InvalidStateError');this.%type=type===''||%is_among(type,'text json')?type:%refuse(`the responseType ${type}`);}}\000\
340000@20timeout\0XMLHttpRequest.prototype\0{get(){return this.%timeout;},set(delay){if(this.%transfer)%refuse('changing the timeout of a request that was sent');this.%timeout=delay>>>0;}}\000\
340000d10withCredentials\0XMLHttpRequest.prototype\0{get(){return this.%has_credentials;},set(has){if(this.%state!==0)%check_unsent(this);this.%has_credentials=!!has;}}\000\
340000V00onreadystatechange\0XMLHttpRequest.prototype\0%handler_attribute('readystatechange')\000\
340000O00onloadstart\0XMLHttpRequest.prototype\0%handler_attribute('loadstart')\000\
340000N00onprogress\0XMLHttpRequest.prototype\0%handler_attribute('progress')\000\
340000J00onload\0XMLHttpRequest.prototype\0%handler_attribute('load')\000\
340000K00onerror\0XMLHttpRequest.prototype\0%handler_attribute('error')\000\
340000K00onabort\0XMLHttpRequest.prototype\0%handler_attribute('abort')\000\
340000M00ontimeout\0XMLHttpRequest.prototype\0%handler_attribute('timeout')\000\
340000M00onloadend\0XMLHttpRequest.prototype\0%handler_attribute('loadend')\000\
600000l40\0XMLHttpRequest.prototype\0UNSENT OPENED HEADERS_RECEIVED LOADING DONE @@toStringTag open setRequestHeader send abort getResponseHeader getAllResponseHeaders readyState status statusText responseURL responseText response responseType timeout withCredentials onreadystatechange onloadstart onprogress onload onerror onabort ontimeout onloadend \000\
500000E00^\0XMLHttpRequest.prototype\0EventTarget.prototype\000\
040000?00@@toStringTag\0ProgressEvent.prototype\0'ProgressEvent'\000\
240000g00constructor\0ProgressEvent.prototype\0function(){%refuse(\"the class of this host's object\");}\000\
600000J00\0ProgressEvent.prototype\0@@toStringTag constructor \000\
500000?00^\0ProgressEvent.prototype\0Event.prototype\000\
060000010parsed\0%\0function(text){try{return JSON.parse(text);}catch{return null;}}\000\
060000h10check_unsent\0%\0function(request){if(request.%state!==1||request.%transfer)throw new DOMException(%unknown_text(),'InvalidStateError');}\000\
060000;10forget_response\0%\0function(request){request.%status=0;request.%text=request.%json=undefined;}\000\
060000j10change_state\0%\0function(request,state,isTask){request.%state=state;%dispatch(request,%host_event('Event','readystatechange',{}),isTask);}\000\
060000_30tell\0%\0function(request,type,isTask){if(%entries(request,type).length===0)return;const fields={loaded:%unknown_number(),total:%unknown_number(),lengthComputable:%unknown_data()};%dispatch(request,%host_event('ProgressEvent',type,fields),isTask);}\000\
060000X20end_transfer\0%\0function(request){const{arrival,timer}=request.%transfer?\?{};if(arrival!==undefined)%cancel_request(arrival);if(timer)%cancel_later(timer);request.%transfer=undefined;}\000\
060000]10fail$browser_xml_http_request\0%\0function(request,type,isTask){%end_transfer(request);%forget_response(request);%finish(request,type,isTask);}\000\
060000?50finish\0%\0function(request,type,isTask){%change_state(request,4,isTask);if(type==='load'&&request.%state!==4&&%entries(request,'load').length+%entries(request,'loadend').length>0)%refuse(\"reusing a request between its last 'readystatechange' and its 'load', on which browsers differ\");%tell(request,type,isTask);%tell(request,'loadend',isTask);}\000\
060000OD0start_transfer\0%\0function(request,transfer){const address=%shown(request.%url),isData=address.startsWith('data:');if(!isData)%check_scheme(address);if(!isData)%assume_answer(address,', with unknown contents');const text=request.%method==='HEAD'?'':isData?%text_of_data(%to_string(request.%url)):%unknown_text(),fault=isData?undefined:%next_fault();const expect=(step)=>{if(request.%transfer===transfer)transfer.arrival=%await_request(isData?'local':'network',step);};const end=()=>{if(!%v8&&request.%state===3&&%entries(request,'progress').length>0&&%either())%tell(request,'progress',true);if(request.%transfer!==transfer)return;%end_transfer(request);%finish(request,'load',true);};const body=()=>{if(!isData&&%entries(request,'readystatechange').length+%entries(request,'progress').length>0)%assume('the body of each XMLHttpRequest comes in one piece');request.%text=text;%change_state(request,3,true);if(request.%transfer===transfer)%tell(request,'progress',true);expect(end);};expect(()=>{if(fault==='error')return %fail$browser_xml_http_request(request,'error',true);request.%status=fault?\?200;%change_state(request,2,true);expect(request.%method==='HEAD'||(isData&&!text)?end:body);});if(request.%timeout>0)transfer.timer=%post_later('signal',()=>%fail$browser_xml_http_request(request,'timeout',true),request.%timeout);}\000\
"};
}
