// hosts: node
// The other promised timers also abort in spite of stopImmediatePropagation.
const timers = require('timers/promises');
const controller = new AbortController(), { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
timers.setImmediate('immediate', { signal }).then(console.log, (error) => console.log('immediate', error.name));
const beats = timers.setInterval(80, 'beat', { signal });
beats.next().then(({ value }) => (console.log(value), beats.return()), (error) => console.log('interval', error.name));
controller.abort();
