// hosts: node
// With no uncaughtException listener, such a throw ends the process.
process.on('exit', (code) => console.log('exit', code));
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  throw new Error();
});
Promise.reject(1);
Promise.reject(2);
