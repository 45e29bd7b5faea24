// hosts: node
// After a handled throw in a tick, the other ticks wait for the next callback.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
setImmediate(() => {
  process.nextTick(() => { throw new Error('in a tick'); });
  process.nextTick(() => console.log('second tick'));
  Promise.resolve().then(() => console.log('job'));
});
setImmediate(() => console.log('second immediate'));
