// @ts-check

/**
 * @typedef {import('./program.mjs').Program} Program
 * @typedef {import('./program.mjs').Statement} Statement
 */

/**
 * The block with one statement dropped, or replaced by the statements of its callbacks. Big cuts come first.
 * @param {Statement[]} block
 * @returns {Generator<Statement[]>}
 */
function* smallerBlocks(block) {
  /** @type {(at: number, ...replacement: Statement[]) => Statement[]} */
  const replacing = (at, ...replacement) => [...block.slice(0, at), ...replacement, ...block.slice(at + 1)];
  for (const at of block.keys()) yield replacing(at);
  for (const [at, statement] of block.entries()) {
    const { blocks } = statement;
    if (blocks.flat().length > 0) yield replacing(at, ...blocks.flat());
    for (const inner of blocks)
      for (const smaller of smallerBlocks(inner))
        yield replacing(at, {
          ...statement,
          blocks: blocks.map((each) => (each === inner ? smaller : each)),
        });
  }
}

/**
 * A program that still fails, and from which no single statement can go.
 * @param {Program} program
 * @param {(candidate: Program) => Promise<boolean>} fails
 * @returns {Promise<Program>}
 */
export async function shrink(program, fails) {
  const candidates = [...smallerBlocks(program.body)].map((body) => ({ ...program, body }));
  if (program.isModule) candidates.unshift({ ...program, isModule: false });
  for (const candidate of candidates) if (await fails(candidate)) return shrink(candidate, fails);
  return program;
}
