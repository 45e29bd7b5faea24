// TypeScript as people write it for tsc, which Node itself would not run, and what is refused.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, outputs, resultOf, tickwise, write } from '../../cli/harness.mjs';

/** @type {(source: string, host?: string) => string[]} */
const printed = (source, host) => outputs(resultOf(source, host));
/** @param {string} file */
const printedBy = (file) =>
  outputs(JSON.parse(tickwise(['--json', '--host', 'node24', file]).stdout).results[0]);

test('standard input is TypeScript if it has types, on every host', () => {
  for (const host of ['node10', 'node26', 'browser'])
    assert.deepEqual(printed('new Promise<string>((r) => r("a")).then(console.log)', host), ['a']);
  assert.deepEqual(printed('const a = 1, b = 2; console.log(a < b, b > a, a < b || b > (a))'), [
    'true true true',
  ]);
});

test('what is erased joins no lines', () => {
  assert.deepEqual(printed('let a = 1 as number\n(console.log)(a)'), ['1']);
  assert.deepEqual(printed('let a = [1]\ntype T = 1\n[a] = [2]\nconsole.log(a)'), ['2']);
  assert.deepEqual(printed('const f = (a: number):\n number => a\nconsole.log(f(3))'), ['3']);
  assert.deepEqual(printed('function f() { return <T>\n(a: T) => a }\nconsole.log(f()(4))'), ['4']);
  assert.deepEqual(printed('class A { get: number\n b() { return 5 } }\nconsole.log(new A().b())'), ['5']);
  assert.deepEqual(printed('if (false) type T = 1\nconsole.log((() => <any>{ a: 6 })().a)'), ['6']);
});

test('its keywords are names too', () => {
  assert.deepEqual(
    printed(
      'let type: number = 1, declare = 2, as = 3, namespace = 4\ntype\ndeclare\nconsole.log(type + declare, as as number, namespace)',
    ),
    ['3 3 4'],
  );
});

test('imports are found as tsc finds them, and may name types', () => {
  write('app/types.ts', 'export interface Job { id: number }\nexport const kinds = 2;');
  write('app/lib/index.ts', "export { Job, kinds } from '../types.js';\ninterface Own {}\nexport { Own };");
  write('app/old.cts', "import path = require('path');\nexport = path.basename('/a/b');");
  write(
    'app/main.ts',
    "import { Job, Own, kinds } from './lib';\nimport old from './old.cjs';\nimport { EventEmitter, Listener } from 'node:events';\nconst job: Job = { id: kinds };\nconsole.log(job.id, old, typeof EventEmitter);",
  );
  assert.deepEqual(printedBy('app/main.ts'), ['2 b function']);
});

test('lines and columns stay, and the excerpt has its types', () => {
  write('lines.ts', 'interface A {\n  é: 1\n}\nconst a: "é" = eval("1");');
  const plain = tickwise(['--host', 'node', write('lines.js', '\n\n\nconst a      = eval("1");')]).stderr;
  const { stderr } = tickwise(['--host', 'node', 'lines.ts']);
  assert.equal(/:4:\d+:/.exec(stderr)?.[0], /:4:\d+:/.exec(plain)?.[0]);
  assert.match(stderr, /4 \| const a: "é" = eval/);
});

test('what would need a compiler is refused by name', () => {
  /** @type {(source: string, message: RegExp) => void} */
  const refuses = (source, message) =>
    assertRefused(tickwise(['--host', 'node', write('a.ts', source)]), message);
  refuses('\n@sealed class A {}', /a\.ts:2:1: unsupported: .*decorators/);
  refuses('namespace A { export const a = 1 }', /a\.ts:1:1: unsupported: .*namespaces with values/);
  refuses('const a = <div>text</div>;', /unsupported: .*JSX/);
  refuses('enum A { a }\nenum A { b = 1 }', /a\.ts:2:.*several parts/);
  refuses('1 + 1 as number * 2', /add parentheses/);
  refuses('let a: = 1', /a\.ts:1:8: bad input/);
  refuses(`let a: ${'A<'.repeat(5000)}`, /over a limit/);
  refuses(`${'a ? (b) : c => '.repeat(100)}0`, /over a limit|bad input/);
  assertRefused(tickwise([write('a.tsx', '')]), /JSX/);
});

test('a snippet may still be in its Markdown fence', () => {
  assert.deepEqual(printed('\n```js\nconsole.log(`a`)\n```\n'), ['a']);
  assert.deepEqual(printed('~~~ts\r\nconsole.log(1 as number)\r\n~~~'), ['1']);
  assert.deepEqual(printedBy(write('fenced.js', '```typescript\nlet a: number = 2\nconsole.log(a)\n```')), [
    '2',
  ]);
  assertRefused(tickwise(['-'], 'Here:\n\n```js\n1\n```'), /<stdin>:3: .*more before this Markdown fence/);
  assertRefused(tickwise([write('view.js', 'const a = <b>c</b>;')]), /JSX/);
  assertRefused(tickwise(['--host', 'node', '-'], '```js\n\nlet let\n```'), /<stdin>:3:/);
  assertRefused(
    tickwise(['-'], '```js\n1\n```\nIt prints:\n```\n1\n```'),
    /<stdin>:3: .*more after this Markdown fence/,
  );
});
