#pragma once

// Written by tools/embed/run from js/library/language/string_extras.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_string_extras{3206884, 43, false, nullptr, nullptr,
"D40000000000000YB0000KG0?90nK09?0MA0000000gC0;300000000007E0000000000120AF0IM0000a<0NS0LJ0000000000000000000B@00;0hH0000k=00007P0\
060000V00trimLeft\0String.prototype\0%builtin('String.prototype').trimStart\000\
060000T00trimRight\0String.prototype\0%builtin('String.prototype').trimEnd\000\
060000F40normalize\0String.prototype\0function(form='NFC'){const text=%this_string(this);if(!['NFC','NFD','NFKC','NFKD'].includes(%to_string(form)))throw %engine_error('RangeError','The normalization form should be one of NFC, NFD, NFKC, NFKD.');return %is_ascii(text)?text:%refuse('normalizing text beyond ASCII');}\000\
060000410toLocaleLowerCase\0String.prototype\0function(){return %in_any_locale(this,'I',arguments).toLowerCase();}\000\
060000410toLocaleUpperCase\0String.prototype\0function(){return %in_any_locale(this,'i',arguments).toUpperCase();}\000\
060000[00big\0String.prototype\0function(){return %in_element(this,'big');}\000\
060000]00blink\0String.prototype\0function(){return %in_element(this,'blink');}\000\
060000Y00bold\0String.prototype\0function(){return %in_element(this,'b');}\000\
060000Z00fixed\0String.prototype\0function(){return %in_element(this,'tt');}\000\
060000Y00italics\0String.prototype\0function(){return %in_element(this,'i');}\000\
060000]00small\0String.prototype\0function(){return %in_element(this,'small');}\000\
060000^00strike\0String.prototype\0function(){return %in_element(this,'strike');}\000\
060000[00sub\0String.prototype\0function(){return %in_element(this,'sub');}\000\
060000[00sup\0String.prototype\0function(){return %in_element(this,'sup');}\000\
060000k00anchor\0String.prototype\0function(value){return %in_element(this,'a','name',value);}\000\
060000o00fontcolor\0String.prototype\0function(value){return %in_element(this,'font','color',value);}\000\
060000n00fontsize\0String.prototype\0function(value){return %in_element(this,'font','size',value);}\000\
060000k00link\0String.prototype\0function(value){return %in_element(this,'a','href',value);}\000\
600000B20\0String.prototype\0trimLeft trimRight normalize toLocaleLowerCase toLocaleUpperCase big blink bold fixed italics small strike sub sup anchor fontcolor fontsize link \000\
060000m20in_any_locale\0%\0function(self,letter,given){const text=%this_string(self);if(given[0]!==undefined)%refuse('changing case for a locale');return %is_ascii(text)&&%find(text,letter,0)<0?text:%unknown_text();}\000\
060000530in_element\0%\0function(self,tag,attribute,value){const text=%this_string(self),setting=attribute?` ${attribute}=\"${%join(%split(%to_string(value),'\"'),'&quot;')}\"`:'';return`<${tag}${setting}>${text}</${tag}>`;}\000\
"};
}
