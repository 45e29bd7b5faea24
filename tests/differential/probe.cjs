// @ts-check
// Runs before a program, in Node or in its frame, and notes each line with the stall so far: the time that has
// passed, less the busy-waits and less the sleep before a timer's deadline. Where it cannot tell, it counts
// time as stall, so the figure is an upper bound. It queues nothing on the loop.
'use strict';

(() => {
  const scope = /** @type {any} */ (typeof window === 'object' ? window : global);
  const isNode = scope.window === undefined;
  const preciseNow = () => {
    if (!isNode) return performance.now();
    const [seconds, nanoseconds] = process.hrtime();
    return seconds * 1e3 + nanoseconds / 1e6;
  };

  let started = 0;
  let asked = 0;
  let latest = 0;
  let trustsSleep = true;
  // Firefox's timer thread can be late during a busy-wait.
  const trustsBusyWaits = isNode || !navigator.userAgent.includes('Firefox');

  // Whole milliseconds, in step with the clock of libuv.
  const read = () => (latest = Math.floor(preciseNow()));

  const probe = (scope.probe = {
    /** @type {(note: {line?: string, stall: number}) => void} */
    report: () => {},
    /** @param {boolean} awaitsOtherThreads then a sleep may be a wait for one that is late */
    start(awaitsOtherThreads) {
      started = read();
      asked = 0;
      trustsSleep = !awaitsOtherThreads;
    },
    /** @param {string} [line] */
    note: (line) => probe.report({ line, stall: started === 0 ? 0 : read() - started - asked }),
    /** @param {number} ms */
    busy(ms) {
      if (trustsBusyWaits) asked += ms - 1;
      latest = read() + ms - 1;
    },
    /** @param {number} ms */
    pause(ms) {
      for (const end = preciseNow() + ms; preciseNow() < end;);
      probe.note();
    },
  });

  console.log = probe.note;

  for (const name of ['setTimeout', 'setInterval']) {
    const set = scope[name];
    scope[name] = (
      /** @type {Function} */ work,
      /** @type {number} */ delay,
      /** @type {unknown[]} */ ...values
    ) => {
      probe.note();
      let deadline = read() + delay;
      return set(() => {
        const asleepFrom = latest;
        if (trustsSleep) asked += Math.max(0, Math.min(deadline, read()) - asleepFrom);
        deadline += delay;
        probe.note();
        work(...values);
      }, delay);
    };
  }

  if (isNode) {
    const { writeSync } = require('fs');
    probe.report = (note) => writeSync(1, `${JSON.stringify(note)}\n`);
    process.on('exit', () => probe.note());
    return;
  }

  // The page takes a note as a sign that more is to come.
  const requests = [
    [scope, 'requestAnimationFrame'],
    [scope, 'requestIdleCallback'],
    [scope.scheduler, 'postTask'],
    [AbortSignal, 'timeout'],
  ];
  for (const [owner, name] of requests) {
    const request = owner[name].bind(owner);
    owner[name] = (/** @type {unknown[]} */ ...words) => (probe.note(), request(...words));
  }
})();
