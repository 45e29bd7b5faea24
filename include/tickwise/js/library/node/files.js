// Node's `fs` and `fs/promises`. The callback, promise and Sync forms of a function are made from one job of files/.
import { builtin, define, native, rules } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $check_callback, $refuse_unless, $system_error } from '../common/errors.js';
import { $await_request, $ignore, $is_same } from '../common/primitives.js';
import { $builtin, $define, $refuse } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $buffer_of } from './buffer.js';
import {
  $append_file_job,
  $close_job,
  $copy_file_job,
  $ftruncate_job,
  $needs_exact_files,
  $open_job,
  $read_file_job,
  $read_job,
  $sync_job,
  $truncate_job,
  $write_file_job,
  $write_job,
} from './files/contents.js';
import { $number_for, constants } from './files/descriptors.js';
import { $own_source } from './files/disk.js';
import {
  $access_job,
  $chmod_jobs,
  $chown_jobs,
  $fstat_job,
  $list_job,
  $lstat_job,
  $native_realpath_job,
  $realpath_job,
  $stat_job,
  $utimes_jobs,
} from './files/entries.js';
import {
  $cp_job,
  $mkdir_job,
  $mkdtemp_job,
  $rename_job,
  $rm_job,
  $rmdir_job,
  $unlink_job,
} from './files/folders.js';
import { $run_job, $start_job } from './files/jobs.js';
import { $create_read_stream, $create_write_stream } from './files/streams.js';
import { $own_file } from './modules.js';

define('node:fs', {
  readFile: native('hosts::read_file', 3),
  stat: $with_callback($stat_job),
  lstat: $with_callback($lstat_job),
  access: $with_callback($access_job),
  readdir: $with_callback($list_job),
  writeFile: $with_callback($write_file_job, 3),
  appendFile: $with_callback($append_file_job, 3),
  unlink: $with_callback($unlink_job),
  open: $with_callback($open_job),
  close(descriptor, done = $ignore) {
    $start_job($close_job('callback', descriptor), done);
  },
  readFileSync: $at_once($read_file_job),
  statSync: $stat_at_once($stat_job),
  lstatSync: $stat_at_once($lstat_job),
  accessSync: $at_once($access_job),
  readdirSync: $at_once($list_job),
  writeFileSync: $at_once($write_file_job),
  appendFileSync: $at_once($append_file_job),
  unlinkSync: $at_once($unlink_job),
  existsSync: $exists,
  createReadStream: $create_read_stream,
  promises: builtin('node:fs/promises'),
  constants: builtin('fs.constants'),
});

define(
  'node:fs',
  {
    mkdir: $with_callback($mkdir_job),
    mkdtemp: $with_callback($mkdtemp_job),
    rmdir: $with_callback($rmdir_job),
    rm(...values) {
      $refuse_unless(
        values.some((each) => typeof each === 'function'),
        'fs.rm',
      );
      $with_callback($rm_job)(...values);
    },
    rename: $with_callback($rename_job, 3),
    copyFile: $with_callback($copy_file_job, 3),
    truncate: $with_callback($truncate_job),
    ftruncate: $with_callback($ftruncate_job),
    fstat: $with_callback($fstat_job),
    fsync: $with_callback($sync_job),
    fdatasync: $with_callback($sync_job),
    read: $with_count($read_job, 'bytesRead'),
    write: $with_count($write_job, 'bytesWritten'),
    mkdirSync: $at_once($mkdir_job),
    mkdtempSync: $at_once($mkdtemp_job),
    rmdirSync: $at_once($rmdir_job),
    rmSync: $at_once($rm_job),
    renameSync: $at_once($rename_job),
    copyFileSync: $at_once($copy_file_job),
    truncateSync: $at_once($truncate_job),
    ftruncateSync: $at_once($ftruncate_job),
    openSync: $at_once($open_job),
    closeSync: $at_once($close_job),
    fstatSync: $at_once($fstat_job),
    fsyncSync: $at_once($sync_job),
    fdatasyncSync: $at_once($sync_job),
    readSync: $at_once($read_job),
    writeSync: $at_once($write_job),
    createWriteStream: $create_write_stream,
    cp: $with_callback($cp_job, 3),
    cpSync: $at_once($cp_job),
    realpath: Object.assign($with_callback($realpath_job), { native: $with_callback($native_realpath_job) }),
    realpathSync: Object.assign($at_once($realpath_job), { native: $at_once($native_realpath_job) }),
    chmod: $with_callback($chmod_jobs.onPath, 3),
    chmodSync: $at_once($chmod_jobs.onPath),
    fchmod: $with_callback($chmod_jobs.onDescriptor, 3),
    fchmodSync: $at_once($chmod_jobs.onDescriptor),
    lchmod: undefined,
    lchmodSync: undefined,
    chown: $with_callback($chown_jobs.onPath, 4),
    chownSync: $at_once($chown_jobs.onPath),
    fchown: $with_callback($chown_jobs.onDescriptor, 4),
    fchownSync: $at_once($chown_jobs.onDescriptor),
    utimes: $with_callback($utimes_jobs.onPath, 4),
    utimesSync: $at_once($utimes_jobs.onPath),
    // From Node 22 it is a wrapper that warns of its deprecation.
    Stats: $define($builtin('Stats'), 'name', $unknown_text(), 4),
    Dirent: builtin('Dirent'),
    ReadStream: builtin('ReadStream'),
    WriteStream: builtin('WriteStream'),
  },
  { on: 'exact_files' },
);

define('fs.constants', constants, { parent: '' });

define('node:fs/promises', {
  readFile(path, options) {
    // The program's own file never changes, so a plain read of it needs no job.
    if (!$is_same(path, $own_file()) || (options !== undefined && !$is_same(options, 'utf8')))
      return $promise_job($read_file_job, path, options);
    const contents = options ? $own_source() : $buffer_of($own_source());
    return new Promise((resolve) => $await_request('promised read', resolve, undefined, contents));
  },
  stat: $with_promise($stat_job),
  lstat: $with_promise($lstat_job),
  access: $with_promise($access_job),
  readdir: $with_promise($list_job),
  writeFile: $with_promise($write_file_job),
  appendFile: $with_promise($append_file_job),
  unlink: $with_promise($unlink_job),
  constants: builtin('fs.constants'),
});

define(
  'node:fs/promises',
  {
    mkdir: $with_promise($mkdir_job),
    mkdtemp: $with_promise($mkdtemp_job),
    rmdir: $with_promise($rmdir_job),
    rm: $with_promise($rm_job),
    rename: $with_promise($rename_job),
    copyFile: $with_promise($copy_file_job),
    truncate: $with_promise($truncate_job),
    cp: $with_promise($cp_job),
    realpath: $with_promise($native_realpath_job),
    chmod: $with_promise($chmod_jobs.onPath),
    chown: $with_promise($chown_jobs.onPath),
    utimes: $with_promise($utimes_jobs.onPath),
    open(path, flags, mode) {
      return $promise_job($open_job, path, flags, mode, $new_handle);
    },
  },
  { on: 'exact_files' },
);

define('FileHandle.prototype', {
  ...unnamedClass,
  get fd() {
    return this.$is_closed ? -1 : this.$descriptor.number;
  },
  readFile: $on_handle($read_file_job, 'readFile'),
  writeFile: $on_handle($write_file_job, 'writeFile'),
  appendFile: $on_handle($write_file_job, 'writeFile'),
  read: $on_handle($read_job, 'read'),
  write: $on_handle($write_job, 'write'),
  stat: $on_handle($fstat_job, 'fstat'),
  truncate: $on_handle($ftruncate_job, 'ftruncate'),
  sync: $on_handle($sync_job, 'fsync'),
  datasync: $on_handle($sync_job, 'fdatasync'),
  chmod: $on_handle($chmod_jobs.onDescriptor, 'fchmod'),
  // It waits for the calls in flight.
  close() {
    if (this.$is_closed) return Promise.resolve();
    return (this.$closing ??= new Promise((resolve) => {
      this.$when_idle = () => {
        this.$is_closed = true;
        $start_job($close_job('promise', this), () => resolve());
      };
      if (this.$calls === 0) this.$when_idle();
    }));
  },
});

export function $exists(path) {
  try {
    $run_job($access_job('sync', path));
    return true;
  } catch {
    return false;
  }
}

function $new_handle(descriptor) {
  $number_for(descriptor);
  return {
    __proto__: $builtin('FileHandle.prototype'),
    $descriptor: descriptor,
    $calls: 0,
    $descends_from: $handle_descends_from,
  };
}

function $handle_descends_from(name) {
  return (
    name === 'EventEmitter' &&
    (rules.exact_files || $refuse('whether a FileHandle is an emitter on this Node'))
  );
}

function $on_handle(make, syscall) {
  return async function (...values) {
    if (this.$is_closed) throw $system_error('file closed', { code: 'EBADF', syscall });
    ++this.$calls;
    try {
      return await $promise_job(make, this, ...values);
    } finally {
      if (--this.$calls === 0) this.$when_idle?.();
    }
  };
}

// The callback is the last argument, if there are at least `arity`.
function $take_callback(values, arity) {
  while (values.length > 2 && values[values.length - 1] === undefined) values.pop();
  const done = values.length > 1 && values.length >= arity ? values.pop() : undefined;
  if (typeof done !== 'function') $check_callback(done, 'cb');
  return done;
}

function $with_callback(make, arity = 2) {
  return (...values) => {
    const done = $take_callback(values, arity);
    $start_job(make('callback', ...values), done);
  };
}

// The callbacks of `read` and `write` get a count and the Buffer, which `util.promisify` makes into one object.
function $with_count(make, countName) {
  const call = (...values) => {
    const done = $take_callback(values, 2),
      job = make('callback', ...values);
    $start_job(job, (error, count = 0) => done(error, count, job.buffer));
  };
  call[Symbol.for('nodejs.util.promisify.custom')] = (...values) =>
    new Promise((resolve, reject) =>
      call(...values, (error, count, buffer) =>
        error ? reject(error) : resolve({ [countName]: count, buffer }),
      ),
    );
  return call;
}

function $promise_job(make, ...values) {
  return new Promise((resolve, reject) =>
    $start_job(
      make('promise', ...values),
      (error, result) => (error ? reject(error) : resolve(result)),
      resolve,
      reject,
    ),
  );
}

function $with_promise(make) {
  return (...values) => $promise_job(make, ...values);
}

function $at_once(make) {
  return (...values) => $run_job(make('sync', ...values));
}

function $stat_at_once(make) {
  return (path, options) => {
    const { throwIfNoEntry = true, ...others } = options ?? {};
    if (!throwIfNoEntry) $needs_exact_files('throwIfNoEntry');
    try {
      return $run_job(make('sync', path, others));
    } catch (error) {
      if (!throwIfNoEntry && error.code === 'ENOTDIR') $refuse('throwIfNoEntry for a path through a file');
      if (throwIfNoEntry || error.code !== 'ENOENT') throw error;
    }
  };
}

export const $read_any_file = $with_callback($read_file_job);
