// hosts: node
// Only the module's own throw has the origin unhandledRejection, and it reaches no listener of that name.
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', origin));
process.on('uncaughtException', (error, origin) => console.log(error, origin));
process.on('unhandledRejection', () => console.log('unhandled'));
setTimeout(() => {
  throw 'timer';
}, 70);
await 0;
throw 'module';
