#pragma once

#include <tickwise/js/hosts/declare.hpp>

// HTML, "Channel messaging", and Node's src/node_messaging.cc.

namespace tickwise::javascript::hosts {

inline constexpr member message_helpers[] = {
    {"new_port", R"js(function () {
      const prototype = %builtin('MessagePort.prototype');
      return {__proto__: prototype, %port: %port('open'), %on_listeners: %port_listeners};
    })js"},
    // Node's setupPortReferencing: the first listener starts a port, and it stops when the last has gone.
    {"port_listeners", R"js(function (type, count) {
      if (%node === 0 && type === 'close') %refuse("the 'close' event of a port in a browser");
      if (%node > 0 && %node < 14 && count > 1 && %entries(this, type).some((each) => each.isAttribute))
        %refuse('onmessage beside other listeners, on this Node');
      if (%node === 0 || type !== 'message' || !!this.%is_heard === count > 0) return;
      this.%is_heard = count > 0;
      %port('start', this.%port, count > 0);
      if (!this.%is_closed) %port('ref', this.%port, count > 0);
    })js"},
    {"copy_message", R"js(function (message, transfer) {
      if ((transfer?.transfer ?? transfer)?.length > 0) %refuse('transferring objects in a message');
      return %clone(message);
    })js"},
    // A closed port still gets the rest of a visit. Its peer is told by a message, after the close phase.
    {"close_node_port", R"js(function (port) {
      if (port.%is_closed) return;
      port.%is_closed = true;
      %port(%port('is visited', port.%port) ? 'ref' : 'close', port.%port, false);
      %post('close', () => {
        const peer = port.%peer;
        port.%is_gone = true;
        %port('close', port.%port);
        if (!peer.%is_closed) {
          if (!peer.%unread) %port('start', peer.%port, true);
          %port('post', peer.%port, () => %close_node_port(peer));
        }
        %dispatch(port, %host_event('Event', 'close'), true);
      });
    })js"},
    // Chromium drops the messages that wait. Firefox still delivers those that have reached its thread.
    {"close_browser_port", R"js(function (port) {
      port.%is_closed = true;
      if (!port.%unread || %v8 || !%either()) %port('close', port.%port);
    })js"},
    {"listen_to_port", R"js(function (port, type, callback, once) {
      %check_function(callback, 'listener');
      %add_entry(port, type, {callback, capture: false, once, wantsData: true});
      return port;
    })js"}};

inline constexpr member port_members[] = {
    {"postMessage", R"js(function (message, transfer) {
      if (arguments.length === 0) %refuse('postMessage without a message');
      const data = %copy_message(message, transfer), peer = this.%peer;
      // Before Node 14 a port can post until its close callback.
      if ((%node > 0 && %node < 14 ? this.%is_gone : this.%is_closed) || (%node === 0 && peer.%is_closed))
        return;
      peer.%unread = (peer.%unread ?? 0) + 1;
      %port('post', peer.%port, () => {
        --peer.%unread;
        const fields = {data: %node >= 15 && %is_same(data, undefined) ? null : data, %sent: data};
        %dispatch(peer, %host_event('MessageEvent', 'message', fields), true);
      });
    })js"},
    accessor("onmessage", "%handler_attribute('message')"),
    accessor("onmessageerror", "%handler_attribute('messageerror')"),
    {"start", "function () { %port('start', this.%port, true); }"},
    {"close", R"js(function (done) {
      if (%node === 0) return %close_browser_port(this);
      if (typeof done === 'function') %listen_to_port(this, 'close', done, true);
      %close_node_port(this);
    })js"},
    {"ref", "function () { if (!this.%is_closed) %port('ref', this.%port, true); }"},
    {"unref", "function () { %port('ref', this.%port, false); }"},
    {"on", "function (type, listener) { return %listen_to_port(this, type, listener, false); }"},
    {"once", "function (type, listener) { return %listen_to_port(this, type, listener, true); }"},
    {"off", R"js(function (type, listener) {
      %remove_entry(this, type, %find_entry(this, type, listener, false));
      return this;
    })js"},
    {"addListener", "%builtin('MessagePort.prototype').on"},
    {"removeListener", "%builtin('MessagePort.prototype').off"}};

inline constexpr member channel_class[] = {{"()", R"js(function () {
  if (!new.target) %needs_new();
  const port1 = %new_port(), port2 = %new_port();
  port1.%peer = port2;
  port2.%peer = port1;
  %expose(this, {port1, port2});
})js"}};

inline constexpr member channel_members[] = {{"@@toStringTag", "'MessageChannel'"}};
inline constexpr member message_event_members[] = {getter("ports", "function () { return []; }")};

inline constexpr member message_classes[] = {object_member("MessageChannel"), object_member("MessagePort"),
                                             object_member("MessageEvent")};
inline constexpr member thread_members[] = {
    {"isMainThread", "true"}, {"parentPort", "null"}, {"threadId", "0"}};

inline constexpr builtin message_builtins[] = {
    {"globalThis", message_classes},
    {"node:worker_threads", message_classes},
    {"node:worker_threads", thread_members},
    {"MessageChannel", channel_class},
    {"MessageChannel.prototype", channel_members},
    {"MessagePort", no_constructor},
    {"MessagePort.prototype", port_members, "EventTarget.prototype"},
    {"MessageEvent", no_constructor},
    {"MessageEvent.prototype", message_event_members, "Event.prototype"},
    {"%", message_helpers}};

}  // namespace tickwise::javascript::hosts
