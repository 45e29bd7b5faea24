// Compares the jobs of import() with a real Node's, on random graphs: node random_graphs.mjs TICKWISE NODE [COUNT]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const [tickwise, node, count = '100'] = process.argv.slice(2);
const host = `node${parseInt(execFileSync(node, ['--version'], { encoding: 'utf8' }).slice(1))}`;

let seed = 1;
/** @param {number} bound */
const below = (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
/** @param {string[]} choices */
const oneOf = (...choices) => choices[below(choices.length)];
/** @param {number} most @param {() => string} make */
const some = (most, make) => Array.from({ length: below(most + 1) }, make).join('\n');

const MODULES = ['a', 'b', 'c', 'd', 'e'].map((name) => `./${name}.mjs`);
const anyModule = () =>
  below(40) === 0 ? './missing.mjs' : oneOf(...MODULES, ...MODULES, './script.cjs', 'node:path', 'path');
const importing = (name = anyModule()) =>
  `import('${name}').then(() => log('got ${name}'), (error) => log(error.name));`;

/** @returns {Record<string, string>} */
function randomProject() {
  const body = () =>
    oneOf(
      '',
      '',
      '',
      '',
      '',
      'await 0;',
      'await 0; await 0;',
      importing(),
      below(3) ? '' : 'throw new Error();',
    );
  const link = () => (below(30) ? `import '${anyModule()}';` : `import { no } from '${oneOf(...MODULES)}';`);
  const later = () => `after(${below(30)}, () => { ${importing()} });`;
  return {
    ...Object.fromEntries(MODULES.map((name) => [name, `${some(2, link)}\nlog('${name}');${body()}`])),
    'script.cjs': "log('script');",
    'clock.mjs': `
      let jobs = 0;
      (function next() { if (++jobs < 300) Promise.resolve().then(next); })();
      globalThis.log = (what) => console.log(what, jobs);
      globalThis.after = (count, act) => (count ? Promise.resolve().then(() => after(count - 1, act)) : act());`,
    'main.mjs': `import './clock.mjs';${oneOf('', "import 'path';")}\n${importing()}\n${some(3, later)}`,
  };
}

const totals = { same: 0, refused: 0, different: 0 };
for (let i = 0; i < Number(count); i++) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-graph-'));
  for (const [name, text] of Object.entries(randomProject())) fs.writeFileSync(path.join(cwd, name), text);
  const real = spawnSync(node, ['main.mjs'], { cwd, encoding: 'utf8' }).stdout.trimEnd();
  const { stdout } = spawnSync(tickwise, ['main.mjs', '--host', host, '--json'], { cwd, encoding: 'utf8' });
  const [{ refusal, orders }] = JSON.parse(stdout).results;
  const isSame = orders.length === 1 && orders[0].output.join('\n') === real;
  totals[refusal ? 'refused' : isSame ? 'same' : 'different']++;
  if (refusal || isSame) fs.rmSync(cwd, { recursive: true });
  else console.log(cwd);
}
console.log(JSON.stringify(totals));
process.exitCode = totals.different > 0 ? 1 : 0;
