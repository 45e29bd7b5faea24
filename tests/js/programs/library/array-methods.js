// hosts: all
// Array methods, with holes, negative indices, array-likes and subclasses.
const show = (...values) => console.log(JSON.stringify(values));
const digits = () => [1, 2, 3, 4, 5];
for (const range of [[], [2], [-2], [1, -1], [3, 1], [NaN, Infinity], ['1', undefined], [-9, 9]]) {
  const spliced = digits();
  show(digits().slice(...range), digits().fill(0, ...range), spliced.splice(...range), spliced);
  show(digits().indexOf(4, ...range), digits().lastIndexOf(4, ...range), digits().includes(2, ...range));
}
const queue = digits();
show(queue.shift(), queue.push(6, 7), queue.pop(), queue.unshift(-1, 0), queue.splice(1, 1, 'a', 'b'), queue);
show([].pop(), [].shift(), [, 1].shift(), [1, ,].pop(), [NaN].includes(NaN), [NaN].indexOf(NaN));
const sparse = [1, , 3];
show(Object.keys(sparse.map((x) => x)), Object.keys(sparse.concat([, 5], 6)), Object.keys([1, , 3, 4].reverse()));
show(sparse.filter(() => true), sparse.findIndex((x) => x === undefined), sparse.every(Boolean), sparse.some((x) => !x));
show(digits().reduce((a, b) => a + b), digits().reduceRight((a, b) => a + b, ''), digits().find((x) => x > 3));
show(Array(2).length, Array(2, 3), Array('2'), Array.of(2), Array.isArray([]), Array.isArray({ length: 0 }));
show(Array.from('a😀'), Array.from({ length: 3 }, (_, i) => i * i), Array.from(new Set([1, 1, 2]), String));
show([...sparse.keys()], [...sparse.entries()], [1, [2, [3, null]], undefined].join('-'), `${[[], {}]}`);
const cycle = [1];
cycle.push(cycle, [cycle, 2]);
show(cycle.join());
const like = { 0: 'a', 1: 'b', length: 2 };
show([].push.call(like, 'c'), [].shift.call(like), like, [].map.call('hi', (c) => c + c), [].slice.call(like));
class Stack extends Array {}
show(Stack.of(1, 2).map((x) => x) instanceof Stack, Stack.from([1]).filter(Boolean) instanceof Stack, new Stack(3).length);
const growing = [1, 2];
growing.forEach((x) => growing.push(x));
show(growing, ['1', '2', '3'].map(parseInt));
try {
  [].reduce((a) => a);
} catch (error) {
  show(error.name);
}
for (const name of ['flat', 'flatMap', 'at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with']) {
  const given = { flat: [Infinity], at: [-1], toSorted: [], toSpliced: [1, 1, 9], with: [-1, 0] }[name] || [(x) => [x]];
  show(name, [][name] && [3, [1, [2]], 0][name](...given));
}
const { push, join, map } = Array.prototype;
Array.prototype.push = Array.prototype.join = Array.prototype.map = null;
console.log(JSON.stringify('a,b'.split(',').concat([3]).sort()));
Object.assign(Array.prototype, { push, join, map });
