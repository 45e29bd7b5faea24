// @ts-check
// What `tickwise --emit cpp` prints compiles with nothing but Boost, and proves what real Node prints.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { AWKWARD, realOutput } from './awkward.mjs';
import {
  STRICT,
  attemptCompile,
  build,
  compile,
  compiler,
  messageIn,
  run,
  runShown,
  tickwise,
  write,
} from './tools.mjs';

/** @param {string} source @param {...string} words */
const emitted = (source, ...words) => tickwise('--emit', 'cpp', ...words, write('quiz.js', source));

/** What the file's `main` prints. @param {string} code */
function outputOf(code) {
  compile(...STRICT, write('emitted.cpp', code), '-oemitted');
  return run('./emitted');
}

const RACE = "setTimeout(() => console.log('timeout')); setImmediate(() => { throw new TypeError('no') });";

// The commands in the docs.
write('bin/c++', `#!/bin/sh\nexec '${compiler}' -isystem boost-alone "$@"\n`);
fs.chmodSync('bin/c++', 0o755);
const usualPath = process.env.PATH;
process.env.PATH =
  compiler === 'c++' ? `${build}:${usualPath}` : `${path.resolve('bin')}:${build}:${usualPath}`;
write('quiz.js', "setTimeout(() => console.log('b', Date.now())); console.log('a')");
assert.match(
  runShown('tests/packaging/commands.sh', 'emit cpp'),
  /^node24.*\n.*\[a\] \[b ‹varies›\]\nchromium/,
);
process.env.PATH = usualPath;

// Text that needs escapes, and text that stays a raw string although it holds the usual delimiters.
const RAW = 'console.log(\')" )js" )js1" \\\\n é ??)\', "\\ud800".length)\n';
for (const source of [AWKWARD, RAW]) {
  const { stdout } = emitted(source, '--host', 'node24');
  assert.equal(stdout.includes('R"js2(console.log'), source === RAW);
  // eslint-disable-next-line no-control-regex
  assert.doesNotMatch(stdout, /^#include <https|[\0-\x08\x0b-\x1f\x7f\ufeff\u202e]/m);
  const lines = realOutput(source).split('\n').slice(0, -1);
  assert.equal(outputOf(stdout).split(/\n(.*)/s)[1], `  no stall: [${lines.join('] [')}]\n`);
}

// A race with errors: one assertion for each order, and each of them can fail.
const race = emitted(
  RACE,
  '--host',
  'node24',
  '--host',
  'node10',
  '--host',
  'browser',
  '--stall',
  '7',
).stdout;
assert.match(race.split('\n').slice(0, 40).join('\n'), /struct quiz/);
assert.equal(race.match(/^static_assert\((may_print|expect)</gm)?.length, 5);
assert.match(
  outputOf(race),
  /stall budget 7 ms, exact\)\n.*nothing, uncaught error: TypeError: no, exit 1\n.*\[timeout\], uncaught/,
);
const changed = attemptCompile(
  '-fsyntax-only',
  write('changed.cpp', race.replace("log('timeout')", "log('other')")),
);
assert.equal(changed.stderr.match(/: error: /g)?.length, 3, changed.stderr);
assert.match(messageIn(changed.stderr), /order 2, stall 1 ms: \[other\]/);

// A host that refuses is named and left out.
const partial = emitted(
  "if (typeof window === 'object') new Worker('w.js'); else await console.log('\\ud800')",
  '--host',
  'firefox',
  '--host',
  'node24',
);
assert.equal(partial.status, 2);
assert.match(partial.stdout, /^\/\/ firefox is left out/m);
assert.match(partial.stderr, /\[firefox\]/);
assert.match(outputOf(partial.stdout), /^node24: 1 order[^\n]*\n[^\n]*\n$/);

// What a compiler could not finish is refused, although the program itself answers.
for (const source of [
  'let sum = 0; for (let i = 0; i < 1e5; i++) sum += i; console.log(sum)',
  '(async () => { for (let i = 0; i < 5000; i++) await i })()',
  "console.log('x'.repeat(50000))",
  `${'setTimeout(() => {'.repeat(60)}${'})'.repeat(60)}`,
  'let n = 50; const o = { get x() { return n-- && o.x } }; console.log(o.x)',
  `let n = 0; ${'n += 1;'.repeat(5000)}`,
  `//${' '.repeat(70_000)}`,
]) {
  const { status, stdout, stderr } = emitted(source, '--host', 'node24');
  assert.ok(status === 2 && stdout === '', source.slice(0, 80));
  assert.match(stderr, /too much for a compiler/);
  assert.equal(tickwise('--host', 'node24', 'quiz.js').status, 0);
}
assert.match(emitted('console.log(').stderr, /quiz\.js:1:12: bad input/);
assert.match(emitted('', '--json').stderr, /--emit excludes --json/);
