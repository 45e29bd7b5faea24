// hosts: node
// A hidden step of a file request drains what a handled throw has left over.
process.on('uncaughtException', () => console.log('uncaught'));
setImmediate(() => {
  Promise.resolve().then(() => console.log('job'));
  setImmediate(() => console.log('immediate'));
  console.log('a');
  throw new Error();
});
require('fs').readFile('data.txt', () => console.log('read'));
