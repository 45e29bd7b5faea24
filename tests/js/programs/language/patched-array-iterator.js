// hosts: all
// A loop uses the iterator that the program has put on Array.prototype.
const usual = Array.prototype[Symbol.iterator];
Array.prototype[Symbol.iterator] = function* () { yield 'patched'; };
let seen;
for (seen of ['plain']);
Array.prototype[Symbol.iterator] = usual;
console.log(seen);
