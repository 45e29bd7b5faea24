// Each project has, on each Node, exactly the outcome that was recorded there: node check.mjs TICKWISE
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { outcome, projects, recordings } from './harness.mjs';

/** @type {Record<string, Record<string, number[]>>} */
const recorded = JSON.parse(fs.readFileSync(recordings, 'utf8'));
for (const { name, folder, entry } of projects())
  test(name, () => {
    const wanted = Object.entries(recorded[name]).flatMap(([seen, majors]) =>
      majors.map((major) => [`node${major}`, seen]),
    );
    const words = ['--json', ...wanted.flatMap(([host]) => ['--host', host]), entry];
    /** @type {{results: {host: string, refusal?: Error, orders: {output: string[], exit: number}[]}[]}} */
    const { results } = JSON.parse(
      spawnSync(path.resolve(process.argv[2]), words, { cwd: folder, encoding: 'utf8' }).stdout,
    );
    for (const [host, seen] of wanted) {
      const [{ orders, refusal }] = results.filter((each) => each.host === host);
      const found = refusal
        ? [refusal.message]
        : orders.map(({ output, exit }) => outcome(output, exit, folder));
      // Up to Node 21, import() races with the rest of the loop.
      if (name.startsWith('racing-') && Number(host.slice(4)) < 22)
        assert.ok(found.includes(seen), `${host}: ${found}`);
      else assert.deepEqual({ host, found }, { host, found: [seen] });
    }
  });
