// hosts: browser
// A signal that is already aborted rejects a fetch at once.
const signal = AbortSignal.timeout(5);
signal.onabort = () => {
  fetch('data:,x', { signal }).catch((error) => console.log(error.name));
  queueMicrotask(() => console.log('job'));
};
