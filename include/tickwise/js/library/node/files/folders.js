// The jobs that look at, make, move and remove the entries of folders.
import { define } from '../../declare.js';
import { $dirname } from '../../common/addresses.js';
import { $system_error } from '../../common/errors.js';
import { $options, $without } from '../../common/primitives.js';
import { $builtin, $define, $refuse } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_number, $unknown_text } from '../../language/unknowns.js';
import { $is_decoded } from '../buffer.js';
import { $ask_project } from '../surroundings.js';
import { $check_mode, $file_options, $needs_exact_files, $opened } from './contents.js';
import { $check_open } from './descriptors.js';
import {
  $allow_change,
  $as_folder,
  $data_of,
  $entry,
  $existing,
  $file_error,
  $lies_in,
  $known_names_in,
  $walk,
  $names_in,
  $new_folder,
  $place_of,
  $unlinked_place,
} from './disk.js';
import { $any_of, $follow_move, $is_contended, $same_request, $single_call } from './jobs.js';

const entryKinds = {
  isFile() {
    return this.$is_folder === undefined ? $unknown_data() : !this.$is_folder;
  },
  isDirectory() {
    return this.$is_folder ?? $unknown_data();
  },
  isSymbolicLink() {
    return this.$is_folder === undefined ? $unknown_data() : false;
  },
};

define('Stats.prototype', {
  ...entryKinds,
  get size() {
    return this.$is_folder === false ? $data_of(this.$node).length : $unknown_number();
  },
  get mtimeMs() {
    return $unknown_number();
  },
});

define('Dirent.prototype', {
  ...entryKinds,
});

const $temporary = { made: 0 };

function $kind_of(node) {
  return node.isAssumed ? undefined : !!node.entries;
}

function $stats_of(node) {
  return { __proto__: $builtin('Stats.prototype'), $node: { ...node }, $is_folder: $kind_of(node) };
}

function $question(place, syscall, answer) {
  const call = { syscall, path: place.path };
  return {
    ...$single_call([place.name], false, () => answer($existing(place, call).node, call)),
    kind: 'file',
  };
}

export function $stat_job(form, path, options) {
  $options(options, 'fs.stat');
  return $question($place_of(path), 'stat', $stats_of);
}

export function $lstat_job(form, path, options) {
  $options(options, 'fs.lstat');
  return $question($unlinked_place(path), 'lstat', $stats_of);
}

export function $fstat_job(form, file, options) {
  $options(options, 'fs.fstat');
  const descriptor = $opened(file);
  return $single_call(descriptor.names, false, () => $stats_of($check_open(descriptor, 'fstat').node));
}

export function $access_job(form, path, mode = 0) {
  if (![0, 2, 4, 6].includes(mode)) $refuse('this mode of fs.access');
  if (mode) $assume('permissions forbid no reading or writing');
  return $question($place_of(path), 'access', () => {});
}

export function $list_job(form, path, given) {
  const { encoding, withFileTypes } = $file_options(given, 'fs.readdir', 'withFileTypes'),
    place = $place_of(path);
  $is_decoded(encoding);
  if (withFileTypes) $needs_exact_files('withFileTypes');
  return $question(place, 'scandir', (node, call) => {
    const names = $names_in($as_folder(node, call));
    if (!names || !withFileTypes) return names ?? $unknown_data();
    return names.map((name) => {
      if ($ask_project('is link', `${place.name}/${name}`))
        $refuse('withFileTypes in a folder that has a symbolic link');
      const isFolder = $kind_of($entry(node, name));
      return { __proto__: $builtin('Dirent.prototype'), name, parentPath: place.path, $is_folder: isFolder };
    });
  });
}

function $make_folder(place, call) {
  const { folder, key, node } = $walk(place, call, true);
  if (node) throw $file_error('EEXIST', call);
  $allow_change(place);
  folder.entries[key] = $new_folder();
}

// The code of the error that `act` throws, if it does.
function $failure_of(act, ...values) {
  try {
    act(...values);
  } catch (error) {
    return error.code;
  }
}

// MKDirpAsync in src/node_file.cc: it tries the deepest folder first.
function* $make_folders(form, path) {
  let first;
  for (const wanted = [path]; wanted.length > 0;) {
    const place = $place_of(wanted.pop()),
      call = { syscall: 'mkdir', path: form === 'sync' ? path : place.path },
      code = $failure_of($make_folder, place, call);
    if (code === 'ENOENT' && path !== '') {
      wanted.push(place.path, $dirname(place.path));
    } else if (code === 'EEXIST') {
      yield;
      const { node } = $walk(place, call);
      if (!node?.entries) throw $file_error(!node ? 'ENOENT' : wanted.length > 0 ? 'ENOTDIR' : code, call);
    } else if (code) {
      throw $file_error(code, call);
    } else {
      first ??= place.path[0] === '/' ? place.path : $unknown_text();
    }
    if (wanted.length > 0) yield;
  }
  return first;
}

export function $mkdir_job(form, path, given) {
  const { recursive, mode } =
    typeof given === 'number' ? { mode: given } : $options(given, 'fs.mkdir', 'recursive', 'mode');
  const place = $place_of(path),
    call = { syscall: 'mkdir', path: place.path };
  $check_mode(mode, 0o700);
  if (place.isUnknown) $allow_change(place);
  if (!recursive) {
    const job = $single_call([place.name], true, () => $make_folder(place, call));
    return { ...job, kind: 'file', check: () => $walk(place, call, true) };
  }
  let top = place.name;
  while ($failure_of($walk, { path: top, whole: top, name: top }, call, true) === 'ENOENT' && top)
    top = $dirname(top);
  return { names: [top], changes: true, calls: () => $make_folders(form, place.path) };
}

export function $mkdtemp_job(form, prefix, options) {
  $is_decoded($file_options(options, 'fs.mkdtemp').encoding);
  if ($is_unknown(prefix) || typeof prefix !== 'string')
    $refuse('a prefix of fs.mkdtemp that is not known text');
  $assume('mkdtemp ends its names in tmp001, tmp002 and so on');
  const place = $place_of(`${prefix}tmp${`${++$temporary.made}`.padStart(3, '0')}`);
  return $single_call([place.name], true, () => {
    $make_folder(place, { syscall: 'mkdtemp', path: `${prefix}XXXXXX` });
    return place.path;
  });
}

function $remove(place, syscall) {
  const call = { syscall, path: place.path },
    { folder, key, node } = $walk(place, call);
  if (!node) throw $file_error('ENOENT', call);
  if (syscall === 'unlink' && node.entries && !node.data) throw $file_error('EISDIR', call);
  if (syscall === 'rmdir' && $known_names_in($as_folder(node, call)).length > 0)
    throw $file_error('ENOTEMPTY', call);
  $allow_change(place);
  folder.entries[key] = null;
  if (node.entries) $follow_move(place.name);
}

export function $unlink_job(form, path) {
  const place = $unlinked_place(path);
  return { ...$single_call([place.name], true, () => $remove(place, 'unlink')), kind: 'file' };
}

export function $rmdir_job(form, path, options) {
  $options(options, 'fs.rmdir');
  const place = $unlinked_place(path);
  return $single_call([place.name], true, () => $remove(place, 'rmdir'));
}

function $remove_if_there(place, syscall) {
  try {
    $remove(place, syscall);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

// lib/internal/fs/rimraf.js, which removes the entries of a folder all at once, and so in any order.
function* $remove_tree(job, place, pause) {
  let node;
  const code = $failure_of(() => ({ node } = $existing(place, { syscall: 'lstat' })));
  if (code === 'ENOENT') return;
  if (node?.isAssumed && job.isRecursive) node.origin = node.data = undefined;
  yield pause;
  if (!node?.entries || node.data) return $remove_if_there(place, 'unlink');
  if (node.isAssumed) node.isAssumed = false;
  if ($failure_of($remove, place, 'rmdir') !== 'ENOTEMPTY') return;
  yield pause;
  if ($failure_of(() => ({ node } = $existing(place, { syscall: 'scandir' }))) === 'ENOENT') return;
  $as_folder(node, { syscall: 'scandir', path: place.path });
  for (let left = $known_names_in(node); left.length > 0;) {
    const name = $is_contended(job) ? $any_of(left) : left[0];
    left = $without(left, name);
    yield $same_request;
    yield* $remove_tree(job, $unlinked_place(`${place.path}/${name}`), $same_request);
  }
  yield pause;
  $remove_if_there(place, 'rmdir');
}

function $is_a_folder_error(path) {
  const info = { code: 'EISDIR', message: 'is a directory', path, syscall: 'rm', errno: 21 };
  const fields = { code: 'ERR_FS_EISDIR', info, errno: 21, syscall: 'rm', path };
  return $define(
    $system_error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`, fields),
    'name',
    'SystemError',
    5,
  );
}

export function $rm_job(form, path, options) {
  const { recursive, force } = $options(options, 'fs.rm', 'recursive', 'force'),
    place = $unlinked_place(path);
  return {
    names: [place.name],
    changes: true,
    isRecursive: recursive,
    *calls() {
      try {
        const { node } = $existing(place, { syscall: 'lstat', path: place.path });
        if ($kind_of(node) && !recursive) throw $is_a_folder_error(place.path);
      } catch (error) {
        if (!force || error.code !== 'ENOENT') throw error;
      }
      yield;
      yield* $remove_tree(this, place);
    },
  };
}

export function $rename_job(form, oldPath, newPath) {
  const from = $unlinked_place(oldPath, 'oldPath'),
    to = $unlinked_place(newPath, 'newPath'),
    call = { syscall: 'rename', path: from.path, dest: to.path };
  return $single_call([from.name, to.name], true, () => {
    const { folder, key, node } = $existing(from, call),
      isFolder = !!node.entries && !node.data,
      target = $walk(to, call, isFolder);
    if (target.node === node) return;
    if ($lies_in(to.name, from.name)) throw $file_error('EINVAL', call);
    if ($lies_in(from.name, to.name)) throw $file_error('ENOTEMPTY', call);
    if (!isFolder && target.needsFolder) throw $file_error('ENOTDIR', call);
    if (!isFolder && target.node?.entries && !target.node.data) throw $file_error('EISDIR', call);
    if (isFolder && target.node && $known_names_in($as_folder(target.node, call)).length > 0)
      throw $file_error('ENOTEMPTY', call);
    $allow_change(from);
    $allow_change(to);
    folder.entries[key] = null;
    target.folder.entries[target.key] = node;
    $follow_move(from.name, to.name);
    if (isFolder) $follow_move(from.name);
  });
}
