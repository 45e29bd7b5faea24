function* r(n) {
  for (let i = 0; i < n; i++) yield i;
}
let t = 0;
for (const x of r(1000000 * scale)) {
  const [a, b] = [x, 1];
  const { p } = { p: b };
  t += (a % 3) + p;
}
console.log(t);
