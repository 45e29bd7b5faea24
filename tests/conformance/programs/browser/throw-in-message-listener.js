// hosts: browser
// The jobs of a listener that throws run before the next listener.
addEventListener('error', () => { console.log('error'); queueMicrotask(() => console.log('job of error')); });
addEventListener('message', () => { queueMicrotask(() => console.log('job')); throw new Error('listener'); });
addEventListener('message', () => console.log('second listener'));
postMessage(1, '*');
