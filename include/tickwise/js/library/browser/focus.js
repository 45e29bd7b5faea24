// https://html.spec.whatwg.org/multipage/interaction.html#focus
import { define } from '../declare.js';
import { $refuse_unless } from '../common/errors.js';
import { $either, $is_among } from '../common/primitives.js';
import { $is_object, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $closest } from './dom_elements.js';
import { $is_within, $tree_watchers } from './dom_tree.js';
import { $input_type, $is_disabled, $value_of } from './form_controls.js';
import { $fire, $is_heard } from './input_events.js';

define('HTMLElement.prototype', {
  focus(options = undefined) {
    $refuse_unless($is_object(options ?? {}), 'focus');
    if ($is_focusable(this)) $move_focus(this, false);
  },
  blur() {
    if ($focused() === this) $move_focus(null, false);
  },
});

define('document', {
  get activeElement() {
    if ($focus.doubted) $refuse('activeElement, which the browser changes here when it next renders');
    return $focused() ?? this.body;
  },
});

const $focus = { element: null, doubted: null, isWatched: false };

export function $focused() {
  return $focus.element;
}

// Where the next key goes. What was disabled or hidden for less than a frame still has the focus.
export function $key_target() {
  const { doubted } = $focus;
  if (doubted && $is_focusable(doubted)) {
    $focus.doubted = null;
    if (!$either()) $focus.element = doubted;
  } else if (doubted && $is_heard(doubted, 'keydown keypress keyup')) {
    $refuse('a key whose element has just been disabled or hidden, on which browsers differ');
  }
  return $focus.element ?? document.body;
}

// As far as the markup tells. A style sheet could hide more.
export function $is_shown(element) {
  const hides = (at) =>
    'hidden' in at.$attributes ||
    at.$styles?.display === 'none' ||
    $is_among(at.$tag, 'head noscript') ||
    (at.$tag === 'dialog' && !('open' in at.$attributes)) ||
    (at.$tag === 'input' && $input_type(at) === 'hidden');
  return $is_within(element, document) && !$closest(element, hides);
}

export function $is_focusable(element) {
  const attributes = element.$attributes;
  return (
    ($is_among(element.$tag, 'input button select textarea') ||
      'tabindex' in attributes ||
      (element.$tag === 'a' && 'href' in attributes)) &&
    !$is_disabled(element) &&
    $is_shown(element)
  );
}

// Fires `change` if the person has edited the field since it last did.
export function $commit_edits(field, isTask) {
  const before = field.$unedited;
  if (before === undefined) return;
  field.$unedited = undefined;
  if (before !== $value_of(field)) $fire(field, 'Event', 'change', isTask);
}

// "Focus update steps".
export function $move_focus(element, isTask) {
  const former = $focus.element;
  if (former === element && !$focus.doubted) return;
  if ($focus.doubted && element && $is_heard(element, 'focus focusin'))
    $refuse('a listener for the focus, after the element that had it was disabled or hidden');
  const tell = (target, types, relatedTarget) => {
    if (!$is_heard(target, types)) return;
    if (!isTask) $assume('the page has the focus');
    const [own, bubbling] = types.split(' ');
    $fire(target, 'FocusEvent', own, isTask, { bubbles: false, relatedTarget });
    $fire(target, 'FocusEvent', bubbling, isTask, { relatedTarget });
  };
  $focus.element = null;
  $focus.doubted = null;
  if (former) {
    $commit_edits(former, isTask);
    tell(former, 'blur focusout', element);
    if ($focus.element) $refuse('moving the focus while it leaves an element');
  }
  if (!element || !$is_focusable(element)) return;
  $give_focus(element);
  tell(element, 'focus focusin', former);
}

function $give_focus(element) {
  $focus.element = element;
  if (!$focus.isWatched) $tree_watchers.push($check_focus);
  $focus.isWatched = true;
}

// The browser takes the focus from what can no longer have it, in its own time and with its own events.
function $check_focus() {
  const { element } = $focus;
  if (!element || $is_focusable(element)) return;
  const types = element.$unedited === undefined ? 'blur focusout' : 'blur focusout change';
  if ($is_heard(element, types) || (!element.isConnected && $is_heard(document, types)))
    $refuse("disabling, hiding or removing the focused element while its 'blur' or 'change' is listened for");
  $focus.element = null;
  $focus.doubted = element.isConnected ? element : null;
}

// It comes with some frame after the element is parsed, and before the person acts.
export function $autofocus(element) {
  if ($focus.element || !$is_focusable(element)) return;
  if ($is_heard(element, 'focus focusin')) $refuse('autofocus on an element whose focus is listened for');
  $give_focus(element);
}
