#pragma once

// Written by tools/embed/run from js/library/browser/page_events.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_page_events{11831752, 151, true, nullptr, nullptr,
"bS0000:j0000000A90000000000000000000000000000000000b]0:E0Z<03K0NG0ZV0`_0db0P01l31^U0S;02B1000IX1000000l\\09D0000000Zo00000000k0000000000Xd0=M0F11b^0EF0DO16319S1000000000BZ0n@0lk0DU1000000000000000000000000000000000000bT0000^c0^n0Lf0L:0>N08L0da0hI0V51b`0[H0dm0P71N:1000000000b41000000000000lQ0000000000000570><1000000T610000000000000002=1PX0f>0>214\\00000000000006C0000000Ne0000000000000XW0000000000000c=0jl0dR0880P91F;1>>1HY0P81?c1000000i?03B0<[0000aP1000\
340000K00onclick\0HTMLElement.prototype\0%handler_attribute('click')\000\
340000N00ondblclick\0HTMLElement.prototype\0%handler_attribute('dblclick')\000\
340000O00onmousedown\0HTMLElement.prototype\0%handler_attribute('mousedown')\000\
340000M00onmouseup\0HTMLElement.prototype\0%handler_attribute('mouseup')\000\
340000M00onkeydown\0HTMLElement.prototype\0%handler_attribute('keydown')\000\
340000N00onkeypress\0HTMLElement.prototype\0%handler_attribute('keypress')\000\
340000K00onkeyup\0HTMLElement.prototype\0%handler_attribute('keyup')\000\
340000K00oninput\0HTMLElement.prototype\0%handler_attribute('input')\000\
340000L00onchange\0HTMLElement.prototype\0%handler_attribute('change')\000\
340000L00onsubmit\0HTMLElement.prototype\0%handler_attribute('submit')\000\
340000K00onreset\0HTMLElement.prototype\0%handler_attribute('reset')\000\
340000K00onfocus\0HTMLElement.prototype\0%handler_attribute('focus')\000\
340000J00onblur\0HTMLElement.prototype\0%handler_attribute('blur')\000\
340000O00onmouseover\0HTMLElement.prototype\0%handler_attribute('mouseover')\000\
340000N00onmouseout\0HTMLElement.prototype\0%handler_attribute('mouseout')\000\
340000P00onmouseenter\0HTMLElement.prototype\0%handler_attribute('mouseenter')\000\
340000P00onmouseleave\0HTMLElement.prototype\0%handler_attribute('mouseleave')\000\
340000O00onmousemove\0HTMLElement.prototype\0%handler_attribute('mousemove')\000\
340000L00onscroll\0HTMLElement.prototype\0%handler_attribute('scroll')\000\
340000L00onresize\0HTMLElement.prototype\0%handler_attribute('resize')\000\
340000J00onload\0HTMLElement.prototype\0%handler_attribute('load')\000\
600000=30\0HTMLElement.prototype\0onclick ondblclick onmousedown onmouseup onkeydown onkeypress onkeyup oninput onchange onsubmit onreset onfocus onblur onmouseover onmouseout onmouseenter onmouseleave onmousemove onscroll onresize onload \000\
340000K00onclick\0globalThis\0%handler_attribute('click')\000\
340000N00ondblclick\0globalThis\0%handler_attribute('dblclick')\000\
340000O00onmousedown\0globalThis\0%handler_attribute('mousedown')\000\
340000M00onmouseup\0globalThis\0%handler_attribute('mouseup')\000\
340000M00onkeydown\0globalThis\0%handler_attribute('keydown')\000\
340000N00onkeypress\0globalThis\0%handler_attribute('keypress')\000\
340000K00onkeyup\0globalThis\0%handler_attribute('keyup')\000\
340000K00oninput\0globalThis\0%handler_attribute('input')\000\
340000L00onchange\0globalThis\0%handler_attribute('change')\000\
340000L00onsubmit\0globalThis\0%handler_attribute('submit')\000\
340000K00onreset\0globalThis\0%handler_attribute('reset')\000\
340000K00onfocus\0globalThis\0%handler_attribute('focus')\000\
340000J00onblur\0globalThis\0%handler_attribute('blur')\000\
340000O00onmouseover\0globalThis\0%handler_attribute('mouseover')\000\
340000N00onmouseout\0globalThis\0%handler_attribute('mouseout')\000\
340000P00onmouseenter\0globalThis\0%handler_attribute('mouseenter')\000\
340000P00onmouseleave\0globalThis\0%handler_attribute('mouseleave')\000\
340000O00onmousemove\0globalThis\0%handler_attribute('mousemove')\000\
340000L00onscroll\0globalThis\0%handler_attribute('scroll')\000\
340000L00onresize\0globalThis\0%handler_attribute('resize')\000\
340000J00onload\0globalThis\0%handler_attribute('load')\000\
340000N00onpageshow\0globalThis\0%handler_attribute('pageshow')\000\
600000H30\0globalThis\0onclick ondblclick onmousedown onmouseup onkeydown onkeypress onkeyup oninput onchange onsubmit onreset onfocus onblur onmouseover onmouseout onmouseenter onmouseleave onmousemove onscroll onresize onload onpageshow \000\
340000K00onclick\0document\0%handler_attribute('click')\000\
340000N00ondblclick\0document\0%handler_attribute('dblclick')\000\
340000O00onmousedown\0document\0%handler_attribute('mousedown')\000\
340000M00onmouseup\0document\0%handler_attribute('mouseup')\000\
340000M00onkeydown\0document\0%handler_attribute('keydown')\000\
340000N00onkeypress\0document\0%handler_attribute('keypress')\000\
340000K00onkeyup\0document\0%handler_attribute('keyup')\000\
340000K00oninput\0document\0%handler_attribute('input')\000\
340000L00onchange\0document\0%handler_attribute('change')\000\
340000L00onsubmit\0document\0%handler_attribute('submit')\000\
340000K00onreset\0document\0%handler_attribute('reset')\000\
340000K00onfocus\0document\0%handler_attribute('focus')\000\
340000J00onblur\0document\0%handler_attribute('blur')\000\
340000O00onmouseover\0document\0%handler_attribute('mouseover')\000\
340000N00onmouseout\0document\0%handler_attribute('mouseout')\000\
340000P00onmouseenter\0document\0%handler_attribute('mouseenter')\000\
340000P00onmouseleave\0document\0%handler_attribute('mouseleave')\000\
340000O00onmousemove\0document\0%handler_attribute('mousemove')\000\
340000L00onscroll\0document\0%handler_attribute('scroll')\000\
340000L00onresize\0document\0%handler_attribute('resize')\000\
340000J00onload\0document\0%handler_attribute('load')\000\
340000V00onreadystatechange\0document\0%handler_attribute('readystatechange')\000\
600000P30\0document\0onclick ondblclick onmousedown onmouseup onkeydown onkeypress onkeyup oninput onchange onsubmit onreset onfocus onblur onmouseover onmouseout onmouseenter onmouseleave onmousemove onscroll onresize onload onreadystatechange \000\
060000k<0watch_page\0%\0function(type){if(type==='scroll'||type==='scrollend')%note_scrolling('hearsScrolling');if(%page.isGiven&&%is_input_event(type)){%await_person();if(!this.%tag&&%is_among(type,'focus blur'))%assume('the page has the focus');if(%page.hasPerson)return;}if(%is_among(type,%commonest_inputs)){%assume('nobody clicks, types or scrolls while the program runs');}else if(%is_among(type,'load DOMContentLoaded readystatechange pageshow pagereveal')){if(!%page.isMarkup)%refuse(`the '${type}' event: it runs a program in a page that has loaded`);if(type==='pagereveal'||%is_among(this.%tag,'img link style'))%refuse(`this '${type}' event`);}else if(%is_caused_by_changes(type)){%refuse(`the '${type}' event`);}else if(%is_platform_event(type)||%lacks_an_attribute(type)){%assume(`nothing outside the program causes a '${type}' event`);}}\000\
060000410await_person\0%\0function(){%page.awaitsPerson=true;%page_operation('excuse waits');}\000\
060000m10is_input_event\0%\0function(type){return %is_among(type,`${%commonest_inputs} beforeinput focusin focusout reset invalid ${%unfired_events}`,);}\000\
060000^10commonest_inputs\0%\0'click dblclick keydown keyup keypress input change submit focus blur mousedown mouseup pointerdown pointerup'\000\
060000Z20unfired_events\0%\0'mousemove mouseover mouseenter mouseout mouseleave pointermove pointerover pointerenter pointerout pointerleave textInput selectstart DOMActivate DOMFocusIn DOMFocusOut'\000\
060000E:0is_caused_by_changes\0%\0function(type){return(%is_among(type,'transitionrun transitionstart transitionend transitioncancel webkitTransitionEnd')||%is_among(type,'animationstart animationiteration animationend animationcancel')||%is_among(type,'webkitAnimationStart webkitAnimationIteration webkitAnimationEnd')||%is_among(type,'toggle beforetoggle selectionchange scrollsnapchange scrollsnapchanging overflow underflow',)||%is_among(type,'contentvisibilityautostatechange securitypolicyviolation')||%is_among(type,'DOMSubtreeModified DOMNodeInserted DOMNodeRemoved DOMAttrModified DOMCharacterDataModified',)||%is_among(type,'DOMNodeInsertedIntoDocument DOMNodeRemovedFromDocument'));}\000\
060000^30lacks_an_attribute\0%\0function(type){return(%is_among(type,'focusin focusout DOMFocusIn DOMFocusOut DOMActivate DOMMouseScroll textInput')||%is_among(type,'compositionstart compositionupdate compositionend touchmove touchend touchcancel orientationchange',));}\000\
"};
}
