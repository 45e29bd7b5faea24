#pragma once

#include <tickwise/js/hosts/declare.hpp>

// DOM, "Mutation observers": who gets which records. api/observers.hpp says when their callbacks run.

namespace tickwise::javascript::hosts {

inline constexpr member mutation_helpers[] = {
    {"observers", "[]"},
    {"mutated", R"js(function (target, type, change) {
      for (let i = 0; i < %live_lists.length; ++i) %live_lists[i]();
      for (let i = 0; i < %observers.length; ++i) %offer_record(%observers[i], target, type, change);
    })js"},
    // "Queue a mutation record". A node that leaves an observed subtree stays observed until the callback.
    {"offer_record", R"js(function (observer, target, type, change) {
      const {attributeName = null, removed = []} = change;
      let isWanted = false, wantsOld = false;
      for (const watch of observer.%watches) {
        const {node, options} = watch;
        if (node !== target && !(options.subtree && %is_within(target, node))) continue;
        for (let i = 0; options.subtree && i < removed.length; ++i)
          observer.%watches = [...observer.%watches, {node: removed[i], options, isTransient: true}];
        if (!options[type] || (attributeName && options.attributeFilter?.includes(attributeName) === false))
          continue;
        isWanted = true;
        wantsOld ||= options[attributeName ? 'attributeOldValue' : `${type}OldValue`];
      }
      if (!isWanted) return;
      const record = {__proto__: %builtin('MutationRecord.prototype'), %change: change};
      const oldValue = wantsOld ? change.oldValue : null;
      observer.%records.push(%expose(record, {type, target, attributeName, oldValue}));
      %observer('record', observer.%id);
    })js"}};

inline constexpr member observer_class[] = {{"()", R"js(function (callback) {
  if (!new.target) %needs_new();
  if (typeof callback !== 'function') %check_function(callback);
  this.%watches = [];
  this.%records = [];
  this.%id = %observer('create', () => {
    this.%watches = this.%watches.filter((watch) => !watch.isTransient);
    %call(callback, this, this.takeRecords(), this);
  });
  %observers.push(this);
})js"}};

inline constexpr member observer_members[] = {
    {"observe", R"js(function (node, given) {
      const options = {...given};
      options.attributes ??= options.attributeOldValue !== undefined || options.attributeFilter !== undefined;
      options.characterData ??= options.characterDataOldValue !== undefined;
      const {attributes, characterData} = options;
      if (!(node?.%children || node?.%view) || !(attributes || characterData || options.childList) ||
          (!attributes && (options.attributeOldValue || options.attributeFilter)) ||
          (!characterData && options.characterDataOldValue))
        throw new TypeError(%unknown_text());
      this.%watches = [...this.%watches.filter((watch) => watch.node !== node), {node, options}];
    })js"},
    {"takeRecords", R"js(function () {
      const records = this.%records;
      this.%records = [];
      %observer('drop', this.%id);
      return records;
    })js"},
    {"disconnect", R"js(function () {
      this.%watches = [];
      this.takeRecords();
    })js"},
};

inline constexpr member record_members[] = {
    getter("addedNodes",
           R"js(function () { return (this.%added ??= %node_list(this.%change.added ?? [])); })js"),
    getter("removedNodes",
           R"js(function () { return (this.%removed ??= %node_list(this.%change.removed ?? [])); })js"),
    getter("previousSibling", "function () { return this.%change.previousSibling ?? null; }"),
    getter("nextSibling", "function () { return this.%change.nextSibling ?? null; }")};

inline constexpr member mutation_globals[] = {object_member("MutationObserver")};

inline constexpr builtin mutation_builtins[] = {{"globalThis", mutation_globals},
                                                {"MutationObserver", observer_class},
                                                {"MutationObserver.prototype", observer_members},
                                                {"MutationRecord.prototype", record_members},
                                                {"%", mutation_helpers}};

}  // namespace tickwise::javascript::hosts
