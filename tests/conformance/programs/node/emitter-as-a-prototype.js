// hosts: node
// Objects that never run the constructor share the listeners of the emitter that is their prototype.
const EventEmitter = require('events');
function Shared() {}
function Own() { EventEmitter.call(this); }
for (const Class of [Shared, Own]) {
  Class.prototype = new EventEmitter();
  new Class().on('a', () => console.log(Class.name, 'heard'));
  console.log(new Class().emit('a'));
}
class Counting extends EventEmitter {
  removeListener(...values) {
    console.log('removing');
    return super.removeListener(...values);
  }
}
console.log(new Counting().on('a', () => {}).removeAllListeners('a').listenerCount('a'));
console.log(process.stdout instanceof EventEmitter);
