// hosts: all
// An overflow has one outcome on every engine as long as nothing shows how deep it went.
const overflows = (action) => {
  try { return action(); } catch (error) { return error.name; }
};
const sum = (n) => n && n + sum(n - 1);
console.log(overflows(() => sum(3000)), overflows(() => sum(200000)));

class Person {
  get name() { return this.name; }
  set name(given) { this.name = given; }
}
console.log(overflows(() => new Person().name), overflows(() => { new Person().name = 'Ada'; }));

function copy(tree) {
  const made = {};
  for (const key in tree) made[key] = copy(tree[key]);
  return made;
}
const cycle = {};
cycle.self = cycle;
console.log(overflows(() => copy(cycle)));
