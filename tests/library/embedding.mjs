// @ts-check
// tools/embed on small libraries of its own. `.ci/lint embedded` runs this, since the tool needs its packages.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../tools/embed/main.mjs', import.meta.url));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

/** @param {Record<string, string>} files */
function libraryOf(files) {
  const folder = fs.mkdtempSync(path.join(scratch, 'library-'));
  const write = (/** @type {string} */ name, /** @type {string} */ text) =>
    fs.writeFileSync(path.join(folder, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    write,
    embed: (/** @type {string[]} */ ...words) =>
      spawnSync(process.execPath, [MAIN, '--library', folder, ...words], { encoding: 'utf8' }),
    header: (/** @type {string} */ name) => fs.readFileSync(path.join(folder, 'generated', name), 'utf8'),
  };
}

test('a helper belongs to its file, and a slot does not', () => {
  const library = libraryOf({
    'a.js': 'export function $size(x) { return x.$size % x.n; }',
    'b.js': "function $size() { return '$size'; }\ndefine('%b', { f() { return $size() - -1; } });",
  });
  assert.equal(library.embed().status, 0);
  assert.ok(library.header('a.hpp').includes('function(x){return x.%size % x.n;}'));
  assert.ok(library.header('b.hpp').includes("function(){return'$size';}"));
  assert.ok(library.header('b.hpp').includes('function(){return %size$b()- -1;}'));
});

test('--check fails until the headers follow the sources', () => {
  const library = libraryOf({ 'a.js': "define('%a', { n: 1 });", 'b.js': "define('%b', { n: 1 });" });
  library.embed();
  assert.equal(library.embed('--check').status, 0);
  library.write('a.js', "define('%a', { n: 2 });");
  const { status, stderr } = library.embed('--check');
  assert.deepEqual([status, stderr.trim().split(': ').pop()], [1, 'a.hpp']);
  library.embed();
  assert.equal(library.embed('--check').status, 0);
});

/** @type {[Record<string, string>, RegExp][]} */
const FAULTS = [
  [{ 'a.js': 'function $f() {}', 'b.js': '\nconst $g = $f;' }, /^b.js:2: \$f is not declared/],
  [{ 'a.js': 'function $f() {}', 'b.js': "import { $f } from './a.js';" }, /a.js does not export \$f/],
  [{ 'a.js': 'export const $f = 1;', 'b.js': 'export const $f = 2;' }, /a.js exports \$f too/],
  [{ 'a.js': "define('%x', { n: 1 });", 'b.js': "define('%x', { n: 2 });" }, /a.js already defines %x n/],
  [{ 'a.js': 'const $f = rules.no_such_rule;' }, /has no rule no_such_rule/],
  [{ 'a.js': "define('%x', {}, { since: 12 });" }, /no such option/],
  [{ 'a.js': 'let state;' }, /the top level holds only/],
  [{ 'a.js': 'function (' }, /^a.js: SyntaxError/],
  [{ 'a.js': `const $f = '${'x'.repeat(70000)}';` }, /too long/],
];

for (const [files, message] of FAULTS)
  test(`it reports ${message.source}`, () => {
    const { status, stderr } = libraryOf(files).embed();
    assert.match(stderr, message);
    assert.equal(status, 1);
  });
