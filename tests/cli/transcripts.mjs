// @ts-check
// The sessions that the docs quote: each command prints the lines that follow it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { executable, read, scratch } from './harness.mjs';

fs.cpSync(new URL('../../examples/lost_update', import.meta.url), scratch, { recursive: true });
const PATH = [path.dirname(executable), path.dirname(process.execPath), process.env.PATH].join(
  path.delimiter,
);

fs.cpSync(new URL('../../examples/pages', import.meta.url), path.join(scratch, 'pages'), { recursive: true });

for (const name of ['found.txt', 'reproduced.txt', 'proved.txt', 'pages/found.txt'])
  test(`the session in ${name}`, () => {
    const cwd = path.dirname(path.join(scratch, name));
    const commands = read(name).match(/(?<=^\$ ).*/gm) ?? [];
    const session = commands.map(
      (command) =>
        `$ ${command}\n${spawnSync('sh', ['-c', command], { cwd, env: { PATH }, encoding: 'utf8' }).stdout}`,
    );
    assert.equal(session.join(''), read(name));
  });

test('a flaky test is found, and proved once it is mended', () => {
  fs.cpSync(new URL('../../examples/flaky_test', import.meta.url), path.join(scratch, 'flaky'), {
    recursive: true,
  });
  const check = () =>
    spawnSync(executable, ['--check', 'bookings.test.js'], {
      cwd: path.join(scratch, 'flaky'),
      encoding: 'utf8',
    });
  assert.equal(`$ tickwise --check bookings.test.js\n${check().stdout}`, read('flaky/found.txt'));
  fs.renameSync(path.join(scratch, 'flaky/mended.js'), path.join(scratch, 'flaky/bookings.js'));
  assert.match(check().stdout, /proved on node\d+: "keeps both bookings"/);
});
