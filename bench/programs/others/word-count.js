const text = 'the quick brown fox jumps over the lazy dog '.repeat(20000 * scale);
const m = new Map();
for (const w of text.split(/\s+/)) m.set(w, (m.get(w) ?? 0) + 1);
console.log(
  [...m].sort((a, b) => b[1] - a[1])[0].join(),
  text
    .split(' ')
    .map((w) => w.toUpperCase())
    .join('').length,
);
