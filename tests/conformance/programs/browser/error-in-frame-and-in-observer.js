// hosts: browser
// A throw in one frame callback or observer does not stop the next.
addEventListener('error', (event) => { console.log('error', event.error); event.preventDefault(); });
const box = document.createElement('div');
for (const name of ['a', 'b'])
  new MutationObserver(() => { queueMicrotask(() => console.log('job', name)); throw `observer ${name}`; }).observe(box, { attributes: true });
box.id = 'changed';
requestAnimationFrame(() => { queueMicrotask(() => console.log('frame job')); throw 'frame'; });
requestAnimationFrame(() => console.log('second frame callback'));
