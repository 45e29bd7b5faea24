// What an address outside the program does with a request: it answers 200, unless the run has a fault to spend.
import { $assume } from '../language/reflection.js';
import { $allowed_faults, $either } from './primitives.js';

// One of each kind that programs tell apart: missing, throttled, broken, and worth another try.
const $failing_statuses = [404, 429, 500, 503];

// Read only where faults are allowed, so that requests otherwise share nothing.
const $faults = { spent: 0 };

// Undefined if the request goes well; otherwise 'error' or one of `statuses`.
export function $next_fault(statuses = $failing_statuses) {
  if ($allowed_faults === 0 || $faults.spent === $allowed_faults || $either()) return undefined;
  ++$faults.spent;
  const kinds = ['error', ...statuses];
  return kinds.find((each, i) => i === kinds.length - 1 || $either());
}

export function $assume_answer(address, manner) {
  const limit = `${$allowed_faults} request${$allowed_faults === 1 ? '' : 's'}`;
  $assume(
    `${address} answers 200${manner}${$allowed_faults > 0 ? `, but up to ${limit} in all may fail` : ''}`,
  );
}
