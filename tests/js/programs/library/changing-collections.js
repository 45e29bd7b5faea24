// hosts: all
// Iterators keep their places while entries come and go.
let seed = 3;
const random = (count) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 12) % count;
const map = new Map(), cursors = [map.keys(), map.values(), map.entries()];
for (let line = 0; line < 8; line++) {
  const given = [];
  for (let i = 0; i < 250; i++) {
    const key = random(40), choice = random(100);
    if (choice < 50) map.set(key % 2 ? key : `k${key}`, i);
    else if (choice < 92) map.delete(key % 2 ? key : `k${key}`);
    else if (choice === 92 && line % 3 === 2) map.clear();
    else {
      const { value, done } = cursors[key % 3].next();
      given.push(done ? 'done' : value);
      if (done) cursors[key % 3] = map.keys();
    }
  }
  console.log(given.join(' '), map.size, [...map.keys()].join());
}
const weak = new WeakMap(), first = {};
let last = first;
for (let i = 0; i < 30; i++) weak.set(last, (last = { i }));
let links = 0;
for (last = first; last; last = weak.get(last)) links++;
console.log(links);
