// hosts: all
// lastIndexOf counts UTF-16 units, and can find half of a character.
const texts = ['', 'abcabc', 'é😀a😀夏', '\ud83d😀\ude00', 'aé'.repeat(700) + 'b'];
const parts = ['', 'a', 'bc', 'abcabcd', 'é', '😀', '\ud83d', '\ude00', '\ude00a', 'a\ud83d', '夏', 'éb'];
for (const text of texts)
  for (const from of text.length > 9 ? [undefined, 1030] : [undefined, -1, 0, 1, 2, 4, 5, 99])
    console.log(parts.map((part) => text.lastIndexOf(part, from)).join());
