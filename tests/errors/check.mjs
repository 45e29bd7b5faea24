// @ts-check
// Compiles a file that must fail, and holds the compiler's output to its `// says:` lines: one error, short, and
// with the message in its own text. Where the compiler itself refuses, a `// shows:` line gives a pattern for all of its output.
//
//   check.mjs FILE COMPILER FLAG...
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

const MOST_LINES = 25;
const MOST_BYTES = 4096;

const [file, compiler, ...flags] = process.argv.slice(2);
const { status, stderr } = spawnSync(compiler, [...flags, '-std=c++20', '-fsyntax-only', file], {
  encoding: 'utf8',
});
console.log(stderr);
assert.equal(status, 1, 'it must not compile');
const source = fs.readFileSync(file, 'utf8');
const pattern = source.match(/^\/\/ shows: (.*)/m)?.[1];
if (pattern !== undefined) {
  assert.match(stderr, new RegExp(pattern));
  process.exit();
}
const errors = stderr.split('\n').filter((line) => line.includes(' error: '));
assert.equal(errors.length, 1, 'one error');
assert.ok(stderr.trimEnd().split('\n').length <= MOST_LINES, `at most ${MOST_LINES} lines`);
assert.ok(Buffer.byteLength(stderr) <= MOST_BYTES, `at most ${MOST_BYTES} bytes`);

assert.match(errors[0], /tickwise's check failed|static assertion failed/);

// The newest compilers print the message as it is, not in pieces.
const isPlain = errors[0].includes('static assertion failed');
const pieces = isPlain
  ? [
      stderr
        .replaceAll('\n', ' ')
        .replace(/[^\0-~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`),
    ]
  : [...errors[0].matchAll(/\{"((?:[^"\\]|\\.)*)"\}/g)].map(([, piece]) => piece.replace(/\\(.)/g, '$1'));
for (const piece of isPlain ? [] : pieces)
  assert.doesNotMatch(piece, /\[[^\]]{0,20}$|^[^[]{0,20}\]/, 'a short label is cut in two');
const expected = [...source.matchAll(/^\/\/ says: (.*)/gm)].map(([, text]) => text);
assert.ok(expected.length > 0, 'the file names its message');
for (const text of expected) assert.ok(pieces.join(' ').includes(text), `it says: ${text}`);
