// Selectors, as functions of an element: https://drafts.csswg.org/selectors/
import { $has_any, $is_among } from '../common/primitives.js';
import { $refuse, $to_string } from '../language/intrinsics.js';
import { $ascii_lower, $has_class, $words } from './dom_attributes.js';
import { $element_sibling } from './dom_tree.js';
import { $is_checked, $is_control, $is_disabled } from './form_controls.js';
import { $page } from './page_operations.js';

export function $matcher(selector) {
  const cursor = { text: `${selector}`, at: 0 },
    matches = $read_list(cursor);
  return cursor.at < cursor.text.length ? $refuse_selector(cursor) : matches;
}

function $refuse_selector({ text }) {
  $refuse(`the selector '${text}'`);
}

function $accept(cursor, marks) {
  const mark = cursor.text[cursor.at];
  return mark && $has_any(mark, marks) ? cursor.text[cursor.at++] : '';
}

function $skip_blanks(cursor) {
  const start = cursor.at;
  while ($accept(cursor, ' \t\n'));
  return cursor.at > start;
}

function $read_name(cursor) {
  const { text, at } = cursor;
  while (cursor.at < text.length && !$has_any(text[cursor.at], ' \t\n!"#$%&\'()*+,./:;<=>?@[\\]^`{|}~'))
    ++cursor.at;
  const name = text.slice(at, cursor.at);
  return name[name[0] === '-' ? 1 : 0] >= 'A' ? name : $refuse_selector(cursor);
}

function $read_list(cursor) {
  const first = $read_chain(cursor);
  if (!$accept(cursor, ',')) return first;
  const rest = $read_list(cursor);
  return (element) => first(element) || rest(element);
}

function $read_chain(cursor) {
  $skip_blanks(cursor);
  for (let matches = $read_compound(cursor); ;) {
    const isSpaced = $skip_blanks(cursor);
    if ($has_any(cursor.text[cursor.at] ?? ',', ',)')) return matches;
    const joint = $accept(cursor, '>+~') || (isSpaced ? ' ' : $refuse_selector(cursor));
    $skip_blanks(cursor);
    matches = $combined(matches, joint, $read_compound(cursor));
  }
}

function $combined(left, joint, right) {
  const step = $has_any(joint, ' >') ? (at) => at.$parent : (at) => $element_sibling(at, -1);
  return (element) => {
    if (!right(element)) return false;
    for (let at = step(element); at?.$tag; at = $has_any(joint, '>+') ? null : step(at))
      if (left(at)) return true;
    return false;
  };
}

function $read_compound(cursor) {
  const isBare = $has_any(cursor.text[cursor.at] ?? '', '#.[:') || $accept(cursor, '*'),
    tag = isBare ? '' : $read_name(cursor).toLowerCase(),
    tests = [];
  for (let mark; (mark = $accept(cursor, '#.[:'));)
    tests.push(
      mark === '['
        ? $read_attribute_test(cursor)
        : mark === ':'
          ? $read_pseudo_class(cursor)
          : $name_test(mark, $read_name(cursor)),
    );
  return (element) => (!tag || tag === element.$tag) && tests.every((test) => test(element));
}

// A page with no doctype ignores the case of ids and classes.
function $name_test(mark, name) {
  if ($page.hasQuirks) {
    const attribute = mark === '#' ? 'id' : 'class',
      lowered = $ascii_lower(name);
    return (element) => {
      const value = $ascii_lower($to_string(element.$attributes[attribute] ?? ''));
      return mark === '#' ? value === lowered : $words(value).includes(lowered);
    };
  }
  return mark === '#' ? (element) => element.$attributes.id === name : (element) => $has_class(element, name);
}

function $read_attribute_test(cursor) {
  $skip_blanks(cursor);
  const name = $read_name(cursor).toLowerCase();
  $skip_blanks(cursor);
  if ($accept(cursor, ']')) return (element) => name in element.$attributes;
  const way = $accept(cursor, '~^$*');
  if (!$accept(cursor, '=')) $refuse_selector(cursor);
  $skip_blanks(cursor);
  const wanted = $read_value(cursor);
  $skip_blanks(cursor);
  if (!$accept(cursor, ']')) $refuse_selector(cursor);
  const holds = (value, part) =>
    !way
      ? value === part
      : way === '~'
        ? $words(value).includes(part)
        : !!part && value[{ '^': 'startsWith', $: 'endsWith', '*': 'includes' }[way]](part);
  return (element) => {
    if (!(name in element.$attributes)) return false;
    const value = $to_string(element.$attributes[name]);
    if (holds(value, wanted)) return true;
    // HTML ignores the case of some attributes' values, and not of these.
    if (name.startsWith('data-') || $is_among(name, 'id class name value href for title role')) return false;
    return holds($ascii_lower(value), $ascii_lower(wanted)) && (name === 'type' || $refuse_selector(cursor));
  };
}

function $read_value(cursor) {
  const quote = $accept(cursor, '"\'');
  if (!quote) return $read_name(cursor);
  const { text, at } = cursor;
  cursor.at = text.indexOf(quote, at) + 1;
  const value = text.slice(at, cursor.at - 1);
  return cursor.at === 0 || $has_any(value, '\\\n') ? $refuse_selector(cursor) : value;
}

function $read_pseudo_class(cursor) {
  const name = $read_name(cursor).toLowerCase();
  if (name === 'checked') return $is_checked;
  if (name === 'disabled') return $is_disabled;
  if (name === 'enabled') return (element) => $is_control(element) && !$is_disabled(element);
  if (name === 'first-child') return (element) => !$element_sibling(element, -1);
  if (name === 'last-child') return (element) => !$element_sibling(element, 1);
  if (!$is_among(name, 'not is where nth-child nth-of-type') || !$accept(cursor, '('))
    $refuse_selector(cursor);
  const matches = name.startsWith('nth')
    ? $read_position(cursor, name === 'nth-of-type')
    : $read_list(cursor);
  if (!$accept(cursor, ')')) $refuse_selector(cursor);
  return name === 'not' ? (element) => !matches(element) : matches;
}

function $read_position(cursor, isOfType) {
  let digits = '';
  for (let digit; (digit = $accept(cursor, '0123456789'));) digits += digit;
  if (!digits) $refuse_selector(cursor);
  return (element) => {
    let position = 0;
    for (let at = element; at; at = $element_sibling(at, -1))
      if (!isOfType || at.$tag === element.$tag) ++position;
    return position === +digits;
  };
}
