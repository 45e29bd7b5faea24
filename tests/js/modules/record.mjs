// Records what real Nodes print for each project: node record.mjs NODE_PROGRAM...
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { outcome, projects, recordings } from './harness.mjs';

const nodes = process.argv.slice(2).map((program) => ({
  program,
  major: parseInt(execFileSync(program, ['--version'], { encoding: 'utf8' }).slice(1)),
}));
/** @type {Record<string, Record<string, number[]>>} */
const recorded = {};
for (const { name, folder, entry, oldest } of projects()) {
  recorded[name] = {};
  for (const { program, major } of nodes) {
    const isTyped = entry.endsWith('ts');
    // Of the Nodes that were recorded, only these compile enums.
    if (major < oldest) continue;
    if (isTyped ? major < 22 || major > 24 : major < 12 && entry.endsWith('.mjs')) continue;
    const flags = ['--no-warnings', ...(isTyped ? ['--experimental-transform-types'] : [])];
    const { stdout, status } = spawnSync(program, [...flags, entry], { cwd: folder, encoding: 'utf8' });
    (recorded[name][outcome(stdout.split('\n').slice(0, -1), status, folder)] ??= []).push(major);
  }
}
fs.writeFileSync(recordings, `${JSON.stringify(recorded, null, 2)}\n`);
