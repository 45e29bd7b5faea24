// hosts: all
// Numbers are read, rounded and written exactly.
console.log(0.1 + 0.2, 1 / 3, 1e21, 1e-7, 123456789012345680000, 1.7976931348623157e308, 2 ** 53 + 2, 100 / 7);
for (const text of ['', ' 12 ', '1e3', '0x1f', '0b11', '-0x1', '12px', '.5', '5.', '-Infinity', '1_0', '9007199254740993'])
  console.log(`${Number(text)} ${parseInt(text)} ${parseFloat(text)} ${parseInt(text, 2)} ${isNaN(text)} ${isFinite(text)}`);
for (const x of [0, 0.5, 1.005, 2.5, -1.5, 99.99, 1234.5678, 0.000001234, 1e21, NaN]) {
  console.log(x.toFixed(), x.toFixed(2), x.toPrecision(3), x.toExponential(), x.toExponential(1));
  console.log(`${[Math.floor, Math.ceil, Math.round, Math.trunc, Math.abs, Math.sign, Math.sqrt].map((f) => f(x))}`);
  console.log(`${[Number.isInteger, Number.isSafeInteger, Number.isFinite, Number.isNaN].map((f) => f(x))}`);
}
console.log((255).toString(16), (-5.25).toString(2), (35).toString(36), parseInt('zz', 36), Number(null), Number([]));
console.log(Math.max(), Math.min(), Math.max(1, '3', 2), Math.min(1, NaN, 0), 1 / Math.max(-0, 0), 1 / Math.min(0, -0));
console.log(Math.pow(2, 10), Math.log2(8), Math.log10(1000), Math.log(1), Math.cos(0), Math.imul(-5, 0x7fffffff), Math.clz32(1));
console.log(Number.EPSILON, Number.MAX_VALUE, Number.MAX_SAFE_INTEGER, Math.PI, 1 / Math.round(-0.2), new Number(2) + 1);
