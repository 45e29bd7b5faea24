// @ts-check
// Decodes what `tickwise --emit link` prints, and does with it what Compiler Explorer is documented to do.
import assert from 'node:assert/strict';
import { build, compile, read, root, run, runShown, tickwise, write } from './tools.mjs';

const ADDRESS = 'https://example.org/tickwise-js.hpp';
process.env.PATH = `${build}:${process.env.PATH}`;
write('quiz.js', "setTimeout(() => console.log('é 😀 )\"')); console.log('???>>>~~~')");

const [, digits] =
  runShown('tests/packaging/commands.sh', 'emit link').match(
    /^https:\/\/godbolt\.org\/clientstate\/([\w-]+={0,2})\n$/,
  ) ?? [];
const bytes = Buffer.from(digits, 'base64url');
assert.ok(bytes.every((byte) => byte < 0x80));
const [session] = JSON.parse(bytes.toString()).sessions;
const selected = { id: 'g162', options: '-std=c++20', libs: [{ id: 'boost', version: '184' }] };
assert.equal(session.language, 'c++');
assert.deepEqual(session.compilers, [selected]);
assert.deepEqual(session.executors[0].compiler, selected);

run('cmake', '-DOUTPUT=.', '-P', `${root}/cmake/single_headers.cmake`);
const source = session.source.replace(`#include <${ADDRESS}>`, () => read('tickwise-js.hpp'));
compile(selected.options, write('link.cpp', source), '-olink');
assert.equal(run('./link').split('[???>>>~~~] [é 😀 )"]').length - 1, 3);

/** @param {RegExp} complaint @param {...string} words */
function assertRefused(complaint, ...words) {
  const { status, stdout, stderr } = tickwise(...words);
  assert.match(stderr, complaint);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
}

assertRefused(/--header-url.*--emit cpp/, '--emit', 'link', 'quiz.js');
assertRefused(/requires --emit link/, '--header-url', ADDRESS, 'quiz.js');
for (const address of ['tickwise-js.hpp', 'https://', `${ADDRESS}>\nint x;`, `${ADDRESS} x`])
  assertRefused(/no http or https address/, '--emit', 'link', '--header-url', address, 'quiz.js');
assertRefused(
  /over a limit.*--emit cpp/,
  '--emit',
  'link',
  '--header-url',
  ADDRESS,
  write('long.js', `//${'x'.repeat(8000)}`),
);
