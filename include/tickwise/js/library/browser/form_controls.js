// The state of a form's controls: https://html.spec.whatwg.org/multipage/form-control-infrastructure.html
// The slots `value`, `checked` and `selected` hold what a script or the person has put in place of the markup's.
import { accessor, builtin, define } from '../declare.js';
import { noConstructor } from '../common/classes.js';
import { $text_argument } from '../common/errors.js';
import { $has_any, $is_among, $is_same } from '../common/primitives.js';
import { $builtin, $define, $refuse, $shown, $to_string, $to_text } from '../language/intrinsics.js';
import { $is_unknown } from '../language/unknowns.js';
import { $reflected_attribute, $reflected_flag, $set_attribute, $words } from './dom_attributes.js';
import { $find_elements } from './dom_document.js';
import { $closest } from './dom_elements.js';
import { $detach, $live_list, $set_text } from './dom_tree.js';
import { $start_form } from './forms.js';
import { $check_validity } from './form_validity.js';
import { $reserve_id } from './window.js';

const controlMembers = {
  disabled: accessor($reflected_flag('disabled')),
  name: accessor($reflected_attribute('name')),
  get form() {
    return $form_of(this);
  },
};

const fieldMembers = {
  ...controlMembers,
  required: accessor($reflected_flag('required')),
  get value() {
    return $value_of(this);
  },
  set value(given) {
    $set_value(this, $is_same(given, null) ? '' : $to_text(given));
  },
  checkValidity() {
    return $check_validity([this], false, false);
  },
  reportValidity() {
    return $check_validity([this], true, false);
  },
  setCustomValidity(message) {
    this.$is_rejected = $text_argument(arguments) !== '';
  },
};

const textMembers = {
  ...fieldMembers,
  placeholder: accessor($reflected_attribute('placeholder')),
  readOnly: accessor($reflected_flag('readonly')),
};

const typeMembers = {
  get type() {
    return $input_type(this);
  },
  set type(given) {
    $set_attribute(this, 'type', given);
  },
};

define(
  'HTMLInputElement.prototype',
  {
    ...textMembers,
    ...typeMembers,
    defaultValue: accessor($reflected_attribute('value')),
    defaultChecked: accessor($reflected_flag('checked')),
    get checked() {
      return $is_checked(this);
    },
    set checked(isWanted) {
      $set_checked(this, !!isWanted);
    },
  },
  { parent: 'HTMLElement.prototype' },
);

define(
  'HTMLTextAreaElement.prototype',
  { ...textMembers, type: 'textarea' },
  { parent: 'HTMLElement.prototype' },
);

define(
  'HTMLButtonElement.prototype',
  { ...controlMembers, ...typeMembers, value: accessor($reflected_attribute('value')) },
  { parent: 'HTMLElement.prototype' },
);

define('HTMLFieldSetElement.prototype', controlMembers, { parent: 'HTMLElement.prototype' });

define(
  'HTMLLabelElement.prototype',
  { htmlFor: accessor($reflected_attribute('for')) },
  { parent: 'HTMLElement.prototype' },
);

define(
  'HTMLSelectElement.prototype',
  {
    ...fieldMembers,
    type: 'select-one',
    remove(index) {
      $detach(arguments.length === 0 ? this : ($options_of(this)[index | 0] ?? {}));
    },
    get options() {
      return $live_list(this, 'options', 'HTMLCollection', () => $options_of(this));
    },
    get selectedIndex() {
      return $options_of(this).indexOf($chosen_option(this));
    },
    set selectedIndex(index) {
      $choose(this, $options_of(this)[index | 0]);
    },
  },
  { parent: 'HTMLElement.prototype' },
);

define(
  'HTMLOptionElement.prototype',
  {
    disabled: accessor($reflected_flag('disabled')),
    get value() {
      return $value_of(this);
    },
    set value(given) {
      $set_attribute(this, 'value', given);
    },
    get text() {
      return $option_text(this);
    },
    set text(given) {
      $set_text(this, $to_text(given));
    },
    get selected() {
      return $is_checked(this);
    },
    set selected(isWanted) {
      const select = $select_of(this);
      if (!select) this.$is_marked = !!isWanted;
      else if (isWanted) $choose(select, this);
      else if ($is_checked(this)) $refuse('unselecting an option');
    },
  },
  { parent: 'HTMLElement.prototype' },
);

define('globalThis', {
  HTMLInputElement: builtin('HTMLInputElement'),
  HTMLButtonElement: builtin('HTMLButtonElement'),
});

define('HTMLInputElement', noConstructor, { parent: 'HTMLElement' });

define('HTMLButtonElement', noConstructor, { parent: 'HTMLElement' });

// For any element whose attributes mean more than their text.
export function $start_control(element) {
  element.$heeds_attributes = true;
  if (element.$tag === 'form') $start_form(element);
}

export function $copy_control(original, copy) {
  copy.$value = original.$value;
  copy.$checked = original.$checked;
}

export function $note_control_attribute(element, name) {
  const { $tag: tag, $attributes: attributes } = element;
  if (name === 'multiple' || (tag === 'select' && name === 'size')) $refuse(`the attribute ${name}`);
  if (name === 'type' && element.$value !== undefined && !$is_text_field(element))
    $refuse('giving this type to an input that has a value');
  if (name !== 'name' || !(name in attributes) || (tag !== 'form' && tag !== 'img')) return;
  const id = $shown(attributes.name);
  $reserve_id(id);
  $define(document, id, () => $builtin('%window_names')[id], 4, undefined);
}

export function $is_control(element) {
  return $is_among(element.$tag, 'input button select textarea fieldset');
}

export function $form_of(control) {
  return $closest(control, (at) => at.$tag === 'form');
}

export function $input_type(control) {
  const type = $to_string(control.$attributes.type ?? '').toLowerCase();
  if (control.$tag === 'button') return $is_among(type, 'button reset') ? type : 'submit';
  const isKnown =
    $is_among(type, 'search password tel url email number hidden checkbox radio submit reset button') ||
    $is_among(type, 'file image color range date time datetime-local month week');
  return isKnown ? type : 'text';
}

export function $is_text_field(element) {
  if (element.$tag !== 'input') return element.$tag === 'textarea';
  return $is_among($input_type(element), 'text search password tel url email number');
}

export function $is_disabled(element) {
  if (!$is_control(element) && element.$tag !== 'option') return false;
  if ('disabled' in element.$attributes) return true;
  for (let at = element; at.$parent?.$tag; at = at.$parent) {
    const { $tag: tag, $attributes: attributes, $children: children } = at.$parent;
    if (
      tag === 'fieldset' &&
      'disabled' in attributes &&
      at !== children.find((each) => each.$tag === 'legend')
    )
      return element.$tag !== 'option';
  }
  return false;
}

export function $value_of(control) {
  const { $tag: tag, $attributes: attributes } = control;
  if (tag === 'option') return attributes.value ?? $option_text(control);
  if (tag === 'select') return $chosen_option(control)?.value ?? '';
  if (tag === 'textarea') return control.$value ?? control.textContent;
  const type = $input_type(control);
  if ($is_text_field(control)) return $sanitized(type, control.$value ?? attributes.value ?? '');
  if (!$is_among(type, 'hidden checkbox radio submit reset button'))
    $refuse(`the value of an input of type ${type}`);
  return attributes.value ?? (type === 'checkbox' || type === 'radio' ? 'on' : '');
}

function $set_value(control, text) {
  if (control.$tag === 'select')
    return $choose(
      control,
      $options_of(control).find((each) => $value_of(each) === text),
    );
  const former = $value_of(control);
  if (!$is_text_field(control)) return $set_attribute(control, 'value', text);
  if ($has_any($shown(text), '\r')) $refuse('a carriage return in a value');
  control.$value = text;
  if (!$is_same(former, $value_of(control))) control.$was_typed = false;
}

// "Value sanitization algorithm".
function $sanitized(type, value) {
  if ($is_unknown(value)) return value;
  if (type === 'number') return /^-?(\d+|\d*\.\d+)([eE][-+]?\d+)?$/.test(value) ? value : '';
  const line = $has_any(value, '\n') ? value.replaceAll('\n', '') : value;
  return type === 'email' || type === 'url' ? line.replace(/^[ \t\f]+|[ \t\f]+$/g, '') : line;
}

export function $radio_group(radio) {
  const { name } = radio.$attributes,
    form = $form_of(radio);
  let root = form ?? radio;
  while (!form && root.$parent) root = root.$parent;
  if (!name || root === radio) return [radio];
  const isOfGroup = (each) =>
    each.$tag === 'input' &&
    each.$attributes.name === name &&
    $input_type(each) === 'radio' &&
    $form_of(each) === form;
  return $find_elements(root, isOfGroup);
}

export function $is_checked(element) {
  if (element.$tag === 'option') {
    const select = $select_of(element);
    return select ? $chosen_option(select) === element : $is_marked(element);
  }
  const isMarked = (input) => input.$checked ?? 'checked' in input.$attributes;
  if (element.$tag !== 'input' || !isMarked(element)) return false;
  if ($input_type(element) === 'radio' && $radio_group(element).filter(isMarked).length > 1)
    $refuse('a group of radio buttons of which several were given as checked');
  return true;
}

export function $set_checked(input, isWanted) {
  if (isWanted && $input_type(input) === 'radio')
    for (const each of $radio_group(input)) each.$checked = false;
  input.$checked = isWanted;
}

function $option_text(option) {
  const text = option.textContent;
  return $is_unknown(text) ? text : $words(text).join(' ');
}

function $select_of(option) {
  return $closest(option, (at) => at.$tag === 'select');
}

export function $options_of(select) {
  return $find_elements(select, (each) => each.$tag === 'option');
}

function $is_marked(option) {
  return option.$is_marked ?? 'selected' in option.$attributes;
}

function $choose(select, chosen = null) {
  select.$selected = { chosen, among: $options_of(select) };
}

// "Selectedness setting algorithm". Options that come or go after a choice can undo it.
export function $chosen_option(select) {
  const options = $options_of(select),
    { chosen, among = [] } = select.$selected ?? {};
  const added = options.filter((each) => !among.includes(each));
  if (chosen === null && added.length === 0 && options.length === among.length) return null;
  return (
    added.findLast($is_marked) ??
    (options.includes(chosen) ? chosen : (options.find((each) => !$is_disabled(each)) ?? null))
  );
}
