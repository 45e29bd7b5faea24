// hosts: node
// How each version of Node prints each kind of value.
class Point { constructor() { this.x = 1; } }
class Pixel extends Point {}
class Registry extends Map {}
class Row extends Array {}
class Task extends Promise {}
const tagged = Object.assign(function tagged() {}, { a: 1 });
console.log(() => {}, async () => {}, function* steps() {}, async function* feed() {}, Point, Pixel, class {}, tagged);
console.log('text', Point, -0, null, undefined, Symbol('s'), [-0]);
console.log(1, 'text', -0, true);
console.log();
console.log(new Pixel(), new Registry([[1, 2]]), Row.of(1), Task.resolve(1), new Row());
console.log(Object.create(null), Object.assign(Object.create(null), { a: 1 }), Object.create({ a: 1 }), Pixel.prototype);
console.log({ a: { b: { bare: Object.create(null), pixel: new Pixel(), full: [1], none: [], map: new Map([[1, 1]]), tagged } } });
console.log([[[Object.assign(Object.create(null), { a: 1 }), Promise.resolve(), new Set(), Row.of(1), new Registry([[1, 2]])]]]);
const cycle = { list: [] };
cycle.list.push(cycle, cycle.list);
console.log(cycle);
console.log(["it's", 'a"b\'', '\'"`', '\x00\x0b\x1b\x7f\x85\\\n', '\ud800', 'é😀']);
console.log({ [Symbol('a')]: 1, 'a-b': 1, $a: 2, 1: 1, "it's": 1, ['__proto__']: 2, '': 0, _a1: 1 });
console.log([1, , , 2, ,], Object.assign([1], { k: 2 }), new Array(5), (function () { return arguments; })(1, 2));
console.log(new Number(1), new String('ab'), new Boolean(true), Object(Symbol('s')), new Date(0), new Date(NaN), /a/g);
console.log((function* () {})(), (async function* () {})(), [].values(), Math, JSON, new WeakMap(), new WeakSet());
console.log(new Map([[1, 2]]).keys(), new Map([[1, 2]]).entries(), new Set([1]).values(), new Set().values());
console.log({ get a() {}, set a(x) {}, get b() {}, set c(x) {} }, { [Symbol.toStringTag]: 'T' });
console.log(new (class Q { get [Symbol.toStringTag]() { return 'T'; } })(), 'ab'.match(/(b)/));
console.log({ inner: { [Symbol.for('nodejs.util.inspect.custom')]: () => 'custom' } });
console.log('lone \ud800 and\nsplit');
