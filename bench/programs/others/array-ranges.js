const a = Array.from({ length: 2000 }, (_, i) => i);
let t = 0;
for (let i = 0; i < 2000 * scale; i++) {
  t += a.indexOf(i) + a.slice(i).length + a.concat(i).length + (a.includes(-1) ? 1 : 0);
  a.unshift(a.pop());
  a.splice(5, 1, a[5]);
  a.splice(9, 0, 1);
  a.splice(9, 1);
  a.reverse();
}
console.log(t);
