import Bluebird from 'bluebird';
Bluebird.resolve(1).then(() => console.log('bluebird'));
Promise.resolve().then(() => console.log('native'));
process.nextTick(() => console.log('tick'));
console.log(await Bluebird.map([2, 1], (n) => Bluebird.delay(n * 100, n).tap(console.log), { concurrency: 2 }));
await Bluebird.delay(300).timeout(100).catch(Bluebird.TimeoutError, (error) => console.log(error.message));
console.log(await Bluebird.promisify((n, done) => done(null, n + 1))(1));
