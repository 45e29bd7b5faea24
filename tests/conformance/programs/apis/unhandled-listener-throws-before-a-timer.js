// hosts: node
// After an unhandledRejection listener's throw, the rest of the batch waits for another callback, or is lost.
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  process.nextTick(() => console.log('tick', reason));
  if (reason === 1) throw new Error();
});
process.on('uncaughtException', () => console.log('caught'));
process.on('rejectionHandled', () => console.log('handled'));
setImmediate(() => {
  Promise.reject(1);
  Promise.reject(2);
  const third = Promise.reject(3);
  setTimeout(() => third.catch(() => {}), 70);
});
setImmediate(() => console.log('second immediate'));
