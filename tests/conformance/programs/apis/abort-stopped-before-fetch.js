// hosts: all
// stopImmediatePropagation, against a fetch and a dependent signal.
const controller = new AbortController(), { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
fetch('data:,x', { signal }).then(() => console.log('fetched'), (error) => console.log(error.name));
const dependent = AbortSignal.any([signal]);
controller.abort();
console.log(dependent.aborted);
