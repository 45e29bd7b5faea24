let latin = '';
for (let code = 0; code < 256; code++) latin += String.fromCharCode(code);
for (const pattern of [/\p{L}/gu, /\P{Lu}/gu, /[$_\p{ID_Start}]/gu, /[^\p{N}\P{ASCII}]/gu, /\p{Script=Latin}\p{gc=Ll}/gu, /[\p{sc=Han}]/gu, /\\p{L}|x/g])
  console.log(latin.replace(pattern, '').length);
console.log('a1 é'.split(new RegExp('\\p{White_Space}|\\p{Nd}', 'u')).join(), escape('a é€+'), unescape('%41%u20AC%u4'));
for (const source of ['\\p{Nothing}', '[\\p{L}-z]']) try { new RegExp(source, 'u'); } catch (error) { console.log(error.name); }
