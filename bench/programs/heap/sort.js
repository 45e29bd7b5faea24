const numbers = Array.from({ length: 200000 * scale }, (_, i) => (i * 7919) % 100003);
console.log(numbers.sort((a, b) => a - b)[5]);
