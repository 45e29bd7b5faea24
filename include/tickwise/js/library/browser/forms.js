// Forms, their submission and `%FormData`: https://html.spec.whatwg.org/multipage/forms.html#the-form-element
import { accessor, builtin, define } from '../declare.js';
import { noConstructor } from '../common/classes.js';
import { $needs_arguments, $needs_new } from '../common/errors.js';
import { $is_among } from '../common/primitives.js';
import { fieldMembers, pairMembers } from '../common/search_params.js';
import { $builtin, $define, $refuse, $to_string, $to_text } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $unmodelled } from '../node/unmodelled.js';
import { $synthesize_click } from './clicks.js';
import { $reflected_attribute, $reflected_flag, $set_attribute } from './dom_attributes.js';
import { $find_element, $find_elements } from './dom_document.js';
import { $fill_list, $is_within, $node_list, $tree_watchers } from './dom_tree.js';
import { $chosen_option, $form_of, $input_type, $is_checked, $is_control } from './form_controls.js';
import { $is_disabled, $is_text_field, $options_of, $set_checked, $value_of } from './form_controls.js';
import { $check_validity } from './form_validity.js';
import { $fire } from './input_events.js';

define(
  'globalThis',
  { HTMLFormElement: builtin('HTMLFormElement'), FormData: builtin('%FormData') },
  { on: 'in_browser' },
);

define('globalThis', { FormData: $unmodelled('FormData') }, { on: 'exact_streams' });

define('HTMLFormElement', noConstructor, { parent: 'HTMLElement' });

define(
  'HTMLFormElement.prototype',
  {
    name: accessor($reflected_attribute('name')),
    noValidate: accessor($reflected_flag('novalidate')),
    get action() {
      return $unknown_text();
    },
    set action(address) {
      $set_attribute(this, 'action', address);
    },
    get method() {
      const method = $to_string(this.$attributes.method ?? '').toLowerCase();
      return $is_among(method, 'post dialog') ? method : 'get';
    },
    set method(name) {
      $set_attribute(this, 'method', name);
    },
    get elements() {
      return this.$controls;
    },
    get length() {
      return this.$controls.length;
    },
    requestSubmit(submitter = null) {
      if (submitter && !($is_submit_button(submitter) && $form_of(submitter) === this))
        $refuse('a submitter that is no submit button of the form');
      $request_submit(this, submitter, false);
    },
    submit() {
      $refuse('form.submit(), which leaves the page');
    },
    reset() {
      $reset_form(this, false);
    },
    checkValidity() {
      return $check_validity([...this.$controls], false, false);
    },
    reportValidity() {
      return $check_validity([...this.$controls], true, false);
    },
  },
  { parent: 'HTMLElement.prototype' },
);

define(
  '%RadioNodeList.prototype',
  {
    get value() {
      return [...this].find((each) => each.type === 'radio' && $is_checked(each))?.value ?? '';
    },
    set value(given) {
      const radio = [...this].find((each) => each.type === 'radio' && each.value === `${given}`);
      if (radio) $set_checked(radio, true);
    },
  },
  { parent: 'NodeList.prototype' },
);

define('%FormData', {
  '()': function (form = undefined, submitter = null) {
    if (!new.target) $needs_new();
    if (form !== undefined && form?.$tag !== 'form') throw new TypeError($unknown_text());
    if (form?.$handlers?.formdata) $refuse("the 'formdata' event");
    this.$pairs = form ? $entry_list(form, submitter) : [];
  },
});

define('%FormData.prototype', {
  ...pairMembers,
  ...fieldMembers,
  '@@iterator': $builtin('%FormData.prototype').entries,
  '@@toStringTag': 'FormData',
  has(name) {
    $needs_arguments(arguments, 1);
    return this.getAll(name).length > 0;
  },
  append(name, value) {
    $needs_arguments(arguments, 2);
    this.$pairs = [...this.$pairs, [`${name}`, $to_text(value)]];
  },
});

const $forms = { areWatched: false };

export function $start_form(form) {
  form.$controls = $node_list([], 'HTMLCollection');
  form.$names = [];
  if (!$forms.areWatched) $tree_watchers.push($watch_forms);
  $forms.areWatched = true;
}

function $is_listed(element) {
  return $is_control(element) || element.$tag === 'output';
}

function $watch_forms(target, { attributeName, added = [], removed = [] }) {
  const form = $form_of(target),
    holdsControl = (node) => $is_listed(node) || node.$children.some(holdsControl);
  if (
    form &&
    ($is_among(attributeName, 'id name') ? $is_listed(target) : [...added, ...removed].some(holdsControl))
  )
    $name_controls(form);
}

// A control's index, name and id are properties of its form, and hide the form's own.
export function $name_controls(form) {
  const controls = $find_elements(form, $is_listed),
    named = { __proto__: null };
  controls.forEach((control, index) => {
    const { id, name } = control.$attributes;
    for (const key of new Set([index, id, name])) if (key || key === 0) (named[key] ??= []).push(control);
  });
  for (const key of form.$names) {
    delete form[key];
    delete form.$controls[key];
  }
  $fill_list(form.$controls, controls);
  form.$names = Object.keys(named);
  for (const key of form.$names) {
    const value = named[key].length > 1 ? $node_list(named[key], '%RadioNodeList') : named[key][0];
    $define(form, key, value, 4);
    if (!$is_among(key, 'length item')) $define(form.$controls, key, value, 4);
  }
}

function $is_submit_button(control) {
  return $is_among(control.$tag, 'button input') && $input_type(control) === 'submit';
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-form-submit
export function $request_submit(form, submitter, isTask) {
  if (form.$is_submitting || !$is_within(form, document)) return;
  const validates = !(
    'novalidate' in form.$attributes ||
    (submitter && 'formnovalidate' in submitter.$attributes)
  );
  form.$is_submitting = true;
  const leaves =
    (!validates || $check_validity([...form.$controls], true, isTask)) &&
    $fire(form, 'SubmitEvent', 'submit', isTask, { cancelable: true, submitter });
  form.$is_submitting = false;
  if (leaves && $is_within(form, document))
    $refuse('a form that is submitted without preventDefault(), which leaves the page');
}

// "Implicit submission", by the Enter key.
export function $submit_implicitly(form) {
  const controls = [...form.$controls],
    button = controls.find($is_submit_button);
  if (button && !$is_disabled(button)) $synthesize_click(button, true, true);
  if (!button && controls.filter((each) => each.$tag === 'input' && $is_text_field(each)).length <= 1)
    $request_submit(form, null, true);
}

export function $reset_form(form, isTask) {
  if (form.$is_resetting) return;
  if ($find_element(form, (each) => each.$tag === 'output')) $refuse('resetting a form that has an <output>');
  form.$is_resetting = true;
  if ($fire(form, 'Event', 'reset', isTask, { cancelable: true }))
    for (const control of form.$controls) {
      control.$value = control.$checked = control.$selected = undefined;
      control.$was_typed = false;
      if (control.$tag === 'select') for (const option of $options_of(control)) option.$is_marked = undefined;
    }
  form.$is_resetting = false;
}

// "Constructing the entry list".
function $entry_list(form, submitter) {
  const counts = (control) => {
    const type = $is_among(control.$tag, 'input button') ? $input_type(control) : control.$tag;
    if (!control.$attributes.name || $is_disabled(control)) return false;
    if (type === 'select') return !!$chosen_option(control) && !$is_disabled($chosen_option(control));
    if (type === 'checkbox' || type === 'radio') return $is_checked(control);
    return !$is_among(type, 'submit reset button fieldset output') || control === submitter;
  };
  return [...form.$controls].filter(counts).map((control) => [control.$attributes.name, $value_of(control)]);
}
