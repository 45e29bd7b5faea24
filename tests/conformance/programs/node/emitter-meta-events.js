// hosts: node
// newListener comes before the listener is added, and removeListener after it has gone.
const EventEmitter = require('events');
class Job extends EventEmitter {
  constructor() {
    super();
    process.nextTick(() => this.emit('start', this.eventNames()));
  }
}
const job = new Job();
job.on('removeListener', (type) => console.log('removed', type, job.listenerCount(type)));
job.on('newListener', (type) => console.log('adding', type, job.listenerCount(type)));
job.once('start', function (names) { console.log('second', this === job, names); });
job.prependListener('start', () => console.log('first'));
setImmediate(() => {
  job.removeAllListeners('start');
  try {
    job.emit('error', 'text');
  } catch (error) {
    console.log(error.code, error.message);
  }
});
