#!/usr/bin/env node
// @ts-check
// Runs programs on one real runtime, and replaces that host's counts in their recordings.
//
//   record.mjs [--runs N] HOST EXECUTABLE PROGRAM_OR_FOLDER...
import { spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { consoleText } from './console_text.mjs';
import { programsIn, record } from './corpus.mjs';
import { openBrowser } from './headless.mjs';

/**
 * @typedef {import('./corpus.mjs').Order} Order
 * @typedef {{run: (program: string) => Promise<Order>, close?: () => Promise<void>}} Runtime
 */

const BROWSER_START_MS = 8000;
const BROWSER_PROGRAM_MS = 600;
const ONE_STREAM = fileURLToPath(new URL('one_stream.cjs', import.meta.url));

// Each program is the only script of a fresh frame that has loaded.
const PAGE = `<!doctype html><body><script type="module">
${consoleText}
const pause = (ms) => new Promise((over) => setTimeout(over, ms));
for (let output = []; ; ) {
  const type = await (await fetch('/done', { method: 'POST', body: JSON.stringify(output) })).text();
  const frame = Object.assign(document.createElement('iframe'), { src: '/frame' });
  await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
  await pause(20);
  const { console, document: page } = frame.contentWindow;
  output = [];
  console.log = console.info = console.warn = console.error =
    (...values) => output.push(...values.map(consoleText).join(' ').split('\\n'));
  page.head.append(Object.assign(page.createElement('script'), { type, src: '/program' }));
  await pause(${BROWSER_PROGRAM_MS});
  frame.remove();
}
</script>`;

/**
 * @param {string} executable
 * @returns {Runtime}
 */
const nodeRuntime = (executable) => ({
  async run(program) {
    const { stdout, status } = spawnSync(executable, ['--no-warnings', '-r', ONE_STREAM, program], {
      encoding: 'utf8',
      timeout: 5000,
      env: {},
    });
    return { output: stdout.split('\n').slice(0, -1), exit: status };
  },
});

/**
 * @param {string} host
 * @param {string} executable
 * @returns {Promise<Runtime>}
 */
async function browserRuntime(host, executable) {
  const page = new EventEmitter();
  let current = '';
  const close = await openBrowser(host, executable, async (request, response) => {
    if (request.url === '/done') return void page.emit('done', response, await json(request));
    const isProgram = request.url === '/program';
    response.writeHead(200, {
      'content-type': `text/${isProgram ? 'javascript' : 'html'}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    response.end(isProgram ? fs.readFileSync(current) : request.url === '/' ? PAGE : '<!doctype html><body>');
  });
  let [waiting] = await once(page, 'done');
  await sleep(BROWSER_START_MS);
  return {
    close,
    async run(program) {
      current = program;
      waiting.end(program.endsWith('.mjs') ? 'module' : 'text/javascript');
      const [next, output] = await once(page, 'done');
      waiting = next;
      return { output, exit: 0 };
    },
  };
}

const { values: options, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '10' } },
  allowPositionals: true,
});
const [host, executable, ...places] = positionals;
const isNode = host.startsWith('node');
const runtime = isNode ? nodeRuntime(executable) : await browserRuntime(host, executable);
for (const program of places.flatMap(programsIn))
  if (!fs.readFileSync(program, 'utf8').startsWith(`// hosts: ${isNode ? 'browser' : 'node'}`))
    await record(program, host, Number(options.runs), () => runtime.run(program));
await runtime.close?.();
