// hosts: all
// Inheritance, accessors, static members and errors as parents.
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };
class Shape {
  constructor(name) { this.name = name; this.made = new.target.name; }
  get label() { return `<${this.name}>`; }
  set label(text) { this.name = text; }
  static create(...given) { return new this(...given); }
  *[Symbol.iterator]() { yield this.name; }
}
class Square extends Shape {
  constructor(side) { const start = () => super('square'); start(); this.side = side; }
  get label() { return super.label + this.side; }
  rename(text) { super.label = text; return this; }
  static create() { return super.create(9); }
}
class Plain extends Square {}
console.log(new Square(2).label, Plain.create().label, new Plain(1).made, new Plain(1).rename('x').label, ...new Shape('it'));
console.log(new Plain() instanceof Shape, Object.getPrototypeOf(Plain) === Square, Object.keys(Shape.prototype).length, Square.length);
console.log(attempt(() => Shape()), attempt(() => new (class extends Shape { constructor() {} })()), attempt(() => new (class extends Shape { constructor() { super(); super(); } })()), attempt(() => class extends 1 {}));
console.log(attempt(() => new (class extends Shape { constructor() { return 1; } })()), new (class extends Shape { constructor() { return { own: 1 }; } })().own);
class Failure extends RangeError { constructor() { super('too far'); this.name = 'Failure'; } }
const failure = new Failure();
console.log(String(failure), failure instanceof Error, failure.constructor.name, TypeError('t').message, String(new Error()), new TypeError().constructor === TypeError);
function Old() { this.old = true; }
console.log(new (class extends Old {})().old, (class Inner { static who() { return Inner.name; } }).who());
class List extends Array { get last() { return this[this.length - 1]; } }
const list = new List(); list.push(1, 2);
console.log(list.last, list.length, list instanceof List);
