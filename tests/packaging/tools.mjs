// @ts-check
// Runs commands in a scratch folder. CXX, BOOST_INCLUDE_DIR and TICKWISE_BUILD come from the environment.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(fileURLToPath(import.meta.url), '../../..');
export const build = path.resolve(process.env.TICKWISE_BUILD ?? path.join(root, 'build/gcc'));
export const compiler = process.env.CXX ?? 'c++';
export const STRICT = ['-Wall', '-Wextra', '-Wpedantic', '-Wconversion', '-Wshadow', '-Werror'];
export const LIBRARY = `-I${root}/include`;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
process.chdir(scratch);
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));
// No package.json further up may decide what the files are.
write('package.json', '{}');
// A compiler gets Boost, and none of what lies beside it.
fs.mkdirSync('boost-alone');
fs.symlinkSync(path.join(process.env.BOOST_INCLUDE_DIR ?? '/usr/include', 'boost'), 'boost-alone/boost');

/** @param {string} name @param {string | Buffer} contents */
export function write(name, contents) {
  fs.mkdirSync(path.dirname(name), { recursive: true });
  fs.writeFileSync(name, contents);
  return name;
}

/** @param {string} name */
export const read = (name) => fs.readFileSync(name, 'utf8');

/** @param {string} command @param {...string} words */
export function attempt(command, ...words) {
  const { status, stdout, stderr, error } = spawnSync(command, words, {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** The output of a command that must succeed. @param {string} command @param {...string} words */
export function run(command, ...words) {
  const { status, stdout, stderr } = attempt(command, ...words);
  assert.equal(status, 0, `${command} ${words.join(' ')}\n${stdout.slice(-4000)}${stderr.slice(0, 4000)}`);
  return stdout;
}

/** @param {string[]} words */
const withBoost = (words) => ['-std=c++20', '-isystem', 'boost-alone', ...words];

/** @param {...string} words */
export const compile = (...words) => run(compiler, ...withBoost(words));

/** @param {...string} words */
export const attemptCompile = (...words) => attempt(compiler, ...withBoost(words));

/** @param {...string} words */
export const tickwise = (...words) => attempt(path.join(build, 'tickwise'), ...words);

/** The library's messages in a compiler's output, with the pieces joined that it prints apart. @param {string} output */
export const messageIn = (output) =>
  [...output.matchAll(/says<\d+>\{"(.*?)"\}/g)].map(([, piece]) => piece).join(' ');

/** Runs the part of a shell script that a page of the docs shows. @param {string} file @param {string} tag */
export function runShown(file, tag) {
  const [, commands] =
    read(path.join(root, file)).match(new RegExp(`# \\[${tag}\\]\n([^]*)# \\[/${tag}\\]`)) ?? [];
  assert.ok(commands, `${file} has no part called ${tag}`);
  return run('bash', '-euc', commands);
}

/** What a user downloads, without builds or history. @param {string} folder */
export function copyProject(folder) {
  for (const name of ['CMakeLists.txt', 'CMakePresets.json', 'cmake', 'include', 'examples', 'tools'])
    fs.cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  return path.resolve(folder);
}

/** Every header of the library, as it is named in an #include. */
export function headers(folder = 'tickwise') {
  /** @type {string[]} */
  const all = [];
  for (const entry of fs.readdirSync(path.join(root, 'include', folder), { withFileTypes: true }))
    all.push(...(entry.isDirectory() ? headers(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]));
  return all;
}

/** @param {string[]} names */
export const including = (names) => names.map((name) => `#include <${name}>\n`).join('');

/** The headers that users include, and the other libraries' headers that any of ours does. */
export function publicIncludes() {
  const foreign = headers().flatMap(
    (name) => read(`${root}/include/${name}`).match(/^#include <(?!tickwise).*\n/gm) ?? [],
  );
  const ours = headers().filter((name) => /^tickwise\/(report\/)?[^/]+$/.test(name));
  return { ours: including(ours), foreign: [...new Set(foreign)].join('') };
}
