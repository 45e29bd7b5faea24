// The flag v, and letters that are others but for their case.
const verdict = (source) => { try { return new RegExp(source, 'v').test('b-'); } catch (error) { return error.name; } };
console.log(['[a-c[x]]-', '[^b]-', '[\\-]', '[a-]', '[(]', '[a&&&b]', '[a-c--b]', '[^\\q{ab}]', '[!!]', '[b-a]', '[a&&b--c]'].map(verdict).join());
const unused = () => [/[\p{L}--[a-z]]/v, /[\w&&\d]/v, /[\q{ab|c}]/v, /\p{RGI_Emoji}/v, /[^\q{a}]/v];
console.log('😀😀'.replace(/(?:)/gv, '-').length, /\u212a/iu.test('k'), /\u212a/i.test('k'), /[\u0100-\u0200]/iu.test('S'));
