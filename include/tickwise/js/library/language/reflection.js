// Questions about objects that printing, JSON and cloning share. None of them runs the program's code.
import { native } from '../declare.js';
import { $class_of, $misuse, $to_string, $unwrap } from './intrinsics.js';
import { $is_unknown } from './unknowns.js';

export const $data_keys = native('library::data_keys');
export const $origin_of = native('library::origin_helper');
export const $constructor_name = native('library::constructor_name_helper');
export const $assume = native('library::state_assumption');

export function $wrong_receiver() {
  $misuse('Method called on an incompatible value');
}

export function $known(value) {
  return $is_unknown(value) ? $to_string(value) : value;
}

export function $this_primitive(value, type) {
  if ($class_of(value) === 'wrapper') value = $unwrap(value);
  return $is_unknown(value) || typeof value === type ? value : $wrong_receiver();
}
