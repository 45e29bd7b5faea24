// The person of --user. An action is a generator, and each of its moves is a task that can come at any time.
// https://w3c.github.io/uievents/#events-mouseevent-event-order
import { $host_event } from '../common/event_target.js';
import { $either, $is_among, $run_jobs } from '../common/primitives.js';
import { $refuse, $to_string, $v8 } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $stand_at } from '../modules/files.js';
import { $dispatch_click } from './clicks.js';
import { $find_element } from './dom_document.js';
import { $closest } from './dom_elements.js';
import { $tree_watchers } from './dom_tree.js';
import { $commit_edits, $focused, $is_focusable, $is_shown, $key_target, $move_focus } from './focus.js';
import { $form_of, $input_type, $is_disabled, $is_text_field, $value_of } from './form_controls.js';
import { $submit_implicitly } from './forms.js';
import { $fire, $is_heard, $modifiers } from './input_events.js';
import { $unfired_events } from './page_events.js';
import { $page, $page_operation } from './page_operations.js';
import { $matcher } from './selectors.js';

const $person = { waitsWith: -1, isWatching: false, lastClicked: null };

const $actions = $page_operation('actions');

function $target_of(index) {
  const matches = $matcher($actions[index][1]);
  return $find_element(document, (element) => matches(element) && $is_shown(element));
}

function $await_move(name, line, move) {
  const before = $stand_at(line);
  move.$step_name = name;
  $page_operation('input', move);
  $stand_at(before);
}

// The person waits for an element to appear. If it is gone since their last action on it, they miss.
export function $await_action(index) {
  if (index === $actions.length) return;
  const [isTyping, selector, text, words] = $actions[index];
  const isRepeated = $actions.findIndex((each) => each[1] === selector) < index,
    seen = $target_of(index);
  if (!seen && !isRepeated) return $wait_with(index);
  $await_move(words, seen?.$line ?? 0, () => {
    const target = $target_of(index);
    if (target || isRepeated) $page_operation('acted', index);
    if (!target) return $await_action(isRepeated ? index + 1 : index);
    if ($page.hasStyleSheets) $assume('no style sheet hides or covers an element that --user names');
    if ($is_heard(target, $unfired_events))
      $refuse(
        `--user on an element whose '${$unfired_events.split(' ').find((type) => $is_heard(target, type))}' is listened for`,
      );
    $go_on(isTyping ? $type(target, text) : $click(target), index, target);
  });
}

function $go_on(moves, index, target) {
  const { done, value } = moves.next();
  if (done) $await_action(index + 1);
  else $await_move(value, target.$line ?? 0, () => $go_on(moves, index, target));
}

function $wait_with(index) {
  $person.waitsWith = index;
  if ($person.isWatching) return;
  $person.isWatching = true;
  $tree_watchers.push(() => {
    const waiting = $person.waitsWith;
    if (waiting < 0) return;
    $person.waitsWith = -1;
    $await_action(waiting);
  });
}

function* $click(target) {
  const control = $closest(target, (at) => $is_among(at.$tag, 'button input select textarea'));
  const isBlocked = () => !!control && $is_disabled(control);
  if (isBlocked() && target !== control && $is_heard(target, 'click mousedown mouseup'))
    $refuse('a click on what a disabled control holds, on which browsers differ');
  const fields = { cancelable: true, button: 0, detail: $unknown_number(), ...$modifiers() };
  for (const name of ['clientX', 'clientY', 'pageX', 'pageY', 'offsetX', 'offsetY'])
    fields[name] = $unknown_number();
  const former = $focused(),
    isPressHeard =
      $is_heard(target, 'pointerdown mousedown focus focusin') ||
      (former && $is_heard(former, 'change blur focusout'));

  const hasMouseEvents = $fire(target, 'PointerEvent', 'pointerdown', true, fields);
  const fireMouse = (type) =>
    !hasMouseEvents || isBlocked() || $fire(target, 'MouseEvent', type, true, fields);
  if (hasMouseEvents && fireMouse('mousedown')) $move_focus($closest(target, $is_focusable), true);
  if (isPressHeard) yield 'release the mouse button';

  if (!$is_shown(target)) $refuse('an element that goes away between the press and the release of a click');
  $fire(target, 'PointerEvent', 'pointerup', true, fields);
  fireMouse('mouseup');
  if (isBlocked()) return;
  $dispatch_click(target, $host_event('PointerEvent', 'click', { bubbles: true, ...fields }), true);
  const isDouble =
    $person.lastClicked === target && !isBlocked() && $is_heard(target, 'dblclick') && !$either();
  if (isDouble) $fire(target, 'MouseEvent', 'dblclick', true, fields);
  $person.lastClicked = isDouble ? null : target;
}

function* $type(field, text) {
  if (!$is_text_field(field)) $refuse(`typing in this <${field.$tag}>`);
  $person.lastClicked = null;
  let isHeard = $focused() !== field && ($is_heard(field, 'focus focusin') || !!$focused());
  $move_focus($is_focusable(field) ? field : null, true);
  for (const character of text) {
    const key = character === '\n' ? 'Enter' : character;
    if (isHeard) yield `press ${key === ' ' ? 'Space' : key}`;
    $press(field, key);
    if ($is_heard($key_target(), 'keyup')) yield `release ${key === ' ' ? 'Space' : key}`;
    $fire($key_target(), 'KeyboardEvent', 'keyup', true, $key_fields(key, false));
    isHeard = true;
  }
}

// Which key gives a character, and with which modifiers, depends on the keyboard.
function $key_fields(key, isPress) {
  const fixed = { Enter: 13, ' ': 32 }[key],
    isLetter = /^[a-z]$/.test(key);
  const character = fixed ?? key.codePointAt(0),
    keyCode = isPress ? character : (fixed ?? (isLetter ? character - 32 : $unknown_number()));
  const fields = { cancelable: true, key, keyCode, which: keyCode, charCode: isPress ? character : 0 };
  fields.code = fixed ? key.replace(' ', 'Space') : $unknown_text();
  const shiftKey = fixed || isLetter ? false : $unknown_data();
  return { ...fields, ...$modifiers(), shiftKey, repeat: false, isComposing: false };
}

// The keys go wherever the focus is by then.
function $press(chosen, key) {
  if (!$fire($key_target(), 'KeyboardEvent', 'keydown', true, $key_fields(key, false))) return;
  if (!$fire($key_target(), 'KeyboardEvent', 'keypress', true, $key_fields(key, true))) return;
  const field = $focused();
  if (!field) return;
  if (!$is_text_field(field))
    return (key === 'Enter' || key === ' ') && $refuse(`pressing this key on a <${field.$tag}>`);
  if (field !== chosen && !field.$was_typed && $value_of(field) !== '')
    $refuse('typing in a field that a script has focused, where the caret is not known');
  const isBreak = key === 'Enter',
    submits = isBreak && field.$tag === 'input';
  const fields = {
    inputType: isBreak ? 'insertLineBreak' : 'insertText',
    data: isBreak ? null : key,
    isComposing: false,
  };
  // Firefox's editor calls these listeners as a script would, with no jobs between them.
  const isTask = $v8;
  const mayEdit =
    !('readonly' in field.$attributes) &&
    $fire(field, 'InputEvent', 'beforeinput', isTask, { ...fields, cancelable: true });
  if (submits) {
    $run_jobs();
    if (!mayEdit && $is_heard(field, 'beforeinput'))
      $refuse("preventing the 'beforeinput' of Enter, on which browsers differ");
    $commit_edits(field, true);
    if ($form_of(field)) $submit_implicitly($form_of(field));
  } else if (mayEdit && $insert_text(field, isBreak ? '\n' : key)) {
    $fire(field, 'InputEvent', 'input', isTask, fields);
  }
  $run_jobs();
}

function $insert_text(field, text) {
  const isNumber = field.$tag === 'input' && $input_type(field) === 'number';
  if (isNumber && !/\d/.test(text))
    $refuse('typing anything but digits in a number, on which browsers differ');
  const shown = $value_of(field),
    value = (field.$was_typed ? field.$value : shown) + text,
    most = field.$attributes.maxlength;
  if (most && !isNumber && $to_string(value).length > +most) return false;
  field.$unedited ??= shown;
  field.$value = value;
  field.$was_typed = true;
  return true;
}
