// hosts: browser
// An idle callback with a timeout runs even though the page was busy throughout.
requestIdleCallback(() => console.log('idle'), { timeout: 10 });
const start = performance.now();
while (performance.now() - start < 30) {}
queueMicrotask(() => console.log('job'));
