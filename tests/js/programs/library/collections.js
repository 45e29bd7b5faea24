// hosts: all
// Maps and sets keep insertion order, also while they change.
const show = (...values) => console.log(JSON.stringify(values));
const key = {};
const map = new Map([[1, 'a'], ['1', 'b'], [NaN, 'c'], [key, 'd'], [-0, 'e']]);
show(map.get(1), map.get('1'), map.get(NaN), map.get(key), map.get({}), map.get(0), map.size, map.has(2));
show(map.delete(1), map.delete(1), map.set(1, 'z').set('1', 'y').size, [...map.values()], [...map.keys()]);
const set = new Set('abca');
for (const item of set) {
  show(item);
  if (item === 'a') set.delete('b'), set.add('d');
}
set.forEach((item, again, owner) => show(item === again, owner === set));
const cursor = set.entries();
show(cursor.next(), set.clear(), set.add(1).size, cursor.next(), cursor.next(), set.add(2).size, cursor.next());
class Counter extends Map {
  get(name) {
    return super.get(name) || 0;
  }
}
show(new Counter().get('a'), new Counter(map).size, `${map} ${set.keys()}`);
const weak = new WeakMap([[key, 1]]);
show(weak.get(key), weak.has({}), weak.delete(key), new WeakSet([key]).has(key));
const many = new Map(Array.from({ length: 200 }, (_, i) => [i / 2, i]));
show(many.size, many.get(77.5));
