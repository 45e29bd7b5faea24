// DOM, "Nodes": the tree. A node has the slots `parent` and `children`. An element has a `tag` too, and a text or
// a comment has `data`.
import { accessor, builtin, define } from '../declare.js';
import { noConstructor, unnamedClass } from '../common/classes.js';
import { $needs_arguments } from '../common/errors.js';
import { $is_same } from '../common/primitives.js';
import { $builtin, $define, $refuse, $to_text } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $clone_node } from './dom_elements.js';
import { $mutated } from './mutations.js';

define(
  'Node.prototype',
  {
    appendChild(node) {
      return $insert(this, [node]);
    },
    insertBefore(node, next) {
      $needs_arguments(arguments, 2);
      return $insert(this, [node], $as_node(next));
    },
    removeChild(node) {
      if (!$as_node(node)) throw new TypeError($unknown_text());
      if (node.$parent !== this) throw new DOMException($unknown_text(), 'NotFoundError');
      return $detach(node);
    },
    replaceChild(node, old) {
      $insert(this, [node], $as_node(old) ?? $refuse('replacing nothing'), true);
      return old;
    },
    cloneNode(isDeep) {
      return $clone_node(this, isDeep);
    },
    contains(node) {
      $needs_arguments(arguments, 1);
      return $is_within($as_node(node), this);
    },
    hasChildNodes() {
      return this.$children.length > 0;
    },
    textContent: accessor($text_attribute),
    get parentNode() {
      return this.$parent ?? null;
    },
    get parentElement() {
      return this.$parent?.$tag ? this.$parent : null;
    },
    get firstChild() {
      return this.$children[0] ?? null;
    },
    get lastChild() {
      return this.$children[this.$children.length - 1] ?? null;
    },
    get nextSibling() {
      return $sibling(this, 1);
    },
    get previousSibling() {
      return $sibling(this, -1);
    },
    get childNodes() {
      return $live_list(this, 'nodes', 'NodeList', () => this.$children);
    },
    get ownerDocument() {
      return this.$view ? null : document;
    },
    get isConnected() {
      return $is_within(this, document);
    },
    get nodeType() {
      return this.$tag ? 1 : this.$view ? 9 : this.$is_fragment ? 11 : this.$is_comment ? 8 : 3;
    },
    get nodeName() {
      const names = { 3: '#text', 8: '#comment', 9: '#document', 11: '#document-fragment' };
      return this.$tag ? this.tagName : names[this.nodeType];
    },
  },
  { parent: 'EventTarget.prototype' },
);

define(
  'Text.prototype',
  {
    ...unnamedClass,
    get data() {
      return this.$data;
    },
    set data(text) {
      $set_text(this, text);
    },
    nodeValue: accessor($text_attribute),
    remove() {
      $detach(this);
    },
  },
  { parent: 'Node.prototype' },
);

define('globalThis', { Node: builtin('Node') });

define('Node', { ...noConstructor, ELEMENT_NODE: 1, TEXT_NODE: 3, COMMENT_NODE: 8 });

const listMembers = {
  get length() {
    return this.$length;
  },
  item(index) {
    $needs_arguments(arguments, 1);
    return this[index >>> 0] ?? null;
  },
  forEach: Array.prototype.forEach,
  '@@iterator': Array.prototype.values,
};

define('NodeList.prototype', {
  ...listMembers,
  entries: Array.prototype.entries,
  values: Array.prototype.values,
});

define('HTMLCollection.prototype', listMembers, { parent: '%collection_names' });

export function $new_text(data, isComment) {
  const node = { __proto__: $builtin('Text.prototype'), $data: $to_text(data), $children: [] };
  if (isComment) node.$is_comment = true;
  return node;
}

export function $new_fragment() {
  return { __proto__: $builtin('DocumentFragment.prototype'), $is_fragment: true, $children: [] };
}

// WebIDL's conversion to `Node?`.
function $as_node(given) {
  if (given === undefined || given === null || given.$children || given.$view) return given;
  throw new TypeError($unknown_text());
}

export function $is_within(node, ancestor) {
  while (node && node !== ancestor) node = node.$parent;
  return !!node;
}

function $sibling(node, offset) {
  if (node.$parent?.$view) $refuse("the document's own child nodes");
  const all = node.$parent?.$children;
  return all?.[all.indexOf(node) + offset] ?? null;
}

export function $element_sibling(element, offset) {
  const all = element.$parent?.$children ?? [];
  let at = all.indexOf(element) + offset;
  while (all[at] && !all[at].$tag) at += offset;
  return all[at] ?? null;
}

// Replaces `count` children from `at` on, as one mutation.
export function $splice_children(parent, at, count, added) {
  const all = parent.$children;
  const previousSibling = all[at - 1] ?? null,
    nextSibling = all[at + count] ?? null;
  const removed = all.splice(at, count, ...added);
  for (const node of removed) node.$parent = undefined;
  for (const node of added) node.$parent = parent;
  if (added.length + count > 0)
    $mutated(parent, 'childList', { added, removed, previousSibling, nextSibling });
  return removed;
}

export function $detach(node) {
  if (node.$parent) $splice_children(node.$parent, node.$parent.$children.indexOf(node), 1, []);
  return node;
}

// Inserts nodes before `next`, or at the end. With `replaces` they take the place of `next`, or of every child.
export function $insert(parent, given, next, replaces) {
  if (
    !(parent.$tag || parent.$is_fragment) ||
    (next && next.$parent !== parent) ||
    given.includes(next) ||
    given.some((node) => !node?.$children || node.$view || $is_within(parent, node))
  )
    $refuse('an insertion that the DOM rejects, or one into the document itself');
  if (given.some((node, at) => given.indexOf(node) < at)) $refuse('inserting a node twice at once');
  const nodes = [];
  for (const node of given)
    if (node.$is_fragment) nodes.push(...$splice_children(node, 0, node.$children.length, []));
    else nodes.push($detach(node));
  const all = parent.$children;
  if (replaces && !next) $splice_children(parent, 0, all.length, nodes);
  else $splice_children(parent, next ? all.indexOf(next) : all.length, replaces ? 1 : 0, nodes);
  return given[0];
}

export function $to_nodes(items) {
  return items.map((item) => (item?.$children || item?.$view ? item : $new_text(item)));
}

function $text_within(node) {
  if (!node.$tag && !node.$is_fragment) return node.$data;
  return node.$children.reduce((text, child) => (child.$is_comment ? text : text + $text_within(child)), '');
}

export function $set_text(node, given) {
  const text = $is_same(given, null) ? '' : $to_text(given),
    oldValue = node.$data;
  if (node.$tag || node.$is_fragment)
    return $splice_children(node, 0, node.$children.length, $is_same(text, '') ? [] : [$new_text(text)]);
  node.$data = text;
  $mutated(node, 'characterData', { oldValue });
}

const $text_attribute = {
  get() {
    return this.$view ? null : $text_within(this);
  },
  set(text) {
    const given = $to_text(text ?? '');
    if (!this.$view) $set_text(this, given);
  },
};

export function $fill_list(list, nodes) {
  for (let i = nodes.length; i < list.$length; ++i) delete list[i];
  nodes.forEach((node, i) => $define(list, i, node, 6));
  list.$length = nodes.length;
  return list;
}

export function $node_list(nodes, kind = 'NodeList') {
  return $fill_list({ __proto__: $builtin(`${kind}.prototype`), $length: 0 }, nodes);
}

// Each hears of every mutation, with its target and the change.
export const $tree_watchers = [];

export function $live_list(root, name, kind, collect) {
  const lists = (root.$lists ??= { __proto__: null });
  if (!lists[name]) {
    const list = (lists[name] = $node_list(collect(), kind));
    $tree_watchers.push(() => $fill_list(list, collect()));
  }
  return lists[name];
}
