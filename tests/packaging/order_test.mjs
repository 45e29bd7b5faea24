// @ts-check
// tickwise_add_order_test, in a project whose folder has an awkward name.
import assert from 'node:assert/strict';
import { AWKWARD, realOutput } from './awkward.mjs';
import { attempt, copyProject, messageIn, run, write } from './tools.mjs';

const library = copyProject('library');

/** @param {string} name @param {string | Buffer} contents */
const add = (name, contents) => write(`my project (é)/${name}`, contents);

/** @param {string} calls */
function configure(calls) {
  add(
    'CMakeLists.txt',
    `cmake_minimum_required(VERSION 3.21)\nproject(outside CXX)\nenable_testing()
add_compile_options(-Wall -Wextra -Wpedantic -Werror)\nadd_subdirectory([[${library}]] tickwise)\n${calls}\n`,
  );
  return attempt('cmake', '-S', 'my project (é)', '-B', 'the build');
}

/** What the test prints if it fails, or '' if it passes. @param {string} name */
function failureOf(name) {
  const { status, stdout } = attempt(
    'ctest',
    '--test-dir',
    'the build',
    '--output-on-failure',
    '--no-tests=error',
    '-R',
    `^${name}$`,
  );
  return status === 0 ? '' : `${messageIn(stdout)}\n${stdout}`;
}

add('awkward $one.js', AWKWARD);
add('awkward.txt', `\ufeff${realOutput(AWKWARD).replaceAll('\n', '\r\n')}`);
add('plain.js', "console.log('a', Math.random())");
add('a.txt', 'a ‹varies›');
add('empty.txt', '');
// A script prints `tick job`, and a module `job tick`.
const TICK_OR_JOB =
  "process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('job'));";
add('typed/package.json', '{"type": "module"}');
add('typed/deep/main.js', TICK_OR_JOB);
add('detected.js', `${TICK_OR_JOB} export {}`);
add('module.txt', 'job\ntick\n');
add('race.js', "setTimeout(() => { throw new RangeError() }); setImmediate(() => console.log('job\\ntick'))");
add('flaky.js', 'setTimeout(() => process.exit(3)); setImmediate(() => process.exit(0))');
add('lingers.js', 'setInterval(() => {}, 100)');

add('app/main.ts', "import { say } from './say.js'; say(<string>'job'); say('tick');");
add('app/say.ts', "export { log as say } from 'logs';");
add('node_modules/logs/package.json', '{"main": "lib/log"}');
add('node_modules/logs/lib/log.js', 'exports.log = (text) => console.log(text);');

const configured = configure(`
tickwise_add_order_test(imports SOURCE app/main.ts HOSTS node24 EXPECTED module.txt)
tickwise_add_order_test(awkward SOURCE "awkward $one.js" HOSTS node24 firefox chrome EXPECTED awkward.txt)
tickwise_add_order_test(plain SOURCE plain.js HOSTS classic-browser EXPECTED a.txt LATENCY 0)
tickwise_add_order_test(typed SOURCE typed/deep/main.js HOSTS node24 EXPECTED module.txt)
tickwise_add_order_test(detected SOURCE detected.js HOSTS node24 EXPECTED module.txt)
tickwise_add_order_test(race SOURCE race.js HOSTS node24 EXPECTED empty.txt UNCAUGHT RangeError module.txt UNCAUGHT RangeError)
tickwise_add_order_test(flaky SOURCE flaky.js HOSTS node EXPECTED empty.txt EXITS_WITH 3 empty.txt)
tickwise_add_order_test(lingers SOURCE lingers.js HOSTS node24 EXPECTED empty.txt NEVER_EXITS)
tickwise_add_order_test(safe SOURCE detected.js HOSTS node24 NO_FAILURE)
tickwise_add_order_test(allowed SOURCE race.js HOSTS node24 NO_FAILURE UNCAUGHT RangeError EXITS_WITH 3 STALL 5)
tickwise_add_order_test(unsafe SOURCE flaky.js HOSTS node24 NO_FAILURE EXCLUDE_FROM_ALL)
tickwise_add_order_test(unnamed_exit SOURCE flaky.js HOSTS node24 EXPECTED empty.txt EXCLUDE_FROM_ALL)
tickwise_add_order_test(unnamed SOURCE race.js HOSTS node24 EXPECTED module.txt STALL 0 EXCLUDE_FROM_ALL)`);
assert.equal(configured.status, 0, configured.stderr);
run('cmake', '--build', 'the build', '-j1');
assert.match(run('cmake', '--build', 'the build'), /no work to do/);
assert.equal(failureOf('plain'), '');
assert.match(failureOf('unsafe'), /a run fails on node24.*exits with status 3/);
assert.match(failureOf('unnamed_exit'), /but got exits_with<3>/);
assert.match(failureOf('unnamed'), /stall budget 0 ms.*but got uncaught<RangeError>/);

add('node_modules/logs/lib/log.js', 'exports.log = () => {};');
assert.match(failureOf('imports'), /expected \[job\]/);

add('a.txt', 'b\n');
const failure = failureOf('plain');
assert.match(failure, /first difference, at line 1: expected \[b\] but got \[a /);
assert.match(failure, /plain\.js/);
assert.ok(failure.length < 6000, failure);
add('plain.js', "console.log('b')");
assert.equal(failureOf('plain'), '');
add('plain.js', "console.log('b');\nnew Worker('w.js')");
assert.match(failureOf('plain'), /no answer on classic-browser line 2.*Worker/);
add('plain.js', ' '.repeat(70_000));
assert.match(failureOf('plain'), /over\s+a\s+limit/);
add('typed/package.json', '{"type": "commonjs"}');
assert.match(failureOf('typed'), /expected \[job\] but got \[tick\]/);

for (const [words, complaint] of Object.entries({
  'SOURCE race.js HOSTS deno EXPECTED a.txt': /unknown\s+host\s+'deno'/,
  'SOURCE lost.js HOSTS node24 EXPECTED a.txt': /no\s+file[^]*lost\.js/,
  'SOURCE race.js EXPECTED a.txt': /HOSTS\s+needs\s+a\s+value/,
  'SOURCE race.js HOSTS node24 EXPECTED a.txt UNCAUGHT': /UNCAUGHT\s+stands/,
  'SOURCE race.js HOSTS node24 EXPECTED a.txt EXITS_WITH 256': /from\s+0\s+to\s+255/,
  'SOURCE race.js HOSTS node24 EXPECTED a.txt NEVER_EXITS EXITS_WITH 1': /only\s+one\s+way/,
  'SOURCE race.js HOSTS node24 EXPECTED a.txt NO_FAILURE': /exclude\s+each\s+other/,
  'SOURCE race.js HOSTS node24 NO_FAILURE a.txt': /takes\s+only/,
  'SOURCE race.js HOSTS node24 EXPECTED a.txt STALL -1': /whole\s+milliseconds/,
  'SOURCE race.js HOSTS node24 EXPECTED a.txt MODULE SCRIPT': /exclude\s+each\s+other/,
}))
  assert.match(configure(`tickwise_add_order_test(wrong ${words})`).stderr, complaint);
