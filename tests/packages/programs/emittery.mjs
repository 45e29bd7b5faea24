import Emittery from 'emittery';
const emitter = new Emittery();
const off = emitter.on('saved', async (event) => console.log('heard', event));
emitter.once('saved').then((event) => console.log('once', event));
const events = emitter.events('saved');
emitter.emit('saved', 1);
console.log('emitted');
await emitter.emitSerial('saved', 2);
off();
for await (const event of events) {
  console.log('iterated', event);
  break;
}
console.log(emitter.listenerCount('saved'));
