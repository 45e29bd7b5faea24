// hosts: node
// A throw in a beforeExit listener is an uncaught exception.
process.once('beforeExit', () => { console.log('beforeExit'); throw new Error('late'); });
process.on('exit', (code) => console.log('exit', code));
