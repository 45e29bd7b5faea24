// @ts-check
// CPU time and peak memory of a command, as GNU time and the shell see them.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @typedef {{ seconds: number, mb: number, ok: boolean }} Cost */

/** The shell's `time` has a millisecond's resolution, which GNU time lacks.
 * @param {string[]} command @param {string} [input] @param {number} [repeats] @returns {Cost} */
export function once(command, input = '', repeats = 1) {
  const loop = `for ((i = 0; i < ${repeats}; ++i)); do "$@" >/dev/null 2>&1 || exit; done`;
  const script = `TIMEFORMAT='%3U %3S'; time env time -f %M timeout 60 bash -c '${loop}' - "$@"`;
  const { status, stderr } = spawnSync('bash', ['-c', script, '-', ...command], { input, encoding: 'utf8' });
  const [kb, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { seconds: (user + system) / repeats, mb: kb / 1024, ok: status === 0 };
}

/** Noise only ever adds time, so the least of several runs is the best estimate. Rounds alternate between the
 * measurements, so that a slow spell does not fall on one of them alone.
 * @param {(() => Cost)[]} measurements @param {number} rounds */
export function leastOf(measurements, rounds) {
  const least = measurements.map((measure) => measure());
  for (let round = 1; round < rounds; round++) {
    measurements.forEach((measure, index) => {
      if (!least[index].ok || (least[index].seconds > 3 && round > 1)) return;
      const cost = measure();
      if (cost.seconds < least[index].seconds) least[index] = cost;
    });
  }
  return least;
}

/** @param {string} compiler @param {string} source @param {string[]} [flags] */
export const compiling =
  (compiler, source, flags = []) =>
  () =>
    once(
      [compiler, '-std=c++20', '-fsyntax-only', `-I${root}include`, `-I${root}bench`, ...flags, '-xc++', '-'],
      source,
    );
