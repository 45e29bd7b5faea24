// hosts: all
// A signal removes the listeners that were added with it, and AbortSignal.any follows its sources.
const controller = new AbortController();
const target = new EventTarget();
const either = AbortSignal.any([controller.signal, new AbortController().signal]);
either.addEventListener('abort', () => console.log('either', either.reason));
controller.signal.addEventListener('abort', (event) => console.log(event.type, either.aborted));
target.addEventListener('ping', () => console.log('ping'), { signal: controller.signal });
target.dispatchEvent(new Event('ping'));
controller.abort('enough');
target.dispatchEvent(new Event('ping'));
try {
  AbortSignal.abort().throwIfAborted();
} catch (error) {
  console.log(error.name, error.code, error instanceof Error);
}
