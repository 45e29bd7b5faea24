// hosts: all
// Loops, spreads and patterns over an array call the `next` of array iterators, once it has been replaced.
const prototype = Object.getPrototypeOf([].keys()), next = prototype.next;
let calls = 0;
const counts = [];
prototype.next = function () {
  calls++;
  return next.call(this);
};
for (const item of [1, 2]) counts.push(calls);
const copy = [...[1, 2]];
counts.push(calls);
const [first] = copy;
counts.push(calls);
prototype.next = next;
console.log(counts.join(), first);
