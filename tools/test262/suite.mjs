// Reads tc39/test262: https://github.com/tc39/test262/blob/main/INTERPRETING.md
import fs from 'node:fs';
import path from 'node:path';

/**
 * @typedef {object} Test
 * @property {string} name Its path under test/.
 * @property {string} source With the harness in front.
 * @property {boolean} isModule
 * @property {boolean} isAsync
 * @property {{ phase: string, type: string }} [negative] How it must fail.
 * @property {string} harness For the modules that run before it.
 * @property {string[]} fixtures The files beside it that it may import.
 */

/** Proposals that Node 26 lacks. */
const LEFT_OUT = new Set([
  'Temporal',
  'ShadowRealm',
  'decorators',
  'tail-call-optimization',
  'source-phase-imports',
  'import-defer',
  'import-text',
  'import-bytes',
  'immutable-arraybuffer',
  'joint-iteration',
  'await-dictionary',
  'iterator-chunking',
  'iterator-includes',
  'Iterator.prototype.join',
  'error-stack-accessor',
  'Math.sumPrecise',
  'nonextensible-applies-to-private',
]);

/** The items of a YAML list, in either style. @param {string} header @param {string} name */
const listIn = (header, name) =>
  new RegExp(`^\\s*${name}:\\s*(\\[[^\\]]*|(?:\\s*- .*)+)`, 'm').exec(header)?.[1].match(/\w[\w./-]*/g) ??
  /** @type {string[]} */ ([]);

/** @param {string} checkout */
export const testNames = (checkout) =>
  ['language', 'built-ins']
    .flatMap((part) =>
      fs
        .readdirSync(path.join(checkout, 'test', part), { recursive: true, encoding: 'utf8' })
        .map((name) => `${part}/${name}`),
    )
    .filter((name) => name.endsWith('.js') && !name.includes('_FIXTURE'))
    .sort();

/** @param {string} folder @param {string} text @param {Set<string>} found */
function fixturesOf(folder, text, found = new Set()) {
  for (const [, name] of text.matchAll(/['"]\.\/([\w.-]+)['"]/g)) {
    const file = path.join(folder, name);
    if (!found.has(file) && fs.existsSync(file))
      fixturesOf(folder, fs.readFileSync(file, 'utf8'), found.add(file));
  }
  return found;
}

/** @type {Map<string, string>} */
const helpers = new Map();

/** A file of the harness, without the comments that are most of it. @param {string} file */
function helper(file) {
  if (!helpers.has(file))
    helpers.set(file, fs.readFileSync(file, 'utf8').replace(/^ *(\/\/.*|\/\*[^]*?\*\/)$|^ +/gm, ''));
  return helpers.get(file);
}

/** @param {string} checkout @param {string} name @returns {Test | undefined} Nothing if it is left out. */
export function readTest(checkout, name) {
  const file = path.join(checkout, 'test', name);
  const text = fs.readFileSync(file, 'utf8');
  const header = /\/\*---([^]*?)---\*\//.exec(text)?.[1].replaceAll('\r', '\n') ?? '';
  const flags = listIn(header, 'flags');
  const isAsync = flags.includes('async');
  const includes = listIn(header, 'includes');
  if (text.includes('$262') || includes.some((each) => /^(detachArrayBuffer|atomicsHelper)/.test(each)))
    return undefined;
  if (listIn(header, 'features').some((each) => LEFT_OUT.has(each))) return undefined;

  const harness = ['assert.js', 'sta.js', ...(isAsync ? ['doneprintHandle.js'] : []), ...includes];
  const fixtures = [...fixturesOf(path.dirname(file), text)];
  const prelude = [
    flags.includes('onlyStrict') ? '"use strict";' : '',
    isAsync ? 'const print = console.log;' : '',
    ...harness.map((each) => helper(path.join(checkout, 'harness', each))),
    // Other files see the harness as globals, and a rejection that nobody handles is no failure.
    isAsync ? 'globalThis.$DONE = $DONE;' : '',
    fixtures.length > 0 ? 'globalThis.assert = assert;' : '',
    fixtures.length > 0 && flags.includes('module') ? "import './harness.cjs';" : '',
    /Promise|import\(|async/.test(text) ? "globalThis.process?.on('unhandledRejection', () => {});" : '',
    '',
  ];
  const [phase, type] = ['phase', 'type'].map((field) => new RegExp(`^ +${field}: (\\w+)`, 'm').exec(header));
  return {
    name,
    source: (flags.includes('raw') ? '' : prelude.join('\n')) + text,
    isModule: flags.includes('module'),
    isAsync,
    negative: phase && type ? { phase: phase[1], type: type[1] } : undefined,
    fixtures,
    harness: `${helper(path.join(checkout, 'harness', 'assert.js'))}\nglobalThis.assert = assert;`,
  };
}
