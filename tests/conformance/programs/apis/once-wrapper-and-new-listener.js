// hosts: node
// The order of newListener and removeListener around events.once.
const EventEmitter = require('events');
const emitter = new EventEmitter();
emitter.on('removeListener', (type) => console.log('removed', type));
emitter.on('newListener', (type) => console.log('new', type));
EventEmitter.once(emitter, 'x').then(() => console.log('resolved'));
emitter.emit('x');
EventEmitter.once(emitter, 'y').catch(() => console.log('rejected'));
emitter.emit('error', new Error());
