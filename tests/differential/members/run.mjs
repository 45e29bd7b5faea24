#!/usr/bin/env node
// @ts-check
// Reads, calls and assigns every member of a host's objects, with right and wrong values. It fails if tickwise gives a
// certain answer that is not the real runtime's.
//
//   run.mjs [--subject NAME]... TICKWISE RUNTIME...
import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import { model, realRuntime } from './runners.mjs';
import { IN_A_BROWSER, LEFT_ALONE, ON_NODE } from './subjects.mjs';
import { assignments, calls, listing, programFor, reading } from './uses.mjs';

/** @typedef {import('./subjects.mjs').Subject} Subject */

// The window's members that are subjects themselves.
const LANGUAGE = new Set(Object.getOwnPropertyNames(runInNewContext('globalThis')));

const { values: options, positionals } = parseArgs({
  options: { subject: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const [tickwise, ...executables] = positionals;
if (executables.length === 0) throw new Error('name the tickwise program and at least one runtime');

/** @param {string} predicted @param {string} seen */
function agrees(predicted, seen) {
  const known = predicted.split('‹varies›').map((part) => part.replace(/\W/g, '\\$&'));
  return new RegExp(`^${known.join('.*')}$`).test(seen);
}

/** @param {ReturnType<typeof realRuntime>} real */
async function compare(real) {
  const subjects = real.isBrowser ? IN_A_BROWSER : ON_NODE;
  const predict = model(tickwise, real.host);
  const listings = await real.run(Object.values(subjects).map(listing));
  /** @type {Record<string, string[]>} */
  const names = Object.fromEntries(
    Object.keys(subjects).map((key, i) => [key, JSON.parse(listings[i] ?? '[]')]),
  );

  /** @param {Subject} subject @param {string[]} members */
  async function usesOf(subject, members) {
    const held = await predict(members.map((name) => programFor({ make: subject.make }, reading(name))));
    return members.flatMap((name, i) => {
      if (held[i] === null) return [];
      if (held[i] !== 'function') return [reading(name), ...(subject.isShared ? [] : assignments(name))];
      return [
        reading(name),
        ...(subject.like && names[subject.like].includes(name) ? [] : calls(name, real.isBrowser)),
      ];
    });
  }

  const tally = { uses: 0, answered: 0, wrong: 0 };
  for (const key of options.subject ?? Object.keys(subjects)) {
    if (!subjects[key]) throw new Error(`${real.host} has no subject ${key}: see subjects.mjs`);
    const members = names[key].filter(
      (name) => !LEFT_ALONE.test(name) && !(key === 'window' && LANGUAGE.has(name)),
    );
    const uses = await usesOf(subjects[key], members);
    const programs = uses.map((use) => programFor(subjects[key], use));
    const predicted = await predict(programs);
    const answered = [...uses.keys()].filter((i) => predicted[i] !== null);
    const seen = await real.run(answered.map((i) => programs[i]));
    answered.forEach((i, at) => {
      if (agrees(predicted[i] ?? '', seen[at] ?? '')) return;
      ++tally.wrong;
      console.log([real.host, key, uses[i], `tickwise: ${predicted[i]}`, `real: ${seen[at]}`].join('\t'));
    });
    tally.uses += uses.length;
    tally.answered += answered.length;
  }
  console.log(`${real.host}: ${tally.uses} uses, ${tally.answered} answered, ${tally.wrong} wrong`);
  if (tally.wrong > 0 || tally.answered === 0) process.exitCode = 1;
}

for (const executable of executables) await compare(realRuntime(executable));
