// `Request`, as a description of a fetch, and as much of `ReadableStream` as packages probe for.
import { builtin, define } from '../../declare.js';
import { $signal_option } from '../../common/abort.js';
import { $needs_new } from '../../common/errors.js';
import { $expose, $is_among, $options } from '../../common/primitives.js';
import { $body_of } from '../../common/response.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';
import { $unknown_text } from '../../language/unknowns.js';

define(
  'globalThis',
  { Request: builtin('Request'), ReadableStream: builtin('ReadableStream') },
  { on: 'exact_streams' },
);

define('Request', {
  '()': function (resource, given = undefined) {
    if (!new.target) $needs_new();
    const options = { ...resource?.$options, ...$options(given, 'Request', ...$request_options.split(' ')) };
    const { method = 'GET', body = null, duplex, signal } = options,
      verb = method === 'patch' ? method : method.toUpperCase(),
      isStream = body instanceof $builtin('ReadableStream'),
      headers = new ($builtin('Headers'))(options.headers);
    if (!$is_among(verb, 'GET HEAD POST PUT PATCH DELETE OPTIONS'))
      $refuse(`the method ${method} of a Request`);
    if (resource?.$options?.body) $refuse('a Request from one that has a body');
    if (
      !URL.canParse(resource?.$url ?? resource) ||
      (body !== null && $is_among(verb, 'GET HEAD')) ||
      (isStream && duplex !== 'half')
    )
      throw new TypeError($unknown_text());
    const type = !isStream && $body_of(body)?.type;
    if (type && !headers.has('content-type')) headers.set('content-type', type);
    this.$url = new URL(resource.$url ?? resource);
    this.$options = { ...options, headers, signal: $signal_option(signal ?? undefined) };
    $expose(this, {
      url: this.$url.href,
      method: verb,
      headers,
      body: isStream ? body : body === null ? null : $new_body(),
    });
  },
});

define('Request.prototype', { '@@toStringTag': 'Request' });

define('ReadableStream', {
  '()': function (source = undefined) {
    if (!new.target) $needs_new();
    if (source !== undefined) $refuse('a ReadableStream with a source');
    this.$can_cancel = true;
  },
});

define('ReadableStream.prototype', {
  '@@toStringTag': 'ReadableStream',
  cancel() {
    if (!this.$can_cancel) $refuse('cancelling this body');
    if (this.$response) $expose(this.$response, { bodyUsed: true });
    return Promise.resolve().then(() => {});
  },
});

define(
  'Response.prototype',
  {
    get body() {
      if (this.$has_no_body) return null;
      return (this.$body ??= $new_body(this, this.$is_made));
    },
  },
  { on: 'exact_streams' },
);

const $request_options =
  'method headers body signal duplex cache credentials redirect mode referrer referrerPolicy integrity keepalive priority window';

function $new_body(response, canCancel) {
  return { __proto__: $builtin('ReadableStream.prototype'), $response: response, $can_cancel: canCancel };
}

// The options with which `fetch` sends a request.
export function $sending(request, given) {
  if (request.$is_sent) $refuse('fetching a Request whose body is used');
  request.$is_sent = request.body !== null;
  return { ...request.$options, duplex: undefined, ...given };
}
