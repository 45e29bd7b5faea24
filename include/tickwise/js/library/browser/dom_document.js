// The document, and the look-up of elements. Unless it has markup, it starts with an empty head and body.
import { define } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $check_receiver, $needs_arguments, $refuse_unless, $text_argument } from '../common/errors.js';
import { $is_among, $window } from '../common/primitives.js';
import { $builtin, $is_object, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_text } from '../language/unknowns.js';
import { $has_class, $words } from './dom_attributes.js';
import { $clone_node, $create_element, $new_element, parentMembers } from './dom_elements.js';
import { $is_within, $live_list, $new_fragment, $new_text, $node_list, $set_text } from './dom_tree.js';
import { $watch_page } from './page_events.js';
import { $page } from './page_operations.js';
import { $matcher } from './selectors.js';

const searchMembers = {
  '@@unscopables': {
    __proto__: null,
    ...Object.fromEntries(
      'after append before prepend remove replaceChildren replaceWith slot'
        .split(' ')
        .map((name) => [name, true]),
    ),
  },
  querySelector(selector) {
    return $find_element(this, $matcher($text_argument(arguments)));
  },
  querySelectorAll(selector) {
    return $node_list($find_elements(this, $matcher($text_argument(arguments))));
  },
  getElementsByTagName(given) {
    const tag = $text_argument(arguments);
    return $live_search(this, `<${tag}`, (element) => tag === '*' || element.$tag === tag.toLowerCase());
  },
  getElementsByClassName(given) {
    const names = $text_argument(arguments),
      wanted = $words(names);
    if ($page.hasQuirks) return $live_search(this, `.${names}`, $matcher(`.${wanted.join('.')}`));
    return $live_search(
      this,
      `.${names}`,
      (element) => wanted.length > 0 && wanted.every((name) => $has_class(element, name)),
    );
  },
  get children() {
    return $live_list(this, 'children', 'HTMLCollection', () =>
      $child_nodes(this).filter((each) => each.$tag),
    );
  },
  get childElementCount() {
    return $child_nodes(this).filter((each) => each.$tag).length;
  },
  get firstElementChild() {
    return $child_nodes(this).find((each) => each.$tag) ?? null;
  },
  get lastElementChild() {
    return $child_nodes(this).findLast((each) => each.$tag) ?? null;
  },
};

define('document', { ...searchMembers, ...parentMembers });

define('Element.prototype', searchMembers, { parent: 'Node.prototype' });

define(
  'DocumentFragment.prototype',
  { ...unnamedClass, ...searchMembers, ...parentMembers },
  { parent: 'Node.prototype' },
);

define(
  'document',
  {
    createElement(tag) {
      $check_receiver(this, document);
      return $create_element($text_argument(arguments).toLowerCase());
    },
    createTextNode(data) {
      $check_receiver(this, document);
      $needs_arguments(arguments, 1);
      return $new_text(data);
    },
    createDocumentFragment() {
      return $new_fragment();
    },
    importNode(node, isDeep) {
      $refuse_unless(node?.$children && !$is_object(isDeep), 'importNode');
      return $clone_node(node, isDeep);
    },
    createEvent(kind) {
      $check_receiver(this, document);
      const name = $text_argument(arguments).toLowerCase();
      if ($is_among(name, 'event events htmlevents')) return new Event('');
      if ($is_among(name, 'mouseevent mouseevents')) return new MouseEvent('');
      return name === 'customevent' ? new CustomEvent('') : $refuse(`document.createEvent('${kind}')`);
    },
    getElementById(given) {
      const id = $text_argument(arguments);
      return $find_element(this, (element) => element.$attributes.id === id);
    },
    getElementsByName(given) {
      const name = $text_argument(arguments);
      const collect = () => $find_elements(this, (element) => element.$attributes.name === name);
      return $live_list(this, `=${name}`, 'NodeList', collect);
    },
    get visibilityState() {
      return 'visible';
    },
    get hidden() {
      return false;
    },
    get readyState() {
      return $page.readyState;
    },
    get title() {
      return $words($title_element(this)?.textContent).join(' ');
    },
    set title(text) {
      $set_text($title_element(this) ?? this.head.appendChild($new_element('title')), `${text}`);
    },
    get forms() {
      return $live_search(this, '<form', (element) => element.$tag === 'form');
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

define('document', unnamedClass);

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

function $title_element(page) {
  return $find_element(page, (element) => element.$tag === 'title' && !element.$is_foreign);
}

function $child_nodes(root) {
  if (root.$view) $root_element(root);
  if (!root.$children) throw new TypeError($unknown_text());
  if (!$page.isMarkup && $is_within(root, document))
    $assume('the page holds nothing but what the program adds to it');
  return root.$children;
}

export function $find_element(root, matches) {
  const search = (nodes) => {
    for (let i = 0; i < nodes.length; ++i) {
      const found = nodes[i].$tag && (matches(nodes[i]) ? nodes[i] : search(nodes[i].$children));
      if (found) return found;
    }
    return null;
  };
  return search($child_nodes(root));
}

export function $find_elements(root, matches) {
  const found = [];
  $find_element(root, (element) => matches(element) && !found.push(element));
  return found;
}

function $live_search(root, name, matches) {
  return $live_list(root, name, 'HTMLCollection', () => $find_elements(root, matches));
}
