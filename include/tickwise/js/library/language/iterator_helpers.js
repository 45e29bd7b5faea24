// https://tc39.es/ecma262/#sec-iterator-objects
// A source is `{ iterator, next }`. A helper keeps one, and a `$step` that gives its next value or `$no_more`.
import { $call, builtin, define } from '../declare.js';
import { $push } from './array.js';
import { $throw_range_error } from './array_buffer.js';
import { $describe } from './descriptors.js';
import { $has_instance } from './function.js';
import {
  $builtin,
  $callable,
  $define,
  $engine_error,
  $misuse,
  $to_integer,
  $to_number,
} from './intrinsics.js';
import { $checked_result, $iterator_result } from './iterators.js';
import { $reflected } from './reflect.js';
import { $wrong_receiver } from './reflection.js';

define('globalThis', { Iterator: builtin('Iterator') });

define('Iterator', {
  '()': function () {
    if (!new.target || new.target === Iterator) $misuse('Abstract class Iterator not directly constructable');
  },
  from(value) {
    const source = $flattenable(typeof value === 'string' ? value : $reflected(value));
    if ($call($has_instance, Iterator, source.iterator)) return source.iterator;
    return { __proto__: $builtin('WrappedIterator.prototype'), $wrapped: source };
  },
  concat(...iterables) {
    const openers = [];
    for (const each of iterables) {
      const method = $callable($reflected(each)[Symbol.iterator]);
      $push(openers, () => $source_of($call(method, each)));
    }
    let index = 0;
    return $flattening(null, () => (index < openers.length ? openers[index++]() : $no_more));
  },
});

define(
  'WrappedIterator.prototype',
  {
    next() {
      const { iterator, next } = this?.$wrapped ?? $wrong_receiver();
      return $call(next, iterator);
    },
    return() {
      const { iterator } = this?.$wrapped ?? $wrong_receiver(),
        method = iterator.return;
      return method == null ? $iterator_result(undefined, true) : $call(method, iterator);
    },
  },
  { parent: 'Iterator.prototype' },
);

define(
  'IteratorHelper.prototype',
  {
    next() {
      const value = $run_helper(this, this?.$step);
      return $iterator_result(value === $no_more ? undefined : value, value === $no_more);
    },
    return() {
      $run_helper(this, () => {
        if (this.$inner) $closing_on_throw(this.$source, () => $close_source(this.$inner));
        if (this.$source) $close_source(this.$source);
        return $no_more;
      });
      return $iterator_result(undefined, true);
    },
    '@@toStringTag': 'Iterator Helper',
  },
  { parent: 'Iterator.prototype' },
);

define('Iterator.prototype', {
  map(f) {
    const source = $source_for(this, f);
    return $new_helper(source, () => {
      const value = $next_value(source);
      return value === $no_more ? value : $ask_about(source, f, value);
    });
  },
  filter(f) {
    const source = $source_for(this, f);
    return $new_helper(source, () => $first_value(source, f));
  },
  take(limit) {
    let left = $limit_for(this, limit);
    const source = $source_of(this);
    return $new_helper(source, () => (left-- > 0 ? $next_value(source) : ($close_source(source), $no_more)));
  },
  drop(limit) {
    let left = $limit_for(this, limit);
    const source = $source_of(this);
    return $new_helper(source, () => {
      for (; left > 0; left--) if ($checked_result($call(source.next, source.iterator)).done) return $no_more;
      return $next_value(source);
    });
  },
  flatMap(f) {
    const source = $source_for(this, f);
    return $flattening(source, () => {
      const value = $next_value(source);
      return value === $no_more
        ? value
        : $ask_about(source, (...given) => $flattenable($reflected(f(...given))), value);
    });
  },
  reduce(f, ...initial) {
    const source = $source_for(this, f);
    let total = initial.length ? initial[0] : (source.count++, $next_value(source));
    if (total === $no_more) $misuse('Reduce of a done iterator with no initial value');
    $first_value(source, (value, index) => void (total = f(total, value, index)));
    return total;
  },
  toArray() {
    const items = [];
    $first_value($source_of(this), (value) => void $push(items, value));
    return items;
  },
  forEach(f) {
    $first_value($source_for(this, f), (value, index) => void f(value, index));
  },
  some(f) {
    return $search_source($source_for(this, f), f) !== $no_more;
  },
  every(f) {
    return $search_source($source_for(this, f), (value, index) => !f(value, index)) === $no_more;
  },
  find(f) {
    const value = $search_source($source_for(this, f), f);
    return value === $no_more ? undefined : value;
  },
  '@@dispose'() {
    const method = this.return;
    if (method != null) $call(method, this);
  },
  get '@@toStringTag'() {
    return 'Iterator';
  },
  set '@@toStringTag'(tag) {
    $set_past_prototype(this, Symbol.toStringTag, tag);
  },
  get constructor() {
    return Iterator;
  },
  set constructor(type) {
    $set_past_prototype(this, 'constructor', type);
  },
});

define('AsyncIterator.prototype', {
  async '@@asyncDispose'() {
    const method = this.return;
    if (method != null) await $call(method, this, undefined);
  },
});

// SetterThatIgnoresPrototypeProperties.
function $set_past_prototype(object, name, value) {
  if ($reflected(object) === Iterator.prototype) $wrong_receiver();
  if ($describe(object, name)) object[name] = value;
  else $define(object, name, value);
}

export const $no_more = Symbol();

export function $source_of(iterator) {
  return { iterator: $reflected(iterator), next: iterator.next, count: 0 };
}

function $source_for(iterator, f) {
  $closing_on_throw(
    { iterator: $reflected(iterator) },
    () => typeof f === 'function' || $misuse("An iterator's helper needs a function"),
  );
  return $source_of(iterator);
}

function $limit_for(iterator, limit) {
  return $closing_on_throw({ iterator: $reflected(iterator) }, () =>
    (limit = $to_number(limit)) > -1 ? $to_integer(limit) : $throw_range_error('The limit must be positive'),
  );
}

// GetIteratorFlattenable.
function $flattenable(value) {
  const method = value[Symbol.iterator];
  return $source_of(method == null ? value : $call(method, value));
}

export function $next_value({ iterator, next }) {
  const result = $checked_result($call(next, iterator));
  return result.done ? $no_more : result.value;
}

export function $close_source({ iterator }) {
  const method = iterator.return;
  if (method != null) $checked_result($call(method, iterator));
}

function $closing_on_throw(source, action) {
  try {
    return action();
  } catch (error) {
    try {
      if (source) $close_source(source);
    } catch {
      // The first error is the one to report.
    }
    throw error;
  }
}

function $ask_about(source, f, value) {
  return $closing_on_throw(source, () => f(value, source.count++));
}

function $first_value(source, f) {
  for (let value; ;)
    if ((value = $next_value(source)) === $no_more || $ask_about(source, f, value)) return value;
}

function $search_source(source, f) {
  const value = $first_value(source, f);
  if (value !== $no_more) $close_source(source);
  return value;
}

function $new_helper(source, step) {
  return { __proto__: $builtin('IteratorHelper.prototype'), $source: source, $step: step, $phase: 'waiting' };
}

function $run_helper(helper, action) {
  if (!helper?.$step) $wrong_receiver();
  if (helper.$phase === 'running') throw $engine_error('TypeError', 'Generator is already running');
  if (helper.$phase === 'done') return $no_more;
  let value = $no_more;
  helper.$phase = 'running';
  try {
    return (value = action());
  } finally {
    helper.$phase = value === $no_more ? 'done' : 'waiting';
  }
}

function $flattening(source, openNext) {
  const helper = $new_helper(source, () => {
    for (;;) {
      if ((helper.$inner ??= openNext()) === $no_more) return $no_more;
      const value = $closing_on_throw(source, () => $next_value(helper.$inner));
      if (value !== $no_more) return value;
      helper.$inner = null;
    }
  });
  return helper;
}
