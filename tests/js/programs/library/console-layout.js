// hosts: node
// Where lines break, and how long arrays are set in columns.
const range = (length, item = (i) => i) => Array.from({ length }, (_, i) => item(i));
for (const length of [6, 7, 17, 30, 101, 120]) console.log(range(length, (i) => i * i));
console.log(range(9, (i) => 'ab'.repeat(i % 4)), range(8, (i) => `task number ${i}`), range(8, (i) => '夏目'.repeat(i % 3)));
console.log(range(7, (i) => ({ i })), range(7, (i) => [i]));
for (const width of [44, 45, 46, 55, 56, 57, 58, 59, 60]) console.log({ a: 'x'.repeat(width), b: 1 });
console.log([{ status: 'fulfilled', value: 1 }, { status: 'rejected', reason: 'it took far too long' }]);
console.log([`${'a'.repeat(70)}\nand a second line\n`], new Map([[{ key: 'k'.repeat(40) }, { value: 'v'.repeat(40) }]]));
console.log(Promise.resolve({ text: 't'.repeat(70), more: [1] }), new Set(range(103)));
console.dir({ a: { b: { c: { d: { e: 1 } } } } }, { depth: null });
console.dir({ a: { b: 1 } }, { depth: 0 });
