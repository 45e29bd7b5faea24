// hosts: all
// Dates in UTC, and Reflect.
const show = (...values) => console.log(JSON.stringify(values));
for (const time of [0, -1, 951782400000, 1700000000123, -62198755200000, 864e13, 864e13 + 1]) {
  const date = new Date(time);
  show(date, date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), date.getUTCDay(), date.getUTCHours());
}
show(Date.UTC(2024, 13, 31), Date.parse('2024-02-29'), +new Date('2020-01-02T03:04:05Z'), new Date(5) - new Date(new Date(2)));
const object = { a: 1, get b() { return this.a; } };
show(Reflect.get(object, 'b', { a: 2 }), Reflect.set(object, 'b', 1), Reflect.set(object, 'c', 3), Reflect.ownKeys(object));
show(Reflect.has(object, 'toString'), Reflect.deleteProperty(object, 'a'), Reflect.apply(Math.max, null, [1, 2]), Reflect.construct(Array, [1, 2]));
if (typeof structuredClone === 'function') {
  const original = { list: [1, , { deep: true }], map: new Map([[1, new Set([2])]]), date: new Date(0), error: new RangeError('r') };
  original.self = original;
  const copy = structuredClone(original);
  show(copy.self === copy, copy.list !== original.list, copy.list, [...copy.map.get(1)], copy.date, `${copy.error}`);
}
