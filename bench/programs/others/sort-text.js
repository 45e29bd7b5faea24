const a = Array.from({ length: 50000 * scale }, (_, i) => 'w' + ((i * 7919) % 100003));
console.log(a.sort()[5]);
const b = a.map((w, i) => ({ w, k: (i * 31) % 1000 }));
console.log(b.sort((x, y) => x.k - y.k)[7].w);
