#pragma once

// Written by tools/embed/run from js/library/common/encodings.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file common_encodings{16125394, 21, true, nullptr, nullptr,
"`90000000CW00009M07\\0[?0000000000000o00C40b70_F0000000000000i20\
060000V10aliases\0%\0{__proto__:null,'utf-8':'utf8',binary:'latin1','utf-16le':'utf16le',ucs2:'utf16le','ucs-2':'utf16le',}\000\
060000010base64_digits\0%\0'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'\000\
060000530encoding_name\0%\0function(given){if(given==='utf8')return given;const name=`${given}`.toLowerCase();return(%aliases[name]?\?['utf8','hex','base64','base64url','latin1','ascii','utf16le'].find((each)=>each===name));}\000\
060000Y10units_of\0%\0function(text){const units=[];for(let i=0;i<text.length;++i)units.push(text.charCodeAt(i));return units;}\000\
060000T50utf8_bytes\0%\0function(text){if(%is_ascii(text))return %units_of(text);const bytes=[];for(const each of text){const given=each.codePointAt(0),code=given>=0xd800&&given<=0xdfff?0xfffd:given;let more=code<0x80?0:code<0x800?1:code<0x10000?2:3;bytes.push(more?((0xff80>>more)|(code>>(6*more)))&255:code);while(more-- >0)bytes.push(0x80|((code>>(6*more))&63));}return bytes;}\000\
060000[60base64_bytes\0%\0function(text){const bytes=[],body=text.split('=')[0];if(/[^=\\s]/.test(text.slice(body.length))||!%is_ascii(text))%refuse('base64 that goes on after its padding, or is not ASCII');let bits=0,count=0;for(const each of body){const digit='+-'.includes(each)?62:'/_'.includes(each)?63:%base64_digits.indexOf(each);if(digit<0)continue;bits=((bits<<6)|digit)&0xffff;if((count+=6)>=8)bytes.push((bits>>(count-=8))&255);}return bytes;}\000\
060000760encode\0%\0function(text,encoding){if(encoding==='utf8')return %utf8_bytes(text);if(encoding==='hex')return(/^(?:[\\da-f]{2})*/i.exec(text)[0].match(/../g)?\?[]).map((pair)=>parseInt(pair,16));if(encoding==='base64'||encoding==='base64url')return %base64_bytes(text);const units=%units_of(text);return encoding==='utf16le'?[].concat(...units.map((unit)=>[unit&255,unit>>8])):units.map((unit)=>unit&255);}\000\
060000b90decode_utf8\0%\0function(bytes){let text='',isFaulty=false;for(let at=0;at<bytes.length;){const start=at,lead=bytes[at++];let more=lead>=0xf0?3:lead>=0xe0?2:lead>=0x80?1:0;let code=more?lead&(0x3f>>more):lead;let least=lead===0xe0?0xa0:lead===0xf0?0x90:0x80,most=lead===0xed?0x9f:lead===0xf4?0x8f:0xbf;const canLead=lead<0x80||(lead>=0xc2&&lead<=0xf4);for(;canLead&&more>0&&bytes[at]>=least&&bytes[at]<=most;--more){code=(code<<6)|(bytes[at++]&63);least=0x80;most=0xbf;}if(canLead&&more>0&&at===bytes.length)return{text,open:at-start,isFaulty};isFaulty||=more>0;text+=more>0?'\\ufffd':String.fromCodePoint(code);}return{text,open:0,isFaulty};}\000\
060000L40base64_text\0%\0function(bytes,isForUrls){const digits=%base64_digits+(isForUrls?'-_':'+/');let text='';for(let at=0;at<bytes.length;at+=3){const bits=(bytes[at]<<16)|(bytes[at+1]<<8)|bytes[at+2];for(let i=0;i<4;++i)text+=i<=bytes.length-at?digits[(bits>>(18-6*i))&63]:isForUrls?'':'=';}return text;}\000\
060000[70decode\0%\0function(bytes,encoding){if(encoding==='base64'||encoding==='base64url')return %base64_text(bytes,encoding==='base64url');if(encoding==='utf8'){const{text,open}=%decode_utf8(bytes);return open>0?`${text}\\ufffd`:text;}const step=encoding==='utf16le'?2:1;let text='';for(let at=0;at+step<=bytes.length;at+=step){const unit=step===2?bytes[at]|(bytes[at+1]<<8):bytes[at];text+=encoding==='hex'?(unit+256).toString(16).slice(1):String.fromCharCode(encoding==='ascii'?unit&127:unit);}return text;}\000\
"};
}
