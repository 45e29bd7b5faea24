// hosts: node
// With captureRejections a listener's rejection becomes an 'error' event, in a tick.
const EventEmitter = require('events');
const bus = new EventEmitter({ captureRejections: true });
process.on('unhandledRejection', () => console.log('unhandled'));
bus.on('error', (error) => console.log('error event', error.message));
bus.on('work', async () => { throw new Error('late'); });
bus.emit('work');
Promise.resolve().then(() => console.log('job 1')).then(() => console.log('job 2'));
setImmediate(() => console.log('immediate'));
