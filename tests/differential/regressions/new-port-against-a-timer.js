// hosts: node
const fs = require('fs');
const threads = require('worker_threads');
function sendOnce(work) {
  const { port1, port2 } = new threads.MessageChannel();
  port1.onmessage = () => { port1.close(); work(); };
  port2.postMessage(0);
}
fs.stat('data.txt', () => {
  sendOnce(() => {
    console.log('b');
  });
  console.log('c');
});
setTimeout(() => {
  console.log('e');
}, 2);
