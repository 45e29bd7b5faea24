// Reads the forms of js/library/declare.js.
import { LibraryFault, helperOfRule, isHelperName } from './source_files.mjs';

/** @typedef {import('./source_files.mjs').SourceFile} SourceFile */
/** @typedef {import('./source_files.mjs').Value} Value */
/** @typedef {{ parent?: string, enumerable?: boolean, on?: string, unlisted?: boolean }} Options */
/** @typedef {{ form: (typeof forms)[number], source?: string, native?: string, length?: number }} Content */
/** @typedef {Content & Options & { owner: string, name: string, ifUnobserved?: boolean }} Declaration */

/** In the order of `member_kind` in js/machine/builtin.hpp. */
export const forms = /** @type {const} */ ([
  'plain',
  'constant',
  'getter',
  'accessor',
  'computed',
  'object',
  'names',
]);

/** @param {SourceFile} file @param {import('acorn').AnyNode} node */
const literal = (file, node) =>
  node.type === 'Literal' ? node.value : file.fail(node, 'expected a literal');

/** @param {SourceFile} file @param {import('acorn').Property} property */
const keyOf = (file, { key, computed }) =>
  key.type === 'Identifier' && !computed ? key.name : String(literal(file, key));

/** @param {import('acorn').AnyNode} node */
const calleeOf = (node) =>
  node.type === 'CallExpression' && node.callee.type === 'Identifier' ? node.callee.name : undefined;

/** A method or a declaration as an expression with no name. @param {SourceFile} file @param {Value} value */
function anonymous(file, value) {
  const { async, generator, id, start, end } = /** @type {import('acorn').Function} */ (value);
  return `${async ? 'async ' : ''}function${generator ? '*' : ''}${file.code(id?.end ?? start, end)}`;
}

/** @param {SourceFile} file @param {Value} value @returns {Content} */
function contentOf(file, value) {
  if (value.type === 'FunctionDeclaration') return { form: 'plain', source: anonymous(file, value) };
  const form = calleeOf(value);
  const [first, second] = value.type === 'CallExpression' ? value.arguments : [];
  switch (form) {
    case 'native':
      return {
        form: 'plain',
        native: String(literal(file, first)),
        length: second && Number(literal(file, second)),
      };
    case 'computed':
      return { form, native: String(literal(file, first)) };
    case 'builtin':
      return { form: 'object', source: String(literal(file, first)) };
    case 'constant':
    case 'getter':
    case 'accessor':
      return { ...contentOf(file, /** @type {Value} */ (first)), form };
    default:
      return { form: 'plain', source: file.code(value.start, value.end) };
  }
}

/**
 * @param {SourceFile} file @param {import('acorn').AnyNode} table An object literal, or the name of one.
 * @returns {(Content & { name: string })[]}
 */
function membersOf(file, table) {
  if (table.type === 'Identifier') {
    const binding = file.resolve(table, table.name);
    return membersOf(binding.file, binding.value);
  }
  if (table.type !== 'ObjectExpression') return file.fail(table, 'expected an object literal');
  return table.properties.flatMap((property) => {
    if (property.type === 'SpreadElement') return membersOf(file, property.argument);
    const name = keyOf(file, property);
    const halves = table.properties
      .filter((each) => each.type === 'Property')
      .filter((each) => each.kind !== 'init' && keyOf(file, each) === name);
    if (halves.length === 0 && !property.method) return [{ name, ...contentOf(file, property.value) }];
    if (halves.every(({ kind }) => kind === 'get'))
      return [{ name, form: property.method ? 'plain' : 'getter', source: anonymous(file, property.value) }];
    const methods = halves.map(({ kind, value }) => kind + file.code(value.start, value.end));
    return property === halves[0] ? [{ name, form: 'accessor', source: `{${methods.join(',')}}` }] : [];
  });
}

/** @param {SourceFile} file @param {import('acorn').AnyNode | undefined} given @returns {Options} */
function optionsOf(file, given) {
  if (given === undefined) return {};
  if (given.type !== 'ObjectExpression') return file.fail(given, 'expected an object literal');
  return Object.fromEntries(
    given.properties.map((each) =>
      each.type === 'Property' && ['parent', 'enumerable', 'on', 'unlisted'].includes(keyOf(file, each))
        ? [keyOf(file, each), literal(file, each.value)]
        : file.fail(each, 'define() has no such option'),
    ),
  );
}

/** @param {SourceFile} file @param {import('acorn').Expression} call @returns {Declaration[]} */
function definedBy(file, call) {
  if (call.type !== 'CallExpression' || calleeOf(call) !== 'define' || call.arguments.length < 2)
    return file.fail(call, 'expected define(path, members, options)');
  const owner = String(literal(file, call.arguments[0]));
  const options = optionsOf(file, call.arguments[2]);
  const members = membersOf(file, call.arguments[1]);
  /** @type {Declaration[]} */
  const made = members.map((member) => ({ owner, ...options, ...member }));
  const names = members.map(({ name }) => `${name} `).join('');
  made.push({ owner, name: '', form: 'names', source: names, ...options });
  if (options.parent !== undefined)
    made.push({ owner, name: '^', form: 'object', source: options.parent, on: options.on });
  return made;
}

/**
 * A helper for each rule that a file asks about. Of its definitions, the first that is on a host counts.
 * @param {SourceFile} file @param {Map<string, { hasUnobserved: boolean }>} rules @returns {Declaration[]}
 */
function ruleHelpers(file, rules) {
  return [...new Set([...file.rules.values()].map(({ name }) => name))].flatMap((on) => {
    const helper = /** @type {const} */ ({ owner: '%', name: helperOfRule(on), form: 'computed' });
    const rule = rules.get(on);
    if (!rule) throw new LibraryFault(`${file.path}: host/rules/library.hpp has no rule ${on}`);
    return [
      ...(rule.hasUnobserved
        ? [{ ...helper, native: 'hosts::rule_is_unobserved', on, ifUnobserved: true }]
        : []),
      { ...helper, native: 'hosts::rule_holds', on },
      { ...helper, native: 'hosts::rule_fails' },
    ];
  });
}

/**
 * @param {SourceFile[]} files @param {Map<string, { hasUnobserved: boolean }>} rules
 * @returns {Map<string, Declaration[]>} By the path of their file.
 */
export function readDeclarations(files, rules) {
  /** @type {Map<string, { path: string, on?: string }>} */
  const declared = new Map();
  /** Only a member that some hosts lack may have another after it, and only in its own file. */
  const claim = (/** @type {SourceFile} */ file, /** @type {import('acorn').Expression} */ call) =>
    definedBy(file, call).map((each) => {
      const key = `${each.owner} ${each.name}`;
      const earlier = each.form === 'names' ? undefined : declared.get(key);
      if (earlier && (earlier.path !== file.path || !earlier.on))
        file.fail(call, `${earlier.path} already defines ${key}`);
      declared.set(key, { path: file.path, on: each.on });
      return each;
    });
  return new Map(
    files.map((file) => [
      file.path,
      [
        ...file.body.flatMap((each) =>
          each.type === 'ExpressionStatement' ? claim(file, each.expression) : [],
        ),
        ...[...file.own.values()]
          .filter(({ name }) => isHelperName(name))
          .map(({ spelling, value }) => ({ owner: '%', name: spelling, ...contentOf(file, value) })),
        ...ruleHelpers(file, rules),
      ],
    ]),
  );
}
