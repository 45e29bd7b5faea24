#!/usr/bin/env node
// @ts-check
// Asks real hosts for their names and prints include/tickwise/js/names/tables.hpp.
//
//   dump.mjs node10=PATH node11=PATH ... chromium=chromium firefox=firefox-esr > tables.hpp
import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { openBrowser } from '../../conformance/headless.mjs';

/**
 * @typedef {object} Names what one host has
 * @property {Record<string, string[]>} owners the names of each owner
 * @property {string[]} language the owners that ECMAScript defines
 */

const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url));
const LINE_WIDTH = 100;

/**
 * @param {string} host
 * @param {string} executable
 * @returns {Promise<Names>}
 */
async function askBrowser(host, executable) {
  const page = new EventEmitter();
  const close = await openBrowser(host, executable, async (request, response) => {
    if (request.url === '/names') page.emit('names', await json(request));
    response.setHeader('content-type', 'text/html');
    response.end(
      request.url === '/' ? `<!doctype html><body><script>${fs.readFileSync(PROBE)}</script>` : '',
    );
  });
  return (await once(page, 'names', { signal: AbortSignal.timeout(90_000) }).finally(close))[0];
}

/**
 * @param {string} executable
 * @returns {Names}
 */
function askNode(executable) {
  return JSON.parse(execFileSync(executable, ['--no-warnings', PROBE], { encoding: 'utf8', env: {} }));
}

/**
 * Spells a set of hosts as lookup.hpp reads it, such as `10-14,18-26cf`.
 * @param {Set<string>} hosts
 * @param {number[]} majors every Node major that was asked, ascending
 */
function spellHosts(hosts, majors) {
  const has = (/** @type {number} */ index) => hosts.has(`node${majors[index]}`);
  const firsts = majors.filter((_, index) => has(index) && !has(index - 1));
  const lasts = majors.filter((_, index) => has(index) && !has(index + 1));
  const ranges = firsts.map((first, index) => `${first}-${lasts[index]}`).join(',');
  const nodes = ranges === `${majors[0]}-${majors.at(-1)}` ? 'n' : ranges;
  return nodes + (hosts.has('chromium') ? 'c' : '') + (hosts.has('firefox') ? 'f' : '');
}

/** @param {string[]} entries */
function stringLiterals(entries) {
  const lines = [''];
  for (const entry of entries) {
    if (lines[lines.length - 1].length + entry.length >= LINE_WIDTH) lines.push('');
    lines[lines.length - 1] += ` ${entry}`;
  }
  return lines.map((line) => `\n     ${JSON.stringify(line)}`).join('');
}

/** @type {Record<string, Map<string, Set<string>>>} the hosts that have each name of each owner */
const owners = {};
const language = new Set();
const runtimes = process.argv.slice(2).map((word) => word.split('='));
for (const [host, executable] of runtimes) {
  const found = host.startsWith('node') ? askNode(executable) : await askBrowser(host, executable);
  for (const owner of found.language) language.add(owner);
  for (const [owner, names] of Object.entries(found.owners)) {
    const table = (owners[owner] ??= new Map());
    for (const name of names) table.set(name, (table.get(name) ?? new Set()).add(host));
  }
}

const majors = runtimes
  .map(([host]) => Number(host.replace('node', '')))
  .filter(Boolean)
  .sort((a, b) => a - b);
const rows = Object.keys(owners)
  .sort()
  .map((owner) => {
    const sorted = [...owners[owner]].sort(([a], [b]) => (a < b ? -1 : 1));
    const entries = sorted.map(([name, hosts]) => `${name}=${spellHosts(hosts, majors)}`);
    return `    {"${owner}", ${language.has(owner)}, ${entries.join(' ').length + 1},${stringLiterals(entries)}},`;
  });
console.log(`#pragma once

// Written by tests/js/names/dump.mjs from real hosts; do not edit.
// clang-format off
namespace tickwise::javascript::names {

inline constexpr int dumped_majors[] = {${majors.join(', ')}};

/// Owners and entries are sorted. An entry is " name=hosts": ranges of Node majors or n for all, c for Chromium,
/// f for Firefox. "!name" lists those on which it cannot be assigned, and "#name" those on which it cannot be deleted.
struct owner_table {
  const char* owner;
  bool is_in_the_language;
  int length;
  const char* entries;
};

inline constexpr owner_table owners[] = {
${rows.join('\n')}
};

}  // namespace tickwise::javascript::names`);
