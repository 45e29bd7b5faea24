// From Node 22 `import()` waits for nothing but promises, so its place among other jobs is fixed. The graph is loaded
// already, and these functions only await as often as Node's do.
// https://github.com/nodejs/node/blob/v26.10.0/lib/internal/modules/esm/module_job.js
import { rules } from '../declare.js';
import { $refuse } from '../language/intrinsics.js';
import { $then } from '../language/promise.js';
import { $evaluate } from './evaluation.js';
import { $module_map, $namespace_of } from './linking.js';

// A task is `{ module, linked, instantiated }`, with the two promises once they are under way.
const $tasks = { __proto__: null };

function $name_of({ path, query }) {
  return path.startsWith('node:') ? path.slice('node:'.length) : path + query;
}

function $task_of(module) {
  const name = $name_of(module);
  if ($tasks[name]) return $tasks[name];
  const task = ($tasks[name] = { module });
  if ($module_map[name]?.origin === 'entry' || $module_map[`node:${name}`]?.origin === 'entry')
    task.instantiated = task.linked = Promise.resolve();
  else if (rules.imports_in_many_jobs) task.linked = $link_task(module);
  return task;
}

// It takes no job of its own, unlike Promise.all.
function $when_all(promises) {
  return new Promise((resolve) => {
    let left = promises.length;
    if (left === 0) resolve();
    for (const each of promises) $then(each, () => --left === 0 && resolve());
  });
}

// This and the next are Node 22's.
async function $resolved_task(module) {
  await undefined;
  return $task_of(module);
}

async function $link_task({ dependencies }) {
  await undefined;
  await $when_all(dependencies.map((each) => $resolved_task(each).then(() => Promise.resolve())));
}

async function $visit_task(task, seen) {
  if (seen.has(task)) return;
  seen.add(task);
  if (rules.imports_in_many_jobs) await task.linked;
  return $when_all(task.module.dependencies.map((each) => $visit_task($task_of(each), seen)));
}

async function $instantiate_task(task, failure) {
  const seen = new Set();
  await $visit_task(task, seen);
  if (failure) throw failure.error;
  for (const each of seen) each.instantiated = Promise.resolve();
}

async function $run_task(task, failure) {
  await (task.instantiated ??= $instantiate_task(task, failure));
  await new Promise((resolve, reject) =>
    $evaluate(task.module, (failed) => (failed ? reject(failed.error) : resolve())),
  );
}

async function $import_task(module, failure) {
  if (failure && !failure.isOfLinking) throw failure.error;
  const task = await (rules.imports_in_many_jobs ? $resolved_task(module) : $task_of(module));
  await $run_task(task, failure);
  return $namespace_of(module);
}

export function $import_in_jobs(module, failure) {
  const pass = async (promise) => promise;
  return pass(pass(pass($import_task(module, failure))));
}

// Node loads for `require` in another way, and remembers some failures.
export function $knows_jobs(module, failure, fresh) {
  if (!rules.imports_in_few_jobs && (!rules.imports_in_many_jobs || failure)) return false;
  if (failure) {
    // What is left of a cycle then fails with an error of the loader's own.
    if ($tasks.$is_half_loaded && fresh.length > 0) $refuse('import() of files after others failed to load');
    if (failure.error.$is_late || $tasks.$has_failed) return false;
    if (failure.isOfLinking) $tasks.$has_failed = true;
    else if (fresh.length > 1) $tasks.$is_half_loaded = true;
  }
  if (!module || rules.imports_in_few_jobs) return module?.origin !== 'require';
  const graph = new Set([module]);
  for (const each of graph) {
    if (each.origin === 'require') return false;
    for (const needed of each.dependencies) graph.add(needed);
  }
  return true;
}
