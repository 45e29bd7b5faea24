// hosts: browser
// A port that closes in its handler gets no more messages in Chromium, and those that had arrived in Firefox.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => { console.log('message', data); port1.close(); };
port2.postMessage(1);
port2.postMessage(2);
setTimeout(() => console.log('done'), 60);
