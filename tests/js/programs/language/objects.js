// hosts: all
// Literals, accessors, attributes, prototypes and the order of keys.
'use strict';
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };
const show = (...all) => console.log(JSON.stringify(all));
const base = { greet() { return 'base ' + this.name; } };
const item = { __proto__: base, name: 'item', greet() { return super.greet() + '!'; }, get loud() { return this.name + '?'; }, set loud(v) { this.name = v; }, get: 1, async: 2, class: 3, 1.5: 4, 'a b': 5 };
item.loud = 'set';
show(item.greet(), item.loud, Object.keys(item), base.isPrototypeOf(item), item.__proto__ === base, item.hasOwnProperty('greet'));
const fixed = Object.defineProperty({}, 'n', { value: 1 });
show(Object.getOwnPropertyDescriptor(fixed, 'n'), attempt(() => (fixed.n = 2)), attempt(() => delete fixed.n), attempt(() => Object.defineProperty(fixed, 'n', { value: 2 })), Object.keys(fixed));
show(attempt(() => (Object.create(fixed).n = 2)), attempt(() => (({ get only() { return 1; } }).only = 2)), attempt(() => ('text'.n = 1)));
const frozen = Object.freeze({ a: 1 }), sealed = Object.seal({ a: 1 }), list = Object.freeze([1]);
sealed.a = 2;
show(attempt(() => (frozen.a = 2)), attempt(() => (sealed.b = 1)), attempt(() => (list[0] = 2)), attempt(() => list.push(2)), sealed, Object.isFrozen(list), Object.isFrozen(sealed), Object.isSealed(sealed), Object.isExtensible({}));
const wide = {};
for (let i = 40; i > 0; i--) wide['k' + i] = wide[i] = i;
delete wide.k40; wide.k40 = 0;
show(Object.keys(wide).slice(38, 42), Object.keys(wide).pop(), wide.k7, wide['7'], Object.values(wide).length);
const grown = [1, 2, 3];
grown.length = 1; grown[3] = 4; grown['4'] = 5; grown[-1] = 0;
show(grown, Object.keys(grown), attempt(() => (grown.length = -1)));
const mark = Symbol('mark');
show(mark.toString(), Object.getOwnPropertySymbols({ [mark]: 1 }).length, Symbol.for('a') === Symbol.for('a'), Symbol.keyFor(Symbol.for('a')), attempt(() => mark + ''), Object(mark) == mark);
show([null, [], 1, 'a', true, show, new Error(), Promise.resolve(), {}].map((v) => Object.prototype.toString.call(v)), Object.is(NaN, NaN), new Boolean(false) ? 1 : 0, Boolean(''));
show('a😀é'.length, 'a😀é'[3], '\ud83d' + '\ude00' === '😀', '\x41\u0042\u{43}\
D', `a
b`);
