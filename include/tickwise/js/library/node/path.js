// Node's `path`, for POSIX.
import { builtin, define, native, rules } from '../declare.js';
import { $dirname, $normal_path } from '../common/addresses.js';
import { $node_error, $refuse_unless } from '../common/errors.js';
import { $is_record, $is_same } from '../common/primitives.js';
import { $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_text } from '../language/unknowns.js';
import { $working_folder } from './surroundings.js';
import { $partly } from './unmodelled.js';

define('%modules', { path: builtin('node:path'), 'path/posix': builtin('node:path') });

define('node:path', {
  sep: '/',
  delimiter: ':',
  posix: builtin('node:path'),
  win32: $partly('path.win32', { sep: '\\', delimiter: ';' }),
  dirname: $on_paths((paths) => $dirname(paths[0]), 1),
  normalize: $on_paths((paths) => $normal_path(paths[0]), 1),
  join: $on_paths((parts) => $normal_path(parts.filter((part) => part).join('/'))),
  resolve: $on_paths($resolved),
  relative: $on_paths($relative, 2),
  isAbsolute(path) {
    return $known_paths([path])?.[0].startsWith('/') ?? $unknown_data();
  },
  basename(path, ending = '') {
    const known = $known_paths([path, ending]);
    return known ? $with_ids($basename(...known)) : $unknown_text();
  },
  extname: $on_paths(([path]) => $extension($basename(path)), 1),
  parse(path) {
    if ($is_unknown(path)) return $unknown_data();
    const base = $basename($known_paths([path])[0]),
      ext = $extension(base),
      root = path[0] === '/' ? '/' : '';
    const dir = path.slice(0, Math.max(path.lastIndexOf(base) - 1, 0));
    return { root, dir: (base && dir) || root, base, ext, name: base.slice(0, base.length - ext.length) };
  },
});

define(
  'node:path',
  {
    format(parts) {
      $refuse_unless($is_record(parts), 'path.format');
      const { root, dir, base, name, ext } = parts;

      const file = base || `${name || ''}${!ext || ext[0] === '.' ? '' : '.'}${ext || ''}`;
      return dir && dir !== root ? `${dir}/${file}` : (root || '') + file;
    },
  },
  { on: 'exact_files' },
);

// Text in which only random ids are unknown can be spelled as known text, each id between two marks, and back.
const $spell_ids = native('hosts::spell_ids');
export const $with_ids = native('hosts::with_ids');
export const $id_mark = '\x01';

const $stand_in_mark = `${$id_mark}?`;

// Each text whose unknown parts have been given ids of their own.
const $stood_in_for = [];

// A path as known text, or undefined. Within /tmp any unknown part, such as a time, gets an id, and so is a new name.
export function $known_path(path, isTemporary) {
  const spelled = $spell_ids(path);
  if (spelled !== undefined || !rules.exact_files || !(isTemporary || $shown(path).startsWith('/tmp/')))
    return spelled;
  $assume('an unknown part of a path in /tmp makes a name that no known text does');
  if (!$stood_in_for.some((each) => $is_same(each, path))) $stood_in_for.push(path);
  const serial = $stood_in_for.findIndex((each) => $is_same(each, path));
  return $shown(path).replaceAll($shown($unknown_text()), `${$stand_in_mark}${serial}${$id_mark}`);
}

// Whether two names with such ids may be one, as those made in one millisecond are.
export function $may_be_one_name(one, other) {
  const shape = (name) => $shown($with_ids(name));
  return one !== other && (one + other).includes($stand_in_mark) && shape(one) === shape(other);
}

// The same paths as known text, if they all can be.
function $known_paths(paths) {
  if (paths.some((path) => !$is_unknown(path) && typeof path !== 'string'))
    throw $node_error(TypeError, 'ERR_INVALID_ARG_TYPE', $unknown_text());
  const isTemporary =
    $is_same(paths[0], '/tmp') || (typeof paths[0] === 'string' && $shown(paths[0]).startsWith('/tmp/'));
  const known = paths.map((path) => ($is_unknown(path) ? $known_path(path, isTemporary) : path));
  return known.includes(undefined) ? undefined : known;
}

function $on_paths(compute, count) {
  return (...given) => {
    const known = $known_paths(count ? [given[0], given[1]].slice(0, count) : given);
    return known ? $with_ids(compute(known)) : $unknown_text();
  };
}

function $resolved(parts) {
  const path = parts.reduce((start, part) => (part[0] === '/' ? part : `${start}/${part}`), '.');
  return $normal_path(path[0] === '/' ? `${path}/.` : `${$working_folder()}/${path}/.`);
}

function $names_along(path) {
  return path.split('/').filter((name) => name);
}

function $relative(paths) {
  const [from, to] = paths.map((path) => $names_along($resolved([path])));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) ++shared;
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

function $basename(path, ending) {
  const name = path === ending ? '' : ($names_along(path).pop() ?? '');
  return ending && name !== ending && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
}

// An id may hold a dot.
function $extension(name) {
  const dot = name.lastIndexOf('.');
  if (name.lastIndexOf($id_mark) > dot) return $unknown_text();
  return dot > 0 && name !== '..' ? name.slice(dot) : '';
}
