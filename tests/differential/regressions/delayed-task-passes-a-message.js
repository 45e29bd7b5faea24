// hosts: browser
// Firefox gives a delayed task an urgent turn, and its batch of timers gives way.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
function send(work) { const { port1, port2 } = new MessageChannel(); port1.onmessage = work; port2.postMessage(0); }
scheduler.postTask(() => console.log('delayed'), { delay: 1 });
setTimeout(() => console.log('timer'), 12);
busy(90);
send(() => console.log('message'));
scheduler.postTask(() => console.log('task'));
