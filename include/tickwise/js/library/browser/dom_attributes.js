// Attributes, and the views of them: reflected properties, `classList` and `dataset`.
import { $call, accessor, define } from '../declare.js';
import { $needs_arguments, $text_argument } from '../common/errors.js';
import { $has_any, $is_among } from '../common/primitives.js';
import {
  $builtin,
  $is_object,
  $own_keys,
  $refuse,
  $shown,
  $to_string,
  $to_text,
} from '../language/intrinsics.js';
import { $note_control_attribute } from './form_controls.js';
import { $read_styles } from './dom_styles.js';
import { $mutated } from './mutations.js';
import { $page } from './page_operations.js';
import { $set_handler_code } from './page_scripts.js';
import { $reserve_id } from './window.js';

define('HTMLElement.prototype', {
  setAttribute(name, value) {
    $needs_arguments(arguments, 2);
    $set_attribute(this, $attribute_name(`${name}`), value);
  },
  removeAttribute(name) {
    $set_attribute(this, $text_argument(arguments).toLowerCase());
  },
  toggleAttribute(given, force = undefined) {
    const name = $attribute_name($looked_up(this, $text_argument(arguments))),
      isSet = name in this.$attributes,
      isWanted = force === undefined ? !isSet : !!force;
    if (isWanted !== isSet) $set_flag(this, name, isWanted);
    return isWanted;
  },
  getAttribute(name) {
    return this.$attributes[$looked_up(this, $text_argument(arguments))] ?? null;
  },
  hasAttribute(name) {
    return $looked_up(this, $text_argument(arguments)) in this.$attributes;
  },
  id: accessor($reflected_attribute('id')),
  className: accessor($reflected_attribute('class')),
  title: accessor($reflected_attribute('title')),
  lang: accessor($reflected_attribute('lang')),
  get hidden() {
    const { hidden } = this.$attributes;
    return hidden !== undefined && ($ascii_lower(hidden) !== 'until-found' || 'until-found');
  },
  set hidden(value) {
    const isText = typeof value === 'symbol' || $is_object(value) || typeof value === 'string';
    if (isText && $ascii_lower(`${value}`) === 'until-found') $set_attribute(this, 'hidden', 'until-found');
    else $set_flag(this, 'hidden', isText ? `${value}` : value);
  },
  get classList() {
    return (this.$class_list ??= { __proto__: $builtin('DOMTokenList.prototype'), $element: this });
  },
  set classList(value) {
    this.className = value;
  },
  get dataset() {
    return (this.$dataset ??= $new_dataset(this));
  },
});

define('DOMTokenList.prototype', {
  contains(name) {
    return $has_class(this.$element, $text_argument(arguments));
  },
  add(...names) {
    names.forEach($check_class_name);
    $set_classes(this.$element, $classes(this.$element, ...names));
  },
  remove(...names) {
    names.forEach($check_class_name);
    $set_classes(
      this.$element,
      $classes(this.$element).filter((name) => !names.includes(name)),
    );
  },
  toggle(name, isWanted = !this.contains(name)) {
    $check_class_name(name);
    if (!!isWanted !== this.contains(name)) this[isWanted ? 'add' : 'remove'](name);
    return !!isWanted;
  },
  replace(former, name) {
    [former, name].forEach($check_class_name);
    if (!this.contains(former)) return false;
    const all = $classes(this.$element).map((each) => (each === former ? name : each));
    $set_classes(this.$element, [...new Set(all)]);
    return true;
  },
  toString() {
    return this.$element.className;
  },
  '@@iterator'() {
    const read = (_, key) => $classes(this.$element)[key];
    return $call(Array.prototype.values, new Proxy({}, { get: read }));
  },
  get length() {
    return $classes(this.$element).length;
  },
});

function $looked_up(element, name) {
  if (element.$is_foreign && name !== name.toLowerCase()) $refuse(`the attribute ${name} of SVG`);
  return name.toLowerCase();
}

function $attribute_name(given) {
  const name = given.toLowerCase();
  return name[0] >= 'a' && !$has_any(name, ' /=>') ? name : $refuse(`the attribute ${name}`);
}

// No value removes the attribute.
export function $set_attribute(element, attributeName, ...value) {
  const attributes = element.$attributes,
    isSet = attributeName in attributes,
    oldValue = isSet ? attributes[attributeName] : null;
  if (!isSet && value.length === 0) return;
  if (value.length > 0) attributes[attributeName] = $to_text(value[0]);
  else delete attributes[attributeName];
  if (attributeName !== 'class') $note_attribute(element, attributeName);
  $mutated(element, 'attributes', { attributeName, oldValue });
}

// DOM, "attribute change steps". `from` is where the page's markup holds the value, if it does.
export function $note_attribute(element, name, from) {
  const value = element.$attributes[name],
    isSet = name in element.$attributes;
  if (name === 'id') return isSet && $reserve_id($shown(value));
  if (name[0] === 'o' && name[1] === 'n') return $set_handler_code(element, name, value, from);
  if (name === 'style') return (element.$styles = isSet ? $read_styles($shown(value)) : undefined);
  if (element.$tag === 'img' && $is_among(name, 'src srcset')) return ($page.loadsMore = true);
  if ($is_among(name, 'src contenteditable popover popovertarget commandfor inert form is'))
    if (name !== 'src' || !$is_among(element.$tag, 'script source')) $refuse(`the attribute ${name}`);
  if (name === 'autofocus' && $page.readyState !== 'loading')
    $refuse('autofocus, other than in the markup of a page');
  if (element.$heeds_attributes) $note_control_attribute(element, name);
}

export function $reflected_attribute(name) {
  return {
    get() {
      return this.$attributes[name] ?? '';
    },
    set(value) {
      if (this.$is_foreign && name === 'class') $refuse('the className of SVG');
      $set_attribute(this, name, value);
    },
  };
}

function $set_flag(element, name, isWanted) {
  if (isWanted) $set_attribute(element, name, '');
  else $set_attribute(element, name);
}

export function $reflected_flag(name) {
  return {
    get() {
      return name in this.$attributes;
    },
    set(isWanted) {
      $set_flag(this, name, isWanted);
    },
  };
}

// HTML knows no other case, and `toLowerCase` and the flag `i` refuse many letters.
export function $ascii_lower(text) {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

export function $words(text = '') {
  return text.split($has_any(text, '\t\n\f\r') ? /[\t\n\f\r ]/ : ' ').filter((word) => word);
}

export function $has_class(element, name) {
  const all = $to_string(element.$attributes.class ?? '');
  return $has_any(all, '\t\n\f\r') ? $words(all).includes(`${name}`) : $is_among(`${name}`, all);
}

function $classes(element, ...more) {
  const all = [...$words(element.$attributes.class), ...more];
  return all.filter((name, at) => all.indexOf(name) === at);
}

function $check_class_name(name) {
  if (typeof name !== 'string' || !name || $has_any(name, ' \t\n\f\r'))
    $refuse('a class name that is not one word');
}

function $set_classes(element, classes) {
  if (classes.length > 0 || 'class' in element.$attributes)
    $set_attribute(element, 'class', classes.join(' '));
}

// https://html.spec.whatwg.org/multipage/dom.html#dom-dataset
function $new_dataset(element) {
  const attributes = element.$attributes;
  const nameOf = (key) =>
    typeof key !== 'string' || /-[a-z]/.test(key)
      ? ''
      : `data-${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return new Proxy(
    {},
    {
      has: (plain, key) => nameOf(key) in attributes || key in plain,
      get: (plain, key) =>
        attributes[nameOf(key)] ?? (key === Symbol.toStringTag ? 'DOMStringMap' : plain[key]),
      set(plain, key, value) {
        $set_attribute(element, $attribute_name(nameOf(key) || $refuse('this name in a dataset')), value);
        return true;
      },
      deleteProperty(plain, key) {
        $set_attribute(element, nameOf(key));
        return true;
      },
      defineProperty: () => $refuse('defining a property of a dataset'),
      ownKeys: () =>
        $own_keys(attributes)
          .filter((name) => name.startsWith('data-'))
          .map((name) => name.slice(5).replace(/-[a-z]/g, (pair) => pair[1].toUpperCase())),
      getOwnPropertyDescriptor: (plain, key) =>
        nameOf(key) in attributes
          ? { value: attributes[nameOf(key)], writable: true, enumerable: true, configurable: true }
          : undefined,
    },
  );
}
