// hosts: node
// After the last immediate of a batch throws, Node 11+ starts the next batch at once.
process.on('uncaughtException', () => console.log('uncaught'));
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  const start = Date.now();
  while (Date.now() - start < 4) {}
  throw new Error('boom');
});
