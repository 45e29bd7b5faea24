// @ts-check
// run_in_order leaves nothing of the loop behind: its code is that of the same calls written by hand.
import assert from 'node:assert/strict';
import { LIBRARY, attemptCompile, compile, messageIn, read, root, run, write } from './tools.mjs';

const example = `${root}/examples/metaprograms/dispatch.cpp`;
const [scheduled] = read(example).split('// [/dispatch]');
const byHand = scheduled.replace(
  /run_in_order<.*>\(id\);/,
  'parse(id); authorise(id); respond(id); write_log(id);',
);
assert.notEqual(byHand, scheduled);

/** Local labels are numbered by how much the compiler has seen. @param {string} source @param {string} level */
const assembly = (source, level) =>
  compile(LIBRARY, level, '-S', '-o-', write('dispatch.cpp', source)).replace(/(\.L[A-Za-z_]*)\d+/g, '$1');

const optimised = assembly(scheduled, '-O2');
assert.equal(optimised, assembly(byHand, '-O2'));
assert.doesNotMatch(optimised, /tickwise/);

// Unoptimised, the library's forwarding functions remain, but no queue, loop or allocation.
assert.doesNotMatch(assembly(scheduled, '-O0'), /queue|event_loop|vector|stage|_Zn[aw]m/);
compile(LIBRARY, example, '-odispatch');
assert.equal(run('./dispatch'), 'parse 1\nauthorise 1\nrespond 1\nlog 1\n');

// A race has no one order to run.
const racing = scheduled.replace('next_tick<call<authorise>>', 'set_timeout<0, call<authorise>>');
assert.match(
  messageIn(attemptCompile(LIBRARY, '-fsyntax-only', write('racing.cpp', racing)).stderr),
  /this is a race/,
);
