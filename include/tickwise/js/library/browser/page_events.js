// The handlers of a page's events, and the events that the model never fires. None may be silently absent.
import { accessor, define } from '../declare.js';
import { $handler_attribute } from '../common/event_target.js';
import { $is_among, $is_platform_event } from '../common/primitives.js';
import { $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $note_scrolling } from './dom_styles.js';
import { $page, $page_operation } from './page_operations.js';

const handlerMembers = {
  onclick: accessor($handler_attribute('click')),
  ondblclick: accessor($handler_attribute('dblclick')),
  onmousedown: accessor($handler_attribute('mousedown')),
  onmouseup: accessor($handler_attribute('mouseup')),
  onkeydown: accessor($handler_attribute('keydown')),
  onkeypress: accessor($handler_attribute('keypress')),
  onkeyup: accessor($handler_attribute('keyup')),
  oninput: accessor($handler_attribute('input')),
  onchange: accessor($handler_attribute('change')),
  onsubmit: accessor($handler_attribute('submit')),
  onreset: accessor($handler_attribute('reset')),
  onfocus: accessor($handler_attribute('focus')),
  onblur: accessor($handler_attribute('blur')),
  onmouseover: accessor($handler_attribute('mouseover')),
  onmouseout: accessor($handler_attribute('mouseout')),
  onmouseenter: accessor($handler_attribute('mouseenter')),
  onmouseleave: accessor($handler_attribute('mouseleave')),
  onmousemove: accessor($handler_attribute('mousemove')),
  onscroll: accessor($handler_attribute('scroll')),
  onresize: accessor($handler_attribute('resize')),
  onload: accessor($handler_attribute('load')),
};

define('HTMLElement.prototype', handlerMembers);

define('globalThis', { ...handlerMembers, onpageshow: accessor($handler_attribute('pageshow')) });

define('document', {
  ...handlerMembers,
  onreadystatechange: accessor($handler_attribute('readystatechange')),
});

// Its receiver is the target that listens.
export function $watch_page(type) {
  if (type === 'scroll' || type === 'scrollend') $note_scrolling('hearsScrolling');
  if ($page.isGiven && $is_input_event(type)) {
    $await_person();
    if (!this.$tag && $is_among(type, 'focus blur')) $assume('the page has the focus');
    if ($page.hasPerson) return;
  }
  if ($is_among(type, $commonest_inputs)) {
    $assume('nobody clicks, types or scrolls while the program runs');
  } else if ($is_among(type, 'load DOMContentLoaded readystatechange pageshow pagereveal')) {
    if (!$page.isMarkup) $refuse(`the '${type}' event: it runs a program in a page that has loaded`);
    if (type === 'pagereveal' || $is_among(this.$tag, 'img link style')) $refuse(`this '${type}' event`);
  } else if ($is_caused_by_changes(type)) {
    $refuse(`the '${type}' event`);
  } else if ($is_platform_event(type) || $lacks_an_attribute(type)) {
    $assume(`nothing outside the program causes a '${type}' event`);
  }
}

// A call that still waits at the end may be waiting for the person, which is no hang.
function $await_person() {
  $page.awaitsPerson = true;
  $page_operation('excuse waits');
}

// person.js fires these, or refuses to act where one is listened for.
function $is_input_event(type) {
  return $is_among(
    type,
    `${$commonest_inputs} beforeinput focusin focusout reset invalid ${$unfired_events}`,
  );
}

const $commonest_inputs =
  'click dblclick keydown keyup keypress input change submit focus blur mousedown mouseup pointerdown pointerup';

// What real clicks and keys bring with them, as often as the layout or the browser has it.
export const $unfired_events =
  'mousemove mouseover mouseenter mouseout mouseleave pointermove pointerover pointerenter pointerout pointerleave textInput selectstart DOMActivate DOMFocusIn DOMFocusOut';

// What the program's own changes to styles and nodes can set off.
function $is_caused_by_changes(type) {
  return (
    $is_among(type, 'transitionrun transitionstart transitionend transitioncancel webkitTransitionEnd') ||
    $is_among(type, 'animationstart animationiteration animationend animationcancel') ||
    $is_among(type, 'webkitAnimationStart webkitAnimationIteration webkitAnimationEnd') ||
    $is_among(
      type,
      'toggle beforetoggle selectionchange scrollsnapchange scrollsnapchanging overflow underflow',
    ) ||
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
