// POSIX paths, and the cheap questions about an address that need no URL parser.
import { builtin, define, native } from '../declare.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';
import { $working_folder } from '../node/surroundings.js';
import { $node_error } from './errors.js';

define('node:url', {
  URL: builtin('URL'),
  URLSearchParams: builtin('URLSearchParams'),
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
    return $normal_path(path[0] === '/' ? `${path}/.` : `${$working_folder()}/${path}/.`);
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
