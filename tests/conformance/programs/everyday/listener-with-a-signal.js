// hosts: all
// Hosts differ on which listener a signal removes when the same function has been added more than once.
const target = new EventTarget();
const controller = new AbortController(), { signal } = controller;
const listener = (event) => console.log(event.type);
target.addEventListener('added twice', listener);
target.addEventListener('added twice', listener, { signal });
target.addEventListener('added again', listener, { signal });
target.removeEventListener('added again', listener);
target.addEventListener('added again', listener);
controller.abort();
target.dispatchEvent(new Event('added twice'));
target.dispatchEvent(new Event('added again'));
target.addEventListener('passive', (event) => event.preventDefault(), { passive: true });
console.log(target.dispatchEvent(new Event('passive', { cancelable: true })));
