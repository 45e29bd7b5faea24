// hosts: node
// A timer that falls due during a busy-wait on Date.now() can miss the timers phase that is under way.
const busy = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
console.log('start');
setTimeout(() => { console.log('busy'); busy(25); }, 1);
setTimeout(() => console.log('timer'), 10);
require('fs').stat('.', () => setImmediate(() => console.log('immediate')));
