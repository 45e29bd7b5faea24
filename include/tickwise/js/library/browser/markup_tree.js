// HTML's tree construction: https://html.spec.whatwg.org/multipage/parsing.html#tree-construction
// It implies the tags that may be left out. Where a browser would move or repeat elements to mend markup, it refuses.
//
// A parser is a reader with `open`, the stack of elements, and the `forms` that it has added to. A page's also has `mode`, until its body begins.
import { $is_among } from '../common/primitives.js';
import { $shown } from '../language/intrinsics.js';
import { $note_attribute, $set_attribute } from './dom_attributes.js';
import { $new_element } from './dom_elements.js';
import { $new_fragment, $new_text, $set_text, $splice_children, $tree_watchers } from './dom_tree.js';
import { $name_controls } from './forms.js';
import { $decoded, $next_token, $refuse_markup, $skip_raw_text, $with_line_feeds } from './markup_tokens.js';
import { $observers } from './mutations.js';
import { $page } from './page_operations.js';

export const $void_tags = 'area base br col embed hr img input link meta source track wbr';
export const $raw_text_tags = 'script style noscript';
const $head_tags = 'base link meta noscript script style template title';
const $formatting_tags = 'a b big code em font i nobr s small strike strong tt u';
const $headings = 'h1 h2 h3 h4 h5 h6';
const $table_parts = 'caption colgroup col thead tbody tfoot tr td th';
const $scope_tags = 'html table caption td th template select';
// Each of them ends a paragraph.
const $block_tags = `address article aside blockquote center details dialog dir div dl fieldset figcaption figure footer header hgroup main menu nav ol p search section summary ul pre form li dd dt table hr ${$headings}`;
const $unsupported_tags =
  'math image plaintext xmp listing noembed noframes nobr applet marquee keygen param basefont bgsound rb rp rt rtc selectedcontent';

// The nodes that the markup gives within an element of that kind.
export function $parse_fragment(context, text) {
  if (context.$is_foreign || $is_among(context.$tag, `html head textarea title ${$raw_text_tags}`))
    $refuse_markup(`a <${context.$tag}> as its holder`);
  const root = $new_fragment();
  const parser = {
    text,
    at: 0,
    open: [{ $tag: context.$tag, $content: root }],
    forms: [],
    isInForm: !!context.closest?.('form'),
  };
  while (parser.at < text.length) $parse_token(parser);
  $pause_parser(parser);
  return $splice_children(root, 0, root.$children.length, []);
}

// Returns the element, if the token has opened one.
export function $parse_token(parser) {
  const token = $next_token(parser);
  if (token.doctype) return void $read_doctype(parser, token.doctype);
  if ('comment' in token) return void $add_comment(parser, token.comment);
  if (parser.mode && !$reaches_body(parser, token)) return parser.opened;
  if ('text' in token) return void $add_text(parser, token.text);
  if (token.opens) return $open_in_body(parser, token);
  $close_in_body(parser, token.closes);
}

function $current({ open }) {
  return open[open.length - 1];
}

// Unless an observer needs each change, the rest hear of them all at once, in `$pause_parser`.
function $append(parent, node) {
  const holder = parent.$content ?? parent;
  if ($observers.length > 0) return void $splice_children(holder, holder.$children.length, 0, [node]);
  node.$parent = holder;
  holder.$children.push(node);
}

// Before any script can look at what has been parsed.
export function $pause_parser(parser) {
  parser.forms.forEach($name_controls);
  parser.forms = parser.open.filter((each) => each.$controls);
  if (parser.isPage) for (const watcher of $tree_watchers) watcher(document, {});
}

function $is_blank(text) {
  return !/[^\t\n\f ]/.test($shown(text));
}

function $read_doctype(parser, doctype) {
  if (parser.mode !== 'start') return;
  const legacy =
    /^<!doctype\s+html\s+public\s+"-\/\/W3C\/\/DTD (XHTML 1\.[01]|HTML 4\.01)[ \w]*\/\/EN"\s+"http:\/\/www\.w3\.org\/[^"]*"\s*>$/i;
  if (!/^<!doctype\s+html\s*>$/i.test(doctype) && !legacy.test(doctype))
    $refuse_markup('this doctype; write <!doctype html>');
  $page.hasQuirks = false;
  parser.mode = 'before head';
}

// Those outside <html> are left out, as the document's own children are refused.
function $add_comment(parser, text) {
  if (parser.mode === 'start' || (parser.mode && !parser.hasRoot) || parser.hasEnded === 'html') return;
  $append(parser.hasEnded ? parser.open[0] : $current(parser), $new_text(text, true));
}

function $add_text(parser, text) {
  const parent = $current(parser),
    last = (parent.$content ?? parent).$children.at(-1);
  if (!$is_blank(text)) {
    if ($is_among(parent.$tag, 'table thead tbody tfoot tr colgroup'))
      $refuse_markup('text between the cells of a table');
    parser.hasEnded = undefined;
  }
  if (last && !last.$tag && !last.$is_comment) $set_text(last, last.$data + text);
  else $append(parent, $new_text(text));
}

function $open_element(parser, { opens: tag, attributes = [] }, isForeign = false) {
  const element = $new_element(tag);
  element.$line = parser.line;
  if (isForeign) element.$is_foreign = true;
  for (const [name, value] of attributes) element.$attributes[name] = value;
  for (const [name, , from] of attributes) $note_attribute(element, name, parser.isPage ? from : undefined);
  if (!parser.isPage && $is_among(tag, 'base link meta'))
    $refuse_markup(`<${tag}>, other than that of a page`);
  if (tag === 'form') parser.forms.push(element);
  if (tag === 'style') $page.hasStyleSheets = true;
  $append($current(parser), element);
  if (isForeign) parser.open.push(element);
  else if ($is_among(tag, `textarea title ${$raw_text_tags}`)) $add_raw_text(parser, element);
  else if (!$is_among(tag, $void_tags)) parser.open.push(element);
  if (tag === 'pre') $skip_line_end(parser);
  return element;
}

function $skip_line_end(parser) {
  parser.at += /^\r?\n?/.exec(parser.text.substr(parser.at, 2))[0].length;
}

function $add_raw_text(parser, element) {
  const tag = element.$tag;
  if (tag === 'textarea') $skip_line_end(parser);
  const from = parser.at,
    to = $skip_raw_text(parser, tag),
    text = parser.text.slice(from, to);
  element.$source = [from, to];
  if (text)
    $append(
      element,
      $new_text($is_among(tag, $raw_text_tags) ? $with_line_feeds(text) : $decoded(text, false)),
    );
}

// The modes from "initial" to "after head". False if the token is done with.
function $reaches_body(parser, token) {
  const { open } = parser,
    tag = token.opens;
  parser.opened = undefined;
  if (open.some((each) => each.$tag === 'template')) return true;
  if ('text' in token) {
    const blanks = /^[\t\n\f ]*/.exec(token.text)[0];
    if (blanks && $is_among(parser.mode, 'head after')) $add_text(parser, blanks);
    token.text = token.text.slice(blanks.length);
    if (!token.text) return false;
  }
  if (parser.mode === 'start') parser.mode = 'before head';
  if (token.closes && !$is_among(token.closes, 'head body html br')) return false;
  parser.hasRoot = true;
  if (tag === 'html') return $merge_attributes(open[0], token);
  if (parser.mode === 'before head') {
    parser.head = $open_element(parser, tag === 'head' ? token : { opens: 'head' });
    parser.mode = 'head';
  }
  if (tag === 'head') return false;
  if ($is_among(tag, $head_tags)) {
    if (parser.mode === 'after' && $is_among(tag, 'template noscript'))
      $refuse_markup(`<${tag}> between the head and the body`);
    if (parser.mode === 'after') open.push(parser.head);
    parser.opened = $open_element(parser, token);
    if (parser.mode === 'after') open.pop();
    return false;
  }
  open.length = 1;
  parser.mode = 'after';
  if (token.closes === 'head') return false;
  parser.mode = undefined;
  $open_element(parser, tag === 'body' ? token : { opens: 'body' });
  return tag !== 'body';
}

// At the end of a page.
export function $finish_markup(parser) {
  if (parser.open.some((each) => each.$tag === 'template'))
    $refuse_markup('a <template> that has no end tag');
  if (parser.mode) $reaches_body(parser, { opens: 'body' });
  $pause_parser(parser);
}

function $merge_attributes(element, { attributes }) {
  for (const [name, value] of attributes)
    if (!(name in element.$attributes)) $set_attribute(element, name, value);
  return false;
}

// The index of the innermost open element of these tags, short of one of `limits`. The first is never closed.
function $find_open({ open }, tags, limits) {
  for (let at = open.length - 1; at > 0; --at) {
    if ($is_among(open[at].$tag, tags)) return at;
    if ($is_among(open[at].$tag, limits)) break;
  }
  return 0;
}

function $close_from({ open }, index) {
  if (index === 0) return;
  const left = open.slice(index + 1).find((each) => $is_among(each.$tag, `form ${$formatting_tags}`));
  if (left) $refuse_markup(`a <${left.$tag}> that is still open at the end of its <${open[index].$tag}>`);
  open.length = index;
}

function $open_in_body(parser, token) {
  const tag = token.opens,
    parent = $current(parser);
  parser.hasEnded = undefined;
  if (parent.$is_foreign || tag === 'svg') return $open_foreign(parser, token);
  if ($is_among(tag, $unsupported_tags)) $refuse_markup(`<${tag}>`);
  if ($is_among(tag, 'html head body')) {
    if (!parser.isPage || $find_open(parser, 'template', '')) $refuse_markup(`<${tag}> here`);
    return void (tag !== 'head' && $merge_attributes(parser.open[tag === 'html' ? 0 : 1], token));
  }
  if ($is_among(tag, $table_parts)) return $open_table_part(parser, token);
  if (
    $is_among(parent.$tag, 'table thead tbody tfoot tr colgroup') &&
    !$is_among(tag, 'script style template')
  )
    $refuse_markup(`<${tag}> between the cells of a table`);
  if (
    ($find_open(parser, 'select', 'template') || parser.open[0].$tag === 'select') &&
    !$is_among(tag, 'option optgroup')
  )
    $refuse_markup(`<${tag}> in a <select>`);
  if (
    tag === 'form'
      ? parser.isInForm || $find_open(parser, tag, '')
      : $is_among(tag, 'a button') && $find_open(parser, tag, $scope_tags)
  )
    $refuse_markup(`one <${tag}> in another`);
  $close_implied(parser, tag);
  return $open_element(parser, token);
}

function $close_implied(parser, tag) {
  const closeCurrent = (tags) =>
    parser.open.length > 1 && $is_among($current(parser).$tag, tags) && parser.open.pop();
  if ($is_among(tag, 'li dd dt')) {
    const limits = `button ${$scope_tags} ${$block_tags.replace(/\b(address|div|p|dialog) /g, '')}`;
    $close_from(parser, $find_open(parser, tag === 'li' ? tag : 'dd dt', limits));
  }
  if ($is_among(tag, $block_tags) && !(tag === 'table' && $page.hasQuirks))
    $close_from(parser, $find_open(parser, 'p', `button ${$scope_tags}`));
  if ($is_among(tag, $headings)) closeCurrent($headings);
  if ($is_among(tag, 'option optgroup')) closeCurrent('option');
  if (tag === 'optgroup' && $find_open(parser, 'select', $scope_tags)) closeCurrent(tag);
}

function $open_table_part(parser, token) {
  const tag = token.opens;
  const holders = $is_among(tag, 'td th')
    ? 'tr thead tbody tfoot table'
    : ({ tr: 'thead tbody tfoot table', col: 'colgroup table' }[tag] ?? 'table');
  const index = $find_open(parser, `template ${holders}`, '');
  if (!$is_among(parser.open[index].$tag, `template ${holders}`)) $refuse_markup(`<${tag}> outside a table`);
  if (index + 1 < parser.open.length) {
    if (!$is_among(parser.open[index + 1].$tag, $table_parts)) $refuse_markup(`<${tag}> outside a table`);
    $close_from(parser, index + 1);
  }
  const imply = (holder, opens) =>
    $is_among($current(parser).$tag, holder) && $open_element(parser, { opens });
  if (tag === 'col') imply('table', 'colgroup');
  if ($is_among(tag, 'tr td th')) imply('table', 'tbody');
  if ($is_among(tag, 'td th')) imply('thead tbody tfoot', 'tr');
  return $open_element(parser, token);
}

// SVG, as long as it holds only shapes and text.
function $open_foreign(parser, token) {
  const shapes =
    'svg g defs use symbol path circle ellipse rect line polyline polygon text tspan title desc stop mask';
  const parent = $current(parser);
  if (
    !$is_among(token.opens, `${shapes} lineargradient radialgradient clippath`) ||
    $is_among(parent.$tag, 'title desc select table thead tbody tfoot tr colgroup')
  )
    $refuse_markup(`<${token.opens}> in this <${parent.$tag}>`);
  $open_element(parser, token, true);
  if (token.closesItself) parser.open.pop();
}

function $close_in_body(parser, tag) {
  const { open } = parser;
  if (tag === 'optgroup' && $current(parser).$tag === 'option' && open.length > 2 && open.at(-2).$tag === tag)
    open.pop();
  if (open.length > 1 && $current(parser).$tag === tag && tag !== 'body') return void open.pop();
  if ($current(parser).$is_foreign)
    $refuse_markup(`a <${$current(parser).$tag}> that is still open at </${tag}>`);
  if (tag === 'body' || tag === 'html') return void (parser.hasEnded = parser.isPage ? tag : undefined);
  if (tag === 'br') return void $open_in_body(parser, { opens: tag });
  if (tag === 'p' && !$find_open(parser, tag, `button ${$scope_tags}`)) $open_in_body(parser, { opens: tag });
  const tags = $is_among(tag, $headings) ? $headings : tag;
  if (!$find_open(parser, tags, '')) return;
  const isOfTable = tag === 'table' || $is_among(tag, $table_parts);
  const index = $find_open(
    parser,
    tags,
    isOfTable ? 'table template' : `${$scope_tags}${tag === 'li' ? ' ol ul' : ''}`,
  );
  if (
    index === 0 ||
    tag === 'form' ||
    !(isOfTable || $is_among(tag, `button select template ${$block_tags}`))
  )
    $refuse_markup(`a <${$current(parser).$tag}> that is still open at </${tag}>`);
  $close_from(parser, index);
}
