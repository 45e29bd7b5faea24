import { loadBuiltin } from './load_in_script.mjs';
import { napFor } from './nap.mjs';

// Makes each millisecond of the program's timers and clocks a tick of `factor` real ones. Node still keeps and
// orders the timers. So that delays do not add up, each is set as a tick begins, and is due a little early.
/** @type {(factor: number, showsTurns?: boolean) => void} */
export function slowClock(factor, showsTurns) {
  /** @type {any} */
  const host = global;
  const { Math, Date, process, setTimeout, AbortSignal } = host;
  const { hrtime } = process;
  const { performance } = loadBuiltin('perf_hooks');
  const early = Math.floor(factor * 0.4) - 1;
  let start = 0;
  // By the tick in which timers are due: how far into a tick one was set. A later one must not seem earlier.
  const lags = new Map();
  let readings = 0; // of Date, since the loop last woke

  function elapsed() {
    const [seconds, nanoseconds] = hrtime();
    return seconds * 1e3 + nanoseconds / 1e6 - start;
  }
  /** @param {number} time */
  function reach(time) {
    napFor(time - elapsed() - 0.3);
    while (elapsed() < time);
  }
  const nearestTick = () => Math.max(0, Math.round(elapsed() / factor));
  function now() {
    const tick = nearestTick();
    reach(tick * factor);
    return tick;
  }
  /** @type {(realDelay: number, repeats?: boolean) => number} */
  function arm(realDelay, repeats) {
    const ticks = Math.round((realDelay + early) / factor);
    const tick = nearestTick();
    reach(tick * factor + (lags.get(tick + ticks) || 0));
    lags.set(tick + ticks, Math.min(Math.floor(elapsed() - tick * factor), early - 2));
    // The timers of one tick are all due by the time that the loop looks at them. That takes a turn of
    // the loop, which would run an unreferenced immediate too soon.
    const gather = () => {
      readings = 0;
      reach(nearestTick() * factor + ((repeats && lags.get(nearestTick() + ticks)) || 0));
    };
    if (!showsTurns) setTimeout(gather, realDelay - Math.ceil(factor / 10)).unref();
    return realDelay;
  }
  /** @param {number} ms */
  const slowed = (ms) =>
    Math.min((ms >= 1 && ms < 2 ** 31 ? Math.trunc(ms) : 1) * factor - early, 2 ** 31 - 1);

  /** @type {(original: any, at: number, repeats?: boolean) => any} */
  function withSlowDelay(original, at, repeats = false) {
    /** @type {(this: unknown, ...values: any[]) => unknown} */
    const changed = function (...values) {
      const [work] = values;
      const delay = (values[at] = arm(slowed(values[at]), repeats));
      /** @type {(this: unknown, ...given: unknown[]) => unknown} */
      const beat = function (...given) {
        arm(delay, true);
        return work.apply(this, given);
      };
      if (repeats && typeof work === 'function') values[0] = beat;
      return original.apply(this, values);
    };
    const promised = loadBuiltin('util').promisify.custom;
    return original[promised]
      ? Object.assign(changed, { [promised]: withSlowDelay(original[promised], 0) })
      : changed;
  }

  function slowTimers() {
    const timers = loadBuiltin('timers');
    host.setTimeout = timers.setTimeout = withSlowDelay(setTimeout, 1);
    host.setInterval = timers.setInterval = withSlowDelay(host.setInterval, 1, true);
    if (AbortSignal && AbortSignal.timeout) AbortSignal.timeout = withSlowDelay(AbortSignal.timeout, 0);
    if (parseInt(process.versions.node, 10) >= 15) {
      const promised = loadBuiltin('timers/promises');
      for (const name of ['setTimeout', 'setInterval']) promised[name] = withSlowDelay(promised[name], 0);
      if (promised.scheduler) promised.scheduler.wait = withSlowDelay(promised.scheduler.wait, 0);
    }
    const Timeout = Object.getPrototypeOf(setTimeout(() => {}, 2 ** 31 - 1).unref());
    const { refresh } = Timeout;
    Timeout.refresh = function () {
      if (this._idleTimeout > 0) arm(this._idleTimeout);
      return refresh.call(this);
    };
  }

  function slowReadings() {
    const [epoch, origin] = [Date.now(), performance.now()];
    const fine = () => Math.max(now(), elapsed() / factor);
    // Date counts out of step with the loop: a program that spins on it soon sees the next millisecond.
    Date.now = () => {
      if (++readings % 2000 === 0) napFor(1);
      return epoch + now() + (readings > 100 ? 1 : 0);
    };
    host.Date = new Proxy(Date, {
      construct: (type, given, target) =>
        Reflect.construct(type, given.length > 0 ? given : [Date.now()], target),
    });
    performance.now = () => origin + fine();
    process.hrtime = ([seconds, nanoseconds] = [0, 0]) => {
      const since = Math.round(fine() * 1e6) - seconds * 1e9 - nanoseconds;
      return [Math.floor(since / 1e9), since % 1e9];
    };
    process.hrtime.bigint = () => BigInt(Math.round(fine() * 1e6));
  }

  if (factor > 1) {
    slowTimers();
    slowReadings();
    const { syncBuiltinESMExports } = loadBuiltin('module');
    if (syncBuiltinESMExports) syncBuiltinESMExports();
  }
  /** @param {number} tick */
  const until = (tick) => reach(tick * factor);
  Object.assign(slowClock, { until });
  start = Math.ceil(elapsed()) + 2;
  reach(0);
}
/** @type {(time: number, result?: unknown) => unknown} */
export function waitUntil(time, result) {
  /** @type {any} */
  const clock = slowClock;
  if (time > 0) clock.until(time);
  return result;
}
