const d = Array.from({ length: 10000 * scale }, (_, i) => ({
  id: i,
  name: 'user' + i,
  tags: ['a', 'b'],
  score: i / 8,
}));
const s = JSON.stringify(d);
console.log(s.length, JSON.parse(s).length);
