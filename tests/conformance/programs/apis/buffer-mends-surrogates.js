// hosts: node
// A lone surrogate becomes U+FFFD in a Buffer.
const halves = [Buffer.from('a\ud83d'), Buffer.from('\ude00😀')];
console.log(encodeURIComponent(Buffer.concat(halves)), halves[1].length);
