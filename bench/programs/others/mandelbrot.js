let n = 0;
for (let y = -1; y < 1; y += 0.01 / scale)
  for (let x = -2; x < 1; x += 0.01) {
    let a = 0,
      b = 0,
      i = 0;
    while (i < 60 && a * a + b * b < 4) {
      const t = a * a - b * b + x;
      b = 2 * a * b + y;
      a = t;
      i++;
    }
    n += i;
  }
console.log(n);
