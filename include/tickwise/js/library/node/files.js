// Node's `fs`. The program's own file holds its source, nothing exists under /nonexistent, a file that the
// program wrote holds that, and any other is assumed to exist, with unknown contents.
//
// An operation takes a path and gives `{kind, file, outcome, finish}`: which request it is, the arguments of
// its callback and, for a change, what makes it. The callback, promise and Sync forms are made from that.
import { builtin, define, native, rules } from '../declare.js';
import { $signal_option } from '../common/abort.js';
import { $file_path, $normal_path } from '../common/addresses.js';
import { $abort_error, $check_callback, $system_error } from '../common/errors.js';
import { $await_request, $either, $ignore, $is_awaited, $is_same, $options } from '../common/primitives.js';
import { $builtin, $refuse, $shown, $sync_call } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $find } from '../language/string.js';
import { $is_unknown, $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $buffer_of, $byte_length, $is_decoded, $text_of } from './buffer.js';
import { $own_file } from './modules.js';
import { $create_read_stream } from './read_stream.js';

define('node:fs', {
  readFile: native('hosts::read_file', 3),
  stat: $with_callback($stat_operation),
  lstat: $with_callback($lstat_operation),
  access: $with_callback($access_operation),
  readdir: $with_callback($list_operation),
  writeFile: $with_callback($write_operation, 3),
  appendFile: $with_callback($append_operation, 3),
  unlink: $with_callback($unlink_operation),
  open: $with_callback((path, flags = 'r') => {
    if (flags !== 'r') $refuse('fs.open for anything but reading');
    return $reading($find_file(path), 'file', 'open', $unknown_number);
  }),
  close(descriptor, done = $ignore) {
    if (!$is_unknown(descriptor)) $refuse('closing a descriptor that fs.open did not give');
    $await_request('file', () => done(null));
  },
  readFileSync: $at_once($read_operation),
  statSync: $at_once($stat_operation),
  readdirSync: $at_once($list_operation),
  writeFileSync: $at_once($write_operation),
  appendFileSync: $at_once($append_operation),
  unlinkSync: $at_once($unlink_operation),
  existsSync(path) {
    $sync_call();
    return !$access_operation(path).outcome[0];
  },
  createReadStream: $create_read_stream,
  promises: builtin('node:fs/promises'),
});

define('node:fs/promises', {
  readFile: $with_promise($read_operation),
  stat: $with_promise($stat_operation),
  lstat: $with_promise($lstat_operation),
  access: $with_promise($access_operation),
  readdir: $with_promise($list_operation),
  writeFile: $with_promise($write_operation),
  appendFile: $with_promise($append_operation),
  unlink: $with_promise($unlink_operation),
});

define('Stats.prototype', {
  isFile() {
    return this.$is_known ? true : $unknown_data();
  },
  isDirectory() {
    return this.$is_known ? false : $unknown_data();
  },
  get size() {
    return $byte_length(this.$text);
  },
});

const $own_source = native('hosts::own_source');
const $files = { __proto__: null };

export function $find_file(given) {
  const path = !$is_unknown(given) && given?.$parts ? $file_path(given) : given;
  if (!$is_unknown(path) && typeof path !== 'string')
    $refuse('a file that is named by neither a string nor a URL');
  const name = $is_unknown(path) ? $shown(path) : $normal_path(path);
  if (name === $own_file()) return { path, text: $own_source(), isOwn: true, isKnown: true };
  if ($find(name, `${$own_file()}/`, 0) === 0) $refuse("a path that goes through the program's own file");
  if ($is_same(path, '') || $find(`${name}/`, '/nonexistent/', 0) === 0)
    return { path, isMissing: true, isKnown: true, isForbidden: true };
  for (const other of $changed_files)
    if ($may_be_same_file(name, other) || $may_be_same_file(other, name))
      $refuse('a changed file under both a relative and an absolute path');
  const isFolder = name === '.' || name[name.length - 1] === '/' || $find($own_file(), `${name}/`, 0) === 0;
  return ($files[name] ??= { path, name, isFolder, text: $unknown_text(), readers: [], writers: 0 });
}

const $changed_files = [];

// The working directory is unknown.
function $may_be_same_file(absolute, relative) {
  const ending = `/${relative.split('../').pop()}`;
  return absolute[0] === '/' && relative[0] !== '/' && absolute.endsWith(ending);
}

function $missing_file({ path }, syscall) {
  return $system_error(`ENOENT: no such file or directory, ${syscall} '${path}'`, {
    errno: -2,
    code: 'ENOENT',
    syscall,
    path,
  });
}

export function $reading(file, kind, syscall, result) {
  if (file.writers > 0) $refuse('reading a file while it is being written');
  if (file.isMissing) return { kind: 'file', file, outcome: [$missing_file(file, syscall)] };
  if (file.isFolder && syscall === 'open') $refuse('opening a folder as a file');
  if (!file.isKnown) $assume(`${$shown(file.path)} exists and can be read; its contents are unknown`);
  return { kind, file, outcome: result ? [null, result(file)] : [null] };
}

function $writing(file, kind, syscall, change) {
  if (file.isOwn || file.isFolder || $is_unknown(file.path))
    $refuse("changing the program's own file, a folder, or a file of unknown name");
  if (file.isForbidden || (file.isMissing && syscall === 'unlink')) return $reading(file, kind, syscall);
  if (file.readers.some($is_awaited)) $refuse('reading a file while it is being written');
  if (file.writers > 0 && (syscall === 'unlink' || file.isGoing))
    $refuse('removing a file while it is being written');
  $assume(`${file.path} can be changed`);
  if (!$changed_files.includes(file.name)) $changed_files.push(file.name);
  file.isContested = file.writers++ > 0;
  file.isGoing = syscall === 'unlink';
  return {
    kind,
    outcome: [null],
    finish() {
      --file.writers;
      Object.assign(file, change(file));
      if (file.isContested) file.text = $unknown_text();
    },
  };
}

// A read hands the loop the program's own callback, so that the search can see what that touches.
export function $request_file({ kind, file, finish }, done, ...values) {
  if (file?.readers && !file.readers.includes(done)) file.readers.push(done);
  const finishFirst = () => {
    finish();
    done(...values);
  };
  $await_request(kind, finish ? finishFirst : done, undefined, ...values);
}

function $wants_text(options, api, ...others) {
  if (typeof options === 'string') return $is_decoded(options);
  return $is_decoded($options(options, api, 'encoding', ...others).encoding);
}

function $read_operation(path, options) {
  const isText = $wants_text(options, 'fs.readFile', 'signal');
  const contents = ({ text }) => (isText ? text : $buffer_of(text));
  const started = $reading($find_file(path), 'read', 'open', contents);
  if (rules.takes_signals) started.signal = $signal_option(options?.signal);
  return started;
}

// Node looks at the signal between the steps of a read, so an abort in the last step can come too late.
function $read_abortably(started, done) {
  const { signal, outcome } = started,
    abort = () => done($abort_error(signal));
  if (!rules.read_file_heeds_signal) $refuse('a signal in fs.readFile on this Node');
  if (signal.$aborted) return abort();
  const lastStep = () => (signal.$aborted && $either() ? abort() : done(...outcome));
  $request_file(
    { ...started, kind: 'file' },
    rules.read_file_is_one_request
      ? lastStep
      : () => {
          if (outcome[0]) return done(...outcome);
          if (signal.$aborted) return abort();
          $await_request('file', lastStep);
        },
  );
}

function $stat_operation(path, options, syscall = 'stat') {
  $options(options, 'fs.stat');
  return $reading($find_file(path), 'file', syscall, ({ text, isKnown }) => ({
    __proto__: $builtin('Stats.prototype'),
    $text: text,
    $is_known: isKnown,
  }));
}

function $lstat_operation(path, options) {
  return $stat_operation(path, options, 'lstat');
}

function $access_operation(path, mode) {
  if (mode) $refuse('the mode of fs.access');
  return $reading($find_file(path), 'file', 'access');
}

function $list_operation(path, options) {
  const file = $find_file(path);
  if (options || (file.isKnown && !file.isMissing)) $refuse('fs.readdir with options, or of a file');
  return $reading(file, 'file', 'scandir', $unknown_data);
}

function $write_operation(path, data, options) {
  $wants_text(options, 'fs.writeFile');
  const text = $text_of(data);
  return $writing($find_file(path), 'write', 'open', () => ({ text, isKnown: true, isMissing: false }));
}

function $append_operation(path, data, options) {
  $wants_text(options, 'fs.appendFile');
  const more = $text_of(data);
  return $writing($find_file(path), 'write', 'open', ({ text }) => ({
    text: text + more,
    isKnown: true,
    isMissing: false,
  }));
}

function $unlink_operation(path) {
  return $writing($find_file(path), 'file', 'unlink', () => ({ text: '', isKnown: true, isMissing: true }));
}

// The callback is the last argument, if there are at least `arity`.
function $with_callback(operation, arity = 2) {
  return (...values) => {
    while (values.length > 2 && values[values.length - 1] === undefined) values.pop();
    const done = values.length > 1 && values.length >= arity ? values.pop() : undefined;
    if (typeof done !== 'function') $check_callback(done, 'cb');
    const started = operation(...values);
    if (started.signal) $read_abortably(started, done);
    else $request_file(started, done, ...started.outcome);
  };
}

function $with_promise(operation) {
  return (...values) =>
    new Promise((resolve, reject) => {
      const started = operation(...values),
        [error, result] = started.outcome;
      if (started.signal)
        return $read_abortably(started, (failure) => (failure ? reject(failure) : resolve(result)));
      if (started.kind === 'read') started.kind = 'promised read';
      $request_file(started, error ? reject : resolve, error ?? result);
    });
}

function $at_once(operation) {
  return (...values) => {
    const { outcome, finish } = operation(...values);
    $sync_call(!!finish);
    if (outcome[0]) throw outcome[0];
    finish?.();
    return outcome[1];
  };
}

export const $read_any_file = $with_callback($read_operation);
