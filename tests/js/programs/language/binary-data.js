const bytes = new Uint8Array(8), view = new DataView(bytes.buffer);
view.setFloat64(0, -1234.5678);
console.log(bytes.join(), view.getInt16(0, true), new Float32Array([0.1, 1e-45, 1e39]).join());
console.log(new Uint8ClampedArray([-1, 1.5, 2.5, 300]).join(), Int8Array.of(200, -129).join(), bytes[8], bytes[-1]);
const words = Uint16Array.from([3, 1, 2], (x) => x * 300);
words.subarray(1).sort();
console.log([...words].join(), Object.keys(words).join(), words.map((x) => x * 100).join(), Math.fround(5.05));
console.log(`${2n ** 100n}`, `${-(10n ** 30n) / 7777777777n}`, `${(-5n) >> 1n}`, `${-(2n ** 70n) & 0xffffffffffffffffffn}`);
let count = 9007199254740992n;
count++;
console.log(count.toString(36), count > 9007199254740992, 1n == '1', typeof count, `${BigInt.asIntN(8, 200n)}`, !0n);
console.log(new BigInt64Array([-2n]).join(), (0.1).toString(36), (255.999).toString(3));
for (const misuse of [() => 1n + 1, () => +1n, () => BigInt(0.5), () => JSON.stringify(1n), () => view.getInt8(8)])
  try { misuse(); } catch (error) { console.log(error.name); }
