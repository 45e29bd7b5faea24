// hosts: browser
// Firefox takes a timeout of 0 as a timer.
requestIdleCallback(() => console.log('idle'), { timeout: 0 });
setTimeout(() => console.log('timer'), 0);
