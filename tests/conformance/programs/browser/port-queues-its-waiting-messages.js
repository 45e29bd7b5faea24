// hosts: browser
// Chromium queues all of a port's waiting messages after the first; Firefox queues them one by one.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('port', data);
  if (data === 2) postMessage('window', '*');
};
addEventListener('message', ({ data }) => console.log(data));
for (const n of [1, 2, 3, 4]) port2.postMessage(n);
