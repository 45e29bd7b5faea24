// hosts: node
// `using` with streams, servers, timers and files.
const { PassThrough, Readable, Writable } = require('stream');
const count = (left) => left > 0 && queueMicrotask(() => (console.log('job'), count(left - 1)));
(async () => {
  for (const make of [() => Readable.from([1]), () => new Writable(), () => new PassThrough(), () => require('net').createServer().listen(0)]) {
    {
      await using used = make();
      using timer = setTimeout(() => console.log('never'), 1);
      used.on('close', () => (console.log('close'), count(4)));
    }
    console.log('disposed');
  }
  await using file = await require('fs').promises.open(__filename);
})();
