// What is said about a program of several files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { assertRefused, scratch, tickwise, write } from '../../cli/harness.mjs';

/** @param {...string} words */
const onNode = (...words) => tickwise(['--host', 'node24', ...words]);

write(
  'node_modules/strict/index.js',
  "\nexports.check = (n) => {\n  if (n < 0) throw new RangeError('negative');\n};",
);
write(
  'lib/timers.js',
  "// A race.\nexports.start = () => {\n  setTimeout(() => console.log('timeout'));\n  setImmediate(() => console.log('immediate'));\n};",
);
write('race.js', "require('./lib/timers').start();\n");

test('an error names its file and line, the user’s before a package’s', () => {
  write('lib/calls.js', "\n\n\nrequire('strict').check(-1);");
  write('error.js', "require('./lib/calls');");
  assert.match(onNode('error.js').stdout, /uncaught error at line 4 of lib\/calls\.js: RangeError/);
  assert.match(
    onNode('--check', 'error.js').stdout,
    /^lib\/calls\.js:4: failed.*\n +4 \| require\('strict'\)/,
  );
  const [{ line, file }] = JSON.parse(onNode('--json', 'error.js').stdout).results[0].orders[0].errors;
  assert.deepEqual({ line, file }, { line: 4, file: 'lib/calls.js' });
});

test('a missing module is the error of the line that imports it', () => {
  write('lib/asks.mjs', "\nimport './absent.mjs';");
  assert.match(
    onNode(write('missing.mjs', "import './lib/asks.mjs';")).stdout,
    /at line 2 of lib\/asks\.mjs: Error \[ERR_MODULE_NOT_FOUND\]/,
  );
});

test('a refusal quotes the file that it is about', () => {
  write('lib/faulty.js', '\nlet é = ;');
  assertRefused(
    onNode(write('faulty.js', "require('./lib/faulty');")),
    /^lib\/faulty\.js:2:9: bad input.*\n +2 \| let é = ;/,
  );
  write('lib/wide.js', Buffer.from('\ufeff1', 'utf16le'));
  assertRefused(onNode(write('wide.js', "require('./lib/wide');")), /^wide\.js:1:.*wide\.js: it is UTF-16/);
});

test('a path that is not UTF-8 is refused', () => {
  const target = Buffer.concat([Buffer.from(`${scratch}/caf`), Buffer.from([0xe9]), Buffer.from('.js')]);
  fs.writeFileSync(target, '');
  fs.symlinkSync(target, path.join(scratch, 'latin.js'));
  assertRefused(onNode(write('names.js', "require('./latin.js');")), /a path that is not UTF-8/);
});

test('a race and a hang in an imported file', () => {
  write(
    'lib/bank.mjs',
    'export let total = 0;\nexport async function add(ms) {\n  const seen = total;\n  await new Promise((r) => setTimeout(r, ms));\n  total = seen + 1;\n}\nexport const never = async () => {\n  await new Promise(() => {});\n};',
  );
  write(
    'lost.mjs',
    "import assert from 'node:assert';\nimport { add, total } from './lib/bank.mjs';\nawait Promise.all([add(10), new Promise((r) => setTimeout(r, 5)).then(() => add(1))]);\nassert.equal(total, 2);",
  );
  assert.match(
    onNode('--check', 'lost.mjs').stdout,
    /Race: `total` .*line 5 of lib\/bank\.mjs[^]*in lib\/bank\.mjs\n +\d \| /,
  );
  write('hangs.mjs', "import { never } from './lib/bank.mjs';\nawait never();");
  assert.match(onNode('hangs.mjs').stdout, /hangs at line 2: .*stuck at line 8 of lib\/bank\.mjs/);
});

test('a live binding is shared between tasks', () => {
  write('lib/flag.mjs', 'export let flag = 0;\nexport const raise = () => { flag = 1; };');
  write(
    'flag.mjs',
    "import { flag, raise } from './lib/flag.mjs';\nlet seen;\nsetTimeout(raise);\nsetImmediate(() => { seen = flag; });\nsetTimeout(() => console.log(seen), 200);",
  );
  const { orders } = JSON.parse(onNode('--json', 'flag.mjs').stdout).results[0];
  assert.deepEqual(orders.map((/** @type {any} */ each) => each.output[0]).sort(), ['0', '1']);
});

test('explanations and pages name files', () => {
  assert.match(onNode('--explain', 'race.js').stdout, /lib\/timers\.js:3[^]*/);
  const { sources, results } = JSON.parse(onNode('--explain', '--json', 'race.js').stdout);
  assert.match(sources['lib/timers.js'], /A race/);
  assert.ok(
    results[0].orders[0].trace.callbacks.some(
      (/** @type {any} */ each) => each.queued_file === 'lib/timers.js' && each.queued_line === 3,
    ),
  );
});

test('a witness forces each order on a real Node', () => {
  const host = `node${parseInt(process.versions.node)}`;
  write(
    'race.mjs',
    "export * from './lib/timers.js';\nimport { start } from './lib/timers.js';\nsetTimeout(start, 5);\nsetTimeout(() => console.log('late'), 20);",
  );
  const { orders } = JSON.parse(tickwise(['--json', '--host', host, 'race.mjs']).stdout).results[0];
  const number = orders.findIndex((/** @type {any} */ each) => each.output[0] === 'late') + 1;
  const { stdout, status } = tickwise(['--host', host, '--witness', `${number}`, 'race.mjs']);
  assert.equal(status, 0);
  assert.match(
    execFileSync(process.execPath, [path.join(scratch, write('witness.mjs', stdout))], { encoding: 'utf8' }),
    /^late\n/,
  );
});

test('import() is refused where jobs that were not counted could show', () => {
  write('jobs.js', "import('node:fs');\n(async () => { for (let i = 0; i < 30; i++) await 0; })();");
  assertRefused(
    tickwise(['--host', 'node20', 'jobs.js']),
    /^jobs\.js:1.*import\(\) while other promise jobs/,
  );
});

test('in a browser a package is as a bundler leaves it', () => {
  write('node_modules/moody/index.mjs', 'export default process.env.NODE_ENV;');
  const { stdout } = tickwise([
    '--host',
    'chromium',
    write('mood.mjs', "import mood from 'moody/index.mjs';\nconsole.log(mood);"),
  ]);
  assert.match(stdout, /^ +development$[^]*Assumed: a bundler replaces/m);
});

test('--emit cpp takes the files along', () => {
  const { stdout } = onNode('--emit', 'cpp', 'race.js');
  assert.match(stdout, /js_files<\nsource_file<"race\.js", [^]*source_file<"lib\/timers\.js", /);
});

test('two thousand files load, and there is a limit', () => {
  const names = Array.from({ length: 2000 }, (_, i) => write(`wide/${i}.mjs`, `export const v${i} = ${i};`));
  write('wide.mjs', names.map((name) => `export * from './${name}';`).join('\n'));
  write('many.mjs', "import * as all from './wide.mjs';\nconsole.log(Object.keys(all).length, all.v1999);");
  assert.match(onNode('many.mjs').stdout, /2000 1999/);
  write('long.js', '\n'.repeat(1_000_000));
  assertRefused(onNode(write('over.js', "require('./long');")), /over a limit: .*1000000 lines in all/);
});
