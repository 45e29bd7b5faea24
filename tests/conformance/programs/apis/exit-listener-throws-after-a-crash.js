// hosts: node
// After a crash, a throw in an exit listener reaches nobody.
process.on('uncaughtExceptionMonitor', (error) => console.log('monitor', error));
process.on('exit', () => {
  process.exitCode = 5;
  throw 'second';
});
throw 'first';
