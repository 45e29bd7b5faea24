// hosts: browser
// Jobs run between two unhandledrejection events.
window.onunhandledrejection = (event) => {
  console.log('unhandled', event.reason);
  queueMicrotask(() => console.log('job after', event.reason));
  event.preventDefault();
};
Promise.reject('a');
Promise.reject('b');
