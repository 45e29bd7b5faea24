// hosts: node
// events.once became an async function in Node 14, which costs two more jobs.
const { EventEmitter, once } = require('events');
const bus = new EventEmitter();
once(bus, 'ready').then((values) => console.log('ready', values));
once(bus, 'never').catch((error) => console.log('failed', error.message));
bus.emit('ready', 1, 2);
bus.emit('error', new Error('broken'));
let chain = Promise.resolve();
for (let i = 1; i <= 4; i++) chain = chain.then(() => console.log('job', i));
