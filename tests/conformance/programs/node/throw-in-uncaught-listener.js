// hosts: node
// A throw in the uncaughtException listener ends the process with 7, and no exit event.
process.on('exit', () => console.log('exit'));
process.once('uncaughtException', (error) => { console.log('first', error.message); throw error; });
setImmediate(() => { throw new Error('boom'); });
