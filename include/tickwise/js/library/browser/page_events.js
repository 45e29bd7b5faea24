// The events that a real page can get and the model never fires. None may be silently absent.
import { $is_among, $is_platform_event } from '../common/primitives.js';
import { $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';

export function $watch_page(type) {
  if (
    $is_among(type, 'click dblclick contextmenu keydown keyup keypress input change submit focus blur') ||
    $is_among(
      type,
      'scroll wheel resize mousedown mouseup mousemove mouseover pointerdown pointerup touchstart',
    )
  )
    return $assume('nobody clicks, types or scrolls while the program runs');
  if ($is_among(type, 'load DOMContentLoaded readystatechange pageshow pagereveal'))
    $refuse(`the '${type}' event: it runs a program in a page that has loaded`);
  if ($is_caused_by_changes(type)) $refuse(`the '${type}' event`);
  if ($is_platform_event(type) || $lacks_an_attribute(type))
    $assume(`nothing outside the program causes a '${type}' event`);
}

// What the program's own changes to styles and nodes can set off.
function $is_caused_by_changes(type) {
  return (
    $is_among(type, 'transitionrun transitionstart transitionend transitioncancel webkitTransitionEnd') ||
    $is_among(type, 'animationstart animationiteration animationend animationcancel') ||
    $is_among(type, 'webkitAnimationStart webkitAnimationIteration webkitAnimationEnd') ||
    $is_among(type, 'selectionchange scrollsnapchange scrollsnapchanging overflow underflow') ||
    $is_among(type, 'contentvisibilityautostatechange securitypolicyviolation') ||
    $is_among(
      type,
      'DOMSubtreeModified DOMNodeInserted DOMNodeRemoved DOMAttrModified DOMCharacterDataModified',
    ) ||
    $is_among(type, 'DOMNodeInsertedIntoDocument DOMNodeRemovedFromDocument')
  );
}

// Input events that a desktop browser has no `on` attribute for.
function $lacks_an_attribute(type) {
  return (
    $is_among(type, 'focusin focusout DOMFocusIn DOMFocusOut DOMActivate DOMMouseScroll textInput') ||
    $is_among(
      type,
      'compositionstart compositionupdate compositionend touchmove touchend touchcancel orientationchange',
    )
  );
}
