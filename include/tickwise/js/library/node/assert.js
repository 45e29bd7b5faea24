// `node:assert` and `node:assert/strict`: https://nodejs.org/api/assert.html
//
// Node words most failures by quoting the source or drawing a diff, differently in each version. Such a message
// is unknown text to the program, and the slot `$said` has one line about the failure for reports.
import { $call, builtin, define, rules } from '../declare.js';
import { $needs_arguments, $node_error, $refuse_unless } from '../common/errors.js';
import { $inspect } from '../common/inspect.js';
import { $builtin, $define, $is_object, $refuse, $shown } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $contains, $deeply_equal, $loosely_equal } from './deep_equal.js';
import { $is_record } from '../common/primitives.js';

const either = {
  strictEqual: $strict_equal,
  notStrictEqual: $not_strict_equal,
  deepStrictEqual: $deep_strict_equal,
  notDeepStrictEqual: $not_deep_strict_equal,
  ok: rules.assert_differs_from_ok ? $ok : $builtin('%assert'),
  strict: builtin('%assert.strict'),
  AssertionError: $AssertionError,
  fail(message, ...more) {
    if (more.length > 0) $refuse('assert.fail with several arguments');
    // Versions differ on a message that is given as null or undefined.
    const isBlank = arguments.length > 0 && message == null;
    $fail({ operator: 'fail', message, [isBlank ? 'said' : 'exact']: 'Failed' });
  },
  ifError(value) {
    if (value == null) return;
    const message = `ifError got unwanted exception: ${$unknown_text()}`;
    const said = `ifError got unwanted exception: ${$in_brief(value.message ?? value)}`;
    $fail({ actual: value, expected: null, operator: 'ifError', message, said });
  },
  match(text, pattern, message) {
    $check_match(text, pattern, message, 'match');
  },
  doesNotMatch(text, pattern, message) {
    $check_match(text, pattern, message, 'doesNotMatch');
  },
  throws(work, ...wanted) {
    $expect_error($thrown_by(work), 'throws', 'exception', ...wanted);
  },
  doesNotThrow(work, ...unwanted) {
    $expect_no_error($thrown_by(work), 'doesNotThrow', 'exception', ...unwanted);
  },
  async rejects(work, ...wanted) {
    $expect_error(await $rejection_of(work), 'rejects', 'rejection', ...wanted);
  },
  async doesNotReject(work, ...unwanted) {
    $expect_no_error(await $rejection_of(work), 'doesNotReject', 'rejection', ...unwanted);
  },
  get CallTracker() {
    $refuse('assert.CallTracker');
  },
  get Assert() {
    $refuse('assert.Assert');
  },
};

define(
  '%assert',
  {
    '()': function (value, message) {
      if (!value) $fail_falsy(value, message);
    },
    ...either,
    equal(actual, expected, message) {
      $needs_arguments(arguments, 2);
      if (!$loosely_equal(actual, expected)) $fail({ actual, expected, operator: '==', message, sign: '==' });
    },
    notEqual(actual, expected, message) {
      $needs_arguments(arguments, 2);
      if ($loosely_equal(actual, expected)) $fail({ actual, expected, operator: '!=', message, sign: '!=' });
    },
    deepEqual(actual, expected, message) {
      $needs_arguments(arguments, 2);
      if (!$deeply_equal(actual, expected, false))
        $fail({ actual, expected, operator: 'deepEqual', message, sign: 'is not deeply equal to' });
    },
    notDeepEqual(actual, expected, message) {
      $needs_arguments(arguments, 2);
      if ($deeply_equal(actual, expected, false))
        $fail({ actual, expected, operator: 'notDeepEqual', message, sign: 'is deeply equal to' });
    },
  },
  { enumerable: true },
);

define(
  '%assert.strict',
  {
    '()': function (value, message) {
      if (!value) $fail_falsy(value, message);
    },
    ...either,
    equal: $strict_equal,
    notEqual: $not_strict_equal,
    deepEqual: $deep_strict_equal,
    notDeepEqual: $not_deep_strict_equal,
  },
  { enumerable: true },
);

define('%assert', { prototype: {} });

define('%assert.strict', { prototype: {} });

define('%assert', { partialDeepStrictEqual: $partial_equal }, { on: 'assert_compares_in_part' });

define('%assert.strict', { partialDeepStrictEqual: $partial_equal }, { on: 'assert_compares_in_part' });

function $ok(value, message) {
  if (!value) $fail_falsy(value, message);
}

function $partial_equal(actual, expected, message) {
  $needs_arguments(arguments, 2);
  if (!$contains(actual, expected))
    $fail({
      actual,
      expected,
      operator: 'partialDeepStrictEqual',
      message,
      sign: 'does not contain',
      hasDiff: true,
    });
}

function $strict_equal(actual, expected, message) {
  $needs_arguments(arguments, 2);
  if (!Object.is(actual, expected))
    $fail({ actual, expected, operator: 'strictEqual', message, sign: '!==', hasDiff: true });
}

function $not_strict_equal(actual, expected, message) {
  $needs_arguments(arguments, 2);
  if (Object.is(actual, expected))
    $fail({ actual, expected, operator: 'notStrictEqual', message, sign: '===' });
}

function $deep_strict_equal(actual, expected, message) {
  $needs_arguments(arguments, 2);
  if (!$deeply_equal(actual, expected, true))
    $fail({
      actual,
      expected,
      operator: 'deepStrictEqual',
      message,
      sign: 'is not deeply equal to',
      hasDiff: true,
    });
}

function $not_deep_strict_equal(actual, expected, message) {
  $needs_arguments(arguments, 2);
  if ($deeply_equal(actual, expected, true))
    $fail({ actual, expected, operator: 'notDeepStrictEqual', message, sign: 'is deeply equal to' });
}

const $AssertionError = class AssertionError extends Error {
  constructor(options) {
    if (!$is_record(options)) $refuse('an AssertionError without options');
    super(options.message ?? $unknown_text());
    this.generatedMessage = !options.message;
    $define(
      this,
      'name',
      rules.error_names_hold_codes ? 'AssertionError [ERR_ASSERTION]' : 'AssertionError',
      5,
    );
    if (!rules.error_names_hold_codes) this.$code = 'ERR_ASSERTION';
    this.code = 'ERR_ASSERTION';
    this.actual = options.actual;
    this.expected = options.expected;
    this.operator = options.operator;
  }

  toString() {
    return `AssertionError [ERR_ASSERTION]: ${this.message}`;
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    return $unknown_text();
  }
};

function $in_brief(value) {
  const lines = $shown($is_object(value) && value.$parts ? value.href : $inspect(value)).split('\n');
  return lines.map((line) => line.trim()).join(' ');
}

function $fail({ actual, expected, operator, message, sign, exact, said, hasDiff }) {
  if (message instanceof Error) throw message;
  if (typeof message === 'function') $refuse('a function as the message of an assertion');
  const error = new $AssertionError({ actual, expected, operator, message: message ?? exact });
  const values = sign && `${$in_brief(actual)} ${sign} ${$in_brief(expected)}`;
  error.generatedMessage = message == null;
  if (message == null && sign === operator && !$is_object(actual) && !$is_object(expected))
    error.message = values;
  if (message != null && hasDiff && rules.assert_appends_diff) error.message = `${message}${$unknown_text()}`;
  error.$said =
    said ?? (message == null ? (values ?? exact) : values ? `${message} (${values})` : `${message}`);
  throw error;
}

function $fail_falsy(actual, message) {
  const said = message == null ? `the value is ${$in_brief(actual)}` : undefined;
  $fail({ actual, expected: true, operator: '==', message, said });
}

function $check_match(actual, expected, message, operator) {
  if (!rules.assert_has_match) $refuse(`assert.${operator} on this Node`);
  if (!(expected instanceof RegExp)) throw $node_error(TypeError, 'ERR_INVALID_ARG_TYPE', $unknown_text());
  const wantsMatch = operator === 'match';
  if (typeof actual !== 'string' || expected.test(actual) !== wantsMatch)
    $fail({ actual, expected, operator, message, sign: wantsMatch ? 'does not match' : 'matches' });
}

// These two give `{ error }`, or undefined if there was none.
function $thrown_by(work) {
  if (typeof work !== 'function') throw $node_error(TypeError, 'ERR_INVALID_ARG_TYPE', $unknown_text());
  try {
    work();
  } catch (error) {
    return { error };
  }
}

async function $rejection_of(work) {
  const promise = typeof work === 'function' ? work() : work;
  if (typeof promise?.then !== 'function' || typeof promise.catch !== 'function')
    throw $node_error(
      TypeError,
      promise === work ? 'ERR_INVALID_ARG_TYPE' : 'ERR_INVALID_RETURN_VALUE',
      $unknown_text(),
    );
  try {
    await promise;
  } catch (error) {
    return { error };
  }
}

function $expect_error(thrown, operator, noun, expected, message) {
  if (typeof expected === 'string') {
    if (message !== undefined || (thrown && (thrown.error?.message ?? thrown.error) === expected))
      $refuse(`this text as the second argument of assert.${operator}`);
    [expected, message] = [undefined, expected];
  }
  $refuse_unless($is_object(expected ?? {}), `assert.${operator}`);
  if (!thrown) {
    const ending = `${expected?.name ? ` (${expected.name})` : ''}${message ? `: ${message}` : '.'}`;
    $fail({ expected, operator, message: `Missing expected ${noun}${ending}` });
  }
  const actual = thrown.error;
  if (expected == null || $fits(actual, expected)) return;
  if (!rules.assert_wraps_wrong_errors) $refuse(`assert.${operator} with the wrong error on this Node`);
  const said = message == null ? `the ${noun} is not the expected one` : undefined;
  $fail({ actual, expected, operator, message, said });
}

function $expect_no_error(thrown, operator, noun, expected, message) {
  if (!thrown) return;
  const actual = thrown.error;
  if (typeof expected === 'string') [expected, message] = [undefined, expected];
  if (expected && typeof expected !== 'function' && !(expected instanceof RegExp))
    throw $node_error(TypeError, 'ERR_INVALID_ARG_TYPE', $unknown_text());
  if (expected && !$fits(actual, expected)) throw actual;
  const heading = `Got unwanted ${noun}${message ? `: ${message}` : '.'}`;
  $fail({ actual, expected, operator, message: `${heading}\nActual message: "${actual?.message}"` });
}

function $fits(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return true;
    const isClass = expected === Error || $call(Object.prototype.isPrototypeOf, Error, expected);
    return !isClass && $call(expected, {}, error) === true;
  }
  const names = $is_object(expected) ? Object.keys(expected) : [];
  if (expected instanceof Error) names.push('name', 'message');
  if (names.length === 0) $refuse('an expected error with no properties');
  const fits = (name) =>
    typeof error[name] === 'string' && expected[name] instanceof RegExp
      ? expected[name].test(error[name])
      : name in error && $deeply_equal(error[name], expected[name], true);
  return $is_object(error) && names.every(fits);
}
