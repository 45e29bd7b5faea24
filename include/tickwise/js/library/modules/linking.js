// Loads a graph of modules, and ties each import to its export. https://tc39.es/ecma262/#sec-moduledeclarationlinking
import { rules } from '../declare.js';
import { $node_error } from '../common/errors.js';
import { $define, $import_binding, $lock, $own_keys, $refuse } from '../language/intrinsics.js';
import { $find } from '../language/string.js';
import { $unknown_text } from '../language/unknowns.js';
import { $import_module } from '../node/modules.js';
import {
  $bind_import,
  $check_syntax,
  $commonjs_names,
  $ending_of,
  $open,
  $parse_json_file,
  $read_link,
  $resolve,
  $resolve_url,
  $stand_at,
} from './files.js';

// By path and query.
export const $module_map = { __proto__: null };

function $check_attributes(path, type, keyword) {
  const ending = $ending_of(path),
    isJson = ending === '.json';
  if (keyword && !(keyword === 'with' ? rules.imports_with_attributes : rules.imports_with_assertions))
    throw new SyntaxError($unknown_text());
  if (type !== undefined && (type !== 'json' || !isJson))
    $refuse(`importing this file with the type '${type}'`);
  if (isJson && type === undefined && rules.in_browser) $refuse('importing JSON without its type');
  if (isJson && type === undefined && rules.misses_import_attributes)
    throw $node_error(TypeError, 'ERR_IMPORT_ATTRIBUTE_MISSING', $unknown_text());
  if (isJson && type === undefined && rules.imports_with_assertions)
    throw $node_error(TypeError, 'ERR_IMPORT_ASSERTION_TYPE_MISSING', $unknown_text());
  if (
    type === undefined &&
    path[0] === '/' &&
    $find('.js .mjs .cjs .ts .mts .cts .jsx .tsx ', `${ending} `, 0) < 0
  )
    throw $node_error(
      TypeError,
      'ERR_UNKNOWN_FILE_EXTENSION',
      `Unknown file extension "${ending}" for ${path}`,
    );
}

// Collects the modules that are new, for the 'entry', a 'require' or an 'import'.
export function $fresh_modules(origin) {
  const fresh = [];
  fresh.$origin = origin;
  return fresh;
}

export function $find_module(specifier, importer, type, keyword, fresh) {
  const [path, query] = $resolve_url(specifier, importer);
  $check_attributes(path, type, keyword);
  return $module_at(path, query, fresh);
}

export function $module_at(path, query, fresh) {
  if ($module_map[path + query]) return $module_map[path + query];
  const module =
    path[0] === '/'
      ? $open(path, fresh.$origin === 'import', fresh.length === 0)
      : { format: 'builtin', object: $import_module(path) };
  $check_syntax(module);
  module.origin = fresh.$origin;
  module.path = path;
  module.query = query;
  module.links = { __proto__: null };
  module.dependencies = [];
  module.status = 'linked';
  fresh.push(module);
  return ($module_map[path + query] = module);
}

// Loads what the fresh modules import, and links them all. If that fails, none of them stays.
export function $link(fresh) {
  const line = $stand_at(0);
  let isLinked = false;
  try {
    for (const module of fresh) {
      if (module.format !== 'module') continue;
      for (const [specifier, type, at, keyword] of module.requests) {
        $stand_at(at);
        module.dependencies.push($find_module(specifier, module.path, type, keyword, fresh));
      }
    }
    for (const module of fresh) $make_exports(module);
    fresh.$is_loaded = true;
    for (const module of fresh) if (module.format === 'module') $bind_imports(module);
    isLinked = true;
  } finally {
    if (!isLinked) for (const module of fresh) delete $module_map[module.path + module.query];
    $stand_at(line);
  }
}

function $make_exports(module) {
  const { format, links, path } = module;
  if (format === 'json') links.default = [$parse_json_file(path, module.text)];
  if (format === 'commonjs') {
    $add_commonjs_names(links, path, { __proto__: null });
    links.default = [undefined];
    if (rules.exports_module_exports) links['module.exports'] = links.default;
  }
  if (format !== 'module') return;
  const { code } = module;
  module.body = code();
  module.indirect = { __proto__: null };
  module.stars = [];
  const byCell = [];
  for (const [exported, request, name, cell] of module.exports) {
    if (request < 0) links[exported] = byCell[cell] ??= [module.body, cell];
    else if (exported === undefined) module.stars.push(module.dependencies[request]);
    else module.indirect[exported] = [request, name];
  }
}

function $add_commonjs_names(links, path, seen) {
  seen[path] = true;
  for (const entry of $commonjs_names(path)) {
    if (entry[0] === '.') links[entry.slice(1)] ??= [undefined];
    if (entry[0] !== '*') continue;
    let other;
    try {
      other = $resolve(entry.slice(1), path, false);
    } catch {
      continue;
    }
    if (other[0] === '/' && !seen[other] && !other.endsWith('.json') && !other.endsWith('.node'))
      $add_commonjs_names(links, other, seen);
  }
}

const $ambiguous = [];

// ResolveExport. `asked` holds the questions that are on the way here, to find a cycle.
function $link_to(module, name, asked) {
  if (name === undefined) return (module.namespaceLink ??= $namespace_link(module));
  if (module.links[name]) return module.links[name];
  if (module.format === 'builtin' && (name === 'default' || name in module.object))
    return (module.links[name] = [$import_binding(module.object, name, module.path)]);
  const question = `${module.path}${module.query}\0${name}`;
  if (module.format !== 'module' || asked[question]) return undefined;
  asked[question] = true;
  const indirect = module.indirect[name];
  if (indirect) return $link_to(module.dependencies[indirect[0]], indirect[1], asked);
  if (name === 'default') return undefined;
  let found;
  for (const star of $stars_by_name(module)[name] ?? module.openStars) {
    const link = $link_to(star, name, asked);
    if (link === $ambiguous || (link && found && link !== found)) return $ambiguous;
    found ??= link;
  }
  return found;
}

// For each name, the modules of `export *` that may have it, so that a wide index file links in linear time.
function $stars_by_name(module) {
  if (module.starsByName) return module.starsByName;
  module.starsByName = { __proto__: null };
  module.openStars = module.stars.filter((star) => star.format === 'builtin' || star.stars?.length > 0);
  for (const star of module.stars)
    if (!module.openStars.includes(star))
      for (const name of $own_names(star)) (module.starsByName[name] ??= [...module.openStars]).push(star);
  return module.starsByName;
}

function $own_names(module) {
  return [...$own_keys(module.links), ...$own_keys(module.indirect ?? {})];
}

function $bind_imports(module) {
  for (const exported of module.hasTypes ? [] : $own_keys(module.indirect))
    $needed_link(module, ...module.indirect[exported]);
  for (const [cell, request, name, isUsed] of module.imports)
    if (isUsed || !module.hasTypes) $bind_import(module.body, cell, $needed_link(module, request, name));
}

function $needed_link(module, request, name) {
  const [specifier, , line] = module.requests[request];
  const target = module.dependencies[request];
  $stand_at(line);
  const link = $link_to(target, name, { __proto__: null });
  if (link && link !== $ambiguous) return link;
  const start = `The requested module '${specifier}'`;
  if (link) throw new SyntaxError(`${start} contains conflicting star exports for name '${name}'`);
  if (target.format === 'commonjs') throw new SyntaxError($unknown_text());
  throw new SyntaxError(`${start} does not provide an export named '${name}'`);
}

// GetExportedNames
function $add_exported_names(module, names, visited, isStar) {
  if (module.format === 'builtin') $refuse("listing the names of one of the host's own modules");
  if (visited[module.path + module.query]) return;
  visited[module.path + module.query] = true;
  for (const name of $own_names(module)) if (!isStar || name !== 'default') names[name] = true;
  for (const star of module.stars ?? []) $add_exported_names(star, names, visited, true);
}

// The link exists before its names are resolved, since a namespace may hold itself.
function $namespace_link(module) {
  if (module.format === 'builtin') return [$import_binding(module.object, undefined, module.path)];
  module.namespaceLink = [{ __proto__: null }];
  $fill_namespace(module.namespaceLink[0], module, {});
  return module.namespaceLink;
}

export function $fill_namespace(namespace, module, added) {
  const names = { __proto__: null, ...added };
  $add_exported_names(module, names, { __proto__: null }, false);
  namespace.$is_namespace = true;
  for (const name of $own_keys(names).sort()) {
    const link = names[name] === true ? $link_to(module, name, { __proto__: null }) : names[name];
    if (link && link !== $ambiguous) $define(namespace, name, () => $read_link(link, name), 2, undefined);
  }
  $define(namespace, Symbol.toStringTag, 'Module', 0);
  $lock(namespace, 1);
  return namespace;
}

export function $namespace_of(module) {
  return $link_to(module, undefined)[0];
}
