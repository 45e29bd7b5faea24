// hosts: browser
// A fetch follows its signal as AbortSignal.any does, in the order in which they began.
const controller = new AbortController(), { signal } = controller;
const job = (name) => () => queueMicrotask(() => console.log(name));
AbortSignal.any([signal]).onabort = job('earlier');
fetch('data:,x', { signal }).catch(() => console.log('fetch'));
AbortSignal.any([signal]).onabort = job('later');
scheduler.postTask(() => {}, { signal }).catch(() => console.log('task'));
signal.onabort = job('own');
controller.abort();
