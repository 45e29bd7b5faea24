// The machine's own operations, as library source reaches them.
import { computed, native } from '../declare.js';

export const $is_object = native('intrinsics::is_object');
export const $callable = native('intrinsics::callable');
export const $iterable = native('intrinsics::iterable');
export const $builtin = native('intrinsics::builtin_at');
export const $sync_call = native('intrinsics::synchronous_call');
export const $class_of = native('intrinsics::class_of');
export const $to_object = native('intrinsics::converted<to_object>');
export const $to_string = native('intrinsics::converted<to_string>');
export const $to_text = native('intrinsics::converted<to_text>');
export const $shown = native('intrinsics::converted<to_shown>');
export const $to_number = native('intrinsics::as_number');
export const $to_integer = native('intrinsics::as_integer');
export const $to_key = native('intrinsics::as_key');
export const $to_primitive = native('intrinsics::as_primitive');
export const $is_constructor = native('intrinsics::can_construct');
export const $construct = native('intrinsics::construct_with');
export const $unwrap = native('intrinsics::unwrap');
export const $is_builtin = native('intrinsics::is_builtin');
export const $brief = native('intrinsics::brief');
export const $refuse = native('intrinsics::refusal');
export const $misuse = native('intrinsics::misuse');
export const $engine_error = native('intrinsics::error_of_engine');
export const $own_keys = native('intrinsics::keys_of');
export const $attributes = native('intrinsics::attributes_of');
export const $is_enumerable = native('intrinsics::is_enumerable');
export const $accessors = native('intrinsics::accessors_of');
export const $define = native('intrinsics::define_own');
export const $prototype_of = native('intrinsics::read_prototype');
export const $set_prototype = native('intrinsics::write_prototype');
export const $lock = native('intrinsics::lock');
export const $make_exotic = native('intrinsics::make_exotic');
export const $confirm_permanent = native('intrinsics::confirm_permanent');
export const $remove_own = native('intrinsics::remove_own');
export const $is_as_made = native('intrinsics::is_as_made');
export const $on_host_event = native('intrinsics::listen_to_host');
export const $v8 = computed('intrinsics::on_v8');

export function $copy_properties(target, source, taken = []) {
  if (source == null) return target;
  next: for (const name of $own_keys(source)) {
    for (const other of taken) if ($to_key(other) === name) continue next;
    if ($is_enumerable(source, name)) $define(target, name, source[name]);
  }
  return target;
}

const $templates = [];

export function $template_object(site, ...texts) {
  for (const known of $templates) if (known.$site === site) return known;
  const cooked = [],
    raw = [];
  for (let i = 0; i < texts.length; i += 2) {
    cooked[i / 2] = texts[i];
    raw[i / 2] = texts[i + 1];
  }
  $define(cooked, 'raw', raw, 0).$site = site;
  $lock(raw, 3);
  $lock(cooked, 3);
  return ($templates[$templates.length] = cooked);
}

export function $import_binding(module, name, specifier) {
  if (name === undefined)
    return 'default' in module ? module : (module.$namespace ??= { __proto__: module, default: module });
  if (name in module) return module[name];
  if (name === 'default') return module;
  throw new SyntaxError(`The requested module '${specifier}' does not provide an export named '${name}'`);
}
