const text = 'héllo wörld '.repeat(100000 * scale);
let found = 0;
for (let i = 0; i < text.length; i++) if (text[i] === 'o') found++;
console.log(found);
