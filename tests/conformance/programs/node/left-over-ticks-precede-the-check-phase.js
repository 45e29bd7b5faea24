// hosts: node
// From Node 12 on, what a handled throw left queued runs before the next immediate.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
require('fs').stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('job'));
  throw new Error('in a callback');
});
