// The methods of String that Annex B keeps, and those that need Unicode's tables or a locale beyond ASCII.
import { define } from '../declare.js';
import { $join } from './array.js';
import { $builtin, $engine_error, $refuse, $to_string } from './intrinsics.js';
import { $find, $is_ascii, $split, $this_string } from './string.js';
import { $unknown_text } from './unknowns.js';

define('String.prototype', {
  trimLeft: $builtin('String.prototype').trimStart,
  trimRight: $builtin('String.prototype').trimEnd,
  normalize(form = 'NFC') {
    const text = $this_string(this);
    if (!['NFC', 'NFD', 'NFKC', 'NFKD'].includes($to_string(form)))
      throw $engine_error('RangeError', 'The normalization form should be one of NFC, NFD, NFKC, NFKD.');
    return $is_ascii(text) ? text : $refuse('normalizing text beyond ASCII');
  },
  toLocaleLowerCase() {
    return $in_any_locale(this, 'I', arguments).toLowerCase();
  },
  toLocaleUpperCase() {
    return $in_any_locale(this, 'i', arguments).toUpperCase();
  },
  big() {
    return $in_element(this, 'big');
  },
  blink() {
    return $in_element(this, 'blink');
  },
  bold() {
    return $in_element(this, 'b');
  },
  fixed() {
    return $in_element(this, 'tt');
  },
  italics() {
    return $in_element(this, 'i');
  },
  small() {
    return $in_element(this, 'small');
  },
  strike() {
    return $in_element(this, 'strike');
  },
  sub() {
    return $in_element(this, 'sub');
  },
  sup() {
    return $in_element(this, 'sup');
  },
  anchor(value) {
    return $in_element(this, 'a', 'name', value);
  },
  fontcolor(value) {
    return $in_element(this, 'font', 'color', value);
  },
  fontsize(value) {
    return $in_element(this, 'font', 'size', value);
  },
  link(value) {
    return $in_element(this, 'a', 'href', value);
  },
});

// In ASCII only Turkish and its kin differ, and only for the `letter` i.
function $in_any_locale(self, letter, given) {
  const text = $this_string(self);
  if (given[0] !== undefined) $refuse('changing case for a locale');
  return $is_ascii(text) && $find(text, letter, 0) < 0 ? text : $unknown_text();
}

// CreateHTML.
function $in_element(self, tag, attribute, value) {
  const text = $this_string(self),
    setting = attribute ? ` ${attribute}="${$join($split($to_string(value), '"'), '&quot;')}"` : '';
  return `<${tag}${setting}>${text}</${tag}>`;
}
