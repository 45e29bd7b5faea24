const t = '2024-01-15 bob@example.com went to /a/b?c=1 '.repeat(20000 * scale);
let n = 0;
for (const m of t.matchAll(/(\w+)@(\w+)\.com/g)) n += m[1].length;
const r = /(\d{4})-(\d\d)-(\d\d)/g;
while (r.exec(t)) n++;
for (let i = 0; i < 100000 * scale; i++) if (/^[a-z]+\d*$/i.test('Abc' + i)) n++;
console.log(n, t.replace(/[aeiou]/g, (c) => c.toUpperCase()).length);
