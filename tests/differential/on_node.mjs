// @ts-check
// A real Node.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { PATIENCE_MS, PROBE, probed, toRun } from './runs.mjs';

const WARM = fileURLToPath(new URL('warm.cjs', import.meta.url));

/** What depends on how a process starts or ends, or would stay behind in it. */
const NEEDS_ITS_OWN_PROCESS = /process\.(on|exit|stdout)|\b(fail|reject|unref|fetch)\(/;

/** The releases of libuv that changed the loop, and the oldest Node whose model has each. */
const LIBUV_CHANGES = [
  {
    release: '1.44.2',
    isModelledFor: (/** @type {number} */ node) => node === 14 || node === 16 || node >= 18,
  },
  { release: '1.45.0', isModelledFor: (/** @type {number} */ node) => node >= 20 },
  { release: '1.46.0', isModelledFor: (/** @type {number} */ node) => node >= 20 },
  { release: '1.48.0', isModelledFor: (/** @type {number} */ node) => node >= 21 },
];

/**
 * @param {string} executable
 * @param {string} folder
 * @param {string} file
 */
function start(executable, folder, file) {
  const child = spawn(executable, ['--no-warnings', '-r', PROBE, file], {
    cwd: folder,
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {},
  });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    closed,
    /** Up to an empty line, or to the end of the process. */
    async nextRun() {
      const watchdog = setTimeout(() => child.kill(), PATIENCE_MS);
      const notes = [];
      let line;
      while ((line = await lines.next()).value) notes.push(JSON.parse(line.value));
      const [exit] = line.done ? await closed : [0];
      clearTimeout(watchdog);
      return toRun(notes, exit);
    },
  };
}

/**
 * @param {string} executable
 * @returns {import('./runs.mjs').Runtime}
 */
export function openNode(executable) {
  const [program, versions] = JSON.parse(
    execFileSync(executable, ['-p', 'JSON.stringify([process.execPath, process.versions])'], {
      encoding: 'utf8',
    }),
  );
  const node = parseInt(versions.node, 10);
  const hasOtherLibuv = LIBUV_CHANGES.some(
    ({ release, isModelledFor }) =>
      versions.uv.localeCompare(release, 'en', { numeric: true }) >= 0 !== isModelledFor(node),
  );
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-differential-'));
  fs.writeFileSync(path.join(folder, 'data.txt'), 'data');
  /** @type {ReturnType<typeof start> | undefined} */
  let warm;
  return {
    target: { host: `node${node}`, node, hasOtherLibuv },
    async run(source, isModule) {
      const file = isModule ? 'program.mjs' : 'program.cjs';
      fs.writeFileSync(path.join(folder, file), probed(source));
      if (isModule || NEEDS_ITS_OWN_PROCESS.test(source)) return start(program, folder, file).nextRun();
      // A program that leaves the loop nothing to do ends the process.
      if (warm?.child.exitCode !== null) await (warm = start(program, folder, WARM)).nextRun();
      warm.child.stdin.write('\n');
      return warm.nextRun();
    },
    async close() {
      warm?.child.kill();
      await warm?.closed;
      fs.rmSync(folder, { recursive: true });
    },
  };
}
