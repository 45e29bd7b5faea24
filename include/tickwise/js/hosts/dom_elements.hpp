#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Elements and their attributes. An element that loads something, or acts when it is clicked, is refused.

namespace tickwise::javascript::hosts {

inline constexpr member element_helpers[] = {
    // One that is valid as a tag, as an attribute and in a selector.
    {"is_plain_name", R"js(function (name) {
      return name[0] >= 'A' && !%has_any(name, ' \t\n!"#$%&\'()*+,./:;<=>?@[\\]^`{|}~');
    })js"},
    {"new_element", R"js(function (tag) {
      if (%is_among(tag, 'script iframe template details dialog object embed video audio link style') ||
          !%is_plain_name(tag))
        %refuse(`the element <${tag}>`);
      return {__proto__: %builtin('HTMLElement.prototype'), %tag: tag, %children: [],
              %attributes: {__proto__: null}, %on_listeners: %watch_page};
    })js"},
    // No value removes the attribute.
    {"set_attribute", R"js(function (element, attributeName, ...value) {
      const attributes = element.%attributes, isSet = attributeName in attributes;
      if (attributeName[0] + attributeName[1] === 'on' || %is_among(attributeName, 'src srcset autofocus') ||
          !(attributeName[0] >= 'a') || %has_any(attributeName, ' /=>'))
        %refuse(`the attribute ${attributeName}`);
      const oldValue = isSet ? attributes[attributeName] : null;
      if (value.length > 0) attributes[attributeName] = %to_text(value[0]);
      else delete attributes[attributeName];
      if (attributeName === 'id' && value.length > 0) %reserve_id(%shown(attributes.id));
      if (attributeName === 'class' && %has_any(%shown(attributes.class ?? ''), '\t\n'))
        %refuse('a tab or a line break among class names');
      if (isSet || value.length > 0) %mutated(element, 'attributes', {attributeName, oldValue});
    })js"},
    {"reflected_attribute", R"js(function (name) {
      return {
        get() { return this.%attributes[name] ?? ''; },
        set(value) { %set_attribute(this, name, value); },
      };
    })js"},
    {"words", "function (text = '') { return text.split(' ').filter((word) => word); }"},
    {"has_class", R"js(function (element, name) {
      return %is_among(`${name}`, %to_string(element.%attributes.class ?? ''));
    })js"},
    {"classes", R"js(function (element, ...more) {
      const all = [...%words(element.%attributes.class), ...more];
      return all.filter((name, at) => all.indexOf(name) === at);
    })js"},
    {"check_class_name", R"js(function (name) {
      if (typeof name !== 'string' || !name || %has_any(name, ' '))
        %refuse('a class name that is not one word');
    })js"},
    {"set_classes", R"js(function (element, classes) {
      if (classes.length > 0 || 'class' in element.%attributes)
        %set_attribute(element, 'class', classes.join(' '));
    })js"},
    {"check_activation", R"js(function (element) {
      for (let at = element; at?.%tag; at = at.%parent)
        if (%is_among(at.%tag, 'label form summary input') || 'href' in at.%attributes ||
            'disabled' in at.%attributes)
          %refuse(`a click in <${at.%tag}>, which has a behaviour of its own`);
    })js"},
    {"plain_text_attribute", R"js(function (name, marks) {
      return {
        get() { %refuse(`reading ${name}`); },
        set(given) {
          if (%has_any(%shown(given), marks)) %refuse(`anything but plain text in ${name}`);
          %set_text(this, given);
        },
      };
    })js"},
    // The model does not parse CSS, so it cannot say what a property reads as, or whether a value changes it.
    {"new_style", R"js(function (element) {
      const style = {__proto__: %builtin('CSSStyleDeclaration.prototype')}, given = {};
      const names = `color background backgroundColor display visibility opacity transform transition position
        left top right bottom width height margin marginLeft marginTop padding border fontSize fontWeight`;
      for (const name of %words(names.split('\n').join('')))
        Object.defineProperty(style, name, {get: () => %unknown_text(), set(value) {
          if (%is_same(given[name] ?? '', %to_text(value))) return;
          given[name] = %to_text(value);
          if (%observers.length > 0)
            %assume('each new value given to a style property is valid, and changes it');
          %set_attribute(element, 'style', %unknown_text());
        }});
      return style;
    })js"}};

inline constexpr member element_members[] = {
    {"setAttribute", "function (name, value) { %set_attribute(this, name.toLowerCase(), value); }"},
    {"removeAttribute", "function (name) { %set_attribute(this, name.toLowerCase()); }"},
    {"getAttribute", "function (name) { return this.%attributes[name.toLowerCase()] ?? null; }"},
    {"hasAttribute", "function (name) { return name.toLowerCase() in this.%attributes; }"},
    {"click", R"js(function () {
      if (this.%is_clicking) return;
      %check_activation(this);
      this.%is_clicking = true;
      const fields = {bubbles: true, cancelable: true, isTrusted: false};
      %dispatch(this, %host_event('PointerEvent', 'click', fields), false);
      this.%is_clicking = false;
    })js"},
    {"append", "function (...items) { %insert(this, %to_nodes(items)); }"},
    {"prepend", "function (...items) { %insert(this, %to_nodes(items), this.%children[0]); }"},
    {"remove", "function () { %detach(this); }"},
    {"matches", "function (selector) { return %matcher(selector)(this); }"},
    {"closest", R"js(function (selector) {
      let at = this;
      for (const matches = %matcher(selector); at?.%tag && !matches(at); ) at = at.%parent;
      return at?.%tag ? at : null;
    })js"},
    accessor("id", "%reflected_attribute('id')"),
    accessor("className", "%reflected_attribute('class')"),
    accessor("title", "%reflected_attribute('title')"),
    accessor("lang", "%reflected_attribute('lang')"),
    accessor("innerHTML", "%plain_text_attribute('innerHTML', '<&')"),
    accessor("innerText", R"js(%plain_text_attribute('innerText', '\n'))js"),
    getter("tagName", "function () { return this.%tag.toUpperCase(); }"),
    getter("localName", "function () { return this.%tag; }"),
    accessor("classList", R"js({
      get() {
        return (this.%class_list ??= {__proto__: %builtin('DOMTokenList.prototype'), %element: this});
      },
      set(value) { this.className = value; },
    })js"),
    accessor("style", R"js({
      get() { return (this.%style ??= %new_style(this)); },
      set(value) { %set_attribute(this, 'style', value); },
    })js")};

inline constexpr member class_list_members[] = {
    {"contains", "function (name) { return %has_class(this.%element, name); }"},
    {"add", R"js(function (...names) {
      names.forEach(%check_class_name);
      %set_classes(this.%element, %classes(this.%element, ...names));
    })js"},
    {"remove", R"js(function (...names) {
      names.forEach(%check_class_name);
      %set_classes(this.%element, %classes(this.%element).filter((name) => !names.includes(name)));
    })js"},
    {"toggle", R"js(function (name, isWanted = !this.contains(name)) {
      if (!!isWanted !== this.contains(name)) this[isWanted ? 'add' : 'remove'](name);
      return !!isWanted;
    })js"},
    getter("length", "function () { return %classes(this.%element).length; }")};

inline constexpr member mouse_event_class[] = {{"()", R"js(function (type, options) {
  %construct_event(this, new.target, type, options).%is_mouse = true;
})js"}};
inline constexpr member mouse_event_members[] = {{"@@toStringTag", "'MouseEvent'"}};
inline constexpr member pointer_event_members[] = {{"@@toStringTag", "'PointerEvent'"}, unnamed_class[0]};
inline constexpr member click_attribute[] = {accessor("onclick", "%handler_attribute('click')")};

inline constexpr builtin element_builtins[] = {
    {"HTMLElement.prototype", click_attribute, "Element.prototype"},
    {"document", click_attribute},
    {"globalThis", click_attribute},
    {"HTMLElement.prototype", element_members},
    {"HTMLElement.prototype", unnamed_class},
    {"DOMTokenList.prototype", class_list_members},
    {"MouseEvent", mouse_event_class, "Event"},
    {"MouseEvent.prototype", mouse_event_members, "Event.prototype"},
    {"PointerEvent.prototype", pointer_event_members, "MouseEvent.prototype"},
    {"%", element_helpers}};

}  // namespace tickwise::javascript::hosts
