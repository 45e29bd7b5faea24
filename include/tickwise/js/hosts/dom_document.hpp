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
    {"find_elements", R"js(function (root, matches) {
      const found = [], visit = (node) => {
        for (const child of node.%children) if (child.%tag) matches(child) && found.push(child), visit(child);
      };
      if (root.%view) %root_element(root);
      if (%is_within(root, document)) %assume('the page holds nothing but what the program adds to it');
      return visit(root), found;
    })js"},
    // A tag, an id and classes, such as "p#intro.note".
    {"compound_matcher", R"js(function (compound) {
      const [tag, ...rest] = compound.split('#').join(' #').split('.').join(' .').split(' ');
      if ([...compound].some((each) => '[]:()+~>\\"\'\n'.includes(each)) || rest.some((part) => part.length < 2))
        %refuse('a selector with more than tags, ids, classes and descendants');
      return (element) => ['', '*', element.%tag].includes(tag.toLowerCase()) && rest.every((part) =>
        part[0] === '#' ? element.id === part.slice(1) : %classes(element).includes(part.slice(1)));
    })js"},
    {"matcher", R"js(function (selector) {
      const chains = selector.split(',').map((chain) => %words(chain).map((each) => %compound_matcher(each)));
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
    {"querySelector",
     R"js(function (selector) { return %find_elements(this, %matcher(selector))[0] ?? null; })js"},
    {"querySelectorAll",
     R"js(function (selector) { return %node_list(%find_elements(this, %matcher(selector))); })js"},
    {"getElementsByTagName", R"js(function (tag) {
      return %live_search(this, `<${tag}`, (element) => tag === '*' || element.%tag === tag.toLowerCase());
    })js"},
    {"getElementsByClassName", R"js(function (names) {
      const wanted = %words(names);
      return %live_search(this, `.${names}`, (element) =>
        wanted.length > 0 && wanted.every((name) => %classes(element).includes(name)));
    })js"},
    getter("children",
           R"js(function () { return %live_search(this, 'children', (each) => each.%parent === this); })js"),
    getter("childElementCount", R"js(function () { return this.children.length; })js"),
    getter("firstElementChild", R"js(function () { return this.children[0] ?? null; })js"),
    getter("lastElementChild",
           R"js(function () { return this.children[this.children.length - 1] ?? null; })js")};

inline constexpr member document_members[] = {
    {"createElement", R"js(function (tag) { return %new_element(tag.toLowerCase()); })js"},
    {"createTextNode", R"js(function (data) { return %new_text(data); })js"},
    {"createEvent", R"js(function (kind) {
      const name = kind.toLowerCase();
      if (['event', 'events', 'htmlevents'].includes(name)) return new Event('');
      if (['mouseevent', 'mouseevents'].includes(name)) return new MouseEvent('');
      return name === 'customevent' ? new CustomEvent('') : %refuse(`document.createEvent('${kind}')`);
    })js"},
    {"getElementById", R"js(function (id) {
      return %find_elements(this, (element) => element.%attributes.id === `${id}`)[0] ?? null;
    })js"},
    getter("documentElement", R"js(function () { return %root_element(this); })js"),
    getter(
        "head",
        R"js(function () { return %root_element(this).%children.find((each) => each.%tag === 'head') ?? null; })js"),
    getter(
        "body",
        R"js(function () { return %root_element(this).%children.find((each) => each.%tag === 'body') ?? null; })js"),
    getter("firstChild", R"js(function () { %refuse("the document's own child nodes"); })js"),
    getter("lastChild", R"js(function () { return %root_element(this); })js"),
    getter("childNodes", R"js(function () { return this.firstChild; })js"),
    {"hasChildNodes", R"js(function () { return true; })js"}};

inline constexpr member dom_classes[] = {object_member("Node"), object_member("Element"),
                                         object_member("HTMLElement"), object_member("MouseEvent")};

inline constexpr builtin document_builtins[] = {{"document", document_members, "Node.prototype"},
                                                {"document", search_members},
                                                {"Element.prototype", search_members, "Node.prototype"},
                                                {"globalThis", dom_classes},
                                                {"Node", no_constructor},
                                                {"Element", no_constructor},
                                                {"HTMLElement", no_constructor},
                                                {"%", document_helpers}};

}  // namespace tickwise::javascript::hosts
