// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
import { $is_among } from '../common/primitives.js';
import { $own_keys } from '../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';
import { $raw_text_tags, $void_tags } from './markup_tree.js';

export function $inner_markup(element) {
  return (element.$content ?? element).$children.reduce((text, child) => text + $outer_markup(child), '');
}

export function $outer_markup(node) {
  const { $tag: tag, $attributes: attributes } = node;
  if (node.$is_comment) return `<!--${node.$data}-->`;
  if (!tag)
    return $is_among(node.$parent.$tag, $raw_text_tags) ? node.$data : $escaped(node.$data, /[&<>\xa0]/g);
  // The model does not keep the case of its names.
  if (node.$is_foreign) return $unknown_text();
  const add = (text, name) => `${text} ${name}="${$escaped(attributes[name], /[&<>\xa0"]/g)}"`;
  const start = `${$own_keys(attributes).reduce(add, `<${tag}`)}>`;
  return $is_among(tag, $void_tags) ? start : `${start}${$inner_markup(node)}</${tag}>`;
}

function $escaped(text, marks) {
  const names = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', '\xa0': 'nbsp' };
  return $is_unknown(text) ? $unknown_text() : text.replace(marks, (mark) => `&${names[mark]};`);
}
