// hosts: all
// JSON both ways, with replacers, revivers and indentation.
const value = { a: [1, undefined, () => {}, NaN], b: { c: null, d: 'q"\\\n\u0001é' }, e: undefined, f: [], g: {}, 2: true };
console.log(JSON.stringify(value));
console.log(JSON.stringify(value, null, 2));
console.log(JSON.stringify(value, ['b', 'c'], '--'));
console.log(JSON.stringify(value, (key, item) => (typeof item === 'number' ? key : item)));
console.log(JSON.stringify([new Date(0), new Map(), new Number(1), { toJSON: (key) => key }, new Error('e'), '\ud800' > 'a']));
console.log(`${JSON.stringify(undefined)} ${JSON.stringify(Symbol())} ${JSON.stringify('a')}`);
for (const text of [' [1, -0.5e2, "a\\u00e9\\n\\/", {"__proto__": 1, "b": [true, false, null]}, [], {}] ', '0', '""'])
  console.log(JSON.stringify(JSON.parse(text)));
console.log(JSON.stringify(JSON.parse('{"a":1,"b":{"c":2},"d":3}', (key, item) => (item === 1 ? undefined : item === 2 ? key : item))));
