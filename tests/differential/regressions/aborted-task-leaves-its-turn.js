// hosts: browser
// In Firefox the next task of the scheduler takes the turn of an aborted one.
function send(work) { const { port1, port2 } = new MessageChannel(); port1.onmessage = work; port2.postMessage(0); }
const controller = new AbortController();
scheduler.postTask(() => console.log('aborted'), { signal: controller.signal }).catch(() => {});
send(() => console.log('message'));
scheduler.postTask(() => console.log('task'));
controller.abort();
