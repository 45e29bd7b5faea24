// hosts: browser
// addEventListener does not start a port; its messages wait.
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', (event) => {
  console.log('first listener', event.data);
  Promise.resolve().then(() => console.log('job'));
});
port1.addEventListener('message', () => console.log('second listener'));
port2.postMessage('held');
setTimeout(() => { console.log('starting'); port1.start(); }, 20);
