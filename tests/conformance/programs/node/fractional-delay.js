// hosts: node
// Node 10 keeps a list for a fractional delay, which expires with that of the whole delay below it.
setTimeout(() => console.log('a'), 1.5);
setTimeout(() => console.log('b'), 1);
