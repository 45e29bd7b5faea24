// hosts: node
// Importing one of Node's own modules takes only jobs.
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
const { EventEmitter } = await import('events');
console.log(typeof EventEmitter);
