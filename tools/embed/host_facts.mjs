// What the generator needs to know of the hosts, from the headers that hold it.
import { readFileSync } from 'node:fs';

/**
 * Which real hosts have each name, from js/names/tables.hpp.
 * @param {string} path
 * @returns {Map<string, string>} From "owner name" to the table's list of hosts.
 */
export function readHostNames(path) {
  const hosts = new Map();
  for (const [, owner, entries] of readFileSync(path, 'utf8').matchAll(/^ {4}\{"(.+?)",.*\n([^]*?)"\},$/gm))
    for (const [, name, list] of entries.matchAll(/ ([^\s"=]+)=([^\s"]*)/g))
      hosts.set(`${owner} ${name}`, list);
  return hosts;
}

/**
 * The rules of host/rules/library.hpp, by name.
 * @param {string} path
 */
export function readRules(path) {
  const rows = readFileSync(path, 'utf8').matchAll(/^inline constexpr library_rule (\w+)\{[^]*?(.)\};$/gm);
  return new Map([...rows].map(([, name, last]) => [name, { hasUnobserved: last !== '"' }]));
}
