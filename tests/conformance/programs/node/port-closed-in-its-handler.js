// hosts: node
// A port that closes in its own handler still gets the messages of that visit.
const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('message', data);
  port1.close();
};
port2.postMessage(1);
port2.postMessage(2);
process.on('exit', () => console.log('exit'));
