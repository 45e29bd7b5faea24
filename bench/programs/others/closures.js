let t = 0;
for (let i = 0; i < 1000000 * scale; i++) {
  const add = (x) => (y) => x + y;
  t = (t + add(i)(1)) % 1000003;
}
console.log(t);
