// hosts: all
// Long strings grow at either end, share their text, and split and join surrogate pairs.
let seed = 1;
const random = (count) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 12) % count;
const pieces = ['a', 'é', '€', '😀', '\ud83d', '\ude00', 'plain text that is a little longer than the rest'];
const codes = (text) => Array.from({ length: text.length }, (_, i) => text.charCodeAt(i));
const kept = ['', 'x'.repeat(70), 'é😀'.repeat(40)], seen = new Map(), keyed = {};
let sum = 0;
const note = (number) => (sum = (Math.imul(sum, 31) + number) | 0);
for (let round = 1; round <= 240; round++) {
  const a = kept[random(kept.length)], b = kept[random(kept.length)], piece = pieces[random(pieces.length)];
  const from = random(a.length + 1);
  const made = [a + piece, piece + a, piece + a + piece, a.slice(from) + b.slice(0, 90), a.slice(from), a.slice(0, from)][random(6)];
  kept[random(8) % (kept.length + 1)] = made;
  codes(made).forEach(note);
  [made === a, made === String.fromCharCode(...codes(made)), made < b, made.indexOf(piece, from), [...made].length,
    seen.has(made), made in keyed, kept.indexOf(made.slice(0, 1) + made.slice(1))].forEach(note);
  seen.set(made, (keyed[made] = round));
  if (round % 40 === 0) console.log(sum, seen.size, Object.keys(keyed).length);
}
