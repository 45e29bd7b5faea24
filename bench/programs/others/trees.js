function mk(d) {
  return d ? { l: mk(d - 1), r: mk(d - 1) } : null;
}
function ct(t) {
  return t ? 1 + ct(t.l) + ct(t.r) : 0;
}
const keep = mk(17);
let n = 0;
for (let i = 0; i < 100 * scale; i++) n += ct(mk(13));
console.log(n + ct(keep));
