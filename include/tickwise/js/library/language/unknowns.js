// Where values that the model cannot know come from.
import { native } from '../declare.js';

export const $is_unknown = native('is_unknown_value');
export const $unknown_data = native('make_unknown_data');
export const $unknown_number = native('make_unknown_number');
export const $unknown_text = native('make_unknown_text');
export const $date_now = native('date_now');
export const $performance_now = native('performance_now');
export const $hrtime = native('high_resolution_time');
export const $round_unknown = native('round_unknown');

export const $random_id = native('random_id');
export const $part_of_unknown = native('part_of_unknown');
export const $recast_unknown = native('recast_unknown');

const $joined_ids = { __proto__: null };

// `id.split('').join(separator)` is another id.
export function $join_characters(separator = ',') {
  const id = $recast_unknown(this);
  return separator === '' ? id : ($joined_ids[id + separator] ??= $random_id());
}
