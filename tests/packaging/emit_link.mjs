// @ts-check
// Decodes what `tickwise --emit link` prints, and does with it what Compiler Explorer is documented to do.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { build, compile, read, root, run, runShown, tickwise, write } from './tools.mjs';

const ADDRESS = 'https://example.org/tickwise-js.hpp';
process.env.PATH = `${build}:${process.env.PATH}`;
write('quiz.js', "setTimeout(() => console.log('é 😀 )\"')); console.log('???>>>~~~')");

/** @param {string} link */
function sessionOf(link) {
  const [, digits] = link.match(/^https:\/\/godbolt\.org\/clientstate\/([\w-]+={0,2})\n$/) ?? [];
  const bytes = inflateSync(Buffer.from(digits, 'base64url'));
  assert.ok(bytes.every((byte) => byte < 0x80));
  return JSON.parse(bytes.toString()).sessions[0];
}

const session = sessionOf(runShown('tests/packaging/commands.sh', 'emit link'));
const selected = { id: 'g162', options: '-std=c++20', libs: [{ id: 'boost', version: '184' }] };
assert.equal(session.language, 'c++');
assert.deepEqual(session.compilers, [{ ...selected, specialoutputs: ['compilerOutput'] }]);
assert.deepEqual(session.executors[0].compiler, selected);

run('cmake', '-DOUTPUT=.', '-P', `${root}/cmake/single_headers.cmake`);
/** @param {{source: string}} opened */
function outputOf({ source }) {
  const fetched = source.replace(`#include <${ADDRESS}>`, () => read('tickwise-js.hpp'));
  compile(selected.options, write('link.cpp', fetched), '-olink');
  return run('./link');
}
assert.equal(outputOf(session).split('[???>>>~~~] [é 😀 )"]').length - 1, 3);

// A typed scenario, as an editor on Windows saves it.
const typed = read(`${root}/examples/compiler_explorer/starter.cpp`).replaceAll('\n', '\r\n');
/** @param {string} file */
const linkTo = (file) => sessionOf(tickwise('--emit', 'link', '--header-url', ADDRESS, file).stdout);
assert.match(outputOf(linkTo(write('typed.cpp', `\ufeff${typed}`))), /^node24: 2 orders/);
assert.deepEqual(linkTo(write('bare.cc', 'static_assert(true);')).executors, []);
compile(write('pasted.cpp', tickwise('--emit', 'cpp', 'typed.cpp').stdout), '-fsyntax-only');

/** @param {RegExp} complaint @param {...string} words */
function assertRefused(complaint, ...words) {
  const { status, stdout, stderr } = tickwise(...words);
  assert.match(stderr, complaint);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
}

const published = read(`${build}/CMakeCache.txt`).match(/^TICKWISE_HEADER_URL:STRING=(.+)/m)?.[1];
if (published === undefined) assertRefused(/--header-url.*--emit cpp/, '--emit', 'link', 'quiz.js');
else assert.ok(sessionOf(tickwise('--emit', 'link', 'quiz.js').stdout).source.includes(published));
assertRefused(
  /does not have <tickwise.trace/,
  '--emit',
  'cpp',
  write('t.cpp', '#include <tickwise/trace.hpp>'),
);
assertRefused(/requires --emit link/, '--header-url', ADDRESS, 'quiz.js');
for (const address of ['tickwise-js.hpp', 'https://', `${ADDRESS}>\nint x;`, `${ADDRESS} x`])
  assertRefused(/no http or https address/, '--emit', 'link', '--header-url', address, 'quiz.js');
assertRefused(
  /over a limit.*--emit cpp/,
  '--emit',
  'link',
  '--header-url',
  ADDRESS,
  write('long.js', `//${randomBytes(8000).toString('base64')}`),
);
