// hosts: browser
// In Firefox the alarm of a cleared timer still takes a turn of the timers' queue.
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
function send(work) { const { port1, port2 } = new MessageChannel(); port1.onmessage = work; port2.postMessage(0); }
const timer = setTimeout(() => console.log('cleared'), 1);
busy(90);
clearTimeout(timer);
send(() => console.log('first'));
setTimeout(() => console.log('zero'), 0);
send(() => console.log('second'));
