// hosts: browser
// Frames and idle callbacks are each numbered from 1, and a timer's this is the window.
console.log(typeof setTimeout(() => {}), requestAnimationFrame(() => {}), requestIdleCallback(() => {}));
setTimeout(function () { console.log(this === window); });
