#pragma once

// Written by tools/embed/run from js/library/browser/markup_text.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_markup_text{2032062, 7, true, nullptr, nullptr,
"000O:0000000E00P20000\
060000b10inner_markup\0%\0function(element){return(element.%content?\?element).%children.reduce((text,child)=>text+%outer_markup(child),'');}\000\
060000V70outer_markup\0%\0function(node){const{%tag:tag,%attributes:attributes}=node;if(node.%is_comment)return`<!--${node.%data}-->`;if(!tag)return %is_among(node.%parent.%tag,%raw_text_tags)?node.%data:%escaped(node.%data,/[&<>\\xa0]/g);if(node.%is_foreign)return %unknown_text();const add=(text,name)=>`${text} ${name}=\"${%escaped(attributes[name],/[&<>\\xa0\"]/g)}\"`;const start=`${%own_keys(attributes).reduce(add,`<${tag}`)}>`;return %is_among(tag,%void_tags)?start:`${start}${%inner_markup(node)}</${tag}>`;}\000\
060000a20escaped\0%\0function(text,marks){const names={'&':'amp','<':'lt','>':'gt','\"':'quot','\\xa0':'nbsp'};return %is_unknown(text)?%unknown_text():text.replace(marks,(mark)=>`&${names[mark]};`);}\000\
"};
}
