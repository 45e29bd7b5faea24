// The own keys of the language's commonest built-in objects, in the order of Node 26. A host has those that
// js/names/ gives it.
import { rules } from '../declare.js';
import { $push } from './array.js';
import { $attributes, $own_keys, $refuse } from './intrinsics.js';
import { $assume, $origin_of } from './reflection.js';
import { $slice, $split } from './string.js';

const $builtin_keys = {
  __proto__: null,
  Object:
    'length name prototype assign getOwnPropertyDescriptor getOwnPropertyDescriptors ' +
    'getOwnPropertyNames getOwnPropertySymbols hasOwn is preventExtensions seal create ' +
    'defineProperties defineProperty freeze getPrototypeOf setPrototypeOf isExtensible isFrozen ' +
    'isSealed keys entries fromEntries values groupBy',
  'Object.prototype':
    'constructor __defineGetter__ __defineSetter__ hasOwnProperty __lookupGetter__ __lookupSetter__ ' +
    'isPrototypeOf propertyIsEnumerable toString valueOf __proto__ toLocaleString',
  Function: 'length name prototype',
  'Function.prototype': 'length name constructor apply bind call toString arguments caller @@hasInstance',
  Array: 'length name prototype isArray from fromAsync of @@species',
  'Array.prototype':
    'length constructor at concat copyWithin fill find findIndex findLast findLastIndex lastIndexOf ' +
    'pop push reverse shift unshift slice sort splice includes indexOf join keys entries values ' +
    'forEach filter flat flatMap map every some reduce reduceRight toReversed toSorted toSpliced with ' +
    'toLocaleString toString @@iterator @@unscopables',
  'Boolean.prototype': 'constructor toString valueOf',
  Date: 'length name prototype now parse UTC',
  'Date.prototype':
    'constructor toString toDateString toTimeString toISOString toUTCString toGMTString getDate ' +
    'setDate getDay getFullYear setFullYear getHours setHours getMilliseconds setMilliseconds ' +
    'getMinutes setMinutes getMonth setMonth getSeconds setSeconds getTime setTime getTimezoneOffset ' +
    'getUTCDate setUTCDate getUTCDay getUTCFullYear setUTCFullYear getUTCHours setUTCHours ' +
    'getUTCMilliseconds setUTCMilliseconds getUTCMinutes setUTCMinutes getUTCMonth setUTCMonth ' +
    'getUTCSeconds setUTCSeconds valueOf getYear setYear toJSON toLocaleString toLocaleDateString ' +
    'toLocaleTimeString @@toPrimitive',
  'Error.prototype': 'constructor name message toString',
  Map: 'length name prototype groupBy @@species',
  'Map.prototype':
    'constructor get set has delete clear entries forEach keys size values getOrInsert ' +
    'getOrInsertComputed @@toStringTag @@iterator',
  Math:
    'abs acos acosh asin asinh atan atanh atan2 ceil cbrt expm1 clz32 cos cosh exp floor f16round ' +
    'fround hypot imul log log1p log2 log10 max min pow random round sign sin sinh sqrt tan tanh ' +
    'trunc E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 @@toStringTag',
  Number:
    'length name prototype isFinite isInteger isNaN isSafeInteger parseFloat parseInt MAX_VALUE ' +
    'MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY MAX_SAFE_INTEGER MIN_SAFE_INTEGER EPSILON',
  'Number.prototype': 'constructor toExponential toFixed toPrecision toString valueOf toLocaleString',
  Promise: 'length name prototype all allSettled any race resolve reject withResolvers try @@species',
  'Promise.prototype': 'constructor then catch finally @@toStringTag',
  Reflect:
    'defineProperty deleteProperty apply construct get getOwnPropertyDescriptor getPrototypeOf has ' +
    'isExtensible ownKeys preventExtensions set setPrototypeOf @@toStringTag',
  Set: 'length name prototype @@species',
  'Set.prototype':
    'constructor has add delete difference clear entries forEach intersection isSubsetOf isSupersetOf ' +
    'isDisjointFrom size symmetricDifference union values keys @@toStringTag @@iterator',
  String: 'length name prototype fromCharCode fromCodePoint raw',
  'String.prototype':
    'length constructor anchor at big blink bold charAt charCodeAt codePointAt concat endsWith ' +
    'fontcolor fontsize fixed includes indexOf isWellFormed italics lastIndexOf link localeCompare ' +
    'match matchAll normalize padEnd padStart repeat replace replaceAll search slice small split ' +
    'strike sub substr substring sup startsWith toString toWellFormed trim trimStart trimLeft trimEnd ' +
    'trimRight toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase valueOf @@iterator',
  Symbol:
    'length name prototype for keyFor asyncIterator hasInstance isConcatSpreadable iterator match ' +
    'matchAll replace search species split toPrimitive toStringTag unscopables dispose asyncDispose',
  'Symbol.prototype': 'constructor toString valueOf description @@toStringTag @@toPrimitive',
  'WeakMap.prototype': 'constructor delete get set has getOrInsert getOrInsertComputed @@toStringTag',
  'WeakSet.prototype': 'constructor delete has add @@toStringTag',
};

// Browsers have more keys on these.
const $wider_in_browsers = ['Date.prototype', 'Error.prototype', 'Math'];

export function $keys_of_builtin(object) {
  const path = object === Object.prototype ? 'Object.prototype' : $origin_of(object),
    spelled = $builtin_keys[path] ?? $refuse('listing all the properties of this built-in object'),
    names = [];
  if (rules.in_browser && $wider_in_browsers.includes(path))
    $refuse(`listing all the properties of ${path} in a browser`);
  $assume('a built-in object lists its properties in the order of Node 26');
  for (const each of $split(spelled, ' ')) {
    const name = each[0] === '@' ? Symbol[$slice(each, 2)] : each;
    if ($attributes(object, name) >= 0) $push(names, name);
  }
  for (const name of $own_keys(object)) if (!names.includes(name) && name !== 'stack') $push(names, name);
  return [
    ...names.filter((name) => typeof name === 'string'),
    ...names.filter((name) => typeof name !== 'string'),
  ];
}
