// @ts-check
// A real browser, to whose page.html a server hands one program after another.
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { json } from 'node:stream/consumers';
import { openBrowser } from '../conformance/headless.mjs';
import { PATIENCE_MS, PROBE, probed, toRun } from './runs.mjs';

/**
 * @param {string} host
 * @param {string} executable
 * @returns {Promise<import('./runs.mjs').Runtime>}
 */
export async function openPage(host, executable) {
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
      waiting.end(
        JSON.stringify({ isModule, longestDelay, waitsForFrames: source.includes('requestAnimationFrame') }),
      );
      const [next, notes] = await pageIsReady();
      waiting = next;
      return toRun(notes, 0);
    },
    close,
  };
}
