// `crypto` and `dns`, as far as they are requests to the thread pool whose results the model cannot know.
import { builtin, define } from '../declare.js';
import { $check_function, $check_integer, $check_receiver, $refuse_unless } from '../common/errors.js';
import { $await_request, $options } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $random_id, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $buffer_of } from './buffer.js';
import { $ip_version } from './sockets.js';
import { $unmodelled } from './unmodelled.js';

define(
  '%modules',
  { crypto: builtin('node:crypto'), dns: builtin('node:dns'), 'dns/promises': builtin('node:dns/promises') },
  { on: 'exact_streams' },
);

define('node:crypto', {
  randomUUID(options) {
    $refuse_unless(options !== null, 'randomUUID');
    $options(options, 'randomUUID', 'disableEntropyCache');
    return $random_id();
  },
  randomBytes(size, done) {
    $check_integer(size, 'size', 0, 2 ** 31 - 1);
    if (size === 0) $refuse('no random bytes');
    const bytes = $unknown_bytes();
    // Enough of them make a random id when they are spelled out.
    if (size >= 4) bytes.$ids = {};
    bytes.$size = size;
    return done === undefined ? bytes : $derive(done, 'file', bytes);
  },
  randomInt(...bounds) {
    const [least, end] = bounds.length === 1 ? [0, ...bounds] : bounds;
    if (bounds.length > 2 || !Number.isInteger(least) || !Number.isInteger(end) || end <= least)
      $refuse('this form of randomInt');
    return least + Math.floor(Math.random() * (end - least));
  },
  getRandomValues: $unmodelled('crypto.getRandomValues'),
  randomFillSync: $unmodelled('crypto.randomFillSync'),
  scrypt: $unmodelled('crypto.scrypt'),
  webcrypto: builtin('crypto'),
  pbkdf2(password, salt, iterations, length, digest, done) {
    $check_integer(iterations, 'iterations', 1, 2 ** 31 - 1);
    $check_integer(length, 'keylen', 0, 2 ** 31 - 1);
    if (!['md5', 'sha1', 'sha256', 'sha384', 'sha512'].includes(digest)) $refuse(`the digest ${digest}`);
    // It is meant to be slow, so it may take as long as the network.
    $derive(done, 'network', $unknown_bytes());
  },
});

define('globalThis', { crypto: builtin('crypto') }, { on: 'exact_streams' });
define('globalThis', { crypto: builtin('crypto') }, { on: 'in_browser' });

define('crypto', {
  randomUUID() {
    $check_receiver(this, crypto);
    return $random_id();
  },
  getRandomValues: $unmodelled('crypto.getRandomValues'),
});

define('node:dns', {
  lookup(host, ...rest) {
    const done = rest.pop();
    $check_function(done, 'callback');
    $resolve_name(host, rest[0], (address, family) => done(null, address, family), $tick);
  },
  promises: builtin('node:dns/promises'),
});

define('node:dns/promises', {
  lookup(host, options) {
    return new Promise((resolve) =>
      $resolve_name(
        host,
        options,
        (address, family) => resolve({ address, family }),
        (act, ...values) => act(...values),
      ),
    );
  },
});

function $unknown_bytes() {
  return $buffer_of($unknown_text());
}

function $derive(done, kind, bytes) {
  $check_function(done, 'callback');
  $await_request(kind, () => done(null, bytes));
}

// An address needs no request, and is answered through `atOnce`.
function $resolve_name(host, options, done, atOnce) {
  $options(options, 'dns.lookup');
  if (typeof host !== 'string' || host === '' || host.includes(':')) $refuse('looking up this kind of name');
  if ($ip_version(host) === 4) return atOnce(done, host, 4);
  $assume(`${$shown(host)} has an address`);
  $await_request(host === 'localhost' ? 'file' : 'network', () => done($unknown_text(), $unknown_number()));
}
