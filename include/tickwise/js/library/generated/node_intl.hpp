#pragma once

// Written by tools/embed/run from js/library/node/intl.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file node_intl{12227372, 37, true, nullptr, nullptr,
"000000000_50O60590`90000000000000000[O0000C30C70o40000l;02V0QS0000K207400007M0000580000[I0000_10000000000V>0000\
060000D00Collator\0Intl\0%service('Collator')\000\
060000J00DateTimeFormat\0Intl\0%service('DateTimeFormat')\000\
040000H00DisplayNames\0Intl\0%service('DisplayNames')\000\
040000J00DurationFormat\0Intl\0%service('DurationFormat')\000\
040000F00ListFormat\0Intl\0%service('ListFormat')\000\
040000J00Locale\0Intl\0%unmodelled('Intl.Locale')\000\
060000H00NumberFormat\0Intl\0%service('NumberFormat')\000\
060000G00PluralRules\0Intl\0%service('PluralRules')\000\
040000N00RelativeTimeFormat\0Intl\0%service('RelativeTimeFormat')\000\
040000B00Segmenter\0Intl\0%segmenter_class()\000\
600000l10\0Intl\0Collator DateTimeFormat DisplayNames DurationFormat ListFormat Locale NumberFormat PluralRules RelativeTimeFormat Segmenter \000\
060000F20service\0%\0function(name){const type=%unmodelled(`Intl.${name}`);return Object.assign(type,{supportedLocalesOf:%unmodelled(`Intl.${name}.supportedLocalesOf`)});}\000\
060000Y:0segmenter_class\0%\0function(){const type=%service('Segmenter');const construct=(_,[locales,options={}],made)=>{const isUsual=options?.localeMatcher===undefined&&(options?.granularity?\?'grapheme')==='grapheme';if(locales!==undefined||options===null||!isUsual)%refuse('Intl.Segmenter with these arguments');const segmenter=Object.create(made.prototype);segmenter.%segments_graphemes=true;return segmenter;};const outer=new Proxy(type,{construct});const hidden=(value,writable=true)=>({value,writable,configurable:true});Object.defineProperties(type.prototype,{constructor:{...hidden(outer),enumerable:false},segment:hidden(%segment),[Symbol.toStringTag]:hidden('Intl.Segmenter',false),});return outer;}\000\
060000830segment\0%\0function(text){if(!this?.%segments_graphemes)%refuse('Intl.Segmenter.prototype.segment of another object');const segments=Object.create(%segments_prototype);segments.%input=`${text}`;return segments;}\000\
060000520segments_prototype\0%\0%partly(\"a Segmenter's result\",Object.defineProperty({},Symbol.iterator,{value:%iterate_segments,writable:true,configurable:true,}),)\000\
060000?30segment_iterator_prototype\0%\0Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].keys())),{next:{value:%next_segment,writable:true,configurable:true},[Symbol.toStringTag]:{value:'Segmenter String Iterator',configurable:true},})\000\
060000420iterate_segments\0%\0function(){const iterator=Object.create(%segment_iterator_prototype);iterator.%input=this.%input;iterator.%index=0;return iterator;}\000\
060000K50next_segment\0%\0function(){const input=this.%input,index=this.%index;if(index>=input.length)return{value:undefined,done:true};const end=index+(input.startsWith('\\r\\n',index)?2:1);if(input.charCodeAt(index)>127||input.charCodeAt(end)>127)%refuse('Intl.Segmenter beyond ASCII');this.%index=end;return{value:{segment:input.slice(index,end),index,input},done:false};}\000\
"};
}
