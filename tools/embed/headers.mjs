// Writes the format that js/machine/builtin.hpp describes and reads.
import { createHash } from 'node:crypto';
import { forms } from './declarations.mjs';
import { LibraryFault, identifierOf } from './source_files.mjs';

/** @typedef {import('./declarations.mjs').Declaration} Declaration */

/** A prime. With five digits to an entry, it is about the most that one literal holds. */
const indexSize = 13_099;
const fileSlots = 383;
/** What the C++ standard asks compilers to take in one literal. */
const longestLiteral = 65535;

/** A number in base 64, from the character '0' on. @param {number} value @param {number} width */
const digits = (value, width) =>
  Array.from({ length: width }, (_, i) => String.fromCharCode(48 + ((value >> (6 * i)) & 63))).join('');

/** @param {string} name */
function sketchOf(name) {
  const at = (/** @type {number} */ index) => name.charCodeAt(index);
  return name === '' ? 0 : at(0) * 31 + at(name.length >> 1) * 7 + at(name.length - 1) * 3 + name.length * 11;
}

/** @param {Declaration} declaration */
const hashOf = ({ owner, name }) => Math.imul(sketchOf(owner) * 8191 + sketchOf(name), 2654435761) >>> 0;

/** It depends on the path alone, so a new file changes no other's entries in the index. @param {string} path */
const idOf = (path) => createHash('sha256').update(path).digest().readUInt32LE() & 0xffffff;

/** Text for a line of a C++ literal. Compilers read one long literal far sooner than many that they must join. */
const line = (/** @type {string} */ text) =>
  `${text
    .replace(/["\\]|(?<=\?)\?/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/\0(?=\D)/g, '\\0')
    .replaceAll('\0', '\\000')}\\\n`;

/** @param {string} origin @param {string} body @param {string[]} includes */
const header = (origin, body, includes = []) =>
  `#pragma once\n\n// Written by tools/embed/run from ${origin}; do not edit.\n// clang-format off\n` +
  includes.map((name) => `#include <tickwise/${name}.hpp>\n`).join('') +
  `namespace tickwise::javascript::embedded {\n${body}\n}\n`;

/** See `member_flag`. @param {Declaration} declaration @param {Map<string, string>} hostNames */
function flagsOf({ owner, name, enumerable, unlisted, ifUnobserved }, hostNames) {
  const hosts =
    unlisted || owner[0] === '%' || name === '()' ? 'ncf' : (hostNames.get(`${owner} ${name}`) ?? '');
  return (
    (enumerable ? 1 : 0) |
    (hosts[0] === 'n' ? 2 : 0) |
    (hosts.endsWith('cf') ? 4 : 0) |
    (ifUnobserved ? 8 : 0) |
    (hostNames.has(`${owner} !${name}`) || hostNames.has(`${owner} #${name}`) ? 16 : 0)
  );
}

/** @param {string} path @param {Declaration[]} declarations @param {Map<string, string>} hostNames */
function fileHeader(path, declarations, hostNames) {
  const natives = [...new Set(declarations.flatMap(({ native }) => native ?? []))];
  const conditions = [...new Set(declarations.flatMap(({ on }) => on ?? []))];
  const slots = Array(2 * declarations.length + 1).fill(digits(0, 3));
  let offset = 3 * slots.length;
  const records = declarations.map((each) => {
    let slot = hashOf(each) % slots.length;
    while (slots[slot] !== digits(0, 3)) slot = (slot + 1) % slots.length;
    slots[slot] = digits(offset, 3);
    const source = each.source ?? '';
    const fields =
      digits(forms.indexOf(each.form), 1) +
      digits(flagsOf(each, hostNames), 1) +
      digits(each.length ?? 0, 1) +
      digits(conditions.indexOf(each.on ?? '') + 1, 1) +
      digits(natives.indexOf(each.native ?? '') + 1, 2) +
      digits(Buffer.byteLength(source), 3);
    const record = `${fields}${each.name}\0${each.owner}\0${source}\0`;
    offset += Buffer.byteLength(record);
    return line(record);
  });
  if (offset > longestLiteral || conditions.length > 63)
    throw new LibraryFault(`${path} is too long: split it`);
  const name = identifierOf(path);
  const arrays = [
    { type: 'native_function', name: `${name}_natives`, items: natives },
    {
      type: 'const engine::library_rule*',
      name: `${name}_rules`,
      items: conditions.map((each) => `&rules::${each}`),
    },
  ];
  return header(
    `js/library/${path}`,
    arrays
      .filter(({ items }) => items.length > 0)
      .map((each) => `inline constexpr ${each.type} ${each.name}[] = {${each.items.join(', ')}};\n`)
      .join('') +
      `inline constexpr library_file ${name}{${idOf(path)}, ${slots.length}, ${!path.startsWith('language/')}, ` +
      `${arrays.map((each) => (each.items.length > 0 ? each.name : 'nullptr')).join(', ')},\n` +
      `"${line(slots.join(''))}${records.join('')}"};`,
  );
}

/** For tools that go through all the rules. The library itself does not include it. @param {string[]} rules */
const ruleNamesHeader = (rules) =>
  header(
    'host/rules/library.hpp',
    'struct named_rule { const char* name; const engine::library_rule* rule; };\n' +
      `inline constexpr named_rule library_rules[] = {\n${rules.map((name) => `{"${name}", &engine::rules::${name}},\n`).join('')}};`,
    ['host/rules/library'],
  );

function indexHeader(/** @type {Map<string, Declaration[]>} */ files) {
  if ([...files.values()].flat().length > 0.8 * indexSize) throw new LibraryFault('the index is too full');
  // Not blanks, which the starters strip from the start of a line.
  const vacant = '.'.repeat(5);
  const entries = Array(indexSize).fill(vacant);
  for (const [path, declarations] of files)
    for (const hash of declarations.map(hashOf)) {
      const entry = digits(Math.floor(hash / indexSize), 1) + digits(idOf(path), 4);
      let slot = hash % indexSize;
      while (entries[slot] !== vacant && entries[slot] !== entry) slot = (slot + 1) % indexSize;
      entries[slot] = entry;
    }
  const lines = (entries.join('').match(/.{1,100}/g) ?? []).map(line);
  return header(
    'js/library/',
    `inline constexpr unsigned index_size = ${indexSize};\ninline constexpr const char* index = "\\\n${lines.join('')}";`,
  );
}

/**
 * @param {Map<string, Declaration[]>} files @param {Map<string, string>} hostNames @param {string[]} rules
 * @returns {Map<string, string>} The text of each header, by its name.
 */
export function writeHeaders(files, hostNames, rules) {
  const paths = [...files.keys()].sort((a, b) => idOf(a) - idOf(b));
  const clash = paths.find((path, i) => i > 0 && idOf(path) === idOf(paths[i - 1]));
  if (clash) throw new LibraryFault(`${clash} has the same hash as another file's path: rename it`);
  const names = paths.map(identifierOf);
  const slots = Array(fileSlots).fill('nullptr');
  if (paths.length >= fileSlots) throw new LibraryFault('the library has too many files: raise fileSlots');
  for (const path of paths) {
    let slot = idOf(path) % fileSlots;
    while (slots[slot] !== 'nullptr') slot = (slot + 1) % fileSlots;
    slots[slot] = `&${identifierOf(path)}`;
  }
  const list = `inline constexpr const library_file* files[] = {\n${slots.join(',\n')}};`;
  const headers = new Map([
    ['rule_names.hpp', ruleNamesHeader(rules)],
    ['index.hpp', indexHeader(files)],
    [
      'all.hpp',
      header(
        'js/library/',
        list,
        ['index', ...names].map((name) => `js/library/generated/${name}`),
      ),
    ],
  ]);
  for (const [path, declarations] of files)
    headers.set(`${identifierOf(path)}.hpp`, fileHeader(path, declarations, hostNames));
  return headers;
}
