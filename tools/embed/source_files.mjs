// The library's files as modules: what each name at the top level stands for, and code as the machine reads it.
import { readFileSync, readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parse } from 'acorn';

/** @typedef {import('acorn').Node} Node */
/** @typedef {import('acorn').Expression | import('acorn').FunctionDeclaration} Value */
/** @typedef {{ file: SourceFile, name: string, value: Value, isExported: boolean, spelling: string }} Binding */

export class LibraryFault extends Error {}

/** It documents the forms that the other files use, and holds no code to embed. */
const vocabulary = 'declare.js';

/** @param {string} name */
export const isHelperName = (name) => /^\$[a-z_]/i.test(name);

/** @param {string} name */
export const helperOfRule = (name) => `rule$${name}`;

export class SourceFile {
  /** @type {Map<string, Binding>} */
  own = new Map();
  /** @type {Map<string, Binding>} */
  imported = new Map();
  /** @type {import('acorn').Token[]} */
  tokens = [];
  /** The places of identifiers that name a property. @type {Set<number>} */
  keys = new Set();
  /** Each `rules.name`, by its place. @type {Map<number, { name: string, end: number }>} */
  rules = new Map();

  /** @param {string} path From the library's folder. @param {string} text */
  constructor(path, text) {
    this.path = path;
    this.text = text;
    try {
      this.body = parse(text, { ecmaVersion: 'latest', sourceType: 'module', onToken: this.tokens }).body;
    } catch (error) {
      throw new LibraryFault(`${path}: ${error}`);
    }
    this.survey(this.body);
    for (const statement of this.body) {
      if (statement.type !== 'ExportNamedDeclaration') this.declare(statement, false);
      else this.declare(statement.declaration ?? this.fail(statement, 'export the declaration itself'), true);
    }
  }

  /** @param {Node} node @param {string} message @returns {never} */
  fail(node, message) {
    throw new LibraryFault(`${this.path}:${this.text.slice(0, node.start).split('\n').length}: ${message}`);
  }

  /** @param {any} node */
  survey(node) {
    if (typeof node !== 'object' || node === null) return;
    const key = node.computed ? undefined : (node.key ?? node.property);
    if (node.shorthand && isHelperName(key.name)) this.fail(node, 'a slot needs its value written out');
    if (key) this.keys.add(key.start);
    if (key && node.object?.name === 'rules') this.rules.set(node.start, { name: key.name, end: node.end });
    for (const child of Object.values(node)) this.survey(child);
  }

  /** @param {import('acorn').Statement | import('acorn').ModuleDeclaration} statement @param {boolean} isExported */
  declare(statement, isExported) {
    /** @param {string} name @param {Value} value */
    const add = (name, value) =>
      this.own.set(name, { file: this, name, value, isExported, spelling: name.slice(1) });
    if (statement.type === 'FunctionDeclaration' && isHelperName(statement.id.name)) {
      add(statement.id.name, statement);
    } else if (statement.type === 'VariableDeclaration' && statement.kind === 'const') {
      for (const { id, init } of statement.declarations) {
        if (id.type === 'Identifier' && init && (isHelperName(id.name) || init.type === 'ObjectExpression'))
          add(id.name, init);
        else this.fail(id, "a helper's name starts with $");
      }
    } else if (statement.type !== 'ImportDeclaration' && statement.type !== 'ExpressionStatement') {
      this.fail(statement, 'the top level holds only imports, define(), `function $name` and `const`');
    }
  }

  /** @param {Map<string, SourceFile>} files */
  link(files) {
    for (const statement of this.body) {
      if (statement.type !== 'ImportDeclaration') continue;
      const path = posix.join(posix.dirname(this.path), String(statement.source.value));
      if (path === vocabulary) continue;
      const file = files.get(path) ?? this.fail(statement, `there is no file ${path}`);
      for (const each of statement.specifiers) {
        const isNamed = each.type === 'ImportSpecifier' && each.imported.type === 'Identifier';
        const name = isNamed ? this.text.slice(each.imported.start, each.imported.end) : 'default';
        const binding = file.own.get(name);
        if (!binding?.isExported) this.fail(each, `${path} does not export ${name}`);
        this.imported.set(each.local.name, binding);
      }
    }
  }

  /** @param {Node} node @param {string} name */
  resolve(node, name) {
    return this.own.get(name) ?? this.imported.get(name) ?? this.fail(node, `${name} is not declared`);
  }

  /**
   * The code between two places, with no comments or spare blanks, and `%name` for each helper and slot.
   * @param {number} start @param {number} end
   */
  code(start, end) {
    let code = '';
    let before = start;
    for (const token of this.tokens) {
      if (token.start < before || token.end > end) continue;
      const rule = this.rules.get(token.start);
      let spelled = this.text.slice(token.start, token.end);
      if (rule) {
        spelled = `%${helperOfRule(rule.name)}`;
      } else if (token.type.label === 'name' && isHelperName(spelled)) {
        const isItsOwnSpelling = this.keys.has(token.start) || spelled === '$call';
        const place = { type: 'Identifier', start: token.start, end: token.end };
        spelled = `%${isItsOwnSpelling ? spelled.slice(1) : this.resolve(place, spelled).spelling}`;
      }
      if (token.start > before && wouldJoin(code.slice(-1) + spelled[0])) code += ' ';
      code += spelled;
      before = rule?.end ?? token.end;
    }
    return code;
  }
}

/** Whether two tokens would be read as one. @param {string} meeting The characters on both sides. */
const wouldJoin = (meeting) => /^([\w$%][\w$%]|\+\+|--|\/[\w/*]|<!|->|\d\.|\?\.)$/.test(meeting);

/** The machine has one space of names, so a helper whose name is taken there gets its file's added. */
function separateNamesakes(/** @type {SourceFile[]} */ files) {
  const helpers = files.flatMap((file) => [...file.own.values()]).filter(({ name }) => isHelperName(name));
  /** @type {Map<string, Binding>} */
  const taken = new Map();
  for (const helper of helpers.toSorted((a, b) => Number(b.isExported) - Number(a.isExported))) {
    const other = taken.get(helper.name);
    if (!other) taken.set(helper.name, helper);
    else if (!helper.isExported) helper.spelling += `$${identifierOf(helper.file.path)}`;
    else helper.file.fail(helper.value, `${other.file.path} exports ${helper.name} too`);
  }
}

/** "node_files" for "node/files.js". @param {string} path */
export const identifierOf = (path) => path.replace(/\.js$/, '').replace(/\W/g, '_');

/** @param {string} folder */
export function readFiles(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.endsWith('.js') && path !== vocabulary)
    .sort()
    .map((path) => new SourceFile(path, readFileSync(join(folder, path), 'utf8')));
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const file of files) file.link(byPath);
  separateNamesakes(files);
  return files;
}
