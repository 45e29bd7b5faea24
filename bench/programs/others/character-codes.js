const s = 'some text to hash'.repeat(50000 * scale);
let h = 0;
for (let i = 0; i < s.length; i++) {
  h = ((h << 5) - h + s.charCodeAt(i)) | 0;
  if (h === 1) break;
}
let n = 0;
for (const c of s) if (c === 't') n++;
console.log(h, n);
