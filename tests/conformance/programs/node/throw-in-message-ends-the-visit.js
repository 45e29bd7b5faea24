// hosts: node
// After a handled throw, a port's other messages wait for the next poll.
const { port1, port2 } = new (require('worker_threads').MessageChannel)();
process.on('uncaughtException', () => console.log('uncaught'));
port1.on('message', (n) => {
  console.log('message', n);
  if (n === 2) return port1.close();
  setImmediate(() => console.log('immediate'));
  throw new Error('boom');
});
port2.postMessage(1);
port2.postMessage(2);
