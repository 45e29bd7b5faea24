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
