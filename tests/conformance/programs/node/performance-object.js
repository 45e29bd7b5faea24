// hosts: node
// From Node 16 on it is an event target, and later `now` needs it as its receiver.
const { performance } = require('perf_hooks');
const { now } = performance;
console.log(typeof EventTarget === 'function' && performance instanceof EventTarget);
try {
  console.log(typeof now());
} catch (error) {
  console.log(error.name);
}
