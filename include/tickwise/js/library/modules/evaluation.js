// Runs a graph of modules. https://tc39.es/ecma262/#sec-moduleevaluation
import { native } from '../declare.js';
import { $node_error } from '../common/errors.js';
import { $own_keys, $refuse } from '../language/intrinsics.js';
import { $fail_module, $then } from '../language/promise.js';
import { $unknown_text } from '../language/unknowns.js';
import { $own_file } from '../node/modules.js';
import { $load_commonjs, $require_cache } from './commonjs.js';
import { $thrown_line } from './files.js';
import { $fill_namespace, $fresh_modules, $link, $module_at, $namespace_of } from './linking.js';

const $entry_awaits = native('module_awaits');
const $line_of_rejection = native('rejection_line');
const $counters = { asyncOrder: 0, requiring: 0 };

function $load_graph(path, origin) {
  const fresh = $fresh_modules(origin);
  const module = $module_at(path, '', fresh);
  $link(fresh);
  return module;
}

export function $run_entry() {
  const entry = $load_graph($own_file(), 'entry');
  $entry_awaits(true);
  $evaluate(entry, (failure) => (failure ? $fail_module(failure.error, failure.line) : $entry_awaits(false)));
}

// Calls `settle` with `{error, line}` or with nothing, where the standard settles the top-level capability.
export function $evaluate(module, settle) {
  const stack = [];
  try {
    $evaluate_inner(module, stack, 0);
  } catch (error) {
    const failure = { error, line: $thrown_line() };
    for (const each of stack) {
      each.status = 'evaluated';
      each.failure = failure;
    }
  }
  const root = module.cycleRoot ?? module;
  if (module.failure || root.status === 'evaluated') settle(module.failure ?? root.failure);
  else (root.waiters ??= []).push(settle);
}

// InnerModuleEvaluation
function $evaluate_inner(module, stack, index) {
  if (module.failure) throw module.failure.error;
  if (module.status !== 'linked') return index;
  module.status = 'evaluating';
  module.index = module.ancestor = index++;
  module.pending = 0;
  module.parents = [];
  stack.push(module);
  for (let needed of module.dependencies) {
    index = $evaluate_inner(needed, stack, index);
    if (needed.status === 'evaluating') module.ancestor = Math.min(module.ancestor, needed.ancestor);
    else needed = needed.cycleRoot;
    if (needed.failure) throw needed.failure.error;
    if (needed.asyncOrder) {
      ++module.pending;
      needed.parents.push(module);
    }
  }
  if (module.pending > 0 || module.isAsync) module.asyncOrder = ++$counters.asyncOrder;
  if (module.pending === 0) $execute(module);
  for (let member; module.ancestor === module.index && member !== module;) {
    member = stack.pop();
    member.status = member.asyncOrder ? 'evaluating-async' : 'evaluated';
    member.cycleRoot = module;
  }
  return index;
}

function $execute(module) {
  if (module.format === 'commonjs') return $execute_commonjs(module);
  if (module.format === 'json') $share_json(module);
  if (module.format !== 'module') return;
  const { body } = module;
  const done = body();
  if (module.isAsync)
    $then(
      done,
      () => $module_fulfilled(module),
      (error) => $module_rejected(module, { error, line: $line_of_rejection(done) }),
    );
}

function $share_json({ path, query, links }) {
  if (query) return;
  links.default[0] = ($require_cache[path] ??= { exports: links.default[0], loaded: true }).exports;
}

// Its names keep the values that they have now.
function $execute_commonjs({ path, links }) {
  const known = $require_cache[path];
  if ($counters.requiring > 0 && known && (path === $own_file() || !known.loaded)) $refuse_cycle();
  const { exports } = $load_commonjs(path, undefined);
  for (const name of $own_keys(links)) {
    if (
      links[name] === links.default ||
      exports == null ||
      !Object.prototype.hasOwnProperty.call(exports, name)
    )
      continue;
    try {
      links[name][0] = exports[name];
    } catch {
      // Node leaves it undefined.
    }
  }
  links.default[0] = exports;
}

function $refuse_cycle() {
  $refuse('a cycle that goes through require() of an ES module');
}

function $finish_module(module, failure) {
  module.status = 'evaluated';
  module.asyncOrder = 0;
  module.failure = failure;
  for (const settle of module.waiters ?? []) settle(failure);
}

// GatherAvailableAncestors
function $gather_ready(module, ready) {
  for (const parent of module.parents)
    if (parent.pending > 0 && !(parent.cycleRoot ?? parent).failure && --parent.pending === 0) {
      ready.push(parent);
      if (!parent.isAsync) $gather_ready(parent, ready);
    }
}

// AsyncModuleExecutionFulfilled
function $module_fulfilled(module) {
  if (module.status === 'evaluated') return;
  $finish_module(module, undefined);
  const ready = [];
  $gather_ready(module, ready);
  for (const next of ready.sort((a, b) => a.asyncOrder - b.asyncOrder)) {
    if (next.status === 'evaluated') continue;
    try {
      $execute(next);
    } catch (error) {
      $module_rejected(next, { error, line: $thrown_line() });
      continue;
    }
    if (!next.isAsync) $finish_module(next, undefined);
  }
}

// AsyncModuleExecutionRejected
function $module_rejected(module, failure) {
  if (module.status === 'evaluated') return;
  $finish_module(module, failure);
  for (const parent of module.parents) $module_rejected(parent, failure);
}

// https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require
export function $require_module(path) {
  const module = $load_graph(path, 'require');
  const graph = new Set([module]);
  for (const each of graph) {
    if (each.status === 'evaluating') $refuse_cycle();
    if (each.isAsync) throw $node_error(Error, 'ERR_REQUIRE_ASYNC_MODULE', $unknown_text());
    for (const needed of each.dependencies) graph.add(needed);
  }
  ++$counters.requiring;
  $evaluate(module, () => --$counters.requiring);
  if (module.failure) throw module.failure.error;
  const namespace = $namespace_of(module);
  if ('module.exports' in namespace) return namespace['module.exports'];
  if (!('default' in namespace) || '__esModule' in namespace) return namespace;
  return $fill_namespace({ __proto__: null }, module, { __esModule: [true] });
}
