// The document, which starts with an empty head and body, and the look-up of elements.
import { builtin, define } from '../declare.js';
import { noConstructor, unnamedClass } from '../common/classes.js';
import { $check_receiver } from '../common/errors.js';
import { $has_any, $is_among, $window } from '../common/primitives.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_text } from '../language/unknowns.js';
import { $has_class, $is_plain_name, $new_element, $words } from './dom_elements.js';
import { $is_within, $live_list, $new_text, $node_list } from './dom_tree.js';
import { $watch_page } from './page_events.js';

const searchMembers = {
  querySelector(selector) {
    return $find_elements(this, $matcher(selector))[0] ?? null;
  },
  querySelectorAll(selector) {
    return $node_list($find_elements(this, $matcher(selector)));
  },
  getElementsByTagName(tag) {
    return $live_search(this, `<${tag}`, (element) => tag === '*' || element.$tag === tag.toLowerCase());
  },
  getElementsByClassName(names) {
    const wanted = $words(names);
    return $live_search(
      this,
      `.${names}`,
      (element) => wanted.length > 0 && wanted.every((name) => $has_class(element, name)),
    );
  },
  get children() {
    return $live_search(this, 'children', (each) => each.$parent === this);
  },
  get childElementCount() {
    return this.children.length;
  },
  get firstElementChild() {
    return this.children[0] ?? null;
  },
  get lastElementChild() {
    return this.children[this.children.length - 1] ?? null;
  },
};

define('document', searchMembers);

define('Element.prototype', searchMembers, { parent: 'Node.prototype' });

define(
  'document',
  {
    createElement(tag) {
      $check_receiver(this, document);
      return $new_element(tag.toLowerCase());
    },
    createTextNode(data) {
      $check_receiver(this, document);
      return $new_text(data);
    },
    createEvent(kind) {
      $check_receiver(this, document);
      const name = kind.toLowerCase();
      if ($is_among(name, 'event events htmlevents')) return new Event('');
      if ($is_among(name, 'mouseevent mouseevents')) return new MouseEvent('');
      return name === 'customevent' ? new CustomEvent('') : $refuse(`document.createEvent('${kind}')`);
    },
    getElementById(id) {
      return $find_elements(this, (element) => element.$attributes.id === `${id}`)[0] ?? null;
    },
    get documentElement() {
      return $root_element(this);
    },
    get head() {
      return $section(this, 'head');
    },
    get body() {
      return $section(this, 'body');
    },
    get firstChild() {
      $refuse("the document's own child nodes");
    },
    get lastChild() {
      return $root_element(this);
    },
    get childNodes() {
      return this.firstChild;
    },
    hasChildNodes() {
      return true;
    },
  },
  { parent: 'Node.prototype' },
);

define('globalThis', {
  Node: builtin('Node'),
  Element: builtin('Element'),
  HTMLElement: builtin('HTMLElement'),
  MouseEvent: builtin('MouseEvent'),
});

define('document', unnamedClass);

define('Node', noConstructor);

define('Element', noConstructor);

define('HTMLElement', noConstructor);

export function $start_document() {
  const page = $builtin('document');
  page.$view = $window;
  page.$on_listeners = $watch_page;
  return page;
}

// The three elements are made when the program first asks for one.
function $root_element(page) {
  if (!page.$children) {
    const root = $new_element('html');
    root.$children = [$new_element('head'), $new_element('body')];
    root.$children[0].$parent = root.$children[1].$parent = root;
    root.$parent = page;
    page.$children = [root];
  }
  return page.$children[0];
}

function $section(page, tag) {
  return $root_element(page).$children.find((each) => each.$tag === tag) ?? null;
}

function $find_elements(root, matches) {
  const found = [],
    visit = (node) => {
      for (const child of node.$children) {
        if (child.$tag && matches(child)) found.push(child);
        visit(child);
      }
    };
  if (root.$view) $root_element(root);
  if (!root.$children) throw new TypeError($unknown_text());
  if ($is_within(root, document)) $assume('the page holds nothing but what the program adds to it');
  visit(root);
  return found;
}

// A tag, an id and classes, such as "p#intro.note".
function $compound_matcher(compound) {
  const parts = [''];
  for (let i = 0; i < compound.length; ++i) {
    if ($has_any(compound[i], '#.')) parts.push('');
    parts[parts.length - 1] += compound[i];
  }
  const tag = parts.shift().toLowerCase(),
    isAnyTag = !tag || tag === '*';
  if (!(isAnyTag || $is_plain_name(tag)) || !parts.every((part) => $is_plain_name(part.slice(1))))
    $refuse('a selector with more than tags, ids, classes and descendants');
  return (element) =>
    (isAnyTag || tag === element.$tag) &&
    parts.every((part) =>
      part[0] === '#' ? element.$attributes.id === part.slice(1) : $has_class(element, part.slice(1)),
    );
}

export function $matcher(selector) {
  const chains = selector.split(',').map((chain) => $words(chain).map($compound_matcher));
  if (chains.some((chain) => chain.length === 0)) $refuse('an empty selector');
  return (element) =>
    chains.some((chain) => {
      let left = chain.length - 1;
      if (!chain[left](element)) return false;
      for (let at = element.$parent; left > 0 && at?.$tag; at = at.$parent) if (chain[left - 1](at)) --left;
      return left === 0;
    });
}

function $live_search(root, name, matches) {
  return $live_list(root, name, 'HTMLCollection', () => $find_elements(root, matches));
}
