// Mocha's globals, which only a file in its style has.
import { $call, define, getter, rules } from '../../declare.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';
import { $declare_entry, $build_suite, $current_suite, $inherited, $outcome_of, $run } from './runner.js';

define('%test globals', {
  describe: $describe,
  context: $describe,
  suite: $describe,
  xdescribe: $describe.skip,
  it: $it,
  specify: $it,
  test: $it,
  xit: $it.skip,
  before: $hook_adder('before'),
  after: $hook_adder('after'),
  beforeEach: $hook_adder('beforeEach'),
  afterEach: $hook_adder('afterEach'),
  expect: getter($of_another_runner('expect')),
  beforeAll: getter($of_another_runner('beforeAll')),
  afterAll: getter($of_another_runner('afterAll')),
});

// What `this` is in tests, hooks and suites, and what `it` and `describe` return.
define('%MochaContext.prototype', {
  timeout(time) {
    const entry = $run.step?.entry ?? this.$entry;
    if (time === undefined) return $inherited(entry, 'timeout') ?? $usual_timeout;
    if (typeof time !== 'number') $refuse('a timeout that is no number');
    if ($run.step) $run.step.restart(time);
    else entry.options.timeout = time;
    return this;
  },
  slow() {
    return this;
  },
  skip() {
    if (!$run.step?.isTest) $refuse('this.skip outside a test');
    throw $skipping;
  },
  retries() {
    $refuse('this.retries');
  },
  get test() {
    return $refuse('this.test');
  },
  get currentTest() {
    return $refuse('this.currentTest');
  },
});

const $usual_timeout = 2000;
const $skipping = Symbol('sync skip; aborting execution');
const $describe = $with_marks($add_suite);
const $it = $with_marks($add_test);

function $of_another_runner(name) {
  return () => $refuse(`\`${name}\`, which needs the runtime of Jest or Vitest`);
}

function $with_marks(add) {
  const marked = (marks) => (name, body) =>
    add({ name: `${name}`, body, options: { ...marks }, call: $call_in_context, pause: $next_turn });
  return Object.assign(marked({}), {
    skip: marked({ skip: true }),
    only: marked({ only: true }),
    each: () => $of_another_runner('each')(),
    todo: () => $of_another_runner('todo')(),
    concurrent: () => $of_another_runner('concurrent')(),
  });
}

function $next_turn() {
  return new Promise((resolve) => setImmediate(resolve));
}

function $context_of(suite) {
  const inherited = suite.parent ? $context_of(suite.parent) : $builtin('%MochaContext.prototype');
  return (suite.context ??= { __proto__: inherited, $entry: suite });
}

function $add_test(fields) {
  if (!rules.exact_files) $refuse('tests on this host');
  if ($run.step) $refuse('a test inside a test');
  return { __proto__: $builtin('%MochaContext.prototype'), $entry: $declare_entry(fields) };
}

function $add_suite(fields) {
  const made = $add_test({ ...fields, children: [] }),
    suite = made.$entry;
  $build_suite(suite, () => void (suite.body && $call(suite.body, $context_of(suite))));
  return made;
}

async function $call_in_context(entry, body, interrupt, suite = entry.parent) {
  let timer;
  const restart = (time) => {
    const expire = () => interrupt(new Error(`Timeout of ${time}ms exceeded`), true);
    clearTimeout(timer);
    if (time > 0) timer = setTimeout(expire, time);
  };
  const step = ($run.step = { entry, restart, isTest: body === entry.body });
  restart($inherited(body === entry.body ? entry : suite, 'timeout') ?? $usual_timeout);
  const end = () => {
    clearTimeout(timer);
    if ($run.step === step) $run.step = undefined;
  };
  $run.onInterrupt = end;
  try {
    await $outcome_of(
      entry,
      (...done) => $call(body, $context_of(suite), ...done),
      body.length > 0,
      interrupt,
    );
  } catch (error) {
    if (error !== $skipping) throw error;
  } finally {
    end();
  }
}

function $hook_adder(kind) {
  return (...values) => {
    const suite = $current_suite();
    const call = (entry, body, interrupt) => $call_in_context(entry, body, interrupt, suite);
    suite.hooks[kind].push({ body: values[values.length - 1], call });
  };
}
