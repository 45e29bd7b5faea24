// hosts: node
// events.on pauses its source, and ends at the events that it is told of.
const { EventEmitter, addAbortListener, on } = require('events');
const source = Object.assign(new EventEmitter(), { pause: () => console.log('pause'), resume: () => console.log('resume') });
const events = on(source, 'item', { close: ['end'], highWaterMark: 2 });
for (const item of [1, 2, 3, 4]) source.emit('item', item), console.log('sent', item);
source.emit('item', 5);
setImmediate(() => source.emit('end'));
(async () => {
  for await (const [item] of events) console.log(item);
  const controller = new AbortController();
  addAbortListener(controller.signal, (event) => console.log(event.type, source.listenerCount('item')));
  controller.abort();
})();
