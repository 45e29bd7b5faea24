// hosts: all
// Arithmetic, comparison, coercion and precedence.
const show = (...all) => console.log(all.map((v) => (Object.is(v, -0) ? '-0' : String(v))).join(' '));
show(1 + 2 * 3 ** 2, 2 ** 3 ** 2, (-2) ** 3, 7 / 2, 7 % -3, -7 % 3, -6 % 3, 0 * -1, -0 + 0, 1 / 0, -1 / 0, 0 / 0, 5 % 0);
show(2147483647 + 1, -2147483648 - 1, 65536 * 65536, 1e308 * 10, 0.1 + 0.2, 5e-324 / 2, -(-2147483648));
show(5 & 3, 5 | 3, 5 ^ 3, ~5, 1 << 31, -16 >> 2, -16 >>> 28, 1 << 33, 2 ** 32 | 0, -1.9 | 0, NaN | 0, -1 >>> 0);
show('1' + 2, '3' - 1, '2' * '4', 1 + null, 1 + undefined, true + true, [] + [], [1] + [2], {} + '', +'', +' 1 ', +'x', +[], +[7]);
for (const [a, b] of [[1, 2], [2, 1], [2, 2], [1.5, 1.5], [NaN, 1], ['a', 'b'], ['10', '9'], ['10', 9], [null, 0], [undefined, null], ['', 0], [[1], 1], [true, '1'], [0, -0], ['😀', '\uffff']])
  show(a < b, a > b, a <= b, a >= b, a == b, a != b, a === b, a !== b);
show(typeof null, typeof show, typeof Symbol(), typeof '', typeof 1.5, typeof class {}, void 1, !'', !!NaN, !!'0', !![]);
show(0 || 'a', 1 && 'b', '' && 'c', (1, 2), true ? 1 : 2, false ? 1 : null ? 2 : 3);
let n = 5;
show(n++, n, ++n, n--, --n, n += 2, n -= 1, n *= 3, n /= 2, n %= 5, n **= 2, n <<= 2, n >>= 1, n >>>= 1, n |= 3, n &= 14, n ^= 5);
const box = { n: '1', list: [1] };
show(box.n++, box.n, box.list[0]--, ++box['n'], box.list[0] += 5, delete box.n, 'n' in box, 0 in box.list, box.list instanceof Array);
const traced = (name, v) => ({ valueOf() { console.log(name); return v; }, toString: () => name });
show(traced('l', 1) > traced('r', 2), traced('a', 1) + traced('b', 2), `${traced('t', 1)}`, traced('e', 1) == 1);
const hinted = { [Symbol.toPrimitive]: (hint) => hint };
show(`${hinted}`, hinted + '', +hinted, 1 instanceof { [Symbol.hasInstance]: (v) => v === 1 });
show(0x1f, 0o17, 0b11, 1e3, .5, 5., 1.5e-3, 017, 019, 123456789012, 4 / 2 / 2);
