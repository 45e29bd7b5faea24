// hosts: browser
// The classic four: a job, a timer, a frame and an idle callback.
requestIdleCallback(() => console.log('idle'));
requestAnimationFrame(() => console.log('frame'));
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('job'));
