// @ts-check
// A program starts from its project's real files, sees nothing private, and changes nothing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { assertRefused, executable, outputs, read, resultOf, scratch, tickwise, write } from './harness.mjs';

write('app/package.json', '{}');
write('app/data/config.json', '{"port":80}');
write('app/.env', 'SECRET');
write('app/.git/config', 'SECRET');
write('outside.txt', 'SECRET');
for (const [link, target] of Object.entries({ out: '../outside.txt', dot: '.env', in: 'data' }))
  fs.symlinkSync(target, path.join(scratch, 'app', link));

/** @param {string} source */
const program = (source) => write('app/src/main.js', `const fs = require('fs');\n${source}`);

/** @param {string} source @param {...string} words @returns {import('./harness.mjs').Result} */
function resultInProject(source, ...words) {
  const { status, stdout, stderr } = tickwise(['--json', '--host', 'node24', ...words, program(source)]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).results[0];
}

test('real files are read and listed, and a missing one is ENOENT', () => {
  const result = resultInProject(`
    console.log(JSON.parse(fs.readFileSync('data/config.json', 'utf8')).port, fs.readdirSync('data').join());
    fs.readFile(__dirname + '/nothing', (error) => console.log(error.code));`);
  assert.deepEqual(outputs(result), ['80 config.json ENOENT']);
  assert.match(result.assumptions.join('\n'), /config\.json starts as it was read/);
});

test('changes stay in the model, under every spelling of a path', () => {
  const result = resultInProject(`
    fs.appendFileSync('in/config.json', '!');
    console.log(fs.readFileSync(__dirname + '/../data/config.json', 'utf8'));
    fs.renameSync('data', 'moved');
    fs.rmSync('moved', { recursive: true });
    console.log(fs.existsSync('data'), fs.existsSync('moved'));`);
  assert.deepEqual(outputs(result), ['{"port":80}! false false']);
  assert.equal(read('app/data/config.json'), '{"port":80}');
});

test('a module is never loaded from a file that the program has changed', () => {
  for (const name of ['data/config.json', 'data/new.json']) {
    const main = program(`fs.writeFileSync('${name}', '1'); console.log(require('../${name}'));`);
    assertRefused(tickwise(['--host', 'node24', main]), /may have changed/);
  }
  write('app/data/value.mjs', 'export default 1;');
  for (const source of [
    "fs.writeFile('data/config.json', '1', () => {}); require('../data/config.json');",
    "fs.writeFileSync('data/config.js', ''); require('../data/config');",
    "fs.writeFileSync('data/package.json', '{}'); require('../data/config.json');",
    "fs.mkdirSync('node_modules/new', { recursive: true }); require('new');",
    "import('../data/value.mjs'); fs.writeFileSync('data/value.mjs', '');",
  ])
    assertRefused(tickwise(['--host', 'node24', program(source)]), /may have changed|being imported/);
  const unrelated = "fs.writeFileSync('data/other.json', '1'); console.log(require('../data/config').port);";
  assert.deepEqual(outputs(resultInProject(unrelated)), ['80']);
  assert.match(tickwise(['--host', 'node10', program(unrelated)]).stdout, /^ +80$/m);
});

test('a check and then a mkdir meet EEXIST in a place that the model cannot see', () => {
  for (const folder of ['.cache', '/var/cache/app']) {
    const ensure = `fs.access('${folder}', (missing) => missing && fs.mkdir('${folder}', (error) => error && console.log(error.code)));`;
    assert.deepEqual(outputs(resultInProject(ensure + ensure)).sort(), ['', 'EEXIST']);
  }
  assert.deepEqual(outputs(resultInProject("console.log(fs.existsSync('/var/cache/app'))")), ['true']);
});

test('a time in a temporary name makes a new one, unless another like it is there', () => {
  const make =
    "const dir = require('path').join(require('os').tmpdir(), `t-${Date.now()}`); fs.mkdirSync(dir);";
  const use =
    "fs.writeFileSync(`${dir}/a`, 'x'); console.log(fs.readdirSync(dir).join()); fs.rmSync(dir, { recursive: true });";
  assert.deepEqual(outputs(resultInProject(`{ ${make} ${use} } { ${make} ${use} }`)), ['a a']);
  assertRefused(tickwise(['--host', 'node24', program(`{ ${make} } { ${make} }`)]), /may be the same/);
});

test('where random names decide a listing, each order is found', () => {
  const source = `const [a, b] = [1, 2].map(() => crypto.randomUUID()), folder = fs.mkdtempSync('/tmp/');
    for (const name of [\`x-\${a}\`, \`x-\${b}\`, 'y']) fs.writeFileSync(\`\${folder}/\${name}\`, '');
    console.log(fs.readdirSync(folder).indexOf(\`x-\${a}\`));`;
  assert.deepEqual(outputs(resultInProject(source)).sort(), ['0', '1']);
});

test('dotfiles and what lies outside stay assumptions, through links too', () => {
  for (const name of ['.env', '.git/config', 'dot', 'out', '../outside.txt', 'data/../.env']) {
    const result = resultInProject(`console.log(fs.readFileSync('${name}', 'utf8'))`);
    assert.deepEqual(outputs(result), ['‹varies›'], name);
  }
});

test('standard input has no project, and a home folder is none', () => {
  const source = "console.log(require('fs').readFileSync('outside.txt', 'utf8'))";
  assert.deepEqual(outputs(resultOf(source)), ['‹varies›']);
  const words = ['--host', 'node24', write('at-home.js', source)];
  assert.match(tickwise(words).stdout, /SECRET/);
  const { stdout } = spawnSync(executable, words, { cwd: scratch, encoding: 'utf8', env: { HOME: scratch } });
  assert.match(stdout, /‹varies›/);
});

test('a page holds private data only on request, and a C++ file never', () => {
  const words = ['--host', 'node24', program("console.log(fs.readFileSync('data/config.json', 'utf8'))")];
  assertRefused(tickwise(['--html', 'page.html', ...words]), /config\.json holds; --share-data/);
  assert.equal(fs.existsSync(path.join(scratch, 'page.html')), false);
  assert.equal(tickwise(['--html', 'page.html', '--share-data', ...words]).status, 0);
  assert.doesNotMatch(tickwise(['--emit', 'cpp', ...words]).stdout, /port\\*":80/);
  program('console.log(process.env.KEY)');
  assertRefused(tickwise(['--html', '-', '--env', 'KEY=1', ...words]), /a value of --env/);
});

test('the environment is empty but for --env, and the machine is fixed', () => {
  const result = resultInProject(
    `const { env } = process;
    env.SET = 1;
    console.log(env.A, env.PATH, typeof env.SET, Object.keys(env).join());
    console.log(process.platform, process.argv.length, process.versions.node.split('.')[0], require('os').homedir());`,
    '--env',
    'A=b=c',
  );
  assert.deepEqual(outputs(result), ['b=c undefined string A,SET linux 2 24 /home/user']);
  assert.match(result.assumptions.join('\n'), /process\.env\.PATH is not set/);
});

test('every overlap of two writes is found, and no other', () => {
  const source = `const fs = require('fs');
    const writes = ['long', 's'].map((text) => fs.promises.writeFile('/tmp/a', text));
    Promise.all(writes).then(() => console.log(fs.readFileSync('/tmp/./a', 'utf8')));`;
  for (const host of ['node20', 'node26'])
    assert.deepEqual(outputs(resultOf(source, host)).sort(), ['long', 's', 'song']);
});

test('a read that began before the first change still races with it', () => {
  for (const host of ['node20', 'node26'])
    for (const read of [
      "fs.readFile('data/config.json', 'utf8', (error, text) => console.log(text.length));",
      "fs.promises.readFile('data/config.json', 'utf8').then((text) => console.log(text.length));",
    ]) {
      const main = program(`${read} setTimeout(() => fs.writeFileSync('data/config.json', 'new'), 5);`);
      const [result] = JSON.parse(tickwise(['--json', '--host', host, main]).stdout).results;
      assert.deepEqual(outputs(result).sort(), ['0', '11', '3']);
    }
});
