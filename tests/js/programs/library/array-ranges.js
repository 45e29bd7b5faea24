// hosts: all
// Methods that move or search many elements, on arrays with and without holes.
let seed = 2;
const random = (count) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 12) % count;
const items = [0, -0, 1, 1.5, NaN, 'a', undefined, null];
const item = () => items[random(items.length)];
const show = (list) => Array.from(list, (each, i) => (i in list ? (Object.is(each, -0) ? '-0' : String(each)) : '_')).join('');
let list = [];
const changes = [
  () => list.push(item(), item()), () => list.unshift(item(), item()), () => list.shift(), () => list.reverse().length,
  () => show(list.splice(random(9), random(3))), () => show(list.splice(random(9), 1, item(), item())),
  () => show((list = list.slice(random(2)).concat([item()], list.slice(-2)))), () => random(4) || delete list[random(9)],
  () => list.indexOf(item(), random(4)), () => list.includes(item()), () => show((list = [item(), ...list.slice(0, 9)])),
];
for (let line = 0; line < 12; line++)
  console.log(Array.from({ length: 14 }, () => changes[random(changes.length)]()).join(' '), show(list));
