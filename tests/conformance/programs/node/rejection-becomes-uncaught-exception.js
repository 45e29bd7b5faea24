// hosts: node
// From Node 15 on an unhandled rejection reaches the uncaughtException listener.
process.on('uncaughtException', (error, origin) => console.log(error.name, error.code, origin));
Promise.reject(new RangeError('an error'));
Promise.reject('no error');
setTimeout(() => console.log('still alive'), 60);
