// hosts: node
// An event has null for it on newer Nodes, while `on` passes it as it is.
const { port1, port2 } = new (require('worker_threads').MessageChannel)();
port1.onmessage = (event) => console.log(event.data);
port1.on('message', (data) => {
  console.log(data);
  port1.close();
});
port2.postMessage(undefined);
