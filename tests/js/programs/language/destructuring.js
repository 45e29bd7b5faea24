// hosts: all
// Patterns, spread and rest, and when they close an iterator.
const attempt = (f) => { try { return f(); } catch (e) { return e.name || e; } };
const show = (...all) => console.log(JSON.stringify(all));
const [a, , b = 2, [c], ...rest] = [1, 0, undefined, 'cd', 5, 6];
const { x, y: { z = 3 }, ['k' + 1]: k, 0: zero, ...others } = { x: 1, y: {}, k1: 4, 0: 0, p: 5, q: 6 };
show(a, b, c, rest, x, z, k, zero, others);
let p = 1, q = 2;
const box = { list: [] };
[p, q] = [q, p];
({ p: box.p, missing: box.list[0] = 9, q = 7 } = { p });
show(p, q, box, ([p] = [8, 9]), p);
show({ ...box, ...null, ...'hi', p: 0 }, [...'a😀', ...[1, , 2]], [1, , 2].length, [,].length);
for (const [key, { n }] of Object.entries({ one: { n: 1 } })) show(key, n);
for ([p, box.q] of [[1, 2]]) show(p, box.q);
const counter = (limit) => ({
  [Symbol.iterator]: () => ({
    n: 0,
    next() { if (limit < 0) throw 'next threw'; return { value: this.n, done: this.n++ >= limit }; },
    return() { console.log('closed'); return {}; },
  }),
});
let [first] = counter(3);
let [one, two] = counter(1);
let [...all] = counter(3);
show(first, one, two, all, attempt(() => { const [n] = counter(-1); }), attempt(() => { const [[n]] = counter(2); }));
show(attempt(() => { const {} = null; }), attempt(() => { const [n] = {}; }), attempt(() => [...undefined]));
try { throw { code: 4 }; } catch ({ code }) { show(code); }
