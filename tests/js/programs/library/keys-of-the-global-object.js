console.log(Object.keys(globalThis).join());
leaked = 1;
globalThis.added = 2;
globalThis[Symbol('unlisted')] = 3;
Object.defineProperty(globalThis, 'hidden', { value: 4 });
delete globalThis.atob;
const names = [];
for (const name in globalThis) {
  delete globalThis.leaked;
  names.push(name);
}
console.log(names.join());
