// Built-ins ask an array's iterator only where the standard says so.
const own = Array.prototype[Symbol.iterator];
delete Array.prototype[Symbol.iterator];
const bound = Math.max.bind(null, 1), copy = { ...{ a: 1 } };
const found = bound(5) + ' ' + Object.keys(copy) + ' ' + Math.min.apply(null, [3, 2]) + ' ' + Array.from([7]);
let thrown;
try { new Set([1]); } catch (error) { thrown = error.name; }
Array.prototype[Symbol.iterator] = function* () { yield 'patched'; };
const set = new Set([1]);
Array.prototype[Symbol.iterator] = own;
console.log(found, thrown, set.has('patched'));
Array.prototype[1] = 'inherited';
const holey = [0];
holey.length = 2;
holey.shift();
Array.prototype.length = 0;
console.log(holey[0]);
