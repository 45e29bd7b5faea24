// hosts: all
// Quantifiers, groups, references and assertions, as the standard's matcher has them.
const show = (...values) => console.log(escape(JSON.stringify(values)));
const escape = (text) => text.replace(/[^ -~]/g, (unit) => `\\${unit.charCodeAt(0).toString(16)}`);
show(/(z)((a+)?(b+)?(c))*/.exec('zaacbbbcac'), /(a*)*/.exec('b'), /(a*)b\1+/.exec('baaaac'), /(aa|aabaac|ba|b|c)*/.exec('aabaac'));
show(/(?=(a+))a*b\1/.exec('baaabac'), /(.*?)a(?!(a+)b\2c)\2(.*)/.exec('baaabaac'), /a[a-z]{2,4}?/.exec('abcdefghi'));
show(/(?<=(\d+)(\d+))$/.exec('1053'), /(?<=\1(a))b/.exec('aab'), /(?<!\$)\b\d+/.exec('$10 20'), /(?<q>['"]).*?\k<q>/.exec('a "b\' c" d').groups);
show('é😀x'.match(/./g), 'é😀x'.match(/./gu), '😀😀'.split(/(?:)/u), /(?<=\u{1f600})x/u.exec('😀x').index, /[^É]/i.exec('éÉa').index);
show('a1b22'.split(/(\d)/), 'abc'.replace(/x*/g, '-'), 'a\nb'.replace(/^/gm, '>'), /[\w-.]+/.exec('a-b.c d'), /a{,2}/.test('a{,2}'));
const sticky = /a/y;
show(sticky.test('ba'), (sticky.lastIndex = 1), sticky.test('ba'), sticky.lastIndex, 'aaba'.replace(/a/gy, 'x'));
show(/^(?:a|b)*$/.test('ab'.repeat(3000)), 'null'.replace(null, 'x'));
