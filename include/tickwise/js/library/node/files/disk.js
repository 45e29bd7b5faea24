// What the disk holds. A node is a folder, with `entries`, or a file, with `data`: a Buffer that nothing changes. One
// that was there at the start has its path of then as `origin`, and is found when the program first asks for it. If it
// `isAssumed`, the model cannot see it, and it has both until a call shows which it is.
import { native, rules } from '../../declare.js';
import { $dirname, $file_path, $normal_path } from '../../common/addresses.js';
import { $invalid_type, $node_error, $system_error } from '../../common/errors.js';
import { $either } from '../../common/primitives.js';
import { $own_keys, $refuse, $shown } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $find, $find_last, $slice, $split } from '../../language/string.js';
import { $is_unknown, $unknown_text } from '../../language/unknowns.js';
import { $given_text, $has_files } from '../../modules/files.js';
import { $check_is_not_loading, $may_mention } from './modules.js';
import { $buffer_of, $is_buffer, $text_of } from '../buffer.js';
import { $own_file } from '../modules.js';
import { $id_mark, $known_path, $may_be_one_name, $with_ids } from '../path.js';
import { $ask_project, $working_folder } from '../surroundings.js';

export const $own_source = native('hosts::own_source');
const $root = $new_folder('');

const $errors = {
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  ENAMETOOLONG: [-36, 'name too long'],
  ENOTEMPTY: [-39, 'directory not empty'],
};

// A `call` is what an error says of a system call: its `syscall`, and any `path` and `dest`.
export function $file_error(code, given) {
  const [errno, meaning] = $errors[code],
    call = { ...given };
  for (const key of ['path', 'dest']) if (key in call) call[key] = $with_ids(call[key]);
  const paths = ('path' in call ? ` '${call.path}'` : '') + ('dest' in call ? ` -> '${call.dest}'` : '');
  return $system_error(`${code}: ${meaning}, ${call.syscall}${paths}`, { errno, code, ...call });
}

export function $new_folder(origin) {
  return { entries: { __proto__: null }, origin };
}

export function $lies_in(name, folder) {
  return name === folder || (name[folder.length] === '/' && $slice(name, 0, folder.length) === folder);
}

// A path as the program spelled it, and as its one `name`, which for the root is empty. Its `keys` are the parts of
// that, and its `detour` is what comes before the last `/..` within it.
export function $place_of(given, argument = 'path') {
  const path = $is_unknown(given)
    ? $known_path(given)
    : typeof given === 'string'
      ? given
      : $spelling_of(given, argument);
  if (path === undefined) return { path: given, name: `?${$shown(given)}`, isUnknown: true };
  if ($find(path, '\0', 0) >= 0) throw $node_error(TypeError, 'ERR_INVALID_ARG_VALUE', $unknown_text());
  const whole = path[0] === '/' ? path : `${$working_folder()}/${path}`;
  const plain = $normal_path(`${whole}/.`),
    resolved = $ask_project('resolve', plain) ?? plain,
    name = resolved === '/' ? '' : resolved,
    back = $find_last(whole, '/../', whole.length);
  return {
    path,
    plain,
    name,
    keys: $split(name, '/'),
    detour: back > 0 && $slice(whole, 0, back),
    needsFolder: path[path.length - (path[path.length - 1] === '.' ? 2 : 1)] === '/',
  };
}

function $spelling_of(given, argument) {
  if (given instanceof URL) return $file_path(given);
  if ($is_buffer(given)) return $text_of(given);
  if (typeof given === 'number') $refuse('a descriptor that fs.open did not give');
  throw $invalid_type(argument, 'of type string or an instance of Buffer or URL', given);
}

// For calls that act on a link itself, where others follow it.
export function $unlinked_place(given, argument) {
  const place = $place_of(given, argument);
  if (!place.isUnknown && $ask_project('is link', place.plain)) $refuse('this call on a symbolic link');
  return place;
}

function $discover(origin, isCreating, path) {
  if (origin === $own_file()) return { origin, data: $buffer_of($own_source()) };
  if (origin === '/tmp' || $lies_in($own_file(), origin)) return $new_folder(origin);
  const given = $given_text(origin);
  if (given !== undefined) return { origin, data: $buffer_of(given) };
  // Nothing has had a random name before.
  if ($find(origin, $id_mark, 0) >= 0) return null;
  const kind = $ask_project('kind', origin);
  if (kind === 'folder') return $new_folder(origin);
  if (kind === 'file') return { origin };
  if (kind === 'missing' || origin === '/nonexistent') return null;
  const isTemporary = $dirname(origin) === '/tmp';
  if (isTemporary) $assume('/tmp holds no file of the program at first');
  else if (isCreating) $assume(`${path} does not exist at first`);
  if (isTemporary || isCreating) return null;
  return { ...$new_folder(origin), data: $buffer_of($unknown_text()), isAssumed: true };
}

export function $entry(folder, key, isCreating, path) {
  const known = folder.entries[key];
  if (known !== undefined) return known;
  // Even a missing entry takes its place now, so that the order in which files are made leaves no trace.
  if (folder.origin === undefined) return (folder.entries[key] = null);
  return (folder.entries[key] = $discover(`${folder.origin}/${key}`, isCreating, path));
}

export function $as_folder(node, call) {
  if (!node) throw $file_error('ENOENT', call);
  if (!node.entries) throw $file_error('ENOTDIR', call);
  if (node.isAssumed) node.data = undefined;
  return node;
}

function $check_is_distinct({ entries }, key) {
  for (const other of $own_keys(entries))
    if (other !== key && entries[other] && $may_be_one_name(key, other))
      $refuse('two paths whose unknown parts may be the same');
}

// path_resolution(7). Gives the `node`, if there is one, and its `key` in its `folder`.
export function $walk({ path, name, keys, detour, needsFolder, isUnknown, isDoubted }, call, isCreating) {
  if (isUnknown)
    return { node: { ...$new_folder(name), data: $buffer_of($unknown_text()), isAssumed: true } };
  if (path === '') throw $file_error('ENOENT', call);
  if (keys[1] === 'dev' && (name === '/dev/null' || name.startsWith('/dev/std')))
    $refuse(`the device ${name}`);
  if (detour) $as_folder($walk($place_of(detour), call).node, call);
  let folder,
    node = $root;
  for (let i = 1; i < keys.length; ++i) {
    const key = keys[i];
    folder = $as_folder(node, call);
    if (key.length > 255) throw $file_error('ENAMETOOLONG', call);
    if ($find(key, $id_mark, 0) >= 0) $check_is_distinct(folder, key);
    if ((node = folder.entries[key]) !== undefined) continue;
    const isLast = i === keys.length - 1;
    node = $entry(folder, key, isCreating && isLast, path);
    if (isDoubted && isLast && node?.isAssumed && !$either()) {
      $assume(`${path} may also be missing at first`);
      node = folder.entries[key] = null;
    }
  }
  if (node && needsFolder && !isCreating) $as_folder(node, call);
  return { folder, key: keys[keys.length - 1], node, needsFolder };
}

// For a call that asks whether something is there. What looks like a folder may be one that the program is about to make.
export function $doubted(place) {
  place.isDoubted =
    rules.exact_files &&
    place.name.lastIndexOf('.') <= place.name.lastIndexOf('/') + 1 &&
    $may_mention('mkdir');
  return place;
}

export function $existing(place, call) {
  const found = $walk(place, call);
  if (!found.node) throw $file_error('ENOENT', call);
  if (found.node.isAssumed) $assume(`${$shown(place.path)} exists and can be read; its contents are unknown`);
  return found;
}

export function $allow_change({ path, name, isUnknown }) {
  if (isUnknown) $refuse('changing a file of unknown name');
  if ($lies_in($own_file(), name) || name === '/tmp' || name === '/nonexistent')
    $refuse("changing the program's own file, a folder that holds it, /tmp or /nonexistent");
  if ($has_files) $check_is_not_loading(name);
  if (!$lies_in(name, '/tmp') && !$ask_project('kind', name))
    $assume(`${$shown($with_ids(path))} can be changed`);
}

// Whether the disk is no longer what a path holds. It finds nothing new.
export function $is_changed(name) {
  let node = $root,
    origin = '';
  for (const key of name.split('/').slice(1)) {
    node = node.entries?.[key];
    origin += `/${key}`;
    if (node === undefined) return false;
    if (node === null) return $ask_project('kind', origin) !== 'missing';
    if (node.origin !== origin) return true;
  }
  return !!node.isWritten;
}

export function $data_of(node) {
  if (node.isGarbled) $refuse('reading a file in which writes of unknown length have overlapped');
  return (node.data ??= $buffer_of($from_project('text', node.origin) ?? $refuse($unreadable(node))));
}

function $from_project(question, origin) {
  const answer = $ask_project(question, origin);
  if (answer !== undefined) $assume(`${origin} starts as it was read from the disk`);
  return answer;
}

function $unreadable({ origin }) {
  return `the file ${origin}, which cannot be read, is not UTF-8 or is over 4 MiB`;
}

// The sorted names in a folder, or undefined if the model cannot see them all.
export function $names_in(folder) {
  const { origin, entries, isAssumed } = folder;
  const atFirst = origin === undefined ? '' : isAssumed ? undefined : $from_project('list', origin);
  if (atFirst === undefined) return undefined;
  const untouched = atFirst.split('/').filter((key) => key && entries[key] === undefined);
  return [...untouched, ...Object.keys(entries).filter((key) => entries[key])].sort();
}

// The same as `readdir` gives them. Where a random id decides between two names, either comes first.
export function $listing_of(folder) {
  const names = $names_in(folder);
  if (!names?.some((name) => name.includes($id_mark))) return names;
  const isOpen = (a, b) => a.includes($id_mark) && b.startsWith(a.slice(0, a.indexOf($id_mark)));
  const listed = [];
  for (const name of names) {
    let at = listed.length;
    while (at > 0 && (isOpen(listed[at - 1], name) || isOpen(name, listed[at - 1])) && !$either()) --at;
    listed.splice(at, 0, name);
  }
  return listed;
}

export function $known_names_in(folder) {
  return $names_in(folder) ?? $refuse('a call that depends on what a folder outside the project holds');
}
