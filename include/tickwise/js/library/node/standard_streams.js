// process.stdout and process.stderr, which take every write at once.
import { builtin, define, native, rules } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $write_lines } from '../common/console.js';
import { $is_among } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_buffer, $is_decoded, $text_of } from './buffer.js';

define(
  'process.stdout',
  {
    get write() {
      return $write_text;
    },
    set write(_) {
      $refuse('replacing the write method of stdout or stderr, which the console would call');
    },
    get fd() {
      return this === $stderr ? 2 : 1;
    },
    ...unnamedClass,
  },
  { parent: 'EventEmitter.prototype' },
);

define('%modules', { tty: builtin('node:tty') }, { on: 'exact_streams' });

define('node:tty', { isatty: () => !!$is_terminal() });

define(
  'process.stdout',
  {
    get isTTY() {
      return $is_terminal();
    },
  },
  { unlisted: true },
);

function $is_terminal() {
  $assume('no standard stream is a terminal');
}

export const $stdout = $standard_stream();
export const $stderr = $standard_stream();

const $write_line = native('hosts::write_line');
const $output_mark = native('hosts::output_mark');
const $callbacks_so_far = native('hosts::callbacks_so_far');

// By stream, the newest writes whose callback has yet to run: `{done, count, callback, mark}`. The console writes
// with a callback of its own, so a row is over once the output has moved past its mark.
const $rows = {};

function $standard_stream() {
  return {
    __proto__: $builtin('process.stdout'),
    $events: { __proto__: null },
    $descends_from: (name) =>
      $is_among(name, 'Readable Duplex Socket')
        ? $refuse('whether stdout or stderr is a pipe')
        : $is_among(name, 'Stream Writable'),
    $on_listener: function (type) {
      if ($is_among(type, 'error resize close')) $assume('nothing closes or resizes the standard streams');
      if ($is_among(type, 'drain finish prefinish pipe unpipe newListener removeListener'))
        $refuse(`the '${type}' event of stdout or stderr`);
    },
  };
}

// Runs `print`, which writes to one stream, and gives that stream's row if it was still going.
function $print_to(name, print) {
  const before = $output_mark(),
    other = $rows[name === 'out' ? 'error' : 'out'];
  print();
  if (other?.mark === before) other.mark = $output_mark();
  const row = $rows[name];
  if (row?.mark !== before && name === 'out') return undefined;
  if (row) row.mark = $output_mark();
  return row;
}

export function $write_error_lines(text) {
  $print_to('error', () => $write_lines(text));
  $rows.error = undefined;
}

const $write_text = function write(chunk, ...rest) {
  if (!this?.$descends_from) $refuse('calling the write method of stdout or stderr on another value');
  if (typeof chunk !== 'string' && !$is_buffer(chunk)) $refuse('writing anything but text');
  if (typeof rest[0] !== 'function') $is_decoded(rest[0]);
  const lines = $shown($is_buffer(chunk) ? $text_of(chunk) : chunk).split('\n'),
    open = lines.pop(),
    done = rest.pop();
  const name = this === $stderr ? 'error' : 'out';
  const row = $print_to(name, () => {
    for (const line of lines) $write_line(line, false);
    if (open) $write_line(open, true);
  });
  if (typeof done === 'function') $after_write(name, row, done);
  else if (row && !rules.writes_skip_missing_callbacks) $rows[name] = undefined;
  return true;
};

// onwrite in lib/internal/streams/writable.js.
function $after_write(name, earlier, done) {
  if (earlier?.done === done && rules.writes_share_a_tick) {
    // The tick of an earlier console.log would have ended the row, and the model queues no such ticks.
    if (earlier.callback !== $callbacks_so_far())
      $refuse('writes from two ticks that wait with one callback');
    return ++earlier.count;
  }
  const row = ($rows[name] = { done, count: 1, callback: $callbacks_so_far(), mark: $output_mark() });
  $tick(() => {
    $rows[name] = undefined;
    const values = rules.write_callback_gets_null ? [null] : [];
    while (row.count-- > 0) done(...values);
  });
}
