#pragma once

#include <tickwise/js/hosts/declare.hpp>

// The document, which starts with an empty head and body, and the look-up of elements.

namespace tickwise::javascript::hosts {

inline constexpr member document_helpers[] = {
    {"start_document", R"js(function () {
      const page = %builtin('document');
      page.%view = %window;
      page.%on_listeners = %watch_page;
      return page;
    })js"},
    // The three elements are made when the program first asks for one.
    {"root_element", R"js(function (page) {
      if (!page.%children) {
        const root = %new_element('html');
        root.%children = [%new_element('head'), %new_element('body')];
        root.%children[0].%parent = root.%children[1].%parent = root;
        root.%parent = page;
        page.%children = [root];
      }
      return page.%children[0];
    })js"},
    {"section", R"js(function (page, tag) {
      return %root_element(page).%children.find((each) => each.%tag === tag) ?? null;
    })js"},
    {"find_elements", R"js(function (root, matches) {
      const found = [], visit = (node) => {
        for (const child of node.%children) {
          if (child.%tag && matches(child)) found.push(child);
          visit(child);
        }
      };
      if (root.%view) %root_element(root);
      if (!root.%children) throw new TypeError(%unknown_text());
      if (%is_within(root, document)) %assume('the page holds nothing but what the program adds to it');
      visit(root);
      return found;
    })js"},
    // A tag, an id and classes, such as "p#intro.note".
    {"compound_matcher", R"js(function (compound) {
      const parts = [''];
      for (let i = 0; i < compound.length; ++i) {
        if (%has_any(compound[i], '#.')) parts.push('');
        parts[parts.length - 1] += compound[i];
      }
      const tag = parts.shift().toLowerCase(), isAnyTag = !tag || tag === '*';
      if (!(isAnyTag || %is_plain_name(tag)) || !parts.every((part) => %is_plain_name(part.slice(1))))
        %refuse('a selector with more than tags, ids, classes and descendants');
      return (element) => (isAnyTag || tag === element.%tag) && parts.every((part) =>
        (part[0] === '#' ? element.%attributes.id === part.slice(1) : %has_class(element, part.slice(1))));
    })js"},
    {"matcher", R"js(function (selector) {
      const chains = selector.split(',').map((chain) => %words(chain).map(%compound_matcher));
      if (chains.some((chain) => chain.length === 0)) %refuse('an empty selector');
      return (element) => chains.some((chain) => {
        let left = chain.length - 1;
        if (!chain[left](element)) return false;
        for (let at = element.%parent; left > 0 && at?.%tag; at = at.%parent) if (chain[left - 1](at)) --left;
        return left === 0;
      });
    })js"},
    {"live_search", R"js(function (root, name, matches) {
      return %live_list(root, name, 'HTMLCollection', () => %find_elements(root, matches));
    })js"}};

inline constexpr member search_members[] = {
    {"querySelector", "function (selector) { return %find_elements(this, %matcher(selector))[0] ?? null; }"},
    {"querySelectorAll",
     "function (selector) { return %node_list(%find_elements(this, %matcher(selector))); }"},
    {"getElementsByTagName", R"js(function (tag) {
      return %live_search(this, `<${tag}`, (element) => tag === '*' || element.%tag === tag.toLowerCase());
    })js"},
    {"getElementsByClassName", R"js(function (names) {
      const wanted = %words(names);
      return %live_search(this, `.${names}`, (element) =>
        wanted.length > 0 && wanted.every((name) => %has_class(element, name)));
    })js"},
    getter("children",
           "function () { return %live_search(this, 'children', (each) => each.%parent === this); }"),
    getter("childElementCount", "function () { return this.children.length; }"),
    getter("firstElementChild", "function () { return this.children[0] ?? null; }"),
    getter("lastElementChild", "function () { return this.children[this.children.length - 1] ?? null; }")};

inline constexpr member document_members[] = {
    {"createElement", R"js(function (tag) {
      %check_receiver(this, document);
      return %new_element(tag.toLowerCase());
    })js"},
    {"createTextNode", R"js(function (data) {
      %check_receiver(this, document);
      return %new_text(data);
    })js"},
    {"createEvent", R"js(function (kind) {
      %check_receiver(this, document);
      const name = kind.toLowerCase();
      if (%is_among(name, 'event events htmlevents')) return new Event('');
      if (%is_among(name, 'mouseevent mouseevents')) return new MouseEvent('');
      return name === 'customevent' ? new CustomEvent('') : %refuse(`document.createEvent('${kind}')`);
    })js"},
    {"getElementById", R"js(function (id) {
      return %find_elements(this, (element) => element.%attributes.id === `${id}`)[0] ?? null;
    })js"},
    getter("documentElement", "function () { return %root_element(this); }"),
    getter("head", "function () { return %section(this, 'head'); }"),
    getter("body", "function () { return %section(this, 'body'); }"),
    getter("firstChild", R"js(function () { %refuse("the document's own child nodes"); })js"),
    getter("lastChild", "function () { return %root_element(this); }"),
    getter("childNodes", "function () { return this.firstChild; }"),
    {"hasChildNodes", "function () { return true; }"}};

inline constexpr member dom_classes[] = {object_member("Node"), object_member("Element"),
                                         object_member("HTMLElement"), object_member("MouseEvent")};

inline constexpr builtin document_builtins[] = {{"document", document_members, "Node.prototype"},
                                                {"document", search_members},
                                                {"document", unnamed_class},
                                                {"Element.prototype", search_members, "Node.prototype"},
                                                {"globalThis", dom_classes},
                                                {"Node", no_constructor},
                                                {"Element", no_constructor},
                                                {"HTMLElement", no_constructor},
                                                {"%", document_helpers}};

}  // namespace tickwise::javascript::hosts
