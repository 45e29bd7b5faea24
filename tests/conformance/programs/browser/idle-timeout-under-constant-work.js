// hosts: browser
// A chain of messages keeps the page busy until the idle callback times out.
let isDone = false;
requestIdleCallback(() => { isDone = true; console.log('idle callback'); }, { timeout: 20 });
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => (isDone ? console.log('work ends') : port2.postMessage(0));
port2.postMessage(0);
