// The jobs that ask about an entry of a folder, or change what is known about it besides its contents.
import { define, rules } from '../../declare.js';
import { noConstructor } from '../../common/classes.js';
import { $options } from '../../common/primitives.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_number } from '../../language/unknowns.js';
import { $is_decoded, $is_text } from '../buffer.js';
import { $with_ids } from '../path.js';
import { $ask_project, $user_id, $usual_mask } from '../surroundings.js';
import { $check_mode, $file_options, $needs_exact_files, $opened } from './contents.js';
import { $check_open } from './descriptors.js';
import {
  $allow_change,
  $as_folder,
  $data_of,
  $doubted,
  $entry,
  $existing,
  $listing_of,
  $place_of,
  $unlinked_place,
} from './disk.js';
import { $single_call } from './jobs.js';
import { $refuse_unless } from '../../common/errors.js';

const entryKinds = {
  isFile() {
    return this.$is_folder === undefined ? $unknown_data() : !this.$is_folder;
  },
  isDirectory() {
    return this.$is_folder ?? $unknown_data();
  },
  isSymbolicLink: $is_special,
  isBlockDevice: $is_special,
  isCharacterDevice: $is_special,
  isFIFO: $is_special,
  isSocket: $is_special,
};

define('Stats', noConstructor);

define('Stats.prototype', {
  ...entryKinds,
  get size() {
    return this.$is_folder === false ? this.$number($data_of(this.$seen).length) : $unknown_data();
  },
  get mode() {
    if (this.$is_folder === undefined) return $unknown_data();
    const [kind, usual] = this.$is_folder ? [0o40000, 0o777] : [0o100000, 0o666];
    return this.$number(kind | (this.$seen.exactMode ?? (this.$seen.mode ?? usual) & ~$usual_mask()));
  },
  get uid() {
    return this.$number($user_id());
  },
  get gid() {
    return this.uid;
  },
  get dev() {
    $assume('all files are on the device 1, and their inodes are numbered from 1');
    return this.$number(1);
  },
  get ino() {
    return this.dev * this.$number((this.$node.inode ??= ++$inodes.given));
  },
  get mtimeMs() {
    return $unknown_number();
  },
  get mtime() {
    return $unknown_data();
  },
  get atime() {
    return $unknown_data();
  },
});

define('Dirent', noConstructor);

define('Dirent.prototype', {
  ...entryKinds,
});

const $inodes = { given: 0 };

function $is_special() {
  return this.$is_folder === undefined ? $unknown_data() : false;
}

export function $kind_of(node) {
  return node.isAssumed ? undefined : !!node.entries;
}

function $same(number) {
  return number;
}

// Gives the function that describes a node.
function $stats_maker(options, api) {
  const number = $options(options, api, 'bigint').bigint ? BigInt : $same;
  return (node) => ({
    __proto__: $builtin('Stats.prototype'),
    $node: node,
    $seen: { ...node },
    $is_folder: $kind_of(node),
    $number: number,
  });
}

function $question(place, syscall, answer, changes = false) {
  const call = { syscall, path: place.path };
  return {
    ...$single_call([place.name], changes, () => answer($existing(place, call).node, call)),
    kind: 'file',
  };
}

export function $stat_job(form, path, options) {
  return $question($doubted($place_of(path)), 'stat', $stats_maker(options, 'fs.stat'));
}

export function $lstat_job(form, path, options) {
  return $question($doubted($unlinked_place(path)), 'lstat', $stats_maker(options, 'fs.lstat'));
}

export function $fstat_job(form, file, options) {
  const descriptor = $opened(file),
    describe = $stats_maker(options, 'fs.fstat');
  return $single_call(descriptor.names, false, () => describe($check_open(descriptor, 'fstat').node));
}

export function $access_job(form, path, mode = 0) {
  if (![0, 2, 4, 6].includes(mode)) $refuse('this mode of fs.access');
  if (mode) $assume('permissions forbid no reading or writing');
  return $question($doubted($place_of(path)), 'access', () => {});
}

function $entries_of(node, call, place, withFileTypes, parentPath) {
  const names = $listing_of($as_folder(node, call));
  if (!names || !withFileTypes) return names?.map($with_ids) ?? $unknown_data();
  return names.map((name) => {
    if ($ask_project('is link', `${place.name}/${name}`))
      $refuse('withFileTypes in a folder that has a symbolic link');
    const isFolder = $kind_of($entry(node, name));
    return {
      __proto__: $builtin('Dirent.prototype'),
      name: $with_ids(name),
      parentPath,
      $is_folder: isFolder,
    };
  });
}

// Node goes through the folders that it has found from the first on, or else from the last.
function $all_names(top, isFirstFirst) {
  const all = [];
  for (const prefixes = ['']; prefixes.length > 0;) {
    const prefix = isFirstFirst ? prefixes.shift() : prefixes.pop(),
      place = prefix ? $place_of(`${top.path}/${prefix}`) : top,
      call = { syscall: 'scandir', path: place.path };
    const entries = $entries_of($existing(place, call).node, call, place, true);
    for (const entry of entries) {
      all.push(prefix + entry.name);
      if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
    }
  }
  return all;
}

export function $list_job(form, path, given) {
  const { encoding, withFileTypes, recursive } = $file_options(
      given,
      'fs.readdir',
      'withFileTypes',
      'recursive',
    ),
    place = $place_of(path);
  $is_decoded(encoding);
  if (withFileTypes || recursive) $needs_exact_files('withFileTypes and recursive');
  if (recursive && withFileTypes) $refuse('a recursive fs.readdir with withFileTypes');
  if (recursive && form !== 'sync' && form !== 'promise') $refuse('a recursive fs.readdir with a callback');
  if (recursive)
    return {
      ...$single_call([place.name], false, () =>
        $all_names(place, form === 'sync' || rules.lists_trees_by_level),
      ),
      aloneAs: 'a recursive fs.readdir',
    };
  return $question(place, 'scandir', (node, call) =>
    $entries_of(node, call, place, withFileTypes, $with_ids(place.path)),
  );
}

function $real_name(place, node) {
  if (place.isUnknown) $refuse('the real path of a file of unknown name');
  if (node.isAssumed) $assume(`no symbolic link lies on the way to ${place.path}`);
  return $with_ids(place.name || '/');
}

export function $native_realpath_job(form, path, options) {
  const place = $place_of(path);
  $is_decoded($file_options(options, 'fs.realpath').encoding);
  return $question(place, 'realpath', (node) => $real_name(place, node));
}

// It asks about one more name of the path at a time.
export function $realpath_job(form, path, options) {
  $refuse_unless($is_text(path) || path instanceof URL || path instanceof Buffer, 'fs.realpath');
  const place = $place_of(path);
  $is_decoded($file_options(options, 'fs.realpath').encoding);
  if (place.plain !== place.name) $refuse('fs.realpath through a symbolic link, or of the root');
  return {
    names: [place.name],
    *calls() {
      for (let end = 0; ; yield) {
        end = `${place.name}/`.indexOf('/', end + 1);
        const start = $place_of(place.name.slice(0, end)),
          { node } = $existing(start, { syscall: 'lstat', path: start.path });
        if (end === place.name.length) return $real_name(place, node);
      }
    },
  };
}

// Gives the two functions that make a job, for a path and for a descriptor. `check` gives the change to a node.
function $attribute_jobs(syscall, check) {
  const onPath = (form, path, ...values) => {
    const place = $place_of(path),
      change = check(...values);
    return $question(place, syscall, (node) => void ($allow_change(place), change(node)), true);
  };
  const onDescriptor = (form, file, ...values) => {
    const descriptor = $opened(file),
      change = check(...values);
    return $single_call(
      descriptor.names,
      true,
      () => void change($check_open(descriptor, `f${syscall}`).node),
    );
  };
  return { onPath, onDescriptor };
}

export const $chmod_jobs = $attribute_jobs('chmod', (given) => {
  const mode = typeof given === 'string' && /^[0-7]+$/.test(given) ? parseInt(given, 8) : given;
  $refuse_unless(typeof mode === 'number' && mode === mode >>> 0, 'fs.chmod');
  return (node) => {
    $check_mode(mode, $kind_of(node) ? 0o700 : 0o600);
    node.exactMode = mode & 0o7777;
  };
});

export const $chown_jobs = $attribute_jobs('chown', (user, group) => {
  if (![user, group].every((id) => id === -1 || id === $user_id())) $refuse('giving a file to another user');
  return $same;
});

// Times are unknown, before and after.
export const $utimes_jobs = $attribute_jobs('utime', (...times) => {
  const isTime = (time) => $is_unknown(time) || time instanceof Date || Number.isFinite(time);
  return times.length === 2 && times.every(isTime) ? $same : $refuse('these times of a file');
});
