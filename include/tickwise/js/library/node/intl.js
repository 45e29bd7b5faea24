// Intl, as far as packages touch it while they load: its classes can be held, and a Segmenter splits ASCII.
import { define } from '../declare.js';
import { $refuse } from '../language/intrinsics.js';
import { $partly, $unmodelled } from './unmodelled.js';

define('Intl', {
  Collator: $service('Collator'),
  DateTimeFormat: $service('DateTimeFormat'),
  DisplayNames: $service('DisplayNames'),
  DurationFormat: $service('DurationFormat'),
  ListFormat: $service('ListFormat'),
  Locale: $unmodelled('Intl.Locale'),
  NumberFormat: $service('NumberFormat'),
  PluralRules: $service('PluralRules'),
  RelativeTimeFormat: $service('RelativeTimeFormat'),
  Segmenter: $segmenter_class(),
});

function $service(name) {
  const type = $unmodelled(`Intl.${name}`);
  return Object.assign(type, { supportedLocalesOf: $unmodelled(`Intl.${name}.supportedLocalesOf`) });
}

function $segmenter_class() {
  const type = $service('Segmenter');
  const construct = (_, [locales, options = {}], made) => {
    const isUsual =
      options?.localeMatcher === undefined && (options?.granularity ?? 'grapheme') === 'grapheme';
    if (locales !== undefined || options === null || !isUsual) $refuse('Intl.Segmenter with these arguments');
    const segmenter = Object.create(made.prototype);
    segmenter.$segments_graphemes = true;
    return segmenter;
  };
  const outer = new Proxy(type, { construct });
  const hidden = (value, writable = true) => ({ value, writable, configurable: true });
  Object.defineProperties(type.prototype, {
    constructor: { ...hidden(outer), enumerable: false },
    segment: hidden($segment),
    [Symbol.toStringTag]: hidden('Intl.Segmenter', false),
  });
  return outer;
}

function $segment(text) {
  if (!this?.$segments_graphemes) $refuse('Intl.Segmenter.prototype.segment of another object');
  const segments = Object.create($segments_prototype);
  segments.$input = `${text}`;
  return segments;
}

const $segments_prototype = $partly(
  "a Segmenter's result",
  Object.defineProperty({}, Symbol.iterator, {
    value: $iterate_segments,
    writable: true,
    configurable: true,
  }),
);

const $segment_iterator_prototype = Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), {
  next: { value: $next_segment, writable: true, configurable: true },
  [Symbol.toStringTag]: { value: 'Segmenter String Iterator', configurable: true },
});

function $iterate_segments() {
  const iterator = Object.create($segment_iterator_prototype);
  iterator.$input = this.$input;
  iterator.$index = 0;
  return iterator;
}

// Within ASCII, only CR LF is one grapheme: https://www.unicode.org/reports/tr29/#GB3
function $next_segment() {
  const input = this.$input,
    index = this.$index;
  if (index >= input.length) return { value: undefined, done: true };
  const end = index + (input.startsWith('\r\n', index) ? 2 : 1);
  if (input.charCodeAt(index) > 127 || input.charCodeAt(end) > 127) $refuse('Intl.Segmenter beyond ASCII');
  this.$index = end;
  return { value: { segment: input.slice(index, end), index, input }, done: false };
}
