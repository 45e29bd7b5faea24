// The jobs that read and write what files hold. One that is given a path, and no descriptor, opens and closes it too.
import { rules } from '../../declare.js';
import { $signal_option } from '../../common/abort.js';
import { $invalid_type } from '../../common/errors.js';
import { $is_same, $options } from '../../common/primitives.js';
import { $is_object, $refuse } from '../../language/intrinsics.js';
import { $is_unknown } from '../../language/unknowns.js';
import {
  $as_buffer,
  $buffer_from_text,
  $bytes_of,
  $checked_encoding,
  $is_text,
  $join_chunks,
  $put_bytes,
} from '../buffer.js';
import {
  $check_open,
  $check_opening,
  $close,
  $descriptor_of,
  $flags_of,
  $is_descriptor,
  $no_data,
  $number_for,
  $open_file,
  $read,
  $truncate,
  $write,
} from './descriptors.js';
import { $data_of, $place_of } from './disk.js';
import { $and_close, $is_idle, $jobs, $single_call } from './jobs.js';

export function $needs_exact_files(what) {
  if (!rules.exact_files) $refuse(`${what} before Node 20`);
}

export function $file_options(given, api, ...modelled) {
  const options =
    typeof given === 'string' ? { encoding: given } : $options(given, api, 'encoding', ...modelled);
  if (options.encoding && !Buffer.isEncoding(options.encoding))
    $refuse(`the encoding ${options.encoding} in ${api}`);
  return options;
}

// Permissions are not modelled, so only those that leave the owner free will do.
export function $check_mode(mode, needed = 0o600) {
  if (mode != null && (mode & needed) !== needed) $refuse('a mode that restricts the owner of a file');
}

// The descriptor of a number or a FileHandle.
export function $opened(file) {
  return (!$is_unknown(file) && file?.$descriptor) || $descriptor_of(file, $is_idle);
}

function $job_on(target, flag, changes, kind, use, mode) {
  if ($is_descriptor(target) || (!$is_unknown(target) && target?.$descriptor)) {
    $needs_exact_files('reading or writing through a descriptor');
    const descriptor = $opened(target);
    return { names: descriptor.names, changes, calls: () => use(descriptor) };
  }
  if (flag !== 'r' && flag !== 'w' && flag !== 'a') $needs_exact_files('the flags of a file');
  const place = $place_of(target),
    flags = $flags_of(flag, mode),
    names = [place.name];
  return {
    names,
    changes: flags.writes || flags.creates || flags.truncates,
    kind,
    isFused: !!kind && rules.read_file_is_one_request,
    check: () => $check_opening(place, flags),
    *calls() {
      const descriptor = $open_file(place, flags, names);
      return yield* use(descriptor, true);
    },
  };
}

// It asks for the size and then reads that much, or up to the end if the file was empty.
function* $read_all(descriptor, encoding, closes) {
  if (closes) yield;
  const { node } = $check_open(descriptor, 'fstat'),
    sized = node.entries ? $no_data : $data_of(node),
    size = sized.length,
    isSized = !$is_same(size, 0);
  for (let all = $no_data; ;) {
    yield;
    const isCut = isSized && node.data !== sized && node.data !== $no_data;
    if (isCut && $is_unknown(node.data.length)) $refuse('a read that races with a write of unknown length');
    const chunk = $read(descriptor, isCut ? size - all.length : Infinity);
    all = $join_chunks([all, chunk]);
    if ($is_same(chunk.length, 0) || (isSized && ($is_unknown(size) || all.length >= size)))
      return encoding ? all.toString(encoding) : all;
  }
}

export function $read_file_job(form, target, given) {
  const { encoding, flag, signal } = $file_options(given, 'fs.readFile', 'signal', 'flag');
  const kind = form === 'promise' ? 'promised read' : 'read';
  const job = $job_on(target, flag ?? 'r', false, kind, (descriptor, closes) =>
    $read_all(descriptor, encoding, closes),
  );
  if (rules.takes_signals && form !== 'sync') job.signal = $signal_option(signal);
  if (job.signal && !rules.read_file_heeds_signal) $refuse('a signal in fs.readFile on this Node');
  return job;
}

function $data_to_write(data, encoding, form) {
  if ($is_text(data)) return $buffer_from_text(data, encoding && $checked_encoding(encoding));
  if ($as_buffer(data)) return $join_chunks([$as_buffer(data)]);
  const mayBeIterated = form === 'promise' && (data?.[Symbol.iterator] || data?.[Symbol.asyncIterator]);
  if (mayBeIterated || !rules.exact_files) $refuse('data that is neither a string nor a Buffer');
  throw $invalid_type('data', 'of type string or an instance of Buffer, TypedArray, or DataView', data);
}

export function $write_file_job(form, target, given, options, usualFlag = 'w') {
  const { encoding, flag, mode } = $file_options(options, 'fs.writeFile', 'flag', 'mode', 'flush');
  $check_mode(mode);
  const data = $data_to_write(given, encoding, form);
  if (
    form === 'promise' &&
    $is_same(data.length, 0) &&
    !rules.read_file_is_one_request &&
    !target?.$descriptor
  ) {
    const place = $place_of(target),
      names = [place.name];
    return {
      names,
      changes: true,
      *calls() {
        $open_file(place, $flags_of(flag ?? usualFlag, mode), names);
        yield;
      },
    };
  }
  const write = (descriptor, closes) => $only(closes, () => $write(descriptor, data));
  return $job_on(target, flag ?? usualFlag, true, 'write', write, mode);
}

function* $only(closes, act) {
  if (closes) yield $and_close;
  act();
}

export function $append_file_job(form, target, data, options) {
  return $write_file_job(form, target, data, options, 'a');
}

function $size_to_cut_to(size = 0) {
  return Number.isInteger(size) ? Math.max(size, 0) : $refuse('a length that is no integer');
}

export function $truncate_job(form, target, size) {
  const length = $size_to_cut_to(size);
  return $job_on(target, 'r+', true, undefined, (descriptor, closes) =>
    $only(closes, () => $truncate(descriptor, length)),
  );
}

export function $ftruncate_job(form, file, size) {
  const descriptor = $opened(file),
    length = $size_to_cut_to(size);
  return $single_call(descriptor.names, true, () => $truncate(descriptor, length));
}

// `wrap` makes the result from the descriptor.
export function $open_job(form, path, flag, mode, wrap = $number_for) {
  const place = $place_of(path),
    flags = $flags_of(flag ?? 'r', mode),
    names = [place.name];
  if ((flag ?? 'r') !== 'r') $needs_exact_files('fs.open for anything but reading');
  $check_mode(mode);
  return $single_call(names, flags.writes || flags.creates || flags.truncates, () =>
    wrap($open_file(place, flags, names)),
  );
}

// It counts as a change only for the calls in flight on its descriptor.
export function $close_job(form, file) {
  const descriptor = $opened(file);
  const isInUse = $jobs.pending.some(({ names }) => names === descriptor.names);
  return $single_call(descriptor.names, isInUse, () => $close(descriptor));
}

export function $sync_job(form, file) {
  const descriptor = $opened(file);
  return $single_call(descriptor.names, false, () => void $check_open(descriptor, 'fsync'));
}

// The offset, length and position after a Buffer, which may come as one object.
function $range_of(buffer, rest) {
  const given = $is_object(rest[0]) ? [rest[0].offset, rest[0].length, rest[0].position] : rest;
  const offset = given[0] ?? 0,
    length = given[1] ?? buffer.length - offset;
  if (!(
    Number.isInteger(offset) &&
    Number.isInteger(length) &&
    offset >= 0 &&
    length >= 0 &&
    offset + length <= buffer.length
  ))
    $refuse('a range that is outside its Buffer');
  return [offset, length, $position_of(given[2])];
}

function $position_of(given) {
  if (given == null || given === -1) return undefined;
  return Number.isInteger(given) && given >= 0 ? given : $refuse('this position in a file');
}

export function $write_job(form, file, data, ...rest) {
  const descriptor = $opened(file);
  let chunk = $data_to_write(data, $is_text(data) ? rest[1] : undefined),
    at;
  if ($is_text(data)) {
    at = $position_of(rest[0]);
  } else if (rest.length > 0) {
    const [offset, length, position] = $range_of(chunk, rest);
    chunk = chunk.slice(offset, offset + length);
    at = position;
  }
  const write = () => {
    $write(descriptor, chunk, at);
    return form === 'promise' ? { __proto__: null, bytesWritten: chunk.length, buffer: data } : chunk.length;
  };
  return { ...$single_call(descriptor.names, true, write), buffer: data };
}

// It moves the descriptor's position, which is a change to another read of it.
export function $read_job(form, file, buffer, ...rest) {
  if (!$as_buffer(buffer)) $refuse('fs.read without a Buffer');
  const descriptor = $opened(file),
    [offset, length, at] = $range_of(buffer, rest);
  if (length === 0) $refuse('fs.read of no bytes');
  const read = () => {
    const bytesRead = $put_bytes(buffer, offset, $bytes_of($join_chunks([$read(descriptor, length, at)])));
    return form === 'promise' ? { __proto__: null, bytesRead, buffer } : bytesRead;
  };
  return { ...$single_call(descriptor.names, at === undefined, read), buffer };
}

// uv__fs_copyfile: https://github.com/libuv/libuv/blob/v1.x/src/unix/fs.c
export function $copy_file_job(form, source, destination, mode) {
  const from = $place_of(source, 'src'),
    to = $place_of(destination, 'dest'),
    names = [from.name, to.name],
    call = { syscall: 'copyfile', path: from.path, dest: to.path };
  if (mode && mode !== 1) $refuse('this mode of fs.copyFile');
  return {
    names,
    changes: true,
    isFused: true,
    *calls() {
      const input = $open_file(from, { reads: true }, names, call);
      if (input.node.entries) $refuse('fs.copyFile of a folder');
      const sized = $data_of(input.node);
      yield;
      const output = $open_file(to, { writes: true, creates: true, isExclusive: !!mode }, names, call);
      if (output.node === input.node) return;
      Object.assign(output.node, { mode: input.node.mode, exactMode: input.node.exactMode });
      yield;
      $truncate(output, 0);
      yield;
      $write(output, $read(input, input.node.data === sized ? Infinity : sized.length));
    },
  };
}
