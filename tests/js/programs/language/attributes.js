const list = [1, 2, 3];
Object.defineProperty(list, 1, { get: () => 'got', configurable: false });
list.length = 0;
console.log(list.length, list.join(), [...list].join());
Object.defineProperty(list, 'length', { writable: false });
try { list.push(1); } catch (error) { console.log(error.name); }
(function (a, b) { a = 5; arguments[1] = 6; console.log(arguments[0], b); delete arguments[0]; a = 7; console.log(arguments[0]); })(1, 2);
const { get } = Object.getOwnPropertyDescriptor({ get size() {} }, 'size');
console.log(get.name, Map.prototype[Symbol.iterator].name, Array.isArray(Array.prototype), Number.prototype.valueOf());
const outer = 'outer';
(function (seen = outer) { const outer = 'inner'; console.log(seen, outer); })();
const order = [];
[(order.push('target'), {}).a] = { [Symbol.iterator]: () => ({ next: () => (order.push('next'), {}) }) };
console.log(order.join(), \u006futer);
{} /a/.test('a') && console.log('a pattern after a block');
class Loud extends RegExp { exec(text) { console.log('exec', text); return super.exec(text); } }
console.log('abc'.replace(new Loud('b'), '[$&]'), 'x'.split({ [Symbol.split]: () => 'split' }), /\101\cJ\k/.test('A\nk'));
console.log(new Function('a', 'b', 'return a + b')(1, 2), Function('return this')() === Function('return this')());
for (const faulty of [() => new RegExp('(a'), () => Function('}{')]) try { faulty(); } catch (error) { console.log(error.name); }
const date = new Date(0);
date.setUTCMonth(13, 31);
console.log(date.toUTCString());
(function (a) { Object.defineProperty(arguments, 0, { configurable: false }); a = 2; console.log(arguments[0]); })(1);
let of = 2, word = 'early';
console.log(8/of/2, { [{ toString: () => word }]: (word = 'late') }.early);
