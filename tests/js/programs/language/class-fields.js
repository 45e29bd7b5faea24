// hosts: all
// Fields, private names and static blocks, in the order that they are initialised.
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };
const note = (text) => (console.log(text), text);
class Counter {
  static made = 0
  static #secret = note('static private');
  [note('computed key')] = note('computed value');
  #count = this.#start();
  bare
  arrow = () => this.#count;
  static { note('block ' + this.made + Counter.#secret); }
  constructor() { note('constructor'); Counter.made++; }
  #start() { return 10; }
  get #twice() { return this.#count * 2; }
  set #twice(n) { this.#count = n / 2; }
  static #check(o) { return #count in o; }
  static has(o) { return Counter.#check(o); }
  bump(other = this) { other.#count++; this.#twice += 2; return this?.#twice; }
  spoil() { this.#start = 1; }
}
class Child extends Counter { extra = note('child field ' + this.arrow()); constructor() { note('before super'); super(); note('after super'); } }
const child = new Child();
console.log(child.bump(), Object.keys(child).join(), child.arrow.name, Counter.made, Counter.has(child), Counter.has({}));
console.log(attempt(() => child.bump({})), attempt(() => child.spoil()));
