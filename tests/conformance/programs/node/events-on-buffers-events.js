// hosts: node
// events.on keeps the events that come while the loop body is busy.
const { EventEmitter, on } = require('events');
const bus = new EventEmitter();
(async () => {
  for await (const [n] of on(bus, 'n')) {
    console.log('got', n);
    if (n === 3) break;
  }
  console.log('listeners', bus.listenerCount('n'));
})();
bus.emit('n', 1);
bus.emit('n', 2);
Promise.resolve().then(() => console.log('job 1')).then(() => console.log('job 2'));
setImmediate(() => bus.emit('n', 3));
