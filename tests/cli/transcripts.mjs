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

for (const name of ['found.txt', 'reproduced.txt', 'proved.txt'])
  test(`a lost update is ${path.basename(name, '.txt')}`, () => {
    const commands = read(name).match(/(?<=^\$ ).*/gm) ?? [];
    const session = commands.map(
      (command) =>
        `$ ${command}\n${spawnSync('sh', ['-c', command], { cwd: scratch, env: { PATH }, encoding: 'utf8' }).stdout}`,
    );
    assert.equal(session.join(''), read(name));
  });
