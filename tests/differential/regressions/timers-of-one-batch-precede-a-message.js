// hosts: browser
// In Firefox a zero timer queues the next batch at the call, and that batch takes later zero timers too.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
function send(work) { const { port1, port2 } = new MessageChannel(); port1.onmessage = work; port2.postMessage(0); }
setTimeout(() => { console.log('a'); setTimeout(() => console.log('c'), 0); }, 5);
setTimeout(() => { console.log('b'); send(() => console.log('message')); setTimeout(() => console.log('d'), 0); }, 5);
busy(90);
