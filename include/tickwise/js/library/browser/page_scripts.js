// The code of a page: its scripts, the globals that they share, and its handler attributes.
import { $call } from '../declare.js';
import { $cut, $dirname, $normal_path } from '../common/addresses.js';
import { $handler_attribute } from '../common/event_target.js';
import {
  $await_request,
  $is_among,
  $is_platform_event,
  $report,
  $run_jobs,
  $window,
} from '../common/primitives.js';
import { $attributes, $builtin, $define, $refuse, $to_string, $v8 } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $evaluate } from '../modules/evaluation.js';
import { $running_file, $running_line, $stand_at } from '../modules/files.js';
import { $find_module, $fresh_modules, $link, $module_at, $namespace_of } from '../modules/linking.js';
import { $form_of, $is_control } from './form_controls.js';
import { $fire } from './input_events.js';
import { $page, $page_operation } from './page_operations.js';

export function $start_window() {
  const currentEvent = () => $page_operation('event') ?? $refuse('window.event outside a listener');
  $define($window, 'event', currentEvent, 6, (value) => $define($window, 'event', value));
  // A `var` of either name is still the window's, and so holds text.
  for (const name of ['name', 'status']) {
    let text = '';
    $define(
      $window,
      name,
      () => text,
      6,
      (value) => void (text = `${value}`),
    );
  }
}

// `{name, line, run, isFetched, waits}`, or nothing for a script that only holds data.
export function $prepare_script(element) {
  const { type = '', src, async, defer, nomodule } = element.$attributes;
  const kind = type.trim().toLowerCase(),
    isModule = kind === 'module',
    line = element.$line;
  if ($is_among(kind, 'importmap speculationrules')) $refuse(`a script of type ${kind}`);
  const isClassic =
    /^((text|application)\/(x-)?(java|ecma)script|text\/(jscript|livescript|javascript1\.[0-5]))?$/.test(
      kind,
    );
  if (!isModule && (!isClassic || nomodule !== undefined)) return undefined;
  if (src === undefined && element.$children.length === 0) return undefined;
  const path = src === undefined ? undefined : $script_path(src);
  const [run, hasImports] = isModule
    ? $prepare_module(path, element.$source)
    : [$prepare_classic(path, element.$source), false];
  const mayWait = isModule || !!path;
  return {
    name: path ? `the script ${src}` : 'an inline script',
    line,
    isFetched: !!path || hasImports,
    waits:
      mayWait && async !== undefined ? 'async' : isModule || (mayWait && defer !== undefined) ? 'defer' : '',
    run() {
      $stand_at(line);
      run();
      if (path) $fire(element, 'Event', 'load', true, { bubbles: false });
    },
  };
}

export function $prepare_lone_script(isModule) {
  const source = [0, $page_operation('text').length];
  return isModule ? $prepare_module(undefined, source)[0] : $prepare_classic(undefined, source);
}

function $script_path(address) {
  const name = decodeURIComponent($cut($cut(address.trim(), '#')[0], '?')[0]);
  if (/^([a-zA-Z][\w+.-]*:|\/\/)/.test(name)) $refuse(`the script ${address}, which is not a local file`);
  if (name[0] === '/') $assume("the page's folder is the root of its site");
  const path = $normal_path(`${$dirname($page_operation('path'))}/${name}`);
  return $page_operation('has file', path) ? path : $refuse(`the script '${address}', which is missing`);
}

// HTML, "run a classic script".
function $prepare_classic(path, [from, to]) {
  return () => {
    const script = $page_operation('script', path, from, to);
    try {
      $call(script, $window);
    } catch (error) {
      $report(error);
    }
    $finish_script();
  };
}

function $finish_script() {
  if ($page.awaitsPerson) $page_operation('excuse waits');
  $run_jobs();
}

// The function that runs it, and whether it has imports.
function $prepare_module(file, [from, to]) {
  const path = file ?? `${$page_operation('path')}#${from}`,
    fresh = [];
  if (!file) $page_operation('module', path, from, to);
  const module = $module_at(path, '', fresh);
  let failure;
  try {
    $link(fresh);
  } catch (error) {
    failure = { error, line: $running_line() };
  }
  const report = (failed) => {
    if (!failed) return;
    $stand_at(failed.line);
    try {
      throw failed.error;
    } catch (error) {
      $report(error);
    }
  };
  const run = () => {
    if (failure) report(failure);
    else $evaluate(module, report);
    $finish_script();
  };
  return [run, module.requests.length > 0];
}

// HTML, "HostLoadImportedModule". Those that wait for one module get it in one task.
export function $import_in_page(specifier, options) {
  if (options !== undefined) $refuse('the options of import() in a page');
  return new Promise((resolve, reject) => {
    const fresh = $fresh_modules('import'),
      module = $find_module($to_string(specifier), $running_file(), undefined, undefined, fresh);
    try {
      $link(fresh);
    } catch {
      $refuse('import() of a faulty module in a page');
    }
    if (!module.importers)
      $await_request(module.status === 'linked' ? 'network' : 'local', () => $finish_import(module));
    (module.importers ??= []).push((failed) =>
      failed ? reject(failed.error) : resolve($namespace_of(module)),
    );
  });
}

// Chromium runs the module's own jobs first.
function $finish_import(module) {
  const { importers } = module;
  module.importers = undefined;
  let isAtOnce = true,
    outcome;
  const tell = (failed) => importers.forEach((settle) => queueMicrotask(() => settle(failed)));
  $evaluate(module, (failed) => (isAtOnce ? (outcome = [failed]) : tell(failed)));
  isAtOnce = false;
  if ($v8) $run_jobs();
  if (outcome) tell(outcome[0]);
}

// The compiler calls this at the start of each classic script.
// https://tc39.es/ecma262/#sec-globaldeclarationinstantiation
export function $declare_globals(declarations) {
  const scope = $builtin('%global_scope'),
    variables = $builtin('%global_variables');
  for (const { 0: name, length } of declarations) {
    const isFixed = length > 1 && $is_among(name, 'window document location top');
    if ($attributes(scope, name) >= 0 || isFixed || (length === 3 && $attributes(variables, name) >= 0))
      throw new SyntaxError(`Identifier '${name}' has already been declared`);
  }
  for (const declaration of declarations) {
    const [name, first, second] = declaration;
    if (declaration.length === 3) $define(scope, name, first, 0, second);
    else if (declaration.length === 2 || $attributes($window, name) < 0) $define($window, name, first, 3);
    if (declaration.length < 3) $define(variables, name, true);
  }
}

// https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-content-attributes
export function $set_handler_code(element, name, code, from) {
  const type = name.slice(2);
  if (!$is_platform_event(type)) return;
  const isOfWindow =
    element.$tag === 'body' && !/^(click|dblclick|mouse|pointer|key|input|change|submit|reset)/.test(type);
  if (!$page.isGiven || (isOfWindow && type === 'error')) $refuse(`the attribute ${name} here`);
  const line = $running_line();
  const run = function (event) {
    const source = $to_string(code),
      [make, ...names] = $page_operation('handler', name, source, line, from);
    const form = $is_control(element) ? $form_of(element) : null,
      holders = isOfWindow ? [] : [document, form ?? element, element];
    if (!names.some((each) => holders.some((holder) => $may_have(holder, each))))
      return $call(make(), this, event);
    // Its code sees their properties as variables. That is slower, and hides the columns, so it is the exception.
    const scoped = `with (event[0]) with (event[1]) with (event[2]) return function ${name}(event) {${source}\n}`;
    return $call($page_operation('handler', name, scoped, line)[0]()(holders), this, event);
  };
  $call($handler_attribute(type).set, isOfWindow ? $window : element, code === undefined ? null : run);
}

function $may_have(holder, name) {
  if (holder[Symbol.unscopables][name]) return false;
  const owners = holder.$tag
    ? ['HTMLElement.prototype', `HTML${holder.$kind}Element.prototype`]
    : ['document'];
  return owners.some((owner) => $page_operation('has name', owner, name)) || $attributes(holder, name) >= 0;
}
