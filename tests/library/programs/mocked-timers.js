// hosts: node
// Timers that move when the test says so.
const { mock } = require('node:test');
const promised = require('timers/promises');
mock.timers.enable({ now: 1000 });
setTimeout((word) => console.log(word, Date.now()), 20, 'timeout');
let beats = 0;
const interval = setInterval(() => (console.log('beat'), ++beats === 2 && clearInterval(interval)), 10);
setImmediate(() => console.log('immediate'));
clearTimeout(setTimeout(() => console.log('cleared'), 1));
promised.setTimeout(5, 'slept').then(console.log);
mock.timers.tick(35);
Promise.resolve().then(() => console.log('job 1')).then(() => console.log('job 2'));
clearInterval(interval);
setTimeout(() => console.log('last', new Date().toISOString()), 500).unref();
mock.timers.runAll();
mock.reset();
setTimeout(() => console.log('real'), 1);
class Counter {
  get size() {
    return 1;
  }
}
const counter = new Counter(), Mocked = mock.fn(Counter);
mock.getter(counter, 'size', () => 2);
console.log(counter.size, new Mocked().size, Mocked.mock.calls[0].target === Counter);
