// `TextEncoder` and `TextDecoder`, for UTF-8: https://encoding.spec.whatwg.org/#api
import { builtin, define } from '../declare.js';
import { $refuse } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $as_buffer, $bytes_of } from '../node/buffer.js';
import { $decode, $decode_utf8, $encode } from './encodings.js';
import { $needs_arguments, $needs_new } from './errors.js';
import { $is_among, $options } from './primitives.js';

const codecs = { TextEncoder: builtin('TextEncoder'), TextDecoder: builtin('TextDecoder') };

define('globalThis', codecs);

define('node:util', codecs);

define('TextEncoder', {
  '()': function () {
    if (!new.target) $needs_new();
  },
});

define('TextEncoder.prototype', {
  get encoding() {
    return 'utf-8';
  },
  encode(text = '') {
    return new Uint8Array($encode(`${text}`, 'utf8'));
  },
});

define('TextDecoder', {
  '()': function (label = 'utf-8', options = undefined) {
    if (!new.target) $needs_new();
    if (!$is_among(`${label}`.toLowerCase(), 'utf-8 utf8')) $refuse(`a TextDecoder for ${label}`);
    const { fatal, ignoreBOM } = $options(options, 'TextDecoder', 'fatal', 'ignoreBOM');
    this.$is_fatal = fatal;
    this.$keeps_mark = ignoreBOM;
    this.$held = [];
  },
});

define('TextDecoder.prototype', {
  get encoding() {
    return 'utf-8';
  },
  decode(input = undefined, options = undefined) {
    const given = input === undefined ? [] : (input?.$bytes ?? $bytes_of($as_buffer(input)));
    const bytes = [...this.$held, ...given],
      goesOn = !!options?.stream,
      { text, open, isFaulty } = $decode_utf8(bytes);
    if (this.$is_fatal && (isFaulty || (open > 0 && !goesOn))) $refuse('faulty bytes in a fatal TextDecoder');
    const dropsMark = !this.$has_begun && !this.$keeps_mark && text[0] === '\ufeff';
    this.$held = goesOn ? bytes.slice(bytes.length - open) : [];
    this.$has_begun = goesOn && (this.$has_begun || text !== '');
    return text.slice(dropsMark ? 1 : 0) + (open > 0 && !goesOn ? '\ufffd' : '');
  },
});

// https://html.spec.whatwg.org/multipage/webappapis.html#atob
define('globalThis', {
  btoa(given) {
    $needs_arguments(arguments, 1);
    const text = `${given}`;
    return /[^\0-\xff]/.test(text) ? $invalid_character() : $decode($encode(text, 'latin1'), 'base64');
  },
  atob(given) {
    $needs_arguments(arguments, 1);
    const text = `${given}`.replace(/[\t\n\f\r ]/g, '');
    const isValid = /^([a-z\d+/]{4})*([a-z\d+/]{2}(==)?|[a-z\d+/]{3}=?)?$/i.test(text);
    return isValid ? $decode($encode(text, 'base64'), 'latin1') : $invalid_character();
  },
});

function $invalid_character() {
  throw new DOMException($unknown_text(), 'InvalidCharacterError');
}
