let sum = 0;
for (let i = 0; i < 5000000 * scale; i++) {
  const point = { x: i, y: [i] };
  sum += point.y[0] - point.x;
}
console.log(sum);
