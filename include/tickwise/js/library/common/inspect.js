// What `inspector` leaves to library source. An outline is `{base, open, items, labels}`, all optional;
// `labels: false` leaves the object's properties out.
import { $call, native, rules } from '../declare.js';
import { $join, $push } from '../language/array.js';
import { $collection_kind, $copy_cursor, $cursor_next, $for_each_entry } from '../language/collections.js';
import { $iso_date } from '../language/date.js';
import {
  $attributes,
  $builtin,
  $class_of,
  $is_constructor,
  $is_enumerable,
  $is_object,
  $prototype_of,
  $refuse,
  $shown,
  $unwrap,
} from '../language/intrinsics.js';
import { $in_radix } from '../language/number.js';
import {
  $character,
  $clamp,
  $code_point,
  $find,
  $is_ascii,
  $is_surrogate,
  $repeat,
  $slice,
  $split,
} from '../language/string.js';
import { $typed_items } from '../language/typed_array_methods.js';
import { $item_count } from '../language/typed_arrays.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';

export const $inspect = native('library::for_program<library::inspect>');

export function $inspect_title(value, name, tag) {
  if (name) return `${name} [${tag}]`;
  if ($prototype_of(value) || tag || $class_of(value) !== 'object')
    $refuse('printing an object that has no constructor');
  return '[Object: null prototype]';
}

export function $inspect_sized(title, size, showsSize) {
  if (!showsSize) return title;
  const end = $find(title + ' [', ' [', 0);
  return `${$slice(title, 0, end)}(${size})${$slice(title, end)}`;
}

// The first line of the stack, which Node corrects for a subclass that has not set its own name.
function $inspect_error(error, title, indent) {
  const told = error.$first_read ?? error;
  const name = $shown(told.name ?? 'Error'),
    message = $indented($shown(told.message ?? ''), indent);
  if (error.$code) return `${name} [${error.$code}]: ${message}`;
  const isCorrected =
    name !== title &&
    !rules.first_inspect_style &&
    $slice(name, name.length < 5 ? 0 : name.length - 5) === 'Error';
  const head = !isCorrected ? name : $find(title, name, 0) < 0 ? `${title} [${name}]` : title;
  return head && message ? `${head}: ${message}` : head + message;
}

// For a stack that the program or the host has replaced. One without frames goes in brackets.
function $inspect_stack(error, title, indent) {
  const hasStack = $is_unknown(error.stack) || error.stack;
  const stack = hasStack ? $shown(error.stack) : $inspect_error(error, title, 0);
  const isLeftOut = (name) => $is_enumerable(error, name) && $find(stack, $shown(error[name]), 0) < 0;
  if (
    (title !== error.name && hasStack) ||
    (rules.first_inspect_style && indent) ||
    isLeftOut('name') ||
    isLeftOut('message') ||
    'cause' in error ||
    'errors' in error ||
    $is_enumerable(error, 'stack')
  )
    $refuse('printing this error, whose stack was replaced');
  return $indented($find(stack, '\n    at', 0) < 0 ? `[${stack}]` : stack, indent);
}

function $indented(text, indent) {
  return indent ? $join($split(text, '\n'), '\n' + $repeat(' ', indent)) : text;
}

export function $inspect_outline(value, title, origin, indent) {
  if (typeof value === 'function')
    return $is_unknown(value.name) || $is_unknown(value.length)
      ? { base: $shown($unknown_text()), labels: false }
      : { base: $inspect_function(value, title) };
  if ($collection_kind(value) >= 0) return $inspect_table(value, title);
  return $inspect_rare(value, title, origin, indent);
}

function $inspect_function(f, title) {
  const kind = $class_of(f),
    name = typeof f.name === 'string' ? f.name : '';
  if (kind !== 'class' || !rules.inspect_names_classes)
    return name
      ? `[${title}: ${name}]`
      : !rules.inspect_numbers_cycles
        ? `[${title}]`
        : `[${title} (anonymous)]`;
  const parent = $is_constructor($prototype_of(f)) && $prototype_of(f).name;
  return `[class ${name || '(anonymous)'}${parent ? ` extends ${parent}` : ''}]`;
}

function $inspect_table(collection, title) {
  const kind = $collection_kind(collection);
  if (kind > 1)
    return { base: `${title} { ${rules.first_inspect_style ? '[items unknown]' : '<items unknown>'} }` };
  const items = [],
    labels = [];
  $for_each_entry(collection, (item, key) => {
    $push(items, item);
    $push(labels, key);
  });
  return {
    open: $inspect_sized(title, items.length, rules.inspect_numbers_cycles) + ' {',
    items,
    labels: kind ? null : labels,
  };
}

function $inspect_rare(value, title, origin, indent) {
  const kind = $class_of(value),
    own = origin && $builtin('%inspectors')[origin];
  if (own) return { base: $shown(own(value)), labels: false };
  if (kind === 'error') return { base: $inspect_stack(value, title, indent) };
  if (kind === 'wrapper') return { base: `[${title}: ${$inspect($unwrap(value))}]` };
  if (value.$view)
    return {
      open: $inspect_sized(title, $item_count(value), rules.inspect_numbers_cycles) + ' [',
      items: $typed_items(value, $item_count(value)),
    };
  const cursor = $copy_cursor(value);
  if (cursor) return $inspect_cursor(cursor);
  const prefix = title === 'Date' || title === 'RegExp' || rules.first_inspect_style ? '' : title + ' ';
  if (value.$pattern) return { base: `${prefix}/${value.source}/${value.flags}` };
  if (value.$date) return { base: prefix + $shown($iso_date(value.$date.time) ?? 'Invalid Date') };
  const isOpaque =
    kind === 'generator' || $find(origin, 'Iterator.', 0) > 0 || $find(origin, 'Generator.', 0) >= 0;
  if (isOpaque || origin === 'Math' || origin === 'JSON') return { open: title + ' {' };
  $refuse(`printing ${$join($split(origin, '.prototype'), ' objects')}`);
}

function $inspect_cursor(cursor) {
  const items = [];
  for (let step; !(step = $call($cursor_next, cursor)).done;) $push(items, step.value);
  return {
    open: `[${cursor.$part % 2 ? 'Set' : 'Map'} ${cursor.$part >= 4 && !rules.first_inspect_style ? 'Entries' : 'Iterator'}] {`,
    items,
  };
}

export function $inspect_custom(value, method, depth, indent) {
  if ($attributes(value, 'constructor') >= 0 && value.constructor?.prototype === value) return value;
  if (method.length > 1) $refuse('the options of a custom inspect method');
  const shown = $call(method, value, depth);
  return $is_object(shown) ? shown : $indented($shown(shown), indent);
}

// A long text breaks after each line feed, except in a key, whose indent is -1.
export function $inspect_string(text, indent) {
  if (text.length > 10000) $refuse('printing a nested string of over 10,000 characters');
  if (indent < 0 || !rules.second_inspect_style || text.length <= 16 || text.length <= 76 - indent)
    return $inspect_quote(text);
  const lines = $split(text, '\n'),
    last = lines.length - 1;
  for (let i = 0; i <= last; i++) lines[i] = $inspect_quote(i < last ? lines[i] + '\n' : lines[i]);
  if (lines[last] === "''") lines.length = last;
  return $join(lines, ' +\n' + $repeat(' ', indent + 2));
}

function $inspect_quote(text) {
  const has = (part) => $find(text, part, 0) >= 0;
  const quote =
    rules.first_inspect_style || !has("'") ? "'" : !has('"') ? '"' : has('`') || has('${') ? "'" : '`';
  let out = quote;
  for (let i = 0; i < text.length; i++) {
    const code = $code_point(text, i),
      short = $find('\b\t\n\f\r\\' + quote, text[i], 0);
    if (code > 0xffff) i++;
    out +=
      short >= 0
        ? '\\' + ('btnfr\\' + quote)[short]
        : code < 32 || code > 126
          ? $inspect_escape(code)
          : text[i];
  }
  return out + quote;
}

function $inspect_escape(code) {
  const hex = () => $in_radix(code + 0x10000, 16);
  if (code < 160 && rules.inspect_escapes_controls) return '\\x' + $slice(hex(), 3).toUpperCase();
  return code < 32 || ($is_surrogate(code) && rules.inspect_escapes_surrogates)
    ? '\\u' + $slice(hex(), 1)
    : $character(code);
}

// Short entries of an array go in columns, so many that the block looks about square.
export function $inspect_columns(entries, array, indent) {
  const count = entries.length > 100 ? entries.length - 1 : entries.length,
    widths = [];
  let total = 0,
    widest = 0,
    isNumeric = true;
  for (let i = 0; i < count; i++) {
    const width = $is_ascii(entries[i]) ? entries[i].length : $display_width(entries[i]);
    $push(widths, width);
    total += width + 2;
    if (width > widest) widest = width;
  }
  const cell = widest + 2;
  if (cell * 3 + indent >= 80 || (total / cell <= 5 && widest > 6)) return entries;
  for (let i = 0; i < entries.length && isNumeric; i++)
    isNumeric = i < array.length && (typeof array[i] === 'number' || typeof array[i] === 'bigint');
  const biased = cell - 3 - (cell - total / entries.length) ** 0.5,
    unit = biased > 1 ? biased : 1;
  const wanted = ((2.5 * unit * count) ** 0.5 / unit + 0.5) | 0,
    room = ((80 - indent) / cell) | 0;
  const columns = $clamp(wanted, room < 12 ? room : 12);
  return columns > 1 ? $inspect_rows(entries, widths, columns, isNumeric) : entries;
}

function $inspect_rows(entries, widths, columns, alignsRight) {
  const rows = [],
    widest = [];
  for (let i = 0; i < widths.length; i++)
    if (i < columns) $push(widest, widths[i]);
    else if (widths[i] > widest[i % columns]) widest[i % columns] = widths[i];
  for (let i = 0, row = ''; i < widths.length; i++) {
    const gap = $repeat(' ', widest[i % columns] - widths[i]);
    row += alignsRight ? gap + entries[i] : entries[i];
    if (i + 1 < widths.length && (i + 1) % columns) row += alignsRight ? ', ' : ', ' + gap;
    else {
      $push(rows, row);
      row = '';
    }
  }
  return widths.length < entries.length ? $push(rows, entries[widths.length]) : rows;
}

function $display_width(text) {
  let width = 0;
  for (const each of text) {
    const code = $code_point(each, 0),
      within = (first, last) => code >= first && code <= last;
    if (
      within(0x3041, 0x3096) ||
      within(0x309b, 0x30ff) ||
      within(0x4e00, 0x9fff) ||
      within(0xac00, 0xd7a3) ||
      within(0xff01, 0xff60) ||
      within(0x3000, 0x3029) ||
      within(0x1f600, 0x1f64f)
    )
      width += 2;
    else if (code < 0x300 || within(0x370, 0x482) || within(0x2010, 0x2027) || within(0x2030, 0x205e))
      width++;
    else $refuse(`aligning ${each} in the columns of a long array`);
  }
  return width;
}
