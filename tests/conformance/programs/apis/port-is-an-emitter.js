// hosts: node
// A port was an EventEmitter once.
const { port1 } = new (require('worker_threads').MessageChannel)();
console.log(port1 instanceof require('events'));
