// `URL`: https://url.spec.whatwg.org/#url-parsing. Hosts that need IDNA or another spelling are refused.
import { accessor, builtin, define, rules } from '../declare.js';
import { $builtin, $refuse, $shown, $to_text } from '../language/intrinsics.js';
import { $is_ascii } from '../language/string.js';
import { $is_unknown, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $cut } from './addresses.js';
import { $needs_arguments, $needs_new, $node_error } from './errors.js';
import { $has_any, $is_among } from './primitives.js';
import { $parse_query, $percent_encode } from './search_params.js';

define('globalThis', { URL: builtin('URL') });

define('URL', {
  '()': function (text, base = undefined) {
    if (!new.target) $needs_new();
    $needs_arguments(arguments, 1);
    this.$parts = $url_parts(text, base);
  },
  canParse(text, base = undefined) {
    $needs_arguments(arguments, 1);
    return !!$try_url(text, base);
  },
  parse(text, base = undefined) {
    $needs_arguments(arguments, 1);
    return $try_url(text, base) ? new ($builtin('URL'))(text, base) : null;
  },
});

define('URL.prototype', {
  '@@toStringTag': 'URL',
  get href() {
    return $href(this.$parts);
  },
  set href(text) {
    $change_url(this, $url_parts(text));
  },
  get origin() {
    const { protocol } = this.$parts;
    if (protocol === 'file:' || protocol === 'blob:') return $unknown_text();
    return protocol in $default_ports ? `${protocol}//${$host(this.$parts)}` : 'null';
  },
  get host() {
    return $host(this.$parts);
  },
  set host(text) {
    $refuse('changing the host of a URL');
  },
  protocol: accessor($url_part('protocol')),
  username: accessor($url_part('username')),
  password: accessor($url_part('password')),
  hostname: accessor($url_part('hostname')),
  port: accessor($url_part('port')),
  pathname: accessor($url_part('pathname')),
  search: accessor($url_part('search')),
  hash: accessor($url_part('hash')),
  get searchParams() {
    const pairs = () => $parse_query(this.$parts.search);
    return (this.$params ??= {
      __proto__: $builtin('URLSearchParams.prototype'),
      $pairs: pairs(),
      $url: this,
    });
  },
  toString() {
    return $href(this.$parts);
  },
  toJSON: URL.prototype.toString,
});

const $default_ports = {
  __proto__: null,
  'http:': 80,
  'https:': 443,
  'ws:': 80,
  'wss:': 443,
  'ftp:': 21,
  'file:': -1,
};

// How text that the model cannot know shows inside other text. Only a port may be such text.
const $marker = $shown($unknown_text());

export function $host({ hostname, port }) {
  return $is_unknown(port) || port ? `${hostname}:${port}` : hostname;
}

export function $href(parts) {
  const { protocol, hasHost, username, password, pathname, search, hash } = parts;
  const credentials = username || password ? `${username}${password && `:${password}`}@` : '';
  return `${protocol}${hasHost ? `//${credentials}${$host(parts)}` : ''}${pathname}${search}${hash}`;
}

function $change_url(url, changes) {
  url.$parts = { ...url.$parts, ...changes };
  if (url.$params) url.$params.$pairs = $parse_query(url.$parts.search);
}

function $url_part(name) {
  return {
    get() {
      const text = this.$parts[name];
      return $is_among(text, '? #') ? '' : text;
    },
    set(value) {
      const text = `${value}`,
        marked = (mark) => (text === '' || text[0] === mark ? text : mark + text);
      if (!$is_among(this.$parts.protocol, 'http: https:') || $has_any(text, '\t\n\r'))
        $refuse('this change to a URL');
      if (name === 'search') $change_url(this, { search: $percent_encode(marked('?'), ' "#<>\'') });
      else if (name === 'hash') $change_url(this, { hash: $percent_encode(marked('#'), ' "<>`') });
      else if (name === 'pathname') $change_url(this, { pathname: $clean_path(marked('/') || '/', true) });
      else $refuse(`changing the ${name} of a URL`);
    },
  };
}

function $clean_path(given, isSpecial) {
  if ($has_any(given, '^|')) $refuse("a URL whose path has '^' or '|', on which hosts differ");
  const path = $percent_encode(
    isSpecial && given.includes('\\') ? given.split('\\').join('/') : given,
    ' "#<>?`{}',
  );
  if (!$has_any(path, '.%')) return path;
  const kept = [],
    segments = path.slice(1).split('/');
  for (const [i, segment] of segments.entries()) {
    const dots = segment.toLowerCase().split('%2e').join('.');
    if (dots === '..') kept.pop();
    if (dots !== '.' && dots !== '..') kept.push(segment);
    else if (i === segments.length - 1) kept.push('');
  }
  return `/${kept.join('/')}`;
}

// Undefined if the text can be no host.
function $clean_hostname(given, isSpecial) {
  if ($is_among(given, '[::1] [::]')) return given;
  if (!$is_ascii(given) || $has_any(given, '[%"`{}*') || given.includes('xn--'))
    $refuse(`the host '${given}' in a URL`);
  if ($has_any(given, ' <>\\]^|')) return rules.in_node ? undefined : $refuse(`the host '${given}' in a URL`);
  if (!isSpecial) return given;
  const labels = given.split('.'),
    last = labels[labels.length - 1] || labels[labels.length - 2] || 'x';
  const isAddress = labels.length === 4 && labels.every((each) => `${each & 255}` === each);
  if (last[0] >= '0' && last[0] <= '9' && !isAddress) $refuse(`the host '${given}' in a URL`);
  return given.toLowerCase();
}

function $parse_authority(authority, protocol) {
  const at = authority.lastIndexOf('@'),
    place = authority.slice(at + 1),
    isSpecial = protocol in $default_ports;
  const [username, password] = $cut(authority.slice(0, Math.max(at, 0)), ':');
  const [name, tail] =
    place[0] === '[' ? [$cut(place, ']')[0] + ']', $cut(place, ']')[1].slice(1)] : $cut(place, ':');
  const digits = tail.slice(1),
    isUnknown = digits === $marker,
    hostname = $clean_hostname(name, isSpecial);
  const isPort = isUnknown || ([...digits].every((each) => each >= '0' && each <= '9') && digits < 65536);
  if (protocol === 'file:' && authority) $refuse('a file: URL with a host');
  if (hostname === undefined || !isPort || (!hostname && protocol !== 'file:' && (isSpecial || authority)))
    return undefined;
  const encode = (text) => $percent_encode(text, ' "#<>?`{}/:;=@[\\]^|');
  const port = isUnknown
    ? $unknown_text()
    : digits === '' || +digits === $default_ports[protocol]
      ? ''
      : `${+digits}`;
  const portNumber = isUnknown ? $unknown_number() : +port || $default_ports[protocol];
  return {
    hasHost: true,
    username: encode(username),
    password: encode(password.slice(1)),
    hostname,
    port,
    portNumber,
  };
}

function $scheme_of(text) {
  const [scheme, rest] = $cut(text, ':'),
    name = scheme.toLowerCase();
  const isLetter = (each) => each >= 'a' && each <= 'z';
  const isScheme =
    $is_among(name, 'http https file') ||
    (isLetter(name[0]) && [...name].every((each) => isLetter(each) || '0123456789+-.'.includes(each)));
  return rest && isScheme ? `${name}:` : '';
}

function $try_url(given, base) {
  let text = $shown(given?.$parts ? $href(given.$parts) : $to_text(given));
  if ($has_any(text, ' \t\n\r')) text = text.replace(/^[\0- ]+|[\0- ]+$|[\t\n\r]/g, '');
  const from = base === undefined ? undefined : $try_url(base),
    scheme = $scheme_of(text);
  if (base !== undefined && !from) return undefined;
  if (text.startsWith($marker)) $refuse('a URL that the model cannot know');
  const protocol = scheme || from?.protocol,
    isSpecial = protocol in $default_ports;
  if (!protocol) return undefined;
  const [resource, fragment] = $cut(text.slice(scheme.length), '#'),
    [spelled, query] = $cut(resource, '?');
  let place = isSpecial && spelled.includes('\\') ? spelled.split('\\').join('/') : spelled;
  const isRelative = !place.startsWith('//') && (!scheme || (isSpecial && scheme === from?.protocol));
  let parts = isRelative ? from : { hasHost: false, username: '', password: '', hostname: '', port: '' };
  if (isRelative && !from.hasHost) $refuse('a URL that is relative to one with no host');
  if (!isRelative && (isSpecial || place.startsWith('//'))) {
    if (protocol === 'file:' && !place.startsWith('//')) $refuse('a file: URL without its slashes');
    if (!isSpecial && rules.in_browser) $refuse('a URL of this scheme with a host, on which browsers differ');
    let start = place.startsWith('//') ? 2 : 0;
    while (isSpecial && protocol !== 'file:' && place[start] === '/') ++start;
    const [authority, path] = $cut(place.slice(start), '/');
    if (!(parts = $parse_authority(authority, protocol))) return undefined;
    place = path || (isSpecial ? '/' : '');
  } else if (isRelative && place[0] !== '/') {
    place = place
      ? (from.pathname.slice(0, from.pathname.lastIndexOf('/') + 1) || '/') + place
      : from.pathname;
  }
  if ((place + query + fragment).includes($marker)) $refuse('a URL whose path the model cannot know');
  if (!parts.hasHost && (place[0] === '/' || place.endsWith(' ')))
    $refuse('a URL with this kind of path and no host');
  return {
    ...parts,
    protocol,
    pathname: parts.hasHost ? $clean_path(place, isSpecial) : $percent_encode(place, ''),
    search:
      isRelative && !spelled && !query ? from.search : $percent_encode(query, isSpecial ? ' "<>\'' : ' "<>'),
    hash: $percent_encode(fragment, ' "<>`'),
  };
}

export function $url_parts(text, base) {
  const parts = $try_url(text, base);
  if (parts) return parts;
  if (rules.in_browser) throw new TypeError($unknown_text());
  const error = $node_error(
    TypeError,
    'ERR_INVALID_URL',
    rules.exact_streams ? 'Invalid URL' : $unknown_text(),
  );
  throw Object.assign(error, { input: `${text}` });
}
