// hosts: node
// A throw in an exit listener, when the program has set no code.
process.on('exit', () => {
  console.log('first');
  throw new Error();
});
