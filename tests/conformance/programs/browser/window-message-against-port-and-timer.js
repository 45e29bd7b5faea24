// hosts: browser
// Three task sources, queued in this order.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port');
onmessage = (event) => console.log('window', event.data, event.source === window);
postMessage('hello', '*');
port2.postMessage(null);
setTimeout(() => console.log('timeout'));
