// hosts: browser
// The console shows what String would hide.
class Job {
  id = 1;
  get hidden() { return 0; }
}
const cycle = { name: "it's\n" };
cycle.self = cycle;
console.log({ winner: 'a' }, {}, new Job(), Object.create(null), cycle);
console.log([1, [2, 'b']], [1, [{ deep: { er: { still: [null, undefined, -0] } } }]], [, {}]);
console.log({ 'a-b': true, 2: () => {}, [Symbol('s')]: Symbol('t'), get g() { return 0; }, named: Job });
console.log(new Map([['k', { v: 1 }]]), new Set([1, 'two']), { error: new TypeError('bad'), pattern: /x/g });
console.log({ toString: () => 'own text' }, { inner: { toString: () => 'own text' } });
console.log((function () { return arguments; })(1, {}), { [Symbol.toStringTag]: 'Tagged', a: 1 });
