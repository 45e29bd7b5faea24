// When a constructor asks for its prototype.
const target = Object.defineProperty(function () {}.bind(), 'prototype', { get() { throw new EvalError(); } });
const attempt = (type, ...given) => { try { Reflect.construct(type, given, target); } catch (error) { return error.name; } };
console.log(attempt(Promise, () => {}), attempt(ArrayBuffer, -1), attempt(ArrayBuffer, 1), attempt(DataView, new ArrayBuffer(1), 2));
console.log(attempt(Uint8Array, Symbol()), attempt(Uint8Array, []));
const { proxy, revoke } = Proxy.revocable(function () {}, { get: () => revoke() });
try { new proxy(); } catch (error) { console.log(error.name); }
class Bytes extends Uint8Array {}
console.log(new Bytes(2) instanceof Bytes, Float64Array.prototype.hasOwnProperty('length'));
class Fixed { static #m() {} static change() { this.#m = 1; } }
try { Fixed.change(); } catch (error) { console.log(error.name); }
new Promise((resolve, reject) => console.log(JSON.stringify([resolve.name, resolve.length, reject.length])));
function* shadows(early = arguments) { function arguments() {} yield typeof early + typeof arguments; }
function renames(a = 1, b = () => a) { function a() {} return typeof a + b(); }
console.log(shadows().next().value, renames(), JSON.stringify(String(new Function('a', 'return a'))));
function neverRuns(o) { with (o) delete x; (o?.f)(); }
console.log(Object.prototype.toString.call(globalThis));
