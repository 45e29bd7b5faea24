// https://v8.dev/docs/stack-trace-api, without knowing any frame.
import { $call, native } from '../declare.js';
import { $has_files, $running_file } from '../modules/files.js';
import { $push } from './array.js';
import { $class_of, $define, $refuse, $shown, $v8 } from './intrinsics.js';
import { $assume } from './reflection.js';
import { $find, $split } from './string.js';
import { $is_unknown, $random_id, $unknown_data, $unknown_number, $unknown_text } from './unknowns.js';

export const $error_line = native('error_to_string');
export const $stack_frames = { limit: 10 };

export const $usual_preparation = function ErrorPrepareStackTrace() {
  return $unknown_text();
};

// The program's own `Error.prepareStackTrace`, if V8 would call it.
export function $preparation() {
  const prepare = Error.prepareStackTrace;
  return typeof prepare === 'function' && prepare !== $usual_preparation && $v8 && prepare;
}

// Packages cut and search stacks only to tidy them. The marker of an unknown value stands for the frame.
export function $stack_text(line) {
  const stack = `${line}\n    at ${$unknown_text()}`;
  if (!$has_files || $is_unknown(line) || $find($running_file(), '/node_modules/', 0) < 0) return stack;
  $assume('what a package does with a stack does not depend on its frames');
  return $shown(stack);
}

export function $drop_frames(error) {
  if (!$v8 || $preparation()) $refuse('an Error.stackTraceLimit that leaves no frames here');
  $define(error, 'stack', $call($error_line, error), 5);
}

export function $capture_stack(object) {
  const prepare = $preparation();
  if (Error.$on_error) $drop_frames(object);
  else if (prepare) {
    // Some versions call it at once, and others when the stack is read.
    const read = () =>
      $preparation() === prepare ? $prepared_stack(object) : $refuse('a stack whose preparation has changed');
    $define(object, 'stack', read, 4, (stack) => void $define(object, 'stack', stack, 5));
  } else if ($class_of(object) !== 'error') {
    const isBare = !('name' in object || 'message' in object);
    $define(object, 'stack', isBare ? $stack_text('Error') : $unknown_text(), 5);
  }
}

export function $prepared_stack(object) {
  const prepare = $preparation(),
    count = $stack_frames.limit < 10 ? $stack_frames.limit : 10,
    sites = [];
  $assume(
    'a stack is as deep as the program reads it, and each frame is an ordinary call in a file of its own',
  );
  while (sites.length < count) $push(sites, $call_site($random_id()));
  // While it runs, V8 does not call it again.
  $define(object, 'stack', $unknown_text(), 5);
  const stack = $call(prepare, Error, object, sites);
  $define(object, 'stack', stack, 5);
  return stack;
}

function $call_site(file) {
  const site = { __proto__: null, $is_call_site: true },
    answer = (names, give) => {
      for (const name of $split(names, ' ')) $define(site, name, give, 5);
    };
  answer('getFileName getScriptNameOrSourceURL', () => file);
  answer('getLineNumber getColumnNumber getEnclosingLineNumber getEnclosingColumnNumber getPosition', () =>
    $unknown_number(),
  );
  answer('getFunctionName getMethodName getTypeName getThis getFunction getScriptHash', () =>
    $unknown_data(),
  );
  answer('isToplevel isConstructor isAsync isPromiseAll getPromiseIndex', () => $unknown_data());
  answer('isEval isNative', () => false);
  answer('getEvalOrigin', () => undefined);
  answer('toString', () => $unknown_text());
  return site;
}
