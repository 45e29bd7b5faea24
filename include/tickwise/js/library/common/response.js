// `Response` and `Headers`: https://fetch.spec.whatwg.org/#fetch-api
// A response's slot `read` calls back with its text, or with an error as its second argument.
import { builtin, define, rules } from '../declare.js';
import { $builtin, $is_object, $refuse, $to_text } from '../language/intrinsics.js';
import { $is_unknown, $unknown_data, $unknown_text } from '../language/unknowns.js';
import { $is_buffer, $is_text } from '../node/buffer.js';
import { $is_field_text, $is_token } from '../node/http/headers.js';
import { $on_abort } from './abort.js';
import { $needs_arguments, $needs_new, $refuse_unless } from './errors.js';
import { $load_undici, $locally } from './fetch.js';
import { $expose, $is_same, $options } from './primitives.js';
import { $known_pairs, $pairs_in, $sorted_pairs, pairMembers } from './search_params.js';

define('globalThis', { Response: builtin('Response'), Headers: builtin('Headers') });

define('Headers', {
  '()': function (given = undefined) {
    if (!new.target) $needs_new();
    if (given !== undefined && !$is_object(given)) throw new TypeError($unknown_text());
    if (rules.in_node) $load_undici();
    this.$pairs = [];
    for (const [name, value] of given ? $pairs_in(given) : []) $append_header(this, name, value);
  },
});

define('Headers.prototype', {
  ...pairMembers,
  '@@iterator': Headers.prototype.entries,
  '@@toStringTag': 'Headers',
  get(name) {
    $needs_arguments(arguments, 1);
    if (!this.$pairs) return $unknown_data();
    const values = $header_values(this, name);
    return values.length > 0 ? values.reduce((text, more) => `${text}, ${more}`) : null;
  },
  getSetCookie() {
    return this.$pairs ? $header_values(this, 'set-cookie') : $unknown_data();
  },
  has(name) {
    $needs_arguments(arguments, 1);
    return this.$pairs ? $header_values(this, name).length > 0 : $unknown_data();
  },
  append(name, value) {
    $needs_arguments(arguments, 2);
    $append_header(this, name, value);
  },
  set(name, value) {
    $needs_arguments(arguments, 2);
    $remove_header(this, name);
    $append_header(this, name, value);
  },
  delete(name) {
    $needs_arguments(arguments, 1);
    $remove_header(this, name);
  },
});

define('Response', {
  '()': function (body = null, options = undefined) {
    if (!new.target) $needs_new();
    $start_response(this, $body_of(body), options);
  },
  json(value, options = undefined) {
    $refuse_unless(options !== null, 'Response.json');
    const text = JSON.stringify(value);
    if ($is_same(text, undefined)) throw new TypeError($unknown_text());
    return $start_response(
      { __proto__: $builtin('Response.prototype') },
      { text, type: 'application/json' },
      options,
    );
  },
});

define('Response.prototype', {
  '@@toStringTag': 'Response',
  text() {
    return $consume_body(this, (text) => text);
  },
  json() {
    return $consume_body(this, (text) => JSON.parse(text));
  },
  arrayBuffer() {
    return $consume_body(this, (text) => {
      if (text.includes('\ufffd')) $refuse('the bytes of a body that may not be UTF-8');
      return new TextEncoder().encode(text).buffer;
    });
  },
  get headers() {
    return (this.$headers ??= $received(this.$lines));
  },
});

function $header_name(name) {
  if (!$is_token(`${name}`)) throw new TypeError($unknown_text());
  return `${name}`.toLowerCase();
}

function $header_values(headers, name) {
  const key = $header_name(name);
  return headers.$pairs.filter((pair) => pair[0] === key).map((pair) => pair[1]);
}

function $remove_header(headers, name) {
  const key = $header_name(name);
  if (headers.$is_locked) throw new TypeError(rules.in_node ? 'immutable' : $unknown_text());
  headers.$pairs = $known_pairs(headers).filter((pair) => pair[0] !== key);
}

function $append_header(headers, name, value) {
  const key = $header_name(name),
    text = $is_unknown($to_text(value)) ? $to_text(value) : `${value}`.trim();
  if (!$is_field_text(text)) throw new TypeError($unknown_text());
  const earlier = headers.$pairs ? $header_values(headers, key) : [];
  const values =
    key === 'set-cookie' || earlier.length === 0
      ? [...earlier, text]
      : [`${earlier[0]}${key === 'cookie' && rules.in_node ? ';' : ','} ${text}`];
  $remove_header(headers, key);
  headers.$pairs = $sorted_pairs([...headers.$pairs, ...values.map((each) => [key, each])]);
}

// With no lines, the headers are unknown.
function $received(lines) {
  const headers = lines ? new ($builtin('Headers'))(lines) : { __proto__: $builtin('Headers.prototype') };
  headers.$is_locked = true;
  return headers;
}

// Fetch, "extract a body".
export function $body_of(body) {
  if ($is_same(body, null) || $is_same(body, undefined)) return undefined;
  if ($is_text(body)) return { text: $to_text(body), type: 'text/plain;charset=UTF-8' };
  if (body instanceof $builtin('URLSearchParams'))
    return { text: `${body}`, type: 'application/x-www-form-urlencoded;charset=UTF-8' };
  return rules.in_node && $is_buffer(body)
    ? { text: body.toString(), bytes: body }
    : $refuse('a body of this kind');
}

function $start_response(response, body, options) {
  if (rules.in_node && !rules.exact_streams) $refuse('new Response on this Node');
  const {
    status = 200,
    statusText = '',
    headers,
  } = $options(options, 'Response', 'status', 'statusText', 'headers');
  if (status !== (status | 0)) $refuse('a status that is no integer');
  if (status < 200 || status > 599) throw new RangeError($unknown_text());
  if (body && [204, 205, 304].includes(status)) throw new TypeError($unknown_text());
  response.$headers = new ($builtin('Headers'))(headers);
  if (body?.type && !response.$headers.has('content-type')) response.$headers.set('content-type', body.type);
  // The stream of some versions of Node can be read only a job after it was made.
  let waiting = body && rules.second_undici ? [] : undefined;
  const start = () => {
    waiting.forEach((act) => act());
    waiting = undefined;
  };
  if (waiting) queueMicrotask(start);
  response.$read = (done) => {
    const read = () => $locally(body ? 'read' : 'readNull', done, body?.text ?? '');
    if (rules.in_browser) $refuse('reading a Response that a page has made, which browsers time differently');
    if (waiting) waiting.push(read);
    else read();
  };
  response.$has_no_body = !body;
  response.$is_made = true;
  return $describe(response, status, `${statusText}`, '');
}

function $describe(response, status, statusText, url) {
  return $expose(response, {
    status,
    ok: status >= 200 && status < 300,
    url,
    statusText,
    redirected: false,
    bodyUsed: false,
  });
}

export function $new_response({
  status,
  statusText = $unknown_text(),
  url,
  signal,
  lines,
  read,
  hasNoBody,
  isData,
}) {
  const response = { __proto__: $builtin('Response.prototype'), $read: read, $signal: signal };
  response.$lines = lines;
  response.$is_streamed = !isData && !hasNoBody;
  response.$has_no_body = hasNoBody;
  return $describe(response, status, statusText, url);
}

function $consume_body(response, convert) {
  return new Promise((resolve, reject) => {
    if (response.bodyUsed) throw new TypeError($unknown_text());
    if (!response.$has_no_body) $expose(response, { bodyUsed: true });
    const signal = response.$signal;
    let isAborted = signal?.$aborted;
    const abort = () => {
      const isFollowed = rules.in_browser ? !isAborted : rules.exact_streams && response.$is_streamed;
      if (!isFollowed)
        $refuse('aborting this fetch after its response has arrived and before its body is read');
      if (isAborted && rules.second_undici)
        reject(new DOMException('The operation was aborted.', 'AbortError'));
      else if (rules.in_node) $locally('abortRead', reject, signal.$reason);
      else reject(signal.$reason);
      isAborted = true;
    };
    if (isAborted) return abort();
    const stopWatching = signal && $on_abort(signal, abort);
    response.$read((text, failure) => {
      if (isAborted) return;
      stopWatching?.();
      try {
        if (failure) reject(failure);
        else resolve(convert(text));
      } catch (error) {
        reject(error);
      }
    });
  });
}
