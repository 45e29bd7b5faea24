// A page from its first byte to its `load` event. It is one generator, which yields what it waits for.
// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
// https://html.spec.whatwg.org/multipage/parsing.html#the-end
import { $dispatch, $entries, $host_event } from '../common/event_target.js';
import { $await_request, $is_among, $run_jobs, $window } from '../common/primitives.js';
import { $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $stand_at } from '../modules/files.js';
import { $release_frames } from './browser_tasks.js';
import { $ascii_lower } from './dom_attributes.js';
import { $find_element } from './dom_document.js';
import { $new_element } from './dom_elements.js';
import { $is_within } from './dom_tree.js';
import { $autofocus } from './focus.js';
import { $fire } from './input_events.js';
import { $finish_markup, $parse_token, $pause_parser } from './markup_tree.js';
import { $page, $page_operation } from './page_operations.js';
import { $prepare_lone_script, $prepare_script, $start_window } from './page_scripts.js';
import { $await_action } from './person.js';

function $start_page(isMarkup) {
  Object.assign($page, { isGiven: true, isMarkup, hasPerson: $page_operation('actions').length > 0 });
  $start_window();
}

export function $load_lone_script(isModule) {
  $start_page(false);
  $prepare_lone_script(isModule)();
  $await_action(0);
}

export function $load_page() {
  $start_page(true);
  Object.assign($page, { readyState: 'loading', hasQuirks: true, heldFrames: [] });
  const root = $new_element('html');
  root.$parent = document;
  document.$children = [root];
  const parser = {
    text: $page_operation('text'),
    at: 0,
    open: [root],
    forms: [],
    isPage: true,
    mode: 'start',
    line: 1,
  };
  const loading = { parser, deferred: [], pending: 0, awaitsSheet: false };
  loading.steps = $loading_steps(loading);
  $go_on_loading(loading);
}

// A step yields `[name, isFetched]`, or nothing to wait for the last of the async scripts.
function $go_on_loading(loading) {
  const { done, value } = loading.steps.next();
  loading.isIdle = !done && !value;
  if (value) $await_turn(value, () => $go_on_loading(loading));
}

function $await_turn([name, isFetched], work) {
  work.$step_name = name;
  if (isFetched) $await_request('network', work);
  else $page_operation($page.readyState === 'loading' ? 'parser' : 'end', work);
}

function* $loading_steps(loading) {
  const { parser, deferred } = loading;
  for (let script; (script = $parse_to_script(loading));) {
    if (script.waits === 'defer') deferred.push(script);
    else if (script.waits === 'async') $run_when_ready(loading, script);
    else yield* $run_in_turn(loading, script);
    if (!script.waits) yield ['the parser', false];
  }
  $finish_markup(parser);
  if (!loading.awaitsSheet) $release_frames();
  $run_jobs();
  $set_ready_state('interactive');
  for (const script of deferred) yield* $run_in_turn(loading, script);
  $stand_at(0);
  yield ['DOMContentLoaded', false];
  $fire(document, 'Event', 'DOMContentLoaded', true);
  if (loading.pending > 0) yield;
  do {
    const isFetched = $page.loadsMore;
    $page.loadsMore = false;
    if (isFetched) $check_resources();
    yield ['load', isFetched];
  } while ($page.loadsMore);
  $release_frames();
  $set_ready_state('complete');
  $fire_at_window('load');
  $fire_at_window('pageshow');
  const wanted = $find_element(document, (element) => 'autofocus' in element.$attributes);
  if (wanted) $autofocus(wanted);
  $await_action(0);
}

// A script waits for its own file, and for the style sheets before it.
function* $run_in_turn(loading, script) {
  $stand_at(script.line);
  const isFetched = script.isFetched || loading.awaitsSheet;
  if (document.body && !loading.awaitsSheet) $release_frames();
  if (isFetched || loading.hasRun || script.waits) yield [script.name, isFetched];
  loading.awaitsSheet = false;
  if (document.body) $release_frames();
  loading.hasRun = true;
  $run_jobs();
  script.run();
}

function $run_when_ready(loading, script) {
  ++loading.pending;
  loading.hasRun = true;
  $await_turn([script.name, script.isFetched], () => {
    script.run();
    if (--loading.pending === 0 && loading.isIdle) $go_on_loading(loading);
  });
}

function $parse_to_script(loading) {
  const { parser } = loading,
    { text } = parser;
  // Otherwise a task of that script's could see any part of the rest.
  if (loading.hasRun && /<[a-z]/i.test(text.slice(parser.at)))
    $assume("the page's markup arrives in one piece");
  for (let counted = parser.counted ?? 0; parser.at < text.length;) {
    parser.line += text.slice(counted, parser.at).match(/\r\n?|\n/g)?.length ?? 0;
    counted = parser.counted = parser.at;
    $stand_at(parser.line);
    const element = $parse_token(parser);
    if (!element || !$is_among(element.$tag, 'script link style meta base')) continue;
    if (!$is_within(element, document)) $refuse(`a <${element.$tag}> that is parsed outside the document`);
    const script = element.$tag === 'script' ? $prepare_script(element) : $note_metadata(loading, element);
    if (!script) continue;
    $pause_parser(parser);
    return script;
  }
}

function $note_metadata(loading, element) {
  const { rel = '', charset = 'utf-8', 'http-equiv': header = '' } = element.$attributes;
  const styles = $ascii_lower(element.textContent);
  if (element.$tag === 'base') $refuse('the element <base>');
  if (/^(refresh|content-security-policy)$/i.test(header)) $refuse(`<meta http-equiv="${header}">`);
  if (!/^utf-?8$/i.test(charset) && /[^\0-\x7f]/.test(loading.parser.text))
    $refuse(`the encoding ${charset}`);
  if (!/\bstylesheet\b/i.test(rel) && !styles.includes('@import')) {
    $page.loadsMore ||= element.$tag === 'link' || styles.includes('url(');
    return;
  }
  $page.hasStyleSheets = $page.loadsMore = loading.awaitsSheet = true;
}

// Images and style sheets only hold up the loading.
function $check_resources() {
  $assume("the page's images and style sheets load");
  if (document.$has_captured && $entries(document, 'load').length > 0)
    $refuse("capturing the 'load' of an image or a style sheet");
}

function $set_ready_state(state) {
  $page.readyState = state;
  $fire(document, 'Event', 'readystatechange', true, { bubbles: false });
}

// Only the window hears these, but their target is the document.
function $fire_at_window(type) {
  $dispatch($window, $host_event('Event', type, {}), true, document);
}
