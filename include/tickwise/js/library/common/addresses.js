// POSIX paths, and the URLs that need no escaping or other repair.
import { accessor, builtin, define, native } from '../declare.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $is_ascii } from '../language/string.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';
import { $needs_new, $node_error } from './errors.js';
import { $has_any, $is_among } from './primitives.js';

define('URL', {
  '()': function (text, base) {
    if (!new.target) $needs_new();
    this.$parts = $parse_url(`${text}`, base);
  },
});

define('URL.prototype', {
  href: accessor($url_part('href')),
  origin: accessor($url_part('origin')),
  protocol: accessor($url_part('protocol')),
  host: accessor($url_part('host')),
  hostname: accessor($url_part('hostname')),
  port: accessor($url_part('port')),
  pathname: accessor($url_part('pathname')),
  search: accessor($url_part('search')),
  hash: accessor($url_part('hash')),
  toString() {
    return this.$parts.href;
  },
  toJSON: URL.prototype.toString,
});

define('node:url', {
  URL: builtin('URL'),
  fileURLToPath: $file_path,
  pathToFileURL(path) {
    return new URL($file_url($builtin('node:path').resolve(path)));
  },
});

define('node:path', {
  sep: '/',
  dirname(path) {
    return $are_known_paths([path]) ? $dirname(path) : $unknown_text();
  },
  normalize(path) {
    return $builtin('node:path').join(path);
  },
  join(...parts) {
    return $are_known_paths(parts) ? $normal_path(parts.filter((part) => part).join('/')) : $unknown_text();
  },
  resolve(...parts) {
    if (!$are_known_paths(parts)) return $unknown_text();
    const path = parts.reduce((start, part) => (part[0] === '/' ? part : `${start}/${part}`), '.');
    return path[0] === '/' ? $normal_path(`${path}/.`) : $unknown_text();
  },
  extname(path) {
    const name = $builtin('node:path').basename(path),
      dot = name.lastIndexOf('.');
    return dot > 0 && name !== '..' ? name.slice(dot) : '';
  },
  basename(path, ending = '') {
    if (!$are_known_paths([path, ending])) return $unknown_text();
    if (path === ending) return '';
    const name =
      path
        .split('/')
        .filter((part) => part)
        .pop() ?? '';
    return ending && name !== ending && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
  },
});

define('globalThis', {
  URL: builtin('URL'),
});

export function $dirname(path) {
  while (path.length > 1 && path.endsWith('/')) path = path.slice(0, -1);
  const slash = path.lastIndexOf('/');
  if (slash === 1 && path[0] === '/') return '//';
  return slash < 0 ? '.' : path.slice(0, slash || 1);
}

export const $normal_path = native('hosts::normal_path');

// Whether the arguments of a function of `path` are all known.
function $are_known_paths(parts) {
  if (parts.some((part) => !$is_unknown(part) && typeof part !== 'string'))
    throw $node_error(TypeError, 'ERR_INVALID_ARG_TYPE', $unknown_text());
  return !parts.some($is_unknown);
}

export function $file_url(path) {
  return 'file://' + encodeURI(path).split('?').join('%3F').split('#').join('%23');
}

export function $file_path(url) {
  const { protocol, pathname } = url.$parts ?? $split_url(url);
  return protocol === 'file:'
    ? decodeURIComponent(pathname)
    : $refuse('a path that is a URL of another scheme');
}

export const $cut = native('hosts::cut');

// Its `protocol` is empty unless it starts with a scheme and "//".
export function $split_url(text) {
  const [resource, hash] = $cut(text, '#'),
    [place, search] = $cut(resource, '?');
  const [scheme, rest] = $cut(place, '://'),
    [host, pathname] = $cut(rest.slice(3), '/');
  if (!rest) return { protocol: '', pathname: place, search, hash };
  const [hostname, port] = $cut(host, host[0] === '[' ? ']:' : ':');
  const digits = $cut(port, ':')[1].slice(1);
  return { protocol: `${scheme}:`, host, hostname, port: digits, pathname: pathname || '/', search, hash };
}

// Whether the URL standard leaves these parts as they are, apart from dot segments.
export function $is_plain_target(pathname, search, hash = '') {
  const all = pathname + search + hash;
  return (
    $is_ascii(all) &&
    !$has_any(all, ' \t\n\r"\'<>\\^`[{|}') &&
    search !== '?' &&
    hash !== '#' &&
    !pathname.includes('//') &&
    !pathname.toLowerCase().includes('%2e')
  );
}

function $is_plain_host({ protocol, host, hostname, port }) {
  if (protocol === 'file:') return host === '';
  const isCanonical = (digits, most) => `${digits >>> 0}` === digits && digits <= most;
  const labels = hostname.split('.'),
    isAddress = !(labels[labels.length - 1][0] > '9');
  if (isAddress && (labels.length !== 4 || !labels.every((each) => isCanonical(each, 255)))) return false;
  if (host !== hostname && (!isCanonical(port, 65535) || $is_among(port, '80 443'))) return false;
  return $is_ascii(host) && host === host.toLowerCase() && !$has_any(host, ' \t\n\r"\'<>\\^`@[]{|}%');
}

function $parse_url(text, base) {
  let parts = $split_url(text);
  if (base !== undefined && parts.pathname && !text.includes(':') && !text.startsWith('//')) {
    const from = $parse_url(`${base}`);
    const folder = from.pathname.slice(0, from.pathname.lastIndexOf('/') + 1);
    const path = (text[0] === '/' ? '' : folder) + parts.pathname;
    parts = { ...from, pathname: path, search: parts.search, hash: parts.hash };
  }
  const { protocol, host, pathname, search, hash } = parts;
  const isPlain =
    $is_among(protocol, 'file: http: https:') &&
    $is_plain_host(parts) &&
    $is_plain_target(pathname, search, hash);
  if (!isPlain) $refuse(`the URL '${text}', which is not a plain file, http or https one`);
  const endsInDots = pathname.endsWith('/.') || pathname.endsWith('/..');
  parts.pathname = $normal_path(endsInDots ? `${pathname}/` : pathname);
  parts.href = `${protocol}//${host}${parts.pathname}${search}${hash}`;
  parts.origin = protocol === 'file:' ? $unknown_text() : `${protocol}//${host}`;
  return parts;
}

function $url_part(name) {
  return {
    get() {
      return this.$parts[name];
    },
    set() {
      $refuse('changing a URL');
    },
  };
}
