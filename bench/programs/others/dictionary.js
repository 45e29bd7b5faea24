const o = {};
for (let i = 0; i < 300000 * scale; i++) {
  const k = 'k' + (i % 50000);
  o[k] = (o[k] || 0) + 1;
}
let n = 0;
for (const k in o) n += o[k];
console.log(n, Object.keys(o).length, Object.entries(o).length);
