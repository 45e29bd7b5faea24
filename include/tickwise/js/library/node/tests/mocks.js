// The `mock` of node:test: functions and methods that record their calls.
import { $call, define } from '../../declare.js';
import { $options } from '../../common/primitives.js';
import { $define_or_throw, $describe } from '../../language/descriptors.js';
import { $builtin, $define, $prototype_of, $refuse } from '../../language/intrinsics.js';
import { $unmodelled } from '../unmodelled.js';

define('%MockTracker.prototype', {
  fn(...values) {
    const [original = () => {}, implementation = original] = values.filter(
      (each) => typeof each !== 'object',
    );
    return $new_mock(
      this,
      original,
      implementation,
      values.find((each) => typeof each === 'object'),
    );
  },
  method(object, name, ...rest) {
    return $mock_property(this, object, name, 'value', rest);
  },
  getter(object, name, ...rest) {
    return $mock_property(this, object, name, 'get', rest);
  },
  setter(object, name, ...rest) {
    return $mock_property(this, object, name, 'set', rest);
  },
  restoreAll() {
    for (const each of this.$mocks) each.restore();
  },
  reset() {
    this.restoreAll();
    this.$timers?.reset();
    this.$mocks = [];
  },
  get timers() {
    return (this.$timers ??= { __proto__: $builtin('%MockTimers.prototype') });
  },
  module: $unmodelled('mock.module'),
  property: $unmodelled('mock.property'),
});

define('%MockContext.prototype', {
  get calls() {
    return [...this.$calls];
  },
  callCount() {
    return this.$calls.length;
  },
  resetCalls() {
    this.$calls = [];
  },
  mockImplementation(implementation) {
    this.$implementation = implementation;
  },
  mockImplementationOnce(implementation, onCall = this.$calls.length) {
    this.$once[onCall] = implementation;
  },
  restore() {
    this.$undo();
  },
});

// `part` is the field of the property's descriptor that the mock takes.
function $mock_property(tracker, object, name, part, rest) {
  const [implementation, options] = typeof rest[0] === 'object' ? [undefined, rest[0]] : rest;
  const found = $found_descriptor(object, name),
    original = found?.[part];
  if (typeof original !== 'function') $refuse('mocking what is no such function');
  const mock = $new_mock(tracker, original, implementation ?? original, options);
  mock.mock.$undo = () => $define_or_throw(object, name, found);
  $define_or_throw(object, name, { __proto__: null, ...found, [part]: mock });
  return mock;
}

function $found_descriptor(object, name) {
  return object && ($describe(object, name) ?? $found_descriptor($prototype_of(object), name));
}

export function $new_tracker() {
  return { __proto__: $builtin('%MockTracker.prototype'), $mocks: [] };
}

function $new_mock(tracker, original, implementation, options) {
  const { times = Infinity } = $options(options, 'a mock', 'times');
  const context = {
    __proto__: $builtin('%MockContext.prototype'),
    $calls: [],
    $once: [],
    $implementation: implementation,
  };
  context.$undo = () => (context.$implementation = original);
  function mock(...values) {
    const count = context.$calls.length,
      chosen = context.$once[count] ?? context.$implementation,
      call = {
        __proto__: null,
        arguments: values,
        error: undefined,
        result: undefined,
        stack: new Error(),
        target: new.target && original,
        this: this,
      };
    context.$once[count] = undefined;
    if (count + 1 === times) context.restore();
    try {
      if (new.target) return (call.this = call.result = Reflect.construct(chosen, values, new.target));
      return (call.result = $call(chosen, this, ...values));
    } catch (error) {
      throw (call.error = error);
    } finally {
      context.$calls.push(call);
    }
  }
  if (original.prototype) mock.prototype = original.prototype;
  $define(mock, 'name', original.name, 4);
  $define(mock, 'length', original.length, 4);
  tracker.$mocks.push(context);
  return $define(mock, 'mock', context, 4);
}
