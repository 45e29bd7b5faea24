// Sorted, since their order differs from version to version.
for (const object of [Symbol, Promise, Object.prototype, Array.prototype, Function.prototype, Map.prototype, Set.prototype, String.prototype, Date])
  console.log(Reflect.ownKeys(object).map(String).sort().join());
Promise.added = 1;
delete Promise.race;
console.log(Object.getOwnPropertyNames(Promise).sort().join());
console.log(' a '.trimLeft().link('"').bold(), 'abc'.normalize('NFD').toLocaleUpperCase());
