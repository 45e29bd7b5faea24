#pragma once

// Written by tools/embed/run from js/library/browser/dom_styles.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_dom_styles{13583533, 95, true, nullptr, nullptr,
"0000000000000000000000000000000009b0000V410003U03\\0A]0g`0Ah0T:1kf00000000000007H0000000000000000000OX0o61000000X80F70000U^0Wd0__0Mi0Qn0000000000000000kk0M:05M0cZ0000000000E?10009V02=09m0000000000000000M40000ce0SD0MJ0EN0000kS0AW0mF0]E0eR0000cQ0000?A0gK0Mc0SO0=I0_P0?>0[Y0[j0000000000000\
340000C20style\0HTMLElement.prototype\0{get(){return(this.%style?\?={__proto__:%builtin('CSSStyleDeclaration.prototype'),%element:this});},set(value){%set_attribute(this,'style',value);}}\000\
2D0000U00scrollHeight\0HTMLElement.prototype\0function(){return %unknown_number();}\000\
340000;10scrollTop\0HTMLElement.prototype\0{get(){return %unknown_number();},set(offset){%note_scrolling('scrolls');}}\000\
040000f10scrollIntoView\0HTMLElement.prototype\0function(){%note_scrolling('scrolls');if(%v8)return new Proxy({},{get:()=>%refuse('the promise of scrollIntoView')});}\000\
600000\\00\0HTMLElement.prototype\0style scrollHeight scrollTop scrollIntoView \000\
340000@20cssText\0CSSStyleDeclaration.prototype\0{get(){return %unknown_text();},set(text){%set_attribute(this.%element,'style',%unknown_text());this.%element.%styles=%read_styles(`${text}`);}}\000\
040000P20setProperty\0CSSStyleDeclaration.prototype\0function(name,value){%needs_arguments(arguments,2);%set_style(this.%element,`${name}`.replace(/(?<!^-?)-([a-z])/g,(pair,letter)=>letter.toUpperCase()),value,);}\000\
340000J00display\0CSSStyleDeclaration.prototype\0%style_property('display')\000\
340000M00visibility\0CSSStyleDeclaration.prototype\0%style_property('visibility')\000\
340000J00opacity\0CSSStyleDeclaration.prototype\0%style_property('opacity')\000\
340000H00color\0CSSStyleDeclaration.prototype\0%style_property('color')\000\
340000M00background\0CSSStyleDeclaration.prototype\0%style_property('background')\000\
340000R00backgroundColor\0CSSStyleDeclaration.prototype\0%style_property('backgroundColor')\000\
340000L00transform\0CSSStyleDeclaration.prototype\0%style_property('transform')\000\
340000M00transition\0CSSStyleDeclaration.prototype\0%style_property('transition')\000\
340000L00animation\0CSSStyleDeclaration.prototype\0%style_property('animation')\000\
340000K00position\0CSSStyleDeclaration.prototype\0%style_property('position')\000\
340000G00left\0CSSStyleDeclaration.prototype\0%style_property('left')\000\
340000F00top\0CSSStyleDeclaration.prototype\0%style_property('top')\000\
340000H00right\0CSSStyleDeclaration.prototype\0%style_property('right')\000\
340000I00bottom\0CSSStyleDeclaration.prototype\0%style_property('bottom')\000\
340000H00width\0CSSStyleDeclaration.prototype\0%style_property('width')\000\
340000I00height\0CSSStyleDeclaration.prototype\0%style_property('height')\000\
340000L00maxHeight\0CSSStyleDeclaration.prototype\0%style_property('maxHeight')\000\
340000K00maxWidth\0CSSStyleDeclaration.prototype\0%style_property('maxWidth')\000\
340000I00margin\0CSSStyleDeclaration.prototype\0%style_property('margin')\000\
340000M00marginLeft\0CSSStyleDeclaration.prototype\0%style_property('marginLeft')\000\
340000L00marginTop\0CSSStyleDeclaration.prototype\0%style_property('marginTop')\000\
340000O00marginBottom\0CSSStyleDeclaration.prototype\0%style_property('marginBottom')\000\
340000J00padding\0CSSStyleDeclaration.prototype\0%style_property('padding')\000\
340000I00border\0CSSStyleDeclaration.prototype\0%style_property('border')\000\
340000N00borderColor\0CSSStyleDeclaration.prototype\0%style_property('borderColor')\000\
340000O00borderRadius\0CSSStyleDeclaration.prototype\0%style_property('borderRadius')\000\
340000J00outline\0CSSStyleDeclaration.prototype\0%style_property('outline')\000\
340000K00overflow\0CSSStyleDeclaration.prototype\0%style_property('overflow')\000\
340000I00cursor\0CSSStyleDeclaration.prototype\0%style_property('cursor')\000\
340000P00pointerEvents\0CSSStyleDeclaration.prototype\0%style_property('pointerEvents')\000\
340000K00fontSize\0CSSStyleDeclaration.prototype\0%style_property('fontSize')\000\
340000L00fontStyle\0CSSStyleDeclaration.prototype\0%style_property('fontStyle')\000\
340000M00fontWeight\0CSSStyleDeclaration.prototype\0%style_property('fontWeight')\000\
340000L00textAlign\0CSSStyleDeclaration.prototype\0%style_property('textAlign')\000\
340000Q00textDecoration\0CSSStyleDeclaration.prototype\0%style_property('textDecoration')\000\
600000L50\0CSSStyleDeclaration.prototype\0cssText setProperty display visibility opacity color background backgroundColor transform transition animation position left top right bottom width height maxHeight maxWidth margin marginLeft marginTop marginBottom padding border borderColor borderRadius outline overflow cursor pointerEvents fontSize fontStyle fontWeight textAlign textDecoration \000\
060000n10note_scrolling\0%\0function(fact){%page[fact]=true;if(%page.scrolls&&%page.hearsScrolling)%refuse(\"scrolling a page that listens for 'scroll'\");}\000\
060000=30read_styles\0%\0function(text){const styles={__proto__:null};if(%ascii_lower(text).includes('display'))styles.display=/^(?:[^\"'(/]*;)?\\s*display\\s*:\\s*([a-z-]+)\\s*(?:;(?!.*display)|$)/.exec(text)?.[1]?\?'?';return styles;}\000\
060000F40style_property\0%\0function(name){return{get(){const given=this.%element.%styles?.[name]?\?'';const isKnown=%is_same(given,'')||%is_among(given,'none block inline inline-block flex grid');return name==='display'&&isKnown?given:%unknown_text();},set(value){%set_style(this.%element,name,value);},};}\000\
060000:70set_style\0%\0function(element,name,value){const styles=element.%styles?\?{__proto__:null},text=%is_same(value,null)?'':%to_text(value);if(%is_same(styles[name]?\?'',text))return;styles[name]=text;if(%observers.length>0)%assume('each new value given to a style property is valid, and changes it');const oldValue=element.%attributes.style?\?null;element.%styles=styles;element.%attributes.style=%unknown_text();%mutated(element,'attributes',{attributeName:'style',oldValue});}\000\
"};
}
