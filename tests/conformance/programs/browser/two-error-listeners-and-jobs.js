// hosts: browser
// The error event of a task and of a job, each with two listeners that queue jobs.
for (const name of ['first', 'second'])
  addEventListener('error', (event) => {
    console.log(name, event.message);
    queueMicrotask(() => console.log('job of', name));
  });
setTimeout(() => { throw new Error('timer'); }, 0);
setTimeout(() => queueMicrotask(() => { throw 'job'; }), 20);
