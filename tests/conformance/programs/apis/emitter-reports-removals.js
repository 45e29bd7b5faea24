// hosts: node
// What removeListener reports for once listeners that are removed by hand.
const emitter = new (require('events'))();
function listener() {}
emitter.on('removeListener', (type, removed) => console.log(type, removed === listener));
emitter.once('alone', listener).removeListener('alone', listener);
emitter.once('fired', listener).emit('fired');
emitter.once('second', listener).on('second', () => {}).removeListener('second', listener);
emitter.once('all', listener).once('all', listener).removeAllListeners('all');
