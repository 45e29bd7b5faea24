// hosts: node
// Which of Node's own reactions to a signal survive stopImmediatePropagation.
const { once, on, EventEmitter } = require('events');
const controller = new AbortController(), { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
once(new EventEmitter(), 'x', { signal }).catch((error) => console.log('once', error.name));
on(new EventEmitter(), 'x', { signal }).next().catch((error) => console.log('on', error.name));
const target = new EventTarget();
target.addEventListener('x', () => console.log('still listening'), { signal });
signal.addEventListener('abort', () => console.log('second listener'));
controller.abort();
target.dispatchEvent(new Event('x'));
