// Turns include/tickwise/js/library/**/*.js into the headers of js/library/generated/.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readDeclarations } from './declarations.mjs';
import { writeHeaders } from './headers.mjs';
import { readHostNames, readRules } from './host_facts.mjs';
import { LibraryFault, readFiles } from './source_files.mjs';

const root = fileURLToPath(new URL('../../include/tickwise/js/', import.meta.url));
const { values: options } = parseArgs({
  options: { check: { type: 'boolean' }, library: { type: 'string', default: join(root, 'library') } },
});
const library = String(options.library);
const output = join(library, 'generated');

/** @returns {string[]} The headers that differ from what the sources give, which it mends unless it only checks. */
function synchronize() {
  const rules = readRules(join(root, '../host/rules/library.hpp'));
  const headers = writeHeaders(
    readDeclarations(readFiles(library), rules),
    readHostNames(join(root, 'names/tables.hpp')),
    [...rules.keys()],
  );
  mkdirSync(output, { recursive: true });
  const present = new Map(
    readdirSync(output).map((name) => [name, readFileSync(join(output, name), 'utf8')]),
  );
  const stale = [...new Set([...present.keys(), ...headers.keys()])].filter(
    (name) => present.get(name) !== headers.get(name),
  );
  for (const name of options.check ? [] : stale) {
    const text = headers.get(name);
    if (text === undefined) rmSync(join(output, name));
    else writeFileSync(join(output, name), text);
  }
  return stale;
}

try {
  const stale = synchronize();
  if (options.check && stale.length > 0)
    throw new LibraryFault(`out of date, so run tools/embed/run: ${stale.join(', ')}`);
} catch (error) {
  if (!(error instanceof LibraryFault)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
