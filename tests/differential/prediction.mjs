// @ts-check
// What tickwise says about one program, and whether a real run agrees.
import { spawnSync } from 'node:child_process';
import { spell } from '../conformance/corpus.mjs';
import { render } from './program.mjs';

/**
 * @typedef {import('../conformance/corpus.mjs').Order & {stall_ms: number}} PredictedOrder
 * @typedef {{stall_budget_ms: number, orders: PredictedOrder[], refusal?: {kind: string, message: string}}} Answer
 *
 * @typedef {'predicted' | 'stalled' | 'undecided' | 'overpriced' | 'missed'} Verdict
 *   stalled: predicted once the budget is the stall that the run measured. undecided: that search was cut short.
 *   overpriced: predicted, but said to need more stall than the run had.
 */

/** Well under the default, so that the few programs with too many orders do not take most of the time. */
const MOST_STEPS = 4_000_000_000;

export class Prediction {
  /**
   * @param {string} tickwise
   * @param {string} host
   * @param {string} source
   * @param {boolean} isModule
   */
  constructor(tickwise, host, source, isModule) {
    this.tickwise = tickwise;
    this.source = source;
    this.words = [`--host=${host}`, `--max-steps=${MOST_STEPS}`, isModule ? '--module' : '--script'];
    const started = performance.now();
    this.answer = this.#ask();
    this.searchMs = performance.now() - started;
  }

  /** @param {string[]} options */
  command(...options) {
    return spawnSync(this.tickwise, [...this.words, ...options, '-'], {
      input: this.source,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  }

  /**
   * @param {string[]} options
   * @returns {Answer}
   */
  #ask(...options) {
    const { stdout, stderr, error, signal } = this.command('--json', ...options);
    if (!stdout)
      throw new Error(`tickwise gave no answer (${error ?? signal ?? stderr}) for\n${this.source}`);
    return JSON.parse(stdout).results[0];
  }

  /**
   * @param {import('./runs.mjs').Run} run
   * @returns {Verdict}
   */
  judge(run) {
    const findIn = (/** @type {Answer} */ { orders }) => orders.find((order) => spell(order) === spell(run));
    const order = findIn(this.answer);
    if (order) return order.stall_ms <= run.stall ? 'predicted' : 'overpriced';
    if (run.stall <= this.answer.stall_budget_ms) return 'missed';
    const wider = this.#ask(`--stall=${run.stall}`);
    if (wider.refusal) return 'undecided';
    // A wider search must not find what the first one should have.
    return (findIn(wider)?.stall_ms ?? 0) > this.answer.stall_budget_ms ? 'stalled' : 'missed';
  }
}

/**
 * @param {string} tickwise
 * @param {import('./program.mjs').Program} program
 */
export const predict = (tickwise, program) =>
  new Prediction(tickwise, program.target.host, render(program), program.isModule);
