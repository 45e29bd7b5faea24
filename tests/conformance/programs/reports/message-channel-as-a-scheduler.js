// hosts: all
// A message that posts the next one lets each slice's jobs run first.
const { port1, port2 } = new MessageChannel();
let slices = 0;
port1.onmessage = () => {
  console.log('slice', ++slices);
  queueMicrotask(() => console.log('job', slices));
  slices < 3 ? port2.postMessage(null) : port1.close();
};
port2.postMessage(null);
try {
  port2.postMessage(() => {});
} catch (error) {
  console.log(error.name);
}
