const numbers = Array.from({ length: 1000 }, (_, i) => i);
let total = 0;
for (let round = 0; round < 1000 * scale; round++) total += numbers.map((n) => n * 3).filter((n) => n % 2).length;
console.log(total);
