#pragma once

#include <tickwise/js/hosts/declare.hpp>

// A browser's global object: its events, messages and dialogs. The page has loaded, and nobody touches it.

namespace tickwise::javascript::hosts {

inline constexpr member window_helpers[] = {
    {"watch_page", R"js(function (type) {
      if (%is_among(type, 'load DOMContentLoaded readystatechange pageshow'))
        %refuse(`the '${type}' event: it runs a program in a page that has loaded`);
      if (%is_among(type, 'click dblclick contextmenu keydown keyup keypress input change submit ' +
          'focus blur scroll wheel resize mousedown mouseup mousemove mouseover pointerdown pointerup touchstart'))
        %assume('nobody clicks, types or scrolls while the program runs');
    })js"},
    {"watch_window", R"js(function (type) {
      if (type === 'error' || type === 'unhandledrejection' || type === 'rejectionhandled')
        %on_host_event(%hear_window);
      else if (type !== 'message') %watch_page(type);
    })js"},
    // The events are those of `engine::host_event`.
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
      const isPlain = error instanceof Error
        ? error.constructor.name === error.name : typeof error === 'string';
      event.%text = isPlain ? `${error}` : %unknown_text();
      %window.%is_reporting = true;
      const isHandled = !%dispatch(%window, event, false);
      return (%window.%is_reporting = false), isHandled;
    })js"},
    {"show_dialog", R"js(function (text = '') {
      %assume('each dialog is dismissed at once');
      alert(text);
    })js"}};

inline constexpr member window_members[] = {
    object_member("window", "globalThis"),
    object_member("self", "globalThis"),
    {"document", "%start_document()"},
    {"addEventListener", "EventTarget.prototype.addEventListener"},
    {"removeEventListener", "EventTarget.prototype.removeEventListener"},
    {"dispatchEvent", "EventTarget.prototype.dispatchEvent"},
    {"postMessage", R"js(function (message, origin = '/', transfer) {
      if (origin !== '*' && origin !== '/') %refuse('a postMessage to a named origin, or with options');
      const fields = {data: %copy_message(message, transfer), source: %window, origin: %unknown_text()};
      %post('message', () => %dispatch(%window, %host_event('MessageEvent', 'message', fields), true));
    })js"},
    {"prompt", R"js(function (text) { return %show_dialog(text), %unknown_data(); })js"},
    {"confirm", R"js(function (text) { return %show_dialog(text), %either(); })js"},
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

inline constexpr member error_event_members[] = {getter("message", R"js(function () {
  return (%v8 ? 'Uncaught ' : this.error instanceof Error ? '' : 'uncaught exception: ') + this.%text;
})js")};

inline constexpr member rejection_event_members[] = {{"@@toStringTag", "'PromiseRejectionEvent'"}};

inline constexpr builtin window_builtins[] = {
    {"globalThis", window_members},
    {"ErrorEvent.prototype", error_event_members, "Event.prototype"},
    {"PromiseRejectionEvent.prototype", rejection_event_members, "Event.prototype"},
    {"%", window_helpers}};

}  // namespace tickwise::javascript::hosts
