// hosts: node
// The same, with a listener for the error.
process.on('uncaughtException', () => console.log('caught'));
process.on('exit', () => {
  console.log('first');
  throw new Error();
});
process.on('exit', () => console.log('second'));
