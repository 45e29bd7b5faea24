// `readline`, on an input that is no terminal: it cuts a stream into lines.
import { builtin, define, rules } from '../declare.js';
import { $on_abort, $signal_option } from '../common/abort.js';
import { noConstructor } from '../common/classes.js';
import { $node_error } from '../common/errors.js';
import { $options } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $is_unknown } from '../language/unknowns.js';
import { $event_iterator } from './emitter.js';
import { $new_decoder } from './string_decoder.js';

define(
  '%modules',
  { readline: builtin('node:readline'), 'readline/promises': builtin('node:readline/promises') },
  { on: 'exact_streams' },
);

define('node:readline', {
  createInterface: $new_interface,
  Interface: builtin('Interface'),
  promises: builtin('node:readline/promises'),
});

define('node:readline/promises', { createInterface: $new_interface });

define('Interface', noConstructor, { parent: 'EventEmitter' });

define(
  'Interface.prototype',
  {
    close() {
      if (this.$is_closed) return;
      this.pause();
      this.$is_closed = true;
      this.emit('close');
    },
    pause() {
      return $switch_input(this, 'pause');
    },
    resume() {
      return $switch_input(this, 'resume');
    },
    '@@asyncIterator'() {
      return (this.$lines ??= $event_iterator(this, 'line', { close: ['close'], highWaterMark: 1024 }, true));
    },
  },
  { parent: 'EventEmitter.prototype' },
);

function $switch_input(reader, method) {
  if (reader.$is_closed && rules.second_readline)
    throw $node_error(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
  if (reader.$state === method) return undefined;
  reader.input[method]();
  reader.$state = method;
  reader.emit(method);
  return reader;
}

// Gives `take(text)`, which reports each whole line, and `rest()`.
function $line_cutter(onLine, patience) {
  const ending = rules.second_readline ? /\r\n|[\n\r\u2028\u2029]/ : /\r\n|[\n\r]/;
  const now = () => (patience < Infinity ? Date.now() : 0);
  let open = '',
    returned;
  return {
    rest: () => open,
    take(given) {
      if ($is_unknown(given)) $refuse('the lines of contents that the model cannot know');
      // A line feed that soon follows a chunk's last carriage return belongs to it.
      const joins = returned && given[0] === '\n' && now() - returned.at <= patience;
      const text = joins ? given.slice(1) : given,
        lines = text.split(ending);
      returned = text.endsWith('\r') ? { at: now() } : undefined;
      lines[0] = open + lines[0];
      open = lines.pop();
      for (const line of lines) onLine(line);
    },
  };
}

function $new_interface(first, ...rest) {
  const { input, output, terminal, crlfDelay, signal } = first?.input
    ? $options(first, 'createInterface', 'input', 'output', 'terminal', 'crlfDelay', 'signal')
    : { input: first, output: rest[0], terminal: rest[2] };
  if (terminal ?? output?.isTTY) $refuse('readline on a terminal');
  const reader = {
    __proto__: $builtin('Interface.prototype'),
    $state: 'resume',
    input,
    output,
    terminal: false,
  };
  const decoder = $new_decoder('utf8'),
    cutter = $line_cutter((line) => reader.emit('line', line), Math.max(crlfDelay || 0, 100));
  const listeners = {
    error: (error) => reader.emit('error', error),
    data: (chunk) => cutter.take(decoder.write(chunk)),
    end() {
      if (cutter.rest()) reader.emit('line', cutter.rest());
      reader.close();
    },
  };
  for (const type in listeners) input.on(type, listeners[type]);
  reader.once('close', () => {
    for (const type of ['data', 'error', 'end']) input.removeListener(type, listeners[type]);
  });
  if ($signal_option(signal)?.aborted) $tick(() => reader.close());
  else if (signal)
    reader.once(
      'close',
      $on_abort(signal, () => reader.close()),
    );
  input.resume();
  return reader;
}
