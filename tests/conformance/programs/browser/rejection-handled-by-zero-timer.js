// hosts: browser
// A zero timer that was set before the checkpoint comes before the rejection's task.
addEventListener('unhandledrejection', (event) => console.log('unhandled', event.reason));
const saved = Promise.reject('saved');
Promise.reject('lost');
setTimeout(() => saved.catch(() => console.log('caught')), 0);
