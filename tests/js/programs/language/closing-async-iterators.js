// hosts: all
// In which generation of jobs an async iterator is closed, by a loop or through yield*.
let generation = 0, ruler = Promise.resolve();
for (let n = 1; n <= 22; n++) ruler = ruler.then(() => (generation = n));
const seen = [], at = (label) => () => seen.push(`${label} ${generation}`);
setTimeout(() => console.log(seen.sort().join('\n')));
async function* guarded() { try { yield 1; } finally { at('finally')(); } }
const plain = (more) => ({ [Symbol.asyncIterator]: () => ({ next: () => ({ value: 1 }), ...more }) });
const closable = plain({ return: () => ({ done: true }) });
function* rejecting() { try { yield Promise.reject(1); } finally { at('sync finally')(); } }
for (const [name, make] of Object.entries({ guarded, closable: () => closable, bare: plain, array: () => [1] })) {
  (async () => { for await (const v of make()) break; })().then(at('break ' + name));
  (async () => { for await (const v of make()) throw 1; })().catch(at('throw ' + name));
  const outer = (async function* () { yield* make(); })();
  outer.next().then(at('next ' + name));
  outer.return(1).then(at('return ' + name));
}
(async () => { for await (const v of rejecting()); })().catch(at('rejected item'));
const overArray = (async function* () { yield* [1, 2]; })();
overArray.next();
overArray.throw(new RangeError()).catch((e) => at('throw into an array ' + e.name)());
