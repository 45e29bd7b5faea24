// hosts: node
// A beforeExit listener's throw, with ticks and an exit listener.
process.on('uncaughtException', () => console.log('caught'));
process.once('beforeExit', () => {
  process.nextTick(() => console.log('tick'));
  throw new Error();
});
process.on('beforeExit', () => console.log('before exit'));
process.on('exit', (code) => console.log('exit', code));
