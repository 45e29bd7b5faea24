// hosts: node
// A port closes in the close phase; its peer gets what was sent, and closes a turn later.
const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port1.on('message', (message) => console.log('message', message));
port1.on('close', () => console.log('receiver closed'));
port2.on('close', () => {
  console.log('sender closed');
  setImmediate(() => console.log('next turn'));
});
port2.postMessage({ list: [1, 2] });
port2.close();
setImmediate(() => console.log('immediate'));
