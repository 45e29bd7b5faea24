// Compares the stripper with Node's, on every TypeScript file under some folders. Needs Node 22.13 or later.
//   node against_node.mjs STRIP_PROGRAM FOLDER...
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import loader from 'node:module';
import { join } from 'node:path';

const { stripTypeScriptTypes } = /** @type {any} */ (loader);
const [program, ...folders] = process.argv.slice(2);
const files = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile() && /(?<!\.d)\.[mc]?ts$/.test(entry.name))
  .map((entry) => join(entry.parentPath, entry.name));
const ours = execFileSync(program, { input: files.join('\n'), encoding: 'utf8', maxBuffer: 1 << 30 }).split(
  '\0',
);

// The two put semicolons for erased statements in different places.
/** @param {string} text */
const essence = (text) => text.replace(/[^\S\n]|;/g, '').split('\n');
const counts = { same: 0, different: 0, 'refused by both': 0, 'refused by Node alone': 0 };
files.forEach((file, index) => {
  let expected;
  try {
    expected = essence(stripTypeScriptTypes(readFileSync(file, 'utf8')));
  } catch {
    return counts[ours[index][0] === '\x01' ? 'refused by both' : 'refused by Node alone']++;
  }
  const actual = essence(ours[index]);
  if (actual.length === expected.length && actual.join('') === expected.join('')) return counts.same++;
  const line = expected.findIndex((each, at) => each !== actual[at]);
  console.log(`${file}:${line + 1}\n  Node:     ${expected[line]}\n  tickwise: ${actual[line]}`);
  counts.different++;
});
console.log(counts);
process.exitCode = counts.different > 0 || counts.same === 0 ? 1 : 0;
