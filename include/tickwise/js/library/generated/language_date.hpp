#pragma once

// Written by tools/embed/run from js/library/language/date.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_date_natives[] = {date_now};
inline constexpr library_file language_date{14935561, 141, false, language_date_natives, nullptr,
"000]F1[<0U11Q91FP1Gh1KB0000000VY1000Ia0000000000000000M51KC0g12\\L2E92000000RE1YU0000kb0Qh0M>1f?1:B1G;2@;0570cZ19N20001A1000Ke0000000000000000000EL0000KD0Y\\0e_0AJ1LK1WL1dM1Df1000b:1:I1000LW0aR00000000000000000000001N0000:41000E=1000000000000000000h\\1W@2000000000000000000000000000000000@^0^J0[O0?01b61781BC19e1000P70C72000000000ID1W60h21=Y05O1=n1000000S;09<1lZ0000000>T0Fk1000jA0000000000000000000000?Q0000000000000000hG1000\
560000400Date\0globalThis\0Date\000\
600000500\0globalThis\0Date \000\
060000N30()\0Date\0function(year,month,day,hours,minutes,seconds,ms){if(!new.target)return %unknown_text();const given=arguments;const time=given.length===0?%date_now():given.length>1?%local_time(given):%time_of(given[0]);this.%date={time};}\000\
060010000now\0Date\0\000\
060000c00parse\0Date\0function(text){return %parse_date(%to_text(text));}\000\
060000l40UTC\0Date\0function(year,month,day,hours,minutes,seconds,ms){const parts=[NaN,0,1,0,0,0,0];for(let i=0;i<arguments.length&&i<7;i++)parts[i]=Math.trunc(arguments[i]);[year,month,day,hours,minutes,seconds,ms]=parts;const days=%days_to(year>=0&&year<100?year+1900:year,month,day);return %make_time(days,hours,minutes,seconds,ms);}\000\
600000A00\0Date\0() now parse UTC \000\
060000O00getTime\0Date.prototype\0function(){return %time(this);}\000\
060000O00valueOf\0Date.prototype\0function(){return %time(this);}\000\
060000\\50@@toPrimitive\0Date.prototype\0function(hint){if(hint!=='number'&&hint!=='string'&&hint!=='default')%misuse('Invalid hint');for(let i=0;i<2;i++){const method=%reflected(this)[(hint==='number')===(i===0)?'valueOf':'toString'],value=typeof method==='function'?%call(method,this):this;if(!%is_object(value))return value;}throw %engine_error('TypeError','Cannot convert object to primitive value');}\000\
060000610setTime\0Date.prototype\0function(time){%time(this);return(this.%date.time=%clip_time(+time));}\000\
060000410setUTCFullYear\0Date.prototype\0function(year,month,day){return %set_fields(this,0,arguments,true);}\000\
060000510setFullYear\0Date.prototype\0function(year,month,day){return %set_fields(this,0,arguments,false);}\000\
060000o00setUTCMonth\0Date.prototype\0function(month,day){return %set_fields(this,1,arguments,true);}\000\
060000010setMonth\0Date.prototype\0function(month,day){return %set_fields(this,1,arguments,false);}\000\
060000i00setUTCDate\0Date.prototype\0function(day){return %set_fields(this,2,arguments,true);}\000\
060000j00setDate\0Date.prototype\0function(day){return %set_fields(this,2,arguments,false);}\000\
060000>10setUTCHours\0Date.prototype\0function(hours,minutes,seconds,ms){return %set_fields(this,3,arguments,true);}\000\
060000?10setHours\0Date.prototype\0function(hours,minutes,seconds,ms){return %set_fields(this,3,arguments,false);}\000\
060000810setUTCMinutes\0Date.prototype\0function(minutes,seconds,ms){return %set_fields(this,4,arguments,true);}\000\
060000910setMinutes\0Date.prototype\0function(minutes,seconds,ms){return %set_fields(this,4,arguments,false);}\000\
060000010setUTCSeconds\0Date.prototype\0function(seconds,ms){return %set_fields(this,5,arguments,true);}\000\
060000110setSeconds\0Date.prototype\0function(seconds,ms){return %set_fields(this,5,arguments,false);}\000\
060000h00setUTCMilliseconds\0Date.prototype\0function(ms){return %set_fields(this,6,arguments,true);}\000\
060000i00setMilliseconds\0Date.prototype\0function(ms){return %set_fields(this,6,arguments,false);}\000\
060000k10toISOString\0Date.prototype\0function(){if(%is_valid(%time(this)))return %iso_date(%time(this));throw %engine_error('RangeError','Invalid time value');}\000\
060000V20toJSON\0Date.prototype\0function(key){const date=%to_object(this),time=%to_primitive(date,'number');return %is_unknown(time)||typeof time!=='number'||isFinite(time)?date.toISOString():null;}\000\
060000970toUTCString\0Date.prototype\0function(){const time=%time(this);if(%is_unknown(time)||time!==time)return %local_text(this);const fields=%date_fields(time),[year,month,day]=fields,name=(names,index)=>%slice(names,3*index,3*index+3),date=`${`${day}`.padStart(2,'0')} ${name('JanFebMarAprMayJunJulAugSepOctNovDec',month)}`,years=(year<0?'-':'')+`${Math.abs(year)}`.padStart(4,'0');return`${name('SunMonTueWedThuFriSat',fields[7])}, ${date} ${years} ${%iso_text(fields).slice(-13,-5)} GMT`;}\000\
060000^00getUTCFullYear\0Date.prototype\0function(){return %date_field(%time(this),0);}\000\
060000^00getUTCMonth\0Date.prototype\0function(){return %date_field(%time(this),1);}\000\
060000^00getUTCDate\0Date.prototype\0function(){return %date_field(%time(this),2);}\000\
060000^00getUTCHours\0Date.prototype\0function(){return %date_field(%time(this),3);}\000\
060000^00getUTCMinutes\0Date.prototype\0function(){return %date_field(%time(this),4);}\000\
060000^00getUTCSeconds\0Date.prototype\0function(){return %date_field(%time(this),5);}\000\
060000^00getUTCMilliseconds\0Date.prototype\0function(){return %date_field(%time(this),6);}\000\
060000^00getUTCDay\0Date.prototype\0function(){return %date_field(%time(this),7);}\000\
060000^00getMilliseconds\0Date.prototype\0function(){return %date_field(%time(this),6);}\000\
060000W00getFullYear\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getYear\0Date.prototype\0function(){return %local_number(this);}\000\
060000h00setYear\0Date.prototype\0function(year){return %set_fields(this,0,[year],false);}\000\
060000V00toGMTString\0Date.prototype\0%builtin('Date.prototype').toUTCString\000\
060000W00getMonth\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getDate\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getDay\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getHours\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getMinutes\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getSeconds\0Date.prototype\0function(){return %local_number(this);}\000\
060000W00getTimezoneOffset\0Date.prototype\0function(){return %local_number(this);}\000\
060000U00toString\0Date.prototype\0function(){return %local_text(this);}\000\
060000U00toDateString\0Date.prototype\0function(){return %local_text(this);}\000\
060000U00toTimeString\0Date.prototype\0function(){return %local_text(this);}\000\
060000U00toLocaleString\0Date.prototype\0function(){return %local_text(this);}\000\
060000U00toLocaleDateString\0Date.prototype\0function(){return %local_text(this);}\000\
060000U00toLocaleTimeString\0Date.prototype\0function(){return %local_text(this);}\000\
600000f80\0Date.prototype\0getTime valueOf @@toPrimitive setTime setUTCFullYear setFullYear setUTCMonth setMonth setUTCDate setDate setUTCHours setHours setUTCMinutes setMinutes setUTCSeconds setSeconds setUTCMilliseconds setMilliseconds toISOString toJSON toUTCString getUTCFullYear getUTCMonth getUTCDate getUTCHours getUTCMinutes getUTCSeconds getUTCMilliseconds getUTCDay getMilliseconds getFullYear getYear setYear toGMTString getMonth getDate getDay getHours getMinutes getSeconds getTimezoneOffset toString toDateString toTimeString toLocaleString toLocaleDateString toLocaleTimeString \000\
060000l00time\0%\0function(date){return(date?.%date?\?%wrong_receiver()).time;}\000\
060000_10make_time\0%\0function(days,hours,minutes,seconds,ms){return %clip_time(days*864e5+(hours*36e5+minutes*6e4+seconds*1e3+ms));}\000\
060000j70set_fields\0%\0function(date,first,given,isUniversal){const time=%time(date),parts=[];for(let i=0;i===0||(i<given.length&&first+i<(first<3?3:7));i++)%push(parts,Math.trunc(given[i]));if(!%is_valid(time)&&first>0)return NaN;if(%is_unknown(time)||(!isUniversal&&first<6))return(date.%date.time=%local_time(parts));const fields=%date_fields(time||0);for(let i=0;i<parts.length;i++)fields[first+i]=parts[i];return(date.%date.time=%make_time(%days_to(fields[0],fields[1],fields[2]),fields[3],fields[4],fields[5],fields[6],));}\000\
060000f00is_valid\0%\0function(time){return %is_unknown(time)||time===time;}\000\
060000]10clip_time\0%\0function(time){return %is_unknown(time)?Math.trunc(time):time>=-864e13&&time<=864e13?Math.trunc(time)+0:NaN;}\000\
060000X20local_time\0%\0function(parts){let isValid=true;for(let i=0;i<parts.length&&i<7;i++)isValid=(%is_unknown(parts[i])||isFinite(parts[i]))&&isValid;return isValid?%unknown_number():NaN;}\000\
060000S20time_of\0%\0function(given){if(given?.%date)return given.%date.time;given=%to_primitive(given,'default');return typeof given==='string'?%parse_date(given):%clip_time(+given);}\000\
060000F30days_to\0%\0function(year,month,day){const{floor}=Math,years=year+floor((month-2)/ 12),months=(((month-2)% 12)+12)% 12;return(years*365+floor(years/ 4)-floor(years/ 100)+floor(years/ 400)+floor((153*months+2)/ 5)+day-719469);}\000\
060000450date_fields\0%\0function(time){const days=Math.floor(time/ 864e5),ms=time-days*864e5;let year=1971+Math.floor(days/ 365.2425),month=11;while(%days_to(year,0,1)>days)year--;while(%days_to(year,month,1)>days)month--;return[year,month,days-%days_to(year,month,0),(ms/ 36e5)|0,((ms/ 6e4)% 60)|0,((ms/ 1e3)% 60)|0,ms % 1e3,((days % 7)+11)% 7,];}\000\
060000[10date_field\0%\0function(time,index){return %is_unknown(time)?%unknown_number():time===time?%date_fields(time)[index]:NaN;}\000\
060000]10iso_date\0%\0function(time){return %is_unknown(time)?%unknown_text():time===time?%iso_text(%date_fields(time)):undefined;}\000\
060000k40iso_text\0%\0function([year,month,day,hours,minutes,seconds,ms]){const pad=(number,width=2)=>%slice(`${number+10**width}`,1);const years=year<0?'-'+pad(-year,6):year>9999?'+'+pad(year,6):pad(year,4);const clock=`${pad(hours)}:${pad(minutes)}:${pad(seconds)}.${pad(ms,3)}`;return`${years}-${pad(month+1)}-${pad(day)}T${clock}Z`;}\000\
060000^;0parse_date\0%\0function(text){if(%is_unknown(text))return %unknown_number();const match=%exec(/^(\\d{4}|[+-]\\d{6})(?:-(\\d\\d)(?:-(\\d\\d))?)?(?:T(\\d\\d):([0-5]\\d)(?::([0-5]\\d)(\\.\\d+)?)?(Z|[+-]\\d\\d:[0-5]\\d)?)?$/,text,);const[,year,month=1,day=1,hours,minutes=0,seconds=0,fraction='.',zone]=match?\?[],days=%days_to(+year,month-1,+day),isInRange=month>=1&&month<=12&&day>=1&&days<%days_to(+year,+month,1)&&!(hours>23);if(!match||!isInRange||year==='-000000'||(zone&&%slice(zone,1,3)>23))%refuse(`parsing the date \"${text}\", which is not in the standard's format`);if(hours&&!zone)return %unknown_number();const ahead=!zone||zone==='Z'?0:(zone[0]+1)*(%slice(zone,1,3)*60+ +%slice(zone,4));return %make_time(days,hours?\?0,minutes-ahead,+seconds,+%slice(fraction+'000',1,4));}\000\
060000410local_number\0%\0function(date){return %is_valid(%time(date))?%unknown_number():NaN;}\000\
060000=10local_text\0%\0function(date){return %is_valid(%time(date))?%unknown_text():'Invalid Date';}\000\
"};
}
