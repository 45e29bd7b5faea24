// @ts-check
// Real runtimes, each running programs under probe.cjs.
import { execFileSync, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { openBrowser } from '../conformance/headless.mjs';

/**
 * @typedef {import('../conformance/corpus.mjs').Order & {stall: number}} Run
 * @typedef {{line?: string, stall: number}} Note
 *
 * @typedef {object} Runtime
 * @property {import('./vocabulary.mjs').Target} target
 * @property {(source: string, isModule: boolean) => Promise<Run>} run
 * @property {() => Promise<void>} close
 */

const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url));
const PATIENCE_MS = 120_000;

/** The releases of libuv that changed the loop, and the oldest Node whose model has each. */
const LIBUV_CHANGES = [
  { release: '1.44.2', isModelledFor: (/** @type {number} */ node) => node === 14 || node === 16 || node >= 18 },
  { release: '1.45.0', isModelledFor: (/** @type {number} */ node) => node >= 20 },
  { release: '1.46.0', isModelledFor: (/** @type {number} */ node) => node >= 20 },
  { release: '1.48.0', isModelledFor: (/** @type {number} */ node) => node >= 21 },
];

/** @param {string} source */
const probed = (source) => `probe.start();${source.replace('function busy(ms) {', '$& probe.busy(ms);')}\nprobe.note();`;

/**
 * @param {Note[]} notes
 * @param {number | null} exit
 * @returns {Run}
 */
const toRun = (notes, exit) => ({
  output: notes.flatMap(({ line }) => line ?? []),
  exit,
  // The first and the last reading can each fall at the edge of a millisecond.
  stall: Math.max(0, ...notes.map(({ stall }) => stall)) + 1,
});

/**
 * @param {string} executable
 * @returns {Runtime}
 */
function openNode(executable) {
  const versions = JSON.parse(execFileSync(executable, ['-p', 'JSON.stringify(process.versions)'], { encoding: 'utf8' }));
  const node = parseInt(versions.node, 10);
  const hasOtherLibuv = LIBUV_CHANGES.some(
    ({ release, isModelledFor }) => versions.uv.localeCompare(release, 'en', { numeric: true }) >= 0 !== isModelledFor(node),
  );
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-differential-'));
  fs.writeFileSync(path.join(folder, 'data.txt'), 'data');
  return {
    target: { host: `node${node}`, node, hasOtherLibuv },
    async run(source, isModule) {
      const file = path.join(folder, isModule ? 'program.mjs' : 'program.cjs');
      fs.writeFileSync(file, probed(source));
      const { stdout, status, error } = spawnSync(executable, ['--no-warnings', '-r', PROBE, file], {
        cwd: folder, encoding: 'utf8', timeout: PATIENCE_MS, env: { PATH: process.env.PATH },
      });
      if (error) throw error;
      return toRun(stdout.split('\n').slice(0, -1).map((note) => JSON.parse(note)), status);
    },
    close: async () => fs.rmSync(folder, { recursive: true }),
  };
}

/**
 * @param {string} host
 * @param {string} executable
 * @returns {Promise<Runtime>}
 */
async function openPage(host, executable) {
  /** @type {Record<string, string>} */
  const files = {
    '/': fs.readFileSync(new URL('page.html', import.meta.url), 'utf8'),
    '/frame': `<!doctype html><body><script>${fs.readFileSync(PROBE, 'utf8')}</script>`,
  };
  const page = new EventEmitter();
  const pageIsReady = () => once(page, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) });
  const close = await openBrowser(host, executable, async (request, response) => {
    if (request.url === '/next') return void page.emit('ready', response, await json(request));
    response.writeHead(200, {
      'content-type': request.url === '/program' ? 'text/javascript' : 'text/html',
      'cache-control': 'no-store',
      // Only an isolated page has a fine clock.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    });
    response.end(files[request.url ?? '']);
  });
  let [waiting] = await pageIsReady();
  return {
    target: { host, node: 0, hasOtherLibuv: false },
    async run(source, isModule) {
      files['/program'] = probed(source);
      const longestDelay = Math.max(...(source.match(/\b\d\d?\b/g) ?? []).map(Number), 0);
      waiting.end(JSON.stringify({ isModule, longestDelay, waitsForFrames: source.includes('requestAnimationFrame') }));
      const [next, notes] = await pageIsReady();
      waiting = next;
      return toRun(notes, 0);
    },
    close,
  };
}

/** @param {string} executable a Node, or a browser whose name says which it is */
export async function openRuntime(executable) {
  const browser = ['chromium', 'firefox'].find((host) => path.basename(executable).startsWith(host));
  return browser ? openPage(browser, executable) : openNode(executable);
}
