#pragma once

// Written by tools/embed/run from js/library/browser/page_events.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file browser_page_events{11831752, 7, true, nullptr, nullptr,
"[:0<E0E00000000000000\
060000o90watch_page\0%\0function(type){if(%is_among(type,'click dblclick contextmenu keydown keyup keypress input change submit focus blur')||%is_among(type,'scroll wheel resize mousedown mouseup mousemove mouseover pointerdown pointerup touchstart',))return %assume('nobody clicks, types or scrolls while the program runs');if(%is_among(type,'load DOMContentLoaded readystatechange pageshow pagereveal'))%refuse(`the '${type}' event: it runs a program in a page that has loaded`);if(%is_caused_by_changes(type))%refuse(`the '${type}' event`);if(%is_platform_event(type)||%lacks_an_attribute(type))%assume(`nothing outside the program causes a '${type}' event`);}\000\
0600000:0is_caused_by_changes\0%\0function(type){return(%is_among(type,'transitionrun transitionstart transitionend transitioncancel webkitTransitionEnd')||%is_among(type,'animationstart animationiteration animationend animationcancel')||%is_among(type,'webkitAnimationStart webkitAnimationIteration webkitAnimationEnd')||%is_among(type,'selectionchange scrollsnapchange scrollsnapchanging overflow underflow')||%is_among(type,'contentvisibilityautostatechange securitypolicyviolation')||%is_among(type,'DOMSubtreeModified DOMNodeInserted DOMNodeRemoved DOMAttrModified DOMCharacterDataModified',)||%is_among(type,'DOMNodeInsertedIntoDocument DOMNodeRemovedFromDocument'));}\000\
060000^30lacks_an_attribute\0%\0function(type){return(%is_among(type,'focusin focusout DOMFocusIn DOMFocusOut DOMActivate DOMMouseScroll textInput')||%is_among(type,'compositionstart compositionupdate compositionend touchmove touchend touchcancel orientationchange',));}\000\
"};
}
