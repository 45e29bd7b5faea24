// hosts: node
// The jobs until an aborted fetch rejects, beside those of a listener.
const controller = new AbortController();
let chain = Promise.resolve(), jobs = 0;
fetch('data:,x', { signal: controller.signal }).catch((error) => console.log(error.name, jobs));
controller.signal.onabort = () => queueMicrotask(() => console.log('listener job'));
controller.abort();
for (let i = 0; i < 20; i++) chain = chain.then(() => ++jobs);
