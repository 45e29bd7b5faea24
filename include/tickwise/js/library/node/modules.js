// `require`, `import` and what a program knows about its own file. Only Node's own modules can be loaded.
import { builtin, computed, define, native, rules } from '../declare.js';
import { $dirname, $file_url } from '../common/addresses.js';
import { $system_error } from '../common/errors.js';
import { $builtin, $import_binding, $refuse } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';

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
  path: builtin('node:path'),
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
});

define('module', {
  exports: $script_this,
  filename: $own_file(),
});

define(
  'node:module',
  {
    createRequire() {
      return $builtin('require');
    },
  },
  { on: 'has_create_require' },
);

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
const $has_jobs = native('hosts::has_jobs');

// The loader takes some number of jobs, which shows only if others run meanwhile.
export function $import_later(specifier) {
  if (!rules.dynamic_import) $refuse('import() on this host');
  const module = $import_module(specifier);
  return new Promise((resolve) =>
    queueMicrotask(() => {
      if ($has_jobs()) $refuse('import() while other promise jobs are waiting');
      resolve($import_binding(module, undefined, specifier));
    }),
  );
}

export const $import_meta = builtin('%import.meta');
export const $script_this = {};
export const $own_file = native('hosts::own_file');

export function $missing_module(name) {
  throw $system_error(`Cannot find module '${name}'`, { code: 'MODULE_NOT_FOUND' });
}
