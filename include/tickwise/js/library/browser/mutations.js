// DOM, "Mutation observers": who gets which records. api/observers.hpp says when their callbacks run.
import { $call, builtin, define } from '../declare.js';
import { $check_function, $needs_new } from '../common/errors.js';
import { $expose, $observer } from '../common/primitives.js';
import { $builtin } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $is_within, $node_list, $tree_watchers } from './dom_tree.js';

define('MutationObserver', {
  '()': function (callback) {
    if (!new.target) $needs_new();
    if (typeof callback !== 'function') $check_function(callback);
    this.$watches = [];
    this.$records = [];
    this.$id = $observer('create', () => {
      this.$watches = this.$watches.filter((watch) => !watch.isTransient);
      $call(callback, this, this.takeRecords(), this);
    });
    $observers.push(this);
  },
});

define('MutationObserver.prototype', {
  observe(node, given) {
    const options = { ...given };
    options.attributes ??= options.attributeOldValue !== undefined || options.attributeFilter !== undefined;
    options.characterData ??= options.characterDataOldValue !== undefined;
    const { attributes, characterData } = options;
    if (
      !(node?.$children || node?.$view) ||
      !(attributes || characterData || options.childList) ||
      (!attributes && (options.attributeOldValue || options.attributeFilter)) ||
      (!characterData && options.characterDataOldValue)
    )
      throw new TypeError($unknown_text());
    this.$watches = [...this.$watches.filter((watch) => watch.node !== node), { node, options }];
  },
  takeRecords() {
    const records = this.$records;
    this.$records = [];
    $observer('drop', this.$id);
    return records;
  },
  disconnect() {
    this.$watches = [];
    this.takeRecords();
  },
});

define('MutationRecord.prototype', {
  get addedNodes() {
    return (this.$added ??= $node_list(this.$change.added ?? []));
  },
  get removedNodes() {
    return (this.$removed ??= $node_list(this.$change.removed ?? []));
  },
  get previousSibling() {
    return this.$change.previousSibling ?? null;
  },
  get nextSibling() {
    return this.$change.nextSibling ?? null;
  },
});

define('globalThis', {
  MutationObserver: builtin('MutationObserver'),
});

export const $observers = [];

export function $mutated(target, type, change) {
  for (let i = 0; i < $tree_watchers.length; ++i) $tree_watchers[i](target, change);
  for (let i = 0; i < $observers.length; ++i) $offer_record($observers[i], target, type, change);
}

// "Queue a mutation record". A node that leaves an observed subtree stays observed until the callback.
function $offer_record(observer, target, type, change) {
  const { attributeName = null, removed = [] } = change;
  let isWanted = false,
    wantsOld = false;
  for (const watch of observer.$watches) {
    const { node, options } = watch;
    if (node !== target && !(options.subtree && $is_within(target, node))) continue;
    for (let i = 0; options.subtree && i < removed.length; ++i)
      observer.$watches = [...observer.$watches, { node: removed[i], options, isTransient: true }];
    if (!options[type] || (attributeName && options.attributeFilter?.includes(attributeName) === false))
      continue;
    isWanted = true;
    wantsOld ||= options[attributeName ? 'attributeOldValue' : `${type}OldValue`];
  }
  if (!isWanted) return;
  const record = { __proto__: $builtin('MutationRecord.prototype'), $change: change };
  const oldValue = wantsOld ? change.oldValue : null;
  observer.$records.push($expose(record, { type, target, attributeName, oldValue }));
  $observer('record', observer.$id);
}
