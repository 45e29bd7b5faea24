// @ts-check
// The first line that each of many programs prints, on a real runtime or in tickwise.
import { execFile, execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { openBrowser } from '../../conformance/headless.mjs';

/** @typedef {(programs: string[]) => Promise<(string | null)[]>} Runner null stands for no line */

const FIRST_LINE = `(realm, program, require) => {
  const lines = [];
  try {
    new realm.Function('console', 'require', program)({ log: (line) => lines.push(line) }, require);
  } catch (error) {}
  return lines[0];
}`;

const PAGE = `<!doctype html><body><script type="module">
  const lines = (await (await fetch('/programs')).json()).map((program) => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.contentDocument.write('<!doctype html><body>');
    frame.contentDocument.close();
    localStorage.clear();
    const line = (${FIRST_LINE})(frame.contentWindow, program);
    frame.remove();
    return line;
  });
  fetch('/lines', { method: 'POST', body: JSON.stringify(lines) });
</script>`;

const SCRIPT = `const programs = JSON.parse(require('fs').readFileSync(0, 'utf8'));
  const lines = programs.map((program) => (${FIRST_LINE})(global, program, require));
  process.on('uncaughtException', () => {});
  process.stdout.write(JSON.stringify(lines), () => process.exit());`;

/** @param {string} host @param {string} executable @returns {Runner} */
const inBrowser = (host, executable) => async (programs) => {
  const page = new EventEmitter();
  const close = await openBrowser(host, executable, async (request, response) => {
    if (request.url === '/lines') page.emit('lines', await json(request));
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end({ '/': PAGE, '/programs': JSON.stringify(programs) }[request.url ?? '']);
  });
  const [lines] = await once(page, 'lines', { signal: AbortSignal.timeout(120_000) }).finally(close);
  return lines;
};

/** @param {string} executable @returns {Runner} */
const onNode = (executable) => async (programs) =>
  JSON.parse(
    execFileSync(executable, ['--no-warnings', '-e', SCRIPT], {
      input: JSON.stringify(programs),
      encoding: 'utf8',
      cwd: '/', // as for a program that tickwise reads from standard input
    }),
  );

/** @param {string} executable a Node, or a browser whose name says which it is */
export function realRuntime(executable) {
  const browser = ['chromium', 'firefox'].find((host) => path.basename(executable).startsWith(host));
  if (browser) return { host: browser, isBrowser: true, run: inBrowser(browser, executable) };
  const major = parseInt(execFileSync(executable, ['-p', 'process.versions.node'], { encoding: 'utf8' }), 10);
  return { host: `node${major}`, isBrowser: false, run: onNode(executable) };
}

/** It gives null for a refusal, and where the line is not certain. @param {string} tickwise @param {string} host @returns {Runner} */
export const model = (tickwise, host) => async (programs) => {
  /** @param {string} program @returns {Promise<string | null>} */
  const predict = (program) =>
    new Promise((resolve) => {
      const child = execFile(tickwise, ['--json', '--host', host, '-'], (error, stdout) => {
        if (error)
          return resolve(error.code === 2 ? null : `tickwise ended with ${error.signal ?? error.code}`);
        /** @type {{orders: {output: string[]}[], assumptions: string[]}} */
        const { orders, assumptions } = JSON.parse(stdout).results[0];
        // These programs read the bits.
        if (String(assumptions).includes('bits of a NaN')) return resolve(null);
        const [line, ...others] = new Set(orders.map(({ output }) => output[0]));
        resolve(line === undefined || others.length > 0 || /^"?‹varies›/.test(line) ? null : line);
      });
      child.stdin?.end(program);
    });
  /** @type {(string | null)[]} */
  const lines = [];
  const waiting = programs.entries();
  const work = async () => {
    for (const [index, program] of waiting) lines[index] = await predict(program);
  };
  await Promise.all(Array.from({ length: os.availableParallelism() + 1 }, work));
  return lines;
};
