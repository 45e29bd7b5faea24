// @ts-check
// The installed package, against the native program, whose path is the second argument.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { RACE, executable, read, scratch, write } from '../cli/harness.mjs';

const native = path.resolve(process.argv[3]);
const project = path.join(executable, '../../..');
const { resolve } = createRequire(path.join(project, 'test.js'));
/** @type {typeof import('../../tools/npm/package/index.d.mts')} */
const { explore, exploreFile, Refusal } = await import(pathToFileURL(resolve('tickwise')).href);

write('race.js', RACE);
write('名 字.mjs', "await null;\nconsole.log('中文');");
write(
  'fails.js',
  'let n = 0;\nsetImmediate(() => n++);\nsetTimeout(() => { if (!n) throw new Error("early"); });',
);
write('deep.js', `console.log(${'['.repeat(900)}${']'.repeat(900)}.length);`);
write('main.ts', "import { later } from './lib/later.mjs';\nlater('typed' as string);");
write('lib/later.mjs', 'export const later = (text) => setTimeout(() => console.log(text));');
write('site/index.html', '<button></button><script src="app.js"></script>');
write('site/app.js', "onclick = () => console.log('hi');");
write('lines.txt', 'timeout\r\nimmediate\r\n');

/**
 * @param {string} program
 * @param {string} line for Bash, in which `tickwise` is the program
 */
function shell(program, line) {
  const words = ['-o', 'pipefail', '-c', `tickwise() { "$0" "$@"; }; ${line}`, program];
  const { status, stdout, stderr } = spawnSync('bash', words, {
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

for (const [status, line] of /** @type {const} */ ([
  [0, 'tickwise race.js'],
  [0, 'WORDS=中文 tickwise --version'],
  [0, 'tickwise --json "名 字.mjs"'],
  [0, 'tickwise --explain - < race.js'],
  [0, 'tickwise --host node <(sleep 1; cat race.js)'],
  [0, 'tickwise --html out.html race.js && cat out.html'],
  [0, 'tickwise --emit cpp race.js | (sleep 1; cat)'],
  [0, 'tickwise --explain --json --host node main.ts'],
  [0, 'tickwise --explain site/index.html --user "click button"'],
  [0, 'tickwise --observed lines.txt race.js'],
  [0, 'tickwise --witness failure fails.js'],
  [0, 'tickwise --max-nesting 2000 --host node deep.js'],
  [1, 'tickwise --check race.js fails.js'],
  [1, 'tickwise --host node --expect lines.txt race.js'],
  [2, 'tickwise missing.js'],
  [2, 'tickwise .'],
  [2, 'tickwise --host nowhere race.js'],
  [2, 'echo "if (" | tickwise -'],
  [141, 'tickwise --emit cpp race.js | head -1'],
]))
  test(`as the native program: ${line}`, () => {
    const expected = shell(native, line);
    assert.equal(expected.status, status, expected.stderr);
    assert.deepEqual(shell(executable, line), expected);
  });

test('a link holds what the native one does', () => {
  const [expected, got] = [native, executable].map((program) => {
    const { stdout } = shell(program, 'tickwise --emit link --header-url https://example.org/t.hpp race.js');
    return inflateSync(Buffer.from(stdout.trim().replace(/.*\//, ''), 'base64url')).toString();
  });
  assert.equal(got, expected);
});

test('npx finds it, and it holds the headers and the playground', () => {
  const { stdout } = spawnSync('npx', ['--no-install', 'tickwise', '-'], {
    cwd: project,
    input: RACE,
    encoding: 'utf8',
  });
  assert.match(stdout, /2 orders/);
  for (const file of ['include/tickwise.hpp', 'include/tickwise-js.hpp', 'playground/index.html'])
    assert.ok(fs.statSync(resolve(`tickwise/${file}`)).size > 0);
});

test('the API gives the orders of a source or a file', async () => {
  const outputs = (/** @type {{orders: {output: string[]}[]}} */ { orders }) =>
    orders.map(({ output }) => output.join(' '));
  assert.deepEqual(outputs(await explore(read('race.js'))), ['immediate timeout', 'timeout immediate']);
  assert.deepEqual(outputs(await explore(RACE, { host: 'node20', stall: 0 })), ['immediate timeout']);
  const user = Array(2).fill('click button');
  assert.deepEqual(outputs(await exploreFile(path.join(scratch, 'site/index.html'), { user })), ['hi hi']);
  assert.deepEqual(outputs(await exploreFile(pathToFileURL(path.join(scratch, '名 字.mjs')))), ['中文']);
});

test('the API rejects where it has no whole answer', async () => {
  await assert.rejects(explore('\nif ('), (error) => error instanceof Refusal && error.line === 2);
  await assert.rejects(explore('await 1', { format: 'script' }), Refusal);
  await assert.rejects(explore('1;'.repeat(2e7)), /longer than/);
  await assert.rejects(exploreFile('--help'), /cannot read it/);
  await assert.rejects(explore('', { stall: -1 }), /whole number/);
  await assert.rejects(explore('', /** @type {{}} */ ({ hosts: ['node'] })), /no option 'hosts'/);
  await assert.rejects(explore('for (let i = 0; ; ) i++;', { signal: AbortSignal.timeout(200) }), {
    name: 'AbortError',
  });
});
