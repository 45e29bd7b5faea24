// HTML, "Channel messaging", and Node's src/node_messaging.cc.
import { accessor, builtin, define, rules } from '../declare.js';
import { $clone } from '../language/clone.js';
import { $builtin, $is_object, $refuse, $v8 } from '../language/intrinsics.js';
import { noConstructor } from './classes.js';
import { $needs_new, $refuse_unless } from './errors.js';
import {
  $add_entry,
  $dispatch,
  $entries,
  $find_entry,
  $handler_attribute,
  $host_event,
  $remove_entry,
} from './event_target.js';
import { $either, $expose, $is_same, $port, $post } from './primitives.js';
import { $unknown_data } from '../language/unknowns.js';

define('MessagePort.prototype', {
  postMessage(message, transfer) {
    if (arguments.length === 0) $refuse('postMessage without a message');
    const data = $copy_message(message, transfer),
      peer = this.$peer;
    if ((rules.ports_are_emitters ? this.$is_gone : this.$is_closed) || (rules.in_browser && peer.$is_closed))
      return;
    peer.$unread = (peer.$unread ?? 0) + 1;
    $port('post', peer.$port, () => {
      --peer.$unread;
      const fields = {
        data: rules.undefined_message_is_null && $is_same(data, undefined) ? null : data,
        $sent: data,
      };
      $dispatch(peer, $host_event('MessageEvent', 'message', fields), true);
    });
    if (rules.in_node && !rules.ports_are_emitters) return peer.$is_closed ? $unknown_data() : true;
  },
  onmessage: accessor($handler_attribute('message')),
  onmessageerror: accessor($handler_attribute('messageerror')),
  start() {
    $port('start', this.$port, true);
  },
  close(done) {
    if (rules.in_browser) return $close_browser_port(this);
    if (typeof done === 'function') $listen_to_port(this, 'close', done, true);
    $close_node_port(this);
  },
  ref() {
    if (!this.$is_closed) $port('ref', this.$port, true);
  },
  unref() {
    $port('ref', this.$port, false);
  },
  on(type, listener) {
    return $listen_to_port(this, type, listener, false);
  },
  once(type, listener) {
    return $listen_to_port(this, type, listener, true);
  },
  off(type, listener) {
    $refuse_unless(typeof listener === 'function', "a port's off");
    $remove_entry(this, type, $find_entry(this, type, listener, false));
    return this;
  },
  addListener: $builtin('MessagePort.prototype').on,
  removeListener: $builtin('MessagePort.prototype').off,
});

define('MessagePort.prototype', {}, { parent: '%emitting_port', on: 'ports_are_emitters' });
define('MessagePort.prototype', {}, { parent: 'EventTarget.prototype' });

// The model keeps a port's listeners as an EventTarget does, so the emitter's other methods would miss them.
define(
  '%emitting_port',
  {
    emit: $emitter_method,
    eventNames: $emitter_method,
    listenerCount: $emitter_method,
    listeners: $emitter_method,
    prependListener: $emitter_method,
    prependOnceListener: $emitter_method,
    rawListeners: $emitter_method,
    removeAllListeners: $emitter_method,
  },
  { parent: 'EventEmitter.prototype' },
);

define('MessageChannel', {
  '()': function () {
    if (!new.target && rules.in_node) $refuse('MessageChannel without new');
    if (!new.target) $needs_new();
    const port1 = $new_port(),
      port2 = $new_port();
    port1.$peer = port2;
    port2.$peer = port1;
    $expose(this, { port1, port2 });
  },
});

define('MessageChannel.prototype', {
  '@@toStringTag': 'MessageChannel',
});

define(
  'MessageEvent.prototype',
  {
    get ports() {
      return [];
    },
  },
  { parent: 'Event.prototype' },
);

const messageClasses = {
  MessageChannel: builtin('MessageChannel'),
  MessagePort: builtin('MessagePort'),
  MessageEvent: builtin('MessageEvent'),
};

define('globalThis', messageClasses);

define('node:worker_threads', messageClasses);

define('node:worker_threads', {
  isMainThread: true,
  parentPort: null,
  threadId: 0,
});

define('MessagePort', noConstructor);

define('MessageEvent', noConstructor);

function $emitter_method() {
  $refuse("this method of a port's emitter");
}

function $new_port() {
  const prototype = $builtin('MessagePort.prototype');
  return { __proto__: prototype, $port: $port('open'), $on_listeners: $port_listeners };
}

// Node's setupPortReferencing: the first listener starts a port, and it stops when the last has gone.
function $port_listeners(type, count) {
  if (rules.in_browser && type === 'close') $refuse("the 'close' event of a port in a browser");
  if (rules.ports_are_emitters && count > 1 && $entries(this, type).some((each) => each.isAttribute))
    $refuse('onmessage beside other listeners, on this Node');
  if (rules.in_browser || type !== 'message' || !!this.$is_heard === count > 0) return;
  this.$is_heard = count > 0;
  $port('start', this.$port, count > 0);
  if (!this.$is_closed) $port('ref', this.$port, count > 0);
}

export function $copy_message(message, transfer) {
  $refuse_unless(transfer == null || $is_object(transfer), 'postMessage');
  if ((transfer?.transfer ?? transfer)?.length > 0) $refuse('transferring objects in a message');
  return $clone(message);
}

// A closed port still gets the rest of a visit. Its peer is told by a message, after the close phase.
function $close_node_port(port) {
  if (port.$is_closed) return;
  port.$is_closed = true;
  $port($port('is visited', port.$port) ? 'ref' : 'close', port.$port, false);
  $post('close', () => {
    const peer = port.$peer;
    port.$is_gone = true;
    $port('close', port.$port);
    if (!peer.$is_closed) {
      if (!peer.$unread) $port('start', peer.$port, true);
      $port('post', peer.$port, () => $close_node_port(peer));
    }
    $dispatch(port, $host_event('Event', 'close'), true);
  });
}

// Chromium drops the messages that wait. Firefox still delivers those that have reached its thread.
function $close_browser_port(port) {
  port.$is_closed = true;
  if (!port.$unread || $v8 || !$either()) $port('close', port.$port);
}

function $listen_to_port(port, type, callback, once) {
  $refuse_unless(typeof callback === 'function', "a port's on");
  $add_entry(port, type, { callback, capture: false, once, wantsData: true });
  return port;
}
