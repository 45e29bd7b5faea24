// hosts: node
// A port that is made while the poll phase visits the others waits for the next one.
const fs = require('fs');
const { MessageChannel } = require('worker_threads');
function send(work) { const { port1, port2 } = new MessageChannel(); port1.onmessage = () => { port1.close(); work(); }; port2.postMessage(0); }
fs.stat('data.txt', () => { setImmediate(() => console.log('immediate')); send(() => console.log('message')); });
