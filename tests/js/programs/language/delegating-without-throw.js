// hosts: all
// yield* closes an iterator that has no `throw`, and an async generator waits for that.
const inner = {
  [Symbol.iterator]() { return this; },
  [Symbol.asyncIterator]() { return this; },
  next: () => ({ value: 1, done: false }),
  return() { console.log('closed'); return Promise.resolve({}); },
};
const plain = (function* () { yield* inner; })();
plain.next();
try { plain.throw(1); } catch (error) { console.log(error.name); }

const later = (async function* () { yield* inner; })();
later.next();
later.throw(1).catch((error) => console.log(error.name));
let chain = Promise.resolve();
for (let job = 0; job < 12; job++) chain = chain.then(() => console.log(job));
