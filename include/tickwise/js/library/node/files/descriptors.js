// Open files: open(2), read(2), write(2) and ftruncate(2), each of which is one step.
import { $is_among, $is_same, $without } from '../../common/primitives.js';
import { $invalid_value } from '../../common/errors.js';
import { $refuse, $shown } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $is_unknown, $unknown_number, $unknown_text } from '../../language/unknowns.js';
import { $buffer_of, $buffer_of_bytes, $bytes_of, $join_chunks } from '../buffer.js';
import { $allow_change, $data_of, $existing, $file_error, $walk } from './disk.js';

export const $no_data = $buffer_of('');

// The descriptors whose numbers the program has, and how many it has been given.
export const $descriptors = { open: [], given: 0 };

export const constants = {
  F_OK: 0,
  X_OK: 1,
  W_OK: 2,
  R_OK: 4,
  COPYFILE_EXCL: 1,
  O_RDONLY: 0,
  O_WRONLY: 1,
  O_RDWR: 2,
  O_CREAT: 64,
  O_EXCL: 128,
  O_TRUNC: 512,
  O_APPEND: 1024,
};

// `mode` is for a file that the opening makes.
export function $flags_of(given, mode) {
  if (typeof given === 'number') {
    if ((given & ~1731) !== 0 || (given & 3) === 3) $refuse('these flags of fs.open');
    const [creates, isExclusive, truncates, appends] = [64, 128, 512, 1024].map((bit) => (given & bit) !== 0);
    return {
      reads: (given & 3) !== 1,
      writes: (given & 3) !== 0,
      creates,
      isExclusive,
      truncates,
      appends,
      mode,
    };
  }
  if (given === 'r') return { reads: true };
  if (!$is_among(given, 'rs sr r+ rs+ sr+ w wx xw w+ wx+ xw+ a ax xa as sa a+ ax+ xa+ as+ sa+'))
    throw $invalid_value('flags', given);
  const [r, both, isExclusive, truncates, appends] = [...'r+xwa'].map((mark) => given.includes(mark));
  return { reads: r || both, writes: !r || both, creates: !r, isExclusive, truncates, appends, mode };
}

// Throws what opening would, and changes nothing.
export function $check_opening(place, flags, call = { syscall: 'open', path: place.path }) {
  const isExclusive = flags.creates && flags.isExclusive;
  const found = flags.creates ? $walk(place, call, isExclusive) : $existing(place, call),
    { node } = found;
  if (flags.creates && found.needsFolder) throw $file_error('EISDIR', call);
  if (node && isExclusive) throw $file_error('EEXIST', call);
  if (node?.isAssumed && node.data) node.entries = undefined;
  if (node?.entries && (flags.writes || flags.creates)) throw $file_error('EISDIR', call);
  return found;
}

export function $open_file(place, flags, names, call) {
  const found = $check_opening(place, flags, call);
  if (flags.writes || flags.creates || flags.truncates) $allow_change(place);
  const node = found.node ?? (found.folder.entries[found.key] = { data: $no_data, mode: flags.mode });
  if (flags.writes) node.isWritten = true;
  if (flags.truncates) Object.assign(node, { data: $no_data, isAssumed: false, isGarbled: false });
  return { node, flags, names, path: place.path, position: 0, atEndOf: $no_data };
}

export function $number_for(descriptor) {
  descriptor.number = $unknown_number();
  descriptor.serial = ++$descriptors.given;
  $descriptors.open.push(descriptor);
  return descriptor.number;
}

export function $is_descriptor(value) {
  return $is_unknown(value) && $descriptors.open.some(({ number }) => $is_same(number, value));
}

// The kernel hands a closed descriptor's number out again, so one is certain to be bad only while nothing else is open.
export function $descriptor_of(number, isIdle) {
  const found = $descriptors.open.find((each) => $is_same(each.number, number));
  if (found) return found;
  if (!$is_unknown(number) || $descriptors.given === 0) $refuse('a descriptor that fs.open did not give');
  if (!isIdle() || $descriptors.open.length > 0)
    $refuse('a closed descriptor, whose number another file may have');
  return { isClosed: true, names: [] };
}

export function $check_open(descriptor, syscall) {
  if (descriptor.isClosed && descriptor.serial < $descriptors.given)
    $refuse('a closed descriptor, whose number another file may have');
  if (descriptor.isClosed) throw $file_error('EBADF', { syscall });
  return descriptor;
}

export function $close(descriptor) {
  $check_open(descriptor, 'close').isClosed = true;
  $descriptors.open = $without($descriptors.open, descriptor);
}

function $part(data, start, end) {
  if (data.$text?.length === data.length) return $buffer_of(data.$text.slice(start, end));
  return $buffer_of_bytes($bytes_of($join_chunks([data])).slice(start, end));
}

function $resized(data, size) {
  return $join_chunks([$part(data, 0, size), $buffer_of('\0'.repeat(Math.max(size - data.length, 0)))]);
}

// Sizes may be unknown, so a descriptor also remembers the data at whose end it stands.
export function $read(descriptor, most = Infinity, at = undefined) {
  const { node, flags, position, atEndOf, path } = $check_open(descriptor, 'read');
  if (!flags.reads || node.entries) throw $file_error(flags.reads ? 'EISDIR' : 'EBADF', { syscall: 'read' });
  const data = $data_of(node),
    size = data.length,
    start = at ?? position;
  if (at === undefined && data === atEndOf) return $no_data;
  if ($is_unknown(start) || $is_unknown(most) || ($is_unknown(size) && start > 0))
    $refuse('reading a part of a file whose size is unknown');
  if ($is_unknown(size) && most < Infinity) $assume(`${$shown(path)} fits in one chunk, and is not empty`);
  const isAll = start === 0 && ($is_unknown(size) || size <= most);
  const chunk = isAll ? $join_chunks([data]) : $part(data, start, start + most);
  if (at === undefined) $move(descriptor, start + chunk.length, isAll ? data : undefined);
  return chunk;
}

function $move(descriptor, position, atEndOf) {
  descriptor.position = position;
  descriptor.atEndOf = atEndOf;
}

export function $write(descriptor, chunk, at) {
  const { node, flags, position, atEndOf } = $check_open(descriptor, 'write');
  if (!flags.writes) throw $file_error('EBADF', { syscall: 'write' });
  if ($is_same(chunk.length, 0)) return;
  const old = node.data ?? $data_of(node),
    start = at ?? position,
    end = start + chunk.length,
    isAtEnd = flags.appends || (at === undefined && old === atEndOf);
  if (isAtEnd) {
    node.data = $join_chunks([old, chunk]);
  } else if ($is_unknown(end) || $is_unknown(old.length)) {
    node.data = $buffer_of($unknown_text());
    node.isGarbled = true;
  } else {
    node.data = $join_chunks([$resized(old, start), chunk, $part(old, end)]);
  }
  if (at === undefined) $move(descriptor, isAtEnd ? node.data.length : end, isAtEnd ? node.data : undefined);
}

export function $truncate(descriptor, size) {
  const { node, flags } = $check_open(descriptor, 'ftruncate');
  if (!flags.writes) throw $file_error('EINVAL', { syscall: 'ftruncate' });
  if (size > 0 && $is_unknown($data_of(node).length)) $refuse('cutting a file whose size is unknown');
  node.data = size > 0 ? $resized(node.data, size) : $no_data;
  node.isGarbled = false;
}
