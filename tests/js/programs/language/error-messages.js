// hosts: node
// The wording of the engine's commonest errors.
'use strict';
const box = { inner: {} };
for (const mistake of [
  () => box.missing.name, () => (box.missing.name = 1), () => box.inner.run(), () => new box.inner(), () => nowhere,
  () => { early; let early; }, () => { const fixed = 1; fixed = 2; }, () => { for (const v of box); },
  () => (Object.freeze({ a: 1 }).a = 2), () => (Object.freeze({}).a = 2), () => (class A {})(), () => Symbol() + '',
  () => new Promise(1), () => 1 instanceof 1, () => (({ get a() { return 1; } }).a = 1),
]) {
  try { mistake(); } catch (e) { console.log(String(e)); }
}
