// `mock.timers` of node:test: timers and a `Date` that move only when the test says so.
import { $call, define, rules } from '../../declare.js';
import { $on_abort } from '../../common/abort.js';
import { $abort_error, $node_error } from '../../common/errors.js';
import { $options, $without } from '../../common/primitives.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';

define('%MockTimers.prototype', {
  enable(options) {
    const usual = ['setTimeout', 'setInterval', 'setImmediate', 'Date', 'scheduler.wait'];
    if (rules.mocks_signal_timeouts) usual.push('AbortSignal.timeout');
    const { apis = usual, now = 0 } = $options(options, 'mock.timers.enable', 'apis', 'now');
    if (this.$clock) throw $invalid_state('MockTimers is already enabled!');
    if (!apis.every((api) => usual.includes(api))) $refuse('these APIs in mock.timers');
    const clock = (this.$clock = { now: $checked_time(+now), timers: [], made: 0 });
    clock.originals = apis
      .flatMap((api) => $replacements(clock, api))
      .map(([owner, name, mocked]) => [owner, name, owner[name], (owner[name] = mocked)]);
  },
  tick(time = 1) {
    const clock = $running(this);
    clock.now += $checked_time(time);
    while (clock.timers[0]?.$due <= clock.now) $fire(clock, clock.timers[0]);
  },
  runAll() {
    const { timers, now } = $running(this);
    // Node goes to the time of the last timer in its heap, which with more of them need not be the latest.
    const latest = timers.at(-1);
    if (timers.length > 2 && timers.some((each) => each.$serial > latest.$serial && each.$due < latest.$due))
      $refuse('runAll of several mocked timers that were not set in their order');
    if (latest) this.tick(latest.$due - now);
  },
  setTime(time = 0) {
    $running(this).now = $checked_time(time);
  },
  reset() {
    for (const [owner, name, original] of this.$clock?.originals.reverse() ?? []) owner[name] = original;
    this.$clock = undefined;
  },
  '@@dispose'() {
    this.reset();
  },
});

define('%MockTimeout.prototype', {
  hasRef: () => true,
  ref: $itself,
  unref: $itself,
  refresh: $itself,
  get close() {
    return $refuse('closing a mocked timer');
  },
});

function $itself() {
  return this;
}

function $invalid_state(message) {
  return $node_error(Error, 'ERR_INVALID_STATE', `Invalid state: ${message}`);
}

function $running({ $clock: clock }) {
  if (clock) return clock;
  throw $invalid_state('You should enable MockTimers first by calling the .enable function');
}

function $checked_time(time) {
  return typeof time === 'number' && time >= 0 ? time : $refuse('this time in mock.timers');
}

function $enqueue(clock, timer) {
  clock.timers = [...clock.timers, timer].sort((a, b) => a.$due - b.$due || a.$serial - b.$serial);
  return timer;
}

function $set(clock, repeats, act, given, values) {
  // Node's own mock has no time for a timer that lacks a delay.
  if (typeof given !== 'number' || given !== given) $refuse('a mocked timer whose delay is no number');
  const delay = given > 2 ** 31 - 1 ? 1 : given;
  return $enqueue(clock, {
    __proto__: $builtin('%MockTimeout.prototype'),
    $act: () => $call(act, undefined, ...values),
    $serial: ++clock.made,
    $due: clock.now + delay,
    $period: repeats ? delay : undefined,
  });
}

function $clear(clock, timer) {
  if (!clock.timers.includes(timer)) return;
  clock.timers = $without(clock.timers, timer);
  if (!rules.first_mock_timers) timer.$period = undefined;
}

// A timer leaves only if it is still the first when it returns, so one that has set an earlier one runs again.
function $fire(clock, timer) {
  timer.$act();
  if (clock.timers[0] === timer) clock.timers = clock.timers.slice(1);
  if (timer.$period === undefined) return;
  if (clock.timers.includes(timer)) $refuse('a mocked interval that sets an earlier timer');
  timer.$due += timer.$period;
  $enqueue(clock, timer);
}

function $promised(clock, delay, value, options) {
  const signal = options?.signal;
  if (signal?.aborted) return Promise.reject($abort_error(signal));
  let timer, stopWatching;
  const timed = new Promise((resolve, reject) => {
    timer = $set(clock, false, () => resolve(rules.first_mock_timers ? value : undefined), delay, []);
    const abort = () => (rules.first_mock_timers && $clear(clock, timer), reject($abort_error(signal)));
    stopWatching = signal && $on_abort(signal, abort);
  });
  const tidied = async () => {
    try {
      await timed;
      return value;
    } finally {
      stopWatching?.();
      $clear(clock, timer);
    }
  };
  return rules.first_mock_timers ? timed : tidied();
}

function $mocked_date(clock) {
  function MockDate(...values) {
    if (!new.target) return `${new Date(clock.now)}`;
    return values.length === 0 ? new Date(clock.now) : new Date(...values);
  }
  MockDate.prototype = Date.prototype;
  return Object.assign(MockDate, { now: () => clock.now, parse: Date.parse, UTC: Date.UTC, isMock: true });
}

// Gives `[owner, name, function]` for each function of an API.
function $replacements(clock, api) {
  const promises = $builtin('node:timers/promises');
  if (api === 'Date') return [[globalThis, api, $mocked_date(clock)]];
  if (api === 'scheduler.wait')
    return [[promises.scheduler, 'wait', (delay, options) => $promised(clock, delay, undefined, options)]];
  if (api === 'AbortSignal.timeout') {
    const timeout = (delay) => {
      const controller = new AbortController();
      $set(clock, false, () => controller.abort(), delay, []);
      return controller.signal;
    };
    return [[AbortSignal, 'timeout', timeout]];
  }
  const isImmediate = api === 'setImmediate',
    repeats = api === 'setInterval';
  const set = (act, ...rest) => $set(clock, repeats, act, isImmediate ? -1 : rest.shift(), rest),
    clear = (timer) => $clear(clock, timer);
  const promised = (...values) =>
    repeats || isImmediate ? $refuse(`the mocked ${api} of timers/promises`) : $promised(clock, ...values);
  return [
    ...[globalThis, $builtin('node:timers')].flatMap((owner) => [
      [owner, api, set],
      [owner, `clear${api.slice(3)}`, clear],
    ]),
    [promises, api, promised],
  ];
}
