// hosts: browser
// A delayed postTask, and the jobs of its callback against an unhandled rejection.
addEventListener('unhandledrejection', (event) => console.log('unhandled', event.reason));
scheduler.postTask(() => {
  queueMicrotask(() => queueMicrotask(() => console.log('job')));
  return Promise.reject('returned');
}, { delay: 5 });
