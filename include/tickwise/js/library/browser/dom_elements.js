// Elements and their attributes. An element that loads something, or acts when it is clicked, is refused.
import { accessor, define } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $construct_event, $dispatch, $handler_attribute, $host_event } from '../common/event_target.js';
import { $has_any, $is_among, $is_same } from '../common/primitives.js';
import { $builtin, $refuse, $shown, $to_string, $to_text } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_text } from '../language/unknowns.js';
import { $matcher } from './dom_document.js';
import { $detach, $insert, $set_text, $to_nodes } from './dom_tree.js';
import { $mutated, $observers } from './mutations.js';
import { $watch_page } from './page_events.js';
import { $reserve_id } from './window.js';

define('HTMLElement.prototype', {
  setAttribute(name, value) {
    $set_attribute(this, name.toLowerCase(), value);
  },
  removeAttribute(name) {
    $set_attribute(this, name.toLowerCase());
  },
  getAttribute(name) {
    return this.$attributes[name.toLowerCase()] ?? null;
  },
  hasAttribute(name) {
    return name.toLowerCase() in this.$attributes;
  },
  click() {
    if (this.$is_clicking) return;
    $check_activation(this);
    this.$is_clicking = true;
    const fields = { bubbles: true, cancelable: true, isTrusted: false };
    $dispatch(this, $host_event('PointerEvent', 'click', fields), false);
    this.$is_clicking = false;
  },
  append(...items) {
    $insert(this, $to_nodes(items));
  },
  prepend(...items) {
    $insert(this, $to_nodes(items), this.$children[0]);
  },
  remove() {
    $detach(this);
  },
  matches(selector) {
    return $matcher(selector)(this);
  },
  closest(selector) {
    let at = this;
    for (const matches = $matcher(selector); at?.$tag && !matches(at);) at = at.$parent;
    return at?.$tag ? at : null;
  },
  id: accessor($reflected_attribute('id')),
  className: accessor($reflected_attribute('class')),
  title: accessor($reflected_attribute('title')),
  lang: accessor($reflected_attribute('lang')),
  innerHTML: accessor($plain_text_attribute('innerHTML', '<&')),
  innerText: accessor($plain_text_attribute('innerText', '\n')),
  get tagName() {
    return this.$tag.toUpperCase();
  },
  get localName() {
    return this.$tag;
  },
  get classList() {
    return (this.$class_list ??= { __proto__: $builtin('DOMTokenList.prototype'), $element: this });
  },
  set classList(value) {
    this.className = value;
  },
  get style() {
    return (this.$style ??= $new_style(this));
  },
  set style(value) {
    $set_attribute(this, 'style', value);
  },
});

define('DOMTokenList.prototype', {
  contains(name) {
    return $has_class(this.$element, name);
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
    if (!!isWanted !== this.contains(name)) this[isWanted ? 'add' : 'remove'](name);
    return !!isWanted;
  },
  get length() {
    return $classes(this.$element).length;
  },
});

define(
  'MouseEvent',
  {
    '()': function (type, options) {
      $construct_event(this, new.target, type, options).$is_mouse = true;
    },
  },
  { parent: 'Event' },
);

define(
  'MouseEvent.prototype',
  {
    '@@toStringTag': 'MouseEvent',
  },
  { parent: 'Event.prototype' },
);

define(
  'PointerEvent.prototype',
  {
    '@@toStringTag': 'PointerEvent',
    ...unnamedClass,
  },
  { parent: 'MouseEvent.prototype' },
);

define(
  'HTMLElement.prototype',
  {
    onclick: accessor($handler_attribute('click')),
  },
  { parent: 'Element.prototype' },
);

define('document', {
  onclick: accessor($handler_attribute('click')),
});

define('globalThis', {
  onclick: accessor($handler_attribute('click')),
});

define('HTMLElement.prototype', unnamedClass);

// One that is valid as a tag, as an attribute and in a selector.
export function $is_plain_name(name) {
  return name[0] >= 'A' && !$has_any(name, ' \t\n!"#$%&\'()*+,./:;<=>?@[\\]^`{|}~');
}

export function $new_element(tag) {
  if (
    $is_among(tag, 'script iframe template details dialog object embed video audio link style') ||
    !$is_plain_name(tag)
  )
    $refuse(`the element <${tag}>`);
  return {
    __proto__: $builtin('HTMLElement.prototype'),
    $tag: tag,
    $children: [],
    $attributes: { __proto__: null },
    $on_listeners: $watch_page,
  };
}

// No value removes the attribute.
function $set_attribute(element, attributeName, ...value) {
  const attributes = element.$attributes,
    isSet = attributeName in attributes;
  if (
    attributeName[0] + attributeName[1] === 'on' ||
    $is_among(attributeName, 'src srcset autofocus') ||
    !(attributeName[0] >= 'a') ||
    $has_any(attributeName, ' /=>')
  )
    $refuse(`the attribute ${attributeName}`);
  const oldValue = isSet ? attributes[attributeName] : null;
  if (value.length > 0) attributes[attributeName] = $to_text(value[0]);
  else delete attributes[attributeName];
  if (attributeName === 'id' && value.length > 0) $reserve_id($shown(attributes.id));
  if (attributeName === 'class' && $has_any($shown(attributes.class ?? ''), '\t\n'))
    $refuse('a tab or a line break among class names');
  if (isSet || value.length > 0) $mutated(element, 'attributes', { attributeName, oldValue });
}

function $reflected_attribute(name) {
  return {
    get() {
      return this.$attributes[name] ?? '';
    },
    set(value) {
      $set_attribute(this, name, value);
    },
  };
}

export function $words(text = '') {
  return text.split(' ').filter((word) => word);
}

export function $has_class(element, name) {
  return $is_among(`${name}`, $to_string(element.$attributes.class ?? ''));
}

function $classes(element, ...more) {
  const all = [...$words(element.$attributes.class), ...more];
  return all.filter((name, at) => all.indexOf(name) === at);
}

function $check_class_name(name) {
  if (typeof name !== 'string' || !name || $has_any(name, ' ')) $refuse('a class name that is not one word');
}

function $set_classes(element, classes) {
  if (classes.length > 0 || 'class' in element.$attributes)
    $set_attribute(element, 'class', classes.join(' '));
}

export function $check_activation(element) {
  for (let at = element; at?.$tag; at = at.$parent)
    if (
      $is_among(at.$tag, 'label form summary input') ||
      'href' in at.$attributes ||
      'disabled' in at.$attributes
    )
      $refuse(`a click in <${at.$tag}>, which has a behaviour of its own`);
}

function $plain_text_attribute(name, marks) {
  return {
    get() {
      $refuse(`reading ${name}`);
    },
    set(given) {
      if ($has_any($shown(given), marks)) $refuse(`anything but plain text in ${name}`);
      $set_text(this, given);
    },
  };
}

// The model does not parse CSS, so it cannot say what a property reads as, or whether a value changes it.
function $new_style(element) {
  const style = { __proto__: $builtin('CSSStyleDeclaration.prototype') },
    given = {};
  const names = `color background backgroundColor display visibility opacity transform transition position
        left top right bottom width height margin marginLeft marginTop padding border fontSize fontWeight`;
  for (const name of $words(names.split('\n').join('')))
    Object.defineProperty(style, name, {
      get: () => $unknown_text(),
      set(value) {
        if ($is_same(given[name] ?? '', $to_text(value))) return;
        given[name] = $to_text(value);
        if ($observers.length > 0)
          $assume('each new value given to a style property is valid, and changes it');
        $set_attribute(element, 'style', $unknown_text());
      },
    });
  return style;
}
