// hosts: browser
// A delayed task waits, an aborted one rejects, and a throw rejects its promise.
const controller = new AbortController();
scheduler.postTask(() => 'delayed', { delay: 60 }).then(console.log);
scheduler.postTask(() => console.log('never'), { signal: controller.signal }).catch((error) => console.log(error.name));
scheduler.postTask(() => { throw new Error('thrown'); }).catch((error) => console.log(error.message));
controller.abort();
