// hosts: browser
// After a top-level await, it takes one job more.
addEventListener('error', () => console.log('uncaught'));
await null;
Promise.resolve().then(() => console.log('first')).then(() => console.log('second')).then(() => console.log('third'));
throw new Error();
