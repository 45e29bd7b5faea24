#pragma once

#include <tickwise/js/hosts/declare.hpp>

// DOM, "Nodes": the tree of elements and text. A node has the slots `parent` and `children`, and either `tag`
// or `data`.

namespace tickwise::javascript::hosts {

inline constexpr member tree_helpers[] = {
    {"new_text", R"js(function (data) {
      return {__proto__: %builtin('Text.prototype'), %data: %to_text(data), %children: []};
    })js"},
    {"is_within", R"js(function (node, ancestor) {
      while (node && node !== ancestor) node = node.%parent;
      return !!node;
    })js"},
    {"sibling", R"js(function (node, offset) {
      if (node.%parent?.%view) %refuse("the document's own child nodes");
      const all = node.%parent?.%children;
      return all?.[all.indexOf(node) + offset] ?? null;
    })js"},
    // Replaces `count` children from `at` on, as one mutation.
    {"splice_children", R"js(function (parent, at, count, added) {
      const all = parent.%children;
      const previousSibling = all[at - 1] ?? null, nextSibling = all[at + count] ?? null;
      const removed = all.splice(at, count, ...added);
      for (const node of removed) node.%parent = undefined;
      for (const node of added) node.%parent = parent;
      if (added.length + count > 0)
        %mutated(parent, 'childList', {added, removed, previousSibling, nextSibling});
    })js"},
    {"detach", R"js(function (node) {
      if (node.%parent) %splice_children(node.%parent, node.%parent.%children.indexOf(node), 1, []);
      return node;
    })js"},
    // Inserts nodes before `next`, or at the end.
    {"insert", R"js(function (parent, nodes, next) {
      if (!parent.%tag || (next && next.%parent !== parent) || nodes.includes(next) ||
          nodes.some((node) => !node?.%children || node.%view || %is_within(parent, node)))
        %refuse('an insertion that the DOM rejects, or one into the document itself');
      if (nodes.some((node, at) => nodes.indexOf(node) < at)) %refuse('inserting a node twice at once');
      for (const node of nodes) %detach(node);
      %splice_children(parent, next ? parent.%children.indexOf(next) : parent.%children.length, 0, nodes);
      return nodes[0];
    })js"},
    {"to_nodes",
     "function (items) { return items.map((item) => (item?.%children ? item : %new_text(item))); }"},
    {"text_within", R"js(function (node) {
      return node.%tag ? node.%children.reduce((text, child) => text + %text_within(child), '') : node.%data;
    })js"},
    {"set_text", R"js(function (node, given) {
      const text = %is_same(given, null) ? '' : %to_text(given), oldValue = node.%data;
      if (node.%tag)
        return %splice_children(node, 0, node.%children.length, %is_same(text, '') ? [] : [%new_text(text)]);
      node.%data = text;
      %mutated(node, 'characterData', {oldValue});
    })js"},
    {"text_attribute", R"js({
      get() { return this.%view ? null : %text_within(this); },
      set(text) { if (!this.%view) %set_text(this, text ?? ''); },
    })js"},
    {"fill_list", R"js(function (list, nodes) {
      for (let i = nodes.length; i < list.%length; ++i) delete list[i];
      nodes.forEach((node, i) => %define(list, i, node, 6));
      list.%length = nodes.length;
      return list;
    })js"},
    {"node_list", R"js(function (nodes, kind = 'NodeList') {
      return %fill_list({__proto__: %builtin(`${kind}.prototype`), %length: 0}, nodes);
    })js"},
    // Every mutation refills these.
    {"live_lists", "[]"},
    {"live_list", R"js(function (root, name, kind, collect) {
      const lists = (root.%lists ??= {__proto__: null});
      if (!lists[name]) {
        const list = (lists[name] = %node_list(collect(), kind));
        %live_lists.push(() => %fill_list(list, collect()));
      }
      return lists[name];
    })js"}};

inline constexpr member node_members[] = {
    {"appendChild", "function (node) { return %insert(this, [node]); }"},
    {"insertBefore", "function (node, next) { return %insert(this, [node], next); }"},
    {"removeChild", R"js(function (node) {
      if (node?.%parent !== this) throw new DOMException(%unknown_text(), 'NotFoundError');
      return %detach(node);
    })js"},
    {"contains", "function (node) { return %is_within(node, this); }"},
    {"hasChildNodes", "function () { return this.%children.length > 0; }"},
    accessor("textContent", "%text_attribute"),
    getter("parentNode", "function () { return this.%parent ?? null; }"),
    getter("parentElement", "function () { return this.%parent?.%tag ? this.%parent : null; }"),
    getter("firstChild", "function () { return this.%children[0] ?? null; }"),
    getter("lastChild", "function () { return this.%children[this.%children.length - 1] ?? null; }"),
    getter("nextSibling", "function () { return %sibling(this, 1); }"),
    getter("previousSibling", "function () { return %sibling(this, -1); }"),
    getter("childNodes",
           "function () { return %live_list(this, 'nodes', 'NodeList', () => this.%children); }"),
    getter("isConnected", "function () { return %is_within(this, document); }"),
    getter("nodeType", "function () { return this.%tag ? 1 : this.%view ? 9 : 3; }"),
    getter("nodeName",
           "function () { return this.%tag?.toUpperCase() ?? (this.%view ? '#document' : '#text'); }")};

inline constexpr member text_members[] = {
    unnamed_class[0],
    accessor("data", R"js({
      get() { return this.%data; },
      set(text) { %set_text(this, text); },
    })js"),
    accessor("nodeValue", "%text_attribute"),
    {"remove", "function () { %detach(this); }"},
};

inline constexpr member list_members[] = {
    getter("length", "function () { return this.%length; }"),
    {"item", "function (index) { return this[index] ?? null; }"},
    {"forEach", "Array.prototype.forEach"},
    {"@@iterator", "Array.prototype.values"},
};

inline constexpr builtin tree_builtins[] = {{"Node.prototype", node_members, "EventTarget.prototype"},
                                            {"Text.prototype", text_members, "Node.prototype"},
                                            {"NodeList.prototype", list_members},
                                            {"HTMLCollection.prototype", list_members, "%collection_names"},
                                            {"%", tree_helpers}};

}  // namespace tickwise::javascript::hosts
