// hosts: node
// A reply to an older port waits for the next poll; one to a newer port does not.
const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port1.on('message', (n) => { console.log('one', n); port1.postMessage(n + 1); });
port2.on('message', (n) => { console.log('two', n); n < 4 ? port2.postMessage(n + 1) : port2.close(); });
port2.postMessage(1);
setImmediate(() => { console.log('turn 1'); setImmediate(() => console.log('turn 2')); });
