// hosts: browser
// A throw in an unhandledrejection listener loses nothing in a browser.
addEventListener('error', (event) => console.log('error', event.error));
addEventListener('unhandledrejection', (event) => {
  queueMicrotask(() => console.log('job', event.reason));
  throw event.reason;
});
Promise.reject(1);
Promise.reject(2);
