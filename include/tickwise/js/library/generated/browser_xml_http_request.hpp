#pragma once

// Written by tools/embed/run from js/library/browser/xml_http_request.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_xml_http_request{7958134, 109, true, nullptr, nullptr,
"c>0000000000000000000000Ch0:31JU1]80jj0j01000^:1000000JZ0000000000Q^0000000E@1QM1000000000000XA0I<0000000000i50RL0000000YB0He0000000750do0VB1=D1PF1000o60000N60Ha0`n0000R=0eO0N?0_W0;80Tm0021RV0];1?>12?1PJ1000000o@0Fl0000000000B=10008>0hO1000000d91000iX0000C@0000000000000000D41000000000000000000fT0000000000CI0^R0<90l[0000000P70\
540000>00XMLHttpRequest\0globalThis\0XMLHttpRequest\000\
600000?00\0globalThis\0XMLHttpRequest \000\
0D0000100UNSENT\0XMLHttpRequest\0000\000\
0D0000100OPENED\0XMLHttpRequest\0001\000\
0D0000100HEADERS_RECEIVED\0XMLHttpRequest\0002\000\
0D0000100LOADING\0XMLHttpRequest\0003\000\
0D0000100DONE\0XMLHttpRequest\0004\000\
060000a20()\0XMLHttpRequest\0function(){if(!new.target)%needs_new();%refuse_unless(arguments.length===0,'XMLHttpRequest');this.%state=this.%status=this.%timeout=0;this.%type='';this.%has_credentials=false;}\000\
600000_00\0XMLHttpRequest\0UNSENT OPENED HEADERS_RECEIVED LOADING DONE () \000\
500000;00^\0XMLHttpRequest\0EventTarget\000\
0D0000100UNSENT\0XMLHttpRequest.prototype\0000\000\
0D0000100OPENED\0XMLHttpRequest.prototype\0001\000\
0D0000100HEADERS_RECEIVED\0XMLHttpRequest.prototype\0002\000\
0D0000100LOADING\0XMLHttpRequest.prototype\0003\000\
0D0000100DONE\0XMLHttpRequest.prototype\0004\000\
040000@00@@toStringTag\0XMLHttpRequest.prototype\0'XMLHttpRequest'\000\
040000260open\0XMLHttpRequest.prototype\0function(method,url,isAsync){%needs_arguments(arguments,2);if(arguments.length>2&&!isAsync)%refuse('a synchronous XMLHttpRequest');this.%method=`${method}`.toUpperCase();if(!%is_among(this.%method,'GET HEAD POST PUT PATCH DELETE OPTIONS'))%refuse(`the method ${method}`);this.%url=%to_text(url);%end_transfer(this);%forget_response(this);if(this.%state!==1)%change_state(this,1,false);}\000\
040000K20setRequestHeader\0XMLHttpRequest.prototype\0function(name,value){%needs_arguments(arguments,2);%refuse_unless(typeof name==='string'&&typeof value!=='symbol','setRequestHeader');%check_unsent(this);}\000\
040000[20send\0XMLHttpRequest.prototype\0function(body=undefined){%check_unsent(this);const transfer=(this.%transfer={});%tell(this,'loadstart',false);if(this.%transfer===transfer)%start_transfer(this,transfer);}\000\
040000@20abort\0XMLHttpRequest.prototype\0function(){if(this.%transfer)%fail$browser_xml_http_request(this,'abort',false);if(this.%state!==4)return;this.%state=0;%forget_response(this);}\000\
040000C10getResponseHeader\0XMLHttpRequest.prototype\0function(name){%text_argument(arguments);return this.%status?%unknown_data():null;}\000\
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
