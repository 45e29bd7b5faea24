// @ts-check
import { createHash } from 'node:crypto';

/** Choices that depend only on the seed, on any machine. */
export class Random {
  #drawn = 0;

  /** @param {string} seed */
  constructor(seed) {
    this.seed = seed;
  }

  /** @param {number} limit */
  below(limit) {
    return createHash('sha256').update(`${this.seed}/${this.#drawn++}`).digest().readUInt32LE() % limit;
  }

  /** @param {number} percent */
  chance(percent) {
    return this.below(100) < percent;
  }

  /**
   * @template T
   * @param {readonly T[]} options
   */
  pick(options) {
    return options[this.below(options.length)];
  }
}
