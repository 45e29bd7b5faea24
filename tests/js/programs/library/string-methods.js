// hosts: all
// String methods count UTF-16 units.
const show = (...values) => console.log(JSON.stringify(values));
for (const text of ['hello world', 'é😀 夏目 o', '']) {
  for (const range of [[], [3], [-3], [4, 1], [1, -1], [NaN, 99]])
    console.log(text.slice(...range).length, text.substring(...range).length, text.substr(...range).length);
  show(text.indexOf('o'), text.indexOf('o', 5), text.lastIndexOf('o'), text.lastIndexOf(''), text.indexOf('', 99));
  show(text.includes(' '), text.startsWith('he'), text.startsWith('o', 4), text.endsWith('o'), text.endsWith('l', 3));
  show(text.charAt(0), text.charAt(-1), text.charCodeAt(1), text.codePointAt(1), [...text], text.split('').length);
  show(text.split(' '), text.split('o', 1), text.split(), text.toUpperCase(), text.padStart(13, 'ab'), text.padEnd(12));
}
show(' \t a b\u3000\n'.trim(), ' a '.trimStart(), ' a '.trimEnd(), 'ÀБC'.toLowerCase(), 'ab'.repeat(3), 'a'.concat(1, [2]));
show('a-b-c'.replace('-', '[$&$$$`$\'$1]'), 'a-b'.replace('-', (found, at, all) => found + at + all), 'ab'.replace('', '_'));
show(''.replaceAll && 'a-b-c'.replaceAll('-', '+') + 'ab'.replaceAll('', '_'), ''.at && 'abc'.at(-1));
show(String(), String(null), String(Symbol('s')), String([1, 2]), typeof new String('a'), new String('ab').length);
show(String.fromCharCode(72, 0xd83d, 0xde00), String.fromCodePoint(0x1f600), String.raw`a\n${1}b`);
show(encodeURIComponent('a b&é😀/~'), encodeURI('/a b?c=é#'), decodeURIComponent('%F0%9F%98%80%2f'), decodeURI('%2f%20'));
for (const faulty of [() => decodeURIComponent('%e0%80'), () => encodeURI('\ud800'), () => 'a'.repeat(-1)])
  try {
    faulty();
  } catch (error) {
    console.log(error.name);
  }
