#!/usr/bin/env node
// @ts-check
// Turns recorded programs into C++ that makes the compiler find each recorded order.
//
//   assertions.mjs OUTPUT PROGRAM...
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { recordingOf } from '../conformance/corpus.mjs';

/** @type {Record<string, string>} */
export const HOST_TYPES = { node24: 'node<24>', chromium: 'chromium' };

export const PROLOGUE = '#include <tickwise/js.hpp>\nusing namespace tickwise;\n';

/**
 * A C++ string literal in which nothing but letters, digits and spaces stands for itself.
 * @param {string} text
 */
function literal(text) {
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replace(/[^\w ]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}

/**
 * Empty if the program was not recorded on the host.
 * @param {string} program
 * @param {string} host a key of HOST_TYPES
 */
export function assertionsFor(program, host) {
  const type = `${program.endsWith('.mjs') ? 'js_module' : 'js'}<${literal(fs.readFileSync(program, 'utf8'))}>`;
  return recordingOf(program)
    .filter(({ seen }) => host in seen)
    .map(({ output }) => [type, HOST_TYPES[host], ...output.map(literal)].join(', '))
    .map((question) => `static_assert(may_print<${question}>, ${JSON.stringify(`${program} on ${host}`)});\n`)
    .join('');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [output, ...programs] = process.argv.slice(2);
  const all = programs.flatMap((program) =>
    Object.keys(HOST_TYPES).map((host) => assertionsFor(program, host)),
  );
  fs.writeFileSync(output, PROLOGUE + all.join(''));
}
