// @ts-check
// A random program: a tree of statements, and its text.
import { Random } from './random.mjs';
import { DELAYS, SPANS, TOPICS, declarations } from './vocabulary.mjs';

/**
 * @typedef {import('./vocabulary.mjs').Target} Target
 * @typedef {{id: number, form: string, blocks: Statement[][]}} Statement a block for each TASK or JOB in its form
 * @typedef {{target: Target, isModule: boolean, body: Statement[]}} Program
 * @typedef {Map<number, number>} Pauses milliseconds to lose before the statement with an id, or after it if negative
 */

const HOLE = /TASK|JOB/g;
const SETS_A_TIMER = /DELAY/;
const REPEATS = /repeat\((\d)/;
const DEEPEST = 3;
const MOST_RUNS = 4;

/**
 * Each program keeps to a few topics, so that rare statements meet each other.
 * @param {number} seed
 * @param {Target} target
 * @returns {Program}
 */
export function generate(seed, target) {
  const random = new Random(`${target.host}/${seed}`);
  const topics = TOPICS.filter(({ share, runsOn }) => (runsOn?.(target) ?? true) && random.chance(share));
  const delays = random.pick(DELAYS);
  let ids = 0;
  let lines = 0;
  let left = 4 + random.below(6);

  /** @type {(form: string, blocks?: Statement[][]) => Statement} */
  const statement = (form, blocks = []) => ({ id: ++ids, form, blocks });
  const log = () => statement(`console.log('${(10 + lines++).toString(36)}');`);

  /** @type {(depth: number, isJob: boolean, times: number) => Statement} */
  function anyStatement(depth, isJob, times) {
    const { forms } = random.pick(topics);
    const form = random.pick(forms);
    // Orders multiply with callbacks, so a statement counts as often as its callback runs.
    const runs = times * Number(REPEATS.exec(form)?.[1] ?? 1);
    left -= form.startsWith('nest') ? 3 * runs : runs;
    if (runs > MOST_RUNS) return log();
    // Whether a timer set in a drain prolongs the timers phase depends on libuv.
    if (isJob && target.hasOtherLibuv && SETS_A_TIMER.test(form)) return log();
    const filled = form
      .replaceAll('#', `${random.below(2)}`)
      .replace('DELAY', `${random.pick(delays)}`)
      .replace('SPAN', `${random.pick(SPANS)}`);
    return statement(
      filled,
      (form.match(HOLE) ?? []).map((hole) => block(depth + 1, hole === 'JOB', runs)),
    );
  }

  /** @type {(depth: number, isJob: boolean, times: number) => Statement[]} */
  function block(depth, isJob, times) {
    const statements = random.chance(90) ? [log()] : [];
    while (left > 0 && depth < DEEPEST && random.chance(depth === 1 ? 45 : 35))
      statements.push(anyStatement(depth, isJob, times));
    return statements;
  }

  const body = topics.flatMap(({ listeners = [] }) =>
    listeners.filter(() => random.chance(60)).map((form) => statement(form)),
  );
  while (left > 0) body.push(anyStatement(0, false, 1));
  return { target, isModule: (target.node === 0 || target.node >= 14) && random.chance(15), body };
}

/**
 * @param {Statement[]} statements
 * @returns {Statement[]}
 */
export const everyStatement = (statements) =>
  statements.flatMap((each) => [each, ...everyStatement(each.blocks.flat())]);

/**
 * @param {Statement[]} statements
 * @param {string} indent
 * @param {Pauses} pauses
 * @returns {string}
 */
function renderBlock(statements, indent, pauses) {
  const pause = (/** @type {number} */ id) =>
    pauses.has(id) ? `${indent}probe.pause(${pauses.get(id)});\n` : '';
  const lines = statements.map(({ id, form, blocks }) => {
    const inner = blocks.map((block) => `\n${renderBlock(block, `${indent}  `, pauses)}${indent}`);
    return `${pause(id)}${indent}${form.replace(HOLE, () => inner.shift() ?? '')}\n${pause(-id)}`;
  });
  return lines.join('');
}

/**
 * @param {Program} program
 * @param {Pauses} pauses
 */
export function render({ target, isModule, body }, pauses = new Map()) {
  const text = renderBlock(body, '', pauses);
  const needed = Object.entries(declarations(target, isModule)).filter(([name]) =>
    new RegExp(`\\b(${name})\\b`).test(text),
  );
  return `${needed.map(([, declaration]) => `${declaration}\n`).join('')}${text}`;
}

/**
 * Stalls that tickwise is not told of, to bring out the rarer orders.
 * @param {Program} program
 * @param {Random} random
 * @returns {Pauses}
 */
export function randomPauses({ body }, random) {
  const places = everyStatement(body).flatMap(({ id }) => [id, -id]);
  const count = places.length === 0 ? 0 : 1 + random.below(3);
  return new Map(
    Array.from({ length: count }, () => [random.pick(places), random.pick([1, 1, 2, 4, 6, 11, 21, 36])]),
  );
}
