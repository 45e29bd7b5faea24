// hosts: node
// Node resets an event's phase once its first listener has returned.
const target = new EventTarget();
target.addEventListener('a', { handleEvent: (event) => console.log(event.eventPhase, event.currentTarget === target) });
target.addEventListener('a', (event) => console.log(event.eventPhase, event.currentTarget === target));
target.dispatchEvent(new Event('a'));
