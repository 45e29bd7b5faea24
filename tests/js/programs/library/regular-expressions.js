// hosts: all
// Backtracking, captures, flags and the string methods that take a pattern.
const show = (...values) => console.log(JSON.stringify(values));
const cases = [[/a(b)?(c|d)+/, 'xacdc'], [/^\s*(\w+)\s*=\s*(.*?)\s*$/, ' key = a b '], [/(a*)*b/, 'aab'], [/(z)((a+)?(b+)?(c))*/, 'zaacbbbcac'],
  [/\bcat\b/i, 'concat CAT'], [/[^a-c\d-]{2,3}/, 'a-xyzw'], [/(\d)\1/, '1223'], [/^b$/m, 'a\nb'], [/a.b/s, 'a\nb'], [/^.$/u, '😀'],
  [/\d+(?=px)/, '1em 22px'], [/(?<!\$)\b\d+/, '$1 2'], [/x{,2}\x41\u0042\./, 'x{,2}AB.'], [/a|ab/y, 'ba'], [/(?:ab){2}/, 'ababab']];
for (const [pattern, text] of cases) {
  const match = pattern.exec(text);
  show(`${pattern}`, match, match && match.index);
}
const word = /\w+/g;
show(word.test('a b'), word.lastIndex, word.exec('a b'), word.exec('a b'), word.lastIndex, 'a1b22'.match(/\d+/g), 'a'.match(/b/g));
show('1234567'.replace(/\B(?=(\d{3})+(?!\d))/g, ','), 'a-b_c'.replace(/[-_](.)/g, (_, c) => c.toUpperCase()), 'ab'.replace(/(?:)/g, '.'));
show('2020-01'.replace(/(?<year>\d+)-(\d+)/, '$2/$<year>/$3'), 'a, b;c'.split(/[,;]\s*/), 'a1b'.split(/(\d)/), 'ab'.split(/(?:)/));
show('abc'.search(/c/), new RegExp('a/b', 'gi').source, new RegExp(/a/g).flags, ''.matchAll && [...'a1b2'.matchAll(/\w(\d)/g)]);
