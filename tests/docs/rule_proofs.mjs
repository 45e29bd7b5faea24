// @ts-check
// The proofs that the docs cite must be able to fail. This gives every host another host's version of one scheduling
// rule at a time, and expects one of their assertions to notice.
import assert from 'node:assert/strict';
import { LIBRARY, attemptCompile, read, root, write } from '../packaging/tools.mjs';

const RULES = 'tickwise/host/rules/scheduling.hpp';

// Found before the library's header, which it wraps.
write(
  `switched/${RULES}`,
  `#pragma once
#define apply_rules apply_real_rules
#include_next <${RULES}>
#undef apply_rules
namespace tickwise::engine {
constexpr void apply_rules(profile& host, browser_engine& engine, host_set bits) {
  apply_real_rules(host, engine, bits);
  for (const scheduling_rule& rule : scheduling_rules) {
    if (text_view{rule.name} != SWITCHED || (rule.read_by & bits) == 0) continue;
    const auto *own = rule.options, *other = rule.options;
    while ((own->on & bits) == 0) ++own;
    while (other->value == own->value) ++other;
    rule.set(host, engine, other->value);
  }
}
}`,
);

/** @param {string} file @param {string} rule */
const compileWith = (file, rule) =>
  attemptCompile('-fsyntax-only', '-Wfatal-errors', '-Iswitched', LIBRARY, `-DSWITCHED="${rule}"`, file);

const ARTICLE = [`${root}/examples/orderings.cpp`, `${root}/examples/claims.cpp`];
const OTHERS = `${root}/examples/host_rules.cpp`;
for (const file of [...ARTICLE, OTHERS]) assert.equal(compileWith(file, 'none').status, 0, file);

/** The part of host_rules.cpp that names the rule. Any other rule is for the article's claims to notice. */
function proofsOf(/** @type {string} */ rule) {
  const [start, ...parts] = read(OTHERS).split(/(?<=\n\n)(?=\/\/ )/);
  const own = parts.find((part) => part.split('\n')[0].split(/\W+/).includes(rule));
  return own === undefined ? ARTICLE : [write('part.cpp', start + own)];
}

const rules = [...read(`${root}/include/${RULES}`).matchAll(/^ {2}\{"(\w+)"/gm)].map(([, name]) => name);
assert.ok(rules.includes('clamps_from_nesting'));
const FAILED = /tickwise's check failed|static assertion failed/;
assert.deepEqual(
  rules.filter((rule) => !proofsOf(rule).some((file) => FAILED.test(compileWith(file, rule).stderr))),
  [],
  'no proof fails without these rules',
);
