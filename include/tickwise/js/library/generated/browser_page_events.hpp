#pragma once

// Written by tools/embed/run from js/library/browser/page_events.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_page_events{11831752, 107, true, nullptr, nullptr,
"O90BL0lN0000NG0000000000e=0000`f0?\\0DK0fO0c^0UW0000000000000000000000LR0C[0[_0b<0LI0j31LH02A0M21000000VF0;b0;81000OY0000@T0QX0000000VQ0_V0000000000HJ0000;d0000000BS0Ga00002N0_;0000j>0IZ0460000000000000000k]0000V:0o?0ob0@;1000:M0000000000^P00006C0000000000H805]0=70000000Q`00001506F10000000000007D00000000005B0000000000000\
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
340000J00onload\0HTMLElement.prototype\0%handler_attribute('load')\000\
600000n10\0HTMLElement.prototype\0onclick ondblclick onmousedown onmouseup onkeydown onkeypress onkeyup oninput onchange onsubmit onreset onfocus onblur onload \000\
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
340000J00onload\0globalThis\0%handler_attribute('load')\000\
340000N00onpageshow\0globalThis\0%handler_attribute('pageshow')\000\
600000920\0globalThis\0onclick ondblclick onmousedown onmouseup onkeydown onkeypress onkeyup oninput onchange onsubmit onreset onfocus onblur onload onpageshow \000\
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
340000J00onload\0document\0%handler_attribute('load')\000\
340000V00onreadystatechange\0document\0%handler_attribute('readystatechange')\000\
600000A20\0document\0onclick ondblclick onmousedown onmouseup onkeydown onkeypress onkeyup oninput onchange onsubmit onreset onfocus onblur onload onreadystatechange \000\
060000F;0watch_page\0%\0function(type){if(%is_input_event(type)){if(%page.isGiven)%await_person();if(%page.isGiven&&!this.%tag&&%is_among(type,'focus blur'))%assume('the page has the focus');if(!%page.hasPerson)%assume('nobody clicks, types or scrolls while the program runs');}else if(%is_among(type,'load DOMContentLoaded readystatechange pageshow pagereveal')){if(!%page.isMarkup)%refuse(`the '${type}' event: it runs a program in a page that has loaded`);if(type==='pagereveal'||%is_among(this.%tag,'img link style'))%refuse(`this '${type}' event`);}else if(%is_caused_by_changes(type)){%refuse(`the '${type}' event`);}else if(%is_platform_event(type)||%lacks_an_attribute(type)){%assume(`nothing outside the program causes a '${type}' event`);}}\000\
060000410await_person\0%\0function(){%page.awaitsPerson=true;%page_operation('excuse waits');}\000\
060000f30is_input_event\0%\0function(type){return(%is_among(type,'click dblclick keydown keyup keypress input change submit focus blur')||%is_among(type,'mousedown mouseup pointerdown pointerup beforeinput focusin focusout reset invalid')||%is_among(type,%unfired_events));}\000\
060000Z20unfired_events\0%\0'mousemove mouseover mouseenter mouseout mouseleave pointermove pointerover pointerenter pointerout pointerleave textInput selectstart DOMActivate DOMFocusIn DOMFocusOut'\000\
060000E:0is_caused_by_changes\0%\0function(type){return(%is_among(type,'transitionrun transitionstart transitionend transitioncancel webkitTransitionEnd')||%is_among(type,'animationstart animationiteration animationend animationcancel')||%is_among(type,'webkitAnimationStart webkitAnimationIteration webkitAnimationEnd')||%is_among(type,'toggle beforetoggle selectionchange scrollsnapchange scrollsnapchanging overflow underflow',)||%is_among(type,'contentvisibilityautostatechange securitypolicyviolation')||%is_among(type,'DOMSubtreeModified DOMNodeInserted DOMNodeRemoved DOMAttrModified DOMCharacterDataModified',)||%is_among(type,'DOMNodeInsertedIntoDocument DOMNodeRemovedFromDocument'));}\000\
060000W20lacks_an_attribute\0%\0function(type){return(type==='DOMMouseScroll'||%is_among(type,'compositionstart compositionupdate compositionend touchmove touchend touchcancel orientationchange',));}\000\
"};
}
