// hosts: browser
// AbortSignal.timeout aborts in a task, with jobs between its listeners.
const signal = AbortSignal.timeout(60);
signal.onabort = () => { console.log(signal.reason.name, signal.reason.message); queueMicrotask(() => console.log('job')); };
signal.addEventListener('abort', () => console.log('second listener'));
setTimeout(() => console.log('early'), 0);
const controller = new AbortController();
controller.abort();
console.log(controller.signal.reason.message);
