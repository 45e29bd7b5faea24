// hosts: browser
// A signal's timeout and a timer of the same delay are different task sources.
AbortSignal.timeout(10).onabort = () => console.log('signal');
setTimeout(() => console.log('timer'), 10);
