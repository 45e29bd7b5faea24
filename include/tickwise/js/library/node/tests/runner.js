// Runs the tests of node:test and of Mocha. Tests and suites form a tree of entries:
//
//   name, line, parent, body, options     and for a suite its `children`
//   hooks                                 lists of functions, by the name of what added them
//   call(entry, body)                     calls a test or a hook as its framework does, and gives a promise
//
// `--check` runs a file more than once, and says which tests to run: 'none', 'up to ID' or 'only ID'. Then only the
// failure of that test counts. So it does with 'all for ID', where an uncaught error is that of the test whose work it ends.
import { native } from '../../declare.js';
import { $ignore, $without } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $refuse } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $is_unknown } from '../../language/unknowns.js';
import { $contexts, $keep_contexts, $run_in } from '../async_context.js';
import { $process } from '../process.js';
import { $ask_project } from '../surroundings.js';

const $current_line = native('hosts::current_line');
const $record_failure = native('hosts::fail_test');

const $wanted = $ask_project('tests') ?? 'all';
const $follows_owners = $wanted.startsWith('all for ');

export const $run = {
  root: $new_entry({ children: [], options: {}, path: '' }),
  suite: undefined, // whose body is being called
  tests: [], // that are running, and are no subtests
  steps: [], // `{entry, interrupt}` for each function that is running, which `interrupt` fails
  onInterrupt: undefined, // lets that function's framework tidy up
  counts: { __proto__: null },
  owner: undefined, // the test whose work ran last, if that is asked
  isPastWanted: false,
  hasWantedEnded: false,
  hasLeftOut: false,
};

export function $new_entry(fields) {
  return {
    hooks: { before: [], after: [], beforeEach: [], afterEach: [] },
    line: $current_line(),
    ...fields,
  };
}

export function $current_suite() {
  return $run.suite ?? $run.root;
}

export function $inherited(entry, option) {
  return entry && (entry.options[option] ?? $inherited(entry.parent, option));
}

export function $declare_entry(fields) {
  if ($is_unknown(fields.name)) $refuse('a test whose name the model cannot know');
  const parent = $current_suite(),
    path = parent.path ? `${parent.path} > ${fields.name}` : fields.name;
  if (parent.isOver) $refuse('a test that is added after the others have ended and their hooks have run');
  const entry = $new_entry({ ...fields, parent, path });
  entry.id = `${($run.counts[path] = ($run.counts[path] ?? 0) + 1)} ${path}`;
  parent.children.push(entry);
  if (fields.options.only) $assume('only the tests that are marked `only` run');
  if (!$run.root.isRunning) $run_root(fields.pause ?? $after_jobs);
  return entry;
}

export function $build_suite(suite, build) {
  const outer = $run.suite;
  $run.suite = suite;
  try {
    const result = build();
    if (result instanceof Promise) suite.built = result;
  } finally {
    $run.suite = outer;
  }
}

// Settles when the promise jobs that are waiting have run.
function $after_jobs() {
  return new Promise((resolve) => queueMicrotask(() => $tick(resolve)));
}

function $listen_for_failures() {
  $assume('each test and hook starts once the promise jobs before it have run');
  const charge = (error, promise) => {
    const { owner, tests, steps } = $run,
      step = steps.findLast(({ entry }) => !owner || $whole_test(entry) === owner);
    if ($run.root.pause === $after_jobs) $ask_project('has stray error');
    if (step) step.interrupt(error, false, promise);
    else $fail_test(owner ?? tests[0], error, promise);
  };
  $process.on('uncaughtException', (error) => charge(error));
  $process.on('unhandledRejection', charge);
  $process.on('exit', () => {
    if ($run.root.isRunning && !($follows_owners && $run.hasWantedEnded))
      $record_failure(new Error('the process exits before its tests have ended'), $run.tests[0]?.line);
  });
  $process.on('beforeExit', () => {
    // The loop must turn once more for the tests that follow.
    if ($run.steps.length > 0) setImmediate($ignore);
    for (const { entry, interrupt } of $run.steps)
      if (!(entry.unfinished > 0))
        interrupt(new Error('the test is still waiting, and nothing is left to wake it'), true);
  });
}

// Tying each callback to its test makes them all share a variable, which a search pays for. So only some do it.
export function $as_owned(entry, act) {
  if (!$follows_owners) return act();
  $keep_contexts();
  $contexts.onEntry ??= (context) => {
    while (context && context.storage !== $run) context = context.outer;
    if (context) $run.owner = context.store;
  };
  return $run_in({ storage: $run, store: $whole_test(entry), outer: $contexts.current }, act, undefined, []);
}

// A module can add tests after an `await`, when the earlier ones have ended.
async function $run_root(pause) {
  const { root } = $run;
  root.isRunning = true;
  await pause();
  if (!root.pause) $listen_for_failures();
  root.pause = pause;
  await $run_suite(root);
  if (root.hooks.before.length + root.hooks.after.length > 0) root.isOver = true;
  root.children = [];
  root.isRunning = false;
  // What is still open, a hook or a later test that was left out might have closed.
  if ((root.isOver && $wanted === 'none') || $run.hasLeftOut) $process.exit();
}

function $is_wanted(test) {
  return ['up to', 'only', 'all for'].some((kind) => $wanted === `${kind} ${test.id}`);
}

// The test that an entry is, or is a subtest of.
function $whole_test(entry) {
  return $lineage(entry).find((each) => !each.children);
}

// With no entry the failure is the file's.
function $fail_test(entry, error, line) {
  const test = $whole_test(entry);
  const isAnothers = test ? !$is_wanted(test) : entry && !$run.isPastWanted;
  if (!test?.options.todo && (!isAnothers || $wanted === 'all' || $wanted === 'none'))
    $record_failure(error, line);
}

function $has_only(entry) {
  return !!entry.options.only || !!entry.children?.some($has_only);
}

function $is_skipped(entry) {
  if (!entry.parent) return false;
  if (entry.options.skip || !entry.body) return true;
  return (!$has_only(entry) && entry.parent.children.some($has_only)) || $is_skipped(entry.parent);
}

function $tests_of(entry) {
  return entry.children ? entry.children.flatMap($tests_of) : [entry];
}

function $will_run(test) {
  if ($is_skipped(test) || $wanted === 'none') return false;
  // Tests that run at once are never taken apart.
  if ($lineage(test).some((each) => each.isWhole)) return true;
  return !$run.isPastWanted && (!$wanted.startsWith('only ') || $is_wanted(test));
}

// Calls a test's or a hook's function, and says whether it passed.
export async function $attempt_step(entry, body, call = entry.call) {
  await $run.root.pause();
  const step = { entry, interrupt: undefined };
  let line;
  $run.steps = [...$run.steps, step];
  try {
    await new Promise((resolve, reject) => {
      step.interrupt = (error, isOurs, promise) => {
        line = isOurs ? entry.line : promise;
        $run.onInterrupt?.();
        reject(error);
      };
      call(entry, body, step.interrupt).then(resolve, reject);
    });
    return true;
  } catch (error) {
    $fail_test(entry, error, line);
    return false;
  } finally {
    $run.steps = $without($run.steps, step);
  }
}

async function $run_hooks(entry, hooks) {
  for (const { body, call } of hooks) if (!(await $attempt_step(entry, body, call))) return false;
  return true;
}

function $lineage(entry) {
  return entry ? [...$lineage(entry.parent), entry] : [];
}

export async function $run_test(test) {
  const outer = $lineage(test.parent);
  if (
    await $run_hooks(
      test,
      outer.flatMap(({ hooks }) => hooks.beforeEach),
    )
  )
    await $attempt_step(test, test.body);
  await $run_hooks(
    test,
    outer.reverse().flatMap(({ hooks }) => hooks.afterEach),
  );
  await $run_hooks(test, test.hooks.after);
  test.clean?.();
}

// How many of an entry's children run at once.
function $width_of(entry) {
  const width = $inherited(entry, 'concurrency');
  return width === true ? Infinity : width || 1;
}

// Calls `act` once there is room among the children of `parent`, and in the order of these calls.
export async function $in_turn(parent, act) {
  const turns = (parent.turns ??= { taken: 0, waiting: [] });
  if (turns.taken < $width_of(parent)) ++turns.taken;
  else await new Promise((resolve) => turns.waiting.push(resolve));
  await act();
  if (turns.waiting.length > 0) turns.waiting.shift()();
  else --turns.taken;
}

async function $run_child(child, isReady) {
  if (child.children) return isReady && $run_suite(child);
  const isSkipped = $is_skipped(child),
    runs = $will_run(child);
  $ask_project('has test', `${child.line} ${isSkipped || child.options.todo ? 'skip' : 'run'} ${child.id}`);
  $run.hasLeftOut ||= $run.isPastWanted && !isSkipped && !runs;
  if (isReady && runs) {
    $run.tests = [...$run.tests, child];
    $run.isPastWanted ||= $is_wanted(child) && !$follows_owners;
    const lateness = $lineage(child).find((each) => each.lateness)?.lateness;
    if (lateness) $fail_test(child, lateness, child.line);
    else await $run_test(child);
    $run.hasWantedEnded ||= $is_wanted(child);
    // Rejections are reported only after the ticks, in which the next test would start.
    if ($follows_owners) await new Promise((resolve) => setImmediate(resolve));
    $run.tests = $without($run.tests, child);
  }
  child.onEnd?.();
}

async function $run_suite(suite) {
  await suite.built?.catch($ignore);
  if (suite.built) await $attempt_step(suite, undefined, () => suite.built);
  const tests = $tests_of(suite),
    runs = tests.some($will_run),
    isConcurrent = $width_of(suite) > 1;
  suite.isWhole = runs && isConcurrent;
  // A hook that fails takes the tests of its suite with it.
  const wasPast = $run.isPastWanted;
  $run.isPastWanted ||= tests.some($is_wanted);
  const isReady = !runs || (await $run_hooks(suite, suite.hooks.before));
  if (isReady) $run.isPastWanted = wasPast;
  const timer =
    runs && suite.limit < Infinity ? setTimeout($time_out, suite.limit, suite).unref() : undefined;
  if (runs && isConcurrent)
    await Promise.all(suite.children.map((child) => $in_turn(suite, () => $run_child(child, isReady))));
  else for (const child of suite.children) await $run_child(child, isReady);
  clearTimeout(timer);
  if (runs) await $run_hooks(suite, suite.hooks.after);
}

function $time_out(suite) {
  suite.lateness = new Error(`the suite timed out after ${suite.limit}ms`);
  for (const { entry, interrupt } of $run.steps)
    if ($lineage(entry).includes(suite)) interrupt(suite.lateness, true);
}

// Gives a promise for a function that either returns one or calls back.
export function $outcome_of(entry, call, takesCallback, interrupt) {
  return new Promise((resolve, reject) => {
    if (!takesCallback) return resolve(call());
    let calls = 0;
    const result = call((error) => {
      if (++calls === 2) $fail_test(entry, new Error('the test called back more than once'));
      if (error) reject(error);
      else queueMicrotask(resolve);
    });
    if (result instanceof Promise)
      interrupt(new Error('the test takes a callback and also returns a promise'), true);
  });
}
