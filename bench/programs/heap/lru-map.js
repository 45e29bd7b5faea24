const cache = new Map();
for (let i = 0; i < 300000 * scale; i++) {
  cache.set(i, i);
  if (cache.size > 100) cache.delete(cache.keys().next().value);
}
console.log(cache.size);
