// hosts: browser
// An idle callback that requests another, and sets a timer.
requestIdleCallback(() => {
  console.log('outer');
  requestIdleCallback(() => console.log('inner'));
  setTimeout(() => console.log('timeout'), 0);
});
