// The program's files, as js/modules/natives.hpp finds and compiles them.
import { computed, native, rules } from '../declare.js';
import { $file_path } from '../common/addresses.js';
import { $node_error, $system_error } from '../common/errors.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $find, $slice } from '../language/string.js';
import { $unknown_text } from '../language/unknowns.js';
import { $jobs } from '../node/files/jobs.js';
import { $check_is_unchanged } from '../node/files/modules.js';

export const $has_files = computed('hosts::has_files');
const $operate = native('hosts::operate_on_files');

// A link is `[value]`, or `[body, cell]` for a variable in the scope of a module's body.
export function $bind_import(body, cell, link) {
  $operate(3, body, cell, link);
}
export function $read_link(link, name) {
  return $operate(4, link, name);
}
export function $running_file() {
  return $operate(5);
}
export function $running_line() {
  return $operate(9);
}
export function $stand_at(line) {
  return $operate(6, line);
}
export function $thrown_line() {
  return $operate(7);
}
export function $given_text(path) {
  return $has_files ? $operate(10, path) : undefined;
}
export function $commonjs_names(path) {
  return $operate(2, path).split('\0');
}

export const $bundled_process = {
  env: {
    get NODE_ENV() {
      $assume("a bundler replaces a package's process.env.NODE_ENV with 'development'");
      return 'development';
    },
  },
};

// With its dot, or '' if the file's name has none.
export function $ending_of(path) {
  let at = path.length - 1;
  while (at > 0 && path[at] !== '.' && path[at] !== '/') at--;
  return path[at] === '.' ? $slice(path, at) : '';
}

function $not_found(message, specifier, importer, requirer) {
  const code = 'MODULE_NOT_FOUND';
  if (!rules.lists_require_stack || message !== `Cannot find module '${specifier}'`)
    return $system_error(message, { code });
  const requireStack = [importer];
  for (let each = requirer; each && each !== $builtin('module') && each.parent; each = each.parent)
    requireStack.push(each.parent.filename);
  return $system_error(`${message}\nRequire stack:\n- ${requireStack.join('\n- ')}`, { code, requireStack });
}

// A path, or the name of one of the host's own modules.
export function $resolve(specifier, importer, isImport, requirer = undefined) {
  const found = $operate(0, specifier, importer, isImport);
  if (rules.in_browser && specifier[0] !== '.' && found[0] === '/')
    $assume('a bundler or an import map provides the packages');
  if ($jobs.hasChanged && '/!'.includes(found[0]))
    $check_is_unchanged(specifier, importer, found[0] === '/' ? found : undefined);
  if (found[0] !== '!') return found;
  const space = found.indexOf(' ');
  const code = found.slice(1, space);
  const message = found.slice(space + 1) || $unknown_text();
  if (code === 'unsupported') $refuse(message);
  if (rules.in_browser) $refuse(`the module '${specifier}'`);
  if (code === 'MODULE_NOT_FOUND') throw $not_found(message, specifier, importer, requirer);
  const isMisuse = code === 'ERR_PACKAGE_IMPORT_NOT_DEFINED' || code === 'ERR_INVALID_MODULE_SPECIFIER';
  throw $node_error(isMisuse ? TypeError : Error, code, message);
}

// `import` takes a URL. Its query makes another module of the same file.
export function $resolve_url(specifier, importer) {
  const isPlainPath =
    specifier[0] === '.' &&
    $find(specifier, '?', 0) + $find(specifier, '#', 0) + $find(specifier, '%', 0) === -3;
  if (isPlainPath) return [$resolve(specifier, importer, true), ''];
  const isFileUrl = specifier.startsWith('file:');
  if (specifier[0] !== '.' && specifier[0] !== '/' && !isFileUrl) {
    if (specifier.includes(':') && !specifier.startsWith('node:')) $refuse(`the module '${specifier}'`);
    return [$resolve(specifier, importer, true), ''];
  }
  const bare = specifier.split('?')[0].split('#')[0];
  const path = isFileUrl ? $file_path(bare) : bare.includes('%') ? decodeURIComponent(bare) : bare;
  return [$resolve(path, importer, true), specifier.slice(bare.length)];
}

// Requests are `[specifier, type, line, keyword]`, imports `[cell, request, name, isUsed]` and exports
// `[exported, request, name, cell]`. A namespace has no name, and `export *` exports none.
// A faulty file is bad input, unless `import()` can reject. Node finds a script's fault only when its turn comes.
export function $open(path, isDynamic = false, isAlone = false) {
  const ending = $ending_of(path);
  if (ending === '.node') $refuse('native addons');
  if (ending === '.tsx' || ending === '.jsx') $refuse('JSX');
  const opened = $operate(1, path, isDynamic, isAlone);
  if (typeof opened === 'number') {
    $stand_at(Math.abs(opened));
    const error = new SyntaxError($unknown_text());
    error.$is_late = opened < 0;
    throw error;
  }
  if (typeof opened === 'string') return { format: 'json', text: opened };
  const [format, code, major, line, isAsync, hasTypes, isDetected, requests, imports, exports] = opened();
  return { format, code, major, line, isAsync, hasTypes, isDetected, requests, imports, exports };
}

export function $check_syntax({ major, line, isDetected, hasTypes }) {
  if (isDetected && !hasTypes && !rules.detects_modules) throw new SyntaxError($unknown_text());
  if (!$operate(8, major)) return;
  $stand_at(line);
  throw new SyntaxError(`this syntax needs Node ${major}`);
}

export function $parse_json_file(path, text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    error.message = `${path}: ${error.message}`;
    throw error;
  }
}
