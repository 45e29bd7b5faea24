// @ts-check
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { RACE, assertRefused, tickwise, write } from '../cli/harness.mjs';
import { programsIn, recordingOf } from '../conformance/corpus.mjs';
import { inCorpus } from './corpus.mjs';

const FAR_APART = "setTimeout(() => console.log('slow'), 100);\nsetTimeout(() => console.log('quick'), 0);";

/**
 * @param {string} source
 * @param {string[]} lines
 * @param {...string} words
 */
const observe = (source, lines, ...words) =>
  tickwise(
    ['--observed', write('seen.txt', lines.map((line) => `${line}\n`).join('')), ...words, '-'],
    source,
  );

/**
 * @param {string} source
 * @param {string[]} lines
 * @param {...string} words
 */
function verdict(source, lines, host = 'node24', ...words) {
  const { status, stdout } = observe(source, lines, '--json', '--host', host, ...words);
  const [{ possible, order, stall_ms, line, instead, can_end_there }] = JSON.parse(stdout).results;
  assert.equal(status, possible ? 0 : 1);
  return possible ? { order, stall_ms } : { line, instead, can_end_there };
}

test('whatever real runtimes printed is possible', () => {
  for (const program of ['tutorial', 'everyday'].map(inCorpus).flatMap(programsIn)) {
    for (const { output, seen } of recordingOf(program))
      for (const host of ['node10', 'node24', 'firefox'].filter((each) => each in seen))
        assert.ok(verdict(fs.readFileSync(program, 'utf8'), output, host).order > 0, `${program} on ${host}`);
  }
});

test('it gives the order, its stall and the reason', () => {
  const { status, stdout } = observe(RACE, ['timeout', 'immediate'], '--host', 'node24');
  assert.equal(status, 0);
  assert.match(
    stdout,
    /node24: can print these lines, as order 2 of 2: needs a stall of 1 ms\n.*\n {2}Rule: +A timer runs only if it is due/,
  );
});

test('it searches past the budget', () => {
  assert.deepEqual(verdict(FAR_APART, ['slow', 'quick']), { order: 2, stall_ms: 99 });
  assert.deepEqual(verdict(FAR_APART.replace('100', '3600000'), ['slow', 'quick']), {
    order: 2,
    stall_ms: 3599999,
  });
  assert.match(observe(FAR_APART, ['slow', 'quick']).stdout, /order 2 of 2 with --stall 99/);
});

test('it finds an order among more than can be listed', () => {
  const source = "for (let i = 0; i < 9; i++) require('fs').stat('.', () => console.log(i));";
  assert.deepEqual(verdict(source, [...'876543210'], 'node24', '--max-orders', '100'), {
    order: undefined,
    stall_ms: 0,
  });
});

test('it names the first line that no run can print', () => {
  assert.deepEqual(verdict(FAR_APART, ['slow', 'slow']), {
    line: 2,
    instead: ['quick'],
    can_end_there: false,
  });
  assert.deepEqual(verdict(RACE, []), { line: 1, instead: ['immediate', 'timeout'], can_end_there: false });
  assert.deepEqual(verdict(RACE, ['timeout', 'immediate', 'more']), {
    line: 3,
    instead: [],
    can_end_there: true,
  });
  assert.match(
    observe(RACE, ['timeout', 'x'], '--host', 'node24').stdout,
    /Line 2, "x", is the first that no run can print/,
  );
});

test('one host that can print the lines is enough', () => {
  assert.equal(observe(RACE, ['timeout', 'immediate']).status, 0);
  assert.equal(observe(RACE, ['never']).status, 1);
});

test('text that varies matches anything, and the rest must match', () => {
  const source = 'console.log(`at ${Date.now()} and ${Math.random()}!`);';
  assert.equal(verdict(source, ['at 17 and 0.5!']).order, 1);
  for (const line of ['at 17 or 0.5!', 'at 17 and 0.5', 'by 17 and 0.5!'])
    assert.equal(verdict(source, [line]).line, 1);
});

test('unknown text may stand for several lines, and the report says so', () => {
  const source =
    "fetch('https://example.com/').then((r) => r.text()).then((text) => console.log(`<${text}>\\nend`));";
  assert.match(
    observe(source, ['<one', '>', 'end', 'two>', 'end'], '--host', 'node24').stdout,
    /can print[^]*Assumed: unknown text stands for several/,
  );
  assert.doesNotMatch(observe(source, ['<one>', 'end'], '--host', 'node24').stdout, /several/);
  assert.deepEqual(verdict(source, ['<one', 'two>', 'other']), {
    line: 3,
    instead: ['end'],
    can_end_there: false,
  });
});

test('what a terminal or an editor adds to the file changes no verdict', () => {
  for (const lines of [
    ['timeout', 'immediate', ''],
    ['timeout  ', 'immediate\t'],
    ['\x1b[33mtimeout\x1b[39m', 'immediate', ' ', ''],
  ]) {
    assert.deepEqual(verdict(RACE, lines), { order: 2, stall_ms: 1 });
    assert.match(observe(RACE, lines).stdout, /Assumed: .* not the program's/);
  }
  assert.equal(verdict("console.log('a ')", ['a ', '']).order, 1);
  assert.equal(verdict(RACE, ['timeout ', 'x']).line, 2);
  assert.match(observe("console.log('a ')", ['a']).stdout, /only in trailing spaces/);
});

test('it lists what it assumes, whatever the verdict', () => {
  const source = "require('fs').readFile('data.txt', () => console.log('read'));";
  for (const lines of [['read'], ['failed']]) {
    assert.match(observe(source, lines, '--host', 'node24').stdout, /Assumed: .*data\.txt/);
    assert.match(
      JSON.parse(observe(source, lines, '--json').stdout).results[0].assumptions.join(),
      /data\.txt/,
    );
  }
  assert.match(observe('', [], '--host', 'node99').stdout, /Assumed: node99 behaves as/);
});

test('a line may be written in parts', () => {
  assert.equal(verdict("process.stdout.write('a'); setTimeout(() => console.log('b'));", ['ab']).order, 1);
});

test('bad input is refused', () => {
  assertRefused(tickwise(['--observed', 'missing.txt', '-'], RACE), /missing.txt: bad input: cannot read it/);
  assertRefused(tickwise(['--observed', '-', '-'], RACE), /cannot both come from standard input/);
  assertRefused(observe('if (', []), /bad input/);
});
