// @ts-check
// Programs that run into the default limits, which takes seconds.
import test from 'node:test';
import { assertRefused, tickwise } from './harness.mjs';

test('whatever the report, a program past a default limit is refused with that limit and its line', () => {
  const programs = {
    'for (let i = 0; ; ) i++;': 'steps in one run',
    'for (let text = "x"; ; ) text += text;': 'bytes of memory',
    ['['.repeat(200_000)]: 'nested deeper than the limit of 200',
    "for (let i = 0; i < 30; i++) require('fs').readFile(__filename, () => console.log(i));": '10000 orders',
  };
  for (const [source, limit] of Object.entries(programs)) {
    for (const report of [
      ['--explain', '--html', 'page.html'],
      ['--emit', 'cpp'],
    ])
      assertRefused(
        tickwise(['--host', 'node24', ...report, '-'], `console.log('start');\n${source}`),
        new RegExp(`^<stdin>:2(:\\d+)?: over a limit: .*${limit}.*\\n {2}2 \\| .{1,120}\\n`),
      );
  }
});
