// The `mock` of node:test: functions and methods that record their calls.
import { $call, define } from '../../declare.js';
import { $options } from '../../common/primitives.js';
import { $builtin, $define, $refuse } from '../../language/intrinsics.js';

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
  method(object, name, implementation, options) {
    const original = object[name];
    if (typeof original !== 'function' || typeof implementation === 'object')
      $refuse('this form of mock.method');
    const mock = $new_mock(this, original, implementation ?? original, options);
    mock.mock.$undo = () => (object[name] = original);
    return (object[name] = mock);
  },
  restoreAll() {
    for (const each of this.$mocks) each.restore();
  },
  reset() {
    this.restoreAll();
    this.$mocks = [];
  },
  get timers() {
    return $refuse('mock.timers');
  },
  module: $unmodelled('module'),
  getter: $unmodelled('getter'),
  setter: $unmodelled('setter'),
  property: $unmodelled('property'),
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

function $unmodelled(name) {
  return () => $refuse(`mock.${name}`);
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
    if (new.target) $refuse('constructing a mock');
    const count = context.$calls.length,
      chosen = context.$once[count] ?? context.$implementation,
      call = {
        __proto__: null,
        arguments: values,
        error: undefined,
        result: undefined,
        stack: new Error(),
        target: undefined,
        this: this,
      };
    context.$once[count] = undefined;
    if (count + 1 === times) context.restore();
    try {
      return (call.result = $call(chosen, this, ...values));
    } catch (error) {
      throw (call.error = error);
    } finally {
      context.$calls.push(call);
    }
  }
  $define(mock, 'name', original.name, 4);
  $define(mock, 'length', original.length, 4);
  tracker.$mocks.push(context);
  return $define(mock, 'mock', context, 4);
}
