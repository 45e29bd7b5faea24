// hosts: browser
// A module's throw is reported from a job of its own.
addEventListener('error', () => console.log('uncaught'));
Promise.resolve().then(() => console.log('first')).then(() => console.log('second')).then(() => console.log('third'));
throw new Error();
