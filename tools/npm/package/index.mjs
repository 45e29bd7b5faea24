// @ts-check
// index.d.mts describes what this exports.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @import {Options, Result} from './index.d.mts' */

const command = fileURLToPath(new URL('command.mjs', import.meta.url));

export class Refusal extends Error {
  name = 'Refusal';

  /** @param {{kind: string, message: string, line: number}} refusal */
  constructor({ kind, message, line }) {
    super(`${kind}${line > 0 ? ` at line ${line}` : ''}: ${message}`);
    this.kind = kind;
    this.line = line;
  }
}

/**
 * @param {string} file
 * @param {string} input
 * @param {Options} options
 * @returns {Promise<Result>}
 */
async function ask(file, input, { host, stall, latency, format, user = [], signal, ...others }) {
  for (const name of Object.keys(others)) throw new TypeError(`there is no option '${name}'`);
  if (format !== undefined && format !== 'module' && format !== 'script')
    throw new TypeError("format must be 'module' or 'script'");
  const isPage = user.length > 0 || /\.html?$/.test(file) || /^\s*</.test(input);
  const words = [command, '--json', `--host=${host ?? (isPage ? 'browser' : 'node')}`, file];
  words.push(...user.map((action) => `--user=${action}`));
  if (stall !== undefined) words.push(`--stall=${stall}`);
  if (latency !== undefined) words.push(`--latency=${latency}`);
  if (format !== undefined) words.push(`--${format}`);
  const printed = await new Promise((resolve, reject) => {
    const child = execFile(process.execPath, words, { signal, maxBuffer: Infinity }, (error, stdout) =>
      stdout.endsWith('\n') ? resolve(stdout) : reject(error),
    );
    // It stops reading a source that is too long, and says so.
    child.stdin?.on('error', () => {}).end(input);
  });
  const { refusal, results } = JSON.parse(printed);
  if (refusal ?? results[0].refusal) throw new Refusal(refusal ?? results[0].refusal);
  return results[0];
}

/**
 * @param {string} source
 * @param {Options} [options]
 */
export async function explore(source, options = {}) {
  if (typeof source !== 'string') throw new TypeError('the source must be a string');
  return ask('-', source, options);
}

/**
 * @param {string | URL} file
 * @param {Options} [options]
 */
export async function exploreFile(file, options = {}) {
  return ask(file instanceof URL ? fileURLToPath(file) : path.resolve(file), '', options);
}
