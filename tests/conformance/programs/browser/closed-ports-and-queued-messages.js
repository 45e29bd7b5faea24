// hosts: browser
// Closing the sender loses no message that it had posted.
const sent = new MessageChannel();
sent.port1.onmessage = ({ data }) => console.log('from a closed sender', data);
sent.port2.postMessage(1);
sent.port2.close();
sent.port2.postMessage(2);
