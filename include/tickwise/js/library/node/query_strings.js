// `querystring`, and the parser of `url` that is older than the URL standard.
import { builtin, define } from '../declare.js';
import { $cut } from '../common/addresses.js';
import { $invalid_type, $refuse_unless } from '../common/errors.js';
import { $is_record, $options } from '../common/primitives.js';
import { $is_object, $refuse } from '../language/intrinsics.js';
import { $unmodelled } from './unmodelled.js';

define('%modules', { querystring: builtin('node:querystring') }, { on: 'exact_streams' });

define('node:querystring', {
  parse: $parse_pairs,
  decode: $parse_pairs,
  stringify: $spell_pairs,
  encode: $spell_pairs,
  escape: (text) => encodeURIComponent(text),
  unescape: $unescaped,
});

define(
  'node:url',
  {
    Url: $Url,
    parse: $parse_url,
    format(url, options) {
      if (options !== undefined) $refuse('the options of url.format');
      $refuse_unless(typeof url === 'string' || $is_record(url), 'url.format');
      return url instanceof URL ? url.href : $format_url(typeof url === 'string' ? $parse_url(url) : url);
    },
  },
  { on: 'exact_streams' },
);

const $Url = $url_class();

function $url_class() {
  function Url() {
    const fields = 'protocol slashes auth host port hostname hash search query pathname path href';
    for (const name of fields.split(' ')) this[name] = null;
  }
  for (const name of ['parse', 'resolve', 'resolveObject', 'parseHost'])
    Url.prototype[name] = $unmodelled(`Url.prototype.${name}`);
  Url.prototype.format = function () {
    return $format_url(this);
  };
  return Url;
}

function $unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    const bytes = text.replace(/%([\da-f]{2})/gi, (escape, digits) =>
      String.fromCharCode(parseInt(digits, 16)),
    );
    return bytes === text ? text : Buffer.from(bytes, 'latin1').toString();
  }
}

function $parse_pairs(text, between, within, options) {
  const { maxKeys = 1000 } = $options(options, 'querystring.parse', 'maxKeys'),
    found = { __proto__: null };
  if (typeof text !== 'string') return found;
  for (const pair of text.split(between || '&', maxKeys > 0 ? maxKeys : undefined).filter((each) => each)) {
    const mark = within || '=',
      [before, rest] = $cut(pair, mark);
    const [name, value] = [before, rest.slice(mark.length)].map((each) =>
      $unescaped(each.replaceAll('+', ' ')),
    );
    found[name] = name in found ? [].concat(found[name], value) : value;
  }
  return found;
}

function $spell_pairs(given, between, within, options) {
  $options(options, 'querystring.stringify');
  const isSpelled = (value) =>
    ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value);
  const spell = (name, value) =>
    encodeURIComponent(name) + (within || '=') + (isSpelled(value) ? encodeURIComponent(value) : '');
  return Object.entries($is_object(given) ? given : {})
    .flatMap(([name, values]) => [].concat(values).map((value) => spell(name, value)))
    .join(between || '&');
}

// A path, or an address on the web that needs no escaping.
function $parse_url(text, parsesQuery, slashesDenoteHost) {
  if (text instanceof $Url) return text;
  if (typeof text !== 'string') throw $invalid_type('url', 'of type string', text);
  const found = /^(?:(https?:|wss?:)\/\/([a-z\d.-]+)(?::(\d+))?)?(\/[^?#]*)?(\?[^#]*)?(#.*)?$/.exec(text);
  if (
    !found ||
    /[^\w!#-&(-/:;=?@[\]~]/.test(text) ||
    slashesDenoteHost ||
    text.startsWith('//') ||
    !(found[1] ?? found[4])
  )
    $refuse('url.parse of this text');
  const [, protocol = null, hostname = null, port = null, pathname = '/', search = null, hash = null] = found;
  const query = search && search.slice(1);
  const url = Object.assign(new $Url(), {
    protocol,
    slashes: protocol && true,
    host: port ? `${hostname}:${port}` : hostname,
    port,
    hostname,
    hash,
    search,
    query: parsesQuery ? $parse_pairs(query) : query,
    pathname,
    path: pathname + (search ?? ''),
  });
  url.href = $format_url(url);
  return url;
}

function $format_url({ protocol, auth, host, hostname, port, pathname, search, query, hash }) {
  const marked = (mark, text) => (!text || text[0] === mark ? (text ?? '') : mark + text);
  const place = host || (hostname && port ? `${hostname}:${port}` : hostname),
    path = (pathname ?? '').replace(/[#?]/g, encodeURIComponent);
  if (
    auth ||
    hostname?.includes(':') ||
    (protocol || place ? !place || !/^(http|ws)s?:?$/.test(protocol) : false)
  )
    $refuse('url.format of this address');
  const start = place ? `${protocol.replace(':', '')}://${place}${marked('/', path)}` : path;
  return start + marked('?', (search || $spell_pairs(query)).replaceAll('#', '%23')) + marked('#', hash);
}
