// `require`, for files. https://github.com/nodejs/node/blob/v24.16.0/lib/internal/modules/cjs/loader.js
import { $call, define, rules } from '../declare.js';
import { $dirname } from '../common/addresses.js';
import { $node_error } from '../common/errors.js';
import { $builtin, $define, $refuse } from '../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';
import { $entry_is_module, $own_file, $require_builtin } from '../node/modules.js';
import { $require_module } from './evaluation.js';
import { $check_syntax, $has_files, $open, $parse_json_file, $resolve } from './files.js';

export const $require_cache = $entry_is_module
  ? { __proto__: null }
  : { __proto__: null, [$own_file()]: $builtin('module') };

// What the entry's has in common with any other.
define('module', {
  id: '.',
  path: $dirname($own_file()),
  parent: null,
  require(specifier) {
    return $has_files
      ? $require_from($own_file(), $builtin('module'), specifier)
      : $require_builtin(specifier);
  },
});

const $module_prototype = {
  require(specifier) {
    return $require_from(this.filename, this, specifier);
  },
  get constructor() {
    return $refuse('module.constructor');
  },
  get _compile() {
    return $refuse('module._compile');
  },
};

export function $resolve_required(specifier, importer, requirer, options = undefined) {
  if (options !== undefined) $refuse('the options of require.resolve');
  if ($is_unknown(specifier) || typeof specifier !== 'string' || specifier === '')
    $refuse('a module name that is not known text');
  return $resolve(specifier, importer, false, requirer);
}

export function $require_from(importer, parent, specifier) {
  const path = $resolve_required(specifier, importer, parent);
  return path[0] === '/' ? $load_commonjs(path, parent).exports : $require_builtin(path);
}

export function $require_for(path, module) {
  const require = (specifier) => $require_from(path, module, specifier);
  require.resolve = (specifier, options) => $resolve_required(specifier, path, module, options);
  require.main = $entry_is_module ? undefined : $builtin('module');
  $define(require, 'extensions', () => $refuse('require.extensions'), 6, undefined);
  require.cache = $require_cache;
  return require;
}

export function $load_commonjs(path, parent) {
  if ($require_cache[path]) return $require_cache[path];
  const file = $open(path);
  const folder = $dirname(path);
  const module = {
    __proto__: $module_prototype,
    id: path,
    path: folder,
    exports: {},
    filename: path,
    loaded: false,
    $is_of_host: true,
  };
  $define(module, 'children', () => $refuse('module.children'), 6, undefined);
  $define(module, 'paths', () => $refuse('module.paths'), 6, undefined);
  $define(module, 'parent', parent, 5);
  $require_cache[path] = module;
  try {
    if (file.format === 'json') {
      module.exports = $parse_json_file(path, file.text);
    } else if (file.format === 'commonjs') {
      $check_syntax(file);
      $call(file.code, module.exports, module.exports, $require_for(path, module), module, path, folder);
    } else if (rules.requires_modules || file.hasTypes) {
      module.exports = $require_module(path);
    } else {
      if (file.isDetected || !rules.reads_exports) throw new SyntaxError($unknown_text());
      throw $node_error(Error, 'ERR_REQUIRE_ESM', $unknown_text());
    }
    module.loaded = true;
  } finally {
    if (!module.loaded) delete $require_cache[path];
  }
  return module;
}
