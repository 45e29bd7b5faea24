// hosts: browser
// A method that has been taken from its object throws, and so does a class that is called without new.
const attempt = async (name, act) => {
  try {
    await act();
    console.log(name, 'works');
  } catch (error) {
    console.log(name, error.name);
  }
};
const { now } = performance, { createElement, querySelector } = document, { postTask } = scheduler;
const holder = { requestAnimationFrame, requestIdleCallback, fetch, postMessage };
(async () => {
  await attempt('now', () => now());
  await attempt('createElement', () => createElement('p'));
  await attempt('querySelector', () => querySelector('p'));
  await attempt('postTask', () => postTask(() => {}));
  await attempt('frame', () => holder.requestAnimationFrame(() => {}));
  await attempt('idle', () => holder.requestIdleCallback(() => {}));
  await attempt('fetch', () => holder.fetch('data:,a'));
  await attempt('postMessage', () => holder.postMessage('a', '*'));
  await attempt('no message', () => postMessage());
  await attempt('no listener', () => addEventListener('a'));
  for (const Class of [Event, CustomEvent, MouseEvent, EventTarget, AbortController, MessageChannel, DOMException])
    await attempt(Class.name, () => Class('a'));
})();
