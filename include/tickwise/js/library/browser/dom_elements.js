// Elements. One that would load or run something is refused, unless it is in the markup of a page.
import { accessor, builtin, define } from '../declare.js';
import { noConstructor, unnamedClass } from '../common/classes.js';
import { $needs_arguments, $text_argument } from '../common/errors.js';
import { $has_any, $is_among, $is_same } from '../common/primitives.js';
import { $builtin, $own_keys, $refuse, $shown, $to_text } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $click_by_script } from './clicks.js';
import { $note_attribute, $reflected_attribute, $set_attribute } from './dom_attributes.js';
import { $detach, $element_sibling, $insert, $new_fragment, $new_text, $set_text } from './dom_tree.js';
import { $splice_children, $to_nodes } from './dom_tree.js';
import { $copy_control, $start_control } from './form_controls.js';
import { $inner_markup, $outer_markup } from './markup_text.js';
import { $parse_fragment, $void_tags } from './markup_tree.js';
import { $watch_page } from './page_events.js';
import { $page } from './page_operations.js';
import { $matcher } from './selectors.js';

export const parentMembers = {
  append(...items) {
    $insert(this, $to_nodes(items));
  },
  prepend(...items) {
    $insert(this, $to_nodes(items), this.$children?.[0]);
  },
  replaceChildren(...items) {
    $insert(this, $to_nodes(items), undefined, true);
  },
};

define(
  'HTMLElement.prototype',
  {
    ...unnamedClass,
    ...parentMembers,
    click() {
      $click_by_script(this);
    },
    remove() {
      $detach(this);
    },
    before(...items) {
      if (this.$parent) $insert(this.$parent, $to_nodes(items), this);
    },
    after(...items) {
      if (this.$parent) $insert(this.$parent, $to_nodes(items), this.nextSibling);
    },
    replaceWith(...items) {
      if (this.$parent) $insert(this.$parent, $to_nodes(items), this, true);
    },
    matches(selector) {
      return $matcher($text_argument(arguments))(this);
    },
    closest(selector) {
      return $closest(this, $matcher($text_argument(arguments)));
    },
    insertAdjacentHTML(where, markup) {
      $needs_arguments(arguments, 2);
      const [parent, next] = $adjacent_place(this, where);
      $insert(parent, $parse_fragment(parent, $shown(markup)), next);
    },
    insertAdjacentElement(where, element) {
      const [parent, next] = $adjacent_place(this, where);
      return $insert(parent, [element], next);
    },
    insertAdjacentText(where, text) {
      $needs_arguments(arguments, 2);
      this.insertAdjacentElement(where, $new_text(text));
    },
    get '@@toStringTag'() {
      const names = { __proto__: null, p: 'Paragraph', li: 'LI', span: 'Span', html: 'Html', head: 'Head' };
      const kind = names[this.$tag] ?? (/^h\d/.test(this.$tag) ? 'Heading' : this.$kind);
      return kind === 'Other' || this.$is_foreign || !this.$tag ? $unknown_text() : `HTML${kind}Element`;
    },
    get innerHTML() {
      // Only Firefox shows the children that a script has given to an element without an end tag.
      return this.$children.length > 0 && $is_among(this.$tag, $void_tags)
        ? $unknown_text()
        : $inner_markup(this);
    },
    set innerHTML(given) {
      const holder = this.$content ?? this,
        isText = !$has_any($shown(given), '<&\r\0') && !$is_among(this.$tag, 'table thead tbody tr html');
      if (isText) $set_text(holder, given);
      else $splice_children(holder, 0, holder.$children.length, $parse_fragment(this, $shown(given)));
    },
    get outerHTML() {
      return $outer_markup(this);
    },
    set outerHTML(given) {
      $refuse('setting outerHTML');
    },
    // What is shown depends on the layout, unless it is a few plain words.
    get innerText() {
      const isPlain =
        !$page.hasStyleSheets &&
        !$closest(this, $draws_its_own_contents) &&
        this.$children.every((child) => !child.$tag && !child.$is_comment);
      const text = this.textContent;
      return isPlain && !$closest(this, (at) => at.$styles) && /^(\S+( \S+)*)?$/.test($shown(text))
        ? text
        : $unknown_text();
    },
    set innerText(given) {
      if ($has_any($shown(given), '\n\r')) $refuse('a line break in innerText');
      $set_text(this, given);
    },
    get tagName() {
      return this.localName.toUpperCase();
    },
    get localName() {
      return this.$is_foreign ? $refuse('the name of an element of SVG') : this.$tag;
    },
    get nextElementSibling() {
      return $element_sibling(this, 1);
    },
    get previousElementSibling() {
      return $element_sibling(this, -1);
    },
  },
  { parent: 'Element.prototype' },
);

define(
  'HTMLAnchorElement.prototype',
  { href: accessor($address_attribute('href')) },
  { parent: 'HTMLElement.prototype' },
);

define(
  'HTMLImageElement.prototype',
  { src: accessor($address_attribute('src')), alt: accessor($reflected_attribute('alt')) },
  { parent: 'HTMLElement.prototype' },
);

define(
  'HTMLTemplateElement.prototype',
  {
    get content() {
      return this.$content;
    },
  },
  { parent: 'HTMLElement.prototype' },
);

define('HTMLDivElement.prototype', {}, { parent: 'HTMLElement.prototype' });

define('HTMLBodyElement.prototype', {}, { parent: 'HTMLElement.prototype' });

define('HTMLUListElement.prototype', {}, { parent: 'HTMLElement.prototype' });

define(
  'HTMLOtherElement.prototype',
  {
    toString() {
      return this.$tag === 'area' ? $unknown_text() : `[object ${this[Symbol.toStringTag]}]`;
    },
    get value() {
      return this.$tag === 'output' ? this.textContent : $refuse(`the value of a <${this.$tag}>`);
    },
    set value(given) {
      if (this.$tag === 'progress' && given >= 0) $set_attribute(this, 'value', +given);
      else if (this.$tag === 'output') $set_text(this, $to_text(given));
      else $refuse(`the value of a <${this.$tag}>`);
    },
  },
  { parent: 'HTMLElement.prototype' },
);

define('globalThis', { Element: builtin('Element'), HTMLElement: builtin('HTMLElement') });

define('Element', noConstructor);

define('HTMLElement', noConstructor);

function $draws_its_own_contents({ $tag: tag }) {
  return $is_among(tag, $void_tags) || $is_among(tag, 'select textarea canvas progress meter details');
}

export function $closest(element, matches) {
  while (element?.$tag && !matches(element)) element = element.$parent;
  return element?.$tag ? element : null;
}

export function $create_element(tag) {
  if (
    $is_among(tag, 'script link style meta base svg math') ||
    !(tag[0] >= 'a') ||
    $has_any(tag, ' \t\n!"#$%&\'()*+,./:;<=>?@[\\]^`{|}~')
  )
    $refuse(`the element <${tag}>`);
  return $new_element(tag);
}

export function $new_element(tag) {
  const kind = tag === 'div' ? 'Div' : $kind_of(tag);
  const element = {
    __proto__: $builtin(`HTML${kind}Element.prototype`),
    $tag: tag,
    $kind: kind,
    $children: [],
    $attributes: { __proto__: null },
    $on_listeners: $watch_page,
  };
  if (tag === 'template') element.$content = $new_fragment();
  if ($is_among(kind, 'Form Input Button Select Option TextArea FieldSet Image')) $start_control(element);
  return element;
}

// The middle of its interface's name. 'Other' stands for any, and refuses what one of them has.
function $kind_of(tag) {
  if (tag === 'body') return 'Body';
  if (tag === 'html' || tag === 'head') return 'Other';
  if ($is_among(tag, 'p h1 h2 h3 h4 h5 h6')) return 'Div';
  if ($is_among(tag, 'span b i em strong small code section article header footer main nav aside')) return '';
  if ($is_among(tag, 'template form input button select option label'))
    return tag[0].toUpperCase() + tag.slice(1);
  if ($is_among(tag, 'iframe frame frameset object embed video audio')) $refuse(`the element <${tag}>`);
  return (
    { __proto__: null, a: 'Anchor', img: 'Image', textarea: 'TextArea', fieldset: 'FieldSet', ul: 'UList' }[
      tag
    ] ?? 'Other'
  );
}

// It reads as a whole URL, and the page's own is not known.
function $address_attribute(name) {
  return {
    get() {
      return name in this.$attributes ? $unknown_text() : '';
    },
    set(value) {
      $set_attribute(this, name, value);
    },
  };
}

function $adjacent_place(element, where) {
  const place = $to_text(where).toLowerCase();
  if (place === 'afterbegin') return [element, element.$children[0]];
  if (place === 'beforeend') return [element];
  if (!element.$parent?.$tag || !$is_among(place, 'beforebegin afterend'))
    $refuse(`inserting at '${where}' here`);
  return [element.$parent, place === 'afterend' ? element.nextSibling : element];
}

// https://dom.spec.whatwg.org/#concept-node-clone
export function $clone_node(node, isDeep) {
  if (node.$view || $is_among(node.$tag, 'script link')) $refuse('cloning this node');
  if (!node.$tag && !$is_same(node.$data, undefined)) return $new_text(node.$data, node.$is_comment);
  const copy = node.$tag ? $new_element(node.$tag) : $new_fragment();
  if (node.$is_foreign) copy.$is_foreign = true;
  for (const name of node.$tag ? $own_keys(node.$attributes) : []) {
    copy.$attributes[name] = node.$attributes[name];
    $note_attribute(copy, name);
  }
  if (node.$styles) copy.$styles = { __proto__: null, ...node.$styles };
  if (node.$tag === 'input' || node.$tag === 'textarea') $copy_control(node, copy);
  if (isDeep && node.$content) copy.$content = $clone_node(node.$content, true);
  if (isDeep)
    $splice_children(
      copy,
      0,
      0,
      node.$children.map((child) => $clone_node(child, true)),
    );
  return copy;
}
