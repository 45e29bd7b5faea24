import assert from 'node:assert/strict';
import { explore } from 'tickwise';

const { orders } = await explore("setTimeout(() => console.log('a')); setImmediate(() => console.log('b'));");
assert.deepEqual(orders.map(({ output }) => output.join('')), ['ba', 'ab']);
