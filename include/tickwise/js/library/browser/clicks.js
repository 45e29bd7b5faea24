// A click, and what the element does about it: https://dom.spec.whatwg.org/#eventtarget-activation-behavior
// Here and in the files of forms, `isTask` says that no script is running, so that jobs follow each listener.
import { $dispatch, $host_event } from '../common/event_target.js';
import { $is_among, $window } from '../common/primitives.js';
import { $refuse, $shown } from '../language/intrinsics.js';
import { $find_element } from './dom_document.js';
import { $is_within } from './dom_tree.js';
import { $is_focusable, $move_focus } from './focus.js';
import {
  $form_of,
  $input_type,
  $is_checked,
  $is_disabled,
  $radio_group,
  $set_checked,
} from './form_controls.js';
import { $request_submit, $reset_form } from './forms.js';
import { $fire, $is_heard } from './input_events.js';

export function $click_by_script(element) {
  if (!element.$heeds_attributes || !$is_disabled(element)) $synthesize_click(element, false, false);
}

export function $synthesize_click(element, isTrusted, isTask, fields) {
  if (element.$is_clicking) return;
  element.$is_clicking = true;
  const event = $host_event('PointerEvent', 'click', {
    bubbles: true,
    cancelable: true,
    isTrusted,
    ...fields,
  });
  $dispatch_click(element, event, isTask);
  element.$is_clicking = false;
}

export function $dispatch_click(target, event, isTask) {
  let actor = target;
  while (actor?.$tag && !$is_among(actor.$tag, 'a button input label select textarea summary area'))
    actor = event.bubbles ? actor.$parent : undefined;
  return actor?.$tag ? $activate(actor, target, event, isTask) : $dispatch(target, event, isTask);
}

function $activate(actor, target, event, isTask) {
  const tag = actor.$tag,
    type = tag === 'input' || tag === 'button' ? $input_type(actor) : '';
  if ($is_disabled(actor)) $refuse(`this click in a disabled <${tag}>, on which browsers differ`);
  if ($is_among(tag, 'summary area select') || $is_among(type, 'file image color range'))
    $refuse(`a click in this <${tag}>, which has a behaviour of its own`);
  if (type === 'checkbox' || type === 'radio') return $toggle(actor, type, event, isTask);
  if (!$dispatch(target, event, isTask)) return false;
  const form = $is_disabled(actor) ? null : $form_of(actor);
  if (form && type === 'submit') $request_submit(form, actor, isTask);
  if (form && type === 'reset') $reset_form(form, isTask);
  if (tag === 'label') $forward_click(actor, event, isTask);
  if (tag === 'a' && 'href' in actor.$attributes) $follow_link($shown(actor.$attributes.href));
  return true;
}

// The listeners see the new state, which is undone if one prevents it.
function $toggle(input, type, event, isTask) {
  const wasChecked = $is_checked(input),
    former = type === 'radio' ? $radio_group(input).find($is_checked) : undefined;
  $set_checked(input, type === 'radio' || !wasChecked);
  if (!$dispatch(input, event, isTask)) {
    $set_checked(former ?? input, !!former || wasChecked);
    return false;
  }
  if ($is_checked(input) !== (type === 'radio' || !wasChecked) && $is_heard(input, 'input change'))
    $refuse('changing `checked` during its own click, on which browsers differ');
  if ($is_within(input, document) && !(type === 'radio' && wasChecked))
    for (const name of ['input', 'change']) $fire(input, 'Event', name, isTask);
  return true;
}

function $forward_click(label, event, isTask) {
  const isLabelable = ({ $tag: tag }) => $is_among(tag, 'button input select textarea');
  const id = label.$attributes.for;
  const control =
    id === undefined
      ? $find_element(label, isLabelable)
      : $find_element(document, (each) => each.$attributes.id === id);
  if (!control || !isLabelable(control) || $is_disabled(control)) return;
  if (!event.isTrusted && $is_heard(control, 'focus focusin'))
    $refuse("a script's click on a label whose control listens for the focus, on which browsers differ");
  if (event.isTrusted && $is_focusable(control)) $move_focus(control, isTask);
  $synthesize_click(control, event.isTrusted, isTask);
}

function $follow_link(address) {
  if (/^javascript:(void\(0\)|void 0)?;?$/.test(address)) return;
  if (address[0] !== '#') $refuse('a click on a link without preventDefault(), which leaves the page');
  if ($is_heard($window, 'hashchange popstate')) $refuse("the 'hashchange' and 'popstate' events of a link");
}
