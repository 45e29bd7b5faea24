// POSIX paths, and the cheap questions about an address that need no URL parser.
import { builtin, define, native } from '../declare.js';
import { $builtin, $refuse } from '../language/intrinsics.js';

define('node:url', {
  URL: builtin('URL'),
  URLSearchParams: builtin('URLSearchParams'),
  fileURLToPath: $file_path,
  pathToFileURL(path) {
    return new URL($file_url($builtin('node:path').resolve(path)));
  },
});

export function $dirname(path) {
  while (path.length > 1 && path.endsWith('/')) path = path.slice(0, -1);
  const slash = path.lastIndexOf('/');
  if (slash === 1 && path[0] === '/') return '//';
  return slash < 0 ? '.' : path.slice(0, slash || 1);
}

export const $normal_path = native('hosts::normal_path');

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
