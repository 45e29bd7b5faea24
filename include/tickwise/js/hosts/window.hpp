#pragma once

#include <tickwise/js/hosts/declare.hpp>

// A browser's global object: its events, messages and dialogs. The page has loaded, and nobody touches it.

namespace tickwise::javascript::hosts {

inline constexpr member window_helpers[] = {
    {"watch_page", R"js(function (type) {
      if (%is_among(type, 'load DOMContentLoaded readystatechange pageshow'))
        %refuse(`the '${type}' event: it runs a program in a page that has loaded`);
      const fromUser = 'click dblclick contextmenu keydown keyup keypress input change submit focus blur ' +
        'scroll wheel resize mousedown mouseup mousemove mouseover pointerdown pointerup touchstart';
      if (%is_among(type, fromUser)) %assume('nobody clicks, types or scrolls while the program runs');
    })js"},
    {"watch_window", R"js(function (type) {
      if (type === 'error' || type === 'unhandledrejection' || type === 'rejectionhandled')
        %on_host_event(%hear_window);
      else if (type !== 'message') %watch_page(type);
    })js"},
    // `engine::host_event`: 0 uncaught, 1 unhandled rejection, 2 rejection handled.
    {"hear_window", R"js(function (event, reason, promise) {
      if (event === 0) return %hear_error(reason);
      const type = event === 1 ? 'unhandledrejection' : 'rejectionhandled';
      return !%dispatch(%window, %host_event('PromiseRejectionEvent', type,
        {reason, promise, cancelable: event === 1}), true);
    })js"},
    // HTML, "report an exception". An error in a listener of this event is not reported to it.
    {"hear_error", R"js(function (error) {
      if (%window.%is_reporting) return false;
      const event = %host_event('ErrorEvent', 'error', {error, cancelable: true, filename: %unknown_text(),
                                                        lineno: %unknown_number(), colno: %unknown_number()});
      const isPlain = typeof error === 'string' ||
        (error instanceof Error && error.constructor.name === error.name);
      event.%text = isPlain ? `${error}` : %unknown_text();
      %window.%is_reporting = true;
      const isHandled = !%dispatch(%window, event, false);
      %window.%is_reporting = false;
      return isHandled;
    })js"},
    // The window and every HTMLCollection answer to the ids of elements.
    {"reserve_id", R"js(function (id) {
      const refuse = () => %refuse(`the id of an element as the name ${id}`);
      const shadow = function (value) { %define(this, id, value); };
      for (const owner of ['%window_names', '%collection_names'])
        %define(%builtin(owner), id, refuse, 4, shadow);
    })js"},
    {"show_dialog", R"js(function (answer, text = '') {
      %assume('each dialog is dismissed at once');
      alert(text);
      return answer();
    })js"}};

inline constexpr member window_members[] = {
    object_member("window", "globalThis"),
    object_member("self", "globalThis"),
    {"document", "%start_document()"},
    {"postMessage", R"js(function (message, origin = '/', transfer) {
      %check_receiver(this, %window);
      if (arguments.length === 0) throw new TypeError(%unknown_text());
      if (origin !== '*' && origin !== '/') %refuse('a postMessage to a named origin, or with options');
      const fields = {data: %copy_message(message, transfer), source: %window, origin: %unknown_text()};
      %post('message', () => %dispatch(%window, %host_event('MessageEvent', 'message', fields), true));
    })js"},
    {"prompt", "function (text) { return %show_dialog(%unknown_data, text); }"},
    {"confirm", "function (text) { return %show_dialog(%either, text); }"},
    member{"reportError", R"js(function (error) {
      try {
        throw error;
      } catch {
        %report(error);
      }
    })js"}
        .browser_only(),
    accessor("onmessage", "%handler_attribute('message')"),
    accessor("onerror", "%handler_attribute('error')"),
    accessor("onunhandledrejection", "%handler_attribute('unhandledrejection')"),
    accessor("onrejectionhandled", "%handler_attribute('rejectionhandled')")};

inline constexpr member window_class[] = {member{unnamed_class[0]}.browser_only()};

inline constexpr member error_event_members[] = {getter("message", R"js(function () {
  return (%v8 ? 'Uncaught ' : this.error instanceof Error ? '' : 'uncaught exception: ') + this.%text;
})js")};

inline constexpr member rejection_event_members[] = {{"@@toStringTag", "'PromiseRejectionEvent'"},
                                                     unnamed_class[0]};

/// "%window_names" is HTML's named properties object, which has a property for each element's id.
inline constexpr builtin window_builtins[] = {
    {"globalThis", window_members},
    {"globalThis", window_class, "%window_names"},
    {"%window_names", window_class, "EventTarget.prototype"},
    {"ErrorEvent.prototype", unnamed_class},
    {"ErrorEvent.prototype", error_event_members, "Event.prototype"},
    {"PromiseRejectionEvent.prototype", rejection_event_members, "Event.prototype"},
    {"%", window_helpers}};

}  // namespace tickwise::javascript::hosts
