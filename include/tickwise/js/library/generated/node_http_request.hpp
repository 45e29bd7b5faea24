#pragma once

// Written by tools/embed/run from js/library/node/http/request.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_http_request_rules[] = {&rules::exact_streams};
inline constexpr library_file node_http_request{13101082, 35, true, nullptr, node_http_request_rules,
"JJ03V0000000BF0UM0000000o20Y10II0000000000000000000WE0000000000NN0dD0=20PP0lH03Q0ND0000000\\30`S0000000000\
540100700Request\0globalThis\0Request\000\
540100>00ReadableStream\0globalThis\0ReadableStream\000\
600100G00\0globalThis\0Request ReadableStream \000\
060000M@0()\0Request\0function(resource,given=undefined){if(!new.target)%needs_new();const options={...resource?.%options,...%options(given,'Request',...%request_options$node_http_request.split(' '))};const{method='GET',body=null,duplex,signal}=options,verb=method==='patch'?method:method.toUpperCase(),isStream=body instanceof %builtin('ReadableStream'),headers=new(%builtin('Headers'))(options.headers);if(!%is_among(verb,'GET HEAD POST PUT PATCH DELETE OPTIONS'))%refuse(`the method ${method} of a Request`);if(resource?.%options?.body)%refuse('a Request from one that has a body');if(!URL.canParse(resource?.%url?\?resource)||(body!==null&&%is_among(verb,'GET HEAD'))||(isStream&&duplex!=='half'))throw new TypeError(%unknown_text());const type=!isStream&&%body_of(body)?.type;if(type&&!headers.has('content-type'))headers.set('content-type',type);this.%url=new URL(resource.%url?\?resource);this.%options={...options,headers,signal:%signal_option(signal?\?undefined)};%expose(this,{url:this.%url.href,method:verb,headers,body:isStream?body:body===null?null:%new_body(),});}\000\
600000300\0Request\0() \000\
040000900@@toStringTag\0Request.prototype\0'Request'\000\
600000>00\0Request.prototype\0@@toStringTag \000\
060000>20()\0ReadableStream\0function(source=undefined){if(!new.target)%needs_new();if(source!==undefined)%refuse('a ReadableStream with a source');this.%can_cancel=true;}\000\
600000300\0ReadableStream\0() \000\
040000@00@@toStringTag\0ReadableStream.prototype\0'ReadableStream'\000\
040000Q20cancel\0ReadableStream.prototype\0function(){if(!this.%can_cancel)%refuse('cancelling this body');if(this.%response)%expose(this.%response,{bodyUsed:true});return Promise.resolve().then(()=>{});}\000\
600000E00\0ReadableStream.prototype\0@@toStringTag cancel \000\
2D0100P10body\0Response.prototype\0function(){if(this.%has_no_body)return null;return(this.%body?\?=%new_body(this,this.%is_made));}\000\
600100500\0Response.prototype\0body \000\
060000o10request_options$node_http_request\0%\0'method headers body signal duplex cache credentials redirect mode referrer referrerPolicy integrity keepalive priority window'\000\
060000n10new_body\0%\0function(response,canCancel){return{__proto__:%builtin('ReadableStream.prototype'),%response:response,%can_cancel:canCancel};}\000\
060000i20sending\0%\0function(request,given){if(request.%is_sent)%refuse('fetching a Request whose body is used');request.%is_sent=request.body!==null;return{...request.%options,duplex:undefined,...given};}\000\
"};
}
