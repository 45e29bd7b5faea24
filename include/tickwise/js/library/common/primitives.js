// The operations of loop/ and api/ as intrinsics. The self-hosted APIs schedule through these alone.
import { builtin, computed, native } from '../declare.js';
import { $is_array } from '../language/array.js';
import { $refuse } from '../language/intrinsics.js';
import { $array_values } from '../language/iterators.js';
import { $is_unknown } from '../language/unknowns.js';

export const $await_request = native('hosts::await_request');
export const $cancel_request = native('hosts::cancel_request');
export const $has_come_or_await = native('hosts::has_come_or_await');
export const $is_awaited = native('hosts::is_awaited');
export const $post = native('hosts::post');
export const $cancel_task = native('hosts::cancel_task');
export const $port = native('hosts::port_operation');
export const $observer = native('hosts::observer_operation');
export const $count_handles = native('hosts::count_handles');
export const $is_platform_event = native('hosts::is_platform_event');
export const $check_ownership = native('hosts::check_ownership');
export const $is_module = native('hosts::is_module');
export const $either = native('hosts::either');
export const $equates_connections = native('hosts::equates_connections');
export const $has_microtasks = native('hosts::has_microtasks');
export const $allowed_faults = computed('hosts::allowed_faults');
export const $is_among = native('hosts::is_among');
export const $has_any = native('hosts::has_any');
export const $is_same = native('hosts::is_same');
export const $expose = native('hosts::expose');
export const $report = native('hosts::report');
export const $run_jobs = native('hosts::run_jobs');
export const $window = builtin('globalThis');

export function $ignore() {}

export function $is_record(value) {
  return typeof value === 'object' && value !== null && !$is_array(value);
}

// Refuses every option but those named in `modelled`.
export function $options(given, api, ...modelled) {
  if (given === undefined || given === null) return {};
  if (!$is_record(given)) $refuse(`this form of the options of ${api}`);
  for (const name in given)
    if (!modelled.includes(name) && ($is_unknown(given[name]) || given[name] !== undefined))
      $refuse(`the option ${name} of ${api}`);
  return given;
}

export function $without(list, item) {
  return list.filter((each) => each !== item);
}

// The items of a sequence that a program gives a host's API. Hosts differ in whether they heed a replaced array iterator.
export function $sequence(items) {
  if ($is_array(items) && items[Symbol.iterator] !== $array_values)
    $refuse("giving a host's API an array whose iterator has been replaced");
  return [...items];
}
