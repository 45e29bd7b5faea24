// hosts: node
// A callback's this is its handle, and an unreferenced immediate does not keep the loop alive.
const timer = setTimeout(function () {
  console.log('timer', this === timer);
  const cancelled = setImmediate(() => console.log('cancelled'));
  setImmediate(function () { console.log('immediate', typeof this.unref); });
  clearImmediate(cancelled);
}, 1);
console.log(timer.unref() === timer, timer.ref() === timer, typeof timer);
setInterval(function () { console.log('interval'); clearInterval(this); }, 70);
