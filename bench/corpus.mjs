#!/usr/bin/env node
// @ts-check
// Counts the conformance programs that a compiler answers by static_assert, under its default limits.
//
//   corpus.mjs [--verbose] COMPILER [PROGRAM_OR_FOLDER...]
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { programsIn } from '../tests/conformance/corpus.mjs';
import { assertionsFor, HOST_TYPES, PROLOGUE } from '../tests/js/assertions.mjs';

const MOST_SECONDS = 20;
const MOST_KB = 1 << 20;
const COMPILERS_OWN_LIMIT = /maximum (step limit|depth)|-fconstexpr-/;

const root = fileURLToPath(new URL('..', import.meta.url));
const { values, positionals } = parseArgs({
  options: { verbose: { type: 'boolean' } },
  allowPositionals: true,
});
const [compiler, ...places] = positionals;

/** @param {string} source */
function compile(source) {
  const words = ['-f', '%U %M', compiler, '-std=c++20', '-fsyntax-only', `-I${root}include`, '-xc++', '-'];
  const { status, stderr, error } = spawnSync('time', words, {
    input: source,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  const [seconds, kb] = stderr
    .trimEnd()
    .replace(/^[^]*\n/, '')
    .split(' ')
    .map(Number);
  if (status === 0) return { seconds, kb, fault: seconds > MOST_SECONDS || kb > MOST_KB ? 'too costly' : '' };
  return { seconds, kb, fault: COMPILERS_OWN_LIMIT.test(stderr) ? "the compiler's own limit" : 'no answer' };
}

const results = (places.length > 0 ? places : [path.join(root, 'tests/conformance/programs')])
  .flatMap(programsIn)
  .flatMap((program) =>
    Object.keys(HOST_TYPES).map((host) => ({ program, host, code: assertionsFor(program, host) })),
  )
  .filter(({ code }) => code !== '')
  .map(({ program, host, code }) => {
    const result = compile(PROLOGUE + code);
    if (result.fault || values.verbose)
      console.error(
        `${path.relative(root, program)} on ${host}: ${result.seconds} s, ${result.kb >> 10} MB ${result.fault}`,
      );
    return result;
  });

const answered = results.filter(({ fault }) => !fault);
const seconds = answered.map((result) => result.seconds).sort((a, b) => a - b);
const share = ((100 * answered.length) / results.length).toFixed(1);
console.log(
  `${answered.length} of ${results.length} (${share}%); median ${seconds[seconds.length >> 1]} s, ` +
    `most ${seconds.at(-1)} s and ${Math.max(...answered.map(({ kb }) => kb)) >> 10} MB`,
);
