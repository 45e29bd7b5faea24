// `import()` and `import.meta` in a program that has files.
//
// Node's loader is itself made of promises. Where loader_jobs.js does not know how many jobs it takes, this takes no
// more than Node does, and refuses if other jobs could then show the difference.
import { rules } from '../declare.js';
import { $dirname, $file_url } from '../common/addresses.js';
import { $await_request, $either } from '../common/primitives.js';
import { $define, $is_object, $refuse, $to_string } from '../language/intrinsics.js';
import { $then } from '../language/promise.js';
import { $unknown_text } from '../language/unknowns.js';
import { $has_jobs, $own_file } from '../node/modules.js';
import { $evaluate } from './evaluation.js';
import { $resolve_url, $running_line, $stand_at } from './files.js';
import { $find_module, $fresh_modules, $link, $module_map, $namespace_of } from './linking.js';
import { $import_in_jobs, $knows_jobs } from './loader_jobs.js';
import { $string_for_host } from '../language/string.js';

function $after_jobs(count, action) {
  $then(Promise.resolve(), count > 1 ? () => $after_jobs(count - 1, action) : action);
}

function $after_some_jobs(line, action) {
  $after_jobs(3, () => {
    $stand_at(line);
    if ($has_jobs()) $refuse('this import() while other promise jobs are waiting');
    action();
  });
}

function $type_attribute(options) {
  if (options === undefined) return undefined;
  const attributes = $is_object(options) ? options.with : null;
  if (attributes === undefined)
    return 'assert' in options ? $refuse('the option `assert` of import()') : undefined;
  if (!$is_object(attributes)) throw new TypeError($unknown_text());
  const entries = Object.entries(attributes);
  if (entries.some(([, value]) => typeof value !== 'string')) throw new TypeError($unknown_text());
  if (entries.some(([name]) => name !== 'type')) $refuse('import attributes other than `type`');
  return entries[0]?.[1];
}

export function $import_file(importer, specifier, options) {
  let name, type, module, failure;
  try {
    name = $string_for_host(specifier);
    type = $type_attribute(options);
  } catch (error) {
    return Promise.reject(error);
  }
  const line = $running_line(),
    fresh = $fresh_modules('import');
  try {
    module = $find_module(name, importer, type, type && 'with', fresh);
    $link(fresh);
  } catch (error) {
    failure = { error, isOfLinking: fresh.$is_loaded };
  }
  if ($knows_jobs(module, failure, fresh)) return $import_in_jobs(module, failure);
  if (!failure && fresh[0]?.format === 'builtin') return $import_builtin(module, line);
  return new Promise((resolve, reject) => {
    const finish = (failed) =>
      $after_some_jobs(line, () => (failed ? reject(failed.error) : resolve($namespace_of(module))));
    const start = () => (failure ? reject(failure.error) : $evaluate(module, finish));
    if ($is_read_in_the_loop(module, fresh, failure))
      $await_request('file', () => $after_jobs(1, start), undefined);
    else $after_some_jobs(line, start);
  });
}

const $builtins = { starting: null };

// Each takes as many jobs as any other, so those that start together keep their order.
function $import_builtin(module, line) {
  if (!$builtins.starting) {
    const batch = ($builtins.starting = []);
    $after_jobs(1, () => {
      $builtins.starting = null;
      $after_some_jobs(line, () => batch.forEach((finish) => finish()));
    });
  }
  return new Promise((resolve) => $builtins.starting.push(() => resolve($namespace_of(module))));
}

// An ES module is. Whether anything else is depends on what the loader has met before.
function $is_read_in_the_loop(module, fresh, failure) {
  if (!rules.reads_modules_in_the_loop || module?.format === 'builtin') return false;
  if (!failure && module.status !== 'linked') return false;
  return (!failure && module.format === 'module' && fresh[0] === module) || $either();
}

function $resolve_to_url(specifier, importer) {
  const [path, query] = $resolve_url($to_string(specifier), importer);
  return path[0] === '/' ? $file_url(path) + query : path.startsWith('node:') ? path : `node:${path}`;
}

const $metas = { __proto__: null };

export function $meta_of(path) {
  if ($metas[path]) return $metas[path];
  if (!$module_map[path] && path !== $own_file())
    $refuse('import.meta in a module that was imported with a query');
  const meta = { __proto__: null };
  if (rules.meta_has_filename) Object.assign(meta, { dirname: $dirname(path), filename: path });
  if (rules.meta_has_main) meta.main = path === $own_file();
  if (rules.meta_resolves) meta.resolve = (specifier) => $resolve_for_meta(specifier, path);
  if (rules.in_browser) $define(meta, 'resolve', () => $refuse('import.meta.resolve'), 6, undefined);
  meta.url = rules.in_browser ? $unknown_text() : $file_url(path);
  return ($metas[path] = meta);
}

function $resolve_for_meta(specifier, path) {
  try {
    return $resolve_to_url(specifier, path);
  } catch {
    $refuse('import.meta.resolve of a module that is missing');
  }
}
