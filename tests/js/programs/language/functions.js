// hosts: all
// this, arguments, new.target, parameters, names and bound functions.
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };
function sloppy() { return typeof this; }
function strict() { 'use strict'; return typeof this; }
console.log(sloppy(), strict(), sloppy.call(1), strict.call(1), strict.apply('a', []), sloppy.call(null));
const owner = { id: 1, direct() { return this.id; }, arrow() { return [0].map(() => this.id)[0]; } };
console.log(owner.direct(), (owner.direct)(), (0, owner.direct)(), owner.arrow(), owner['direct']());
function counts() { return arguments.length + ':' + [...arguments].join('') + (() => arguments[0])(); }
console.log(counts(), counts(1, 2, 3), counts(...'ab', 'c', ...[1]));
function defaults(a, b = a + 1, { c, d = 4 } = { c: 3 }, ...rest) { return [a, b, c, d, rest.length].join(); }
console.log(defaults(1), defaults(1, null, {}, 5, 6), defaults.length, ((a, b,) => 0).length);
function Point(x) { if (!new.target) return new Point(x); this.x = x; }
Point.prototype.get = function () { return this.x; };
console.log(Point(1).get(), new Point(2) instanceof Point, new Point().constructor === Point, new (function () { return [1]; })().length, typeof new Point);
const bound = defaults.bind(null, 9), Bound = Point.bind(null, 8);
console.log(bound(), bound.name, bound.length, new Bound().x, new Bound() instanceof Bound);
const arrow = () => {}, table = { method() {}, value: function () {}, ['com' + 'puted']: () => {}, [Symbol('s')]() {} };
let assigned; assigned = class {};
const [fallback = () => {}] = [];
console.log(arrow.name, table.method.name, table.value.name, table.computed.name, assigned.name, fallback.name, (() => {}).name === '');
console.log(attempt(() => new arrow()), attempt(() => new table.method()), attempt(() => table.none()), arrow.prototype);
console.log(String(Point), String((a) => a + 1), String(table.method));
const tag = (parts, ...given) => parts.join('|') + parts.raw.join('|') + given.join();
const same = (parts) => parts, site = () => same`x`;
console.log(tag`a${1}\t${`${2}${3}`}`, site() === site(), site() === same`x`);
function forever() { forever(); }
console.log(attempt(forever), attempt(() => ({ get a() { return this.a; } }).a));
