// @ts-check
// The single headers, written with no compiler at hand, stand in for the library in its examples.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {
  STRICT,
  attemptCompile,
  compile,
  compiler,
  copyProject,
  messageIn,
  read,
  root,
  run,
  runShown,
  write,
} from './tools.mjs';

copyProject('.');
process.env.CXX = 'false';
runShown('tests/packaging/commands.sh', 'single headers');
process.env.CXX = compiler;
fs.rmSync('include', { recursive: true });

for (const name of ['tickwise.hpp', 'tickwise-js.hpp']) {
  const foreign = (read(`build/single/${name}`).match(/^#include .*/gm) ?? []).filter(
    (line) => !line.includes('<boost/hana/'),
  );
  assert.deepEqual(
    [...new Set(foreign)].sort(),
    ['#include <cstdio>', '#include <type_traits>', '#include <utility>'],
    `${name} must stay light`,
  );
}

// Each of these names now leads to one single header, so an example may include that twice.
for (const [folder, single] of [
  ['typed', 'tickwise.hpp'],
  ['text', 'tickwise-js.hpp'],
])
  for (const name of [
    'checks.hpp',
    'js_checks.hpp',
    'tickwise.hpp',
    'js.hpp',
    'js_text.hpp',
    'report/print.hpp',
  ])
    write(`${folder}/tickwise/${name}`, `#include <${single}>\n`);

/** @param {string} folder */
const examplesIn = (folder) =>
  fs
    .readdirSync(`${root}/${folder}`)
    .filter((name) => name.endsWith('.cpp'))
    .map((name) => `${folder}/${name}`);
const typed = [
  'examples/orderings.cpp',
  ...examplesIn('examples/state').filter((name) => !name.endsWith('workers.cpp')),
  'examples/countdown.cpp',
  ...examplesIn('examples/metaprograms'),
];
compile(...STRICT, '-fsyntax-only', '-Ibuild/single', '-Ityped', ...typed);
compile(
  ...STRICT,
  '-fsyntax-only',
  '-Ibuild/single',
  '-Itext',
  'examples/orderings.cpp',
  ...examplesIn('examples/javascript').filter((name) => !/(files|embedded)\.cpp$/.test(name)),
);

for (const [starter, order] of Object.entries({
  'starter.cpp': '[promise] [timeout] [immediate]',
  'starter-js.cpp': '[script] [promise] [timeout]',
})) {
  const text = read(`build/single/${starter}`);
  assert.match(text.split('\n').slice(0, 40).join('\n'), /int main/);
  assert.doesNotMatch(text.slice(text.indexOf('\n', text.indexOf('\n#else') + 1)), /^(\/\/| )/m);
  const { status, stderr } = attemptCompile(...STRICT, `build/single/${starter}`, '-ostarter');
  assert.equal(status, 0, stderr);
  assert.equal(stderr.match(/: warning: /g)?.length, 1, stderr);
  assert.ok(messageIn(stderr).includes(order), stderr);
  assert.ok(run('./starter').includes(order));
}
