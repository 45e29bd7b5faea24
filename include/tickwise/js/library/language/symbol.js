// Symbol and Boolean.
import { builtin, computed, define, getter, native } from '../declare.js';
import {
  $brief,
  $engine_error,
  $own_keys,
  $prototype_of,
  $set_prototype,
  $to_object,
  $to_string,
} from './intrinsics.js';

define('Symbol', {
  '()': native('symbol_constructor'),
  iterator: computed('well_known_symbol<keys::iterator>'),
  asyncIterator: computed('well_known_symbol<keys::async_iterator>'),
  hasInstance: computed('well_known_symbol<keys::has_instance>'),
  toPrimitive: computed('well_known_symbol<keys::to_primitive>'),
  toStringTag: computed('well_known_symbol<keys::to_string_tag>'),
  species: computed('well_known_symbol<keys::species>'),
  for(name) {
    return ($symbol_registry[(name = $to_string(name))] ||= Symbol(name));
  },
  keyFor(symbol) {
    if (typeof symbol !== 'symbol') throw $engine_error('TypeError', $brief(symbol) + ' is not a symbol');
    for (const name of $own_keys($symbol_registry)) if ($symbol_registry[name] === symbol) return name;
  },
});

define('Symbol.prototype', {
  toString: native('this_as_string<kind::symbol>'),
  valueOf: native('this_primitive<kind::symbol>'),
  '@@toPrimitive': native('this_primitive<kind::symbol>'),
  description: getter(native('symbol_description')),
  '@@toStringTag': 'Symbol',
});

define('Boolean', {
  '()': function (value) {
    return new.target ? $set_prototype($to_object(!!value), $prototype_of(this)) : !!value;
  },
});

define('Boolean.prototype', {
  toString: native('this_as_string<kind::boolean>'),
  valueOf: native('this_primitive<kind::boolean>'),
});

define('globalThis', {
  Symbol: builtin('Symbol'),
  Boolean: builtin('Boolean'),
});

const $symbol_registry = { __proto__: null };
