// @ts-check
// Runs the tickwise program, whose path is the script's argument, in a scratch folder.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/**
 * @typedef {{output: string[], exit: number | null, stall_ms: number, errors: {kind: string, name: string}[],
 *   stuck?: {line: number, function: string, waits_for: string, calls: number, hang: boolean}[]}} Order
 * @typedef {{host: string, complete: boolean, stall_budget_ms: number, routine_lateness: boolean, orders: Order[], assumptions: string[]}} Result
 */

export const executable = path.resolve(process.argv[2]);
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));
// No package.json further up may decide what the files are.
write('package.json', '{}');

export const RACE =
  "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));\n";

/**
 * @param {string} name
 * @param {string | Buffer} contents
 */
export function write(name, contents) {
  fs.mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
  fs.writeFileSync(path.join(scratch, name), contents);
  return name;
}

/** @param {string} name */
export const read = (name) => fs.readFileSync(path.join(scratch, name), 'utf8');

/**
 * @param {string[]} words
 * @param {string | Buffer} [input]
 */
export function tickwise(words, input = '') {
  const { status, stdout, stderr } = spawnSync(executable, words, {
    cwd: scratch,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

/**
 * The result for a program on one host, which must have an answer.
 * @param {string} source
 * @param {string} host
 * @param {...string} words
 * @returns {Result}
 */
export function resultOf(source, host = 'node24', ...words) {
  const { status, stdout, stderr } = tickwise(['--json', '--host', host, ...words, '-'], source);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).results[0];
}

/** @param {Result} result */
export const outputs = (result) => result.orders.map((order) => order.output.join(' '));

/**
 * @param {ReturnType<typeof tickwise>} run
 * @param {RegExp} message
 */
export function assertRefused({ status, stdout, stderr }, message) {
  assert.match(stderr, message);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
}
