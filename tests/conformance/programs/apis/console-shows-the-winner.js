// hosts: browser
// A race that shows only inside an object.
let winner;
setTimeout(() => (winner ??= 'timer'), 8);
requestAnimationFrame(() => (winner ??= 'frame'));
setTimeout(() => console.log({ winner }), 100);
