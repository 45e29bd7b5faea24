// Node's `process`.
import { builtin, computed, define, native, rules } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $system_error } from '../common/errors.js';
import { $is_among, $report } from '../common/primitives.js';
import { $attributes, $brief, $is_object, $on_host_event, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import {
  $hrtime,
  $is_unknown,
  $performance_now,
  $unknown_data,
  $unknown_number,
  $unknown_text,
} from '../language/unknowns.js';
import { $stderr, $stdout } from './standard_streams.js';
import {
  $arguments,
  $new_environment,
  $node_version,
  $on_the_machine,
  $process_id,
  $user_id,
  $usual_mask,
  $working_folder,
} from './surroundings.js';
import { $performance_class, $unmodelled } from './unmodelled.js';

define(
  'process',
  {
    nextTick: native('hosts::next_tick', 1),
    exit(code) {
      const isMissing = code === undefined || code === null;
      if (!isMissing || (arguments.length > 0 && rules.exit_takes_undefined))
        $set_exit_code(code ?? undefined);
      $process.$is_in_exit = true;
      $exit_now();
    },
    stdout: $stdout,
    stderr: $stderr,
    hrtime: builtin('process.hrtime'),
    uptime() {
      return $performance_now() / 1000;
    },
    cwd() {
      return $working_folder();
    },
    memoryUsage() {
      return $unknown_data();
    },
    version: `v${$node_version()}`,
    versions: builtin('process.versions'),
    platform: $on_the_machine('linux'),
    arch: $on_the_machine('x64'),
    pid: $process_id(),
    getuid: () => $user_id(),
    getgid: () => $user_id(),
    umask: (mask) => (mask === undefined ? $usual_mask() : $refuse('changing the umask')),
    execArgv: [],
    domain: null,
    chdir: $unmodelled('process.chdir'),
    kill: $unmodelled('process.kill'),
    reallyExit: $unmodelled('process.reallyExit'),
    ...unnamedClass,
    argv: $arguments(),
    env: $new_environment(),
  },
  { parent: 'EventEmitter.prototype' },
);

define(
  'process',
  {
    '@@toStringTag': 'process',
    get exitCode() {
      return $exit_code();
    },
    set exitCode(code) {
      $set_exit_code(code);
    },
  },
  { on: 'has_process', unlisted: true },
);

define('process.hrtime', {
  '()': function (earlier) {
    return $hrtime(earlier);
  },
  bigint: $unmodelled('process.hrtime.bigint'),
});

define('navigator', {
  userAgent: rules.in_node ? `Node.js/${$node_major}` : $unknown_text(),
  hardwareConcurrency: $unknown_number(),
  language: $unknown_text(),
  platform: $unknown_text(),
});

define('performance', {
  now: native('hosts::performance_method'),
});

define(
  'performance',
  {
    get constructor() {
      return rules.exact_streams ? $performance_class : $refuse("the class of this host's object");
    },
  },
  { parent: 'EventTarget.prototype', on: 'performance_is_a_target' },
);

define(
  'globalThis',
  {
    process: builtin('process'),
  },
  { on: 'has_process', unlisted: true },
);

define('globalThis', {
  performance: builtin('performance'),
  global: builtin('globalThis'),
  navigator: builtin('navigator'),
});

export const $process = builtin('process');
const $node_major = computed('hosts::node_major');
const $exit_status = native('hosts::exit_code');
const $unset_exit_code = native('hosts::unset_exit_code');
const $rejections_are_fatal = computed('hosts::rejections_are_fatal');
const $exit_now = native('hosts::exit_now');
const $fail_in_listener = native('hosts::fail_in_listener');

function $set_exit_code(code) {
  if (code !== undefined && code !== (code | 0)) $refuse('an exit code that is no integer');
  $process.$exit_code = code;
  $exit_status(code && code & 255);
}

// The status is the lowest byte of the code that the program set, unless a crash has replaced it.
function $exit_code() {
  const status = $exit_status();
  return $process.$exit_code && ($process.$exit_code & 255) === status ? $process.$exit_code : status;
}

function $hear_warnings() {
  $assume('Node calls nothing that the program uses deprecated or experimental');
  $process.$hears_warnings = true;
}

// The model makes none of Node's own warnings.
export function $host_warns(of) {
  return !!$process.$hears_warnings && $refuse(`a listener for Node's warning of ${of}`);
}

export function $check_delay(delay) {
  if (
    $process.$hears_warnings &&
    !$is_unknown(delay) &&
    delay !== undefined &&
    !(delay >= 0 && delay < 2 ** 31)
  )
    $host_warns('a delay that is out of range');
}

export function $watch_process(type) {
  if (type === 'warning' && rules.exact_streams) $hear_warnings();
  else if ($is_among(type, 'warning multipleResolves newListener removeListener'))
    $refuse(`the '${type}' event of process`);
  if ($is_among(type, 'message disconnect internalMessage')) $assume('no parent process sends a message');
  if (typeof type === 'string' && type.startsWith('SIG')) $assume('no signal reaches the process');
  $on_host_event($hear_process);
}

// `engine::host_event`: 0 uncaught, 1 unhandled rejection, 2 rejection handled, 3 before exit, 4 exit.
function $hear_process(event, value, promise) {
  if (event === 0) return $hear_uncaught(value);
  try {
    if (event === 2)
      return $process.emit('rejectionHandled', promise) || $host_warns('a rejection that is handled late');
    if (event === 3) return $process.emit('beforeExit', $exit_code() ?? 0);
    if (event === 4) return $hear_exit();
    if ($process.emit('unhandledRejection', value, promise)) return true;
    $process.$is_rejecting = $rejections_are_fatal;
    return false;
  } catch (error) {
    if ($process.$is_in_exit) $refuse("a throw from an 'exit' listener into the caller of process.exit");
    if (!$process.$has_crashed) $report(error);
    return true;
  }
}

// An unsettled top-level await makes the code 13.
function $hear_exit() {
  const code = $exit_code(),
    unset = $unset_exit_code();
  if (code === undefined && unset !== 0) $exit_status(unset);
  return $process.emit('exit', code ?? (rules.exit_hears_unsettled_await ? unset : 0));
}

function $is_error_like(reason) {
  if (!$is_object(reason) || typeof reason === 'function') return false;
  const hasStack = $attributes(reason, 'stack') >= 0;
  return hasStack === reason instanceof Error || rules.passes_reason_with_stack ? hasStack : !hasStack;
}

function $hear_uncaught(error) {
  const origin =
    $process.$is_rejecting || $process.$is_module_failing ? 'unhandledRejection' : 'uncaughtException';
  if ($process.$is_rejecting && !$is_error_like(error)) {
    const reason = $is_object(error) ? $unknown_text() : $brief(error);
    const message =
      'This error originated either by throwing inside of an async function without a ' +
      'catch block, or by rejecting a promise which was not handled with .catch(). The promise ' +
      `rejected with the reason "${reason}".`;
    error = $system_error(message, { code: 'ERR_UNHANDLED_REJECTION' });
    error.name = 'UnhandledPromiseRejection';
  }
  $process.$is_rejecting = $process.$is_module_failing = false;
  try {
    if (rules.monitors_uncaught) $process.emit('uncaughtExceptionMonitor', error, origin);
    $process.$has_crashed = !$process.emit(
      'uncaughtException',
      error,
      rules.uncaught_lacks_origin ? undefined : origin,
    );
    return !$process.$has_crashed;
  } catch (again) {
    $fail_in_listener(again);
  }
}
