// hosts: node
// Node's EventTarget walks the live list, and rethrows a listener's error in a tick.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const target = new EventTarget();
target.addEventListener('x', () => {
  target.addEventListener('x', () => console.log('added meanwhile'));
  throw new Error('thrown');
});
target.addEventListener('x', async () => { console.log('second'); throw new Error('rejected'); });
process.nextTick(() => console.log('tick before'));
console.log('dispatched', target.dispatchEvent(new Event('x')));
setImmediate(() => console.log('immediate'));
