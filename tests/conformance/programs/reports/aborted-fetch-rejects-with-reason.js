// hosts: all
// Aborting rejects a pending fetch without waiting for a task.
const controller = new AbortController();
fetch('data:,late', { signal: controller.signal }).then(() => console.log('answered'), (error) => console.log(error.name));
controller.abort();
Promise.resolve().then(() => console.log('job 1')).then(() => console.log('job 2')).then(() => console.log('job 3'));
