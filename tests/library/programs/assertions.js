// hosts: node
// Assertions on which versions of Node differ.
const assert = require('assert');
console.log(assert.ok === assert, assert.strict.ok === assert.ok);
const holds = (check, ...values) => {
  try {
    return check(...values), true;
  } catch (error) {
    return error.name;
  }
};
console.log(holds(assert.deepStrictEqual, Uint8Array.of(1, 2), Uint8Array.of(1, 2)), holds(assert.deepStrictEqual, Uint8Array.of(1), Uint8Array.of(2)));
for (const [one, other] of [[1, 1], [1, 2]]) {
  console.log(holds(assert.deepStrictEqual, new Error('a', { cause: one }), new Error('a', { cause: other })));
  console.log(holds(assert.deepStrictEqual, new AggregateError([one]), new AggregateError([other])));
  console.log(holds(assert.deepStrictEqual, new URL(`http://a/${one}`), new URL(`http://a/${other}`)));
}
const pairs = [[{ a: { b: 1, c: 2 } }, { a: { b: 1 } }], [{ a: 1 }, { b: undefined }], [[1, 2, 3], [1, 3]], [[1, 2], [2, 1]], [[{ a: 1, b: 2 }], [{ b: 2 }]], [[], {}], [{}, []]];
if ('partialDeepStrictEqual' in assert) for (const pair of pairs) console.log(holds(assert.partialDeepStrictEqual, ...pair));
