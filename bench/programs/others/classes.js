class V {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  add(o) {
    return new V(this.x + o.x, this.y + o.y);
  }
  get len() {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }
}
let v = new V(0, 0),
  t = 0;
const d = new V(0.5, 1.5);
for (let i = 0; i < 500000 * scale; i++) {
  v = v.add(d);
  t += v.len;
}
console.log(Math.floor(t));
