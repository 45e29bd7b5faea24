// hosts: browser
// A timer can fall due a fraction of a millisecond before an urgent task of the same delay.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => (data === 'first' ? port2.postMessage('second') : console.log(data));
port2.postMessage('first');
setTimeout(() => console.log('timer'), 1);
for (let i = 0, list = []; i < 300; i++) list.push(new Error());
scheduler.postTask(() => console.log('task'), { delay: 1, priority: 'user-blocking' });
