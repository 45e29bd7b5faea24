// node:test.
import { $call, builtin, define, getter, rules } from '../../declare.js';
import { $check_function } from '../../common/errors.js';
import { $ignore, $options } from '../../common/primitives.js';
import { $builtin, $is_object, $refuse } from '../../language/intrinsics.js';
import { $new_tracker } from './mocks.js';
import {
  $as_owned,
  $declare_entry,
  $build_suite,
  $current_suite,
  $in_turn,
  $inherited,
  $new_entry,
  $outcome_of,
  $run,
  $run_test,
} from './runner.js';

define('%modules', { test: builtin('node:test') }, { on: 'exact_files' });

define('node:test', {
  '()': function (...values) {
    return $add_test({}, values);
  },
  test: builtin('node:test'),
  it: builtin('node:test'),
  skip: $marked($add_test, 'skip'),
  todo: $marked($add_test, 'todo'),
  only: $marked($add_test, 'only'),
  describe: $describe,
  suite: $describe,
  before: $hook_adder('before'),
  after: $hook_adder('after'),
  beforeEach: $hook_adder('beforeEach'),
  afterEach: $hook_adder('afterEach'),
  mock: $new_tracker(),
});

define('%TestContext.prototype', {
  get name() {
    return this.$entry.name;
  },
  get mock() {
    return (this.$entry.tracker ??= $new_tracker());
  },
  get signal() {
    return (this.$entry.controller ??= new AbortController()).signal;
  },
  get assert() {
    return $counting_assert(this.$entry);
  },
  get fullName() {
    return this.$entry.path;
  },
  plan(count, options) {
    $options(options, 'plan');
    if (!Number.isInteger(count) || this.$entry.planned !== undefined) $refuse('this plan of a test');
    this.$entry.planned = count;
    this.$entry.checks = 0;
  },
  diagnostic() {},
  skip() {
    this.$entry.options.skip = true;
  },
  todo() {
    this.$entry.options.todo = true;
  },
  test(...values) {
    return $add_subtest(this.$entry, {}, values);
  },
  after: $context_hook('after'),
  beforeEach: $context_hook('beforeEach'),
  afterEach: $context_hook('afterEach'),
  before: getter($unmodelled('before')),
  runOnly: getter($unmodelled('runOnly')),
  waitFor: getter($unmodelled('waitFor')),
  filePath: getter($unmodelled('filePath')),
  passed: getter($unmodelled('passed')),
  error: getter($unmodelled('error')),
});

const $describe = Object.assign((...values) => $add_suite({}, values), {
  skip: $marked($add_suite, 'skip'),
  todo: $marked($add_suite, 'todo'),
  only: $marked($add_suite, 'only'),
});

function $unmodelled(name) {
  return () => $refuse(`${name} of a test's context`);
}

// Each call counts towards the plan, if there was one when the test first asked for `assert`.
function $counting_assert(entry) {
  const counts = entry.planned !== undefined;
  const get = (assert, name) => {
    if (name === 'snapshot' || name === 'fileSnapshot') $refuse('snapshots');
    if (!counts || typeof assert[name] !== 'function') return assert[name];
    return (...values) => (++entry.checks, assert[name](...values));
  };
  return (entry.assert ??= new Proxy($builtin('%assert'), { get }));
}

function $marked(add, mark) {
  return (...values) => add({ [mark]: true }, values);
}

// A name, options and a function, each of which may be missing.
function $fields_of(marks, values) {
  const body = values.find((each) => typeof each === 'function'),
    given = values.find((each) => $is_object(each) && each !== body);
  const options = {
    ...$options(given, 'a test', 'skip', 'todo', 'only', 'timeout', 'concurrency'),
    ...marks,
  };
  const name = typeof values[0] === 'string' ? values[0] : body?.name || '<anonymous>';
  return { name, options, body: body ?? $ignore, call: $call_with_context };
}

function $context_of(entry) {
  return (entry.context ??= { __proto__: $builtin('%TestContext.prototype'), $entry: entry });
}

async function $call_with_context(entry, body, interrupt, timeout = $inherited(entry, 'timeout')) {
  const context = $context_of(entry),
    isTest = body === entry.body;
  const expire = () => interrupt(new Error(`test timed out after ${timeout}ms`), true);
  const timer = timeout < Infinity ? setTimeout(expire, timeout).unref() : undefined;
  entry.clean ??= () => {
    entry.tracker?.reset();
    entry.controller?.abort();
  };
  try {
    const start = (...done) => $as_owned(entry, () => $call(body, context, context, ...done));
    await $outcome_of(entry, start, body.length === 2, interrupt);
    if (!isTest) return;
    if (entry.unfinished > 0 && !rules.tests_await_subtests)
      $refuse('a test that does not wait for its subtests, on this Node');
    while (entry.unfinished > 0) await entry.subtests.pop();
    if (entry.planned !== entry.checks)
      interrupt(new Error(`plan expected ${entry.planned} assertions but received ${entry.checks}`), true);
  } finally {
    clearTimeout(timer);
  }
}

function $add_test(marks, values) {
  if ($run.tests.length > 1) $refuse('adding a test, other than by t.test, while several run');
  if ($run.tests[0]) return $add_subtest($run.tests[0], marks, values);
  const test = $declare_entry($fields_of(marks, values));
  return test.parent.parent ? Promise.resolve() : new Promise((resolve) => (test.onEnd = resolve));
}

function $add_subtest(parent, marks, values) {
  const test = $new_entry({ ...$fields_of(marks, values), parent });
  test.path = `${parent.path} > ${test.name}`;
  if (parent.planned !== undefined) ++parent.checks;
  if (test.options.skip) return Promise.resolve();
  if (test.options.todo) $refuse('a subtest that is marked todo');
  parent.unfinished = (parent.unfinished ?? 0) + 1;
  const ended = $in_turn(parent, () => $run_test(test)).then(() => void --parent.unfinished);
  (parent.subtests ??= []).push(ended);
  return ended;
}

function $add_suite(marks, values) {
  if ($run.tests[0]) $refuse('a suite inside a test');
  const suite = $declare_entry({ ...$fields_of(marks, values), children: [] });
  suite.limit = suite.options.timeout;
  if (suite.options.todo) suite.options.skip = true;
  if (!suite.options.skip) $build_suite(suite, () => suite.body($context_of(suite)));
  suite.built &&= $checked_build(suite);
  return Promise.resolve();
}

// Which suite a later test belongs to is known only while the body is being called.
async function $checked_build(suite) {
  const { built } = suite;
  let isPrompt = false;
  built.then(
    () => (isPrompt = true),
    () => (isPrompt = true),
  );
  await undefined;
  if (!isPrompt) $refuse('a suite whose function waits');
  return built;
}

function $hook_of(body, options) {
  $check_function(body, 'fn');
  const { timeout } = $options(options, 'a hook', 'timeout');
  return {
    body,
    call: (entry, hook, interrupt) => $call_with_context(entry, hook, interrupt, timeout ?? Infinity),
  };
}

function $hook_adder(kind) {
  return (body, options) => {
    if ($run.tests[0]) $refuse(`${kind} inside a test`);
    const hook = $hook_of(body, options),
      suite = $current_suite();
    if (kind !== 'before' || suite.parent) return void suite.hooks[kind].push(hook);
    // At the top level it starts at once, and the tests wait for it.
    const started = hook.call(suite, body, (error) => $run.steps[0]?.interrupt(error, true));
    started.catch($ignore);
    suite.hooks.before.push({ call: () => started });
  };
}

function $context_hook(kind) {
  return function (body, options) {
    this.$entry.hooks[kind].push($hook_of(body, options));
  };
}
