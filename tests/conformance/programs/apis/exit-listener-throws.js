// hosts: node
// A throw in an exit listener, after the program has set a code.
process.on('exit', () => {
  console.log('first');
  throw new Error();
});
process.on('exit', () => console.log('second'));
process.exitCode = 3;
