// @ts-check
// Files as people save them, and whether one is a script or a module.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, read, tickwise, write } from './harness.mjs';

const LINES = ['// 注释', 'setTimeout(() => console.log(`你', '好`))', "console.log('a')"];
const TICK_AND_JOB = "process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('job'));";

/**
 * @param {string[]} words
 * @param {string} [input]
 * @returns {string}
 */
function printed(words, input) {
  const { status, stdout, stderr } = tickwise(['--json', '--host', 'node24', ...words], input);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).results[0].orders[0].output.join(' ');
}

test('the way a file was saved changes no answer', () => {
  const plain = LINES.join('\n');
  const files = {
    'plain.js': plain,
    'mark.js': `\ufeff${plain}`,
    'windows.js': LINES.join('\r\n'),
    'carriage.js': LINES.join('\r'),
    'shebang.js': `#!/usr/bin/env node\n${plain}`,
    'no-break.js': plain.replaceAll(' ', '\u00a0'),
    'ideographic.js': plain.replaceAll(' ', '\u3000'),
    '事件 循环.js': plain,
  };
  for (const [name, text] of Object.entries(files))
    assert.equal(printed([write(name, text)]), 'a 你 好', name);
  assert.equal(printed(['-'], plain), 'a 你 好');
});

test('text that cannot be read gets its cause', () => {
  assertRefused(
    tickwise([write('curly.js', '\nconsole.log(“a”)')]),
    /^curly\.js:2:13: bad input: .*curly quote/,
  );
  for (const mark of ['\ufeff', ''])
    assertRefused(tickwise([write('wide.js', Buffer.from(`${mark}f()`, 'utf16le'))]), /^wide\.js: .*UTF-16/);
  assertRefused(
    tickwise([write('latin.js', Buffer.from("\nconsole.log('é')", 'latin1'))]),
    /^latin\.js:2: .*not UTF-8/,
  );
  assertRefused(tickwise(['absent.js']), /^absent\.js: bad input: cannot read it: No such file/);
  assertRefused(tickwise(['.']), /cannot read it: Is a directory/);
  assertRefused(tickwise(['-'], 'let a = (1;'), /^<stdin>:1:\d+: bad input/);
});

test('another language is named', () => {
  assertRefused(tickwise([write('view.jsx', '<p>text</p>')]), /^view\.jsx: unsupported: .*JSX/);
});

test('a module is told from a script as Node tells it', () => {
  const [asScript, asModule] = ['tick job', 'job tick'];
  write('typed/package.json', '{"type": "module"}');
  write('typed/inner/package.json', '{"name": "inner"}');
  const expected = {
    'a.js': asScript,
    'a.mjs': asModule,
    'typed/deep/a.js': asModule,
    'typed/a.cjs': asScript,
    'typed/inner/a.js': asScript,
    'typed/node_modules/a.js': asScript,
  };
  for (const [name, order] of Object.entries(expected))
    assert.equal(printed([write(name, TICK_AND_JOB)]), order, name);
  for (const syntax of ["import 'node:fs';", 'export {};', 'import.meta.url;', 'await 0;'])
    assert.equal(printed(['-'], TICK_AND_JOB + syntax), asModule, syntax);
  assert.equal(printed(['-'], `${TICK_AND_JOB} // import x from 'y'`), asScript);
  assert.equal(printed(['--module', 'a.js']), asModule);
  assert.equal(printed(['--script', 'a.mjs']), asScript);
  assert.match(tickwise(['typed/deep/a.js']).stdout, /as a module \(.*package\.json has "type": "module"\)/);
});

test('a broken package.json is not passed over', () => {
  write('broken/package.json', '{');
  assertRefused(tickwise([write('broken/a.js', '')]), /package\.json: bad input: it is not JSON/);
});

test('--html overwrites no program, however it was passed', () => {
  const source = "\ufeffconsole.log('keep me');";
  for (const name of ['same.js', 'same.txt']) {
    for (const file of [name, '-'])
      assertRefused(tickwise(['--html', write(name, source), file], source), /the program itself/);
    assert.equal(read(name), source);
  }
  assertRefused(tickwise(['--html', 'same.js', '-'], '1;'), /would overwrite/);
  assert.equal(tickwise(['--html', write('old.html', 'old'), 'same.js']).status, 0);
  assert.match(read('old.html'), /keep me/);
});
