// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraint-validation
import { $is_among } from '../common/primitives.js';
import { $refuse } from '../language/intrinsics.js';
import { $is_focusable, $move_focus } from './focus.js';
import { $chosen_option, $input_type, $is_checked, $is_disabled, $is_text_field } from './form_controls.js';
import { $options_of, $radio_group, $value_of } from './form_controls.js';
import { $fire } from './input_events.js';

// With `reports`, the first control whose complaint no listener has handled gets the focus.
export function $check_validity(controls, reports, isTask) {
  const invalid = controls.filter($is_invalid);
  const [first] = invalid.filter((each) =>
    $fire(each, 'Event', 'invalid', isTask, { bubbles: false, cancelable: true }),
  );
  if (reports && first && $is_focusable(first)) $move_focus(first, isTask);
  return invalid.length === 0;
}

function $is_invalid(control) {
  const { $tag: tag, $attributes: attributes } = control;
  const type = tag === 'input' ? $input_type(control) : tag,
    isRequired = 'required' in attributes;
  if (
    $is_among(type, 'button fieldset output hidden reset') ||
    $is_disabled(control) ||
    'readonly' in attributes
  )
    return false;
  if (control.$is_rejected) return true;
  if (type === 'checkbox') return isRequired && !$is_checked(control);
  if (type === 'radio') {
    const group = $radio_group(control);
    return group.some((each) => 'required' in each.$attributes) && !group.some($is_checked);
  }
  if (type === 'select') {
    const chosen = $chosen_option(control);
    return isRequired && (!chosen || (chosen === $options_of(control)[0] && $value_of(chosen) === ''));
  }
  const hasLimits = ['pattern', 'minlength', 'maxlength', 'min', 'max'].some((name) => name in attributes);
  if (type === 'submit' || !(isRequired || hasLimits || $is_among(type, 'email url number'))) return false;
  const value = $value_of(control);
  if (value === '') return isRequired || (type === 'number' && !!control.$was_typed && control.$value !== '');
  return type === 'number'
    ? $is_out_of_range(attributes, +value)
    : $is_text_field(control) && $breaks_form(control, type, value);
}

function $is_out_of_range({ min, max, step = '1', value: initial }, number) {
  if (number < +(min || NaN) || number > +(max || NaN)) return true;
  if (step === 'any') return false;
  const offset = number - +(min ?? initial ?? 0);
  if (Number.isInteger(+step) && step > 0) return offset % step !== 0;
  const steps = offset / step;
  if (!(step > 0) || Number.isNaN(steps)) $refuse('this step of a number');
  return Math.abs(steps - Math.round(steps)) > 1e-7;
}

function $breaks_form(control, type, value) {
  const { pattern, minlength, maxlength } = control.$attributes;
  if (control.$was_typed && (value.length < +(minlength || NaN) || value.length > +(maxlength || NaN)))
    return true;
  if (type === 'url' && !/^https?:\/\/[a-z\d.-]+(\/|$)/i.test(value))
    return value.includes(':') ? $refuse('checking this URL') : true;
  if (type === 'email' && /[^\0-\x7f]/.test(value)) $refuse('checking an address beyond ASCII');
  if (
    type === 'email' &&
    !/^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d]([a-z\d-]{0,61}[a-z\d])?(\.[a-z\d]([a-z\d-]{0,61}[a-z\d])?)*$/i.test(
      value,
    )
  )
    return true;
  if (pattern === undefined || type === 'textarea') return false;
  try {
    return !new RegExp(`^(?:${pattern})$`, 'v').test(value);
  } catch {
    $refuse('this pattern of an input');
  }
}
