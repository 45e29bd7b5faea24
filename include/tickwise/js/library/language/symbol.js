// Symbol and Boolean.
import { builtin, computed, define, getter, native, rules } from '../declare.js';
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
  iterator: computed('well_known_symbol<0>'),
  asyncIterator: computed('well_known_symbol<1>'),
  hasInstance: computed('well_known_symbol<2>'),
  toPrimitive: computed('well_known_symbol<3>'),
  toStringTag: computed('well_known_symbol<4>'),
  species: computed('well_known_symbol<5>'),
  isConcatSpreadable: computed('well_known_symbol<6>'),
  match: computed('well_known_symbol<7>'),
  matchAll: computed('well_known_symbol<8>'),
  replace: computed('well_known_symbol<9>'),
  search: computed('well_known_symbol<10>'),
  split: computed('well_known_symbol<11>'),
  unscopables: computed('well_known_symbol<12>'),
  dispose: computed('well_known_symbol<13>'),
  asyncDispose: computed('well_known_symbol<14>'),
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
  '@@toPrimitive': native('this_primitive<kind::symbol>', 1),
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

const $symbol_registry = rules.registers_disposal_symbols
  ? { __proto__: null, 'nodejs.dispose': Symbol.dispose, 'nodejs.asyncDispose': Symbol.asyncDispose }
  : { __proto__: null };
