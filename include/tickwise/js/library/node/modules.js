// `require`, `import` and what a program knows about its own file. Other files are the work of ../modules/.
import { builtin, computed, define, native, rules } from '../declare.js';
import { $page } from '../browser/page_operations.js';
import { $import_in_page } from '../browser/page_scripts.js';
import { $dirname, $file_path, $file_url } from '../common/addresses.js';
import { $system_error } from '../common/errors.js';
import { $builtin, $import_binding, $refuse } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $require_cache, $require_for, $require_from, $resolve_required } from '../modules/commonjs.js';
import { $import_file, $meta_of } from '../modules/dynamic.js';
import { $has_files, $running_file } from '../modules/files.js';
import { noConstructor } from '../common/classes.js';

define('%modules', {
  assert: builtin('%assert'),
  'assert/strict': builtin('%assert.strict'),
  fs: builtin('node:fs'),
  'fs/promises': builtin('node:fs/promises'),
  events: builtin('EventEmitter'),
  process: builtin('process'),
  timers: builtin('node:timers'),
  'timers/promises': builtin('node:timers/promises'),
  util: builtin('node:util'),
  worker_threads: builtin('node:worker_threads'),
  net: builtin('node:net'),
  http: builtin('node:http'),
  url: builtin('node:url'),
  buffer: builtin('node:buffer'),
  perf_hooks: builtin('node:perf_hooks'),
  console: builtin('console'),
  module: builtin('node:module'),
});

define('%commonjs', {
  require: builtin('require'),
  __filename: computed('hosts::own_file'),
  __dirname: $dirname($own_file()),
  module: builtin('module'),
  exports: $script_this,
});

define('require', {
  '()': native('hosts::require', 1),
  main: builtin('module'),
  resolve(specifier, options) {
    if (!$has_files) $refuse('require.resolve in a program of one text');
    return $resolve_required(specifier, $own_file(), undefined, options);
  },
  get cache() {
    return $has_files ? $require_cache : $refuse('require.cache in a program of one text');
  },
});

define('module', {
  exports: $script_this,
  filename: $own_file(),
});

define(
  'node:module',
  {
    createRequire(from) {
      if (!$has_files) return $builtin('require');
      const path = typeof from === 'string' && from[0] === '/' ? from : $file_path(from);
      return $require_for(path.endsWith('/') ? `${path}noop.js` : path, { filename: path });
    },
  },
  { on: 'has_create_require' },
);

define('node:module', { ...noConstructor, Module: builtin('node:module') });

define('node:perf_hooks', {
  performance: builtin('performance'),
});

define(
  '%import.meta',
  {
    url: $unknown_text(),
  },
  { on: 'in_browser' },
);

define('%import.meta', {
  url: $file_url($own_file()),
  get resolve() {
    $refuse('import.meta.resolve');
  },
  get main() {
    $refuse('import.meta.main');
  },
});

define(
  '%import.meta',
  {
    filename: $own_file(),
    dirname: $dirname($own_file()),
  },
  { on: 'meta_has_filename' },
);

export const $import_module = native('hosts::import_module');
export const $require_builtin = native('hosts::require_builtin');
export const $entry_is_module = computed('hosts::entry_is_module');
export const $has_jobs = native('hosts::has_jobs');

// The loader takes some number of jobs, which shows only if others run meanwhile.
export function $import_later(specifier, options) {
  if (rules.in_browser && $page.isGiven) return $import_in_page(specifier, options);
  if (!rules.dynamic_import) $refuse('import() on this host');
  if ($has_files) return $import_file($running_file(), specifier, options);
  const module = $import_module(specifier);
  return new Promise((resolve) =>
    queueMicrotask(() => {
      if ($has_jobs()) $refuse('import() while other promise jobs are waiting');
      resolve($import_binding(module, undefined, specifier));
    }),
  );
}

export function $require_from_entry(specifier) {
  return $require_from($own_file(), $builtin('module'), specifier);
}

export function $import_meta() {
  return $has_files ? $meta_of($running_file()) : $builtin('%import.meta');
}

export const $script_this = {};
export const $own_file = native('hosts::own_file');

export function $missing_module(name) {
  throw $system_error(`Cannot find module '${name}'`, { code: 'MODULE_NOT_FOUND' });
}
