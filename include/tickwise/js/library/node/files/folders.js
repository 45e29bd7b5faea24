// The jobs that make, copy, move and remove the entries of folders.
import { $dirname } from '../../common/addresses.js';
import { $system_error } from '../../common/errors.js';
import { $options, $without } from '../../common/primitives.js';
import { $define, $refuse } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $unknown_text } from '../../language/unknowns.js';
import { $is_decoded } from '../buffer.js';
import { $known_path, $with_ids } from '../path.js';
import { $check_mode, $file_options } from './contents.js';
import {
  $allow_change,
  $as_folder,
  $data_of,
  $existing,
  $file_error,
  $lies_in,
  $known_names_in,
  $walk,
  $new_folder,
  $place_of,
  $unlinked_place,
} from './disk.js';
import { $kind_of } from './entries.js';
import { $any_of, $follow_move, $is_contended, $same_request, $single_call } from './jobs.js';

const $temporary = { made: 0 };

function $make_folder(place, call, mode) {
  const { folder, key, node } = $walk(place, call, true);
  if (node) throw $file_error('EEXIST', call);
  $allow_change(place);
  folder.entries[key] = { ...$new_folder(), mode };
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
function* $make_folders(form, path, mode) {
  let first;
  for (const wanted = [path]; wanted.length > 0;) {
    const place = $place_of(wanted.pop()),
      call = { syscall: 'mkdir', path: form === 'sync' ? path : place.path },
      code = $failure_of($make_folder, place, call, mode);
    if (code === 'ENOENT' && path !== '') {
      wanted.push(place.path, $dirname(place.path));
    } else if (code === 'EEXIST') {
      yield;
      const { node } = $walk(place, call);
      if (!node?.entries) throw $file_error(!node ? 'ENOENT' : wanted.length > 0 ? 'ENOTDIR' : code, call);
    } else if (code) {
      throw $file_error(code, call);
    } else {
      first ??= place.path[0] === '/' ? $with_ids(place.path) : $unknown_text();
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
    const job = $single_call([place.name], true, () => $make_folder(place, call, mode));
    return { ...job, kind: 'file', check: () => $walk(place, call, true) };
  }
  let top = place.name;
  while ($failure_of($walk, $place_of(top), call, true) === 'ENOENT' && top) top = $dirname(top);
  return { names: [top], changes: true, calls: () => $make_folders(form, place.path, mode) };
}

export function $mkdtemp_job(form, given, options) {
  const prefix = $known_path(given);
  $is_decoded($file_options(options, 'fs.mkdtemp').encoding);
  if (typeof prefix !== 'string') $refuse('a prefix of fs.mkdtemp that is not known text');
  $assume('mkdtemp ends its names in tmp001, tmp002 and so on');
  const place = $place_of(`${prefix}tmp${`${++$temporary.made}`.padStart(3, '0')}`);
  return $single_call([place.name], true, () => {
    $make_folder(place, { syscall: 'mkdtemp', path: `${prefix}XXXXXX` }, 0o700);
    return $with_ids(place.path);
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
  const { recursive, force, maxRetries } = $options(
      options,
      'fs.rm',
      'recursive',
      'force',
      'maxRetries',
      'retryDelay',
    ),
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
      try {
        yield* $remove_tree(this, place);
      } catch (error) {
        throw maxRetries > 0 && error.code === 'ENOTEMPTY' ? $refuse('a retry of fs.rm') : error;
      }
    },
  };
}

function $copy_tree(from, to) {
  const call = { syscall: 'lstat', path: from.path },
    { node } = $existing(from, call),
    isFolder = $kind_of(node) ?? $refuse('fs.cp of what lies outside the project');
  const { folder, key, node: old } = $walk(to, call, true);
  if (old && $kind_of(old) !== isFolder) $refuse('fs.cp onto an entry of another kind');
  $allow_change(to);
  const { mode, exactMode } = node;
  if (!isFolder) return void (folder.entries[key] = { data: $data_of(node), mode, exactMode });
  folder.entries[key] ??= { ...$new_folder(), mode, exactMode };
  for (const name of $known_names_in(node))
    $copy_tree($unlinked_place(`${from.path}/${name}`), $unlinked_place(`${to.path}/${name}`));
}

export function $cp_job(form, source, destination, options) {
  const { recursive, force = true } = $options(options, 'fs.cp', 'recursive', 'force'),
    from = $unlinked_place(source, 'src'),
    to = $unlinked_place(destination, 'dest');
  if (!force || $lies_in(to.name, from.name) || $lies_in(from.name, to.name)) $refuse('this form of fs.cp');
  const making = $mkdir_job(form, $dirname(to.path), { recursive: true }),
    top = $failure_of($walk, to, {}, true) ? making.names[0] : to.name;
  const copy = () => {
    const { node } = $existing(from, { syscall: 'lstat', path: from.path });
    if (node.entries && !recursive) $refuse('fs.cp of a folder without `recursive`');
    Array.from(making.calls());
    $copy_tree(from, to);
  };
  return { ...$single_call([from.name, top], true, copy), aloneAs: 'fs.cp' };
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
